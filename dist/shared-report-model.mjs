import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/clock/pause.ts
function pause(ms, signal, until) {
  return new Promise((resolve) => {
    function end() {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    }
    const timer = setTimeout(end, signal.aborted ? 0 : Math.max(0, ms));
    signal.addEventListener("abort", end);
    until?.then(end);
  });
}

// src/report/render/document.ts
var ROOMY = { namespaces: 500, causes: 50, details: 100, items: 20, characters: 2e3, logs: true };
var digits = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");
function count(number, noun) {
  return `${digits(number)} ${noun}${number === 1 ? "" : "s"}`;
}
var secondsOf = (ms) => Math.max(0, Math.round(ms / 100) / 10);
function duration(seconds) {
  return `${seconds < 9.95 ? Number(seconds.toFixed(1)) : Math.round(seconds)} s`;
}
function names(all, limit) {
  const parts = all.slice(0, limit).map((name) => ({ name }));
  if (all.length > limit) parts.push(`${digits(all.length - limit)} more`);
  return parts.flatMap((part, index) => index === 0 ? [part] : [index === parts.length - 1 ? " and " : ", ", part]);
}
function list(label, all, limit, phrase) {
  const items = all.slice(0, limit).map(phrase);
  if (all.length > limit) items.push([`and ${digits(all.length - limit)} more`]);
  return items.length === 0 ? [] : [{ kind: "list", label, items }];
}
function leftOut(total, limit, noun) {
  if (total <= limit) return [];
  return [{ kind: "paragraph", text: [`Left out: ${count(total - limit, `more ${noun}`)}. The JSON report has all.`] }];
}
function flatten(phrase) {
  return phrase.map((part) => typeof part === "string" ? part : part.name).join("");
}
var namesText = (all, limit) => flatten(names(all, limit));

// src/report/fixes/fix.ts
var kubeTeardown = (...args) => ({ program: "kube-teardown", args });
var isCommand = (line) => typeof line === "object" && "program" in line;
var isInput = (line) => typeof line === "object" && "input" in line;
function readStoredLine(line) {
  const [, input, value = ""] = /^([a-z-]+): "?(.*?)"?$/.exec(line) ?? [];
  return input ? { input, value } : line;
}
var linesOf = (fix = []) => typeof fix === "string" ? fix.split("\n").filter(Boolean).map(readStoredLine) : [fix].flat();

// src/report/model.ts
var warning = (message) => ({ level: "warning", message });
function emptyReport(notes = []) {
  return { version: 1, seconds: 0, dryRun: false, namespaces: [], unclaimed: [], notes };
}
function untouched(name, outcome, reason) {
  return { name, outcome, seconds: 0, reason, blockers: [], actions: [] };
}
var kept = (name, reason) => ({
  ...untouched(name, "kept", reason),
  fix: kubeTeardown("delete", name)
});

export {
  pause,
  ROOMY,
  count,
  secondsOf,
  duration,
  names,
  list,
  leftOut,
  flatten,
  namesText,
  kubeTeardown,
  isCommand,
  isInput,
  linesOf,
  warning,
  emptyReport,
  untouched,
  kept
};
