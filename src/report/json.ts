import type { Report } from './model.ts';
import { UNPRINTABLE } from './plain.ts';
import { redactReport } from './redact.ts';

/** The whole report. Escapes keep it safe to print, without changing what a parser reads. */
export function renderJson(report: Report): string {
  return JSON.stringify(redactReport(report), null, 2)
    .replace(UNPRINTABLE, (character) => (character === '\n' ? character : unicodeEscape(character)))
    .replaceAll('##[', `##${unicodeEscape('[')}`);
}

function unicodeEscape(character: string): string {
  return character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
