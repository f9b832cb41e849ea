import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { existsSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { isDeepStrictEqual } = require("node:util");
import {
  execInfo
} from "./shared-cluster-client-exec-info.mjs";
import {
  readStoredFile
} from "./shared-store-stored-file.mjs";
import {
  JOB,
  readJobs
} from "./shared-store-job-file.mjs";
import {
  credentialOf,
  readPem
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  STORED_SETTINGS
} from "./shared-settings-settings.mjs";
import {
  array,
  number,
  object,
  optional,
  pick,
  record,
  string
} from "./shared-valibot.mjs";

// src/store/tracking-file.ts
var [TEXT, TEXTS] = [optional(string()), array(string())];
var DIGESTS = record(string(), string());
var TRACKING = object({
  ...pick(JOB, [
    "version",
    "id",
    "directory",
    "origin",
    "leg",
    "runnerPid",
    "within",
    "choice",
    "savesBundle",
    "pullRequest",
    "previousVariables"
  ]).entries,
  settings: STORED_SETTINGS,
  /** On this machine's clock: when this step began, and when the job around it did. */
  stepAt: number(),
  jobAt: number(),
  /** The kubeconfig files that are followed, and a digest of each of their entries at `stepAt`. */
  files: TEXTS,
  seen: object({ currentContext: string(), clusters: DIGESTS, users: DIGESTS, contexts: DIGESTS }),
  /** The context to take up, in place of the current one. */
  context: TEXT,
  /** With these, KUBECONFIG was pointed at our file. */
  secret: TEXT,
  /** A process whose end is the job's end. */
  watchPid: optional(number())
});
var fileOf = (directory) => join(directory, "tracking.json");
var saveTracking = (tracking) => writeFileSync(fileOf(tracking.directory), JSON.stringify(tracking), { mode: 384 });
var loadTracking = (directory) => readStoredFile(fileOf(directory), TRACKING);
var jobsOf = ({ id }, env) => readJobs(env).jobs.filter((job) => job.id === id);
function newJobDirectory({ directory }) {
  for (let count = 1; ; count++) {
    const free = count === 1 ? directory : `${directory}-${count}`;
    if (!["job.json", "original.kubeconfig"].some((name) => existsSync(join(free, name)))) return free;
  }
}

// src/cluster/client/kubeconfig/same-target.ts
var isSameAddress = (a, b) => a.server === b.server && (a.cluster["tls-server-name"] || "") === (b.cluster["tls-server-name"] || "");
function trustAndProxy({ cluster }) {
  try {
    const authority = readPem(cluster, "certificate-authority")?.trim();
    return [authority, Boolean(cluster["insecure-skip-tls-verify"]), cluster["proxy-url"] || ""];
  } catch {
    return cluster;
  }
}
var isSameConnection = (a, b) => isSameAddress(a, b) && isDeepStrictEqual(trustAndProxy(a), trustAndProxy(b));
var loginKey = ({ user, cluster }) => JSON.stringify([credentialOf(user), user.exec && execInfo(user.exec, cluster)]);

export {
  saveTracking,
  loadTracking,
  jobsOf,
  newJobDirectory,
  isSameAddress,
  isSameConnection,
  loginKey
};
