import { UNPRINTABLE } from '../render/plain.ts';

const BARE = /^[\w@%+:,./-][\w@%+=:,./-]*$/;
const WORKFLOW_COMMAND = /##\[|(?:^|\s)::/;

/** One word for a POSIX shell, quoted only if it has to be. It survives `plain` unchanged. */
export function shellWord(text: string): string {
  if (text.search(UNPRINTABLE) >= 0 || WORKFLOW_COMMAND.test(text)) return `$'${text.replace(/[^\w ./-]/gu, octal)}'`;
  return BARE.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

export const shellCommand = (words: string[]): string => words.map(shellWord).join(' ');

function octal(character: string): string {
  return [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
}
