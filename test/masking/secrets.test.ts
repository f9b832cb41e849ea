import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MASK } from '../../src/masking/by-key.ts';
import { createSecrets } from '../../src/masking/secrets.ts';

// Few characters, so that secrets overlap. Some mean something in a pattern, and one takes two code units.
const unit = fc.constantFrom('a', 'b', '\\', ']', '^', '-', '\n', 'é', '🔑');

function maskedByTryingEveryPlace(text, secrets) {
  const forms = secrets.flatMap((secret) => [secret, Buffer.from(secret).toString('base64')]);
  let [result, end] = ['', 0];
  for (let at = 0; at < text.length; at++) {
    const length = Math.max(0, ...forms.filter((form) => text.startsWith(form, at)).map((form) => form.length));
    if (at >= end) result += length > 0 ? MASK : text[at];
    end = Math.max(end, at + length);
  }
  return result;
}

test('a secret is masked wherever it stands, from the moment that it is remembered', () => {
  const [known, secrets] = [createSecrets(), []];
  expect(known.mask('nothing is remembered yet')).toBe('nothing is remembered yet');

  const property = fc.property(
    fc.string({ unit, minLength: 8, maxLength: 10 }),
    fc.array(fc.string({ unit, maxLength: 4 }), { minLength: 3, maxLength: 3 }),
    (secret, [head, middle, tail]) => {
      const earlier = secrets.at(-1) ?? '';
      const text = [head, secret, middle, earlier, Buffer.from(secret).toString('base64'), tail].join('');
      expect(known.mask(text)).toBe(maskedByTryingEveryPlace(text, secrets));

      known.hold(secret);
      secrets.push(secret);
      expect(known.mask(text)).toBe(maskedByTryingEveryPlace(text, secrets));
      expect(known.mask(text)).not.toContain(secret);
    },
  );
  fc.assert(property, { seed: 20_270_102, numRuns: 200 });
});
