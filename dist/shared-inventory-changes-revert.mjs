import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { isDeepStrictEqual: isEqual } = require("node:util");
import {
  addPolicy
} from "./shared-recorder-control-ask.mjs";
import {
  appendEntry
} from "./shared-store-journal.mjs";
import {
  isAbandoned
} from "./shared-inventory-needs-taken-along.mjs";
import {
  OWNER_LABEL,
  faultInMarks,
  marksFor,
  readOwnership,
  whyNamespaceIsProtected
} from "./shared-inventory-filters-protected.mjs";
import {
  mergeProtections
} from "./shared-settings-settings.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  MARK_PREFIX,
  METADATA,
  METADATA_LIST,
  NAMESPACES,
  builtIn,
  collectionPath,
  isJsonObject,
  listPages,
  pathOfId,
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

// src/marks/writer.ts
var MARKS_AT_ONCE = 32;
var markRequest = (object, marks) => ({
  method: "PATCH",
  path: pathOfId(object),
  accept: METADATA,
  contentType: "application/merge-patch+json",
  body: { metadata: { uid: object.uid, ...marks } }
});
var isGone = ({ status, message }) => status === 404 || [409, 422].includes(status) && /\buid\b/i.test(message);
async function removeCopiedMarks(api, { resource, namespace, uid }, annotations = {}, signal) {
  const removed = Object.keys(annotations).filter((key) => key.startsWith(MARK_PREFIX) && annotations[key] === null);
  if (resource !== "deployments.apps" || removed.length === 0) return;
  const path = collectionPath(builtIn("replicasets", "apps"), namespace);
  const withCopy = ({ metadata }) => metadata?.ownerReferences?.some((owner) => owner.uid === uid) && removed.some((key) => metadata.annotations?.[key]) ? metadata : void 0;
  const list = await listPages(api, path, withCopy, { accept: METADATA_LIST, signal });
  const none = Object.fromEntries(removed.map((key) => [key, null]));
  for (const { name = "", uid: uid2 = "" } of list.ok ? list.value : []) {
    const copy = { resource: "replicasets.apps", version: "v1", namespace, name, uid: uid2 };
    await api.request({ ...markRequest(copy, { annotations: none }), signal });
  }
}
function createMarkWriter(api, isDryRun) {
  const limit = pLimit(MARKS_AT_ONCE);
  return async (object, marks, signal) => {
    const isReading = isDryRun || Object.keys(marks).length === 0;
    const request = isReading ? { method: "GET", path: pathOfId(object), accept: METADATA } : markRequest(object, marks);
    const result = await limit(async () => {
      const answer = await api.request({ ...request, signal });
      if (answer.ok && !isReading) await removeCopiedMarks(api, object, marks.annotations, signal);
      return answer;
    });
    if (result.ok) return result.value.metadata?.uid === object.uid ? { metadata: result.value.metadata } : {};
    return isGone(result.failure) ? {} : { failure: result.failure };
  };
}
var idOfObject = ({ resource, version, namespace, name, uid }) => ({
  resource: resource.name,
  version,
  namespace,
  name,
  uid
});
var idOfNamespace = ({ name, uid }) => ({
  resource: NAMESPACES.name,
  version: "v1",
  namespace: "",
  name,
  uid
});

// src/sharing/take-over.ts
function abandonedMarks(seen, { origin, settings, ownNamespace }) {
  const marks = seen.deletedAt === void 0 && !faultInMarks(seen) ? readOwnership(seen) : void 0;
  if (!marks || !isAbandoned(marks, origin)) return void 0;
  const entry = { name: seen.name, source: "marks", seen };
  return whyNamespaceIsProtected(entry, settings.protect, ownNamespace) ? void 0 : marks;
}
function claimFrom(job, { name, uid, labels, createdAt }, startedAt, now) {
  appendEntry(job.directory, {
    tookOver: { owner: labels[OWNER_LABEL] ?? "", since: Math.max(createdAt - 1e3, startedAt) }
  });
  appendEntry(job.directory, { namespace: { name, uid } });
  return marksFor(job, name, now);
}
function takeOverAbandoned(job, seen, now) {
  const marks = abandonedMarks(seen, job);
  if (!marks) return void 0;
  addPolicy([job], mergeProtections(marks));
  return claimFrom(
    { ...job, settings: { ...job.settings, ...mergeProtections(job.settings, marks) } },
    seen,
    marks.startedAt ?? 0,
    now
  );
}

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
    (identityOf) => lists.every((list) => {
      const keys = list.map((element) => JSON.stringify(identityOf(element)));
      return !keys.includes(void 0) && new Set(keys).size === list.length;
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
  const index = (list) => new Map(list.map((element) => [keyOf(element), element]));
  const [was, written, is] = [index(before), index(after), index(now)];
  const isRewritten = written.keys().some((key) => !was.has(key) && !is.has(key)) && is.keys().some((key) => !was.has(key) && !written.has(key));
  const [value, fields] = [[...now], []];
  for (const [key, element] of new Map([...was, ...written])) {
    const one = { before: was.get(key), after: written.get(key), now: is.get(key) };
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

export {
  require_json_merge_patch,
  revert,
  markRequest,
  isGone,
  removeCopiedMarks,
  createMarkWriter,
  idOfObject,
  idOfNamespace,
  abandonedMarks,
  claimFrom,
  takeOverAbandoned
};
