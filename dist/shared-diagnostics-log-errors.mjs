import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isCredentialKey
} from "./shared-masking-by-key.mjs";

// src/diagnostics/log-formats/fields.ts
var JSON_TOKEN = /"(?:[^"\\]|\\.)*"?|[{}[\]:]|[^\s"{}[\]:,]+/g;
var PAIR = /(?:("[^"\\]*"|[^\s"=]+)=)?("(?:[^"\\]|\\.)*"?|\S+)/g;
function unquoted(token) {
  if (!token.startsWith('"')) return token;
  if (!/^"(?:[^"\\]|\\.)*"$/.test(token)) return "";
  if (!token.includes("\\")) return token.slice(1, -1);
  try {
    return JSON.parse(token);
  } catch {
    return token.slice(1, -1);
  }
}
function jsonFields(text) {
  const fields = /* @__PURE__ */ new Map();
  const path = [];
  let previous = "";
  for (const [token] of text.matchAll(JSON_TOKEN)) {
    if (token === "{" || token === "[") path.push("");
    else if (token === "}" || token === "]") path.pop();
    else if (token === ":") path.splice(-1, 1, unquoted(previous.slice(0, 100)));
    else if (previous === ":" && path.length <= 2 && !fields.has(path.join(".")))
      fields.set(path.join("."), token === "null" ? "" : unquoted(token));
    previous = token;
  }
  return fields;
}
function pairFields(text) {
  const fields = /* @__PURE__ */ new Map();
  for (const { 1: key, 2: value = "", index } of text.matchAll(PAIR)) {
    const name = key ? unquoted(key) : index === 0 && value.startsWith('"') && "msg";
    if (name && !fields.has(name)) fields.set(name, unquoted(value));
  }
  return fields;
}

// src/diagnostics/log-formats/entry.ts
var SEVERE = "ERROR|ERRO|ERR|FATAL|FATA|FTL|DPANIC|PANIC|PANI|CRITICAL|CRIT|SEVERE|ALERT|EMERGENCY";
var MILD = "TRACE|TRAC|DEBUG|DEBU|DBG|INFO|INF|NOTICE|WARNING|WARN|WRN";
var IS_SEVERE = new RegExp(`^(?:${SEVERE})(?:\\+\\d+)?$`, "i");
var IS_MILD = new RegExp(`^(?:${MILD})$`, "i");
var LEVEL = new RegExp(`^(\\[ ?)?((?:${SEVERE}|${MILD})(?:\\+\\d+)?)(?: *\\]|\\[[^\\]]{0,40}\\]|(?=[\\s:|]|$))`, "i");
var HEADER_PART = /^(?:\[[^\]]{0,120}\]|\d[\w:.,/+-]{0,40}|[-|]|[\w.]{1,80}(?= +(?:\[|[-|] )))\s+/;
var MOST_HEADER_PARTS = 8;
var KLOG = /^([IWEF])\d{4} [\d:.]+ +\d+ [^\s\]]+\] */;
var JAVA_ORIGIN = /^(?:\d+ --- )?(?:\[[^\]]{0,120}\] +){0,2}\w+\.[\w.$]+(?::\d+)? +[-:] /;
var LOGR_PAIRS = /^(?:[^\s"]+ +){0,4}(?:"(?:logger|ts|caller)"=\S+ ){0,3}"(?:msg|level)"=/;
var LEVEL_KEYS = ["level", "severity", "levelname", "log.level", "lvl", "@level"];
var MESSAGE_KEYS = ["msg", "message", "@message", "event"];
var ERROR_KEYS = [
  "error",
  "err",
  "error.message",
  "thrown.message",
  "throwable.message",
  "exception.message",
  "exception.exception_message"
];
var TRACE_KEYS = ["stack_trace", "exc_info", "exception"];
var firstOf = (fields, keys) => keys.map((key) => fields.get(key)).find(Boolean);
function exceptionIn(trace = "") {
  const [first, ...rest] = trace.split("\n");
  if (first?.startsWith("Traceback"))
    return rest.slice(rest.findLastIndex((line) => line.startsWith("  ")) + 1).join("\n");
  return trace.split("\n	at ")[0];
}
function textOf(fields, message = firstOf(fields, MESSAGE_KEYS) ?? "") {
  const error = (firstOf(fields, ERROR_KEYS) ?? exceptionIn(firstOf(fields, TRACE_KEYS)))?.trim();
  return error && !message.includes(error) ? [message.replace(/\.$/, ""), error].filter(Boolean).join(": ") : message;
}
function isLevelLessError(fields) {
  const hasLevel = fields.has("v") || fields.values().some((value) => IS_MILD.test(value));
  return !hasLevel && fields.has("msg") && (fields.has("error") || fields.has("err"));
}
function structured(line, fields, mayLackLevel) {
  const level = firstOf(fields, LEVEL_KEYS);
  const isError = level === void 0 ? mayLackLevel && isLevelLessError(fields) : IS_SEVERE.test(level);
  return { isError, text: isError ? textOf(fields) || line : "", fields };
}
function klogError(body) {
  const isStructured = /^"(?:[^"\\]|\\.)*"(?:$| [^\s=]+=)/.test(body) || LOGR_PAIRS.test(body);
  const fields = isStructured ? pairFields(body) : void 0;
  return { isError: true, text: fields && textOf(fields) || body, fields };
}
function consoleError(body) {
  const parts = body.split("	");
  const fields = parts.length > 1 && parts.at(-1)?.startsWith('{"') ? jsonFields(parts.pop()) : /* @__PURE__ */ new Map();
  const start = parts.findIndex((part, index) => index > 1 || index === parts.length - 1 || part.includes(" "));
  return { isError: true, text: textOf(fields, parts.slice(start).join("	")), fields };
}
function withHeader(line) {
  let rest = line;
  for (let parts = 0; parts < MOST_HEADER_PARTS; parts++) {
    const [whole = "", bracket, level] = LEVEL.exec(rest) ?? [];
    const body = rest.slice(whole.length);
    if (level && (level === level.toUpperCase() || bracket || body.startsWith("	"))) {
      if (!IS_SEVERE.test(level)) return { isError: false, text: "" };
      if (body.startsWith("	")) return consoleError(body.slice(1));
      return { isError: true, text: body.replace(/^\s*(?::|[-|] )?\s*/, "").replace(JAVA_ORIGIN, "") };
    }
    const part = HEADER_PART.exec(rest);
    if (!part) break;
    rest = rest.slice(part[0].length);
  }
  return void 0;
}
function readEntry(line) {
  if (line.startsWith("{")) return structured(line, jsonFields(line), true);
  const klog = KLOG.exec(line);
  if (klog)
    return /[EF]/.test(klog[1]) ? klogError(line.slice(klog[0].length)) : { isError: false, text: "" };
  if (/^[\w.@]+=/.test(line)) return structured(line, pairFields(line), false);
  return withHeader(line) ?? (LOGR_PAIRS.test(line) ? structured(line, pairFields(line), true) : void 0);
}

// src/diagnostics/log-errors.ts
var MOST_ERRORS_SHOWN = 5;
var [MOST_DISTINCT, LONGEST_INPUT, LONGEST_LINE] = [200, 16e3, 4e3];
var JAVA_EXCEPTION = /^(?:Caused by: )?((?:[\w$]+\.)+[\w$]*(?:Exception|Error|Throwable)(?::.*)?)$/;
var NAME_KEYS = ["name", "namespace", "object.name", "object.namespace"];
var QUOTED_NAME = /(?<!(?:resource|kind|group) )(["'])[^\s"']{1,253}\1/g;
function continueError(error, line) {
  const isIndented = /^\s/.test(line);
  if (error.awaits === "value") {
    if (!line.startsWith("	")) error.awaits = void 0;
    else if ((error.cause?.length ?? 0) < LONGEST_LINE)
      error.cause = `${error.cause ? `${error.cause}
` : ""}${line.slice(1)}`;
  } else if (line.startsWith("Traceback (most recent call last)")) error.awaits = "exception";
  else if (error.awaits && line && !isIndented) [error.cause, error.awaits] = [line, void 0];
  else error.cause = JAVA_EXCEPTION.exec(line)?.[1] ?? error.cause;
}
function gistOf(text, { fields }) {
  const names = new Set(NAME_KEYS.map((key) => fields?.get(key)));
  return text.replace(QUOTED_NAME, "_").replace(/\b(name|namespace)(=|: ?)[\w.-]+/gi, "$1$2_").replace(/[\w/-]+/g, (word) => /[\d/]/.test(word) || names.has(word) ? "_" : word).replace(/_(?:[.:]_)+/g, "_");
}
function credentialsIn(text, { fields }) {
  const repeated = [...fields ?? []].filter(([key]) => isCredentialKey(key)).slice(0, 20).filter(([, value]) => value && text.includes(value));
  return repeated.map(([key, value]) => `${key}=${JSON.stringify(value)} `).join("");
}
function tally(errors, error) {
  const { text, cause, at } = error;
  const whole = cause && !text.includes(cause) ? `${text.replace(/[.:]$/, "")}: ${cause}` : text;
  const said = whole.trim().slice(0, LONGEST_LINE);
  const gist = gistOf(said, error);
  const count = (errors.get(gist)?.count ?? 0) + 1;
  if (count === 1 && errors.size >= MOST_DISTINCT)
    errors.delete(errors.entries().reduce((rarest, next) => next[1].count < rarest[1].count ? next : rarest)[0]);
  errors.set(gist, { line: (credentialsIn(said, error) + said).slice(0, LONGEST_LINE), count, lastAt: at });
}
function createErrorTally() {
  const errors = /* @__PURE__ */ new Map();
  let open;
  return {
    add(whole, at) {
      const line = whole.slice(0, LONGEST_INPUT);
      const entry = readEntry(line);
      if (!entry) return open && continueError(open, line);
      if (open) tally(errors, open);
      open = entry.isError ? { ...entry, at } : void 0;
      if (open && line.endsWith(" err=<"))
        Object.assign(open, { text: open.text.replace(/: <$/, ""), awaits: "value" });
    },
    top() {
      const all = new Map(errors);
      if (open) tally(all, open);
      return [...all.values()].sort((a, b) => b.count - a.count).slice(0, MOST_ERRORS_SHOWN);
    }
  };
}

export {
  MOST_ERRORS_SHOWN,
  createErrorTally
};
