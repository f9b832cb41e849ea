import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UNPRINTABLE
} from "./shared-report-render-plain.mjs";
import {
  nameOf
} from "./shared-report-outside-kept.mjs";
import {
  isInput,
  linesOf
} from "./shared-report-model.mjs";

// src/report/restored.ts
var byImportance = (a, b) => Math.sign(a.fields.length) - Math.sign(b.fields.length) || (nameOf(a) < nameOf(b) ? -1 : 1);
function withChanges(report, later) {
  const early = report.changes ?? [];
  const told = new Set(later.map(nameOf));
  const undone = early.filter((one) => !told.has(nameOf(one)));
  const changes = [...later, ...undone].sort(byImportance);
  if (changes.length === 0) return report;
  const restored = new Set(changes.filter(({ outcome }) => outcome === "restored").map(nameOf));
  const namespaces = report.namespaces.map(
    (one) => one.leftovers ? { ...one, leftovers: one.leftovers.filter(({ object }) => !restored.has(object)) } : one
  );
  return { ...report, namespaces, changes };
}

// src/report/fixes/shell.ts
var BARE = /^[\w@%+:,./-][\w@%+=:,./-]*$/;
var WORKFLOW_COMMAND = /##\[|(?:^|\s)::/;
function shellWord(text) {
  if (text.search(UNPRINTABLE) >= 0 || WORKFLOW_COMMAND.test(text)) return `$'${text.replace(/[^\w ./-]/gu, octal)}'`;
  return BARE.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
function shellCommand(words) {
  return words.map(shellWord).join(" ");
}
function octal(character) {
  return [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}

// src/report/fixes/fix-text.ts
function wordsOf({ program, args, cluster: { kubeconfig, context, inCluster } = {} }) {
  const flags = [...kubeconfig ? [`--kubeconfig=${kubeconfig}`] : [], ...context ? [`--context=${context}`] : []];
  if (program === "kubectl") return [program, ...flags, ...args];
  if (program === "helm")
    return [program, ...args, ...flags.map((flag) => flag.replace(/^--context/, "--kube-context"))];
  return [program, ...args, ...inCluster ? ["--in-cluster"] : flags];
}
var asYaml = ({ input, value }) => `${input}: ${/^\w[\w./-]*$/.test(value) ? value : JSON.stringify(value)}`;
var asFlag = ({ input, value }) => shellCommand([`--${input}`, ...value === "true" ? [] : [value]]);
function lineText(line) {
  if (typeof line === "string") return line;
  return isInput(line) ? asYaml(line) : shellCommand(wordsOf(line));
}
var fixText = (fix) => typeof fix === "string" ? fix : linesOf(fix).map(lineText).join("\n");

export {
  byImportance,
  withChanges,
  asFlag,
  lineText,
  fixText
};
