import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/masking/secrets.ts
var known = /* @__PURE__ */ new Set();
var SHORTEST = 8;
function rememberSecret(secret) {
  if (secret && secret.length >= SHORTEST) known.add(secret);
}
function knownSecrets() {
  return [...known];
}

export {
  rememberSecret,
  knownSecrets
};
