import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { stripVTControlCharacters } = require("node:util");
import {
  createSecrets
} from "./shared-masking-secrets.mjs";
import {
  redact
} from "./shared-masking-vendor-tokens.mjs";

// src/report/render/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
function plain(text) {
  return stripVTControlCharacters(text).replace(/[\t-\r\u0085\u2028\u2029]+/g, " ").replace(UNPRINTABLE, "").trim().replaceAll("##[", "## [").replace(/(?<=^|\s):{2,}/g, (colons) => [...colons].join(" "));
}
function plainLines(text) {
  return text.split(/\r?\n/).map((line) => {
    const content = plain(line);
    return content && (/^[ \t]*/.exec(line)?.[0] ?? "").replaceAll("	", "  ") + content;
  });
}
var printable = (lines) => plainLines(lines.join("\n")).filter(Boolean);
function clip(text, length) {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026`;
}
var messageLines = (text) => plainLines(redact(createSecrets(), text));
var progressLine = (name, status) => `${plain(name)}: ${plain(status)}`;

export {
  UNPRINTABLE,
  plain,
  plainLines,
  printable,
  clip,
  messageLines,
  progressLine
};
