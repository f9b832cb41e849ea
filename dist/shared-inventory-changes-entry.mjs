import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { createHash } = require("node:crypto");
const { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
import {
  readStoredFile
} from "./shared-store-stored-file.mjs";
import {
  handOver
} from "./shared-store-runner-files.mjs";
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
} from "./shared-valibot.mjs";
import {
  isJsonObject,
  nameKey
} from "./shared-cluster-resources-metadata.mjs";

// src/changes/change-store.ts

// src/inventory/changes/entry.ts
var changeKey = ({ is, resource, version, namespace, name }) => `${is} ${version} ${nameKey(resource, namespace, name)}`;

// src/changes/change-store.ts
var TEXT = pipe(string(), nonEmpty());
var OBJECT = { resource: TEXT, version: TEXT, namespace: string(), name: TEXT, uid: string() };
var PATCH = custom(isJsonObject);
var ENTRY = variant("is", [
  object({
    ...OBJECT,
    is: literal("written"),
    before: PATCH,
    after: PATCH,
    resourceVersion: optional(string())
  }),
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
var hashOf = (key) => createHash("sha256").update(key).digest("hex").slice(0, 32);
var fileOf = (entry) => `${hashOf(changeKey(entry.is === "release" ? { ...entry, name: entry.release } : entry))}.json`;
function openChangeStore(jobDirectory) {
  const directory = directoryOf(jobDirectory);
  const leftOut = { limit: /* @__PURE__ */ new Set(), unread: /* @__PURE__ */ new Set() };
  function write(file, value) {
    try {
      if (!existsSync(directory)) {
        mkdirSync(directory, { mode: 448 });
        handOver(directory);
      }
      writeFileSync(join(directory, "draft"), typeof value === "string" ? value : JSON.stringify(value), {
        mode: 384
      });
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
    load(object2) {
      const entry = readStoredFile(join(directory, fileOf({ ...object2, is: "deleted" })), ENTRY);
      return entry?.is === "written" && entry.uid === object2.uid ? entry : void 0;
    },
    leaveOut,
    putAside: (key, text) => readerOf(write(`${hashOf(key)}.seen`, text) ? join(directory, `${hashOf(key)}.seen`) : void 0)
  };
}
var readerOf = (path) => () => path && existsSync(path) ? readFileSync(path, "utf8") : void 0;
function listChanges(jobDirectory) {
  const directory = directoryOf(jobDirectory);
  const files = existsSync(directory) ? readdirSync(directory).filter((file) => /^[\da-f]+\.json$/.test(file)) : [];
  return files.map((file) => ({
    read: () => readStoredFile(join(directory, file), ENTRY),
    settle: () => rmSync(join(directory, file), { force: true })
  }));
}
var hasChanges = (jobDirectory) => existsSync(directoryOf(jobDirectory));
var readLeftOut = (jobDirectory) => readStoredFile(join(directoryOf(jobDirectory), LEFT_OUT_FILE), LEFT_OUT) ?? { limit: 0, unread: 0 };
var settleLeftOut = (jobDirectory) => rmSync(join(directoryOf(jobDirectory), LEFT_OUT_FILE), { force: true });

export {
  openChangeStore,
  listChanges,
  hasChanges,
  readLeftOut,
  settleLeftOut
};
