/** `*`, a test for one character, or a choice between sequences. */
type Part = '*' | ((character: string) => boolean) | Part[][];

const LONGEST_GLOB = 317;
export const GLOB_LIMITS = 'up to 317 characters, six * and twelve choices with a wildcard in them';

const compiled = new Map<string, Part[]>();

function rangeOf(members: string): Part {
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gs)].map(([, low = '', high = low]) => ({ low, high }));
  const isValid = ranges.every(({ low, high }) => low <= high);
  return (character) => isValid && ranges.some(({ low, high }) => low <= character && character <= high);
}

function compile(glob: string): Part[] {
  return [...glob.matchAll(/\{([^{}]*,[^{}]*)\}|\[([^\]]+)\]|./gs)].map(([whole, choices, members]): Part => {
    if (choices !== undefined) return choices.split(',').map(compile);
    if (members !== undefined) return rangeOf(members);
    return whole === '*' ? whole : (character) => whole === '?' || character === whole;
  });
}

/** Every position that these parts can reach from one of `starts`, in ascending order. */
function advance(text: string, parts: Part[], starts: number[]): number[] {
  let reached = starts;
  for (const part of parts) {
    const [first] = reached;
    if (first === undefined) break;
    if (part === '*') reached = Array.from({ length: text.length - first + 1 }, (_, offset) => first + offset);
    else if (typeof part === 'function')
      reached = reached.filter((at) => at < text.length && part(text.charAt(at))).map((at) => at + 1);
    else reached = [...new Set(part.flatMap((choice) => advance(text, choice, reached)))].sort((a, b) => a - b);
  }
  return reached;
}

/**
 * `*` is any text, `?` one character, `{a,b}` a choice and `[0-9]` a range. Glob libraries backtrack, which with six
 * stars takes minutes on a long name. This takes the length of the glob times that of the text.
 */
export function matchesGlob(text: string, glob: string): boolean {
  if (!isGlob(glob)) return text === glob;
  const parts = compiled.get(glob) ?? compile(glob);
  compiled.set(glob, parts);
  return advance(text, parts, [0]).at(-1) === text.length;
}

export function matchesAnyGlob(text: string, globs: readonly string[]): boolean {
  return globs.some((glob) => matchesGlob(text, glob));
}

export function isGlob(text: string): boolean {
  return /[*?{[]/.test(text);
}

/** These hold for an input, and for what a job has stored. */
export const isWithinLimits = (glob: string): boolean =>
  glob.length <= LONGEST_GLOB &&
  glob.split('*').length <= 7 &&
  (glob.match(/\{[^{}]*[*?[][^{}]*\}/g) ?? []).length <= 12;

/** A glob that takes in any name at all. */
export const isCatchAll = (glob: string): boolean =>
  isGlob(glob) && ['a1', 'zz-9'].every((name) => matchesGlob(name, glob));
