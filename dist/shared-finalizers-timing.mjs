import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { isDeepStrictEqual: isEqual } = require("node:util");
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
  parseJson,
  picklist,
  pipe,
  safeParse,
  string,
  transform,
  undefinedable
} from "./shared-cluster-client-retry.mjs";
import {
  UsageError,
  describeFault
} from "./shared-cluster-client-answer.mjs";
import {
  isBuiltInGroup,
  listAcross
} from "./shared-cluster-resources-workloads.mjs";
import {
  CRDS,
  KUBERNETES,
  MARK_PREFIX,
  NAMESPACES,
  isDenied,
  isJsonObject,
  listPages,
  nameKey,
  parseTime,
  spellingsOf,
  valueAt
} from "./shared-cluster-resources-metadata.mjs";
import {
  __commonJS
} from "./shared-runtime.mjs";

// node_modules/json-merge-patch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/json-merge-patch/lib/utils.js"(exports, module) {
    "use strict";
    module.exports.serialize = function(value) {
      return value && typeof value.toJSON === "function" ? value.toJSON() : value;
    };
  }
});

// node_modules/json-merge-patch/lib/apply.js
var require_apply = __commonJS({
  "node_modules/json-merge-patch/lib/apply.js"(exports, module) {
    "use strict";
    var serialize = require_utils().serialize;
    module.exports = function apply(target, patch) {
      patch = serialize(patch);
      if (patch === null || typeof patch !== "object" || Array.isArray(patch)) {
        return patch;
      }
      target = serialize(target);
      if (target === null || typeof target !== "object" || Array.isArray(target)) {
        target = {};
      }
      var keys = Object.keys(patch);
      for (var i = 0; i < keys.length; i++) {
        var key = keys[i];
        if (key === "__proto__" || key === "constructor" || key === "prototype") {
          return target;
        }
        if (patch[key] === null) {
          if (target.hasOwnProperty(key)) {
            delete target[key];
          }
        } else {
          target[key] = apply(target[key], patch[key]);
        }
      }
      return target;
    };
  }
});

// node_modules/fast-deep-equal/index.js
var require_fast_deep_equal = __commonJS({
  "node_modules/fast-deep-equal/index.js"(exports, module) {
    "use strict";
    module.exports = function equal(a, b) {
      if (a === b) return true;
      if (a && b && typeof a == "object" && typeof b == "object") {
        if (a.constructor !== b.constructor) return false;
        var length, i, keys;
        if (Array.isArray(a)) {
          length = a.length;
          if (length != b.length) return false;
          for (i = length; i-- !== 0; )
            if (!equal(a[i], b[i])) return false;
          return true;
        }
        if (a.constructor === RegExp) return a.source === b.source && a.flags === b.flags;
        if (a.valueOf !== Object.prototype.valueOf) return a.valueOf() === b.valueOf();
        if (a.toString !== Object.prototype.toString) return a.toString() === b.toString();
        keys = Object.keys(a);
        length = keys.length;
        if (length !== Object.keys(b).length) return false;
        for (i = length; i-- !== 0; )
          if (!Object.prototype.hasOwnProperty.call(b, keys[i])) return false;
        for (i = length; i-- !== 0; ) {
          var key = keys[i];
          if (!equal(a[key], b[key])) return false;
        }
        return true;
      }
      return a !== a && b !== b;
    };
  }
});

// node_modules/json-merge-patch/lib/generate.js
var require_generate = __commonJS({
  "node_modules/json-merge-patch/lib/generate.js"(exports, module) {
    "use strict";
    var equal = require_fast_deep_equal();
    var serialize = require_utils().serialize;
    function arrayEquals(before, after) {
      if (before.length !== after.length) {
        return false;
      }
      for (var i = 0; i < before.length; i++) {
        if (!equal(after[i], before[i])) {
          return false;
        }
      }
      return true;
    }
    module.exports = function generate(before, after) {
      before = serialize(before);
      after = serialize(after);
      if (before === null || after === null || typeof before !== "object" || typeof after !== "object" || Array.isArray(before) !== Array.isArray(after)) {
        return after;
      }
      if (Array.isArray(before)) {
        if (!arrayEquals(before, after)) {
          return after;
        }
        return void 0;
      }
      var patch = {};
      var beforeKeys = Object.keys(before);
      var afterKeys = Object.keys(after);
      var key, i;
      var newKeys = {};
      for (i = 0; i < afterKeys.length; i++) {
        key = afterKeys[i];
        if (beforeKeys.indexOf(key) === -1) {
          newKeys[key] = true;
          patch[key] = serialize(after[key]);
        }
      }
      var removedKeys = {};
      for (i = 0; i < beforeKeys.length; i++) {
        key = beforeKeys[i];
        if (afterKeys.indexOf(key) === -1) {
          removedKeys[key] = true;
          patch[key] = null;
        } else {
          if (before[key] !== null && typeof before[key] === "object") {
            var subPatch = generate(before[key], after[key]);
            if (subPatch !== void 0) {
              patch[key] = subPatch;
            }
          } else if (before[key] !== after[key]) {
            patch[key] = serialize(after[key]);
          }
        }
      }
      return Object.keys(patch).length > 0 ? patch : void 0;
    };
  }
});

// node_modules/json-merge-patch/lib/merge.js
var require_merge = __commonJS({
  "node_modules/json-merge-patch/lib/merge.js"(exports, module) {
    "use strict";
    module.exports = function merge(patch1, patch2) {
      if (patch1 === null || patch2 === null || typeof patch1 !== "object" || typeof patch2 !== "object" || Array.isArray(patch1) !== Array.isArray(patch2)) {
        return patch2;
      }
      var patch = JSON.parse(JSON.stringify(patch1));
      Object.keys(patch2).forEach(function(key) {
        if (patch1[key] !== void 0) {
          patch[key] = merge(patch1[key], patch2[key]);
        } else {
          patch[key] = patch2[key];
        }
      });
      return patch;
    };
  }
});

// node_modules/json-merge-patch/index.js
var require_json_merge_patch = __commonJS({
  "node_modules/json-merge-patch/index.js"(exports, module) {
    "use strict";
    module.exports.apply = require_apply();
    module.exports.generate = require_generate();
    module.exports.merge = require_merge();
  }
});

// src/report/document.ts
var ROOMY = { namespaces: 500, causes: 50, details: 100, items: 20, characters: 2e3, logs: true };
var digits = (number2) => String(number2).replace(/\B(?=(\d{3})+$)/g, ",");
function count(number2, noun) {
  return `${digits(number2)} ${noun}${number2 === 1 ? "" : "s"}`;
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
var UNIT = "ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?";
var DURATION = new RegExp(`^(?:\\d{1,12}(?:\\.\\d{1,6})? ?(?:${UNIT})(?![a-z]),? ?){1,6}$`);
function refuse({ label, text }, expected, received = text) {
  const shown = received.length > 200 ? `${received.slice(0, 200)}\u2026` : received;
  throw new UsageError(`${label}: expected ${expected}; received ${JSON.stringify(shown)}.`);
}
function checkLength(given) {
  return given.text.length > LONGEST_TEXT ? refuse(given, `at most ${LONGEST_TEXT} characters`) : given.text;
}
var withoutComments = (text) => text.replace(/(^|\s)#[^\r\n]*/g, "$1");
function asJsonList(text) {
  try {
    const value = JSON.parse(text);
    return Array.isArray(value) && value.every((entry) => typeof entry === "string") ? value : void 0;
  } catch {
    return void 0;
  }
}
function parseList(given) {
  const text = checkLength(given);
  const entries = asJsonList(text) ?? withoutComments(text).match(/(?:\{[^{}\s]*\}|[^\s,])+/g) ?? [];
  return entries.length > MOST_ENTRIES ? refuse(given, `at most ${MOST_ENTRIES} entries`) : entries;
}
function parseDuration(given, range) {
  const words = checkLength(given).trim().toLowerCase().replace(/\s+/g, " ");
  const text = /^\d+(\.\d+)?$/.test(words) ? `${words}s` : words;
  const ms = DURATION.test(text) ? parse(text.replaceAll(",", " ")) : null;
  if (ms === null) return refuse(given, "a duration such as 90, 90s, 1m30s or 2 minutes");
  return ms < range.least || ms > range.most ? refuse(given, `a duration ${range.words}`) : Math.round(ms);
}
function parseChoice(given, choices) {
  const choice = choices.find((one) => one === given.text.trim().toLowerCase());
  return choice ?? refuse(given, `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`);
}
var parseBoolean = (given) => parseChoice(given, ["true", "false"]) === "true";

// src/settings/can-match.ts
var CHARACTERS = [..."abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-._"];
var MOST_CHOICES = 256;
function* expandChoices(glob) {
  const [whole, choices] = /\{([^{}]*)\}/.exec(glob) ?? [];
  if (whole === void 0 || choices === void 0) yield glob;
  else for (const choice of choices.split(",")) yield* expandChoices(glob.replace(whole, () => choice));
}
function canMatch(glob, shape, longest) {
  const member = (range) => CHARACTERS.find((one) => matchesGlob(one, range)) ?? " ";
  const plain = glob.replace(/\[[^\]]*\]/g, member).replaceAll("?", "a");
  if (plain.includes(" ")) return false;
  const choices = expandChoices(plain).take(MOST_CHOICES).toArray();
  const fits = (choice) => {
    const example = choice.replaceAll("*", "a");
    return choice.replaceAll("*", "").length <= longest && shape.test(example) && matchesGlob(example, glob);
  };
  return choices.length === MOST_CHOICES || choices.some(fits);
}

// src/settings/settings.ts
var SCOPES = ["namespaces", "dependents", "created"];
var CHOICES = {
  cleanup: ["always", "on-success", "on-close", "never"],
  failOn: ["blocked", "repaired", "never"],
  comment: ["blocked", "always", "never"],
  diagnostics: ["on-failure", "always", "never"],
  repair: ["at-end", "during-job"],
  changes: ["report", "restore", "ignore"]
};
var HOUR = 36e5;
var DURATIONS = {
  timeoutMs: { least: 1e3, most: 24 * HOUR, words: "from 1s to 24h" },
  graceMs: { least: 0, most: 24 * HOUR, words: "of up to 24h" },
  ttlMs: { least: 0, most: 365 * 24 * HOUR, words: "of up to 365 days" }
};
function mergeProtections(...all) {
  const merge = (key) => [...new Set(all.flatMap((one) => one[key] ?? []))];
  return { protect: merge("protect"), keepObjects: merge("keepObjects"), keepFinalizers: merge("keepFinalizers") };
}
var DEFAULTS = {
  create: "",
  match: "",
  selector: "",
  record: "auto",
  protect: "",
  scope: "",
  "keep-objects": "",
  changes: "report",
  cleanup: "always",
  repair: "at-end",
  wait: "true",
  timeout: "3m",
  grace: "10s",
  "pod-grace": "",
  "strip-finalizers": "",
  "keep-finalizers": "",
  force: "false",
  "dry-run": "false",
  "fail-on": "blocked",
  comment: "blocked",
  "before-delete": "",
  ttl: "6h",
  diagnostics: "on-failure",
  "diagnostics-artifact": ""
};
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
  const names2 = parseList(given);
  for (const name of names2) {
    if (!isNamespaceName(name.replace(/\*$/, "x".repeat(ID_LENGTH)))) {
      refuse(given, `${NAME_RULE}, where a trailing * counts as ${ID_LENGTH}`, name);
    }
  }
  return names2.filter((name, index) => name.endsWith("*") || names2.indexOf(name) === index);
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
function parseSettings(read, label) {
  const given = (name) => ({ label: label(name), text: read(name)?.trim() || DEFAULTS[name] });
  const claims = {
    create: parseCreate(given("create")),
    match: parseNamespaceGlobs(given("match")),
    selector: parseSelector(given("selector"))
  };
  const record = parseChoice(given("record"), ["auto", "true", "false"]);
  const scope = given("scope").text ? parseChoice(given("scope"), SCOPES) : void 0;
  const repair = parseChoice(given("repair"), CHOICES.repair);
  const changes = parseChoice(given("changes"), CHOICES.changes);
  const needsRecorder = scope === "created" && "scope: created" || repair === "during-job" && "repair: during-job" || changes === "restore" && "changes: restore";
  if (needsRecorder && record === "false")
    refuse(given("record"), `auto or true, as ${needsRecorder} needs the recorder`);
  const isClaimless = claims.create.length + claims.match.length === 0 && !claims.selector;
  const stripFinalizers = parseFinalizerGlobs(given("strip-finalizers"));
  if (stripFinalizers.includes("kubernetes")) {
    refuse(given("strip-finalizers"), "any finalizer but kubernetes, whose removal leaves ghost objects", "kubernetes");
  }
  return {
    ...claims,
    record: record === "auto" ? isClaimless || needsRecorder !== false : record === "true",
    protect: parseNamespaceGlobs(given("protect")),
    scope,
    keepObjects: parseObjectGlobs(given("keep-objects")),
    cleanup: parseChoice(given("cleanup"), CHOICES.cleanup),
    repair,
    changes,
    wait: parseBoolean(given("wait")),
    timeoutMs: parseDuration(given("timeout"), DURATIONS.timeoutMs),
    graceMs: parseDuration(given("grace"), DURATIONS.graceMs),
    podGraceMs: given("pod-grace").text ? parseDuration(given("pod-grace"), DURATIONS.graceMs) : void 0,
    stripFinalizers,
    keepFinalizers: parseFinalizerGlobs(given("keep-finalizers")),
    force: parseBoolean(given("force")),
    dryRun: parseBoolean(given("dry-run")),
    failOn: parseChoice(given("fail-on"), CHOICES.failOn),
    comment: parseChoice(given("comment"), CHOICES.comment),
    beforeDelete: checkLength(given("before-delete")),
    ttlMs: parseDuration(given("ttl"), DURATIONS.ttlMs),
    diagnostics: parseChoice(given("diagnostics"), CHOICES.diagnostics),
    diagnosticsArtifact: parseArtifactName(given("diagnostics-artifact"))
  };
}
var DEFAULT_SETTINGS = parseSettings(() => void 0, String);
function overrideSettings(tracked, later) {
  const keys = [
    "scope",
    "cleanup",
    "changes",
    "wait",
    "timeoutMs",
    "graceMs",
    "podGraceMs",
    "force",
    "dryRun",
    "failOn",
    "comment",
    "beforeDelete",
    "ttlMs",
    "diagnostics",
    "diagnosticsArtifact"
  ];
  const changed = keys.filter((key) => later[key] !== DEFAULT_SETTINGS[key]).map((key) => [key, later[key]]);
  const stripFinalizers = [...tracked.stripFinalizers, ...later.stripFinalizers];
  return { ...tracked, ...Object.fromEntries(changed), ...mergeProtections(tracked, later), stripFinalizers };
}
var isCatchAll = (glob) => isGlob(glob) && ["a1", "zz-9"].every((name) => matchesGlob(name, glob));

// src/inventory/helm.ts
var HELM_STORES = ["secrets", "configmaps"];
var helmRecordName = (release) => `sh.helm.release.v1.${release}.v`;
var releaseRecordedIn = (resource, name) => HELM_STORES.includes(resource) ? /^sh\.helm\.release\.v1\.(.+)\.v\d+$/.exec(name)?.[1] : void 0;
var isFirstRecord = (name) => name.endsWith(".v1");
function releaseOf(object2) {
  const name = releaseRecordedIn(object2.resource.name, object2.name);
  return name ? { namespace: object2.namespace, name } : object2.release;
}

// src/inventory/job-scope.ts
var isOthersNamespace = ({ going, staying, namespaces }, name) => !going.has(name) && !staying.has(name) && (namespaces?.has(name) ?? true);

// src/inventory/filters/made-by-job.ts
var wasDeletedFirst = (deleted, { resource, namespace, name }) => deleted.has(nameKey(resource, namespace, name)) || deleted.has(nameKey(CRDS.name, "", resource));
var wasNamespaceThere = ({ deletedFirst }, { name, seen }) => deletedFirst.has(nameKey(NAMESPACES.name, "", name)) || seen?.markedAs === "replacement";
var isReleased = ({ going }, { release }) => release !== void 0 && going.has(release.namespace);
function isInstalled(scope, object2) {
  const { release, creator = "", createdAt } = object2;
  if (!release || !isReleased(scope, object2) || scope.job.isRecorded) return false;
  const ns = scope.view.ours.get(release.namespace);
  const record = ns?.releases.get(release.name);
  const isByHelm = /helm/i.test(creator) || record !== void 0 && creator === record.creator;
  const first = record && isFirstRecord(record.name) ? record : ns?.namespace;
  return isByHelm && (first ? createdAt >= first.createdAt : isNewer(scope.job, object2));
}
var isNewer = ({ since }, { createdAt }) => createdAt > since;
function isOwnByAge({ job, going }, object2) {
  const { release, markedAs, job: label = job.marker.id } = object2;
  const isOthers = label !== job.marker.id || release !== void 0 && !going.has(release.namespace);
  return isNewer(job, object2) && !isOthers && markedAs !== "replacement";
}
var programsOf = ({ managers = [] }) => managers.map((one) => one.replace(/-.*/, ""));
var isWrittenAlike = (role, binding) => programsOf(role).some((program) => programsOf(binding).includes(program));
function hasInstalled({ created, deletedFirst }, { namespace, name }) {
  const records = HELM_STORES.map((store) => nameKey(store, namespace, helmRecordName(name)));
  const wasThere = deletedFirst.values().some((key) => records.some((record) => key.startsWith(record)));
  return !wasThere && records.some((record) => created.has(`${record}1`));
}
function whyNotMadeByJob(scope, object2) {
  const [{ job }, { resource, namespace, name }] = [scope, object2];
  const isReplacement = wasDeletedFirst(job.deletedFirst, { resource: resource.name, namespace, name });
  if (isReplacement || object2.markedAs === "replacement") return { is: "was-there" };
  const release = releaseOf(object2);
  const isOthers = release && isOthersNamespace(scope, release.namespace) && !hasInstalled(job, release);
  return isOthers ? { is: "other-release", release } : void 0;
}
var hasController = ({ resource: { group: group2, name } }) => !isBuiltInGroup(group2) || ["apps", "batch"].includes(group2) || CONTROLLED.includes(name);
var CONTROLLED = [
  NAMESPACES.name,
  "pods",
  "services",
  "endpoints",
  "replicationcontrollers",
  "ingresses.networking.k8s.io"
];
function isMadeFor({ job }, dependent, owner) {
  const { createdAt, creator, job: label = job.marker.id } = dependent;
  const isByController = [KUBERNETES, ...owner.controllers].some((controller) => controller === creator);
  return isByController && createdAt >= owner.createdAt && label === job.marker.id;
}

// src/settings/stored.ts
var STORED_GLOBS = pipe(array(pipe(string(), check(isWithinLimits))), maxLength(MOST_ENTRIES));
var TEXT = pipe(string(), maxLength(LONGEST_TEXT));
var duration2 = ({ least, most }) => pipe(number(), minValue(least), maxValue(most));
var FIELDS = {
  create: STORED_GLOBS,
  match: STORED_GLOBS,
  selector: TEXT,
  record: boolean(),
  protect: STORED_GLOBS,
  scope: picklist(SCOPES),
  keepObjects: STORED_GLOBS,
  cleanup: picklist(CHOICES.cleanup),
  changes: picklist(CHOICES.changes),
  repair: picklist(CHOICES.repair),
  wait: boolean(),
  timeoutMs: duration2(DURATIONS.timeoutMs),
  graceMs: duration2(DURATIONS.graceMs),
  podGraceMs: undefinedable(duration2(DURATIONS.graceMs)),
  stripFinalizers: STORED_GLOBS,
  keepFinalizers: STORED_GLOBS,
  force: boolean(),
  dryRun: boolean(),
  failOn: picklist(CHOICES.failOn),
  comment: picklist(CHOICES.comment),
  beforeDelete: TEXT,
  ttlMs: duration2(DURATIONS.ttlMs),
  diagnostics: picklist(CHOICES.diagnostics),
  diagnosticsArtifact: TEXT
};
var STORED_SETTINGS = pipe(
  looseObject({}),
  transform((stored) => ({ ...DEFAULT_SETTINGS, ...stored, scope: stored.scope ?? "namespaces" })),
  object(FIELDS)
);

// src/inventory/marks.ts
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
function marksFor({ id, origin, settings, startedAt, pullRequest }, name, since, ending) {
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
function marksForCreated(job, uid, pointsAt) {
  const { labels, annotations } = marksForObject(job, uid);
  return {
    labels,
    annotations: { ...annotations, ...prefixed({ "points-at": pointsAt && JSON.stringify(pointsAt) }) }
  };
}
var MOST_FOLLOWED = 20;
function marksForFollower(job, uid, follows) {
  const { labels, annotations } = marksForObject(job, uid);
  const names2 = follows.slice(0, MOST_FOLLOWED).join(" ");
  const due = prefixed({ follows: names2, cleanup: "always", "pull-request": false, "dry-run": false });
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
var parseExpiry = (text = "") => /^\d{4}-\d\d-\d\dT/.test(text) ? parseTime(text) : void 0;
function whyUnreadable(namespace) {
  const note = (key2) => namespace.annotations[MARK_PREFIX + key2];
  if (hasCopiedMarks(namespace)) return "Its marks were copied from another namespace.";
  if (note("format") && note("format") !== FORMAT) return "Its marks are in the format of a later release.";
  const valid = {
    format: note("format"),
    namespace: note("namespace"),
    cleanup: CHOICES.cleanup.find((one) => one === note("cleanup")),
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
  const cleanup = CHOICES.cleanup.find((one) => one === note("cleanup"));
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
  const follows = annotations[`${MARK_PREFIX}follows`]?.split(" ");
  if (!ownership || ownership.scope !== "created" && !follows) return void 0;
  const pointsAt = safeParse(POINTS_AT, annotations[`${MARK_PREFIX}points-at`]);
  return { ...ownership, ...follows && { follows }, ...pointsAt.success && { pointsAt: pointsAt.output } };
}
var jobKey = (id, { origin }) => JSON.stringify([id, origin]);
function jobOf(namespace) {
  const ownership = readOwnership(namespace);
  return ownership && jobKey(namespace.labels[OWNER_LABEL], ownership);
}

// src/inventory/usage-queries.ts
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
var objectsOf = (resource) => query("objects", resource);
var helmStoresIn = (namespace) => HELM_STORES.map((store) => query("objects", store, namespace, true));
var RBAC = "rbac.authorization.k8s.io";
var BINDINGS = [`clusterrolebindings.${RBAC}`, `rolebindings.${RBAC}`];
var WORKLOADS = ["pods", "deployments.apps", "statefulsets.apps", "daemonsets.apps", "cronjobs.batch", "jobs.batch"];
var INGRESSES = "ingresses.networking.k8s.io";
var ADMISSION = "admissionregistration.k8s.io";
var VOLUMES = ["persistentvolumeclaims", "persistentvolumes"];
var NAMED_BY = {
  secrets: [...WORKLOADS, INGRESSES, "serviceaccounts", "persistentvolumes"],
  services: [INGRESSES],
  configmaps: WORKLOADS,
  serviceaccounts: WORKLOADS,
  persistentvolumeclaims: WORKLOADS,
  "priorityclasses.scheduling.k8s.io": WORKLOADS,
  "runtimeclasses.node.k8s.io": WORKLOADS,
  "storageclasses.storage.k8s.io": [...VOLUMES, "statefulsets.apps"],
  "volumeattributesclasses.storage.k8s.io": VOLUMES,
  "csidrivers.storage.k8s.io": ["persistentvolumes"],
  "ingressclasses.networking.k8s.io": [INGRESSES],
  "deviceclasses.resource.k8s.io": ["resourceclaims.resource.k8s.io", "resourceclaimtemplates.resource.k8s.io"],
  [`validatingadmissionpolicies.${ADMISSION}`]: [`validatingadmissionpolicybindings.${ADMISSION}`],
  [`mutatingadmissionpolicies.${ADMISSION}`]: [`mutatingadmissionpolicybindings.${ADMISSION}`],
  [`clusterroles.${RBAC}`]: BINDINGS,
  [`roles.${RBAC}`]: [`rolebindings.${RBAC}`],
  [CRDS.name]: [...BINDINGS, `clusterroles.${RBAC}`, `roles.${RBAC}`]
};
var isClass = ({ plural }) => plural.endsWith("classes") || plural === "csidrivers";
var mayBeNamedBySpec = ({ resource, namespace }) => resource.group !== RBAC && (namespace !== "" || isClass(resource) || !isBuiltInGroup(resource.group));
function namersOf({ resource, namespace }, resources) {
  const isCustomClass = isClass(resource) && !isBuiltInGroup(resource.group);
  const kin = isCustomClass ? resources.filter((one) => one.group === resource.group && one.name !== resource.name) : [];
  const isOptional = resource.name === CRDS.name || namespace !== "" && resource.group !== RBAC;
  return (NAMED_BY[resource.name] ?? kin.map(({ name }) => name)).map(
    (namer) => query("names", namer, namer === "persistentvolumes" ? "" : namespace, isOptional)
  );
}

// src/inventory/users.ts
var NOT_SERVED = { status: 404, message: "the cluster does not serve that resource" };
var ownerKey = (uid) => `owner ${uid}`;
var linksOf = ({ names: names2 = [], owners }) => [
  ...names2,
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
  hasProtectLabel,
  deletedAt
}) => hasProtectLabel && { is: "protect-label", isDeleting: deletedAt !== void 0 };
function whyNamespaceIsProtected({ name, source, seen }, protect, ownNamespace) {
  if (isProtected(name, protect, ownNamespace) || source === "search" && isPlatforms(name))
    return { is: "protected" };
  if (!seen) return void 0;
  if (seen.hasProtectLabel) return whyLabelled(seen);
  if (matchesAnyGlob(name, protectedBy(seen, "protect"))) return { is: "protected-by-marks" };
  const note = source === "job" ? void 0 : faultInMarks(seen);
  return note ? { is: "unreadable-marks", note } : void 0;
}
var isLabelled = ({ hasProtectLabel }) => hasProtectLabel === true;
function labelledWith({ name, uid }, inside, view) {
  const isOwned = (one) => isLabelled(one) && one.owners.some((owner) => owner.uid === uid);
  const object2 = inside.find(isLabelled) ?? view.objects.find(isOwned) ?? view.backends.find(isOwned);
  if (object2) return { resource: object2.resource.name, namespace: object2.namespace, name: object2.name };
  const volume = view.volumes.find(
    (one) => one.hasProtectLabel && one.reclaimPolicy === "Delete" && one.claim?.namespace === name
  );
  return volume && { resource: "persistentvolumes", namespace: "", name: volume.name };
}
function whyLabelKeepsNamespace(entry, view) {
  const ns = view.ours.get(entry.name);
  if (ns?.presence !== "present" || !ns.namespace) return void 0;
  const on = labelledWith(entry, ns.objects.values(), view);
  return on ? { is: "protect-label", on, isDeleting: ns.namespace.deletedAt !== void 0 } : whyLabelled(ns.namespace);
}
var holdsLabelled = (view, scan, name) => usersIn(view, scan).some(({ hasProtectLabel, namespace }) => hasProtectLabel && namespace === name);
var isKeptByName = (keepObjects, ref) => keepObjects.some((glob) => spellingsOf(ref).some((one) => matchesGlob(one.toLowerCase(), glob.toLowerCase())));
function whyOwnedKeepsNamespace({ name, uid }, keepObjects, view) {
  const kept = view.objects.filter(
    (one) => one.owners.some((owner) => owner.uid === uid) && isKeptByName(keepObjects, one)
  );
  const [first] = kept;
  if (!first || view.ours.get(name)?.namespace?.deletedAt !== void 0) return void 0;
  const by = { resource: first.resource.name, namespace: first.namespace, name: first.name };
  return { is: "needed", by, count: kept.length, isTakenAlong: true };
}
function whyObjectIsProtected({ protections: protections2, clusterPolicy, staying, namespaces }, object2) {
  const { namespace } = object2;
  if (object2.hasProtectLabel) return whyLabelled(object2);
  if (clusterPolicy && isKeptByName(clusterPolicy.keepObjects, object2)) return { is: "cluster-policy" };
  if (isKeptByName(protections2.keepObjects, object2)) return { is: "keep-objects" };
  const isInProtected = namespace !== "" && (staying.has(namespace) || namespaces?.get(namespace)?.hasProtectLabel || matchesAnyGlob(namespace, protections2.protect));
  return isInProtected ? { is: "in-protected-namespace", namespace } : void 0;
}

// src/inventory/changes/entry.ts
var changeKey = ({ is: is2, resource, version, namespace, name }) => `${is2} ${version} ${nameKey(resource, namespace, name)}`;

// src/inventory/changes/revert.ts
var MERGE_KEYS = [
  ["name"],
  ["key", "effect"],
  ["mountPath"],
  ["kind", "namespace", "name"],
  ["port", "protocol"],
  ["containerPort", "protocol"],
  ["type"]
];
var POSITIONAL = ["args", "command"];
var identityBy = (keys) => (element) => isJsonObject(element) && keys[0] && keys[0] in element ? Object.fromEntries(keys.flatMap((key) => key in element ? [[key, element[key]]] : [])) : void 0;
function findIdentity(lists) {
  return [...MERGE_KEYS.map(identityBy), (element) => element].find(
    (identityOf) => lists.every((list2) => {
      const keys = list2.map((element) => JSON.stringify(identityOf(element)));
      return !keys.includes(void 0) && new Set(keys).size === list2.length;
    })
  );
}
function revertWhole({ before, after, now }, path) {
  const isOverwritten = !isEqual(now, after);
  return { value: isOverwritten ? now : before, fields: [{ path, before, after, isOverwritten }] };
}
function revertMap({ before, after, now }, path) {
  const parts = [...new Set([before, after].flatMap((map) => Object.keys(map ?? {})))].map((key) => {
    const versions = { before: valueAt(before, key), after: valueAt(after, key), now: valueAt(now, key) };
    return { key, ...revert(versions, [...path, key]) };
  });
  const merged = new Map([...Object.entries(now ?? {}), ...parts.map(({ key, value }) => [key, value])]);
  const entries = [...merged].filter(([, value]) => value !== void 0);
  const fields = parts.flatMap((part) => part.fields);
  if (fields.length === 0 && isEqual(now, after) && !(before && after))
    return revertWhole({ before, after, now }, path);
  return { value: entries.length === 0 && !(before && now) ? void 0 : Object.fromEntries(entries), fields };
}
function revertList(versions, path) {
  const { before = [], after = [], now = [] } = versions;
  const identityOf = POSITIONAL.includes(path.at(-1) ?? "") ? void 0 : findIdentity([before, after, now]);
  if (!identityOf) return revertWhole(versions, path);
  const keyOf = (element) => JSON.stringify(identityOf(element));
  const index = (list2) => new Map(list2.map((element) => [keyOf(element), element]));
  const [was, written, is2] = [index(before), index(after), index(now)];
  const isRewritten = written.keys().some((key) => !was.has(key) && !is2.has(key)) && is2.keys().some((key) => !was.has(key) && !written.has(key));
  const [value, fields] = [[...now], []];
  for (const [key, element] of new Map([...was, ...written])) {
    const one = { before: was.get(key), after: written.get(key), now: is2.get(key) };
    const name = valueAt(element, "name");
    const position = (one.after === void 0 ? before : after).indexOf(element);
    const inner = [...path, typeof name === "string" ? { name } : position];
    if (isRewritten && one.now === void 0 && one.after === void 0) {
      fields.push({ path: inner, before: one.before, after: void 0, isOverwritten: true });
      continue;
    }
    const isWhole = [one.before, one.after, one.now].includes(void 0) && differs(one);
    const part = isWhole ? revertWhole(one, inner) : revert(one, inner);
    fields.push(...part.fields);
    if (part.fields.length === 0) continue;
    const place = one.now === void 0 ? before.indexOf(one.before) : value.indexOf(one.now);
    value.splice(place, one.now === void 0 ? 0 : 1, ...part.value === void 0 ? [] : [part.value]);
  }
  if (isEqual(versions.now, versions.after))
    return fields.length > 0 ? { value: versions.before, fields } : revertWhole(versions, path);
  return { value: value.length === 0 && !(versions.before && versions.now) ? void 0 : value, fields };
}
var differs = ({ before, after, now }) => !isEqual(before, after) && !isEqual(before, now);
function revert(versions, path = []) {
  if (!differs(versions)) return { value: versions.now, fields: [] };
  const present = Object.values(versions).filter((value) => value !== void 0);
  if (present.every(isJsonObject)) return revertMap(versions, path);
  if (present.every(Array.isArray)) return revertList(versions, path);
  return revertWhole(versions, path);
}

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

// src/cluster/resources/rbac.ts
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
function subjectNamespace({ kind, name, namespace }, ofBinding = "") {
  if (kind === "ServiceAccount") return namespace ?? ofBinding;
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

// src/cluster/resources/claim-templates.ts
var [STATEFUL_SETS, CLAIMS] = ["statefulsets.apps", "persistentvolumeclaims"];
function claimTemplatesOf({ metadata, spec }) {
  const stems = (spec?.volumeClaimTemplates ?? []).map((template) => `${template.metadata?.name}-${metadata?.name}`);
  const since = parseTime(metadata?.creationTimestamp) ?? 0;
  return stems.length > 0 ? { stems, labels: spec?.selector?.matchLabels ?? {}, since } : void 0;
}
var stemOf = (claim) => /^(.+)-\d+$/.exec(claim)?.[1];
var stemKey = (namespace, stem) => nameKey("claim-stem", namespace, stem);

// src/finalizers/timing.ts
var TIMESTAMP_RESOLUTION_MS = 1e3;
var LONG_STUCK_MS = 6e4;
var RECONNECT_MS = 3e3;
var WATCH_BACK_OFF_MS = 6e4;
var TAKEOVER_MS = 3e4;
var FIRST_BACK_OFF_MS = 1e4;
var LATE_RESTART_MS = 2e4;
var LONGEST_START_MS = 10 * 6e4;

export {
  matchesGlob,
  matchesAnyGlob,
  isGlob,
  refuse,
  parseList,
  parseDuration,
  parseChoice,
  parseBoolean,
  SCOPES,
  CHOICES,
  mergeProtections,
  DEFAULTS,
  ID_LENGTH,
  isNamespaceName,
  checkNamespaceName,
  PROTECTIONS,
  parseSettings,
  DEFAULT_SETTINGS,
  overrideSettings,
  isCatchAll,
  reduceBinding,
  roleOf,
  roleKeyOf,
  subjectNamespace,
  listClusterBindings,
  listClusterRoles,
  listBindings,
  listRoles,
  STATEFUL_SETS,
  CLAIMS,
  claimTemplatesOf,
  stemOf,
  stemKey,
  HELM_STORES,
  releaseRecordedIn,
  isFirstRecord,
  releaseOf,
  isOthersNamespace,
  wasDeletedFirst,
  wasNamespaceThere,
  isReleased,
  isInstalled,
  isNewer,
  isOwnByAge,
  isWrittenAlike,
  whyNotMadeByJob,
  hasController,
  isMadeFor,
  require_json_merge_patch,
  STORED_GLOBS,
  STORED_SETTINGS,
  OWNER_LABEL,
  endingOf,
  marksFor,
  marksForObject,
  marksForCreated,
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
  queryKey,
  ALL_NAMESPACES,
  ALL_OWNED,
  ALL_LINKED,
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
  whyOwnedKeepsNamespace,
  whyObjectIsProtected,
  changeKey,
  revert,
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
  TIMESTAMP_RESOLUTION_MS,
  LONG_STUCK_MS,
  RECONNECT_MS,
  WATCH_BACK_OFF_MS,
  TAKEOVER_MS,
  FIRST_BACK_OFF_MS,
  LATE_RESTART_MS,
  LONGEST_START_MS
};
