import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { once: once2 } = require("node:events");
const { existsSync } = require("node:fs");
const { createServer } = require("node:https");
const { setTimeout: sleep2 } = require("node:timers/promises");
const { unescape: unescapePart } = require("node:querystring");
const { gunzipSync } = require("node:zlib");
const { writeFileSync } = require("node:fs");
const { once } = require("node:events");
const { pipeline } = require("node:stream");
const { setTimeout: sleep } = require("node:timers/promises");
const { statSync } = require("node:fs");
const { setTimeout: sleep3 } = require("node:timers/promises");
const { createHmac, randomBytes } = require("node:crypto");
const { spawn } = require("node:child_process");
const { once: once3 } = require("node:events");
const { dirname, join } = require("node:path");
const { setTimeout: sleep4 } = require("node:timers/promises");
import {
  isSecret,
  newSecret
} from "./shared-recorder-secret.mjs";
import {
  identityOf
} from "./shared-recorder-control-identity.mjs";
import {
  isProvablyOwn,
  keepSharingTokens
} from "./shared-inventory-proofs-lost-creates.mjs";
import {
  createMarkWriter,
  idOfNamespace,
  isGone,
  markRequest,
  require_json_merge_patch,
  revert,
  takeOverAbandoned
} from "./shared-inventory-changes-revert.mjs";
import {
  digest,
  findProcess,
  findRunning,
  hasEnded,
  heldNamespaces,
  markerOf,
  relatedJobs,
  settingsOf,
  startOf
} from "./shared-recorder-control-ask.mjs";
import {
  appendEntry,
  readJournal,
  unsavedEntries
} from "./shared-store-journal.mjs";
import {
  openChangeStore
} from "./shared-inventory-changes-entry.mjs";
import {
  LEASES,
  hasInstalled,
  isHeldForPreview,
  isLeftover,
  isOfPreview,
  isPointing,
  linkReader,
  marksForHolder,
  mayNameAnything,
  namespacesOf,
  wasThereBefore
} from "./shared-inventory-needs-taken-along.mjs";
import {
  HELM_STORES,
  OWNER_LABEL,
  helmRecordName,
  isFirstRecord,
  isProtected,
  marksFor,
  marksForCreated,
  marksForReplacement,
  namespaceKey,
  readObjectOwnership,
  releaseRecordedIn
} from "./shared-inventory-filters-protected.mjs";
import {
  pause
} from "./shared-clock-pause.mjs";
import {
  createSecrets
} from "./shared-masking-secrets.mjs";
import {
  digestsOf
} from "./shared-cluster-client-kubeconfig-digests.mjs";
import {
  isSameAddress,
  loadTracking
} from "./shared-cluster-client-kubeconfig-same-target.mjs";
import {
  LONGEST_IDLE_MS,
  jobEnd
} from "./shared-recorder-control-lifetime.mjs";
import "./shared-cluster-client-exec-info.mjs";
import {
  loadIfValid
} from "./shared-recorder-control-exported.mjs";
import {
  readStoredFile
} from "./shared-store-stored-file.mjs";
import {
  collectGarbageSooner
} from "./shared-cli-v8-flags.mjs";
import {
  loadJob
} from "./shared-store-job-file.mjs";
import {
  DETOUR_TOKEN_PREFIX,
  bypassRecorders,
  createApi,
  credentialsFor,
  loadAsWritten
} from "./shared-cluster-client-stream.mjs";
import {
  openRoute,
  stampOf
} from "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import {
  findTarget,
  selectTarget
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  load
} from "./shared-js-yaml.mjs";
import "./shared-settings-settings.mjs";
import {
  isTransient
} from "./shared-cluster-client-retry.mjs";
import {
  reduceNamespace
} from "./shared-cluster-resources-namespaces.mjs";
import "./shared-p-limit.mjs";
import "./shared-cluster-client-answer.mjs";
import {
  RECONNECT_MS,
  STATEFUL_SETS
} from "./shared-finalizers-timing.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-store-runner-files.mjs";
import {
  CONTACT,
  QUESTION_PREFIX,
  leaveMark,
  recorderFiles,
  trackingDirectoryOf
} from "./shared-recorder-control-files.mjs";
import "./shared-valibot.mjs";
import {
  ADMISSION,
  CRDS,
  LAST_APPLIED,
  MARK_PREFIX,
  METADATA,
  METADATA_LIST,
  NAMESPACES,
  RBAC,
  groupOf,
  holdersOf,
  isBuiltInGroup,
  isCommandLine,
  isJsonObject,
  keyOfName,
  listPages,
  nameKey,
  parseTime,
  pathOfId,
  reduceMetadata,
  resourceNamed,
  valueAt,
  writableOf
} from "./shared-cluster-resources-metadata.mjs";
import {
  isNotFound
} from "./shared-cluster-client-api.mjs";
import {
  __toESM
} from "./shared-runtime.mjs";

// src/recorder/serve.ts

// node_modules/quick-lru/index.js
var isValidMaxSize = (value) => typeof value === "number" && value > 0 && (Number.isInteger(value) || value === Infinity);
var hasExpiry = (item) => item.expiry !== void 0 && !Number.isNaN(item.expiry);
var MODE_KEYS = 0;
var MODE_VALUES = 1;
var MODE_ENTRIES = 2;
var MODE_ITEMS = 3;
var INVALID_MAX_SIZE_MESSAGE = "`maxSize` must be a whole number greater than 0 or `Infinity`";
var QuickLRU = class extends Map {
  #cache = /* @__PURE__ */ new Map();
  #oldCache = /* @__PURE__ */ new Map();
  #maxSize;
  #maxAge;
  #onEviction;
  constructor(options = {}) {
    super();
    if (!isValidMaxSize(options.maxSize)) {
      throw new TypeError(INVALID_MAX_SIZE_MESSAGE);
    }
    if (typeof options.maxAge === "number" && !(options.maxAge > 0)) {
      throw new TypeError("`maxAge` must be a number greater than 0");
    }
    this.#maxSize = options.maxSize;
    this.#maxAge = typeof options.maxAge === "number" ? options.maxAge : Infinity;
    this.#onEviction = options.onEviction;
  }
  #emitEvictions(cache) {
    if (typeof this.#onEviction !== "function") {
      return;
    }
    const evictions = [...cache].filter(([key]) => !this.#cache.has(key) && !this.#oldCache.has(key));
    for (const [key, item] of evictions) {
      this.#onEviction(key, item.value);
    }
  }
  #deleteIfExpired(key, item) {
    if (hasExpiry(item) && item.expiry <= Date.now()) {
      const deleted = this.delete(key);
      if (deleted && typeof this.#onEviction === "function") {
        this.#onEviction(key, item.value);
      }
      return deleted;
    }
    return false;
  }
  // Returns the value, or `undefined` once the item has been removed as expired.
  #getItemValue(key, item) {
    return this.#deleteIfExpired(key, item) === false ? item.value : void 0;
  }
  #set(key, item) {
    this.#cache.set(key, item);
    if (this.#cache.size < this.#maxSize) {
      return;
    }
    const oldCache = this.#oldCache;
    this.#oldCache = this.#cache;
    this.#cache = /* @__PURE__ */ new Map();
    this.#emitEvictions(oldCache);
  }
  #moveToRecent(key, item) {
    this.#oldCache.delete(key);
    this.#set(key, item);
  }
  // The current item for `key`, or `undefined` if it is gone or has expired. The recent cache wins, since an old cache copy of a key that is in both is stale. Not a generator, since this runs once per item during iteration.
  #liveItem(key) {
    const item = this.#cache.get(key) ?? this.#oldCache.get(key);
    if (item !== void 0 && this.#deleteIfExpired(key, item) === false) {
      return item;
    }
  }
  // The current item for `key`, promoted to the recent cache when it was in the old one, or `undefined` when the key is missing or has expired. Only for the methods that refresh recency, since promoting is what separates them from `peek()`. One lookup per cache, since where the item is found decides the promotion. Not a generator, since this runs once per lookup.
  #getLiveItem(key) {
    let item = this.#cache.get(key);
    if (item === void 0) {
      item = this.#oldCache.get(key);
      if (item === void 0 || this.#deleteIfExpired(key, item)) {
        return;
      }
      this.#moveToRecent(key, item);
    } else if (this.#deleteIfExpired(key, item)) {
      return;
    }
    return item;
  }
  // The old cache keys that are not also in the recent cache, since an old copy of such a key is stale. A plain loop, since this runs once per item during iteration.
  #olderKeys() {
    const keys = [];
    for (const key of this.#oldCache.keys()) {
      if (!this.#cache.has(key)) {
        keys.push(key);
      }
    }
    return keys;
  }
  *#walk(mode, descending) {
    const keys = [...this.#olderKeys(), ...this.#cache.keys()];
    if (descending) {
      keys.reverse();
    }
    for (const key of keys) {
      const item = this.#liveItem(key);
      if (item === void 0) {
        continue;
      }
      if (mode === MODE_KEYS) {
        yield key;
      } else if (mode === MODE_VALUES) {
        yield item.value;
      } else if (mode === MODE_ITEMS) {
        yield [key, item];
      } else {
        yield [key, item.value];
      }
    }
  }
  // For tests. Public on purpose, so the test suite can see where an item lives.
  // eslint-disable-next-line unicorn/prefer-private-class-fields
  get __oldCache() {
    return this.#oldCache;
  }
  get(key) {
    const item = this.#getLiveItem(key);
    return item === void 0 ? void 0 : item.value;
  }
  getOrInsert(key, value) {
    const item = this.#getLiveItem(key);
    if (item === void 0) {
      this.set(key, value);
      return value;
    }
    return item.value;
  }
  getOrInsertComputed(key, callback) {
    const item = this.#getLiveItem(key);
    if (item === void 0) {
      const value = callback(key);
      this.set(key, value);
      return value;
    }
    return item.value;
  }
  set(key, value, { maxAge = this.#maxAge } = {}) {
    const expiry = typeof maxAge === "number" && maxAge !== Infinity ? Date.now() + maxAge : void 0;
    this.#set(key, { value, expiry });
    return this;
  }
  has(key) {
    const item = this.#cache.get(key) ?? this.#oldCache.get(key);
    return item !== void 0 && !this.#deleteIfExpired(key, item);
  }
  peek(key) {
    const item = this.#cache.get(key) ?? this.#oldCache.get(key);
    return item === void 0 ? void 0 : this.#getItemValue(key, item);
  }
  expiresIn(key) {
    const item = this.#cache.get(key) ?? this.#oldCache.get(key);
    if (item) {
      return hasExpiry(item) ? item.expiry - Date.now() : Infinity;
    }
  }
  delete(key) {
    const deleted = this.#cache.delete(key);
    return this.#oldCache.delete(key) || deleted;
  }
  clear() {
    this.#cache.clear();
    this.#oldCache.clear();
  }
  resize(newSize) {
    if (!isValidMaxSize(newSize)) {
      throw new TypeError(INVALID_MAX_SIZE_MESSAGE);
    }
    const items = [...this.#walk(MODE_ITEMS)];
    const removeCount = items.length - newSize;
    if (removeCount < 0) {
      this.#cache = new Map(items);
      this.#oldCache = /* @__PURE__ */ new Map();
    } else {
      this.#oldCache = new Map(items.slice(removeCount));
      this.#cache = /* @__PURE__ */ new Map();
    }
    this.#maxSize = newSize;
    if (removeCount > 0) {
      this.#emitEvictions(items.slice(0, removeCount));
    }
  }
  evict(count = 1) {
    const requested = Number(count);
    if (!requested || requested <= 0) {
      return;
    }
    const live = [...this.#walk(MODE_ITEMS)];
    const evictCount = Math.min(Math.trunc(requested), Math.max(live.length - 1, 0));
    const evicted = [];
    for (const [key] of live.slice(0, evictCount)) {
      const item = this.#cache.get(key) ?? this.#oldCache.get(key);
      if (item !== void 0 && this.delete(key)) {
        evicted.push([key, item]);
      }
    }
    this.#emitEvictions(evicted);
  }
  keys() {
    return this.#walk(MODE_KEYS);
  }
  values() {
    return this.#walk(MODE_VALUES);
  }
  [Symbol.iterator]() {
    return this.entriesAscending();
  }
  entriesDescending() {
    return this.#walk(MODE_ENTRIES, true);
  }
  entriesAscending() {
    return this.#walk(MODE_ENTRIES);
  }
  get size() {
    const recentSize = this.#cache.size;
    const olderSize = this.#oldCache.size;
    if (recentSize === 0 || olderSize === 0) {
      return Math.min(recentSize + olderSize, this.#maxSize);
    }
    let walked = this.#cache;
    let checked = this.#oldCache;
    if (olderSize < recentSize) {
      walked = this.#oldCache;
      checked = this.#cache;
    }
    let duplicates = 0;
    for (const key of walked.keys()) {
      if (checked.has(key)) {
        duplicates++;
      }
    }
    return Math.min(recentSize + olderSize - duplicates, this.#maxSize);
  }
  get maxSize() {
    return this.#maxSize;
  }
  get maxAge() {
    return this.#maxAge;
  }
  entries() {
    return this.entriesAscending();
  }
  forEach(callbackFunction, thisArgument = this) {
    for (const [key, value] of this.entriesAscending()) {
      callbackFunction.call(thisArgument, value, key, this);
    }
  }
  get [Symbol.toStringTag]() {
    return "QuickLRU";
  }
  toString() {
    return `QuickLRU(${this.size}/${this.maxSize})`;
  }
  [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")]() {
    return this.toString();
  }
};

// src/recorder/api-call.ts

// src/recorder/activity/traffic.ts
var LAST_REQUESTS_MS = 1e3;
var newTraffic = (now) => ({
  openRequests: 0,
  lastBeganAt: now,
  lastSeenAt: now,
  watches: /* @__PURE__ */ new Map(),
  endedAt: void 0
});
function countRequest(traffic, kind, now) {
  const watches = kind && traffic.watches.get(kind) || { open: 0, interrupted: 0, firstAt: now, endedAt: now };
  if (kind) traffic.watches.set(kind, watches);
  if (kind && kind !== "namespaces") delete traffic.deletedAt;
  watches.open++;
  watches.interrupted = Math.max(0, watches.interrupted - 1);
  traffic.openRequests++;
  traffic.lastBeganAt = Math.max(traffic.lastBeganAt, now);
  return (hasHungUp, endedAt) => {
    watches.open--;
    watches.endedAt = Math.max(watches.endedAt, endedAt);
    if (!hasHungUp) watches.interrupted++;
    traffic.openRequests--;
    traffic.lastSeenAt = Math.max(traffic.lastSeenAt, endedAt);
  };
}
function departure(all, watches) {
  if (all.some(({ openRequests }) => openRequests > 0)) return void 0;
  const deletes = watches.length > 0 ? all.flatMap(({ deletedAt }) => deletedAt ?? []) : [];
  const stops = [...watches.map(({ endedAt }) => endedAt), ...deletes];
  const latestRequest = Math.max(...stops) + LAST_REQUESTS_MS;
  const hasHungUp = watches.every(({ interrupted }) => interrupted === 0) && all.every(({ lastBeganAt }) => lastBeganAt <= latestRequest);
  if (hasHungUp) return Math.max(...all.map(({ lastSeenAt }) => lastSeenAt));
  const ends = all.flatMap(({ endedAt }) => endedAt ?? []);
  return ends.length === all.length ? Math.max(...ends) : void 0;
}
var processKey = (process2) => `${process2?.pid} ${process2?.startTime}`;
function lanesByNamespace(lanes, kind, now) {
  const namespacesOf2 = (some) => new Set(some.map(({ namespace }) => namespace));
  const processes = [...Map.groupBy(lanes, ({ process: process2 }) => processKey(process2)).values()].map((own) => ({
    own,
    watched: namespacesOf2(own.filter(({ watches }) => watches.has(kind))),
    finalized: namespacesOf2(own.filter(({ finalized }) => finalized.has(kind))),
    newestAt: Math.max(...own.flatMap(({ watches }) => watches.get(kind)?.firstAt ?? []))
  }));
  if (!processes.some(({ watched }) => watched.values().some(Boolean))) return void 0;
  const lanesFor = (namespace) => processes.flatMap(({ own, watched, finalized, newestAt }) => {
    const deleted = own.filter((lane) => lane.namespace === namespace && lane.deletedAt && lane.watches.has(kind));
    if (deleted.length > 0 && !watched.has("")) return deleted;
    if (!watched.has(namespace) && !watched.has("")) {
      const isStarting = watched.size === 0 || now < newestAt + RECONNECT_MS;
      if (isStarting || finalized.has(namespace)) return own;
      if (own[0]?.process) return own.filter((lane) => lane.namespace === namespace);
    }
    return own.filter((lane) => [namespace, ""].includes(lane.namespace) || !watched.has(lane.namespace));
  });
  const namespaces = new Set(processes.flatMap(({ watched, finalized }) => [...watched, ...finalized]));
  return new Map(namespaces.values().map((namespace) => [namespace, lanesFor(namespace)]));
}

// src/recorder/activity/clients.ts
var agentOf = (userAgent) => userAgent.split(/[/ ]/, 1)[0]?.slice(0, 64).toLowerCase() ?? "";
function nameOf({ userAgent, process: process2 }) {
  const printable = (text) => text.replace(/[^\w./+@:-]/g, "").slice(0, 64);
  const [program, product] = [printable(process2?.name ?? ""), printable(userAgent.split(" ", 1)[0] ?? "")];
  return program && product ? `${program} (${product})` : program || product || "an unnamed client";
}
function activityOf(client, { kind, finalizer, isCertain }, { program, untraced }, now) {
  const own = client.watches.has(kind) ? [client] : program;
  const clients = untraced && client.processes.length > 0 ? [...own, untraced] : own;
  const lanes = clients.flatMap((one) => [...one.lanes?.values() ?? []]);
  const parts = clients.every((one) => one.lanes) ? lanesByNamespace(lanes, kind, now) : void 0;
  return [...parts ?? /* @__PURE__ */ new Map([["", clients]])].map(([namespace, traffic]) => {
    const watches = traffic.flatMap((one) => one.watches.get(kind) ?? []);
    return {
      name: client.name,
      agent: client.agent,
      kind,
      finalizer,
      ...namespace && { namespace },
      isWatching: watches.some(({ open }) => open > 0),
      hasWatched: isCertain && watches.length > 0,
      lastSeenAt: Math.max(...traffic.map((one) => one.openRequests > 0 ? now : one.lastSeenAt)),
      leftAt: departure(traffic, watches)
    };
  });
}

// src/recorder/api-call.ts
var PATH = /^\/+(?:api|apis\/([^/]+))\/([^/]+)\/(watch\/)?(?:namespaces\/([^/]+)\/(?!(?:status|finalize)\/?$)(?=.))?([^/]+)(?:\/([^/]+))?(?:\/(.+?))?\/?$/;
var PROJECTS = /^project(request)?s\.project\.openshift\.io$/;
var VERBS = {
  GET: "get",
  POST: "create",
  PUT: "update",
  PATCH: "patch",
  DELETE: "delete"
};
function parseCall(method = "GET", url = "/", headers = {}) {
  const [path = "", search] = url.split("?", 2);
  const [, group, version, watchPrefix, namespace = "", plural, name = "", subresource = ""] = PATH.exec(path)?.map((part) => part && unescapePart(part)) ?? [];
  const [query, plain] = [new URLSearchParams(search), VERBS[method]];
  if (!version || !plural || !plain || query.has("dryRun")) return void 0;
  const resource = group ? `${plural}.${group}` : plural;
  const call = {
    verb: plain,
    resource,
    version,
    namespace,
    name,
    subresource,
    query,
    isProject: PROJECTS.test(resource),
    isOverwrite: plain === "update" && isCommandLine(agentOf(headers["user-agent"] ?? ""))
  };
  if (call.isProject) call.resource = NAMESPACES.name;
  if (plain === "create" && subresource === "eviction") return { ...call, verb: "delete", subresource: "" };
  if (plain === "patch" && headers["content-type"]?.includes("apply-patch")) return { ...call, verb: "apply" };
  if (plain !== "get" || name && !watchPrefix) return call;
  return { ...call, verb: watchPrefix || !/^(0|false)$/i.test(query.get("watch") ?? "false") ? "watch" : "list" };
}
var NO_OBJECTS = /\.(authentication|authorization)\.k8s\.io$(?<!rbac\.authorization\.k8s\.io)|^(bindings|events|events\.events\.k8s\.io)$/;
var isOnObjects = ({ resource, subresource }) => !subresource && !NO_OBJECTS.test(resource);
var isWrite = ({ verb }) => ["update", "patch", "apply"].includes(verb);
var mayCreate = (call) => isOnObjects(call) && (call.name ? call.verb === "apply" || call.verb === "update" : call.verb === "create");
function selectedBy({ query }, field) {
  const selector = query.get("fieldSelector") ?? "";
  return selector.includes("\\") ? void 0 : new RegExp(`(?:^|,)metadata\\.${field}==?([a-z0-9-]{1,63})(?:,|$)`).exec(selector)?.[1];
}
function namespaceRequestOf(call) {
  if (call?.resource !== NAMESPACES.name || call.subresource || call.verb === "create" || isWrite(call))
    return void 0;
  const name = call.name || selectedBy(call, "name");
  if (name) return { verb: call.verb === "delete" ? "delete" : "look", name };
  return call.verb === "list" ? { verb: "list" } : void 0;
}

// src/recorder/pending.ts
function createPending() {
  const running = /* @__PURE__ */ new Set();
  return {
    add(work) {
      running.add(work);
      return work.finally(() => running.delete(work));
    },
    settle: (mostMs) => new Promise((resolve) => {
      const timer = setTimeout(resolve, mostMs, false);
      void Promise.allSettled(running).then(() => {
        clearTimeout(timer);
        resolve(true);
      });
    })
  };
}

// src/recorder/body.ts

// node_modules/pbf/index.js
var SHIFT_LEFT_32 = (1 << 16) * (1 << 16);
var SHIFT_RIGHT_32 = 1 / SHIFT_LEFT_32;
var TEXT_DECODER_MIN_LENGTH = 12;
var TEXT_DECODER_MIN_LENGTH_NON_ASCII = 32;
var utf8TextDecoder = new TextDecoder();
var PBF_VARINT = 0;
var PBF_FIXED64 = 1;
var PBF_BYTES = 2;
var PBF_FIXED32 = 5;
var PbfReader = class {
  /**
   * @param {Uint8Array | ArrayBuffer} buf
   */
  constructor(buf) {
    this.buf = ArrayBuffer.isView(buf) ? buf : new Uint8Array(buf);
    this.dataView = new DataView(this.buf.buffer, this.buf.byteOffset, this.buf.byteLength);
    this.pos = 0;
    this.type = 0;
    this._valueStart = -1;
    this.length = this.buf.length;
  }
  /**
   * @template T
   * @param {(tag: number, result: T, pbf: PbfReader) => void} readField
   * @param {T} result
   * @param {number} [end]
   */
  readFields(readField, result, end = this.length) {
    let field;
    while (field = this.nextField(end)) {
      readField(field, result, this);
    }
    return result;
  }
  /**
   * @template T
   * @param {(tag: number, result: T, pbf: PbfReader) => void} readField
   * @param {T} result
   */
  readMessage(readField, result) {
    return this.readFields(readField, result, this.readVarint() + this.pos);
  }
  readFixed32() {
    const val = this.dataView.getUint32(this.pos, true);
    this.pos += 4;
    return val;
  }
  readSFixed32() {
    const val = this.dataView.getInt32(this.pos, true);
    this.pos += 4;
    return val;
  }
  // 64-bit int handling is based on github.com/dpw/node-buffer-more-ints (MIT-licensed)
  readFixed64() {
    const val = this.dataView.getUint32(this.pos, true) + this.dataView.getUint32(this.pos + 4, true) * SHIFT_LEFT_32;
    this.pos += 8;
    return val;
  }
  readSFixed64() {
    const val = this.dataView.getUint32(this.pos, true) + this.dataView.getInt32(this.pos + 4, true) * SHIFT_LEFT_32;
    this.pos += 8;
    return val;
  }
  readFloat() {
    const val = this.dataView.getFloat32(this.pos, true);
    this.pos += 4;
    return val;
  }
  readDouble() {
    const val = this.dataView.getFloat64(this.pos, true);
    this.pos += 8;
    return val;
  }
  /**
   * @param {boolean} [isSigned]
   */
  readVarint(isSigned) {
    const buf = this.buf;
    const b0 = buf[this.pos++];
    if (b0 < 128) return b0;
    let val = b0 & 127, b;
    b = buf[this.pos++];
    val |= (b & 127) << 7;
    if (b < 128) return val;
    b = buf[this.pos++];
    val |= (b & 127) << 14;
    if (b < 128) return val;
    b = buf[this.pos++];
    val |= (b & 127) << 21;
    if (b < 128) return val;
    b = buf[this.pos];
    val |= (b & 15) << 28;
    return readVarintRemainder(val, isSigned, this);
  }
  readSVarint() {
    const num = this.readVarint();
    if (num < 4294967296) return num >>> 1 ^ -(num & 1);
    return num % 2 === 1 ? (num + 1) / -2 : num / 2;
  }
  readBoolean() {
    return Boolean(this.readVarint());
  }
  readString() {
    const end = this.readVarint() + this.pos;
    const pos = this.pos;
    this.pos = end;
    const len = end - pos;
    if (len >= (this.buf[pos] < 128 ? TEXT_DECODER_MIN_LENGTH : TEXT_DECODER_MIN_LENGTH_NON_ASCII)) {
      return utf8TextDecoder.decode(this.buf.subarray(pos, end));
    }
    return readUtf8(this.buf, pos, end);
  }
  readBytes() {
    const end = this.readVarint() + this.pos, buffer = this.buf.subarray(this.pos, end);
    this.pos = end;
    return buffer;
  }
  // verbose for performance reasons; doesn't affect gzipped size
  /**
   * @param {number[]} [arr]
   * @param {boolean} [isSigned]
   */
  readPackedVarint(arr = [], isSigned) {
    const end = this.readPackedEnd();
    const buf = this.buf;
    let pos = this.pos;
    while (pos < end) {
      const b0 = buf[pos];
      if (b0 < 128) {
        arr.push(b0);
        pos++;
        continue;
      }
      const b1 = buf[pos + 1];
      if (b1 < 128) {
        arr.push(b0 & 127 | b1 << 7);
        pos += 2;
        continue;
      }
      this.pos = pos;
      arr.push(this.readVarint(isSigned));
      pos = this.pos;
    }
    this.pos = pos;
    return arr;
  }
  /** @param {number[]} [arr] */
  readPackedSVarint(arr = []) {
    const end = this.readPackedEnd();
    while (this.pos < end) arr.push(this.readSVarint());
    return arr;
  }
  /** @param {boolean[]} [arr] */
  readPackedBoolean(arr = []) {
    const end = this.readPackedEnd();
    while (this.pos < end) arr.push(this.readBoolean());
    return arr;
  }
  /** @param {number[]} [arr] */
  readPackedFloat(arr = []) {
    const end = this.readPackedEnd();
    while (this.pos < end) arr.push(this.readFloat());
    return arr;
  }
  /** @param {number[]} [arr] */
  readPackedDouble(arr = []) {
    const end = this.readPackedEnd();
    while (this.pos < end) arr.push(this.readDouble());
    return arr;
  }
  /** @param {number[]} [arr] */
  readPackedFixed32(arr = []) {
    const end = this.readPackedEnd();
    while (this.pos < end) arr.push(this.readFixed32());
    return arr;
  }
  /** @param {number[]} [arr] */
  readPackedSFixed32(arr = []) {
    const end = this.readPackedEnd();
    while (this.pos < end) arr.push(this.readSFixed32());
    return arr;
  }
  /** @param {number[]} [arr] */
  readPackedFixed64(arr = []) {
    const end = this.readPackedEnd();
    while (this.pos < end) arr.push(this.readFixed64());
    return arr;
  }
  /** @param {number[]} [arr] */
  readPackedSFixed64(arr = []) {
    const end = this.readPackedEnd();
    while (this.pos < end) arr.push(this.readSFixed64());
    return arr;
  }
  readPackedEnd() {
    return this.type === PBF_BYTES ? this.readVarint() + this.pos : this.pos + 1;
  }
  /**
   * Advance to the next field. Returns the field number, or 0 at end-of-message.
   * @param {number} [end]
   */
  nextField(end = this.length) {
    if (this.pos === this._valueStart) this.skip(this.type);
    if (this.pos >= end) return 0;
    const tag = this.readVarint();
    this.type = tag & 7;
    this._valueStart = this.pos;
    return tag >>> 3;
  }
  /** @param {number} val */
  skip(val) {
    const type = val & 7;
    if (type === PBF_VARINT) while (this.buf[this.pos++] > 127) {
    }
    else if (type === PBF_BYTES) this.pos = this.readVarint() + this.pos;
    else if (type === PBF_FIXED32) this.pos += 4;
    else if (type === PBF_FIXED64) this.pos += 8;
    else throw new Error(`Unimplemented type: ${type}`);
  }
};
function readVarintRemainder(l, s, p) {
  const buf = p.buf;
  let h, b;
  b = buf[p.pos++];
  h = (b & 112) >> 4;
  if (b < 128) return toNum(l, h, s);
  b = buf[p.pos++];
  h |= (b & 127) << 3;
  if (b < 128) return toNum(l, h, s);
  b = buf[p.pos++];
  h |= (b & 127) << 10;
  if (b < 128) return toNum(l, h, s);
  b = buf[p.pos++];
  h |= (b & 127) << 17;
  if (b < 128) return toNum(l, h, s);
  b = buf[p.pos++];
  h |= (b & 127) << 24;
  if (b < 128) return toNum(l, h, s);
  b = buf[p.pos++];
  h |= (b & 1) << 31;
  if (b < 128) return toNum(l, h, s);
  throw new Error("Expected varint not more than 10 bytes");
}
function toNum(low, high, isSigned) {
  return isSigned ? high * 4294967296 + (low >>> 0) : (high >>> 0) * 4294967296 + (low >>> 0);
}
function readUtf8(buf, pos, end) {
  let str = "";
  for (let i = pos; i < end; i++) {
    let c = buf[i];
    if (c > 127) {
      const b1 = buf[i + 1] ^ 128;
      const b2 = buf[i + 2] ^ 128;
      if (c >= 194 && c < 224 && b1 < 64 && i + 1 < end) {
        c = (c & 31) << 6 | b1;
        i++;
      } else if ((c & 240) === 224 && b1 < 64 && b2 < 64 && i + 2 < end && (c = (c & 15) << 12 | b1 << 6 | b2) >= 2048 && (c < 55296 || c > 57343)) {
        i += 2;
      } else {
        return utf8TextDecoder.decode(buf.subarray(pos, end));
      }
    }
    str += String.fromCharCode(c);
  }
  return str;
}

// src/recorder/body.ts
var LARGEST_BODY = 16 * 1024 * 1024;
function unzipped({ headers }, sent) {
  try {
    const bytes = headers["content-encoding"] === "gzip" ? gunzipSync(sent, { maxOutputLength: LARGEST_BODY }) : sent;
    return { type: headers["content-type"], bytes };
  } catch {
    return void 0;
  }
}
var PROTOBUF_PREFIX = "k8s\0";
var isProtobuf = (type = "") => type.startsWith("application/vnd.kubernetes.protobuf");
function fields(message, number) {
  return new PbfReader(message ?? new Uint8Array()).readFields((tag, found, reader) => {
    if (tag === number) found.push(Buffer.from(reader.readBytes()));
  }, []);
}
function timeIn(message) {
  const [seconds] = new PbfReader(message ?? new Uint8Array()).readFields((tag, found, reader) => {
    if (tag === 1) found.push(reader.readVarint());
  }, []);
  return seconds ? new Date(seconds * 1e3).toISOString() : void 0;
}
function fromProtobuf(body) {
  const [metadata] = fields(fields(body.subarray(PROTOBUF_PREFIX.length), 2)[0], 1);
  const text = (message, number) => fields(message, number)[0]?.toString() ?? "";
  const pairs = (number) => Object.fromEntries(fields(metadata, number).map((pair) => [text(pair, 1), text(pair, 2)]));
  const [created, deleted] = [timeIn(fields(metadata, 8)[0]), timeIn(fields(metadata, 9)[0])];
  return {
    name: text(metadata, 1),
    ...text(metadata, 2) && { generateName: text(metadata, 2) },
    uid: text(metadata, 5),
    resourceVersion: text(metadata, 6),
    labels: pairs(11),
    annotations: pairs(12),
    finalizers: fields(metadata, 14).map(String),
    ...created && { creationTimestamp: created },
    ...deleted && { deletionTimestamp: deleted }
  };
}
var parsed = /* @__PURE__ */ new WeakMap();
function parse({ type = "", bytes }) {
  const text = bytes.toString();
  try {
    return JSON.parse(text);
  } catch {
    return type.includes("yaml") ? load(text) : void 0;
  }
}
function documentIn(body) {
  try {
    if (!parsed.has(body)) parsed.set(body, isProtobuf(body.type) ? void 0 : parse(body));
  } catch {
    parsed.set(body, void 0);
  }
  return parsed.get(body) ?? void 0;
}
function objectIn(body) {
  const document = body && documentIn(body);
  return ["Scale", "Table", "PartialObjectMetadata"].includes(String(document?.kind)) ? void 0 : document;
}
function takenNameIn(body) {
  const [status] = isProtobuf(body.type) ? fields(body.bytes.subarray(PROTOBUF_PREFIX.length), 2) : [];
  const reason = status ? fields(status, 4)[0] : documentIn(body)?.reason;
  const name = status ? fields(fields(status, 5)[0], 1)[0] : valueAt(documentIn(body)?.details, "name");
  return String(reason) === "AlreadyExists" ? name?.toString() : void 0;
}
function metadataIn(body) {
  try {
    if (!body || isProtobuf(body.type)) return body && fromProtobuf(body.bytes);
    const document = documentIn(body);
    return (document?.rows?.[0]?.object ?? document)?.metadata;
  } catch {
    return void 0;
  }
}

// src/recorder/tap.ts
async function readOwn(api, request) {
  const result = await api.request({ method: "GET", signal: AbortSignal.timeout(OWN_REQUEST_MS), ...request });
  return result.ok ? result.value : isNotFound(result.failure) ? null : void 0;
}
var readMetadata = (api, object, ms = OWN_REQUEST_MS) => readOwn(api, { path: pathOfId(object), accept: METADATA, signal: AbortSignal.timeout(ms) }).then(
  (found) => found === null ? null : found?.metadata
);
var OWN_REQUEST_MS = 15e3;

// src/recorder/activity/finalizer-change.ts
var READ_MS = 2e3;
var mentionsFinalizers = (body) => isProtobuf(body.type) ? Boolean(metadataIn(body)?.finalizers?.length) : body.bytes.includes("finalizers");
function changedFinalizers(before, after, body) {
  const isNamed = (name) => body.includes(name) || body.includes(name.replace("/", "\\/"));
  return [
    ...after.filter((name) => !before?.includes(name) && isNamed(name)),
    ...(before ?? []).filter((name) => !after.includes(name))
  ];
}
var finalizersOf = (metadata) => metadata?.uid ? metadata.finalizers ?? [] : void 0;
function tapFinalizers(call, api, update) {
  const read = () => readMetadata(api, call, READ_MS).then(finalizersOf);
  let before;
  async function changeBy(answer, sent) {
    const [was, is] = [await before, finalizersOf(metadataIn(answer?.body)) ?? await read()];
    return is && { finalizers: changedFinalizers(was, is, sent.bytes), isCertain: Boolean(was && answer) };
  }
  return {
    async before(sent) {
      const isMentioned = mentionsFinalizers(sent);
      if (!isMentioned && !update.mayDropFinalizer) return;
      before = read();
      const identified = update.identify();
      if (isMentioned) await Promise.all([before, identified]);
    },
    async after(answer, sent) {
      if (before && (answer?.status ?? 200) === 200) update.onChange(changeBy(answer, sent));
    }
  };
}

// src/recorder/activity/restart.ts
function watchersOf(program, kind, namespace) {
  const processes = program.flatMap(
    ({ lanes, processes: processes2 }) => lanes ? [...lanes.values()].filter((lane) => lane.watches.has(kind) && (!namespace || [namespace, ""].includes(lane.namespace))).map(({ process: process2 }) => process2) : processes2
  );
  return new Set(processes.map(processKey));
}
function withRestart(recorded, client, program, running) {
  if (recorded.leftAt === void 0 || !recorded.hasWatched) return recorded;
  const same = running.filter((one) => one.program === client.program && one.kubeconfig === client.kubeconfig);
  const [here, anywhere] = [watchersOf(program, recorded.kind, recorded.namespace), watchersOf(program, recorded.kind)];
  if (same.some((one) => here.has(processKey(one)))) return recorded;
  const starts = same.filter((one) => !anywhere.has(processKey(one))).map(({ startedAt }) => startedAt);
  if (starts.length === 0) return recorded;
  return { ...recorded, leftAt: void 0, lastSeenAt: Math.max(recorded.lastSeenAt, ...starts) };
}

// src/recorder/activity/successors.ts
var COMMAND_LINES = ["kubectl", "oc", "helm"];
var mayOperate = (agent) => !COMMAND_LINES.includes(agent);
function successorsIn(client, watching, now) {
  const { name, agent, lanes, notes, processes, deletedAt, lastSeenAt } = client;
  if (!mayOperate(agent) || deletedAt !== void 0) return [];
  if (notes.size === 0 && processes.some((one) => one.name.toLowerCase() === agent && !watching.has(processKey(one))))
    return [{ name, agent, kind: void 0, lastSeenAt }];
  const finalized = new Set(notes.values().map(({ kind }) => kind));
  return [...lanes?.values() ?? [{ ...client, namespace: "" }]].flatMap(
    ({ namespace, watches }) => [...watches].filter(([kind, { open }]) => open > 0 && !finalized.has(kind)).map(([kind]) => ({ name, agent, kind, ...namespace && { namespace }, lastSeenAt: now }))
  );
}
function successorsAmong(clients, now) {
  const watching = new Set(
    clients.flatMap(({ watches, processes }) => watches.size > 0 ? processes.map(processKey) : [])
  );
  return clients.flatMap((client) => successorsIn(client, watching, now));
}

// src/recorder/activity/log.ts
var MOST_ENTRIES = 4e3;
var MOST_PROCESSES = 64;
var MOST_LANES = 500;
var sizeOf = ({ watches, notes }) => 1 + watches.size + notes.size;
function laneOf(client, { process: process2, namespace = "" }, now) {
  const key = `${processKey(process2)} ${namespace}`;
  if (!client.lanes?.has(key)) client.lanes?.set(key, { ...newTraffic(now), process: process2, namespace, finalized: /* @__PURE__ */ new Set() });
  if (client.lanes && client.lanes.size > MOST_LANES) client.lanes = void 0;
  return client.lanes?.get(key);
}
function createActivityLog(hasEnded2) {
  const clients = /* @__PURE__ */ new Map();
  const writers = /* @__PURE__ */ new Set();
  const kinds = /* @__PURE__ */ new Set();
  let [size, isComplete] = [0, true];
  function dropEnded(client, now) {
    client.processes = client.processes.filter((process2) => !hasEnded2(process2));
    if (client.program && client.processes.length === 0) client.endedAt ??= now;
  }
  function clientOf(caller, now) {
    const { process: process2, signature, userAgent } = caller;
    const key = process2 ? digest(process2.program, userAgent) : signature;
    const client = clients.get(key) ?? {
      name: nameOf(caller),
      agent: agentOf(userAgent),
      signature,
      program: process2?.program,
      processes: [],
      ...newTraffic(now),
      lanes: /* @__PURE__ */ new Map(),
      notes: /* @__PURE__ */ new Map()
    };
    if (!clients.has(key)) size++;
    clients.set(key, client);
    client.signature = signature;
    client.kubeconfig = process2?.kubeconfig;
    if (process2 && !client.processes.some(({ pid, startTime }) => pid === process2.pid && startTime === process2.startTime)) {
      dropEnded(client, now);
      client.processes = [...client.processes, process2].slice(-MOST_PROCESSES);
      client.endedAt = void 0;
    }
    return client;
  }
  function forgetSome(now) {
    if (size <= MOST_ENTRIES) return;
    const ranked = [...clients].map(([key, client]) => {
      dropEnded(client, now);
      const isIdle = client.openRequests + client.watches.size + client.notes.size === 0;
      const mayBeMissed = !isIdle && departure([client], [...client.watches.values()]) === void 0;
      return { key, client, mayBeMissed, rank: Number(mayBeMissed) * 2 + Number(client.notes.size > 0) };
    });
    ranked.sort((a, b) => a.rank - b.rank || a.client.lastSeenAt - b.client.lastSeenAt);
    for (const { key, client, mayBeMissed } of ranked) {
      if (size <= MOST_ENTRIES * 0.75) break;
      if (mayBeMissed) isComplete = false;
      clients.delete(key);
      writers.delete(client);
      size -= sizeOf(client);
    }
    kinds.clear();
    for (const { watches, notes } of clients.values()) {
      for (const kind of [...watches.keys(), ...notes.values().map((note) => note.kind)]) kinds.add(kind);
    }
  }
  return {
    begin(caller, kind, now) {
      const client = clientOf(caller, now);
      if (kind && !client.watches.has(kind)) size++;
      if (kind) kinds.add(kind);
      const both = [client, laneOf(client, caller, now)].filter((traffic) => traffic !== void 0);
      const ends = both.map((traffic) => countRequest(traffic, kind, now));
      for (const traffic of caller.isDeletingIt ? both : []) traffic.deletedAt = now;
      forgetSome(now);
      return (hasHungUp, endedAt) => {
        for (const end of ends) end(hasHungUp, endedAt);
      };
    },
    note(caller, note, now) {
      const client = clientOf(caller, now);
      const key = `${note.kind} ${note.finalizer}`;
      if (!client.notes.has(key)) size++;
      if (!client.notes.get(key)?.isCertain) client.notes.set(key, note);
      laneOf(client, caller, now)?.finalized.add(note.kind);
      writers.add(client);
      kinds.add(note.kind);
      forgetSome(now);
    },
    mayConcern: (signature, agent) => writers.values().some(
      (client) => client.signature === signature || client.agent === agent && agent !== "" && mayOperate(agent) || // Its program's other requests count too, and nothing but their process shows which those are.
      client.processes.length > 0 && client.notes.values().some(({ kind }) => !client.watches.has(kind))
    ),
    isWatchedOrFinalized: (kind) => kinds.has(kind),
    programs: () => new Set([...writers].flatMap(({ program }) => program ?? [])),
    activity(now, running = []) {
      const programs = Map.groupBy(clients.values(), (client) => client.program ?? client);
      const recorded = [...writers].flatMap((client) => {
        const program = programs.get(client.program ?? client) ?? [client];
        for (const one of program) {
          dropEnded(one, now);
          for (const lane of one.lanes?.values() ?? [])
            if (lane.process && lane.endedAt === void 0 && hasEnded2(lane.process)) lane.endedAt = now;
        }
        const others = { program, untraced: clients.get(client.signature) };
        return [...client.notes.values()].flatMap((note) => activityOf(client, note, others, now)).map((one) => withRestart(one, client, program, running));
      });
      for (const client of clients.values()) dropEnded(client, now);
      const successors = successorsAmong([...clients.values()], now);
      return { clients: recorded, ...successors.length > 0 && { successors }, isComplete };
    }
  };
}

// src/recorder/activity/websocket-close.ts
var CLOSE = 136;
var LONGEST_FRAME = 127;
var closedByClient = /* @__PURE__ */ new WeakSet();
var hasCloseFrame = (chunk) => chunk.subarray(-LONGEST_FRAME).some((byte, at, tail) => byte === CLOSE && tail[at + 2] === 3);
function followCloseFrames(client, server) {
  let hasServerClosed = false;
  server.on("data", (chunk) => {
    hasServerClosed ||= hasCloseFrame(chunk);
  });
  client.on("data", (chunk) => {
    if (chunk[0] === CLOSE && !hasServerClosed && !server.readableEnded) closedByClient.add(client);
  });
}
var hasSentCloseFirst = (client) => closedByClient.has(client);

// src/recorder/activity/observe.ts
var LIKELY_PIDS = 4;
var LONGEST_KIND = 317;
var MOST_DELETERS = 1e3;
var CATCH_UP_MS = 1e3;
function ending(socket, response) {
  return new Promise((resolve) => {
    function end() {
      const isOurs = response ? response.writableEnded : socket.writableEnded;
      const hasHungUp = hasSentCloseFirst(socket) || !isOurs && (socket.readableEnded || socket.errored !== null);
      resolve({ hasHungUp, at: Date.now() });
    }
    if (response) response.once("close", end);
    else socket.prependOnceListener("end", end).once("close", end);
  });
}
function createObserver() {
  const log = createActivityLog(hasEnded);
  const lookups = /* @__PURE__ */ new WeakMap();
  const pending = createPending();
  let likelyPids = [];
  const deleters = new QuickLRU({ maxSize: MOST_DELETERS });
  async function lookUp({ remotePort = 0, localPort = 0 }) {
    const found = await findProcess(remotePort, localPort, likelyPids);
    if (found) likelyPids = [.../* @__PURE__ */ new Set([found.pid, ...likelyPids])].slice(0, LIKELY_PIDS);
    return found;
  }
  function observe(call, request, response) {
    const { socket, headers } = request;
    const kind = call && !call.subresource && call.resource.length <= LONGEST_KIND ? call.resource : void 0;
    const watched = call?.verb === "watch" ? kind : void 0;
    const written = call?.name && isWrite(call) ? kind : void 0;
    const userAgent = headers["user-agent"] ?? "";
    const signature = digest(userAgent, headers.authorization, headers["impersonate-user"], headers["kubectl-session"]);
    const about = namespaceRequestOf(call);
    if (about?.verb === "look" && deleters.get(about.name) === signature) return void 0;
    const deletion = about?.verb === "delete" ? { namespace: about.name, isDeletingIt: true } : void 0;
    if (deletion) deleters.set(deletion.namespace, signature);
    const isOfInterest = watched || lookups.has(socket) || log.mayConcern(signature, agentOf(userAgent));
    if (!written && !isOfInterest) return void 0;
    const namespace = call && (call.namespace || selectedBy(call, "namespace"));
    const [beganAt, ended] = [Date.now(), ending(socket, response)];
    let caller;
    async function enter() {
      const lookup = lookups.get(socket) ?? lookUp(socket);
      lookups.set(socket, lookup);
      const found = { userAgent, signature, process: await lookup, namespace, ...deletion };
      const end = log.begin(found, watched, beganAt);
      void ended.then(({ hasHungUp, at }) => end(hasHungUp, at));
      return found;
    }
    function identify() {
      caller ??= pending.add(enter());
      return caller;
    }
    if (isOfInterest) void identify();
    if (!written) return void 0;
    const note = async (change) => {
      const { finalizers = [], isCertain = false } = await change ?? {};
      for (const finalizer of finalizers)
        log.note(await identify(), { kind: written, finalizer, isCertain }, Date.now());
    };
    return (write, api) => tapFinalizers(write, api, {
      mayDropFinalizer: write.verb !== "patch" && log.isWatchedOrFinalized(written),
      identify,
      onChange: (change) => void pending.add(note(change)).catch(() => {
      })
    });
  }
  return {
    observe,
    async activity() {
      const running = await findRunning(log.programs());
      const hasCaughtUp = await pending.settle(CATCH_UP_MS);
      const activity = log.activity(Date.now(), running);
      if (hasCaughtUp) return activity;
      return {
        ...activity,
        clients: activity.clients.map((client) => ({ ...client, leftAt: void 0 })),
        isComplete: false
      };
    }
  };
}

// src/recorder/upstream.ts
var HOP_BY_HOP = /* @__PURE__ */ new Set([
  "connection",
  "keep-alive",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "host",
  "expect"
]);
var MOST_CALLERS = 16;
function createTranslator(original, target, secret, options) {
  const prefix = `Bearer ${DETOUR_TOKEN_PREFIX}`;
  const known = /* @__PURE__ */ new Map();
  let [stamp, { users }] = [stampOf(original), loadAsWritten({ files: [original] })];
  function credentialFor(authorization) {
    const [offered = "", encoded = ""] = authorization.slice(prefix.length).split(".");
    if (!isSecret(offered, secret)) return void 0;
    const name = Buffer.from(encoded, "base64url").toString();
    if (stamp !== stampOf(original)) [stamp, { users }] = [stampOf(original), loadAsWritten({ files: [original] })];
    const user = target.server.startsWith("https:") && users.get(name) || {};
    const key = JSON.stringify(user);
    const credentials = known.get(key) ?? credentialsFor({ ...target, user }, options);
    known.set(key, credentials);
    return credentials.current();
  }
  return async ({ method = "GET", url = "/", headers: { authorization }, headersDistinct }) => {
    const headers = {};
    for (const [name, values] of Object.entries(headersDistinct)) {
      if (!HOP_BY_HOP.has(name)) headers[name] = values?.length === 1 ? values[0] : values;
    }
    if (!authorization?.startsWith(prefix)) return { method, path: url, headers };
    const credential = await credentialFor(authorization);
    delete headers.authorization;
    if (credential?.authorization) headers.authorization = credential.authorization;
    return credential && { method, path: url, headers, certificate: credential.certificate };
  };
}
function connectAsCallers(route, target, options) {
  const connect = (credentials, user) => createApi(route, credentials, user, new AbortController(), options.secrets);
  const job = connect(credentialsFor(target, options), target.user);
  const known = new QuickLRU({ maxSize: MOST_CALLERS });
  return ({ headers, certificate }) => {
    const authorization = headers.authorization?.toString();
    const key = `${authorization} ${certificate?.cert}`;
    const caller = known.get(key) ?? connect({ current: async () => ({ authorization, certificate }), renew: async () => false }, {});
    known.set(key, caller);
    async function request(own) {
      const result = await caller.request(own);
      return result.ok || ![401, 403].includes(result.failure.status) ? result : job.request(own);
    }
    return { ...caller, request };
  };
}

// src/recorder/forward.ts
function pairsOf(rawHeaders) {
  return rawHeaders.flatMap((name, index) => index % 2 === 0 ? [[name, rawHeaders[index + 1] ?? ""]] : []);
}
function headersToPass({ rawHeaders }, ...without) {
  const isDropped = (name) => HOP_BY_HOP.has(name) || name === "transfer-encoding" || without.includes(name);
  return pairsOf(rawHeaders).flatMap((pair) => isDropped(pair[0].toLowerCase()) ? [] : pair);
}
function statusBody(code, message) {
  const reason = { 401: "Unauthorized", 404: "NotFound" }[code] ?? "ServiceUnavailable";
  return JSON.stringify({
    kind: "Status",
    apiVersion: "v1",
    status: "Failure",
    code,
    reason,
    message: `kube-teardown recorder: ${message}`
  });
}
function refuse(response, code, message) {
  if (response.headersSent) response.destroy();
  else response.writeHead(code, { "content-type": "application/json" }).end(statusBody(code, message));
}
function passFailure(response, error) {
  if (response.destroyed || error.code === "ECONNRESET") response.destroy();
  else refuse(response, 503, `the cluster cannot be reached: ${error.message || error.code}`);
}
var mayRepeat = ({ reusedSocket, method }, { code }) => code === "ECONNRESET" && reusedSocket && method === "GET";
function forward(route, outgoing, request, response) {
  if (response.destroyed) return;
  const hasBody = "transfer-encoding" in outgoing.headers || Number(outgoing.headers["content-length"]) > 0;
  const upstream = route.open(outgoing);
  const hangUp = () => {
    if (!response.writableFinished) upstream.destroy();
  };
  response.once("close", hangUp);
  upstream.on("error", (error) => {
    if (response.destroyed || response.writableEnded) return;
    response.off("close", hangUp);
    if (mayRepeat(upstream, error) && !hasBody && !response.headersSent) forward(route, outgoing, request, response);
    else passFailure(response, error);
  });
  upstream.on("response", (answer) => {
    response.writeHead(answer.statusCode ?? 502, answer.statusMessage, headersToPass(answer));
    if (answer.headers["content-length"] === void 0) response.flushHeaders();
    answer.on("error", () => response.destroy()).pipe(response);
  });
  if (hasBody) request.pipe(upstream);
  else upstream.end();
}
function forwardUpgrade(route, outgoing, client, head) {
  const upstream = route.open({ ...outgoing, headers: { ...outgoing.headers, connection: "Upgrade" } });
  const writeHead = ({ statusCode, statusMessage }, headers) => {
    const lines = pairsOf(headers).map(([name, value]) => `${name}: ${value}\r
`);
    client.write(`HTTP/1.1 ${statusCode} ${statusMessage}\r
${lines.join("")}\r
`, "latin1");
  };
  client.once("close", () => upstream.destroy());
  upstream.on("error", () => client.destroy());
  upstream.on("response", (answer) => {
    writeHead(answer, [...headersToPass(answer), "Connection", "close"]);
    answer.on("error", () => client.destroy()).pipe(client);
  });
  upstream.on("upgrade", (answer, server, serverHead) => {
    writeHead(answer, answer.rawHeaders);
    client.write(serverHead);
    server.write(head);
    server.on("error", () => client.destroy());
    client.once("close", () => server.destroy());
    server.pipe(client).pipe(server);
    if (parseCall(outgoing.method, outgoing.path)?.verb === "watch") followCloseFrames(client, server);
  });
  upstream.end();
}

// src/recorder/questions.ts
function takeQuestions(contactFile, address, answers) {
  const key = newSecret();
  writeFileSync(contactFile, JSON.stringify({ ...address, key }), { mode: 384 });
  return async ({ url, headers }, response) => {
    const answer = Object.entries(answers).find(([question]) => url === QUESTION_PREFIX + question)?.[1];
    if (!answer || !isSecret(headers.authorization ?? "", `Bearer ${key}`)) {
      return refuse(response, 401, "only its own job may ask");
    }
    const body = JSON.stringify(await answer());
    response.writeHead(200, { "content-type": "application/json" }).end(body);
  };
}

// src/recorder/relay.ts
var ABANDONED_MS = 9e4;
var [LATE_TRIES, LATE_TRY_MS] = [12, 3e3];
function hold(message) {
  const { promise, resolve } = Promise.withResolvers();
  const chunks = [];
  let length = 0;
  function stop() {
    message.off("data", onData).off("end", stop).off("close", stop).pause();
    resolve({ message, bytes: Buffer.concat(chunks.splice(0)), isWhole: message.readableEnded });
  }
  function onData(chunk) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > LARGEST_BODY) stop();
  }
  message.on("data", onData).on("end", stop).on("close", stop).on("error", () => {
  });
  if (message.destroyed) stop();
  return promise;
}
function release({ message, bytes, isWhole }, to) {
  if (isWhole) return void to.end(bytes);
  to.write(bytes);
  pipeline(message, to, () => {
  });
}
function withReadableAnswer({ path, headers, ...rest }) {
  const accept = headers.accept && String(headers.accept).replaceAll("application/cbor", "application/json");
  return {
    ...rest,
    path: path.replace(/(?<=[?&]includeObject=)None\b/, "Metadata"),
    headers: { ...headers, ...accept && { accept } }
  };
}
async function send(route, outgoing, sent, response) {
  const { "transfer-encoding": _, ...headers } = outgoing.headers;
  const isFramed = sent.isWhole && outgoing.method !== "GET";
  const upstream = route.open(
    isFramed ? { ...outgoing, headers: { ...headers, "content-length": sent.bytes.length } } : outgoing
  );
  let timer;
  const abandon = () => {
    timer = setTimeout(() => upstream.destroy(), outgoing.method === "GET" ? 0 : ABANDONED_MS);
  };
  if (response.destroyed) abandon();
  else response.once("close", abandon);
  release(
    sent,
    upstream.on("error", () => {
    })
  );
  try {
    return await hold((await once(upstream, "response"))[0]);
  } catch (error) {
    if (mayRepeat(upstream, error) && !response.destroyed) return send(route, outgoing, sent, response);
    throw error;
  } finally {
    response.off("close", abandon);
    clearTimeout(timer);
  }
}
async function writeLater(api, marking, failure) {
  const write = createMarkWriter(api, false);
  let last = failure;
  for (let tries = 0; last && tries < LATE_TRIES && (isTransient(last) || last.code === "ABORT_ERR"); tries++) {
    await sleep(LATE_TRY_MS);
    last = (await write(marking.object, marking.marks)).failure;
  }
  marking.onWritten?.(last);
}
async function mark(api, marking, { headers, path }) {
  const result = await api.request({
    ...markRequest(marking.object, marking.marks),
    accept: String(headers.accept ?? "*/*"),
    query: { includeObject: /[?&]includeObject=(\w+)/.exec(path)?.[1] },
    isRaw: true,
    signal: AbortSignal.timeout(OWN_REQUEST_MS)
  });
  void writeLater(api, marking, result.ok || isGone(result.failure) ? void 0 : result.failure);
  return result;
}
var safely = async (work) => await work?.catch(() => {
});
async function relay({ route, api, call, taps }, given, request, response) {
  const [outgoing, sent] = [withReadableAnswer(given), await hold(request)];
  if (!sent.isWhole && request.destroyed) return;
  const body = { type: request.headers["content-type"], bytes: sent.bytes };
  for (const tap of taps) sent.bytes = await safely(tap.before?.(body)) ?? sent.bytes;
  const abandon = () => taps.forEach((tap) => void tap.abandoned?.(body));
  if (response.destroyed) abandon();
  response.once("close", abandon);
  const held = await send(route, outgoing, sent, response).catch((error) => error);
  response.off("close", abandon);
  const answer = held instanceof Error ? void 0 : answerOf(held);
  let marked;
  for (const tap of taps) {
    const marking = await safely(tap.after?.(answer, body));
    if (marking) marked = await mark(api, marking, outgoing);
  }
  if (held instanceof Error) return passFailure(response, held);
  const { message } = held;
  const { statusCode = 502, statusMessage } = message;
  if (marked?.ok === false && call.verb === "get" && isNotFound(marked.failure))
    return refuse(response, 404, marked.failure.message);
  if (marked?.ok && statusCode < 300 && !call.isProject && !call.subresource) {
    const { headers, body: bytes } = marked.value;
    const own = headersToPass(message, "content-length", "content-type", "content-encoding");
    response.writeHead(statusCode, statusMessage, [
      ...own,
      "Content-Type",
      headers["content-type"] ?? "",
      "Content-Length",
      String(bytes.length)
    ]);
    response.end(bytes);
  } else release(held, response.writeHead(statusCode, statusMessage, headersToPass(message)));
}
var answerOf = ({ message, bytes, isWhole }) => ({
  status: message.statusCode ?? 502,
  body: isWhole ? unzipped(message, bytes) : void 0,
  now: Date.parse(message.headers.date ?? "") + 1e3 || Date.now()
});

// src/recorder/stale-clients.ts
var SLACK_MS = 30;
var CONNECT_MS = 1e3;
var changedAt = (files) => Math.max(0, ...files.map((file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0));
function findStaleClients({ files, seen, directory }, own, login) {
  const known = /* @__PURE__ */ new WeakMap();
  let [stamp, before] = ["", seen];
  let moved;
  function look() {
    const config = stampOf(...files) === stamp ? void 0 : bypassRecorders(loadIfValid(files));
    const target = config && findTarget(config);
    if (!config || !target) return;
    const [now, name] = [digestsOf(config), config.contexts.get(target.context)?.cluster ?? ""];
    if (isSameAddress(target, own)) moved = void 0;
    else if (now.currentContext !== before.currentContext || now.clusters[name] !== before.clusters[name]) {
      const to = openRoute(target, login.env).then((route) => ({ route, credentials: credentialsFor(target, login) }));
      to.catch(() => {
      });
      moved = { at: changedAt(files), to };
    }
    [stamp, before] = [stampOf(...files), now];
  }
  async function judge({ remotePort = 0, localPort = 0 }) {
    look();
    if (!moved) return void 0;
    const { at, to } = moved;
    const startedAt = startOf((await findProcess(remotePort, localPort, []))?.pid);
    const exportedAt = changedAt([recorderFiles(directory).exported]);
    const until = exportedAt >= at ? exportedAt : Infinity;
    if (startedAt !== void 0) return startedAt >= at - SLACK_MS && startedAt <= until + SLACK_MS ? to : void 0;
    if (Date.now() > until + CONNECT_MS) return void 0;
    throw new Error("the kubeconfig has just been changed to lead to another cluster. Run the command again.");
  }
  return (socket) => {
    if (!known.has(socket)) known.set(socket, judge(socket));
    return known.get(socket);
  };
}
async function redirected(outgoing, { credentials }) {
  const { authorization, certificate } = await credentials.current();
  const { authorization: _, ...headers } = outgoing.headers;
  return { ...outgoing, certificate, headers: { ...headers, ...authorization && { authorization } } };
}

// src/recorder/serve.ts
var LAST_CREATES_MS = 1500;
var WRONG_TOKEN = "that is not this job's token";
var LONGEST_HOLD_MS = 15e3;
async function serve(directory, tracking, listenerFor, env, greet) {
  const [files, startedAt] = [recorderFiles(directory), Date.now()];
  const target = selectTarget(loadAsWritten({ files: [files.original] }));
  const earlier = readStoredFile(files.contact, CONTACT);
  const [route, { authority, cert, key }] = await Promise.all([openRoute(target, env), identityOf(directory)]);
  if (earlier) leaveMark(files.restarted);
  let [listener, checkTokens] = [void 0, () => {
  }];
  async function awaitJob() {
    while (!listener && existsSync(files.held) && Date.now() < startedAt + LONGEST_HOLD_MS) await sleep2(5);
    const job = listener ? void 0 : loadJob(directory);
    if (job?.settings.record) [listener, checkTokens] = [listenerFor(job, env), keepSharingTokens(directory, job.pin)];
  }
  if (!existsSync(files.held)) await awaitJob();
  const login = { env, secrets: createSecrets(), signal: new AbortController().signal };
  const translate = createTranslator(files.original, target, tracking.secret ?? newSecret(), login);
  const [apiFor, redirectionOf] = [connectAsCallers(route, target, login), findStaleClients(tracking, target, login)];
  const [writes, observer] = [createPending(), createObserver()];
  let usedAt;
  function notice(request, answer) {
    if (usedAt === void 0) leaveMark(files.traffic);
    usedAt = Date.now();
    const call = parseCall(request.method, request.url, request.headers);
    const [about, response] = [namespaceRequestOf(call), "statusCode" in answer ? answer : void 0];
    const onEnd = about && listener?.namespaceRequest(about);
    if (onEnd) answer.once("close", () => onEnd(response?.statusCode ?? 101));
    return [call, observer.observe(call, request, response)];
  }
  async function onRequest(request, response) {
    if (request.url?.startsWith(QUESTION_PREFIX)) return answerQuestion(request, response);
    const [outgoing, elsewhere] = await Promise.all([translate(request), redirectionOf(request.socket), awaitJob()]);
    if (outgoing && elsewhere)
      return forward(elsewhere.route, await redirected(outgoing, elsewhere), request, response);
    const [call, tapper] = notice(request, response);
    if (!outgoing) return refuse(response, 401, WRONG_TOKEN);
    const isTapped = call && !["list", "watch"].includes(call.verb) && ["", "scale"].includes(call.subresource);
    const api = isTapped && apiFor(outgoing);
    const taps = api ? [...listener?.tappers ?? [], tapper].flatMap((tapperOf) => tapperOf?.(call, api) ?? []) : [];
    if (!api || taps.length === 0) return forward(route, outgoing, request, response);
    const relayed = relay({ route, api, call, taps }, outgoing, request, response);
    return call.verb === "get" ? relayed : writes.add(relayed);
  }
  async function onUpgrade(request, client, head) {
    notice(request, client);
    const [outgoing, elsewhere] = await Promise.all([translate(request), redirectionOf(request.socket)]);
    if (outgoing && elsewhere) forwardUpgrade(elsewhere.route, await redirected(outgoing, elsewhere), client, head);
    else if (outgoing) forwardUpgrade(route, outgoing, client, head);
    else
      client.end(`HTTP/1.1 401 Unauthorized\r
Content-Type: application/json\r
\r
${statusBody(401, WRONG_TOKEN)}`);
  }
  const server = createServer({
    cert,
    key,
    noDelay: true,
    requestTimeout: 0,
    keepAliveTimeout: 0,
    maxHeaderSize: 1 << 20
  });
  server.on(
    "request",
    (request, response) => onRequest(request, response).catch(({ message }) => refuse(response, 503, message))
  );
  server.on("upgrade", (request, client, head) => {
    client.on("error", () => client.destroy());
    onUpgrade(request, client, head).catch(() => client.destroy());
  });
  server.on(
    "tlsClientError",
    ({ code = "" }) => /ALERT/.test(code) && leaveMark(files.distrusted, code)
  );
  const place = process.argv[3] ? { fd: Number(process.argv[3]) } : { port: earlier?.port ?? 0, host: "127.0.0.1" };
  await once2(server.listen(place), "listening");
  const address = { port: server.address().port, certificate: authority };
  const answerQuestion = takeQuestions(files.contact, address, {
    testimony: async () => ({ ...await observer.activity(), ...earlier && { isComplete: false } }),
    ending: async () => listener?.jobEnding(),
    claims: () => writes.settle(LAST_CREATES_MS).then(() => listener?.unsaved() ?? []),
    async tokens() {
      checkTokens();
      return true;
    }
  });
  greet(address);
  await jobEnd(files.pidFile, tracking.watchPid, () => Date.now() > (usedAt ?? startedAt) + LONGEST_IDLE_MS);
  server.close();
  await writes.settle(LAST_CREATES_MS);
  checkTokens();
  leaveMark(files.stopped);
}

// src/changes/record-changes.ts

// src/creates/preview-releases.ts
var REVISION = /\d+$/;
async function installedByPreview(api, job, object, metadata) {
  if (job.settings.cleanup !== "on-close") return void 0;
  const { resource, namespace, name } = object;
  const recorded = releaseRecordedIn(resource, name);
  if (!recorded) {
    const { release: release2 } = reduceMetadata(metadata);
    const firsts = release2 ? HELM_STORES.map((store) => nameKey(store, release2.namespace, `${helmRecordName(release2.name)}1`)) : [];
    return firsts.find(
      (first2) => release2 && readJournal(job).created.has(first2) && hasInstalled(readJournal(job), release2)
    );
  }
  const first = nameKey(resource, namespace, `${helmRecordName(recorded)}1`);
  if (isFirstRecord(name))
    return hasInstalled({ ...readJournal(job), created: /* @__PURE__ */ new Set([first]) }, { namespace, name: recorded }) ? first : void 0;
  const query = { labelSelector: `owner=helm,name=${recorded}` };
  const records = await readOwn(api, {
    path: pathOfId({ ...object, name: "" }),
    query,
    accept: METADATA_LIST
  });
  const revisionOf2 = (text = "") => Number(REVISION.exec(text)?.[0]);
  let isInherited = false;
  for (const { metadata: { uid = "", name: other = "", labels = {}, annotations = {} } = {} } of records?.items ?? []) {
    if (readObjectOwnership({ uid, labels, annotations })?.installed !== first || !isOfPreview({ labels, annotations }, job))
      continue;
    isInherited ||= revisionOf2(other) === revisionOf2(name) - 1;
    if (!readJournal(job).objects.has(uid))
      appendEntry(job.directory, { object: { ...object, name: other, uid, isFor: [], installed: first } });
  }
  return isInherited ? first : void 0;
}

// src/creates/record-creates.ts
var [MOST_LOST, LOST_AGAIN_MS] = [1e3, 1e4];
var mayGoByKind = (scope, resource) => scope === "created" || scope === "dependents" && (!isBuiltInGroup(groupOf(resource)) || [RBAC, ADMISSION].includes(groupOf(resource)));
var isOwn = ({ created }, object) => created.has(namespaceKey(object.namespace)) || created.has(keyOfName(object));
function recordCreates(job, wasThere, hooks) {
  const { directory, id } = job;
  const lostTries = /* @__PURE__ */ new Map();
  const marker = () => markerOf({ ...job, settings: settingsOf(job) }, readJournal(job));
  function marking(object, metadata, marks) {
    const journal = readJournal(job);
    const { release: release2 } = reduceMetadata(metadata);
    const isUpgrade = object.resource === NAMESPACES.name && release2 && !ownNames(journal).includes(release2.namespace) && !hasInstalled(journal, release2);
    const written = wasThereBefore(journal.wasThere, object) ? marksForReplacement(object.uid) : !isUpgrade && marks;
    const onWritten = (failure) => {
      if (failure && marks === written && object.resource !== NAMESPACES.name)
        leaveMark(recorderFiles(directory).unlabelled, `${object.resource}/${object.name}`);
    };
    return written && (!job.settings.dryRun || written === marks && object.resource === NAMESPACES.name) ? { object, marks: written, onWritten } : void 0;
  }
  function namespaceCreated(object, metadata, now) {
    const { name, uid } = object;
    hooks.onNamespace(name);
    if ((metadata.labels?.[OWNER_LABEL] ?? id) !== id) return void 0;
    appendEntry(directory, { namespace: { name, uid } });
    const own = marker();
    return marking(
      object,
      metadata,
      isProtected(name, own.settings.protect, job.ownNamespace) ? void 0 : marksFor(own, name, now)
    );
  }
  async function objectCreated(api, object, metadata, whole) {
    const resource = resourceNamed(object.resource);
    const isRead = isPointing(resource.name) || resource.name === STATEFUL_SETS || mayNameAnything(resource);
    const raw = isRead && (whole ?? await readOwn(api, { path: pathOfId(object) }));
    const { names, pointsAt, claims } = raw && linkReader(resource)?.(raw) || {};
    if (await wasThere(api, object)) appendEntry(directory, { deleted: object });
    const [own, ours] = [marker(), ownNames(readJournal(job))];
    const isFor = [
      ...new Set(namespacesOf({ resource, names, pointsAt, release: reduceMetadata(metadata).release }))
    ].filter((name) => ours.includes(name) && name !== object.namespace);
    const mayGo = mayGoByKind(own.settings.scope, resource.name) || own.settings.scope === "dependents" && isFor.length > 0;
    const recorded = {
      ...object,
      claims,
      pointsAt: pointsAt?.filter((party) => !ours.includes(party)),
      isFor: mayGo ? isFor : void 0,
      installed: await installedByPreview(api, job, object, metadata)
    };
    appendEntry(directory, { object: recorded });
    hooks.onObject(object);
    return marking(object, metadata, mayGo ? marksForCreated(own, recorded) : void 0);
  }
  function created(api, call, metadata, now, whole) {
    const { name, uid } = metadata;
    if (typeof name !== "string" || typeof uid !== "string" || !name || !uid) return void 0;
    const object = { resource: call.resource, version: call.version, namespace: call.namespace, name, uid };
    return call.resource === NAMESPACES.name ? namespaceCreated(object, metadata, now) : objectCreated(api, object, metadata, whole);
  }
  function markAgain(metadata = {}) {
    const object = readJournal(job).objects.get(metadata.uid ?? "");
    return object?.isFor && metadata.annotations?.[`${MARK_PREFIX}uid`] !== object.uid ? marking(object, metadata, marksForCreated(marker(), object)) : void 0;
  }
  async function answerLost(api, call, sent, sentAt) {
    if (call.name && sent?.resourceVersion) return void 0;
    const { resource, version, namespace } = call;
    const name = String(call.name || sent?.name || "");
    const lost = {
      resource,
      version,
      namespace,
      name: name || String(sent?.generateName ?? ""),
      isPrefix: !name,
      sentAt,
      lostAt: Date.now()
    };
    const lastAt = lostTries.get(keyOfName(lost));
    if (lastAt === void 0 && lostTries.size >= MOST_LOST) return void 0;
    if (lost.lostAt >= (lastAt ?? 0) + LOST_AGAIN_MS) {
      lostTries.set(keyOfName(lost), lost.lostAt);
      appendEntry(directory, { lost });
    }
    const [found, journal] = [name && await readMetadata(api, lost, LOOK_UP_MS), readJournal(job)];
    if (!found || isOwn(journal, lost) || !isProvablyOwn(found, job, new Set(ownNames(journal)))) return void 0;
    return created(api, call, found, Date.parse(found.creationTimestamp ?? "") + 1e3);
  }
  return (call, api) => {
    if (!mayCreate(call) || readJournal(job).created.has(namespaceKey(call.namespace))) return void 0;
    const sentAt = Date.now();
    if (call.resource !== NAMESPACES.name && call.verb !== "update") void wasThere(api, call);
    return {
      abandoned: (sent) => void answerLost(api, call, metadataIn(sent), sentAt),
      async after(answer, sent) {
        const { status = 500, body, now = 0 } = answer ?? {};
        if (status >= 500 || status === 201 && !body) return answerLost(api, call, metadataIn(sent), sentAt);
        if (status === 200 && call.isOverwrite) return markAgain(metadataIn(body));
        return status === 201 ? created(api, call, metadataIn(body) ?? {}, now, objectIn(body)) : void 0;
      }
    };
  };
}
var LOOK_UP_MS = 2e3;
var ownNames = (journal) => [
  ...journal.namespaces.values().map(({ name }) => name),
  ...heldNamespaces(journal)
];

// src/changes/track-changes.ts
var import_json_merge_patch = __toESM(require_json_merge_patch(), 1);

// src/changes/written-paths.ts
function mergePaths(a, b) {
  if (a === void 0 || a === b) return b;
  if (typeof a === "string" || typeof b === "string") return a === "scalar" && b === "scalar" ? a : "whole";
  for (const [key, inner] of b) a.set(key, mergePaths(a.get(key), inner));
  return a;
}
var under = (keys, leaf) => keys.reduceRight((inner, key) => /* @__PURE__ */ new Map([[key, inner]]), leaf);
var mergeAll = (all) => all.reduce(mergePaths, /* @__PURE__ */ new Map());
function ofMergePatch(value) {
  if (!isJsonObject(value)) return Array.isArray(value) ? "whole" : "scalar";
  if ("$patch" in value || "$retainKeys" in value) return "whole";
  return mergeAll(
    Object.entries(value).map(
      ([key, inner]) => under([key.replace(/^\$(setElementOrder|deleteFromPrimitiveList)\//, "")], ofMergePatch(inner))
    )
  );
}
function ofJsonPatch(operations) {
  const keysOf = (pointer) => pointer.split("/").slice(1).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const writes = operations.filter(({ op }) => op !== "test");
  return mergeAll(
    writes.flatMap(
      ({ op, path, from = "", value }) => (op === "move" ? [path, from] : [path]).map(
        (pointer) => under(keysOf(pointer), typeof value === "object" || ["move", "copy"].includes(op) ? "whole" : "scalar")
      )
    )
  );
}
function ofManagedFields(fields2) {
  const keys = Object.keys(fields2 ?? {}).filter((key) => key !== ".");
  if (keys.length === 0 || !keys.every((key) => key.startsWith("f:"))) return keys.length === 0 ? "scalar" : "whole";
  return mergeAll(keys.map((key) => under([key.slice(2)], ofManagedFields(fields2[key]))));
}
function writtenPathsOf(body) {
  const patch = documentIn(body);
  try {
    return !patch ? "whole" : body.type?.includes("json-patch") ? ofJsonPatch(patch) : ofMergePatch(patch);
  } catch {
    return "whole";
  }
}
function isPlain(paths, known) {
  if (typeof paths === "string" || Array.isArray(known)) return paths === "scalar" && typeof known !== "object";
  return paths.entries().every(([key, inner]) => isPlain(inner, valueAt(known, key)));
}
var isWithin = (paths, patch) => typeof paths === "string" || paths.entries().every(([key, inner]) => isJsonObject(patch) && Object.hasOwn(patch, key) && isWithin(inner, patch[key]));
function withoutWrite(written, known, paths) {
  if (typeof paths === "string" || ![written, known].every((one) => one === void 0 || isJsonObject(one)))
    return known;
  const earlier = new Map(Object.entries(written ?? {}));
  for (const [key, inner] of paths) earlier.set(key, withoutWrite(valueAt(written, key), valueAt(known, key), inner));
  const entries = [...earlier].filter(([, value]) => value !== void 0);
  return entries.length === 0 && known === void 0 ? void 0 : Object.fromEntries(entries);
}
var OF_SERVICES = ["type", "sessionAffinity", "externalTrafficPolicy"].map(
  (key) => [["spec", key], ["spec"]]
);
var OF_WORKLOADS = [
  ["spec", "template", "spec"],
  ["spec", "jobTemplate", "spec", "template", "spec"]
].flatMap((pod) => [
  [
    [...pod, "serviceAccountName"],
    [...pod, "serviceAccount"]
  ],
  [
    [...pod, "serviceAccount"],
    [...pod, "serviceAccountName"]
  ]
]);
var reaches = (paths, [key, ...rest]) => key === void 0 ? paths !== void 0 : typeof paths === "object" && reaches(paths.get(key), rest);
var withDerived = (resource, paths) => (resource === "services" ? OF_SERVICES : OF_WORKLOADS).filter(([written]) => reaches(paths, written)).map(([, derived]) => under(derived, "whole")).reduce(mergePaths, paths);

// src/changes/track-changes.ts
var MOST_CHANGED = 5e3;
var MOST_CHANGED_BYTES = 1024 * 1024 * 1024;
var LONGEST_IN_MEMORY = 12 * 1024;
var constant = (text) => () => text;
var mapLeaves = (value, map) => isJsonObject(value) ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapLeaves(inner, map)])) : value === null ? null : map(value);
function withoutValues({ metadata, ...rest }, map) {
  const { annotations, ...own } = metadata ?? {};
  const { [LAST_APPLIED]: _, ...others } = annotations ?? {};
  const kept = Object.keys(others).length > 0 && { annotations: mapLeaves(others, map) };
  return { metadata: { ...own, ...kept }, ...mapLeaves(rest, map) };
}
var withoutJob = ({ change }, now) => change ? revert({ ...change, now }).value : now;
function changeBetween(base, written) {
  const [before, after] = [(0, import_json_merge_patch.generate)(written, base), (0, import_json_merge_patch.generate)(base, written)];
  return before && after ? { before, after } : void 0;
}
function reachOf({ paths, appliedBy }, { applied }) {
  if (typeof paths === "string") return paths;
  const earlier = applied.filter(([manager]) => manager === appliedBy).map(([, fields2]) => ofManagedFields(fields2));
  const stringData = paths.get("stringData");
  return [...earlier, ...stringData ? [/* @__PURE__ */ new Map([["data", stringData]])] : []].reduce(
    mergePaths,
    structuredClone(paths)
  );
}
function trackChanges(store, isRestoring) {
  const all = /* @__PURE__ */ new Map();
  const digestKey = randomBytes(32);
  const digest2 = (value) => createHmac("sha256", digestKey).update(String(value)).digest("base64");
  let bytes = 0;
  return (object) => {
    const key = pathOfId(object);
    const isSecret2 = object.resource === "secrets";
    if (!all.has(key) && (all.size >= MOST_CHANGED || bytes >= MOST_CHANGED_BYTES))
      return void store.leaveOut(key, "limit");
    const load2 = () => JSON.parse(all.get(key)?.text() ?? "null") ?? void 0;
    let isUnreadable = false;
    function forget() {
      bytes -= all.get(key)?.length ?? 0;
      all.delete(key);
    }
    function keep(document, baseOf) {
      const { uid = "", resourceVersion, managedFields = [] } = document.metadata ?? {};
      const writable = isSecret2 ? withoutValues(writableOf(document), digest2) : writableOf(document);
      const applied = managedFields.flatMap(
        ({ operation, manager = "", fieldsV1 }) => operation === "Apply" ? [[manager, fieldsV1]] : []
      );
      const tracked = { uid, resourceVersion, writable, applied, change: changeBetween(baseOf(writable), writable) };
      const text = JSON.stringify(tracked);
      forget();
      all.set(key, {
        length: text.length,
        text: text.length > LONGEST_IN_MEMORY && !isSecret2 ? store.putAside(key, text) : constant(text)
      });
      bytes += text.length;
      return tracked;
    }
    function save({ uid, change, resourceVersion }) {
      const { before = {}, after = {} } = change ?? {};
      const entry = { ...object, uid, is: "written", resourceVersion, before, after };
      if (!change) store.remove(entry);
      else if (!isSecret2) store.save(entry);
      else
        store.save({
          ...entry,
          before: withoutValues(before, () => "before"),
          after: withoutValues(after, () => "after")
        });
    }
    return {
      needsRead(write) {
        const known = load2();
        if (!known) return true;
        if (write.resourceVersion === known.resourceVersion) return false;
        const reach = reachOf(write, known);
        return !isPlain(reach, known.writable) || isRestoring && !isWithin(reach, known.change?.after);
      },
      read(document) {
        const known = load2();
        isUnreadable = document === void 0;
        const saved = known || !document || isSecret2 ? void 0 : store.load({ ...object, uid: document.metadata?.uid ?? "" });
        if (saved && document) return void keep(document, (now) => revert({ ...saved, now }).value);
        if (document === null) forget();
        else if (document)
          keep(document, (now) => known?.uid === document.metadata?.uid && known ? withoutJob(known, now) : now);
      },
      written(write, document) {
        const known = load2();
        if (!known || !document || isUnreadable || known.uid !== document.metadata?.uid) {
          forget();
          return store.leaveOut(key, "unread");
        }
        save(keep(document, (now) => withoutJob(known, withoutWrite(now, known.writable, reachOf(write, known)))));
      },
      refused() {
        if (!load2()?.change) forget();
      }
    };
  };
}

// src/changes/track-releases.ts
var revisionOf = ({ name }) => Number(name.replace(/.*\.v/, ""));
var keyOf = ({ resource, namespace, name }) => nameKey(resource, namespace, releaseRecordedIn(resource, name) ?? "");
function trackReleases(store) {
  const entries = /* @__PURE__ */ new Map();
  function save(entry) {
    entries.set(keyOf(entry), entry);
    store.save(entry);
  }
  return {
    created({ resource, version, namespace, name, uid }) {
      const record2 = { resource, version, namespace, name, uid };
      const release2 = releaseRecordedIn(resource, name);
      if (release2)
        save({ firstRevision: revisionOf(record2), ...entries.get(keyOf(record2)), ...record2, is: "release", release: release2 });
    },
    // Of the older records, Helm writes only to the one that was deployed, to call it superseded.
    changing(record2) {
      const entry = entries.get(keyOf(record2));
      if (entry && revisionOf(record2) < entry.firstRevision)
        save({ ...entry, deployedRevision: entry.deployedRevision ?? revisionOf(record2) });
    },
    deleting(record2) {
      const entry = entries.get(keyOf(record2));
      if (entry?.deployedRevision === revisionOf(record2)) save({ ...entry, isPruned: true });
    }
  };
}

// src/changes/record-changes.ts
var TURN_MS = 2e3;
var [MOST_MISSING, MISSING_MS] = [5e3, 1e4];
var isTold = ({ resource, name }) => resource !== LEASES && !releaseRecordedIn(resource, name);
function writeOf({ verb, resource, subresource, query }, sent) {
  const resourceVersion = metadataIn(sent)?.resourceVersion;
  if (subresource) {
    const spec = isBuiltInGroup(groupOf(resource)) ? /* @__PURE__ */ new Map([["replicas", "scalar"]]) : "whole";
    return { paths: /* @__PURE__ */ new Map([["spec", spec]]), resourceVersion };
  }
  const appliedBy = verb === "apply" && query.get("fieldManager") || void 0;
  return {
    paths: verb === "update" ? "whole" : withDerived(resource, writtenPathsOf(sent)),
    resourceVersion,
    appliedBy
  };
}
async function readWritten(api, call, resourceVersion, write) {
  const latest = await readOwn(api, { path: pathOfId(call) }) ?? void 0;
  if (latest?.metadata?.resourceVersion === resourceVersion) return latest;
  const query = { fieldSelector: `metadata.name=${call.name}`, resourceVersion, resourceVersionMatch: "Exact" };
  const list = resourceVersion ? await readOwn(api, { path: pathOfId({ ...call, name: "" }), query }) : void 0;
  return list?.items?.[0] ?? (write.paths === "whole" ? void 0 : latest);
}
function withMarks(sent, marks) {
  const patch = sent.type?.includes("merge-patch") ? documentIn(sent) : void 0;
  const { metadata = {} } = patch ?? {};
  if (!patch || [metadata, metadata?.labels, metadata?.annotations].includes(null)) return void 0;
  const [labels, annotations] = [
    { ...metadata.labels, ...marks.labels },
    { ...metadata.annotations, ...marks.annotations }
  ];
  return Buffer.from(JSON.stringify({ ...patch, metadata: { ...metadata, labels, annotations } }));
}
function recordChanges(job) {
  const { directory, settings, startedAt } = job;
  if (settings.changes === "ignore") return { tapper: () => void 0, deleting() {
  }, created() {
  } };
  const store = openChangeStore(directory);
  const isRestoring = settings.changes === "restore";
  const [watcherOf, releases] = [trackChanges(store, isRestoring), trackReleases(store)];
  const [turns, deleted] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Set()];
  const missing = new QuickLRU({ maxSize: MOST_MISSING, maxAge: MISSING_MS });
  function marksToHold(object, { uid, labels } = {}) {
    if (!uid || !isRestoring || settings.dryRun || object.resource === "secrets" || labels?.[OWNER_LABEL])
      return void 0;
    const { changing, hasLeft } = readJournal(job);
    return changing.has(uid) || hasLeft ? void 0 : marksForHolder(job, uid);
  }
  function tapWrite(call, api, object, watcher) {
    const [path, turn] = [pathOfId(object), Promise.withResolvers()];
    let [write, isNew] = [void 0, false];
    async function tell(answer) {
      const { status = 500, body } = answer ?? {};
      if (!write || status !== 200 && (status < 500 || isNew)) return void watcher.refused();
      const answered = status === 200 ? body : void 0;
      const document = objectIn(answered) ?? await readWritten(api, call, metadataIn(answered)?.resourceVersion, write);
      watcher.written(write, document);
      const { metadata = {} } = document ?? {};
      const [marks, held] = [marksToHold(object, metadata), { ...object, uid: metadata.uid ?? "" }];
      if (marks) appendEntry(directory, { changing: held });
      return marks && !holdersOf(metadata).some(({ id }) => id === job.id) ? { object: held, marks } : void 0;
    }
    return {
      async before(sent) {
        const earlier = turns.get(path);
        turns.set(path, turn.promise);
        write = writeOf(call, sent);
        if (earlier) await Promise.race([earlier, sleep3(TURN_MS)]);
        isNew = missing.delete(path) && write.appliedBy !== void 0;
        if (isNew || !watcher.needsRead(write)) return void 0;
        const before = await readOwn(api, { path });
        if (isOfPreview(before?.metadata ?? {}, job)) {
          write = void 0;
          return void 0;
        }
        watcher.read(before);
        isNew = before === null;
        const marks = call.subresource ? void 0 : marksToHold(object, before?.metadata);
        return marks && withMarks(sent, marks);
      },
      after: (answer) => tell(answer).finally(() => {
        turn.resolve();
        if (turns.get(path) === turn.promise) turns.delete(path);
      })
    };
  }
  return {
    tapper(call, api) {
      const { verb, resource, version, namespace, name } = call;
      const object = { resource, version, namespace, name };
      const isNamed = resource === NAMESPACES.name && name.includes(job.id);
      if (!name || call.isProject || !isOnObjects({ ...call, subresource: "" })) return void 0;
      if (isWrite(call)) releases.changing(object);
      if (isNamed || isOwn(readJournal(job), object) || !isTold(object)) return void 0;
      if (verb === "get")
        return { after: async (answer) => void (answer?.status === 404 && missing.set(pathOfId(object), true)) };
      const watcher = isWrite(call) ? watcherOf(object) : void 0;
      return watcher && tapWrite(call, api, object, watcher);
    },
    deleting(object, metadata) {
      releases.deleting(object);
      if (!metadata?.uid || (parseTime(metadata.creationTimestamp) ?? 0) > startedAt || !isTold(object)) return;
      if (deleted.size >= MOST_CHANGED) return store.leaveOut(keyOfName(object), "limit");
      deleted.add(keyOfName(object));
      store.save({ ...object, uid: metadata.uid, is: "deleted" });
    },
    created(object) {
      const isUpgrade = readJournal(job).objects.get(object.uid)?.installed === void 0;
      if (isUpgrade) releases.created(object);
    }
  };
}

// src/creates/baseline.ts
function createBaselineCheck(job) {
  const lists = /* @__PURE__ */ new Map();
  async function list(api, path) {
    const pick = ({ metadata = {} }) => isLeftover(metadata, job) || (parseTime(metadata.creationTimestamp) ?? 0) > job.startedAt ? [] : [metadata.name ?? ""];
    const options = { accept: METADATA_LIST, signal: AbortSignal.timeout(OWN_REQUEST_MS) };
    const names = await listPages(api, path, pick, { ...options, resourceVersion: job.resourceVersion });
    if (names.ok) return new Set(names.value.flat());
    return isTransient(names.failure) || names.failure.code === "ABORT_ERR" ? void 0 : /* @__PURE__ */ new Set();
  }
  return async (api, object) => {
    const path = pathOfId({ ...object, name: "" });
    const known = lists.get(path) ?? (job.resourceVersion ? list(api, path) : Promise.resolve(/* @__PURE__ */ new Set()));
    lists.set(path, known);
    const names = await known;
    if (!names && lists.get(path) === known) lists.delete(path);
    return names?.has(object.name) ?? false;
  };
}

// src/creates/record-deletes.ts
var SELECTORS = ["labelSelector", "fieldSelector"];
function recordDeletes(job, env, onDelete) {
  const noted = /* @__PURE__ */ new Set();
  function note(object, metadata) {
    const { resource, namespace, name } = object;
    const isNamed = resource === NAMESPACES.name && name.includes(job.id);
    if (isNamed || isOwn(readJournal(job), object) || noted.has(keyOfName(object)) || metadata && isLeftover(metadata, job))
      return;
    const related = relatedJobs(job.pin, env, job);
    if (related.some(({ id }) => id === metadata?.labels?.[OWNER_LABEL])) return;
    noted.add(keyOfName(object));
    onDelete(object, metadata);
    for (const { directory } of related) appendEntry(directory, { deleted: { resource, namespace, name } });
  }
  return (call, api) => {
    const { verb, resource, version, namespace, name, query } = call;
    if (verb !== "delete" || !isOnObjects(call) || isOwn(readJournal(job), call)) return void 0;
    let isUnknown = false;
    return {
      // What it removes is read first: its answer may be lost, or name nothing.
      async before() {
        const selectors = Object.fromEntries([...query].filter(([key]) => !name && SELECTORS.includes(key)));
        const request = { path: pathOfId(call), query: selectors, accept: name ? METADATA : METADATA_LIST };
        const found = await readOwn(api, request);
        isUnknown = found === void 0;
        for (const { metadata } of (found && (name ? [found] : found.items)) ?? [])
          if (metadata?.name)
            note({ resource, version, namespace: metadata.namespace ?? "", name: metadata.name }, metadata);
      },
      async after(answer) {
        const { status = 500 } = answer ?? {};
        if (isUnknown && name && (status < 300 || status >= 500)) note({ resource, version, namespace, name });
      }
    };
  };
}

// src/during-job/child-process.ts
var LINGER_MS = 3e3;
var STOP_MS = 2500;
function createChild(directory, env) {
  let current;
  let hasDied = false;
  function release2(child) {
    if (current?.child === child) current = void 0;
    if (child.connected) child.disconnect();
  }
  function start() {
    const args = ["--max-semi-space-size=4", join(dirname(import.meta.filename), "during-job.mjs"), directory];
    const child = spawn(process.execPath, args, {
      env,
      windowsHide: true,
      stdio: ["ignore", "ignore", "ignore", "ipc"]
    });
    const started = { child, given: 0 };
    function onEnd() {
      hasDied ||= current === started;
      release2(child);
    }
    child.on("error", onEnd).on("exit", onEnd);
    child.on(
      "message",
      ({ idleAfter }) => setTimeout(() => started.given === idleAfter && release2(child), LINGER_MS)
    );
    return started;
  }
  return {
    give(task) {
      try {
        current ??= start();
        current.given++;
        current.child.send(task, () => {
        });
      } catch {
        hasDied = true;
      }
    },
    async stop() {
      const child = current?.child;
      if (child) {
        current = void 0;
        child.send("stop", () => {
        });
        await Promise.race([once3(child, "exit").catch(() => {
        }), sleep4(STOP_MS)]);
        child.kill("SIGKILL");
      }
      const answer = { hasDied };
      hasDied = false;
      return answer;
    }
  };
}

// src/during-job/waits.ts
var LONG_WAIT_MS = 3e4;
var OVERDUE_MS = LONG_WAIT_MS - 5e3;
var LONGEST_PAUSE_MS = 2e4;
var MOST_KEPT = 50;
function trackWaits(on) {
  const open = /* @__PURE__ */ new Map();
  let long = [];
  function end(name) {
    const wait = open.get(name);
    if (!wait) return;
    clearInterval(wait.timer);
    open.delete(name);
    const ms = (wait.asking > 0 ? Date.now() : wait.until) - wait.since;
    if (ms > LONG_WAIT_MS) long = [...long, { name, since: wait.since, ms }].slice(-MOST_KEPT);
  }
  const isWaiting = ({ asking, until }) => asking > 0 || Date.now() < until + LONGEST_PAUSE_MS;
  function moveOn() {
    for (const wait of open.values()) wait.hasMovedOn = true;
  }
  function begin(name) {
    moveOn();
    const since = Date.now();
    const timer = setInterval(() => isWaiting(wait) ? on.overdue(name, since) : end(name), OVERDUE_MS);
    const wait = { since, until: since, asking: 0, hasMovedOn: false, timer };
    open.set(name, wait);
    on.deleted(name, since);
  }
  function onListed(status) {
    for (const wait of open.values())
      if (status === 200 && !wait.hasMovedOn && isWaiting(wait)) wait.until = Date.now();
  }
  return {
    onRequest(request) {
      if (request.verb === "list") return onListed;
      const { verb, name } = request;
      const wait = open.get(name);
      if (wait && !isWaiting(wait)) end(name);
      if (!wait || !open.has(name))
        return verb === "delete" ? (status) => void (status < 300 && !open.has(name) && begin(name)) : void 0;
      wait.asking++;
      return (status) => {
        wait.asking--;
        if (status !== 404) wait.until = Date.now();
        else if (open.get(name) === wait) end(name);
      };
    },
    onCreated(name) {
      end(name);
      moveOn();
    },
    take() {
      for (const name of [...open.keys()]) end(name);
      return long.splice(0);
    }
  };
}

// src/during-job/follow-deletes.ts
function followDeletes(job, env) {
  const { directory, settings } = job;
  const isRepairing = settings.repair === "during-job" && !settings.dryRun;
  const child = createChild(directory, env);
  const explained = /* @__PURE__ */ new Map();
  const waits = trackWaits({
    deleted(name, since) {
      if (isRepairing) child.give({ task: "repair", name, since });
    },
    overdue(name, since) {
      if (isRepairing) child.give({ task: "repair", name, since });
      if (explained.get(name) !== since) child.give({ task: "explain", name, since });
      explained.set(name, since);
    }
  });
  const tapper = ({ verb, resource, name }) => {
    if (!isRepairing || verb !== "delete" || resource !== CRDS.name) return void 0;
    return {
      async after(answer) {
        if (answer && answer.status >= 400 && answer.status < 500) return;
        for (const object of readJournal(job).objects.values())
          if (object.resource === resource && (!name || object.name === name))
            child.give({ task: "free", uid: object.uid });
      }
    };
  };
  return {
    tapper,
    namespaceRequest: waits.onRequest,
    onCreated: waits.onCreated,
    jobEnding: async () => ({ waits: waits.take(), ...await child.stop() })
  };
}

// src/evidence/record-kinds.ts
function recordKinds({ directory }) {
  const known = /* @__PURE__ */ new Set();
  return (call) => {
    const { resource, namespace } = call;
    if (!namespace || !mayCreate(call) || known.has(resource) || isBuiltInGroup(groupOf(resource))) return void 0;
    known.add(resource);
    appendEntry(directory, { kind: resource });
    return void 0;
  };
}

// src/sharing/hold.ts
var TRY_AGAIN_MS = 1e4;
var JUST_CREATED_MS = 2e3;
var LOOKS_AGAIN_MS = [30, 120, 350];
var UNMARKED_MS = 5e3;
var MOST_REMEMBERED = 5e3;
function ownerIn({ name, uid, labels, annotations = {} }, isNamespace) {
  const isItsOwn = isNamespace ? annotations[`${MARK_PREFIX}namespace`] === name : annotations[`${MARK_PREFIX}uid`] === uid;
  return isItsOwn ? labels?.[OWNER_LABEL] : void 0;
}
function holdShared(job, env) {
  const writableAt = /* @__PURE__ */ new Map();
  const awaited = new QuickLRU({ maxSize: MOST_REMEMBERED });
  const lookedAt = new QuickLRU({ maxSize: MOST_REMEMBERED, maxAge: UNMARKED_MS });
  function marksOnSight(object, metadata, now) {
    const [journal, isNamespace] = [readJournal(job), object.resource === NAMESPACES.name];
    if (metadata.deletionTimestamp || journal.hasLeft || Date.now() < (writableAt.get(object.uid) ?? 0))
      return void 0;
    const taken = isNamespace && takeOverAbandoned({ ...job, settings: settingsOf(job) }, reduceNamespace({ metadata }), now);
    if (taken) return taken;
    const [owner, holders] = [ownerIn(metadata, isNamespace), holdersOf(metadata).map(({ id }) => id)];
    if (owner === job.id || holders.includes(job.id) || !owner && (holders.length === 0 || job.settings.changes === "ignore"))
      return void 0;
    if (relatedJobs(job.pin, env, job).some(({ id }) => id === owner || !owner && holders.includes(id)))
      return void 0;
    const isLasting = job.settings.cleanup === "on-close" && metadata.annotations?.[`${MARK_PREFIX}cleanup`] === "on-close" && !isOfPreview(metadata, job) && !isHeldForPreview(holdersOf(metadata), job);
    const pullRequest = owner && isLasting ? job.pullRequest : void 0;
    appendEntry(job.directory, owner ? { holding: { ...object, owner, pullRequest } } : { changing: object });
    return marksForHolder(job, object.uid, pullRequest);
  }
  async function sight(api, named, seen, now) {
    let metadata = seen;
    const mayBeMarked = named.resource === NAMESPACES.name || !named.namespace && mayGoByKind(job.settings.scope, named.resource);
    const isNew = now - (parseTime(seen?.creationTimestamp) ?? 0) <= JUST_CREATED_MS && !seen?.ownerReferences;
    for (const ms of mayBeMarked && isNew && !awaited.has(seen?.uid ?? "") ? LOOKS_AGAIN_MS : []) {
      if (!metadata || metadata.labels?.[OWNER_LABEL]) break;
      awaited.set(metadata.uid ?? "", true);
      await pause(ms);
      metadata = await readMetadata(api, named);
    }
    const { resource, version, namespace, name } = named;
    const object = { resource, version, namespace, name, uid: metadata?.uid ?? "" };
    const marks = metadata?.uid && marksOnSight(object, metadata, now);
    const onWritten = (failure) => void writableAt.set(object.uid, failure ? Date.now() + TRY_AGAIN_MS : Infinity);
    return marks ? { object, marks, onWritten } : void 0;
  }
  async function holdNamespace(api, name) {
    const named = idOfNamespace({ name, uid: "" });
    const metadata = await readMetadata(api, named);
    const marking = await sight(api, named, metadata, api.serverNow() + 1e3);
    const { failure } = marking ? await createMarkWriter(api, false)(marking.object, marking.marks, AbortSignal.timeout(OWN_REQUEST_MS)) : {};
    const isPassing = failure && (isTransient(failure) || failure.code === "ABORT_ERR");
    if (!isPassing) marking?.onWritten?.(failure);
    if (metadata === null || isPassing) lookedAt.delete(name);
  }
  return (call, api) => {
    const { verb, namespace } = call;
    if (job.settings.dryRun || verb === "delete" || !isOnObjects(call) || isOwn(readJournal(job), call))
      return void 0;
    return {
      async before() {
        if (verb === "get" || !namespace || isProtected(namespace, [], void 0)) return;
        if (!lookedAt.has(namespace)) lookedAt.set(namespace, holdNamespace(api, namespace));
        await lookedAt.get(namespace);
      },
      async after(answer) {
        if (!answer?.body || answer.status !== (verb === "create" ? 409 : 200)) return void 0;
        const { body, now } = answer;
        const named = { ...call, name: verb === "create" ? takenNameIn(body) ?? "" : call.name };
        if (!named.name || isOwn(readJournal(job), named)) return void 0;
        const held = call.isOverwrite ? readJournal(job).holding.get(metadataIn(body)?.uid ?? "") : void 0;
        if (held && !readJournal(job).hasLeft)
          return { object: held, marks: marksForHolder(job, held.uid, held.pullRequest) };
        if (verb !== "create" && namespace && !body.bytes.includes(MARK_PREFIX)) return void 0;
        return sight(api, named, verb !== "create" && metadataIn(body) || await readMetadata(api, named), now);
      }
    };
  };
}

// src/session/listener.ts
function createListener(job, env) {
  const [changes, deletes] = [recordChanges(job), followDeletes(job, env)];
  const hooks = { onNamespace: deletes.onCreated, onObject: changes.created };
  return {
    tappers: [
      holdShared(job, env),
      recordKinds(job),
      recordDeletes(job, env, changes.deleting),
      changes.tapper,
      deletes.tapper,
      recordCreates(job, createBaselineCheck(job), hooks)
    ],
    namespaceRequest: deletes.namespaceRequest,
    jobEnding: deletes.jobEnding,
    unsaved: () => unsavedEntries(job.directory)
  };
}

// src/recorder.ts
async function record(directory) {
  collectGarbageSooner();
  const tracking = loadTracking(trackingDirectoryOf(directory));
  if (!tracking) throw new Error("its tracking file is gone");
  await serve(directory, tracking, createListener, process.env, (greeting) => void process.send?.(greeting, () => {
  }));
}
record(process.argv[2] ?? "").then(
  () => process.exit(0),
  (error) => process.send?.({ error: error.message }, () => process.exit(1))
);
