import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { STATUS_CODES } = require("node:http");
import {
  unusable
} from "./shared-cluster-client-api.mjs";

// src/settings/usage-error.ts
var UsageError = class extends Error {
};
function describeFault(error) {
  if (error instanceof UsageError) return error.message;
  return error instanceof Error ? error.stack ?? error.message : String(error);
}

// src/cluster/client/answer.ts
var LONGEST_EXCERPT = 200;
var BAD_ANSWER = "EBADANSWER";
function excerpt(text) {
  const words = text.slice(0, 4096).replace(/\s+/g, " ").trim();
  return words.length > LONGEST_EXCERPT ? `${words.slice(0, LONGEST_EXCERPT)}\u2026` : words;
}
function parseObject(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" && value !== null ? value : void 0;
  } catch {
    return void 0;
  }
}
function describeRefusal(status, text) {
  const title = `${status} ${STATUS_CODES[status] ?? ""}`.trim();
  const body = parseObject(text);
  if (body?.kind === "Status") {
    const reason = typeof body.reason === "string" ? body.reason : "";
    return { status, reason, message: typeof body.message === "string" && body.message ? body.message : title };
  }
  const words = excerpt(text.slice(0, 4096).replace(/<[^<>]*>/g, " "));
  return { status, message: words ? `${title}: ${words}` : title };
}
function readAnswer({ status, body }, accept) {
  const text = body.toString();
  if (status < 200 || status > 299) return { ok: false, failure: describeRefusal(status, text) };
  const value = accept.includes("text/plain") ? text : parseObject(text);
  if (value !== void 0) return { ok: true, value };
  return unusable(`the ${status} answer was not valid JSON`, BAD_ANSWER);
}

export {
  UsageError,
  describeFault,
  BAD_ANSWER,
  excerpt,
  parseObject,
  readAnswer
};
