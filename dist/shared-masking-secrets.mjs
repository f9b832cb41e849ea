import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/masking/by-key.ts
var MASK = "***";
var CREDENTIAL = /passw(or)?d|passphrase|(^|[-_.]|db|sql|pg|admin|root|user|smtp|ssh|store|key)(pass|pw)$|.pwd$|token(?!iz)|secret|credential|(api|access|account|private|license|signing|encryption|master|auth)[-_.]?key|^(auth(orization)?|rediscli_auth)$|connection[-_.]?string|dsn$|webhook[-_.]?ur[il]|requirepass/i;
var POINTER = /(name|namespace|ref|refs|reference|path|file|from|selector|type|seconds|ttl)$/i;
var isCredentialKey = (key) => (CREDENTIAL.test(key) || /(?<!PUBLIC|CACHE|PARTITION|ROUTING)_KEY$/.test(key)) && !POINTER.test(key);
function maskByKey(value, isCredential = false, onText, ownKey = "") {
  if (Array.isArray(value)) {
    const followsFlag = (index2) => /^--?[\w.-]+$/.test(value[index2 - 1]) && isCredentialKey(value[index2 - 1]);
    return value.map(
      (entry, index2) => maskByKey(entry, isCredential || typeof value[index2 - 1] === "string" && followsFlag(index2), onText, ownKey)
    );
  }
  if (typeof value === "string") onText?.(value, isCredential, ownKey);
  if (typeof value !== "object" || value === null) return isCredential && typeof value !== "boolean" ? MASK : value;
  const { name } = value;
  const isSecret = (key) => isCredentialKey(key) || isCredential && !POINTER.test(key) || key === "value" && typeof name === "string" && isCredentialKey(name);
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      maskByKey(inner, isSecret(key), onText, key === "value" ? String(name ?? ownKey) : key)
    ])
  );
}

// src/masking/secrets.ts
var held = /* @__PURE__ */ new Set();
var SHORTEST_HELD = 8;
var forms = /* @__PURE__ */ new Set();
var lengthsByStart = /* @__PURE__ */ new Map();
var leading = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
var possibleStart;
function possibleStartPattern() {
  const [first, second, third] = leading.map(
    (codes) => [...codes].map((code) => `\\u${code.toString(16).padStart(4, "0")}`).join("")
  );
  return new RegExp(`[${first}](?=[${second}][${third}])`, "g");
}
function index(secret) {
  for (const form of [secret, Buffer.from(secret).toString("base64")]) {
    const start = form.slice(0, leading.length);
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
function rememberSecret(secret) {
  if (!secret || secret.length < SHORTEST_HELD) return;
  held.add(secret);
  index(secret);
}
function rememberSeenSecret(secret) {
  index(secret);
}
function knownSecrets() {
  return [...held];
}
function maskRemembered(text, isSpared) {
  let [result, position] = ["", 0];
  possibleStart ??= possibleStartPattern();
  possibleStart.lastIndex = 0;
  while (possibleStart.test(text)) {
    const at = possibleStart.lastIndex - 1;
    const secret = lengthsByStart.get(text.slice(at, at + leading.length))?.map((length) => text.slice(at, at + length)).find((form) => forms.has(form) && !isSpared?.(form, held.has(form)));
    if (!secret) continue;
    if (at >= position) result += text.slice(position, at) + MASK;
    position = Math.max(position, at + secret.length);
  }
  return result + text.slice(position);
}

export {
  MASK,
  isCredentialKey,
  maskByKey,
  rememberSecret,
  rememberSeenSecret,
  knownSecrets,
  maskRemembered
};
