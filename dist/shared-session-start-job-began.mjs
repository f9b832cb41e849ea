import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { randomInt } = require("node:crypto");
const { existsSync: existsSync2, mkdirSync, rmSync, writeFileSync } = require("node:fs");
const { basename, dirname: dirname2, join: join2 } = require("node:path");
const { existsSync, realpathSync } = require("node:fs");
const { homedir } = require("node:os");
const { delimiter, join } = require("node:path");
const { readFileSync, statSync } = require("node:fs");
const { dirname } = require("node:path");
import {
  takeUp
} from "./shared-session-start-take-up.mjs";
import {
  NotReadyError,
  canBeReread,
  openCluster
} from "./shared-cluster-connect.mjs";
import {
  startFollower
} from "./shared-recorder-control-own-contexts.mjs";
import {
  pullRequestOf
} from "./shared-report-failure.mjs";
import {
  startDeadline
} from "./shared-session-time-budget.mjs";
import {
  asContent,
  defaultFiles,
  inClusterHint,
  isOnThisMachine,
  isThrowaway
} from "./shared-cluster-local-cluster.mjs";
import {
  newSecret
} from "./shared-recorder-secret.mjs";
import {
  identityOf
} from "./shared-recorder-control-identity.mjs";
import {
  startOf
} from "./shared-recorder-control-ask.mjs";
import {
  originOf
} from "./shared-inventory-needs-taken-along.mjs";
import {
  OWNER_LABEL
} from "./shared-inventory-filters-protected.mjs";
import {
  digestsOf
} from "./shared-cluster-client-kubeconfig-digests.mjs";
import {
  loadTracking,
  saveTracking
} from "./shared-cluster-client-kubeconfig-same-target.mjs";
import {
  linkExported
} from "./shared-recorder-control-exported.mjs";
import {
  jobsRoot
} from "./shared-store-job-file.mjs";
import {
  loadKubeconfig
} from "./shared-cluster-client-stream.mjs";
import {
  findTarget
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  ID_LENGTH,
  isRecording
} from "./shared-settings-settings.mjs";
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";
import {
  handOver,
  makeJobsRoot
} from "./shared-store-runner-files.mjs";
import {
  recorderFiles
} from "./shared-recorder-control-files.mjs";

// src/session/start/track.ts

// src/recorder/control/variables.ts
var OTHERS = ["KUBE_CONFIG_PATH", "KUBE_CONFIG_PATHS"];
function variablesToDetour(source, env) {
  const home = env.HOME || homedir();
  const identity = (files) => files.map((file) => file.replace(/^~(?=\/)/, () => home)).filter(existsSync).map((file) => realpathSync(file)).join(delimiter);
  const isSame = (name) => Boolean(env[name]) && "files" in source && identity(env[name]?.split(delimiter) ?? []) === identity(source.files);
  return {
    KUBECONFIG: env.KUBECONFIG || join(home, ".kube", "config"),
    ...Object.fromEntries(OTHERS.filter(isSame).map((name) => [name, env[name] ?? ""]))
  };
}
function proxyExemptions(env) {
  if (!["HTTPS_PROXY", "ALL_PROXY"].some((name) => env[name] || env[name.toLowerCase()])) return {};
  const lists = { NO_PROXY: env.NO_PROXY || env.no_proxy || "", no_proxy: env.no_proxy || env.NO_PROXY || "" };
  const isExempt = (list) => list.split(",").some((host) => ["*", "127.0.0.1"].includes(host.trim()));
  return Object.fromEntries(
    Object.entries(lists).filter(([, list]) => !isExempt(list)).map(([name, list]) => [name, list ? `${list},127.0.0.1` : "127.0.0.1"])
  );
}

// src/session/start/job-began.ts
function runnerPid() {
  try {
    return /^(Runner\.Worker|act)$/.test(readFileSync(`/proc/${process.ppid}/comm`, "utf8").trim()) ? process.ppid : void 0;
  } catch {
    return void 0;
  }
}
function jobBeganAt({ GITHUB_ENV, RUNNER_TEMP, CI_JOB_STARTED_AT }, stepAt) {
  const folder = GITHUB_ENV && dirname(GITHUB_ENV);
  const madeAt = folder && folder !== RUNNER_TEMP ? statSync(folder, { throwIfNoEntry: false })?.birthtimeMs : Date.parse(CI_JOB_STARTED_AT ?? "");
  return Math.min(stepAt, Math.max(madeAt || stepAt, startOf(runnerPid()) ?? 0));
}

// src/session/start/track.ts
function newId() {
  const [letters, digits] = ["bcdfghjklmnpqrstvwxz", "2456789"];
  const pick = (from) => from.charAt(randomInt(from.length));
  return Array.from({ length: ID_LENGTH }, (_, index) => pick(index === 0 ? letters : letters + digits)).join("");
}
async function findCluster(session, choice, settings) {
  const mayWait = settings.create.length === 0 && !choice.kubeconfig && !choice.inCluster && asContent(session.env.KUBECONFIG ?? "") === void 0;
  const config = mayWait ? loadKubeconfig({ files: defaultFiles(session.env) }) : void 0;
  if (config && (choice.context ? config.contexts.size === 0 : !config.currentContext)) return void 0;
  const target = config && findTarget(config, choice.context);
  return openCluster(choice, session, startDeadline(settings, session)).catch((error) => {
    if (error instanceof NotReadyError && target && isThrowaway(target.context) && isOnThisMachine(target))
      return void 0;
    throw error;
  });
}
function newTracking(session, settings, { choice, ...options }, cluster) {
  const { env, startedAt } = session;
  const [id, around] = [newId(), env.KUBE_TEARDOWN_ID];
  const pullRequest = settings.pullRequest ?? pullRequestOf(env)?.number;
  if (settings.cleanup === "on-close" && !pullRequest)
    throw new UsageError(
      "cleanup: on-close needs a pull request, and none started this run. Give its number as pull-request."
    );
  const source = cluster?.source ?? { files: defaultFiles(env) };
  const files = "files" in source && source.files.every((file) => !existsSync2(file) || canBeReread(file)) ? source.files : [];
  return {
    ...options,
    ...{ version: 1, id, pullRequest, files },
    directory: join2(jobsRoot(env), id),
    origin: originOf(env),
    choice: session.choiceFor(),
    context: choice.context,
    settings: { ...settings, scope: settings.scope ?? "dependents" },
    within: around ? [...loadTracking(join2(jobsRoot(env), basename(around)))?.within ?? [], around] : void 0,
    savesBundle: options.savesBundle || settings.diagnosticsArtifact !== "",
    stepAt: startedAt,
    jobAt: jobBeganAt(env, startedAt),
    seen: digestsOf(cluster?.config ?? loadKubeconfig(source)),
    previousVariables: variablesToDetour(source, env),
    secret: newSecret(),
    watchPid: options.runnerPid ?? runnerPid()
  };
}
function touch(path) {
  try {
    mkdirSync(dirname2(path), { recursive: true });
    writeFileSync(path, "", { flag: "wx", mode: 384 });
  } catch {
  }
}
function explainWriteError(error, directory) {
  if (!error.syscall) return error;
  return new UsageError(
    `Cannot write the job's tracking files to ${directory}, so nothing was started. Check that the directory in RUNNER_TEMP, or else in TMPDIR, is writable and has free space. The error was: ${error.message}`
  );
}
async function track(session, settings, options) {
  const { env } = session;
  const cluster = await findCluster(session, options.choice, settings);
  try {
    if (cluster && "content" in cluster.source) session.emit({ is: "credentials" });
    const tracking = newTracking(session, settings, options, cluster);
    const { directory, id, files, previousVariables = {} } = tracking;
    let taken;
    let isExported;
    try {
      makeJobsRoot(jobsRoot(env), env);
      mkdirSync(directory, { mode: 448 });
      saveTracking(tracking);
      taken = cluster && await takeUp(session, cluster, tracking);
      if (!taken && env.KUBECONFIG && files.length === 1) touch(files[0] ?? "");
      isExported = taken ? taken.job.settings.record === true : isRecording(settings, false) && linkExported(directory, files);
      await Promise.all([startFollower(directory, env), isExported && identityOf(directory)]);
      handOver(directory);
    } catch (error) {
      if (existsSync2(directory)) rmSync(directory, { recursive: true });
      throw explainWriteError(error, directory);
    }
    await session.emit({ is: "tracked", tracking, job: taken?.job });
    if (!taken)
      session.emit({
        is: "info",
        message: `There is no cluster yet. Each one that appears in the kubeconfig will be tracked.${inClusterHint(env)}`
      });
    const paths = Object.keys(previousVariables).map((name) => [name, recorderFiles(directory).exported]);
    const variables = {
      KUBE_TEARDOWN_ID: id,
      ...isExported && { ...Object.fromEntries(paths), ...proxyExemptions(env) }
    };
    return {
      tracking,
      job: taken?.job,
      created: await taken?.prepare() ?? [],
      label: `${OWNER_LABEL}=${id}`,
      variables
    };
  } finally {
    cluster?.api.close();
  }
}

export {
  track
};
