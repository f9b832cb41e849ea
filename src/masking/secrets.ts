import { MASK } from './by-key.ts';

const SHORTEST_HELD = 8;
/** A secret is looked up by this many of its first characters. */
const START = 3;

/** Whether a secret may stay in a text. `isHeld`: it is this process's own, and was not merely seen in the cluster. */
export type Sparing = (secret: string, isHeld: boolean) => boolean;

/** The values that one session must never show. */
export interface Secrets {
  /** Notes a credential that this process holds. */
  hold(secret: string | undefined): void;
  /** Notes one that was seen in the cluster. */
  see(secret: string): void;
  held(): string[];
  /** Masks them all, plain and in base64, in one pass. */
  mask(text: string, isSpared?: Sparing): string;
}

export function createSecrets(): Secrets {
  const [held, forms] = [new Set<string>(), new Set<string>()];
  /** By their start: the lengths that some of them have, longest first. */
  const lengthsByStart = new Map<string, number[]>();
  /** For each place in a start, the characters that some secret has there. */
  const leading = Array.from({ length: START }, () => new Set<number>());
  let possibleStart: RegExp | undefined;

  /** Finds where a secret may start. With V8's optimizers off, a loop over every character is many times slower. */
  function possibleStartPattern(): RegExp {
    const [first, second, third] = leading.map((codes) =>
      [...codes].map((code) => `\\u${code.toString(16).padStart(4, '0')}`).join(''),
    );
    return new RegExp(`[${first}](?=[${second}][${third}])`, 'g');
  }

  function see(secret: string): void {
    for (const form of forms.has(secret) ? [] : [secret, Buffer.from(secret).toString('base64')]) {
      const start = form.slice(0, START);
      const lengths = lengthsByStart.get(start) ?? [];
      forms.add(form);
      if (!lengths.includes(form.length))
        lengthsByStart.set(
          start,
          [...lengths, form.length].sort((a, b) => b - a),
        );
      for (const [place, codes] of leading.entries()) {
        if (!codes.has(form.charCodeAt(place))) possibleStart = undefined;
        codes.add(form.charCodeAt(place));
      }
    }
  }

  function mask(text: string, isSpared?: Sparing): string {
    let [result, position] = ['', 0];
    possibleStart ??= possibleStartPattern();
    possibleStart.lastIndex = 0;
    while (possibleStart.test(text)) {
      const at = possibleStart.lastIndex - 1;
      const secret = lengthsByStart
        .get(text.slice(at, at + START))
        ?.map((length) => text.slice(at, at + length))
        .find((form) => forms.has(form) && !isSpared?.(form, held.has(form)));
      if (!secret) continue;
      // Secrets that overlap share one mask.
      if (at >= position) result += text.slice(position, at) + MASK;
      position = Math.max(position, at + secret.length);
    }
    return result + text.slice(position);
  }

  function hold(secret: string | undefined): void {
    if (!secret || secret.length < SHORTEST_HELD) return;
    held.add(secret);
    see(secret);
  }

  return { hold, see, mask, held: () => [...held] };
}
