import type { Report } from './model.ts';
import { UNPRINTABLE } from './plain.ts';
import { redactingReplacer } from './redact.ts';

const UNPRINTABLE_IN_LINE = new RegExp(`(?!\\n)${UNPRINTABLE.source}`, 'gu');

/** The whole report. Escapes keep it safe to print, without changing what a parser reads. */
export function renderJson(report: Report): string {
  return JSON.stringify(report, redactingReplacer(), 2)
    .replace(UNPRINTABLE_IN_LINE, unicodeEscape)
    .replaceAll('##[', `##${unicodeEscape('[')}`);
}

function unicodeEscape(character: string): string {
  return character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
