import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MASK
} from "./shared-masking-by-key.mjs";

// src/masking/secrets.ts
var SHORTEST_HELD = 8;
var START = 3;
function createSecrets() {
  const [held, forms] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const lengthsByStart = /* @__PURE__ */ new Map();
  const leading = Array.from({ length: START }, () => /* @__PURE__ */ new Set());
  let possibleStart;
  function possibleStartPattern() {
    const [first, second, third] = leading.map(
      (codes) => [...codes].map((code) => `\\u${code.toString(16).padStart(4, "0")}`).join("")
    );
    return new RegExp(`[${first}](?=[${second}][${third}])`, "g");
  }
  function see(secret) {
    for (const form of forms.has(secret) ? [] : [secret, Buffer.from(secret).toString("base64")]) {
      const start = form.slice(0, START);
      const lengths = lengthsByStart.get(start) ?? [];
      forms.add(form);
      if (!lengths.includes(form.length))
        lengthsByStart.set(
          start,
          [...lengths, form.length].sort((a, b) => b - a)
        );
      for (const [place, codes] of leading.entries()) {
        if (!codes.has(form.charCodeAt(place))) possibleStart = void 0;
        codes.add(form.charCodeAt(place));
      }
    }
  }
  function mask(text, isSpared) {
    let [result, position] = ["", 0];
    possibleStart ??= possibleStartPattern();
    possibleStart.lastIndex = 0;
    while (possibleStart.test(text)) {
      const at = possibleStart.lastIndex - 1;
      const secret = lengthsByStart.get(text.slice(at, at + START))?.map((length) => text.slice(at, at + length)).find((form) => forms.has(form) && !isSpared?.(form, held.has(form)));
      if (!secret) continue;
      if (at >= position) result += text.slice(position, at) + MASK;
      position = Math.max(position, at + secret.length);
    }
    return result + text.slice(position);
  }
  function hold(secret) {
    if (!secret || secret.length < SHORTEST_HELD) return;
    held.add(secret);
    see(secret);
  }
  return { hold, see, mask, held: () => [...held] };
}

export {
  createSecrets
};
