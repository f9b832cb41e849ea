/** A report laid out, but in no format yet. Every string in it is data: the renderers escape them all alike. */
export type Block =
  | { kind: 'heading'; level: 1 | 2; tone: Tone; text: Phrase }
  | { kind: 'paragraph'; label?: string; text: Phrase }
  | { kind: 'item'; number: number; text: Phrase }
  | { kind: 'link'; label: string; text: Phrase; url: string }
  | { kind: 'list'; label: string; items: Phrase[] }
  /** With `isTight`, a row keeps to one line of a terminal. */
  | { kind: 'table'; head: string[]; rows: { tone?: Tone; cells: Phrase[] }[]; isTight?: boolean | undefined }
  | { kind: 'code'; label: Phrase; language: 'sh' | 'yaml' | 'json' | 'text'; lines: string[] }
  | { kind: 'fold'; title: string; name?: string; isOpen?: boolean; blocks: Block[] }
  | ({ kind: 'picture' } & Picture);

export interface PictureNode {
  title: string;
  lines: string[];
  tone: Tone;
}

/** An edge has the positions of two nodes. */
export interface Picture {
  nodes: PictureNode[];
  edges: [from: number, to: number][];
}

export type Tone = 'bad' | 'warning' | 'good' | 'neutral';

/** Words, and the names among them. */
export type Phrase = (string | { name: string })[];

/** How much a document may show. What does not fit is counted. */
export interface Limits {
  /** Rows of the table. */
  namespaces: number;
  causes: number;
  /** Namespaces whose details are shown. */
  details: number;
  /** Items of a list, and lines of a log. */
  items: number;
  /** Characters of a sentence. */
  characters: number;
  /** Logs and diagnostics stay out of a pull request comment, which the runner does not mask. */
  logs: boolean;
  /** Only a page on GitHub can draw. */
  hasPicture?: boolean;
  isInBundle?: boolean;
  /** It is for the command line: fixes are flags, and there is no pull request to blame. */
  forTerminal?: boolean;
  /** A terminal cannot fold, so many namespaces get a line each, and their totals come last. */
  isBrief?: boolean;
}

/** Up to this many namespaces get their detail in a terminal. */
export const MOST_IN_DETAIL = 2;

export const ROOMY: Limits = { namespaces: 500, causes: 50, details: 100, items: 20, characters: 2000, logs: true };

/** Not `toLocaleString`: loading the locale data costs 30 ms and several megabytes. */
const digits = (number: number): string => String(number).replace(/\B(?=(\d{3})+$)/g, ',');

export function count(number: number, noun: string): string {
  return `${digits(number)} ${noun}${number === 1 ? '' : 's'}`;
}

export const secondsOf = (ms: number): number => Math.max(0, Math.round(ms / 100) / 10);

export function duration(seconds: number): string {
  return `${seconds < 9.95 ? Number(seconds.toFixed(1)) : Math.round(seconds)} s`;
}

/** `a, b and c`. */
export const inTurn = (phrases: Phrase[]): Phrase =>
  phrases.flatMap((phrase, index) =>
    index === 0 ? phrase : [index === phrases.length - 1 ? ' and ' : ', ', ...phrase],
  );

/** `a, b and 3 more`. */
export function names(all: string[], limit: number): Phrase {
  const phrases = all.slice(0, limit).map((name): Phrase => [{ name }]);
  if (all.length > limit) phrases.push([`${digits(all.length - limit)} more`]);
  return inTurn(phrases);
}

export const paragraph = (text: Phrase, label?: string): Block => ({ kind: 'paragraph', label, text });

/** A list of the first `limit` items and a count of the rest, or nothing if there are none. */
export function list<T>(label: string, all: T[], limit: number, phrase: (item: T) => Phrase): Block[] {
  const items = all.slice(0, limit).map(phrase);
  if (all.length > limit) items.push([`and ${digits(all.length - limit)} more`]);
  return items.length === 0 ? [] : [{ kind: 'list', label, items }];
}

export const leftOut = (total: number, limit: number, noun: string): Block[] =>
  total > limit ? [paragraph([`Left out: ${count(total - limit, `more ${noun}`)}. The JSON report has all.`])] : [];

/** The blocks of the first `limit` items, and a count of the rest. */
export function firstOf<T>(all: T[], limit: number, noun: string, show: (item: T, index: number) => Block[]): Block[] {
  return [...all.slice(0, limit).flatMap(show), ...leftOut(all.length, limit, noun)];
}

export function flatten(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : part.name)).join('');
}

/** `names` for a plain sentence. */
export const namesText = (all: string[], limit: number): string => flatten(names(all, limit));
