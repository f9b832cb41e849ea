import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { randomBytes, timingSafeEqual } = require("node:crypto");
// src/recorder/secret.ts
var newSecret = () => randomBytes(24).toString("hex");
function isSecret(offered, secret) {
  const [a, b] = [Buffer.from(offered), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

export {
  newSecret,
  isSecret
};
