import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { readFileSync } = require("node:fs");
import {
  askToShareTokens
} from "./shared-recorder-control-ask.mjs";
import {
  OWNER_LABEL
} from "./shared-inventory-filters-protected.mjs";
import {
  loadIfValid
} from "./shared-recorder-control-exported.mjs";
import {
  expiryOf,
  oidcConfigOf,
  saveTokens,
  tokensAfter
} from "./shared-cluster-client-stream.mjs";
import {
  stampOf
} from "./shared-cluster-client-kubeconfig-proxy.mjs";
import {
  TIMESTAMP_RESOLUTION_MS
} from "./shared-finalizers-timing.mjs";
import {
  recorderFiles
} from "./shared-recorder-control-files.mjs";
import {
  LONGEST_PREFIX,
  parseTime,
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";

// src/recorder/control/share-tokens.ts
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

// src/inventory/proofs/lost-creates.ts
var SLACK_MS = 2 * TIMESTAMP_RESOLUTION_MS;
var LATEST_LANDING_MS = 6e4;
var hasNameOf = ({ name, isPrefix }, found) => isPrefix ? String(found.name).startsWith(name.slice(0, LONGEST_PREFIX)) : found.name === name;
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

export {
  keepSharingTokens,
  shareTokens,
  hasNameOf,
  isProvablyOwn,
  mayComeFrom
};
