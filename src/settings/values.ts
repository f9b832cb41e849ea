import parseDurationText from 'parse-duration';
import { UsageError } from './usage-error.ts';

/** A value as the user wrote it. `label` is such as `Input "timeout"` or `Flag --timeout`. */
export interface Given {
  label: string;
  text: string;
}

export const LONGEST_TEXT = 65_536;
export const MOST_ENTRIES = 1000;
const SMALLEST_BARE_AGE = 300;
const UNIT = 'ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?|mo|months?|y|years?';
const DURATION = new RegExp(`^(?:\\d{1,12}(?:\\.\\d{1,6})? ?(?:${UNIT})(?![a-z]),? ?){1,6}$`);

export function refuse({ label, text }: Given, expected: string, received = text): never {
  const shown = received.length > 200 ? `${received.slice(0, 200)}…` : received;
  throw new UsageError(`${label}: expected ${expected}; received ${JSON.stringify(shown)}.`);
}

export function checkLength(given: Given): string {
  return given.text.length > LONGEST_TEXT ? refuse(given, `at most ${LONGEST_TEXT} characters`) : given.text;
}

export const withoutComments = (text: string): string => text.replace(/(^|\s)#[^\r\n]*/g, '$1');

function asJsonList(text: string): string[] | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return Array.isArray(value) && value.every((entry) => typeof entry === 'string') ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Takes off what YAML puts around a list's entries: dashes, brackets and quotes, even typographic ones. */
const withoutListMarks = (text: string): string =>
  text
    .replace(/["'“”‘’]/g, '')
    .replace(/^[^\S\r\n]*-(?=\s|$)/gm, '')
    .trim()
    .replace(/^\[(?!\w-\w\])((?:[^[\]]|\[[^[\]]*\])*)\]$/, '$1');

/** Entries are separated by newlines, commas or spaces, except for the commas in a glob's `{a,b}`. JSON and YAML are taken too. */
export function parseList(given: Given): string[] {
  const text = checkLength(given);
  const entries = asJsonList(text) ?? withoutListMarks(withoutComments(text)).match(/(?:\{[^{}\s]*\}|[^\s,])+/g) ?? [];
  return entries.length > MOST_ENTRIES ? refuse(given, `at most ${MOST_ENTRIES} entries`) : entries;
}

/** In milliseconds. A bare number is seconds. */
export function parseDuration(given: Given, range: { least: number; most: number; words: string }): number {
  const words = checkLength(given).trim().toLowerCase().replace(/\s+/g, ' ');
  const text = /^\d+(\.\d+)?$/.test(words) ? `${words}s` : words;
  // The library makes a number of almost anything, so the form is checked first.
  const ms = DURATION.test(text) ? parseDurationText(text.replaceAll(',', ' ')) : null;
  if (ms === null) return refuse(given, 'a duration such as 90s, 1m30s, 12h or 7 days');
  return ms < range.least || ms > range.most ? refuse(given, `a duration ${range.words}`) : Math.round(ms);
}

/** People think of an age in hours, days or months. So a small bare number, or `3M`, would be taken for far too little. */
export function parseAge(given: Given, range: Parameters<typeof parseDuration>[1]): number {
  const text = given.text.trim();
  if (/\d ?M(?![A-Za-z])/.test(text) && !/\d ?[hs]/i.test(text))
    refuse(given, 'minutes as m, or months as mo, as M could mean either');
  if (Number(text) > 0 && Number(text) < SMALLEST_BARE_AGE)
    refuse(given, `a duration with its unit, such as ${text}h or ${text}d`);
  return parseDuration(given, range);
}

export function parseChoice<const T extends string>(given: Given, choices: readonly T[]): T {
  const choice = choices.find((one) => one === given.text.trim().toLowerCase());
  return choice ?? refuse(given, `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`);
}

export const parseBoolean = (given: Given): boolean => parseChoice(given, ['true', 'false']) === 'true';
