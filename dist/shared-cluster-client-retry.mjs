import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  BAD_ANSWER
} from "./shared-cluster-client-answer.mjs";

// src/cluster/client/retry.ts
var MOST_ATTEMPTS = 4;
var FIRST_DELAY_MS = 100;
var LONGEST_DELAY_MS = 1600;
var [MOST_THROTTLED, LONGEST_RETRY_AFTER_MS] = [10, 32e3];
var NEVER_SENT = /* @__PURE__ */ new Set(["ECONNREFUSED", "EAI_AGAIN"]);
var MAYBE_SENT = /* @__PURE__ */ new Set([
  "ECONNRESET",
  "ECONNABORTED",
  "EPIPE",
  "ETIMEDOUT",
  "EHOSTUNREACH",
  "ENETUNREACH",
  BAD_ANSWER
]);
var hadNoEffect = ({ status, code = "" }) => status === 429 || NEVER_SENT.has(code);
function isTransient(failure) {
  const { status, reason, code = "" } = failure;
  if (hadNoEffect(failure) || MAYBE_SENT.has(code) || code.startsWith("HPE_")) return true;
  return [502, 503, 504].includes(status) || status >= 500 && reason === void 0;
}
var mayHaveHadEffect = (failure) => isTransient(failure) && !hadNoEffect(failure);
function retryDelay({ number, once, failure, retryAfter = "" }, now, jitter) {
  if (number >= (failure.status === 429 ? MOST_THROTTLED : MOST_ATTEMPTS)) return void 0;
  if (!(once ? hadNoEffect(failure) : isTransient(failure))) return void 0;
  const backOff = Math.min(FIRST_DELAY_MS * 2 ** (number - 1), LONGEST_DELAY_MS) * (0.5 + jitter / 2);
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1e3 : Date.parse(retryAfter) - now;
  if (asked > LONGEST_RETRY_AFTER_MS) return void 0;
  return asked > 0 ? asked + backOff : backOff;
}
function patienceFor(method, attempt) {
  return method === "GET" ? 5e3 * 2 ** (attempt - 1) : 35e3;
}

export {
  MOST_ATTEMPTS,
  isTransient,
  mayHaveHadEffect,
  retryDelay,
  patienceFor
};
