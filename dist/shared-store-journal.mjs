import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { appendFileSync, closeSync, openSync, readSync, statSync } = require("node:fs");
const { join } = require("node:path");
import {
  namespaceKey
} from "./shared-inventory-filters-protected.mjs";
import {
  CLEANUPS,
  SCOPES,
  STORED_GLOBS,
  isNamespaceName
} from "./shared-settings-settings.mjs";
import {
  array,
  boolean,
  check,
  literal,
  nonEmpty,
  number,
  object,
  optional,
  parseJson,
  partial,
  picklist,
  pipe,
  record,
  safeParse,
  string,
  transform,
  trim
} from "./shared-valibot.mjs";
import {
  keyOfName
} from "./shared-cluster-resources-metadata.mjs";

// src/store/journal.ts
var TEXT = pipe(string(), nonEmpty());
var TEXTS = optional(array(string()));
var NAMESPACE = object({ name: pipe(string(), check(isNamespaceName)), uid: TEXT });
var NAME = { resource: TEXT, namespace: string(), name: TEXT };
var OBJECT = object({
  ...NAME,
  version: TEXT,
  uid: TEXT,
  /** For a binding, a webhook configuration or an APIService: whom it serves, besides the job's namespaces. */
  pointsAt: TEXTS,
  /** If it got the job's marks: the job's namespaces that it is for. */
  isFor: TEXTS,
  /** For a part of a release that the job's preview installed: the `nameKey` of that release's first record. */
  installed: optional(TEXT),
  /** For a StatefulSet. */
  claims: optional(object({ stems: array(TEXT), labels: record(string(), string()), since: number() }))
});
var POLICY = object({
  protect: STORED_GLOBS,
  keepObjects: STORED_GLOBS,
  keepFinalizers: STORED_GLOBS,
  cleanup: optional(picklist(CLEANUPS)),
  scope: optional(picklist(SCOPES))
});
var ENTRY = partial(
  object({
    /** The job created it. */
    namespace: NAMESPACE,
    object: OBJECT,
    /** The job asked for it, and got no answer that says whether it was created. */
    lost: object({
      ...NAME,
      name: string(),
      version: TEXT,
      isPrefix: boolean(),
      sentAt: number(),
      lostAt: number()
    }),
    /** It has been deleted, and the job had not created it. */
    deleted: object(NAME),
    /** The job has created objects of this custom kind, in some namespace. */
    kind: TEXT,
    /** The job holds this namespace or object of the job `owner`. With `pullRequest`, until that is closed. */
    holding: object({ ...NAME, version: TEXT, uid: TEXT, owner: TEXT, pullRequest: optional(number()) }),
    /** The job holds this standing object, which it or another job will put back. */
    changing: object({ ...NAME, version: TEXT, uid: TEXT }),
    /** The job took over a namespace of the job `owner`, which had started at `since`. */
    tookOver: object({ owner: TEXT, since: number() }),
    /** A step is about to let go of what the job holds, and it is to hold no more. */
    leaving: literal(true),
    /** A step added this, and it holds from then on. */
    policy: POLICY,
    /** A step is about to delete these. */
    begun: array(NAMESPACE),
    /** A step has seen its teardown through. */
    results: array(object({ uid: string(), outcome: picklist(["deleted", "kept", "left", "blocked"]) }))
  })
);
var [CLAIMS_FILE, OBJECTS_FILE, OTHERS_FILE] = ["claims.jsonl", "objects.jsonl", "journal.jsonl"];
var lineOf = (schema, wrap) => pipe(string(), trim(), parseJson(), schema, transform(wrap));
var LINES = /* @__PURE__ */ new Map([
  [CLAIMS_FILE, lineOf(NAMESPACE, (namespace) => ({ namespace }))],
  [OBJECTS_FILE, lineOf(OBJECT, (object2) => ({ object: object2 }))],
  [OTHERS_FILE, lineOf(ENTRY, (entry) => entry)]
]);
function fold(journal, entry) {
  const { namespace, object: object2, lost, deleted, holding, changing, tookOver, leaving, policy, begun = [], results } = entry;
  if (namespace) journal.namespaces.set(namespace.uid, namespace);
  if (namespace) journal.created.add(namespaceKey(namespace.name));
  if (object2) journal.objects.set(object2.uid, object2);
  if (object2) journal.created.add(keyOfName(object2));
  if (object2?.installed) journal.created.add(object2.installed);
  if (deleted) journal.wasThere.add(keyOfName(deleted));
  if (deleted) journal.deleted.push(deleted);
  if (lost) journal.lost.push(lost);
  if (entry.kind) journal.kinds.add(entry.kind);
  if (holding) journal.holding.set(holding.uid, holding);
  if (changing) journal.changing.set(changing.uid, changing);
  if (tookOver) journal.tookOver.push(tookOver);
  if (policy) journal.policies.push(policy);
  journal.hasLeft ||= leaving === true;
  for (const going of begun) journal.begun.set(going.uid, going);
  if (results)
    journal.outcomes = new Map([
      ...journal.outcomes ?? [],
      ...results.map(({ uid, outcome }) => [uid, outcome])
    ]);
}
function startingFrom({ standing = [], reported = [], settledObjects = [], isFinished }) {
  const outcomes = new Map([
    ...reported.map((uid) => [uid, isFinished === false ? "blocked" : "deleted"]),
    ...settledObjects.map((uid) => [uid, "kept"])
  ]);
  return {
    ...{ namespaces: /* @__PURE__ */ new Map(), objects: /* @__PURE__ */ new Map(), holding: /* @__PURE__ */ new Map(), changing: /* @__PURE__ */ new Map(), begun: /* @__PURE__ */ new Map() },
    ...{ deleted: [], lost: [], tookOver: [], policies: [], hasLeft: false, isRecorded: false },
    ...{ created: /* @__PURE__ */ new Set(), wasThere: new Set(standing.map(namespaceKey)), damaged: /* @__PURE__ */ new Set(), kinds: /* @__PURE__ */ new Set() },
    outcomes: isFinished === void 0 && reported.length === 0 ? void 0 : outcomes
  };
}
var opened = /* @__PURE__ */ new Map();
var unsaved = /* @__PURE__ */ new Map();
var unsavedEntries = (directory) => unsaved.get(directory) ?? [];
function adoptEntries(directory, given) {
  const parsed = safeParse(array(ENTRY), given);
  const all = [...unsavedEntries(directory), ...parsed.success ? parsed.output : []];
  unsaved.set(directory, [...new Map(all.map((entry) => [JSON.stringify(entry), entry])).values()]);
}
function appendEntry(directory, entry) {
  const name = entry.namespace ? CLAIMS_FILE : entry.object ? OBJECTS_FILE : OTHERS_FILE;
  try {
    appendFileSync(join(directory, name), `
${JSON.stringify(entry.namespace ?? entry.object ?? entry)}
`, {
      mode: 384
    });
  } catch {
    unsaved.set(directory, [...unsavedEntries(directory), entry]);
  }
}
function startJournal(directory, isRecorded) {
  for (const name of [CLAIMS_FILE, OTHERS_FILE, ...isRecorded ? [OBJECTS_FILE] : []])
    appendFileSync(join(directory, name), "", { mode: 384 });
}
function readFrom(path, offset) {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === void 0 || size <= offset) return size === void 0 ? void 0 : Buffer.alloc(0);
  const [file, bytes] = [openSync(path, "r"), Buffer.alloc(size - offset)];
  try {
    return bytes.subarray(0, readSync(file, bytes, { position: offset }));
  } finally {
    closeSync(file);
  }
}
function readJournal(job) {
  const { directory } = job;
  const state = opened.get(directory) ?? { journal: startingFrom(job), offsets: /* @__PURE__ */ new Map(), unsaved: 0 };
  const { journal, offsets } = state;
  opened.set(directory, state);
  for (const [name, schema] of LINES) {
    try {
      const added = readFrom(join(directory, name), offsets.get(name) ?? 0);
      journal.isRecorded ||= name === OBJECTS_FILE && added !== void 0;
      for (const line of added?.toString().split("\n").filter((text) => text.trim()) ?? []) {
        const parsed = safeParse(schema, line);
        if (parsed.success) fold(journal, parsed.output);
        else journal.damaged.add(name);
      }
      offsets.set(name, (offsets.get(name) ?? 0) + (added?.lastIndexOf("\n") ?? -1) + 1);
    } catch {
      journal.damaged.add(name);
    }
  }
  for (const entry of unsavedEntries(directory).slice(state.unsaved)) fold(journal, entry);
  state.unsaved = unsavedEntries(directory).length;
  return journal;
}

export {
  unsavedEntries,
  adoptEntries,
  appendEntry,
  startJournal,
  readJournal
};
