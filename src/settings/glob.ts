import picomatch from 'picomatch';

const compiled = new Map<string, RegExp>();

// Finalizers are not paths: `*` has to cross `/`, so both sides trade it for a character no name holds.
const flatten = (text: string): string => text.replaceAll('/', '\u2215');

/** `*` is any text, `?` one character, `{a,b}` a choice and `[0-9]` a range. */
export function matchesGlob(text: string, glob: string): boolean {
  let pattern = compiled.get(glob);
  if (!pattern) {
    pattern = picomatch.makeRe(flatten(glob), { dot: true, nonegate: true, noextglob: true });
    compiled.set(glob, pattern);
  }
  return pattern.test(flatten(text));
}

export function matchesAnyGlob(text: string, globs: readonly string[]): boolean {
  return globs.some((glob) => matchesGlob(text, glob));
}

export function isGlob(text: string): boolean {
  return /[*?{[]/.test(text);
}
