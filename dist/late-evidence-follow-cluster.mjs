import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { setMaxListeners } = require("node:events");
import {
  LOG_LINES,
  createLogReader,
  currentRuns,
  manifestOf,
  readContainerLog,
  readContents
} from "./shared-diagnostics-bundle-dump.mjs";
import {
  exitsOf,
  hasOutput,
  withoutOutput
} from "./shared-diagnostics-episodes.mjs";
import {
  keepWatching
} from "./shared-cluster-resources-watch.mjs";
import {
  reduceEvent
} from "./shared-cluster-resources-kinds-events.mjs";
import {
  sightOf
} from "./shared-evidence-job-sight.mjs";
import {
  namespacesOfJob
} from "./shared-inventory-proofs-claimed-namespaces.mjs";
import "./shared-diagnostics-log-errors.mjs";
import "./shared-diagnostics-rank.mjs";
import "./shared-cluster-resources-refusers.mjs";
import {
  reconnect
} from "./shared-cluster-connect-again.mjs";
import "./shared-cluster-local-cluster.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-cluster-connect-target.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import {
  readJournal
} from "./shared-store-journal.mjs";
import "./shared-inventory-filters-protected.mjs";
import {
  pause
} from "./shared-clock-pause.mjs";
import {
  createSecrets
} from "./shared-masking-secrets.mjs";
import "./shared-cluster-client-stream.mjs";
import "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-js-yaml.mjs";
import "./shared-settings-settings.mjs";
import "./shared-cluster-client-retry.mjs";
import {
  reduceNamespace
} from "./shared-cluster-resources-namespaces.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import "./shared-cluster-client-answer.mjs";
import {
  openRecords
} from "./shared-evidence-records.mjs";
import {
  isAskedFor,
  isJobsPod,
  isNamedLikeOperator,
  mayBeOperator,
  podOf,
  seesEvent,
  seesPod,
  workloadName
} from "./shared-diagnostics-sight.mjs";
import "./shared-cluster-resources-kinds-workloads.mjs";
import {
  phaseOf
} from "./shared-diagnostics-history.mjs";
import {
  learnFrom,
  learnPodSecrets,
  logPath
} from "./shared-cluster-resources-kinds-pods.mjs";
import {
  redactSentence
} from "./shared-masking-vendor-tokens.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-store-runner-files.mjs";
import {
  recorderFiles
} from "./shared-recorder-control-files.mjs";
import "./shared-valibot.mjs";
import {
  CRDS,
  METADATA,
  METADATA_LIST,
  NAMESPACES,
  builtIn,
  collectionPath,
  discover,
  isBuiltInGroup,
  listPages
} from "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/evidence/follow-cluster.ts

// src/evidence/follow-namespaces.ts
function followNamespaces({ api, job, keep, signal }, onChange) {
  const [baseline, gone] = [new Set(job.baseline), /* @__PURE__ */ new Set()];
  const [own, current] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  const isByAge = job.isOwnCluster === true;
  function noteState({ name, uid }, state) {
    if (own.get(uid)?.state === state) return;
    own.set(uid, { name, state });
    if (state === "gone") {
      own.delete(uid);
      gone.add(uid);
    }
    keep("trouble", { is: "namespace", at: Date.now(), namespace: name, uid, state });
    onChange({ name, uid }, state);
  }
  function note(type, raw, isSelected) {
    const { name = "", uid = "" } = raw.metadata ?? {};
    if (type === "DELETED") current.delete(name);
    else current.set(name, uid);
    if (baseline.has(uid) || gone.has(uid)) return;
    const namespace = reduceNamespace(raw);
    const survey = {
      namespaces: [namespace],
      selected: new Set(isSelected ? [uid] : []),
      created: [],
      begun: [],
      isByAge
    };
    if (!own.has(uid) && !readJournal(job).namespaces.has(uid) && namespacesOfJob(job, survey).entries.length === 0)
      return;
    noteState({ name, uid }, type === "DELETED" ? "gone" : namespace.deletedAt === void 0 ? "there" : "deleted");
  }
  function onLost(uid) {
    const name = own.get(uid)?.name ?? "";
    current.delete(name);
    noteState({ name, uid }, "gone");
  }
  const request = { path: collectionPath(NAMESPACES), accept: METADATA };
  void keepWatching(
    api,
    request,
    { event: (type, raw) => note(type, raw, false), denied: () => true, held: () => [...own.keys()], lost: onLost },
    signal
  );
  const labelSelector = job.settings.selector;
  const onSelected = (type, raw) => type === "ADDED" && note(type, raw, true);
  if (labelSelector)
    void keepWatching(api, { ...request, query: { labelSelector } }, { event: onSelected, denied: () => true }, signal);
  return {
    names() {
      const names = /* @__PURE__ */ new Set();
      function add({ name }, uid) {
        if (!gone.has(uid) && (current.get(name) ?? uid) === uid) names.add(name);
      }
      readJournal(job).namespaces.forEach(add);
      own.forEach(add);
      return names;
    }
  };
}

// src/evidence/keep-contents.ts
var NEWEST_KINDS = 10;
var FRESH_KINDS_MS = 1e4;
var UNHEALTHY_TIMES = 3;
function createContentKeeper({ api, job, keep, signal, sight }, pods) {
  const [mentioned, limit] = [/* @__PURE__ */ new Map(), pLimit(8)];
  let kinds;
  const kindKey = (kind = "", group = "") => `${kind}.${group}`;
  function readKinds() {
    if (!kinds || Date.now() > kinds.at + FRESH_KINDS_MS)
      kinds = { at: Date.now(), all: discover(api, signal).then((found) => found.ok ? found.value.namespaced : []) };
    return kinds;
  }
  async function readNewest() {
    const list = await listPages(
      api,
      collectionPath(CRDS),
      ({ metadata }) => metadata ?? {},
      { signal, accept: METADATA_LIST }
    );
    const byAge = (list.ok ? list.value : []).toSorted(
      (a, b) => (b.creationTimestamp ?? "").localeCompare(a.creationTimestamp ?? "")
    );
    return byAge.slice(0, NEWEST_KINDS).map(({ name = "" }) => name);
  }
  async function learnFromSubject(namespace, key, name) {
    const resource = (await readKinds().all).find(({ kind, group }) => kindKey(kind, group) === key);
    const object = resource && await api.request({
      method: "GET",
      path: `${collectionPath(resource, namespace)}/${encodeURIComponent(name)}`,
      signal
    });
    if (resource && object?.ok) learnFrom(api, resource.name, object.value);
  }
  async function keepEvent(namespace, raw, event, group) {
    const [at, { kind, name = "" }] = [Date.now(), raw.involvedObject ?? {}];
    let { message } = event;
    if (hasOutput(event)) {
      const isUnmaskable = await limit(() => learnPodSecrets(api, namespace, name, signal));
      if (isUnmaskable) message = withoutOutput(message);
    } else if (event.isWarning && event.count === 1 && !isBuiltInGroup(group))
      await limit(() => learnFromSubject(namespace, kindKey(kind, group), name));
    const record = {
      at,
      namespace,
      id: raw.metadata?.uid ?? "",
      event: { ...event, message: redactSentence(api.secrets, message) }
    };
    keep(event.isWarning ? "trouble" : "routine", { is: "event", ...record });
  }
  async function keepContents({ name, uid }, told) {
    const [journal, known] = [readJournal(job), readKinds()];
    if (!journal.isRecorded) known.newest ??= readNewest();
    const used = /* @__PURE__ */ new Set([...journal.kinds, ...await known.newest ?? []]);
    const wanted = (await known.all).filter(
      (resource) => used.has(resource.name) || told.has(kindKey(resource.kind, resource.group))
    );
    const contents = await readContents(api, name, wanted, signal);
    if (Object.values(contents).flat().length === 0) return;
    const isText = (key) => key === "message" || key === "text";
    const masked = JSON.stringify(
      contents,
      (key, value) => isText(key) && value ? redactSentence(api.secrets, value) : value
    );
    keep("trouble", { is: "contents", at: Date.now(), namespace: name, uid, contents: JSON.parse(masked) });
  }
  return {
    onEvent(type, raw) {
      const [event, namespace] = [reduceEvent(raw), raw.metadata?.namespace ?? ""];
      if (type === "DELETED" || !seesEvent(sight(), namespace, event, (uid) => pods.stateOf(uid) !== void 0)) return;
      if (event.reason === "Unhealthy" && event.count >= UNHEALTHY_TIMES) pods.stateOf(event.uid, true);
      const { kind, apiVersion = "" } = raw.involvedObject ?? {};
      const group = apiVersion.includes("/") ? apiVersion.split("/")[0] ?? "" : "";
      mentioned.set(namespace, (mentioned.get(namespace) ?? /* @__PURE__ */ new Set()).add(kindKey(kind, group)));
      void keepEvent(namespace, raw, event, group);
    },
    onDeleted(namespace) {
      const told = mentioned.get(namespace.name) ?? /* @__PURE__ */ new Set();
      void limit(() => keepContents(namespace, told));
    },
    forget: (namespace) => mentioned.delete(namespace)
  };
}

// src/evidence/keep-logs.ts
var [AT_ONCE, MOST_WAITING] = [4, 100];
var [MOST_PER_WORKLOAD, WORKLOAD_MS] = [6, 1e4];
var MOST_FOLLOWED = { own: { byName: 6, byAccount: 3 }, shared: { byName: 2, byAccount: 0 } };
var [FOLLOW_SECONDS, FOLLOW_AGAIN_MS] = [6 * 3600, 5e3];
function createLogKeeper(api, keep, signal) {
  const [usual, urgent, recent] = [pLimit(AT_ONCE), pLimit(4 * AT_ONCE), /* @__PURE__ */ new Map()];
  let followed = 0;
  setInterval(() => recent.clear(), WORKLOAD_MS).unref();
  const save = (namespace, { pod }, log) => log.lines.length > 0 && keep("trouble", { is: "log", at: Date.now(), namespace, uid: pod.uid, log });
  async function stream(namespace, run, isRunning) {
    const [pod, container] = [run.pod.name, run.container.name];
    const query = {
      container,
      follow: "true",
      timestamps: "true",
      tailLines: String(LOG_LINES),
      timeoutSeconds: String(FOLLOW_SECONDS)
    };
    for (let tries = 1; isRunning() && !signal.aborted; tries++) {
      const reader = createLogReader();
      if (!await learnPodSecrets(api, namespace, pod, signal))
        await api.watch(
          { method: "GET", path: logPath(namespace, pod), query, accept: "*/*", signal },
          { open() {
          }, event() {
          }, line: reader.add }
        );
      save(namespace, run, { container, ...reader.kept(api.secrets) });
      await pause(FOLLOW_AGAIN_MS * tries, signal);
    }
  }
  return {
    read(namespace, runs, isUrgent) {
      const limit = isUrgent ? urgent : usual;
      for (const run of runs) {
        const key = `${namespace}/${workloadName(run.pod)}`;
        const count = (recent.get(key) ?? 0) + 1;
        if (count > MOST_PER_WORKLOAD || limit.pendingCount >= MOST_WAITING) return;
        recent.set(key, count);
        void limit(() => readContainerLog(api, namespace, run, signal)).then(
          (log) => log.ok && save(namespace, run, log.value)
        );
      }
    },
    follow(namespace, run, isRunning, isOwnCluster) {
      const most = MOST_FOLLOWED[isOwnCluster ? "own" : "shared"];
      if (followed >= (isNamedLikeOperator(run.pod) ? most.byName : most.byAccount)) return;
      followed++;
      void stream(namespace, run, isRunning).finally(() => followed--);
    }
  };
}

// src/evidence/keep-pods.ts
var STUCK_MS = 1e4;
var PODS = { ...builtIn("pods"), kind: "Pod", versions: ["v1"] };
var runKey = ({ container, exit }) => `${container.name} ${exit ? exit.endedAt : `since ${container.running?.since}`}`;
var badRuns = (pod) => pod.containers.flatMap((container) => {
  const exit = container.exit ?? container.lastExit;
  return exit && (exit.code !== 0 || container.isServer) ? [{ pod, container, exit }] : [];
});
function newRuns(runsOf, pod, before) {
  const known = new Set(before ? runsOf(before).map(runKey) : []);
  return runsOf(pod).filter((run) => !known.has(runKey(run)));
}
function maskedPod(secrets, pod, isUnmaskable) {
  const hosts = pod.hosts.filter((host) => secrets.mask(host) === host);
  const text = JSON.stringify(
    { ...pod, hosts },
    (key, value) => key === "message" || key === "unschedulable" ? value && redactSentence(secrets, value) : value
  );
  const masked = JSON.parse(text);
  for (const exit of isUnmaskable ? exitsOf(masked) : []) exit.message = void 0;
  return masked;
}
function createPodKeeper({ api, keep, signal, sight }) {
  const [known, logs] = [/* @__PURE__ */ new Map(), createLogKeeper(api, keep, signal)];
  const stateOf = (uid) => JSON.parse(known.get(uid)?.state ?? "null") ?? void 0;
  async function keepTroubled(namespace, pod, raw, hasManifest) {
    const at = Date.now();
    learnFrom(api, "pods", raw);
    const hasSpoken = exitsOf(pod).some(({ message }) => message);
    const isUnmaskable = hasSpoken && await learnPodSecrets(api, namespace, pod.name, signal, raw) !== void 0;
    const manifest = hasManifest ? manifestOf(api.secrets, PODS, raw, [namespace], isUnmaskable).text : void 0;
    keep("trouble", { is: "pod", at, namespace, pod: maskedPod(api.secrets, pod, isUnmaskable), manifest });
  }
  function meetOperator(namespace, pod, raw, runs) {
    if (pod.hasSecrets && runs.length > 0) void learnPodSecrets(api, namespace, pod.name, signal, raw);
    for (const run of runs) {
      const isRunning = () => [stateOf(pod.uid) ?? []].flat().flatMap(currentRuns).map(runKey).includes(runKey(run));
      logs.follow(namespace, run, isRunning, sight().isWholeCluster);
    }
  }
  function readIfStuck(namespace, pod) {
    const runs = currentRuns(pod);
    if (pod.isReady || pod.isDeleting || runs.length === 0) return;
    const state = known.get(pod.uid)?.state;
    setTimeout(() => known.get(pod.uid)?.state === state && logs.read(namespace, runs), STUCK_MS).unref();
  }
  function onChange(namespace, pod, raw, before) {
    const isOperator = isAskedFor(sight(), namespace, pod) || mayBeOperator(pod) && isJobsPod(sight(), namespace, pod);
    const crashes = pod.isDeleting ? [] : newRuns(badRuns, pod, before);
    const isLeaving = pod.isDeleting && before !== void 0 && !before.isDeleting;
    const wasUnwell = isLeaving && !["ready", "done"].includes(phaseOf(before).phase);
    if (wasUnwell) void keepTroubled(namespace, before, raw, true);
    if (phaseOf(pod).phase === "trouble" || badRuns(pod).length > 0 || exitsOf(pod).some(({ message }) => message))
      void keepTroubled(
        namespace,
        pod,
        raw,
        crashes.length > 0 || phaseOf(pod).phase === "trouble" && (!before || phaseOf(before).phase !== "trouble")
      );
    else
      keep("routine", {
        is: "pod",
        at: Date.now(),
        namespace,
        pod: { ...maskedPod(api.secrets, pod, false), hosts: [] }
      });
    logs.read(namespace, crashes);
    if (wasUnwell || isLeaving && isOperator) {
      void learnPodSecrets(api, namespace, pod.name, signal, raw);
      logs.read(namespace, currentRuns(before), true);
    }
    if (sight().isWholeCluster) readIfStuck(namespace, pod);
    if (isOperator && !pod.isDeleting) meetOperator(namespace, pod, raw, newRuns(currentRuns, pod, before));
  }
  function onGone(uid) {
    const namespace = known.get(uid)?.namespace;
    if (namespace) keep("routine", { is: "pod-gone", at: Date.now(), namespace, uid });
    known.delete(uid);
  }
  return {
    onGone,
    onPod(type, raw) {
      const [pod, namespace] = [podOf(raw), raw.metadata?.namespace ?? ""];
      const [old, state] = [known.get(pod.uid), JSON.stringify(pod)];
      if (!old && !seesPod(sight(), namespace, pod)) return;
      if (state !== old?.state) {
        const before = stateOf(pod.uid);
        known.set(pod.uid, { ...old, namespace, state });
        onChange(namespace, pod, raw, before);
      }
      if (type === "DELETED") onGone(pod.uid);
    },
    stateOf(uid, isUnhealthy) {
      const [entry, pod] = [known.get(uid), stateOf(uid)];
      if (entry && pod && isUnhealthy && !entry.wasUnhealthy && !pod.isDeleting) {
        entry.wasUnhealthy = true;
        logs.read(entry.namespace, currentRuns(pod));
      }
      return pod;
    },
    uidsIn(namespace) {
      const uids = [];
      known.forEach((entry, uid) => {
        if (!namespace || entry.namespace === namespace) uids.push(uid);
      });
      return uids;
    }
  };
}

// src/evidence/follow-cluster.ts
var CONNECT_MS = 3e4;
var [MOST_SINGLE, MOST_WITHOUT_RIGHT] = [20, 200];
var [LOOK_MS, FRESH_SIGHT_MS] = [500, 20];
function watchPlace(following, namespace, keepers, denied) {
  const { pods, contents } = keepers;
  const stop = new AbortController();
  const signal = AbortSignal.any([following.signal, stop.signal]);
  const pathTo = (plural) => collectionPath(builtIn(plural), namespace);
  const onPods = { event: pods.onPod, denied, held: () => pods.uidsIn(namespace), lost: pods.onGone };
  void keepWatching(following.api, { path: pathTo("pods") }, onPods, signal);
  void keepWatching(following.api, { path: pathTo("events") }, { event: contents.onEvent, denied }, signal);
  return () => stop.abort();
}
function followJob(base) {
  const { job, signal } = base;
  const places = /* @__PURE__ */ new Map();
  let [known, mayWatchAll] = [void 0, true];
  const namespaces = followNamespaces(base, (namespace, state) => {
    known = void 0;
    if (state === "deleted") keepers.contents.onDeleted(namespace);
    if (state === "gone") {
      pods.uidsIn(namespace.name).forEach(pods.onGone);
      keepers.contents.forget(namespace.name);
    }
    if (!places.has("")) look();
  });
  function sight() {
    if (!known || Date.now() > known.at + FRESH_SIGHT_MS)
      known = { at: Date.now(), sight: sightOf(job, namespaces.names(), job.isOwnCluster === true) };
    return known.sight;
  }
  const following = { ...base, sight };
  const pods = createPodKeeper(following);
  const keepers = { pods, contents: createContentKeeper(following, pods) };
  function denied(namespace) {
    mayWatchAll &&= namespace !== "";
    return namespace === "";
  }
  function look() {
    if (signal.aborted || places.has("") && mayWatchAll) return;
    const single = [...sight().namespaces, ...sight().objects.keys()];
    const isAll = mayWatchAll && (job.isOwnCluster || single.length > MOST_SINGLE);
    const wanted = new Set(isAll ? [""] : single.slice(-MOST_WITHOUT_RIGHT));
    for (const name of new Set(places.keys()).difference(wanted)) {
      places.get(name)?.();
      places.delete(name);
    }
    for (const name of wanted.difference(places))
      places.set(
        name,
        watchPlace(following, name, keepers, () => denied(name))
      );
  }
  look();
  setInterval(look, LOOK_MS).unref();
}
async function followCluster(job, env, signal) {
  setMaxListeners(0, signal);
  const extraFiles = [recorderFiles(job.directory).exported];
  const options = {
    env,
    secrets: createSecrets(),
    choice: job.choice,
    extraFiles,
    spendsNoToken: true,
    deadline: Date.now() + CONNECT_MS,
    signal
  };
  const connection = await reconnect(job.pin, options);
  if (connection.kind === "connected")
    followJob({ api: connection.api, job, keep: openRecords(job.directory), signal });
}
export {
  followCluster
};
