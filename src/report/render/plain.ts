import { stripVTControlCharacters } from 'node:util';
import { createSecrets } from '../../masking/secrets.ts';
import { redact } from '../../masking/text.ts';

/** Characters that show nothing, move the cursor or reorder what follows. */
export const UNPRINTABLE: RegExp = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** One line that is safe in a terminal and in the runner's log. It masks nothing. */
export function plain(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\t-\r\u0085\u2028\u2029]+/g, ' ')
    .replace(UNPRINTABLE, '')
    .trim()
    .replaceAll('##[', '## [')
    .replace(/(?<=^|\s):{2,}/g, (colons) => [...colons].join(' '));
}

/** Like `plain`, for text whose line breaks and indentation matter. */
export function plainLines(text: string): string[] {
  return text.split(/\r?\n/).map((line) => {
    const content = plain(line);
    return content && (/^[ \t]*/.exec(line)?.[0] ?? '').replaceAll('\t', '  ') + content;
  });
}

/** Those of these lines that show anything, each made plain. */
export const printable = (lines: string[]): string[] => plainLines(lines.join('\n')).filter(Boolean);

/** Cut only after masking: half a credential is no longer recognised. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** For a message that is no part of a report. Whoever has a session masks its secrets first. */
export const messageLines = (text: string): string[] => plainLines(redact(createSecrets(), text));

export const progressLine = (name: string, status: string): string => `${plain(name)}: ${plain(status)}`;
