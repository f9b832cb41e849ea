import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/masking/by-key.ts
var MASK = "***";
var CREDENTIAL = /passw(or)?d|passphrase|(^|[-_.]|db|sql|pg|admin|root|user|smtp|ssh|store|key)(pass|pw)$|.pwd$|token(?!iz)|secret|credential|(api|access|account|private|license|signing|encryption|master|auth)[-_.]?key|^(auth(orization)?|rediscli_auth)$|connection[-_.]?string|dsn$|webhook[-_.]?ur[il]|requirepass/i;
var POINTER = /(name|namespace|ref|refs|reference|path|file|from|selector|type|seconds|ttl)$/i;
var isCredentialKey = (key) => (CREDENTIAL.test(key) || /(?<!PUBLIC|CACHE|PARTITION|ROUTING)_KEY$/.test(key)) && !POINTER.test(key);
function maskByKey(value, isCredential = false, onText, ownKey = "") {
  if (Array.isArray(value)) {
    const followsFlag = (index) => /^--?[\w.-]+$/.test(value[index - 1]) && isCredentialKey(value[index - 1]);
    return value.map(
      (entry, index) => maskByKey(entry, isCredential || typeof value[index - 1] === "string" && followsFlag(index), onText, ownKey)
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

export {
  MASK,
  isCredentialKey,
  maskByKey
};
