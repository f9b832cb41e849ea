import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  currentRuns,
  dumpEvents,
  dumpLogs,
  dumpObjects,
  openBundle,
  readContainerLog,
  readSnapshots,
  reserve,
  save
} from "./shared-diagnostics-bundle-dump.mjs";
import {
  LONG_AGO_MS,
  diagnosesOf,
  episodesOf,
  isJobsPodIn,
  withoutUnmaskable
} from "./shared-diagnostics-episodes.mjs";
import {
  readNodeTroubles
} from "./shared-cluster-resources-kinds-nodes.mjs";
import "./shared-cluster-resources-kinds-events.mjs";
import "./shared-diagnostics-log-errors.mjs";
import {
  MOST_TROUBLES,
  likeliestFirst,
  rank,
  runOf
} from "./shared-diagnostics-rank.mjs";
import "./shared-cluster-resources-refusers.mjs";
import "./shared-js-yaml.mjs";
import {
  listNamespaces
} from "./shared-cluster-resources-namespaces.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  isAskedFor,
  isNamedLikeOperator,
  mayBeOperator,
  narrowed,
  seesAll,
  workloadName
} from "./shared-diagnostics-sight.mjs";
import "./shared-cluster-resources-kinds-workloads.mjs";
import "./shared-cluster-resources-kinds-pods.mjs";
import {
  redact
} from "./shared-masking-vendor-tokens.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-masking-by-key.mjs";
import {
  isGlob,
  matchesAnyGlob
} from "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/diagnostics/bundle/save-bundle.ts
var folderOf = ({ snapshot: { name }, isGone, deletedAt }) => isGone && deletedAt ? `${name}.deleted-${new Date(deletedAt).toISOString().replace(/[-:]/g, "")}` : name;
function savePast(secrets, bundle, episode) {
  const folder = folderOf(episode);
  const gone = [...episode.histories.values()].filter(({ pod }) => !episode.present.has(pod.uid));
  const keep = (path, text) => save(bundle, path, reserve(bundle, redact(secrets, text), path.join("/")));
  for (const { pod, logs } of gone)
    for (const [container, runs] of Map.groupBy(logs, (log) => log.container))
      for (const [age, { lines }] of runs.toReversed().slice(0, 2).entries())
        keep([folder, "logs", pod.name, `${container}${age > 0 ? ".previous" : ""}.log`], `${lines.join("\n")}
`);
  keep(
    [folder, "objects", episode.isGone ? "pods.yaml" : "pods.gone.yaml"],
    gone.map(({ manifest = "" }) => manifest).join("")
  );
}
async function saveBundle({ api, secrets, sight, signal }, directory, contents) {
  const { episodes, diagnoses, resources, unmaskable } = contents;
  const bundle = openBundle(directory);
  const suspects = new Set(diagnoses.flatMap((diagnosis) => runOf(diagnosis)?.pod.uid ?? []));
  const pods = episodes.flatMap(
    ({ snapshot: { name, pods: pods2 }, present }) => pods2.filter(({ uid }) => present.has(uid)).map((pod) => ({ namespace: name, pod }))
  );
  const { first = [], rest = [] } = Object.groupBy(pods, ({ pod }) => suspects.has(pod.uid) ? "first" : "rest");
  const whole = episodes.flatMap(({ snapshot: { name }, isGone }) => !isGone && seesAll(sight, name) ? [name] : []);
  const configuration = resources.filter(({ name }) => name === "configmaps");
  if (api) await dumpObjects(api, bundle, whole, configuration, signal);
  for (const episode of episodes) {
    dumpEvents(secrets, bundle, folderOf(episode), episode.snapshot.events);
    savePast(secrets, bundle, episode);
  }
  if (!api) return bundle;
  await dumpLogs(api, bundle, first, signal);
  await dumpObjects(
    api,
    bundle,
    whole,
    resources.filter((resource) => !configuration.includes(resource)),
    signal,
    unmaskable
  );
  await dumpLogs(api, bundle, rest, signal);
  return bundle;
}

// src/diagnostics/log-cases.ts
var TAIL_LINES = 20;
var MOST_OPERATORS = 30;
function candidatesIn(episode, sight) {
  const { name, pods } = episode.snapshot;
  const wanted = pods.filter(
    (pod) => isAskedFor(sight, name, pod) || mayBeOperator(pod) && isJobsPodIn(episode, sight, pod)
  );
  return [...Map.groupBy(wanted, workloadName).values()].flatMap((replicas) => replicas.slice(-3)).flatMap((pod) => {
    const isAsked = isAskedFor(sight, name, pod);
    const ended = isAsked ? pod.containers.flatMap(
      (container) => container.exit && !container.isInit ? [{ pod, container, exit: container.exit }] : []
    ) : [];
    return [...currentRuns(pod), ...ended].map((run) => ({ episode, run, isAsked }));
  });
}
function casesOf({ episode, run: { pod, container }, isAsked }, { errors, lines }, endedAt) {
  const common = { namespace: episode.snapshot.name, objects: [`pods/${pod.name}`], pod, container };
  const isHealed = errors.every(({ lastAt = Infinity }) => (pod.seenUntil ?? endedAt) - lastAt > 5 * LONG_AGO_MS);
  const counted = errors.map(({ count, line }) => `${count}\xD7 ${line}`);
  return [
    ...errors.length > 0 ? [{ ...common, kind: "logged-errors", errors, lines: counted, isHealed }] : [],
    ...isAsked && lines.length > 0 ? [{ ...common, kind: "log", lines }] : []
  ];
}
async function logCases(episodes, sight, logOf) {
  const weight = ({ isAsked, run }) => isAsked ? 2 : Number(isNamedLikeOperator(run.pod));
  const candidates = episodes.flatMap((episode) => candidatesIn(episode, sight)).sort((a, b) => weight(b) - weight(a));
  const cases = /* @__PURE__ */ new Map();
  const logs = await pLimit(MOST_TROUBLES).map(
    candidates.slice(0, MOST_OPERATORS),
    ({ episode, run }) => logOf(episode, run)
  );
  for (const [index, log] of logs.entries()) {
    const candidate = candidates[index];
    const { episode } = candidate;
    if (log) cases.set(episode, [...cases.get(episode) ?? [], ...casesOf(candidate, log, episode.snapshot.takenAt)]);
  }
  return cases;
}

// src/diagnostics/describe.ts
var MOST_GONE = 50;
async function namespacesIn(api, { isWholeCluster, namespaces, objects, logs }, signal) {
  const asked = logs.map((glob) => glob.split("/")[0] ?? "");
  const all = isWholeCluster || asked.some(isGlob) ? await listNamespaces(api, void 0, signal) : void 0;
  const found = (all?.ok ? all.value : []).map(({ name }) => name).filter((name) => isWholeCluster || matchesAnyGlob(name, asked));
  return [.../* @__PURE__ */ new Set([...namespaces, ...objects.keys(), ...asked.filter((name) => !isGlob(name)), ...found])];
}
async function readNow({ api, sight, signal }) {
  if (!api) return { snapshots: [], resources: [], gaps: [], unmaskable: /* @__PURE__ */ new Set() };
  const [reading, nodes] = await Promise.all([
    namespacesIn(api, sight, signal).then((names) => readSnapshots(api, names, signal)),
    sight.isWholeCluster ? readNodeTroubles(api, signal) : []
  ]);
  const snapshots = reading.snapshots.map((snapshot) => narrowed(sight, snapshot));
  snapshots.find(({ name }) => name === "default")?.events.push(...nodes);
  const unmaskable = await pLimit(MOST_TROUBLES).map(snapshots, (snapshot) => withoutUnmaskable(api, snapshot, signal));
  return { ...reading, snapshots, unmaskable: new Set(unmaskable.flat()) };
}
function logFinder({ api, signal }, gaps) {
  return async ({ snapshot, present, histories }, run) => {
    const log = api && present.has(run.pod.uid) ? await readContainerLog(api, snapshot.name, run, signal) : void 0;
    if (log?.ok && log.value.lines.length > 0) return log.value;
    const kept = histories.get(run.pod.uid)?.logs.filter(({ container }) => container === run.container.name) ?? [];
    const found = kept.findLast(({ endedAt }) => endedAt === run.exit?.endedAt) ?? kept.at(-1);
    if (!found && log?.ok === false && log.failure.status !== 404)
      gaps.push({ resource: "pods/log", failure: log.failure, isCustom: false });
    return found;
  };
}
async function describe(order, directory) {
  const now = await readNow(order);
  const { gaps } = now;
  const [episodes, logOf] = [episodesOf(now.snapshots, order.history), logFinder(order, gaps)];
  const ofLogs = await logCases(episodes, order.sight, logOf);
  let gone = 0;
  const found = episodes.flatMap((episode) => {
    const ranked2 = rank([...diagnosesOf(episode), ...ofLogs.get(episode) ?? []]);
    const told = ranked2.filter(({ kind }, index) => index < MOST_TROUBLES || kind === "log");
    if (told.length === 0 || episode.isGone && ++gone > MOST_GONE) return [];
    return [told.map((diagnosis) => ({ kind: diagnosis.kind, isHealed: diagnosis.isHealed, episode, diagnosis }))];
  });
  const ranked = likeliestFirst(found);
  const withoutLines = ranked.filter(({ diagnosis }) => runOf(diagnosis) && !diagnosis.lines);
  await pLimit(MOST_TROUBLES).map(withoutLines.slice(0, 5 * MOST_TROUBLES), async ({ episode, diagnosis }) => {
    diagnosis.lines = (await logOf(episode, runOf(diagnosis)))?.lines.slice(-TAIL_LINES);
  });
  const diagnoses = ranked.map(({ episode, diagnosis }) => ({ ...diagnosis, deletedAt: episode.deletedAt }));
  const troubled = new Set(ranked.map(({ episode }) => episode));
  const saved = episodes.filter((episode) => !episode.isGone || troubled.has(episode));
  const bundle = directory === void 0 ? void 0 : await saveBundle(order, directory, { ...now, episodes: saved, diagnoses });
  const shown = diagnoses.flatMap(
    (found2) => found2.kind === "log" ? [`${found2.namespace}/${workloadName(found2.pod)}`] : []
  );
  const missingLogs = order.sight.logs.filter((glob) => !shown.some((name) => matchesAnyGlob(name, [glob])));
  return { diagnoses, episodes, gaps, missingLogs, bundle };
}
export {
  describe
};
