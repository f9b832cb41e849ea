import { MASK } from './by-key.ts';

const held = new Set<string>();
const SHORTEST_HELD = 8;
/** Every secret, plain and in base64. */
const forms = new Set<string>();
/** By their first three characters: the lengths that some of them have, longest first. */
const lengthsByStart = new Map<string, number[]>();

/** For each of those three places, the characters that some secret has there. */
const leading: Set<number>[] = [new Set(), new Set(), new Set()];
let possibleStart: RegExp | undefined;

/** Finds where a secret may start. With V8's optimizers off, a loop over every character is many times slower. */
function possibleStartPattern(): RegExp {
  const [first, second, third] = leading.map((codes) =>
    [...codes].map((code) => `\\u${code.toString(16).padStart(4, '0')}`).join(''),
  );
  return new RegExp(`[${first}](?=[${second}][${third}])`, 'g');
}

function index(secret: string): void {
  for (const form of [secret, Buffer.from(secret).toString('base64')]) {
    const start = form.slice(0, leading.length);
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

/** Notes a credential that this process holds, so that no output can repeat it. */
export function rememberSecret(secret: string | undefined): void {
  if (!secret || secret.length < SHORTEST_HELD) return;
  held.add(secret);
  index(secret);
}

/** The same for one that was seen in the cluster. */
export function rememberSeenSecret(secret: string): void {
  index(secret);
}

/** The credentials that this process holds. */
export function knownSecrets(): string[] {
  return [...held];
}

/** Whether a secret may stay in a text. `isHeld`: it is this process's own, and was not merely seen in the cluster. */
export type Sparing = (secret: string, isHeld: boolean) => boolean;

/** Masks every secret that was remembered, in one pass. */
export function maskRemembered(text: string, isSpared?: Sparing): string {
  let [result, position] = ['', 0];
  possibleStart ??= possibleStartPattern();
  possibleStart.lastIndex = 0;
  while (possibleStart.test(text)) {
    const at = possibleStart.lastIndex - 1;
    const secret = lengthsByStart
      .get(text.slice(at, at + leading.length))
      ?.map((length) => text.slice(at, at + length))
      .find((form) => forms.has(form) && !isSpared?.(form, held.has(form)));
    if (!secret) continue;
    // Secrets that overlap share one mask.
    if (at >= position) result += text.slice(position, at) + MASK;
    position = Math.max(position, at + secret.length);
  }
  return result + text.slice(position);
}
