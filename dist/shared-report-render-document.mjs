import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/report/render/document.ts
var MOST_IN_DETAIL = 2;
var ROOMY = { namespaces: 500, causes: 50, details: 100, items: 20, characters: 2e3, logs: true };
var digits = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");
function count(number, noun) {
  return `${digits(number)} ${noun}${number === 1 ? "" : "s"}`;
}
var secondsOf = (ms) => Math.max(0, Math.round(ms / 100) / 10);
function duration(seconds) {
  return `${seconds < 9.95 ? Number(seconds.toFixed(1)) : Math.round(seconds)} s`;
}
var inTurn = (phrases) => phrases.flatMap(
  (phrase, index) => index === 0 ? phrase : [index === phrases.length - 1 ? " and " : ", ", ...phrase]
);
function names(all, limit) {
  const phrases = all.slice(0, limit).map((name) => [{ name }]);
  if (all.length > limit) phrases.push([`${digits(all.length - limit)} more`]);
  return inTurn(phrases);
}
var paragraph = (text, label) => ({ kind: "paragraph", label, text });
function list(label, all, limit, phrase) {
  const items = all.slice(0, limit).map(phrase);
  if (all.length > limit) items.push([`and ${digits(all.length - limit)} more`]);
  return items.length === 0 ? [] : [{ kind: "list", label, items }];
}
var leftOut = (total, limit, noun) => total > limit ? [paragraph([`Left out: ${count(total - limit, `more ${noun}`)}. The JSON report has all.`])] : [];
function firstOf(all, limit, noun, show) {
  return [...all.slice(0, limit).flatMap(show), ...leftOut(all.length, limit, noun)];
}
function flatten(phrase) {
  return phrase.map((part) => typeof part === "string" ? part : part.name).join("");
}
var namesText = (all, limit) => flatten(names(all, limit));

export {
  MOST_IN_DETAIL,
  ROOMY,
  count,
  secondsOf,
  duration,
  inTurn,
  names,
  paragraph,
  list,
  leftOut,
  firstOf,
  flatten,
  namesText
};
