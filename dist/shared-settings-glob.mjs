import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/settings/glob.ts
var LONGEST_GLOB = 317;
var GLOB_LIMITS = "up to 317 characters, six * and twelve choices with a wildcard in them";
var compiled = /* @__PURE__ */ new Map();
function rangeOf(members) {
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gs)].map(([, low = "", high = low]) => ({ low, high }));
  const isValid = ranges.every(({ low, high }) => low <= high);
  return (character) => isValid && ranges.some(({ low, high }) => low <= character && character <= high);
}
function compile(glob) {
  return [...glob.matchAll(/\{([^{}]*,[^{}]*)\}|\[([^\]]+)\]|./gs)].map(([whole, choices, members]) => {
    if (choices !== void 0) return choices.split(",").map(compile);
    if (members !== void 0) return rangeOf(members);
    return whole === "*" ? whole : (character) => whole === "?" || character === whole;
  });
}
function advance(text, parts, starts) {
  let reached = starts;
  for (const part of parts) {
    const [first] = reached;
    if (first === void 0) break;
    if (part === "*") reached = Array.from({ length: text.length - first + 1 }, (_, offset) => first + offset);
    else if (typeof part === "function")
      reached = reached.filter((at) => at < text.length && part(text.charAt(at))).map((at) => at + 1);
    else reached = [...new Set(part.flatMap((choice) => advance(text, choice, reached)))].sort((a, b) => a - b);
  }
  return reached;
}
function matchesGlob(text, glob) {
  if (!isGlob(glob)) return text === glob;
  const parts = compiled.get(glob) ?? compile(glob);
  compiled.set(glob, parts);
  return advance(text, parts, [0]).at(-1) === text.length;
}
function matchesAnyGlob(text, globs) {
  return globs.some((glob) => matchesGlob(text, glob));
}
function isGlob(text) {
  return /[*?{[]/.test(text);
}
var isWithinLimits = (glob) => glob.length <= LONGEST_GLOB && glob.split("*").length <= 7 && (glob.match(/\{[^{}]*[*?[][^{}]*\}/g) ?? []).length <= 12;
var isCatchAll = (glob) => isGlob(glob) && ["a1", "zz-9"].every((name) => matchesGlob(name, glob));

export {
  GLOB_LIMITS,
  matchesGlob,
  matchesAnyGlob,
  isGlob,
  isWithinLimits,
  isCatchAll
};
