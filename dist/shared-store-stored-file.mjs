import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { readFileSync } = require("node:fs");
import {
  array,
  boolean,
  check,
  is,
  looseObject,
  maxLength,
  maxValue,
  minValue,
  number,
  object,
  parse,
  parseJson,
  picklist,
  pipe,
  safeParse,
  string,
  transform,
  undefinedable
} from "./shared-valibot.mjs";
import {
  UsageError,
  describeFault
} from "./shared-settings-usage-error.mjs";
import {
  listAcross,
  referencesIn,
  walk
} from "./shared-cluster-resources-across.mjs";
import {
  ADMISSION,
  CRDS,
  MARK_PREFIX,
  NAMESPACES,
  RBAC,
  builtIn,
  clusterRef,
  hasProtectLabel,
  isBuiltInGroup,
  isDenied,
  listPages,
  nameKey,
  objectNameOf,
  parseTime,
  spellingsOf
} from "./shared-p-limit.mjs";

// src/cluster/resources/fields/spec-names.ts
var CLASS_KEY = /class(name)?$|^driver$/i;
var CLASS_ANNOTATIONS = ["kubernetes.io/ingress.class", "volume.beta.kubernetes.io/storage-class"];
var WORDS = [
  [/secret/i, "secrets"],
  [/config_?map|^paramRef/i, "configmaps"],
  [/service_?account/i, "serviceaccounts"],
  // A volume's `claimRef` says whom it serves, and not what it needs.
  [/claim(?!Ref $)/i, "persistentvolumeclaims"],
  [/service/i, "services"],
  [/deployment/i, "deployments.apps"],
  [/statefulset/i, "statefulsets.apps"]
];
var ANY_WORD = new RegExp(WORDS.map(([word]) => word.source).join("|"), "i");
var MOST_NAMES = 1e3;
var isNamedByWord = (resource) => WORDS.some(([, named]) => named === resource);
var namespaceKey = (name) => nameKey(NAMESPACES.name, "", name);
function* namesUnder(body, ownNamespace) {
  for (const { key, value } of walk(body, "")) {
    if (typeof value === "string" && /namespaces?$/i.test(key)) yield namespaceKey(value);
    if (typeof value === "string" && CLASS_KEY.test(key)) yield nameKey("class", "", value);
    const given = typeof value === "string" ? { name: value } : value;
    const words = `${key} ${given?.kind ?? ""}`;
    if (typeof given?.name !== "string" || given.name.length > 253 || !ANY_WORD.test(words)) continue;
    const [, resource = ""] = WORDS.find(([word]) => word.test(words)) ?? [];
    const [name = "", prefix] = given.name.split("/").reverse();
    yield nameKey(resource, String(prefix ?? given.namespace ?? ownNamespace), name);
    if (prefix) yield namespaceKey(prefix);
  }
}
function namesIn({ metadata, status: _, ...body }, namespace = metadata?.namespace ?? "") {
  const classes = CLASS_ANNOTATIONS.flatMap((key) => metadata?.annotations?.[key] ?? []);
  const names = /* @__PURE__ */ new Set([
    ...classes.map((name) => nameKey("class", "", name)),
    ...namesUnder(body.spec ?? body, namespace)
  ]);
  return [...names].slice(0, MOST_NAMES);
}
var namesWithCustom = (raw) => [
  ...referencesIn(raw.spec).flatMap(
    ({ name, namespace = raw.metadata?.namespace ?? "" }) => name ? [nameKey("custom", namespace, name), nameKey("custom", "", name)] : []
  ),
  ...namesIn(raw)
];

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
function advance(text2, parts, starts) {
  let reached = starts;
  for (const part of parts) {
    const [first] = reached;
    if (first === void 0) break;
    if (part === "*") reached = Array.from({ length: text2.length - first + 1 }, (_, offset) => first + offset);
    else if (typeof part === "function")
      reached = reached.filter((at) => at < text2.length && part(text2.charAt(at))).map((at) => at + 1);
    else reached = [...new Set(part.flatMap((choice2) => advance(text2, choice2, reached)))].sort((a, b) => a - b);
  }
  return reached;
}
function matchesGlob(text2, glob) {
  if (!isGlob(glob)) return text2 === glob;
  const parts = compiled.get(glob) ?? compile(glob);
  compiled.set(glob, parts);
  return advance(text2, parts, [0]).at(-1) === text2.length;
}
function matchesAnyGlob(text2, globs) {
  return globs.some((glob) => matchesGlob(text2, glob));
}
function isGlob(text2) {
  return /[*?{[]/.test(text2);
}
var isWithinLimits = (glob) => glob.length <= LONGEST_GLOB && glob.split("*").length <= 7 && (glob.match(/\{[^{}]*[*?[][^{}]*\}/g) ?? []).length <= 12;
var isCatchAll = (glob) => isGlob(glob) && ["a1", "zz-9"].every((name) => matchesGlob(name, glob));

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
parse2.unit = en_default;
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
function parse2(str = "", format = "ms") {
  let result = null, prev, unit2 = parse2.unit;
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
var UNIT = "ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?";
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
function parseList(given) {
  const text2 = checkLength(given);
  const entries = asJsonList(text2) ?? withoutComments(text2).match(/(?:\{[^{}\s]*\}|[^\s,])+/g) ?? [];
  return entries.length > MOST_ENTRIES ? refuse(given, `at most ${MOST_ENTRIES} entries`) : entries;
}
function parseDuration(given, range) {
  const words = checkLength(given).trim().toLowerCase().replace(/\s+/g, " ");
  const text2 = /^\d+(\.\d+)?$/.test(words) ? `${words}s` : words;
  const ms = DURATION.test(text2) ? parse2(text2.replaceAll(",", " ")) : null;
  if (ms === null) return refuse(given, "a duration such as 90, 90s, 1m30s or 2 minutes");
  return ms < range.least || ms > range.most ? refuse(given, `a duration ${range.words}`) : Math.round(ms);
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
    "Claim what the job's own requests create. With auto, that is done unless create, match or selector is given and no other setting needs it."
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
  repair: row(
    "repair",
    choice(["at-end", "during-job"]),
    "at-end",
    "When to free what is stuck: at-end, or during-job for a namespace that the tests themselves delete."
  ),
  wait: row(
    "wait",
    { ...SWITCH, placeholder: "bool" },
    "true",
    "With false, return once nothing can hold the namespaces, and leave the rest to Kubernetes."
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
    choice(["blocked", "repaired", "never"]),
    "blocked",
    "When to fail: blocked, repaired or never."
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
    timeSpan({ least: 0, most: 365 * 24 * HOUR, words: "of up to 365 days" }),
    "6h",
    "The age after which a sweep may take a namespace that was kept, or whose run cannot be asked about."
  )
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
var withDefaults = (given) => ({ ...DEFAULT_SETTINGS, ...given });
var isRecording = (settings) => settings.record ?? (settings.create.length + settings.match.length + settings.selector.length === 0 || needsRecorder(settings) !== false);
function overrideSettings(tracked, later) {
  const { create, match, selector, record, repair } = tracked;
  return {
    ...tracked,
    ...later,
    ...{ create, match, selector, record, repair },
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

// src/marks/format.ts
var FORMAT = "1";
var OWNER_LABEL = `${MARK_PREFIX}owner`;
var UID_ANNOTATION = `${MARK_PREFIX}uid`;
function prefixed(values) {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [MARK_PREFIX + key, value || null]));
}
function endingOf({ cleanup }, isKept) {
  if (isKept) return "kept";
  return cleanup === "on-success" || cleanup === "on-close" ? "due" : void 0;
}
function marksFor({ id, origin, settings, startedAt, pullRequest, isRecorded }, name, since, ending) {
  return {
    labels: prefixed({ owner: id, "repository-id": origin.repositoryId, run: origin.run, attempt: origin.attempt }),
    annotations: prefixed({
      format: FORMAT,
      namespace: name,
      server: origin.server,
      repository: origin.repository,
      ci: origin.ci,
      job: origin.job,
      "job-id": origin.jobId,
      "pull-request": settings.cleanup === "on-close" && pullRequest?.toString(),
      expires: new Date(since + settings.ttlMs).toISOString(),
      ttl: settings.ttlMs !== DEFAULT_SETTINGS.ttlMs && `${settings.ttlMs / 1e3}s`,
      grace: settings.graceMs !== DEFAULT_SETTINGS.graceMs && `${settings.graceMs / 1e3}s`,
      cleanup: settings.cleanup,
      ending,
      "dry-run": settings.dryRun && "true",
      scope: settings.scope,
      recorded: isRecorded && "true",
      started: new Date(startedAt).toISOString(),
      "keep-objects": settings.keepObjects.join(" "),
      protect: settings.protect.join(" "),
      "keep-finalizers": settings.keepFinalizers.join(" ")
    })
  };
}
function marksForObject(job, uid, ending) {
  const { labels, annotations } = marksFor(job, "", job.startedAt, ending);
  return { labels, annotations: { ...annotations, [UID_ANNOTATION]: uid } };
}
var MOST_FOLLOWED = 20;
function marksForCreated(job, { uid, pointsAt, isFor = [] }) {
  const { labels, annotations } = marksForObject(job, uid);
  const own = {
    "points-at": pointsAt && JSON.stringify(pointsAt),
    for: isFor.slice(0, MOST_FOLLOWED).join(" "),
    follows: false
  };
  return { labels, annotations: { ...annotations, ...prefixed(own) } };
}
function withoutOwner(job) {
  const { labels, annotations } = marksForCreated(job, { uid: "" });
  const removed = (all) => Object.fromEntries(Object.keys(all).map((key) => [key, null]));
  return { labels: removed(labels), annotations: removed(annotations) };
}
function marksForFollower(job, uid, follows) {
  const { labels, annotations } = marksForObject(job, uid);
  const names = follows.slice(0, MOST_FOLLOWED).join(" ");
  const due = prefixed({ follows: names, cleanup: "always", "pull-request": false, "dry-run": false });
  return { labels, annotations: { ...annotations, ...due } };
}
var marksForReplacement = (uid) => ({ annotations: prefixed({ replaced: uid }) });
var marksForExpiry = ({ createdAt }, expiresAt) => ({
  annotations: prefixed({
    expires: new Date(expiresAt).toISOString(),
    ttl: `${Math.round((expiresAt - createdAt) / 1e3)}s`
  })
});
function hasCopiedMarks({ name, annotations }) {
  const [named, uid] = [annotations[`${MARK_PREFIX}namespace`], annotations[UID_ANNOTATION]];
  return named === void 0 ? uid !== void 0 : named !== name;
}
var protections = /* @__PURE__ */ new WeakMap();
function parseProtections(annotations) {
  const globs = {};
  try {
    for (const key of Object.keys(PROTECTIONS)) {
      const given = { label: `Its annotation ${MARK_PREFIX}${key}`, text: annotations[MARK_PREFIX + key] ?? "" };
      globs[key] = annotations[`${MARK_PREFIX}started`] ? PROTECTIONS[key](given) : parseList(given);
      if (!is(STORED_GLOBS, globs[key])) refuse(given, `globs of ${GLOB_LIMITS}`);
    }
    return { globs };
  } catch (error) {
    return { globs: {}, fault: `${describeFault(error)} Mend or remove it.` };
  }
}
function protectionsIn({ annotations }) {
  const known = protections.get(annotations) ?? parseProtections(annotations);
  protections.set(annotations, known);
  return known;
}
var faultInMarks = (marked) => protectionsIn(marked).fault;
var protectedBy = (namespace, key) => (hasCopiedMarks(namespace) ? void 0 : protectionsIn(namespace).globs[key]) ?? [];
var parseExpiry = (text2 = "") => /^\d{4}-\d\d-\d\dT/.test(text2) ? parseTime(text2) : void 0;
function whyUnreadable(namespace) {
  const note = (key2) => namespace.annotations[MARK_PREFIX + key2];
  if (hasCopiedMarks(namespace)) return "Its marks were copied from another namespace.";
  if (note("format") && note("format") !== FORMAT) return "Its marks are in the format of a later release.";
  const valid = {
    format: note("format"),
    namespace: note("namespace"),
    cleanup: CLEANUPS.find((one) => one === note("cleanup")),
    expires: parseExpiry(note("expires"))
  };
  const [key = "owner"] = Object.entries(valid).find(([, value]) => value === void 0) ?? [];
  return `Its marks are incomplete: ${MARK_PREFIX}${key} is missing or not valid.`;
}
var originIn = ({ labels, annotations }) => ({
  server: annotations[`${MARK_PREFIX}server`],
  repository: annotations[`${MARK_PREFIX}repository`],
  repositoryId: labels[`${MARK_PREFIX}repository-id`],
  run: labels[`${MARK_PREFIX}run`],
  attempt: labels[`${MARK_PREFIX}attempt`],
  ci: annotations[`${MARK_PREFIX}ci`],
  job: annotations[`${MARK_PREFIX}job`],
  jobId: annotations[`${MARK_PREFIX}job-id`]
});
function readMarks({ labels, annotations }) {
  const note = (key) => annotations[MARK_PREFIX + key];
  const list2 = (key) => protectionsIn({ labels, annotations }).globs[key] ?? [];
  const cleanup = CLEANUPS.find((one) => one === note("cleanup"));
  const grace = /^(\d{1,9}(?:\.\d{1,3})?)s$/.exec(note("grace") ?? "")?.[1];
  const expiresAt = parseExpiry(note("expires"));
  if (!labels[OWNER_LABEL] || note("format") !== FORMAT) return void 0;
  if (!cleanup || expiresAt === void 0) return void 0;
  return {
    origin: originIn({ labels, annotations }),
    expiresAt,
    hasOwnTtl: note("ttl") !== void 0,
    cleanup,
    pullRequest: /^\d{1,12}$/.test(note("pull-request") ?? "") ? Number(note("pull-request")) : void 0,
    ending: note("ending"),
    dryRun: note("dry-run") !== void 0,
    scope: SCOPES.find((one) => one === note("scope")) ?? "namespaces",
    isRecorded: note("recorded") !== void 0,
    startedAt: parseTime(note("started")),
    keepObjects: list2("keep-objects"),
    protect: list2("protect"),
    keepFinalizers: list2("keep-finalizers"),
    graceMs: grace === void 0 ? void 0 : Math.round(Number(grace) * 1e3)
  };
}
function readOwnership(namespace) {
  return namespace.annotations[`${MARK_PREFIX}namespace`] === namespace.name ? readMarks(namespace) : void 0;
}
var POINTS_AT = pipe(string(), parseJson(), array(string()));
function readObjectOwnership(object2) {
  const { annotations, uid } = object2;
  const ownership = annotations[UID_ANNOTATION] === uid && !faultInMarks(object2) ? readMarks(object2) : void 0;
  const [follows, isFor] = ["follows", "for"].map((key) => annotations[MARK_PREFIX + key]?.split(" "));
  if (!ownership || !(ownership.scope === "created" || follows || ownership.isRecorded)) return void 0;
  const pointsAt = safeParse(POINTS_AT, annotations[`${MARK_PREFIX}points-at`]);
  return { ...ownership, follows, isFor, ...pointsAt.success && { pointsAt: pointsAt.output } };
}
var jobKey = (id, { origin }) => JSON.stringify([id, origin]);
function jobOf(namespace) {
  const ownership = readOwnership(namespace);
  return ownership && jobKey(namespace.labels[OWNER_LABEL], ownership);
}

// src/inventory/helm.ts
var HELM_STORES = ["secrets", "configmaps"];
var helmRecordName = (release) => `sh.helm.release.v1.${release}.v`;
var releaseRecordedIn = (resource, name) => HELM_STORES.includes(resource) ? /^sh\.helm\.release\.v1\.(.+)\.v\d+$/.exec(name)?.[1] : void 0;
var isFirstRecord = (name) => name.endsWith(".v1");
function releaseOf(object2) {
  const name = releaseRecordedIn(object2.resource.name, object2.name);
  return name ? { namespace: object2.namespace, name } : object2.release;
}

// src/inventory/needs/usage-queries.ts
var queryKey = (query2) => `${query2.for} ${query2.resource} ${query2.namespace}`;
var query = (kind, resource = "", namespace = "", isOptional = false) => ({
  for: kind,
  resource,
  namespace,
  isOptional
});
var ALL_NAMESPACES = query("namespaces", "", "", true);
var ALL_OWNED = query("owned");
var ALL_LINKED = query("linked");
var AROUND = query("around");
var ALL_VOLUMES = query("names", "persistentvolumes", "", true);
var objectsOf = (resource) => query("objects", resource);
var helmStoresIn = (namespace) => HELM_STORES.map((store) => query("objects", store, namespace, true));
var BINDINGS = [`clusterrolebindings.${RBAC}`, `rolebindings.${RBAC}`];
var WITH_NAMES = [
  "pods",
  "deployments.apps",
  "statefulsets.apps",
  "daemonsets.apps",
  "cronjobs.batch",
  "jobs.batch",
  "ingresses.networking.k8s.io",
  "serviceaccounts",
  "persistentvolumeclaims",
  "persistentvolumes",
  "resourceclaims.resource.k8s.io",
  "resourceclaimtemplates.resource.k8s.io"
];
var BOUND_BY = {
  [`validatingadmissionpolicies.${ADMISSION}`]: [`validatingadmissionpolicybindings.${ADMISSION}`],
  [`mutatingadmissionpolicies.${ADMISSION}`]: [`mutatingadmissionpolicybindings.${ADMISSION}`],
  [`clusterroles.${RBAC}`]: BINDINGS,
  [`roles.${RBAC}`]: [`rolebindings.${RBAC}`],
  [CRDS.name]: [...BINDINGS, `clusterroles.${RBAC}`, `roles.${RBAC}`]
};
var isClass = ({ plural }) => plural.endsWith("classes") || plural === "csidrivers";
var mayBeNamedBySpec = ({ resource, namespace }) => resource.group !== RBAC && (namespace !== "" || isClass(resource) || !isBuiltInGroup(resource.group));
function namersOf({ resource, namespace }, resources) {
  const mayName = ({ group: group2, name }) => isBuiltInGroup(resource.group) ? WITH_NAMES.includes(name) && (isClass(resource) || isNamedByWord(resource.name)) : isClass(resource) && group2 === resource.group && name !== resource.name;
  const isOptional = resource.name === CRDS.name || namespace !== "" && resource.group !== RBAC;
  return (BOUND_BY[resource.name] ?? resources.filter(mayName).map(({ name }) => name)).map(
    (namer) => query("names", namer, namer === "persistentvolumes" ? "" : namespace, isOptional)
  );
}

// src/inventory/needs/users.ts
var NOT_SERVED = { status: 404, message: "the cluster does not serve that resource" };
var ownerKey = (uid) => `owner ${uid}`;
var linksOf = ({ names = [], owners }) => [
  ...names,
  ...owners.map(({ uid }) => ownerKey(uid))
];
function indexBy(all, keysOf) {
  const index = /* @__PURE__ */ new Map();
  for (const one of all) {
    for (const key of new Set(keysOf(one))) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(one);
    }
  }
  return index;
}
var indexes = /* @__PURE__ */ new WeakMap();
function usersIn({ usage }, query2, link) {
  const result = usage.get(queryKey(query2))?.result;
  if (!result?.ok) return [];
  if (link === void 0) return result.value;
  const index = indexes.get(result.value) ?? indexBy(result.value, linksOf);
  indexes.set(result.value, index);
  return index.get(link) ?? [];
}
var isServed = ({ resources }, { resource }) => resource === "" || resources.some(({ name }) => name === resource);
function failureOf(view, query2) {
  const result = view.usage.get(queryKey(query2))?.result;
  if (!result) return isServed(view, query2) ? void 0 : NOT_SERVED;
  return result.ok || query2.isOptional && isDenied(result.failure) ? void 0 : result.failure;
}

// src/inventory/filters/protected.ts
var ALWAYS = ["default", "kube-*"];
function isProtected(name, protect, ownNamespace) {
  return name === ownNamespace || matchesAnyGlob(name, [...ALWAYS, ...protect]);
}
var isPlatforms = (name) => /^openshift(-|$)/.test(name);
var whyLabelled = ({
  hasProtectLabel: hasProtectLabel2,
  deletedAt
}) => hasProtectLabel2 && { is: "protect-label", isDeleting: deletedAt !== void 0 };
function whyNamespaceIsProtected({ name, source, seen }, protect, ownNamespace) {
  if (isProtected(name, protect, ownNamespace) || source === "search" && isPlatforms(name))
    return { is: "protected" };
  if (!seen) return void 0;
  if (seen.hasProtectLabel) return whyLabelled(seen);
  if (matchesAnyGlob(name, protectedBy(seen, "protect"))) return { is: "protected-by-marks" };
  const note = source === "job" ? void 0 : faultInMarks(seen);
  return note ? { is: "unreadable-marks", note } : void 0;
}
function whyLabelKeepsNamespace({ name }, view) {
  const ns = view.ours.get(name);
  if (ns?.presence !== "present" || !ns.namespace) return void 0;
  const on = ns.objects.values().find(({ hasProtectLabel: hasProtectLabel2 }) => hasProtectLabel2);
  if (!on) return whyLabelled(ns.namespace);
  return { is: "protect-label", on: objectNameOf(on), isDeleting: ns.namespace.deletedAt !== void 0 };
}
var holdsLabelled = (view, scan, name) => usersIn(view, scan).some(({ hasProtectLabel: hasProtectLabel2, namespace }) => hasProtectLabel2 && namespace === name);
var isKeptByName = (keepObjects, ref) => keepObjects.some((glob) => spellingsOf(ref).some((one) => matchesGlob(one.toLowerCase(), glob.toLowerCase())));
function whyObjectIsProtected({
  protections: protections2,
  clusterPolicy,
  staying,
  namespaces
}, object2) {
  const { namespace } = object2;
  if (object2.hasProtectLabel) return whyLabelled(object2);
  if (clusterPolicy && isKeptByName(clusterPolicy.keepObjects, object2)) return { is: "cluster-policy" };
  if (isKeptByName(protections2.keepObjects, object2)) return { is: "keep-objects" };
  const isInProtected = namespace !== "" && (staying.has(namespace) || namespaces?.get(namespace)?.hasProtectLabel || matchesAnyGlob(namespace, protections2.protect));
  return isInProtected ? { is: "in-protected-namespace", namespace } : void 0;
}

// src/cluster/resources/kinds/claim-templates.ts
var [STATEFUL_SETS, CLAIMS] = ["statefulsets.apps", "persistentvolumeclaims"];
function claimTemplatesOf({ metadata, spec }) {
  const stems = (spec?.volumeClaimTemplates ?? []).map((template) => `${template.metadata?.name}-${metadata?.name}`);
  const since = parseTime(metadata?.creationTimestamp) ?? 0;
  return stems.length > 0 ? { stems, labels: spec?.selector?.matchLabels ?? {}, since } : void 0;
}
var stemOf = (claim) => /^(.+)-\d+$/.exec(claim)?.[1];
var stemKey = (namespace, stem) => nameKey("claim-stem", namespace, stem);

// src/cluster/resources/kinds/leases.ts
var LEASES = "leases.coordination.k8s.io";
var NO_HEARTBEATS = { fieldSelector: "metadata.namespace!=kube-node-lease" };
function listLeases(api, options) {
  const reduce = ({ metadata, spec }) => ({
    namespace: metadata?.namespace ?? "",
    name: metadata?.name ?? "",
    holder: spec?.holderIdentity ?? "",
    renewedAt: parseTime(spec?.renewTime ?? spec?.acquireTime) ?? 0,
    seconds: spec?.leaseDurationSeconds ?? 15
  });
  return listPages(api, "/apis/coordination.k8s.io/v1/leases", reduce, { ...options, query: NO_HEARTBEATS });
}

// src/cluster/resources/kinds/rbac.ts
var ROOT = "/apis/rbac.authorization.k8s.io/v1";
var reduceBinding = ({ metadata, roleRef, subjects }) => ({
  name: metadata?.name ?? "",
  namespace: metadata?.namespace,
  role: roleRef ?? { kind: "", name: "" },
  subjects: subjects ?? [],
  createdAt: parseTime(metadata?.creationTimestamp) ?? 0
});
var roleOf = ({ role, namespace = "" }) => ({
  resource: `${role.kind.toLowerCase()}s.rbac.authorization.k8s.io`,
  namespace: role.kind === "Role" ? namespace : "",
  name: role.name
});
function roleKeyOf(binding) {
  const { resource, namespace, name } = roleOf(binding);
  return nameKey(resource, namespace, name);
}
function subjectNamespace({ kind, name, namespace }, ofBinding2 = "") {
  if (kind === "ServiceAccount") return namespace ?? ofBinding2;
  return (kind === "User" ? /^system:serviceaccount:([^:]+):./ : /^system:serviceaccounts:(.+)$/).exec(name)?.[1];
}
var reduceRole = ({ metadata, rules }) => ({
  name: metadata?.name ?? "",
  namespace: metadata?.namespace,
  rules: rules ?? []
});
var listClusterBindings = (api, options) => listPages(api, `${ROOT}/clusterrolebindings`, reduceBinding, options);
var listClusterRoles = (api, options) => listPages(api, `${ROOT}/clusterroles`, reduceRole, options);
var listBindings = (api, namespaces, options) => listAcross(api, { root: ROOT, resource: "rolebindings" }, namespaces, reduceBinding, options);
var listRoles = (api, namespaces, options) => listAcross(api, { root: ROOT, resource: "roles" }, namespaces, reduceRole, options);

// src/cluster/resources/kinds/volumes.ts
var VOLUMES = { ...builtIn("persistentvolumes"), aliases: ["persistentvolume", "pv"] };
var reduceVolume = ({ metadata, spec, status }) => ({
  ...clusterRef(VOLUMES, metadata ?? {}),
  createdAt: parseTime(metadata?.creationTimestamp) ?? 0,
  isLocal: spec?.local !== void 0,
  claim: spec?.claimRef,
  phase: status?.phase ?? "Pending",
  reclaimPolicy: spec?.persistentVolumeReclaimPolicy ?? "Retain",
  ...hasProtectLabel(metadata ?? {}) && { hasProtectLabel: true }
});
var listVolumes = (api, signal, most) => listPages(api, "/api/v1/persistentvolumes", reduceVolume, { signal, most });

// src/cluster/resources/fields/links.ts
function ofPodSpec(raw, spec) {
  const account = nameKey("serviceaccounts", raw.metadata?.namespace ?? "", spec?.serviceAccountName ?? "default");
  return { names: [.../* @__PURE__ */ new Set([account, ...namesIn(raw)])] };
}
function isRewritten({ managedFields = [], creationTimestamp = "" } = {}, field) {
  const owning = (name) => managedFields.filter(({ fieldsV1 }) => JSON.stringify(fieldsV1 ?? {}).includes(`"f:${name}"`));
  const installers = owning("meta.helm.sh/release-name").map(({ manager }) => manager);
  return owning(field).some(
    ({ manager, time = "" }) => installers.length > 0 ? !installers.includes(manager) : time > creationTimestamp
  );
}
function ofBinding(raw) {
  const binding = reduceBinding(raw);
  const { subjects, namespace } = binding;
  return {
    binding,
    names: [roleKeyOf(binding)],
    pointsAt: subjects.map((subject) => subjectNamespace(subject, namespace) ?? `${subject.kind}:${subject.name}`),
    isRewritten: isRewritten(raw.metadata, "subjects")
  };
}
function ofRole({ rules, aggregationRule }) {
  const names = (!aggregationRule && rules || []).flatMap(
    ({ apiGroups = [], resources = [] }) => apiGroups.filter((group2) => !isBuiltInGroup(group2)).flatMap((group2) => resources.map((resource) => nameKey("rule", group2, resource.split("/", 1)[0] ?? "")))
  );
  return { names };
}
var labelKey = (key, value = "*") => nameKey("role-label", key, value);
function ofClusterRole(raw) {
  const labels = raw.metadata?.labels ?? {};
  const selected = (raw.aggregationRule?.clusterRoleSelectors ?? []).flatMap(
    ({ matchLabels = {}, matchExpressions = [] }) => {
      const pairs = Object.entries(matchLabels);
      const pair = pairs.find(([key, value]) => labels[key] !== value) ?? pairs[0];
      return pair ? [labelKey(...pair)] : matchExpressions.map(({ key }) => labelKey(key));
    }
  );
  return {
    names: [...ofRole(raw).names ?? [], ...selected],
    selectedAs: Object.entries(labels).flatMap(([key, value]) => [labelKey(key, value), labelKey(key)])
  };
}
var volumeKey = (claim) => `volume of ${claim}`;
var ofVolume = (raw) => ({
  names: [...namesIn(raw, raw.spec?.claimRef?.namespace), volumeKey(raw.spec?.claimRef?.uid ?? "")],
  volume: reduceVolume(raw)
});
var ofPolicyBinding = (policies) => (raw) => ({
  names: [nameKey(`${policies}.${ADMISSION}`, "", raw.spec?.policyName ?? ""), ...namesWithCustom(raw)]
});
function ofServices(raw, all) {
  const services = all.flatMap((service) => service ?? []);
  return {
    names: services.map(({ namespace = "", name = "" }) => nameKey("services", namespace, name)),
    pointsAt: services.map(({ namespace = "" }) => namespace),
    isRewritten: isRewritten(raw.metadata, "service")
  };
}
var podLabelKeys = ({ metadata }, labels = {}) => Object.entries(labels).map(([key, value]) => nameKey("pod-label", metadata?.namespace ?? "", `${key}=${value}`));
var ofService = (raw) => ({ names: podLabelKeys(raw, raw.spec?.selector).slice(0, 1) });
var ofWorkload = (raw) => ({
  ...ofPodSpec(raw, raw.spec?.template?.spec),
  selectedAs: podLabelKeys(raw, raw.spec?.template?.metadata?.labels)
});
function ofStatefulSet(raw) {
  const [{ names = [], ...links }, claims] = [ofWorkload(raw), claimTemplatesOf(raw)];
  const stems = claims?.stems.map((stem) => stemKey(raw.metadata?.namespace ?? "", stem)) ?? [];
  return { ...links, names: [...names, ...stems], claims };
}
var ofLease = ({ spec }) => ({
  lease: { holder: spec?.holderIdentity ?? "", transitions: spec?.leaseTransitions ?? 0 }
});
var ofNames = (raw) => ({ names: namesIn(raw) });
var ofWebhooks = (raw) => ofServices(raw, raw.webhooks?.map(({ clientConfig }) => clientConfig?.service) ?? []);
var ofCustomResource = (raw) => ({ names: namesWithCustom(raw) });
var POINTING = {
  [`clusterrolebindings.${RBAC}`]: ofBinding,
  [`rolebindings.${RBAC}`]: ofBinding,
  "validatingwebhookconfigurations.admissionregistration.k8s.io": ofWebhooks,
  "mutatingwebhookconfigurations.admissionregistration.k8s.io": ofWebhooks,
  "apiservices.apiregistration.k8s.io": (raw) => ofServices(raw, [raw.spec?.service])
};
var BUILT_IN = {
  ...POINTING,
  [`clusterroles.${RBAC}`]: ofClusterRole,
  [`roles.${RBAC}`]: ofRole,
  pods: (raw) => ["Succeeded", "Failed"].includes(raw.status?.phase ?? "") ? {} : ofPodSpec(raw, raw.spec),
  "deployments.apps": ofWorkload,
  "replicasets.apps": ofWorkload,
  "statefulsets.apps": ofStatefulSet,
  [LEASES]: ofLease,
  "daemonsets.apps": ofWorkload,
  "jobs.batch": ofWorkload,
  "cronjobs.batch": (raw) => ofPodSpec(raw, raw.spec?.jobTemplate?.spec?.template?.spec),
  serviceaccounts: ofNames,
  services: ofService,
  [`validatingadmissionpolicybindings.${ADMISSION}`]: ofPolicyBinding("validatingadmissionpolicies"),
  [`mutatingadmissionpolicybindings.${ADMISSION}`]: ofPolicyBinding("mutatingadmissionpolicies"),
  persistentvolumes: ofVolume,
  persistentvolumeclaims: ofNames,
  "ingresses.networking.k8s.io": ofNames,
  "resourceclaims.resource.k8s.io": ofNames,
  "resourceclaimtemplates.resource.k8s.io": ofNames
};
var isPointing = (resource) => resource in POINTING;
function linkReader(resource) {
  return isBuiltInGroup(resource.group) ? BUILT_IN[resource.name] : ofCustomResource;
}
var namespacesNamedBy = ({ resource, names = [] }) => mayNameAnything(resource) ? names.flatMap((key) => /^namespaces \/(.+)/.exec(key)?.[1] ?? []) : [];
var mayNameAnything = ({ group: group2, name }) => !isBuiltInGroup(group2) || name.endsWith(`policybindings.${ADMISSION}`);

// src/store/stored-file.ts
function readStoredFile(path, schema) {
  try {
    return parse(schema, JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return void 0;
  }
}
var reportParts = () => array(looseObject({}));

export {
  matchesGlob,
  matchesAnyGlob,
  isGlob,
  isCatchAll,
  refuse,
  parseList,
  parseDuration,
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
  isRecording,
  overrideSettings,
  STORED_SETTINGS,
  OWNER_LABEL,
  endingOf,
  marksFor,
  marksForObject,
  marksForCreated,
  withoutOwner,
  marksForFollower,
  marksForReplacement,
  marksForExpiry,
  hasCopiedMarks,
  faultInMarks,
  protectedBy,
  whyUnreadable,
  originIn,
  readMarks,
  readOwnership,
  readObjectOwnership,
  jobKey,
  jobOf,
  isNamedByWord,
  namespaceKey,
  HELM_STORES,
  helmRecordName,
  releaseRecordedIn,
  isFirstRecord,
  releaseOf,
  queryKey,
  ALL_NAMESPACES,
  ALL_OWNED,
  ALL_LINKED,
  AROUND,
  ALL_VOLUMES,
  objectsOf,
  helmStoresIn,
  isClass,
  mayBeNamedBySpec,
  namersOf,
  ownerKey,
  linksOf,
  indexBy,
  usersIn,
  failureOf,
  isProtected,
  isPlatforms,
  whyNamespaceIsProtected,
  whyLabelKeepsNamespace,
  holdsLabelled,
  isKeptByName,
  whyObjectIsProtected,
  STATEFUL_SETS,
  CLAIMS,
  stemOf,
  stemKey,
  LEASES,
  NO_HEARTBEATS,
  listLeases,
  roleKeyOf,
  subjectNamespace,
  listClusterBindings,
  listClusterRoles,
  listBindings,
  listRoles,
  listVolumes,
  volumeKey,
  isPointing,
  linkReader,
  namespacesNamedBy,
  mayNameAnything,
  readStoredFile,
  reportParts
};
