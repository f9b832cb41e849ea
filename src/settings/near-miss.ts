import { matchesAnyGlob } from './glob.ts';

const SEPARATORS = /[-_./:]/g;
/** Shorter words, and numbers, differ by a letter on purpose. */
const LONG_WORDS = /[a-z]{5,}/g;

/** Whether a letter was dropped, added, replaced, or swapped with its neighbour. */
function isOneSlipFrom(a: string, b: string): boolean {
  let [start, end] = [0, 0];
  const shortest = Math.min(a.length, b.length);
  while (start < shortest && a[start] === b[start]) start++;
  while (end < shortest - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [left, right] = [a.slice(start, a.length - end), b.slice(start, b.length - end)];
  return Math.max(left.length, right.length) <= 1 || (left.length === 2 && right === `${left[1]}${left[0]}`);
}

/** Whether a glob would match but for case, separators, or a slip in one word. */
export function nearlyMatches(text: string, glob: string): boolean {
  // The dash of a range stays.
  const plain = (words: string): string =>
    words
      .toLowerCase()
      .replace(/\[[^\]]*\]|[^[]+/g, (part) => (part.startsWith('[') ? part : part.replace(SEPARATORS, '-')));
  const [name, pattern] = [plain(text), plain(glob)];
  const mended = (pattern.match(LONG_WORDS) ?? []).flatMap((meant) =>
    (name.match(LONG_WORDS) ?? []).flatMap((word) =>
      word !== meant && isOneSlipFrom(word, meant) ? [pattern.replace(meant, word)] : [],
    ),
  );
  return matchesAnyGlob(name, [pattern, ...mended]);
}

/** How `keep-finalizers` covers a finalizer. A bare domain covers all of that domain and those below it. */
export function keptBy(finalizer: string, globs: string[]): { glob: string; isNear: boolean } | undefined {
  const forms = (glob: string): string[] =>
    glob.includes('.') && !glob.includes('/') ? [glob, `${glob}/*`, `*.${glob}`, `*.${glob}/*`] : [glob];
  const exact = globs.find((glob) => matchesAnyGlob(finalizer, forms(glob)));
  const glob = exact ?? globs.find((other) => forms(other).some((form) => nearlyMatches(finalizer, form)));
  return glob === undefined ? undefined : { glob, isNear: exact === undefined };
}
