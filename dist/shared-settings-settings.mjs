import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";
import {
  array,
  boolean,
  check,
  looseObject,
  maxLength,
  maxValue,
  minValue,
  number,
  object,
  picklist,
  pipe,
  string,
  transform,
  undefinedable,
  unknown
} from "./shared-valibot.mjs";
import {
  GLOB_LIMITS,
  isWithinLimits,
  matchesGlob
} from "./shared-cluster-resources-metadata.mjs";

// node_modules/parse-duration/locale/en.js
var unit = /* @__PURE__ */ Object.create(null);
var m = 6e4;
var h = m * 60;
var d = h * 24;
var y = d * 365.25;
unit.year = unit.yr = unit.y = y;
unit.month = unit.mo = unit.mth = y / 12;
unit.week = unit.wk = unit.w = d * 7;
unit.day = unit.d = d;
unit.hour = unit.hr = unit.h = h;
unit.minute = unit.min = unit.m = m;
unit.second = unit.sec = unit.s = 1e3;
unit.millisecond = unit.millisec = unit.ms = 1;
unit.microsecond = unit.microsec = unit.us = unit.\u00B5s = 1e-3;
unit.nanosecond = unit.nanosec = unit.ns = 1e-6;
unit.group = ",";
unit.decimal = ".";
unit.placeholder = " _";
var en_default = unit;

// node_modules/parse-duration/index.js
var durationRE = /(\d+(?::\d+){1,2}(?:\.\d*)?|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*([\p{L}]{0,14})/gu;
parse.unit = en_default;
var groupRE;
var placeholder = null;
var group;
var lookupUnit = (unit2, name) => {
  name = String(name).toLowerCase();
  return unit2[name] ?? (name.endsWith("s") ? unit2[name.slice(0, -1)] : void 0);
};
var smaller = (unit2, v) => {
  for (const u in unit2) if (unit2[u] < v) return unit2[u];
};
function parse(str = "", format = "ms") {
  let result = null, prev, unit2 = parse.unit;
  if (unit2.placeholder !== placeholder || unit2.group !== group)
    groupRE = new RegExp(`(\\d)[${(placeholder = unit2.placeholder) ?? ""}${(group = unit2.group) ?? ""}](?=\\d)`, "g");
  str = String(str);
  let s = str.replace(groupRE, "$1");
  if (unit2.decimal !== ".") s = s.replaceAll(unit2.decimal, ".");
  durationRE.lastIndex = 0;
  for (let m2; m2 = durationRE.exec(s); ) {
    const segs = m2[1].split(":");
    let v = m2[2] ? lookupUnit(unit2, m2[2]) : segs.length > 1 ? 1e3 * 60 ** (segs.length - 1) : prev ? smaller(unit2, prev) : lookupUnit(unit2, format);
    for (const seg of segs) {
      if (typeof v == "number") result = (result || 0) + seg * v;
      prev = v, v = smaller(unit2, v);
    }
  }
  return result && result / (lookupUnit(unit2, format) || 1) * (str.trimStart()[0] === "-" ? -1 : 1);
}

// src/settings/values.ts
var LONGEST_TEXT = 65536;
var MOST_ENTRIES = 1e3;
var SMALLEST_BARE_AGE = 300;
var UNIT = "ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?|mo|months?|y|years?";
var DURATION = new RegExp(`^(?:\\d{1,12}(?:\\.\\d{1,6})? ?(?:${UNIT})(?![a-z]),? ?){1,6}$`);
function refuse({ label, text: text2 }, expected, received = text2) {
  const shown = received.length > 200 ? `${received.slice(0, 200)}\u2026` : received;
  throw new UsageError(`${label}: expected ${expected}; received ${JSON.stringify(shown)}.`);
}
function checkLength(given) {
  return given.text.length > LONGEST_TEXT ? refuse(given, `at most ${LONGEST_TEXT} characters`) : given.text;
}
var withoutComments = (text2) => text2.replace(/(^|\s)#[^\r\n]*/g, "$1");
function asJsonList(text2) {
  try {
    const value = JSON.parse(text2);
    return Array.isArray(value) && value.every((entry) => typeof entry === "string") ? value : void 0;
  } catch {
    return void 0;
  }
}
var withoutListMarks = (text2) => text2.replace(/["'“”‘’]/g, "").replace(/^[^\S\r\n]*-(?=\s|$)/gm, "").trim().replace(/^\[(?!\w-\w\])((?:[^[\]]|\[[^[\]]*\])*)\]$/, "$1");
function parseList(given) {
  const text2 = checkLength(given);
  const entries = asJsonList(text2) ?? withoutListMarks(withoutComments(text2)).match(/(?:\{[^{}\s]*\}|[^\s,])+/g) ?? [];
  return entries.length > MOST_ENTRIES ? refuse(given, `at most ${MOST_ENTRIES} entries`) : entries;
}
function parseDuration(given, range) {
  const words = checkLength(given).trim().toLowerCase().replace(/\s+/g, " ");
  const text2 = /^\d+(\.\d+)?$/.test(words) ? `${words}s` : words;
  const ms = DURATION.test(text2) ? parse(text2.replaceAll(",", " ")) : null;
  if (ms === null) return refuse(given, "a duration such as 90s, 1m30s, 12h or 7 days");
  return ms < range.least || ms > range.most ? refuse(given, `a duration ${range.words}`) : Math.round(ms);
}
function parseAge(given, range) {
  const text2 = given.text.trim();
  if (/\d ?M(?![A-Za-z])/.test(text2) && !/\d ?[hs]/i.test(text2))
    refuse(given, "minutes as m, or months as mo, as M could mean either");
  if (Number(text2) > 0 && Number(text2) < SMALLEST_BARE_AGE)
    refuse(given, `a duration with its unit, such as ${text2}h or ${text2}d`);
  return parseDuration(given, range);
}
function parseChoice(given, choices) {
  const choice2 = choices.find((one) => one === given.text.trim().toLowerCase());
  return choice2 ?? refuse(given, `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`);
}
var parseBoolean = (given) => parseChoice(given, ["true", "false"]) === "true";

// src/settings/forms.ts
var row = (name, form, usual, help) => ({
  ...form,
  name,
  usual,
  help
});
var STORED_GLOBS = pipe(array(pipe(string(), check(isWithinLimits))), maxLength(MOST_ENTRIES));
var SWITCH = { placeholder: "", parse: parseBoolean, stored: boolean() };
var list = (placeholder2, parse3) => ({
  placeholder: placeholder2,
  isList: true,
  parse: parse3,
  stored: STORED_GLOBS
});
var text = (placeholder2, parse3) => ({
  placeholder: placeholder2,
  parse: parse3,
  stored: pipe(string(), maxLength(LONGEST_TEXT))
});
var choice = (choices) => ({
  placeholder: "choice",
  parse: (given) => parseChoice(given, choices),
  stored: picklist(choices)
});
var timeSpan = (range) => ({
  placeholder: "duration",
  parse: (given) => parseDuration(given, range),
  stored: pipe(number(), minValue(range.least), maxValue(range.most))
});
var AGES = { least: 0, most: 10 * 366 * 864e5, words: "of up to 10 years" };
var AGE = { ...timeSpan(AGES), parse: (given) => parseAge(given, AGES) };
var optional = (form) => ({
  ...form,
  parse: (given) => given.text ? form.parse(given) : void 0,
  stored: undefinedable(form.stored)
});
var orAuto = (form) => ({
  ...optional(form),
  placeholder: "choice",
  parse: (given) => parseChoice(given, ["auto", "true", "false"]) === "auto" ? void 0 : form.parse(given)
});
var PULL_REQUEST = {
  placeholder: "number",
  parse: (given) => Number(
    /^(?:#|https?:\/\/\S+\/pull\/)?([1-9]\d{0,11})\/?$/.exec(given.text)?.[1] ?? refuse(given, "a pull request's number, such as 42")
  ),
  stored: number()
};

// src/settings/can-match.ts
var CHARACTERS = [..."abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-._"];
var MOST_CHOICES = 256;
function* expandChoices(glob) {
  const [whole, choices] = /\{([^{}]*)\}/.exec(glob) ?? [];
  if (whole === void 0 || choices === void 0) yield glob;
  else for (const choice2 of choices.split(",")) yield* expandChoices(glob.replace(whole, () => choice2));
}
function canMatch(glob, shape, longest) {
  const member = (range) => CHARACTERS.find((one) => matchesGlob(one, range)) ?? " ";
  const plain = glob.replace(/\[[^\]]*\]/g, member).replaceAll("?", "a");
  if (plain.includes(" ")) return false;
  const choices = expandChoices(plain).take(MOST_CHOICES).toArray();
  const fits = (choice2) => {
    const example = choice2.replaceAll("*", "a");
    return choice2.replaceAll("*", "").length <= longest && shape.test(example) && matchesGlob(example, glob);
  };
  return choices.length === MOST_CHOICES || choices.some(fits);
}

// src/settings/names.ts
var ID_LENGTH = 10;
var NAMESPACE = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
var NAMESPACE_SHAPE = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/;
var FINALIZER_SHAPE = /^([a-z0-9]([-a-z0-9.]*[a-z0-9])?\/)?[A-Za-z0-9]([\w.-]*[A-Za-z0-9])?$/;
var OBJECT_SHAPE = /^[a-z0-9]([-a-z0-9.]*[a-z0-9])?\/[^/]+$/;
var NAME_RULE = "a namespace name (up to 63 lower-case letters, digits and inner dashes)";
var isNamespaceName = (name) => NAMESPACE.test(name);
function checkNamespaceName(label, name) {
  return isNamespaceName(name) ? name : refuse({ label, text: name }, NAME_RULE);
}
function parseCreate(given) {
  const names = parseList(given);
  for (const name of names) {
    if (!isNamespaceName(name.replace(/\*$/, "x".repeat(ID_LENGTH)))) {
      refuse(given, `${NAME_RULE}, where a trailing * counts as ${ID_LENGTH}`, name);
    }
  }
  return names.filter((name, index) => name.endsWith("*") || names.indexOf(name) === index);
}
function parseGlobs(given, letters, name, what, longest = Infinity) {
  const globs = [...new Set(parseList(given))];
  for (const glob of globs) {
    const rest = glob.replace(/\{[^{},]*(?:,[^{},]*)+\}/g, (choices) => choices.replace(/[{},]/g, "")).replace(/\[[\w-]+\]|[*?]/g, "a");
    if (/^\[\w{2,}\]$/.test(glob)) refuse(given, `${what}, without the brackets of a list`, glob);
    if (!isWithinLimits(glob)) refuse(given, `a shorter glob, of ${GLOB_LIMITS}`, glob);
    if (!letters.test(rest)) refuse(given, `${what}, or a glob for them with *, ?, {a,b} or [0-9]`, glob);
    if (!canMatch(glob, name, longest))
      refuse(given, `${what}, or a glob that can match one, with ranges from low to high`, glob);
  }
  return globs;
}
var parseNamespaceGlobs = (given) => parseGlobs(given, /^[a-z0-9][-a-z0-9]*$/, NAMESPACE_SHAPE, "namespace names in lower case", 63);
var parseFinalizerGlobs = (given) => parseGlobs(given, /^\w[\w./:-]*$/, FINALIZER_SHAPE, "finalizer names");
function parseStripped(given) {
  const globs = parseFinalizerGlobs(given);
  const expected = "any finalizer but kubernetes, whose removal leaves ghost objects";
  return globs.includes("kubernetes") ? refuse(given, expected, "kubernetes") : globs;
}
function parseObjectGlobs(given) {
  const shape = new RegExp(`${OBJECT_SHAPE.source}|^[^/]+$`);
  const what = "objects as resource.group/name";
  const globs = parseGlobs(given, /^\w[\w./:@+=~-]*$/, shape, what);
  const bare = globs.find((glob) => !/[*/]/.test(glob));
  return bare ? refuse(given, `${what}, such as clusterroles.rbac.authorization.k8s.io/viewer`, bare) : globs;
}
function parseWorkloadGlobs(given) {
  const what = "workloads as namespace/name";
  const globs = parseGlobs(given, /^[a-z0-9][-a-z0-9./]*$/, /^[-a-z0-9.]+(\/[-a-z0-9.]+)?$/, what);
  const bare = globs.find((glob) => !/[*/]/.test(glob));
  return bare ? refuse(given, `${what}, such as default/${bare}`, bare) : globs;
}
var PROTECTIONS = {
  protect: parseNamespaceGlobs,
  "keep-finalizers": parseFinalizerGlobs,
  "keep-objects": parseObjectGlobs
};
function parseSelector(given) {
  const lines = withoutComments(checkLength(given)).split(/[\r\n]+/);
  const terms = lines.map((line) => line.trim().replace(/^,|,$/g, "")).filter(Boolean);
  return terms.length === 0 && given.text.includes(",") ? refuse(given, "a label selector") : terms.join(",");
}
function parseArtifactName(given) {
  const isName = /^[^":<>|*?\\/\p{Cc}]{0,100}$/u.test(given.text) && !/^(true|false)$/i.test(given.text);
  return isName ? given.text : refuse(given, 'a name for the artifact, of up to 100 characters but for " : < > | * ? \\ /, or nothing');
}

// src/settings/fail-on.ts
var REASONS = ["blocked", "repaired", "restarted", "leftovers", "never"];
function parse2(given) {
  const reasons = [...new Set(parseList(given).map((text2) => parseChoice({ ...given, text: text2 }, REASONS)))];
  const isClear = reasons.length === 1 || reasons.length > 1 && !reasons.includes("never");
  return isClear ? reasons : refuse(given, "never, or any of blocked, repaired, restarted and leftovers");
}
var FAIL_ON = {
  placeholder: "reasons",
  isList: true,
  parse: parse2,
  // Release 1.0 stored one word.
  stored: pipe(
    unknown(),
    transform((stored) => [stored].flat()),
    array(picklist(REASONS))
  )
};

// src/settings/settings.ts
var SCOPES = ["namespaces", "dependents", "created"];
var CLEANUPS = ["always", "on-success", "on-close", "never"];
var HOUR = 36e5;
var UP_TO_A_DAY = { least: 0, most: 24 * HOUR, words: "of up to 24h" };
var SETTINGS = {
  create: row(
    "create",
    list("names", parseCreate),
    "",
    "Namespaces to create now and delete later. A trailing * becomes a unique suffix."
  ),
  match: row(
    "match",
    list("globs", parseNamespaceGlobs),
    "",
    "Namespaces with such a name. A job claims only new ones, so put something unique to it in the globs."
  ),
  selector: row(
    "selector",
    { ...text("selector", parseSelector), isList: true },
    "",
    "Namespaces with such labels. A job claims only new ones."
  ),
  record: row(
    "record",
    orAuto(SWITCH),
    "auto",
    "Claim what the job's own requests create. With auto, that is done on a shared cluster unless create, match or selector is given, and wherever another setting needs it."
  ),
  cluster: row(
    "cluster",
    choice(["auto", "own", "shared"]),
    "auto",
    "Whether the cluster is this job's own, or shared. With auto, it is the job's own if the job created it on this machine."
  ),
  protect: row(
    "protect",
    list("globs", PROTECTIONS.protect),
    "",
    "Namespaces that are never deleted, on top of default, kube-* and the runner's own."
  ),
  scope: row(
    "scope",
    optional(choice(SCOPES)),
    "",
    "What goes besides the namespaces: namespaces (nothing), dependents or created (all that the job created). A new job takes dependents, and any other step that job's own."
  ),
  keepObjects: row(
    "keep-objects",
    list("globs", PROTECTIONS["keep-objects"]),
    "",
    "Objects outside the namespaces that are never removed, as resource.group/name."
  ),
  changes: row(
    "changes",
    choice(["report", "restore", "ignore"]),
    "report",
    "What to do about the job's changes to objects that were there before: report, restore or ignore."
  ),
  cleanup: row(
    "cleanup",
    choice(CLEANUPS),
    "always",
    "When to delete: always, on-success (keep a failed job's namespaces until ttl), on-close (keep them until the pull request is closed) or never."
  ),
  pullRequest: row(
    "pull-request",
    optional(PULL_REQUEST),
    "",
    "Which pull request a preview is for. By default it is the run's own."
  ),
  repair: row(
    "repair",
    choice(["at-end", "during-job"]),
    "at-end",
    "When to free what is stuck: at-end, or during-job for a namespace that the tests themselves delete."
  ),
  wait: row(
    "wait",
    orAuto(SWITCH),
    "auto",
    "With false, return once nothing can hold the namespaces, and leave the rest to Kubernetes. With auto, a post step on the job's own cluster does that."
  ),
  timeoutMs: row(
    "timeout",
    timeSpan({ ...UP_TO_A_DAY, least: 1e3, words: "from 1s to 24h" }),
    "3m",
    "The deadline for the whole teardown."
  ),
  graceMs: row(
    "grace",
    timeSpan(UP_TO_A_DAY),
    "10s",
    "How long a finalizer with no sign of an operator is left alone."
  ),
  podGraceMs: row(
    "pod-grace",
    optional(timeSpan(UP_TO_A_DAY)),
    "",
    "The most time that a pod gets to stop. By default it has its own grace period, if that fits the timeout."
  ),
  stripFinalizers: row(
    "strip-finalizers",
    list("globs", parseStripped),
    "",
    "Finalizers that are removed after grace, whatever the verdict. A guarded or built-in one needs its exact name."
  ),
  keepFinalizers: row(
    "keep-finalizers",
    list("globs", PROTECTIONS["keep-finalizers"]),
    "",
    "Finalizers that are never removed. This wins over strip-finalizers."
  ),
  force: row(
    "force",
    SWITCH,
    "false",
    "Finalize a namespace that only someone else's dead API holds, once everything listable is gone."
  ),
  dryRun: row("dry-run", SWITCH, "false", "Report the plan and delete nothing, now or by a later sweep."),
  failOn: row(
    "fail-on",
    FAIL_ON,
    "blocked",
    "When to fail: never, or any of blocked, repaired, restarted (a container crashed) and leftovers (the tests left something). Each implies blocked."
  ),
  expectRestarts: row(
    "expect-restarts",
    list("globs", parseWorkloadGlobs),
    "",
    "Workloads or bare pods, as namespace/name, that fail-on: restarted passes over."
  ),
  logs: row(
    "logs",
    list("globs", parseWorkloadGlobs),
    "",
    "Workloads, as namespace/name, whose log a failed job always shows, wherever they run."
  ),
  comment: row(
    "comment",
    choice(["blocked", "always", "never"]),
    "blocked",
    "When to comment on the pull request: blocked, always or never."
  ),
  diagnostics: row(
    "diagnostics",
    choice(["on-failure", "always", "never"]),
    "on-failure",
    "When to say what was wrong in the namespaces, before they go: on-failure, always or never."
  ),
  diagnosticsArtifact: row(
    "diagnostics-artifact",
    text("name", parseArtifactName),
    "",
    "Then also upload their objects, events and logs as an artifact whose name starts with this."
  ),
  beforeDelete: row(
    "before-delete",
    text("command", checkLength),
    "",
    "A shell command to run first, with the names in KUBE_TEARDOWN_NAMESPACES."
  ),
  ttlMs: row(
    "ttl",
    AGE,
    "6h",
    "The age after which a sweep may take a namespace that was kept, or whose run cannot be asked about."
  ),
  idleMs: row("idle", optional(AGE), "", "A sweep also takes a preview to which no job has deployed for this long.")
};
function mergeProtections(...all) {
  const merge = (key) => [...new Set(all.flatMap((some) => some[key] ?? []))];
  return { protect: merge("protect"), keepObjects: merge("keepObjects"), keepFinalizers: merge("keepFinalizers") };
}
var ROWS = Object.entries(SETTINGS);
var needsRecorder = ({ scope, repair, changes }) => scope === "created" && "scope: created" || repair === "during-job" && "repair: during-job" || changes === "restore" && "changes: restore";
function parseSettings(read, label) {
  const given = Object.fromEntries(
    ROWS.flatMap(([key, { name, parse: parse3 }]) => {
      const text2 = read(name)?.trim();
      return text2 ? [[key, parse3({ label: label(name), text: text2 })]] : [];
    })
  );
  const reason = given.record === false && needsRecorder(given);
  return reason ? refuse({ label: label("record"), text: "false" }, `auto or true, as ${reason} needs the recorder`) : given;
}
var DEFAULT_SETTINGS = Object.fromEntries(
  ROWS.map(([key, { usual, parse: parse3 }]) => [key, parse3({ label: key, text: usual })])
);
var withDefaults = (given) => ({
  ...DEFAULT_SETTINGS,
  ...given,
  record: given.record ?? (needsRecorder(given) || given.changes === "report" ? true : void 0)
});
var hasClaims = ({ create, match, selector }) => create.length + match.length + selector.length > 0;
var isRecording = (settings, isOwnCluster) => settings.record ?? !(isOwnCluster || hasClaims(settings));
function overrideSettings(tracked, later) {
  const { create, match, selector, record, cluster, repair } = tracked;
  return {
    ...tracked,
    ...later,
    ...{ create, match, selector, record, cluster, repair },
    ...mergeProtections(tracked, later),
    dryRun: tracked.dryRun || later.dryRun === true,
    stripFinalizers: [...tracked.stripFinalizers, ...later.stripFinalizers ?? []]
  };
}
var STORED_SETTINGS = pipe(
  looseObject({}),
  transform((stored) => ({ ...DEFAULT_SETTINGS, ...stored, scope: stored.scope ?? "namespaces" })),
  object(Object.fromEntries(ROWS.map(([key, { stored }]) => [key, stored])))
);

export {
  refuse,
  parseList,
  parseAge,
  parseChoice,
  parseBoolean,
  STORED_GLOBS,
  ID_LENGTH,
  isNamespaceName,
  checkNamespaceName,
  PROTECTIONS,
  SCOPES,
  CLEANUPS,
  SETTINGS,
  mergeProtections,
  parseSettings,
  DEFAULT_SETTINGS,
  withDefaults,
  hasClaims,
  isRecording,
  overrideSettings,
  STORED_SETTINGS
};
