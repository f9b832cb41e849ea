import type { Phrase } from './document.ts';
import { clip, plain } from './plain.ts';

// GitHub finds mentions, issue numbers, links, emoji and formulas after Markdown's escapes have been undone. Only
// code is exempt, so every word that is more than letters or a number is set as code.
const ORDINARY = /^(?!www$)(?:[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*|\d{1,6}(?:[.,]\d{1,3})*)?$/iu;
const OPENING = /^[("']*/;
const CLOSING = /[)"'.,;:!?…]{0,8}$/;

/** Inline Markdown that shows the phrase and means nothing else, in a paragraph, heading, list or table cell. */
export function inline(phrase: Phrase, characters: number): string {
  const parts = phrase.map((part) => {
    if (typeof part !== 'string') return code(clip(plain(part.name), characters));
    const words = clip(plain(part), characters).split(/\s+/).map(word).join(' ');
    return `${part.startsWith(' ') ? ' ' : ''}${words}${part.endsWith(' ') ? ' ' : ''}`;
  });
  // A number and a full stop would open a list.
  return parts
    .join('')
    .trim()
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** For use between HTML tags. */
export function html(text: string): string {
  return plain(text).replace(/[^\p{L}\p{N} ,./-]/gu, entity);
}

export function fenced(lines: string[], language: string): string {
  const body = lines.join('\n');
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}

function word(text: string): string {
  const opening = OPENING.exec(text)?.[0] ?? '';
  const closing = CLOSING.exec(text.slice(opening.length))?.[0] ?? '';
  const core = text.slice(opening.length, text.length - closing.length);
  return opening + (ORDINARY.test(core) ? core : code(core)) + closing;
}

/** What could end the span or the table cell, or pass for a tag, stands between spans as an entity. */
function code(text: string): string {
  return text.replace(/([`|<>])|[^`|<>]+/g, (run, special) => (special ? entity(run) : `\`${run}\``));
}

function entity(character: string): string {
  return `&#${character.codePointAt(0)};`;
}
