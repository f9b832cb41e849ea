import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { readFileSync } = require("node:fs");
const { createHash } = require("node:crypto");
const { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
import {
  loadIfValid
} from "./shared-recorder-exported.mjs";
import {
  askToShareTokens,
  readStoredFile
} from "./shared-job-stored-file.mjs";
import {
  expiryOf,
  oidcConfigOf,
  saveTokens,
  tokensAfter
} from "./shared-cluster-client-stream.mjs";
import {
  handOver,
  recorderFiles
} from "./shared-recorder-files.mjs";
import {
  stampOf
} from "./shared-cluster-client-kubeconfig-proxy.mjs";
import {
  OWNER_LABEL,
  TIMESTAMP_RESOLUTION_MS,
  changeKey
} from "./shared-finalizers-timing.mjs";
import {
  boolean,
  custom,
  literal,
  nonEmpty,
  number,
  object,
  optional,
  pipe,
  string,
  variant
} from "./shared-cluster-client-retry.mjs";
import {
  LONGEST_PREFIX,
  isJsonObject,
  parseTime,
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";

// src/recorder/share-tokens.ts
var CHECK_MS = 250;
function mayHaveTokens(path) {
  try {
    return readFileSync(path).includes("refresh-token");
  } catch {
    return false;
  }
}
function copyTokens(directory, pin) {
  const { original, exported } = recorderFiles(directory);
  if (!mayHaveTokens(original)) return;
  const logins = [...loadIfValid([original]).users].filter(([, user]) => oidcConfigOf(user));
  const [ours, theirs] = [loadIfValid([exported]), loadIfValid(pin.files)];
  for (const [name, user] of logins) {
    const old = oidcConfigOf(user) ?? {};
    const [copy, own] = [ours, theirs].map(({ users }) => tokensAfter(user, users.get(name)));
    const isBehind = expiryOf(copy?.["id-token"]) < expiryOf(old["id-token"]);
    const isAhead = expiryOf(own?.["id-token"]) > expiryOf(old["id-token"]);
    const fresh = (isBehind ? void 0 : copy) ?? (isAhead ? own : void 0);
    if (fresh) saveTokens([...pin.files, exported, pin.snapshot, original], old, fresh);
  }
}
function keepSharingTokens(directory, pin) {
  let seen;
  function check() {
    const stamp = stampOf(recorderFiles(directory).exported, ...pin.files);
    if (stamp !== seen) copyTokens(directory, pin);
    seen = stamp;
  }
  setInterval(check, CHECK_MS).unref();
  return check;
}
async function shareTokens(directory, pin, signal) {
  if (!mayHaveTokens(recorderFiles(directory).original)) return;
  if (await askToShareTokens(directory, signal) === "no-recorder") copyTokens(directory, pin);
}

// src/inventory/sources/lost-creates.ts
var SLACK_MS = 2 * TIMESTAMP_RESOLUTION_MS;
var LATEST_LANDING_MS = 6e4;
var hasNameOf = ({ name, isPrefix }, found) => isPrefix ? (found.name ?? "").startsWith(name.slice(0, LONGEST_PREFIX)) : found.name === name;
var isAnotherJobs = ({ labels }, id) => (labels?.[OWNER_LABEL] ?? id) !== id;
function isProvablyOwn(found, { id, startedAt }, namespaces) {
  const { name, createdAt, release } = reduceMetadata(found);
  const namesJob = [name, ...Object.values(found.labels ?? {})].some((text) => text.includes(id)) || release !== void 0 && namespaces.has(release.namespace);
  return namesJob && createdAt + TIMESTAMP_RESOLUTION_MS > startedAt && !isAnotherJobs(found, id);
}
function mayComeFrom({ sentAt, lostAt }, found, id, skew) {
  const createdAt = (parseTime(found.creationTimestamp) ?? 0) - skew;
  const isInTime = createdAt >= sentAt - SLACK_MS && createdAt <= lostAt + LATEST_LANDING_MS + SLACK_MS;
  return isInTime && !found.deletionTimestamp && !isAnotherJobs(found, id);
}

// src/recorder/listener.ts
function pathOfRecorded({ resource, version, namespace, name }) {
  const [plural = "", ...group] = resource.split(".");
  const root = group.length > 0 ? ["apis", group.join(".")] : ["api"];
  const parts = [...root, version, ...namespace ? ["namespaces", namespace] : [], plural, name];
  return `/${parts.map(encodeURIComponent).join("/")}`;
}

// src/job/changes/change-store.ts
var TEXT = pipe(string(), nonEmpty());
var OBJECT = { resource: TEXT, version: TEXT, namespace: string(), name: TEXT, uid: string() };
var PATCH = custom(isJsonObject);
var ENTRY = variant("is", [
  object({ ...OBJECT, is: literal("written"), before: PATCH, after: PATCH }),
  object({ ...OBJECT, is: literal("deleted") }),
  object({
    ...OBJECT,
    is: literal("release"),
    release: TEXT,
    firstRevision: number(),
    deployedRevision: optional(number()),
    isPruned: optional(boolean())
  })
]);
var LEFT_OUT = object({ limit: number(), unread: number() });
var LEFT_OUT_FILE = "left-out.json";
var directoryOf = (jobDirectory) => join(jobDirectory, "changes");
var fileOf = (entry) => `${createHash("sha256").update(changeKey(entry.is === "release" ? { ...entry, name: entry.release } : entry)).digest("hex").slice(0, 32)}.json`;
function openChangeStore(jobDirectory) {
  const directory = directoryOf(jobDirectory);
  const leftOut = { limit: /* @__PURE__ */ new Set(), unread: /* @__PURE__ */ new Set() };
  function write(file, value) {
    try {
      if (!existsSync(directory)) {
        mkdirSync(directory, { mode: 448 });
        handOver(directory);
      }
      writeFileSync(join(directory, "draft"), JSON.stringify(value), { mode: 384 });
      renameSync(join(directory, "draft"), join(directory, file));
      handOver(join(directory, file));
      return true;
    } catch {
      return false;
    }
  }
  function leaveOut(key, why) {
    if (leftOut[why].has(key)) return;
    leftOut[why].add(key);
    write(LEFT_OUT_FILE, { limit: leftOut.limit.size, unread: leftOut.unread.size });
  }
  return {
    save: (entry) => void (write(fileOf(entry), entry) || leaveOut(changeKey(entry), "unread")),
    remove: (entry) => rmSync(join(directory, fileOf(entry)), { force: true }),
    leaveOut
  };
}
var hasChanges = (jobDirectory) => existsSync(directoryOf(jobDirectory));
function readChanges(jobDirectory) {
  const directory = directoryOf(jobDirectory);
  const files = existsSync(directory) ? readdirSync(directory).filter((file) => /^[\da-f]+\.json$/.test(file)) : [];
  const entries = files.flatMap((file) => readStoredFile(join(directory, file), ENTRY) ?? []);
  const { limit = 0, unread = 0 } = readStoredFile(join(directory, LEFT_OUT_FILE), LEFT_OUT) ?? {};
  entries.sort((a, b) => changeKey(a) < changeKey(b) ? -1 : 1);
  return { entries, leftOut: { limit, unread: unread + files.length - entries.length } };
}
function removeChanges(jobDirectory, entries) {
  for (const entry of entries) rmSync(join(directoryOf(jobDirectory), fileOf(entry)), { force: true });
}
function settleChanges(jobDirectory, entries) {
  removeChanges(jobDirectory, entries);
  rmSync(join(directoryOf(jobDirectory), LEFT_OUT_FILE), { force: true });
}

export {
  pathOfRecorded,
  keepSharingTokens,
  shareTokens,
  openChangeStore,
  hasChanges,
  readChanges,
  removeChanges,
  settleChanges,
  hasNameOf,
  isProvablyOwn,
  mayComeFrom
};
