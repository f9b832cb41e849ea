import * as fc from 'fast-check';
import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { matchesGlob } from '../../src/settings/glob.ts';

test('a glob matches what it matched in the first release, which used picomatch', async () => {
  const glob = fc.array(
    fc.constantFrom('a', 'b', '1', '-', '/', '*', '?', '[a-b]', '[1-]', '{a,b1}', '{,-*}', '{?,[0-9]}'),
    { minLength: 1, maxLength: 6 },
  );
  const name = fc.string({ unit: fc.constantFrom(...'ab1-/'), minLength: 1, maxLength: 6 });
  const flatten = (text) => text.replaceAll('/', '\u2215');
  const property = fc.property(glob, name, (parts, text) => {
    const earlier = picomatch.makeRe(flatten(parts.join('')), { dot: true, nonegate: true, noextglob: true });
    expect(matchesGlob(text, parts.join(''))).toBe(earlier.test(flatten(text)));
  });
  await fc.assert(property, { seed: 5, numRuns: 5000 });
});

// A matcher that backtracks would outlast the test.
test.for(['*a*a*a*a*a*b', `${'{a,a}'.repeat(60)}b`, `${'{a,?}'.repeat(12)}*a*a*a*a*a*b`])(
  '%s is tried on the longest name to its end',
  (glob) => {
    expect(matchesGlob('a'.repeat(317), glob)).toBe(false);
  },
);
