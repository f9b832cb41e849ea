import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { existsSync: existsSync5 } = require("node:fs");
const { join: join3 } = require("node:path");
const { existsSync, readFileSync } = require("node:fs");
const { cpSync } = require("node:fs");
const { join: join2 } = require("node:path");
const { existsSync: existsSync2, readdirSync, rmSync } = require("node:fs");
const { join } = require("node:path");
const { existsSync: existsSync3 } = require("node:fs");
const { readFileSync: readFileSync2 } = require("node:fs");
const { isDeepStrictEqual } = require("node:util");
const { existsSync: existsSync4, readFileSync: readFileSync3, rmSync: rmSync2 } = require("node:fs");
const { styleText } = require("node:util");
import {
  aimCommands,
  createAsker,
  diagnose,
  findMarkedObjects,
  isByAge,
  isDescribing,
  isStillOwn,
  layOut,
  leaveCluster,
  namesToCreate,
  reasonWhileExtended,
  reasonWhileOpen,
  restoreUrgent,
  runPhases,
  seal,
  tearDown
} from "./shared-session-find-with-marks.mjs";
import {
  discoverKinds,
  searchObjects
} from "./shared-cluster-resources-search.mjs";
import {
  readRecords,
  removeRecords,
  survey
} from "./shared-session-finish-survey.mjs";
import {
  namespacesOfJob
} from "./shared-inventory-proofs-claimed-namespaces.mjs";
import {
  NOTHING_DONE,
  inventoryOf,
  mergeBundles,
  mergeObjects,
  mergeReports,
  withNotes
} from "./shared-session-turn.mjs";
import {
  likeliestFirst
} from "./shared-diagnostics-rank.mjs";
import {
  AFTER_FINISH_MS,
  CANCELLED_MS,
  SHORTEST_ROUND_MS,
  WRITING_MARKS_MS,
  signalUntil,
  untilTimeout,
  whileLooking
} from "./shared-session-time-budget.mjs";
import {
  readNamed,
  unreachableBlocker
} from "./shared-report-unreachable.mjs";
import {
  namesOfJob,
  select,
  subjectsOf,
  titleOfName
} from "./shared-report-fixes-merge-fixes.mjs";
import {
  MOST_IN_DETAIL,
  ROOMY,
  count,
  duration,
  namesText,
  secondsOf
} from "./shared-report-render-document.mjs";
import {
  clip,
  plain
} from "./shared-report-render-plain.mjs";
import {
  isRefusal
} from "./shared-cluster-resources-refusers.mjs";
import {
  reconnect
} from "./shared-cluster-connect-again.mjs";
import {
  arrivalIn
} from "./shared-recorder-control-arrival.mjs";
import {
  OTHER_CLAIMS,
  stopRecorder
} from "./shared-recorder-control-control.mjs";
import {
  emptyReport,
  kept,
  untouched,
  untouchedObject,
  warning
} from "./shared-report-model.mjs";
import {
  defaultFiles,
  inClusterHint
} from "./shared-cluster-local-cluster.mjs";
import {
  hasNameOf,
  isProvablyOwn,
  mayComeFrom,
  shareTokens
} from "./shared-inventory-proofs-lost-creates.mjs";
import {
  createMarkWriter,
  idOfNamespace
} from "./shared-inventory-changes-revert.mjs";
import {
  addPolicy,
  announceEnding,
  awaitCreates,
  isFinished,
  relatedJobs,
  remainingOf,
  settingsOf,
  untouchedIn,
  wasLeftUnfinished,
  withProtectionsOf
} from "./shared-recorder-control-ask.mjs";
import {
  adoptEntries,
  appendEntry,
  readJournal
} from "./shared-store-journal.mjs";
import {
  anchoredBy,
  isMadeFor,
  namesAsParent,
  originOf
} from "./shared-inventory-needs-taken-along.mjs";
import {
  HELM_STORES,
  OWNER_LABEL,
  endingOf,
  helmRecordName,
  isPlatforms,
  isProtected,
  marksFor,
  marksForObject,
  namespaceKey,
  readOwnership
} from "./shared-inventory-filters-protected.mjs";
import {
  pause
} from "./shared-clock-pause.mjs";
import {
  isSameConnection,
  jobsOf,
  loadTracking
} from "./shared-cluster-client-kubeconfig-same-target.mjs";
import {
  isRunning,
  stopProcess
} from "./shared-recorder-control-lifetime.mjs";
import {
  isExported,
  loadIfValid,
  pathsIn
} from "./shared-recorder-control-exported.mjs";
import {
  readStoredFile,
  reportParts
} from "./shared-store-stored-file.mjs";
import {
  jobDirectories,
  readJobs,
  removeJobFiles
} from "./shared-store-job-file.mjs";
import {
  findTarget
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  DEFAULT_SETTINGS,
  hasClaims,
  isNamespaceName,
  mergeProtections,
  overrideSettings
} from "./shared-settings-settings.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  describeFault
} from "./shared-cluster-client-answer.mjs";
import {
  leaveMark,
  recorderFiles
} from "./shared-recorder-control-files.mjs";
import {
  array,
  check,
  isoTimestamp,
  object,
  pipe,
  string
} from "./shared-valibot.mjs";
import {
  KUBERNETES,
  METADATA,
  METADATA_LIST,
  NAMESPACES,
  creatorOf,
  discover,
  isBuiltInGroup,
  isCommandLine,
  keyOfName,
  listPages,
  nameKey,
  objectNameOf,
  parseTime,
  pathOfId
} from "./shared-cluster-resources-metadata.mjs";
import {
  isNotFound,
  mapResult
} from "./shared-cluster-client-api.mjs";

// src/session/finish/finish.ts

// src/session/finish/await-follower.ts
var LONGEST_WAIT_MS = 1e4;
async function awaitFollower(directory, signal) {
  const { follower, followerAsked } = recorderFiles(directory);
  if (!existsSync(follower)) return;
  const [pid, limit] = [Number(readFileSync(follower, "utf8")), Date.now() + LONGEST_WAIT_MS];
  leaveMark(followerAsked);
  while (existsSync(followerAsked) && isRunning(pid) && Date.now() < limit && !signal.aborted) await pause(10, signal);
}

// src/during-job/take-over.ts

// src/report/during-job.ts
function repairedAt(repairs) {
  const times = [...new Set(repairs.map(({ at }) => new Date(at).toISOString().slice(11, 19)))];
  return `It was repaired while the job ran, at ${namesText(times, 3)} UTC.`;
}
var distinct = (all) => [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
function withRepairs(report, repairs) {
  if (repairs.length === 0) return report;
  const all = [...repairs, report];
  const { time: _, ...untimed } = report;
  const isGone = report.outcome === "deleted" || report.outcome === "repaired";
  return {
    ...report.outcome === "deleted" ? untimed : report,
    ...isGone ? { outcome: "repaired", reason: repairedAt(repairs) } : { wasRepaired: true },
    // How long the tests had to wait says more than how long this step took to find it gone.
    ...report.outcome === "deleted" && {
      seconds: secondsOf(repairs.reduce((longest, { since, at }) => Math.max(longest, at - since), 0))
    },
    blockers: all.flatMap(({ blockers }) => blockers),
    actions: all.flatMap(({ actions }) => actions),
    events: distinct(all.flatMap(({ events = [] }) => events)),
    logs: distinct(all.flatMap(({ logs = [] }) => logs))
  };
}
function withFreed(objects, freed) {
  const entries = Map.groupBy([...freed, ...objects], ({ namespace, object: object2 }) => `${namespace}/${object2}`);
  return [...entries.values()].map(
    (all) => all.reduce((earlier, later) => ({
      ...later.outcome === "deleted" ? earlier : later,
      wasRepaired: earlier.wasRepaired,
      blockers: [...earlier.blockers, ...later.blockers],
      actions: [...earlier.actions, ...later.actions]
    }))
  );
}
function withEvidence(report, evidence) {
  if (evidence.length === 0) return report;
  const earlier = evidence.map(({ at, diagnostics }) => diagnostics.map((one) => ({ ...one, at })));
  const since = report.diagnostics?.filter(({ summary }) => !earlier[0]?.some((one) => one.summary === summary)) ?? [];
  return { ...report, diagnostics: likeliestFirst([since, ...earlier]) };
}
function waitNote(alike, { repair, dryRun }) {
  const { name, ms, by, isRepairable, isSlowPods } = alike.reduce(
    (longest, one) => one.ms > longest.ms ? one : longest
  );
  const total = duration(alike.reduce((sum, one) => sum + one.ms, 0) / 1e3);
  const others = alike.length > 1 ? ` They also waited for ${count(alike.length - 1, "other namespace")} that the same thing held, ${total} in all.` : "";
  const remedy = dryRun ? "Without dry-run, repair: during-job" : "With the input repair: during-job, or the flag --repair during-job, kube-teardown";
  const wouldHelp = isRepairable && (repair !== "during-job" || dryRun);
  return {
    level: wouldHelp ? "warning" : "notice",
    message: [
      `The tests deleted the namespace ${name}, and waited ${duration(ms / 1e3)} for it to go.`,
      by ? ` The cause: ${by}.` : "",
      others,
      wouldHelp ? ` ${remedy} frees such a namespace while the tests are still running.` : "",
      isSlowPods ? " With repair: during-job, the input pod-grace limits how long such a pod gets." : ""
    ].join("")
  };
}
var CHILD_DIED = warning(
  "The process that looks after namespaces which the tests delete ended early. What it had not repaired was left to this step."
);
function withJobPast(report, past) {
  const repairs = Map.groupBy(past.repairs, ({ name }) => name);
  const evidence = Map.groupBy(past.evidence, ({ name }) => name);
  const listed = new Set(report.namespaces.map(({ name }) => name));
  const gone = [...(/* @__PURE__ */ new Set([...repairs.keys(), ...evidence.keys()])).difference(listed)].map(
    (name) => ({ name, outcome: "deleted", seconds: 0, blockers: [], actions: [] })
  );
  const waits = Map.groupBy(past.waits, ({ by, isRepairable }) => `${by} ${isRepairable}`);
  return {
    ...report,
    namespaces: [...report.namespaces, ...gone].map(
      (one) => withEvidence(withRepairs(one, repairs.get(one.name) ?? []), evidence.get(one.name) ?? [])
    ),
    ...past.freed.length > 0 && { objects: withFreed(report.objects ?? [], past.freed) },
    notes: [
      ...waits.values().map((alike) => waitNote(alike, past.settings)),
      ...past.hasChildDied ? [CHILD_DIED] : [],
      ...report.notes
    ]
  };
}
var repairLines = ({ name, actions }) => [...Map.groupBy(actions, ({ detail }) => detail)].map(([detail, [first, ...rest]]) => {
  const more = rest.length > 0 ? ` and ${rest.length} more` : "";
  return `kube-teardown: repairing ${name}, ${first?.object}${more}. ${detail}`;
});

// src/during-job/saved-evidence.ts
var FILE = "evidence.json";
var EVIDENCE = object({
  name: pipe(string(), check(isNamespaceName)),
  at: pipe(string(), isoTimestamp()),
  diagnostics: reportParts(),
  /** For the bundle: paths below the namespace's name, beside this file, and what is missing from them. */
  files: array(string()),
  cut: array(string())
});
var rootOf = (jobDirectory) => join(jobDirectory, "evidence");
var evidenceDirectory = (jobDirectory, { name, at }) => join(rootOf(jobDirectory), `${at.replace(/[-:]/g, "")}-${name}`);
function directoriesIn(jobDirectory) {
  const root = rootOf(jobDirectory);
  return (existsSync2(root) ? readdirSync(root).sort() : []).map((name) => join(root, name));
}
function readEvidence(jobDirectory) {
  return directoriesIn(jobDirectory).reverse().flatMap((directory) => readStoredFile(join(directory, FILE), EVIDENCE) ?? []);
}
var removeEvidence = (jobDirectory) => rmSync(rootOf(jobDirectory), { recursive: true, force: true });

// src/during-job/take-over.ts
function addToBundle(job, evidence, directory) {
  const parts = evidence.map(({ name, at, files, cut }) => {
    const folder = `${name}.deleted-${at.replace(/[-:]/g, "")}`;
    try {
      if (files.length > 0)
        cpSync(join2(evidenceDirectory(job.directory, { name, at }), name), join2(directory, folder), {
          recursive: true
        });
      return { directory, files: files.map((path) => folder + path.slice(name.length)), cut };
    } catch (error) {
      return { directory, files: [], cut: [`${folder} could not be written: ${error.message}`] };
    }
  });
  return mergeBundles(parts.map((bundle) => ({ bundle })));
}
async function takeOver(job, jobStatus, session) {
  const { directory, settings } = job;
  const { waits = [], hasDied = false } = await announceEnding(directory, session.signal) ?? {};
  const records = readRecords(directory);
  const evidence = isDescribing(settings, jobStatus) ? readEvidence(directory) : [];
  const held = records.flatMap((record) => record.held ?? []);
  const past = {
    repairs: records.flatMap((record) => record.repair ?? []),
    freed: records.flatMap(({ freed }) => freed?.objects ?? []),
    evidence,
    waits: waits.flatMap(({ name, since, ms }) => {
      const found = held.find((one) => one.name === name && one.since === since);
      return found ? [{ ...found, ms }] : [];
    }),
    hasChildDied: hasDied,
    settings
  };
  const bundleDirectory = evidence.length > 0 ? session.bundleDirectory(settings) : void 0;
  const bundle = bundleDirectory ? addToBundle(job, evidence, bundleDirectory) : void 0;
  removeRecords(directory);
  if (evidence.length > 0) removeEvidence(directory);
  return (report) => ({
    ...withJobPast(report, past),
    ...evidence.length > 0 && { jobStatus, bundle: mergeBundles([report, { bundle }]) }
  });
}

// src/recorder/control/kubeconfig-warnings.ts
function kubeconfigWarnings({ directory, pin }, kubeconfig, env) {
  const { pidFile, pointedBack } = recorderFiles(directory);
  if (kubeconfig === void 0 || !existsSync3(pidFile) || existsSync3(pointedBack)) return [];
  const files = defaultFiles({ ...env, KUBECONFIG: kubeconfig });
  if (files.some(isExported) || findTarget(loadIfValid(files))?.server !== pin.server) return [];
  return [
    warning(
      `A later step pointed KUBECONFIG away from the recorder's kubeconfig. Namespaces that were created after that were not recorded, and are left on the cluster. Put kube-teardown after that step, or name them with ${OTHER_CLAIMS}.`
    )
  ];
}

// src/github/event.ts
function pullRequestOf(env) {
  try {
    const event = JSON.parse(readFileSync2(env.GITHUB_EVENT_PATH ?? "", "utf8"));
    const { number, state } = event.pull_request ?? (event.issue?.pull_request && event.issue) ?? {};
    return Number.isInteger(number) ? { number, wasClosed: state ? state === "closed" : event.action === "closed" } : void 0;
  } catch {
    return void 0;
  }
}

// src/session/finish/keep.ts
var STATUSES = ["", "success", "failure", "failed", "cancelled", "canceled"];
async function keepPreview({ origin, pullRequest, settings }, session) {
  const { token, env, startedAt } = session;
  const ask = createAsker(token, env, signalUntil(startedAt + settings.timeoutMs / 5, session));
  const state = await ask.pullRequest(origin, pullRequest);
  const keep = reasonWhileOpen(state, pullRequest);
  const event = pullRequestOf(env);
  if (!("why" in state) || !event?.wasClosed || event.number !== pullRequest) return { keep };
  if (state.is === "unaskable" && origin.attempt === "1") return {};
  return {
    keep,
    doubt: `The pull request was closed, but may be open again: ${state.why}. Its preview is left for a sweep.`
  };
}
async function keeping(job, status, session) {
  const { cleanup } = job.settings;
  if (cleanup === "never") return { keep: "The job set cleanup: never." };
  if (cleanup === "on-close") return keepPreview(job, session);
  if (cleanup === "always" || status === "success") return {};
  return {
    keep: "It is kept because the job did not pass, and has cleanup: on-success. A sweep takes it after its ttl.",
    doubt: STATUSES.includes(status) ? void 0 : `The job's status ${JSON.stringify(status)} counts as a failure. Only "success" does not.`
  };
}

// src/creates/find-by-age.ts
var MACHINERY = ["events", "namespaces", "nodes", "leases.coordination.k8s.io"];
async function findByAge(api, job, inside, signal) {
  function pick(object2, metadata) {
    const creator = creatorOf(metadata);
    const isOwn = isByAge(metadata, job) && !metadata.ownerReferences && creator !== KUBERNETES && !inside.has(object2.namespace);
    return isOwn && (metadata.labels?.[OWNER_LABEL] ?? job.id) === job.id ? { ...object2, source: "age" } : void 0;
  }
  const kinds = await discoverKinds(api, signal);
  return searchObjects(
    api,
    kinds.found.filter(({ name }) => !MACHINERY.includes(name)),
    pick,
    { signal }
  );
}

// src/creates/find-installed.ts
async function findInstalled(api, claimed, since, signal) {
  const releases = claimed.flatMap(({ seen }) => seen?.release ?? []).filter(({ namespace }) => !claimed.some(({ name }) => name === namespace));
  const keys = releases.map(async ({ namespace, name }) => {
    const options = { accept: METADATA_LIST, query: { labelSelector: `owner=helm,name=${name}` }, signal };
    const isNew = ({ metadata }) => (parseTime(metadata?.creationTimestamp) ?? 0) > since;
    const lists = await Promise.all(
      HELM_STORES.map(
        (resource) => listPages(api, pathOfId({ resource, version: "v1", namespace, name: "" }), isNew, options)
      )
    );
    const isInstalled = lists.every((records) => records.ok && !records.value.includes(false));
    return isInstalled ? [nameKey("secrets", namespace, `${helmRecordName(name)}1`)] : [];
  });
  return new Set((await Promise.all(keys)).flat());
}

// src/inventory/proofs/subnamespaces.ts
function possibleParentsOf(child, { namespaces, objects }) {
  if (isPlatforms(child.name)) return [];
  const standing = objects.filter(({ name }) => name === child.name).map(({ namespace }) => namespace);
  return [.../* @__PURE__ */ new Set([...namespaces, ...standing])].filter((parent) => parent && namesAsParent(child, parent));
}
var withCreator = (anchor) => isCommandLine(anchor.creator) ? anchor : { ...anchor, controllers: [...anchor.controllers, String(anchor.creator)] };
var isJobsAnchorOf = (child, object2, { namespaces, objects }) => anchoredBy(object2, /* @__PURE__ */ new Map([[child.name, child]])) !== void 0 && isMadeFor(String(child.job), child, withCreator(object2)) && (namespaces.has(object2.namespace) || objects.some(({ uid }) => uid === object2.uid));

// src/creates/find-subnamespaces.ts
var READS_AT_ONCE = 16;
async function findSubnamespaces(api, unclaimed, given, signal) {
  const holdings = { ...given, namespaces: new Set(given.namespaces) };
  const [found, searched] = [[], /* @__PURE__ */ new Set()];
  let kinds;
  for (; ; ) {
    const places = unclaimed.filter(({ name }) => !holdings.namespaces.has(name)).flatMap((child) => possibleParentsOf(child, holdings).map((parent) => ({ child, parent }))).filter(({ child, parent }) => !searched.has(`${parent}/${child.name}`));
    if (places.length === 0) return found;
    for (const { child, parent } of places) searched.add(`${parent}/${child.name}`);
    kinds ??= await discover(api, signal).then(
      (result) => result.ok ? result.value.namespaced.filter(({ group }) => !isBuiltInGroup(group)) : []
    );
    const reads = [...Map.groupBy(places, ({ parent }) => parent)].flatMap(
      ([parent, some]) => (kinds ?? []).map((kind) => ({ kind, parent, children: some.map(({ child }) => child) }))
    );
    await pLimit(READS_AT_ONCE).map(reads, async ({ kind, parent, children }) => {
      const names = children.map(({ name }) => name);
      const list = await readNamed(api, kind, parent, names, true, signal);
      for (const seen of children) {
        const isAnchored = list.ok && list.value.some((object2) => isJobsAnchorOf(seen, object2, holdings));
        if (!isAnchored || holdings.namespaces.has(seen.name)) continue;
        holdings.namespaces.add(seen.name);
        found.push({ name: seen.name, uid: seen.uid, seen, source: "job" });
      }
    });
  }
}

// src/report/outside/doubtful-creates.ts
var MOST_NAMED = 20;
function titlesOf(all) {
  const titles = all.map((one) => titleOfName({ ...one, name: one.isPrefix ? `${one.name}*` : one.name }));
  return namesText([...new Set(titles)].sort(), MOST_NAMED);
}
function doubtfulCreateNotes(all) {
  const [found, unread] = [all.filter(({ failure }) => !failure), all.filter(({ failure }) => failure)];
  const messages = [
    found[0] && `What it may have made cannot be told from a neighbour's, and is left: ${titlesOf(found)}.`,
    unread[0] && `Whether it made ${titlesOf(unread)} could not be checked: ${unread[0].failure?.message}`
  ];
  return messages.filter(Boolean).map((message) => warning(`The answer to a create of this job's was lost. ${message}`));
}

// src/creates/look-up-lost.ts
var READS_AT_ONCE2 = 8;
async function readNamesakes(api, lost, signal) {
  const keep = ({ metadata }) => metadata && hasNameOf(lost, metadata) ? [metadata] : [];
  const collection = pathOfId({ ...lost, name: "" });
  const result = lost.isPrefix ? mapResult(await listPages(api, collection, keep, { accept: METADATA_LIST, signal }), (kept2) => kept2.flat()) : mapResult(await api.request({ method: "GET", path: pathOfId(lost), accept: METADATA, signal }), keep);
  return !result.ok && isNotFound(result.failure) ? { ok: true, value: [] } : result;
}
async function lookUpLostCreates(api, job, signal) {
  const journal = readJournal(job);
  const namespaces = new Set(journal.namespaces.values().map(({ name }) => name));
  const doubts = [];
  const alike = Map.groupBy(journal.lost, (one) => `${one.isPrefix} ${pathOfId(one)}`);
  await pLimit(READS_AT_ONCE2).map(alike.values(), async (tries) => {
    const lost = tries[0];
    const { resource, version, namespace } = lost;
    const result = await readNamesakes(api, lost, signal);
    if (!result.ok) doubts.push({ ...lost, failure: result.failure });
    for (const found of result.ok ? result.value : []) {
      const { name = "", uid = "" } = found;
      if (!uid || journal.namespaces.has(uid) || journal.objects.has(uid)) continue;
      if (isProvablyOwn(found, job, namespaces)) {
        const object2 = { resource, version, namespace, name, uid };
        appendEntry(job.directory, resource === NAMESPACES.name ? { namespace: { name, uid } } : { object: object2 });
      } else if (tries.some((one) => mayComeFrom(one, found, job.id, api.serverNow() - Date.now())))
        doubts.push({ resource, namespace, name, uid });
    }
  });
  return (handled) => doubtfulCreateNotes(doubts.filter(({ uid = "" }) => !handled.has(uid)));
}

// src/session/finish/leftovers.ts
var MOST_NAMED2 = 10;
var UNRECORDED = {
  level: "notice",
  message: "Nothing recorded what the tests created, so fail-on: leftovers sees only the namespaces that this job claims, and what depends on them. With record: true it sees the rest, and namespaces that the tests create are deleted too."
};
var isLeftNamespace = ({ is, entry: { seen } }) => is === "delete" && seen !== void 0 && seen.deletedAt === void 0;
function isLeftObject(decision) {
  const { deletedAt, owners, resource } = decision.object;
  if (deletedAt !== void 0 || owners.length > 0 || resource.name === "leases.coordination.k8s.io") return false;
  return decision.is === "delete" || decision.reason.is === "out-of-scope";
}
function leftoverNotes({ job, tracked, kept: kept2, isOwnCluster }, { namespaces, met, inventories }) {
  if (kept2 || !job.settings.failOn.includes("leftovers")) return [];
  const seesAll = isOwnCluster && !hasClaims(job.settings) || inventories.some(({ jobs }) => jobs[0]?.isRecorded);
  const doubts = seesAll ? [] : [UNRECORDED];
  const ours = new Set(namesToCreate(tracked));
  const left = /* @__PURE__ */ new Set([
    ...namespaces.filter((decision) => isLeftNamespace(decision) && !ours.has(decision.entry.name)).map(({ entry }) => `the namespace ${entry.name}`),
    ...met.filter(isLeftObject).map(({ object: object2 }) => titleOfName(objectNameOf(object2)))
  ]);
  const message = `The setting fail-on has leftovers, and the tests left ${namesText([...left], MOST_NAMED2)}. Have the tests delete what they create. If something is meant to stay, name it in protect or keep-objects.`;
  return left.size > 0 ? [{ level: job.settings.dryRun ? "warning" : "error", message }, ...doubts] : doubts;
}

// src/session/finish/mark-ending.ts
function toMark(decision, id) {
  const { seen } = decision.entry;
  const isOurs = decision.is !== "keep" || ["cleanup", "unreadable-policy"].includes(decision.reason.is) || seen?.labels[OWNER_LABEL] === id;
  return seen && isOurs ? [seen] : [];
}
var awaitMarks = (marking, mayStay, { signal }) => mayStay ? marking : pause(WRITING_MARKS_MS, signal, marking);
async function markNamespaces({ cluster, settings, session }, { marker, kept: kept2, isOwnCluster }, decisions) {
  const refusals = [];
  const [write, signal] = [createMarkWriter(cluster.api, settings.dryRun), untilTimeout(settings, session)];
  const marking = decisions.flatMap((decision) => isOwnCluster && !kept2 ? [] : toMark(decision, marker.id)).map(async (seen) => {
    const marks = marksFor(marker, seen.name, seen.createdAt + 1e3, endingOf(settings, kept2 !== void 0));
    const differs = ([key, value]) => !key.endsWith("/expires") && ({ ...seen.labels, ...seen.annotations }[key] ?? null) !== value;
    const { failure } = Object.entries({ ...marks.labels, ...marks.annotations }).some(differs) ? await write(idOfNamespace(seen), marks, signal) : {};
    if (failure && isRefusal(failure))
      refusals.push({ name: seen.name, message: failure.message, isLabelled: readOwnership(seen) !== void 0 });
  });
  await awaitMarks(
    Promise.all(marking),
    decisions.some(({ is }) => is === "keep"),
    session
  );
  return () => {
    const unlabelled = refusals.filter(({ isLabelled }) => !isLabelled);
    const [first] = unlabelled.length > 0 || !kept2 ? unlabelled : refusals;
    if (!first) return [];
    if (first.isLabelled)
      return [warning(`A sweep will not know how this job ended. Marking ${first.name} failed: ${first.message}`)];
    const all = namesText(
      unlabelled.map(({ name }) => name),
      3
    );
    return [warning(`Could not label ${all}, so a sweep will miss whatever this job leaves: ${first.message}`)];
  };
}
async function markObjects({ cluster, settings, session }, { tracked, kept: kept2 }, { objects, wasThere, marker, scope }, outside) {
  const ending = endingOf(settings, kept2 !== void 0);
  const isStale = !isDeepStrictEqual(
    marksForObject(marker, "", ending),
    marksForObject({ ...marker, settings: tracked.settings }, "")
  );
  const [isWide, isListing] = [
    [scope, tracked.settings.scope].includes("created"),
    kept2 !== void 0 && scope === "created"
  ];
  const ids = new Map(outside.map((one) => [one.uid, one]));
  const [write, signal] = [createMarkWriter(cluster.api, settings.dryRun), untilTimeout(settings, session)];
  const [gone, refusals] = [/* @__PURE__ */ new Set(), []];
  const own = objects.filter((one) => ids.has(one.uid) && !wasThere.has(keyOfName(one)));
  const marking = own.map(async ({ uid }) => {
    const object2 = ids.get(uid);
    const isWriting = isStale && (isWide || "source" in object2 || object2.isFor !== void 0);
    if (!isWriting && !isListing) return;
    const { metadata, failure } = await write(object2, isWriting ? marksForObject(marker, uid, ending) : {}, signal);
    if (!metadata && !failure) gone.add(uid);
    if (failure && isWriting) refusals.push(`${object2.resource}/${object2.name}: ${failure.message}`);
  });
  const mayStay = kept2 !== void 0 || scope !== "created" || !isDeepStrictEqual(mergeProtections(settings), mergeProtections(tracked.settings));
  await awaitMarks(Promise.all(marking), mayStay, session);
  return {
    present: isListing ? own.filter(({ uid }) => !gone.has(uid)) : [],
    notes: mayStay && refusals.length > 0 ? [warning(`A sweep will not know how this job ended. Could not mark ${refusals[0]}`)] : []
  };
}

// src/session/finish/tear-down-claimed.ts
var MOST_ROUNDS = 3;
var LATE = "It was created while the teardown ran.";
var NOT_RECORDED = warning(
  "Nothing recorded what this job created, so scope: created finds only what depends on its namespaces."
);
async function catchUp({ directory }, signal) {
  adoptEntries(directory, await awaitCreates(directory, signal));
}
async function findRemaining({ cluster, session, settings }, end, handled) {
  const { api } = cluster;
  const journal = readJournal(end.job);
  const known = { created: [...journal.namespaces.values()], begun: [...journal.begun.values()] };
  const looking = whileLooking(settings, session);
  const isResumed = handled.size === 0 && settings.scope !== "namespaces" && wasLeftUnfinished(journal);
  const [found, marked] = await Promise.all([
    survey(api, settings, [...known.created, ...known.begun], untilTimeout(settings, session)),
    isResumed ? findMarkedObjects(cluster, looking, end.job.id) : void 0
  ]);
  const isByAge2 = end.isOwnCluster && !hasClaims(settings);
  const followers = marked?.objects.filter(({ source }) => source === "follower") ?? [];
  const { entries, unclaimed } = namespacesOfJob(end.job, { ...found, ...known, isByAge: isByAge2 });
  const strangers = found.namespaces.filter(({ name }) => unclaimed.includes(name));
  const holdings = {
    namespaces: new Set(entries.flatMap(({ name, seen }) => seen ? [name] : [])),
    objects: [...journal.objects.values()]
  };
  const isSearching = isByAge2 && !journal.isRecorded && settings.scope !== "namespaces" && !end.kept;
  const [newer, children, installed] = await Promise.all([
    isSearching ? findByAge(api, end.job, holdings.namespaces, looking) : void 0,
    findSubnamespaces(api, strangers, holdings, looking),
    findInstalled(api, journal.isRecorded ? [] : entries, end.job.startedAt, looking)
  ]);
  const claimed = [...entries, ...children].map((entry) => ({
    ...entry,
    notDue: reasonWhileExtended(entry.seen && readOwnership(entry.seen)?.extendedUntil, api.serverNow())
  }));
  const job = remainingOf(end.job, journal, {
    ...end,
    claimed,
    followers: [...newer?.found ?? [], ...followers],
    handled
  });
  for (const { uid } of [...known.created, ...claimed, ...job.objects]) handled.add(uid);
  const names = new Set(claimed.map(({ name }) => name));
  return {
    found,
    job: {
      ...job,
      created: /* @__PURE__ */ new Set([...job.created, ...installed, ...(newer?.found ?? []).map(keyOfName)]),
      isRecorded: job.isRecorded || newer?.unread.length === 0,
      isOwnCluster: end.isOwnCluster
    },
    outside: [...holdings.objects, ...followers].filter(({ namespace }) => !names.has(namespace)),
    unclaimed: unclaimed.filter((name) => !names.has(name))
  };
}
function noteBegun({ directory, settings }, decisions) {
  const begun = decisions.flatMap(
    ({ is, entry: { name, uid, source } }) => is === "delete" && source === "job" ? [{ name, uid }] : []
  );
  if (!settings.dryRun && begun.length > 0) appendEntry(directory, { begun });
}
var isSpared = (job, name) => readJournal(job).created.has(namespaceKey(name)) && isProtected(name, job.settings.protect, job.ownNamespace);
async function round(turn, end, before, handled) {
  const { found, job, outside, unclaimed } = await findRemaining(turn, end, handled);
  const markingObjects = markObjects(turn, end, job, outside);
  const jobs = [end.kept ? { ...job, objects: (await markingObjects).present } : job];
  const inventory = await inventoryOf(turn, { jobs, namespaces: found.all }, untilTimeout(turn.settings, turn.session));
  const decisions = select(inventory).namespaces;
  noteBegun(end.job, decisions);
  const marking = markNamespaces(turn, job, decisions);
  const done = await tearDown(
    turn,
    ...await restoreUrgent(turn, before, inventory),
    Promise.all([marking, markingObjects])
  );
  const namespaces = done.report.namespaces.filter(({ name }) => !isSpared(end.tracked, name));
  const notes = [...found.notes, ...(await marking)(), ...(await markingObjects).notes, ...done.report.notes];
  return {
    ...done,
    hasFailed: done.hasFailed || !found.isComplete,
    report: { ...done.report, namespaces, unclaimed, notes }
  };
}
async function tearDownClaimed(turn, end, handled) {
  const { session, settings } = turn;
  const { job } = end;
  const doubts = await lookUpLostCreates(turn.cluster.api, job, whileLooking(settings, session));
  let done = job.settings.scope === "created" && !readJournal(job).isRecorded ? withNotes(NOTHING_DONE, NOT_RECORDED) : NOTHING_DONE;
  for (let rounds = 1; ; rounds++) {
    done = await round(turn, end, done, handled);
    await catchUp(job, untilTimeout(settings, session));
    const hasTime = !session.signal.aborted && Date.now() + SHORTEST_ROUND_MS < session.startedAt + settings.timeoutMs;
    if (rounds < MOST_ROUNDS && hasTime && Object.values(lateIn(end, done, handled)).flat().length > 0) continue;
    const known = /* @__PURE__ */ new Set([...handled, ...done.results.map(({ uid }) => uid)]);
    return withNotes(done, ...doubts(known), ...leftoverNotes(end, done));
  }
}
var lateIn = ({ job }, { inventories }, handled) => untouchedIn(readJournal(job), job.settings.scope, handled, namesOfJob(job.id, inventories));
function withLate(report, late, kept2) {
  const names = late.namespaces.map(({ name }) => name);
  const objects = late.objects.map((one) => untouchedObject(one, kept2 ? "kept" : "left", kept2 ?? LATE));
  const note = warning(`Created while the teardown ran, and left for a later finish or a sweep: ${names.join(", ")}.`);
  return {
    ...report,
    namespaces: [...report.namespaces, ...names.map((name) => untouched(name, "skipped", LATE))],
    objects: objects.length > 0 ? mergeObjects([report, { objects }]) : report.objects,
    notes: [...report.notes, ...names.length > 0 ? [note] : []]
  };
}

// src/session/finish/without-cluster.ts
var SLOW_CONNECTION_MS = 5e3;
var FINISHED = {
  level: "notice",
  message: "An earlier finish has done the teardown. The cluster can no longer be asked what was created since."
};
async function sayIfSlow({ pin }, { emit }, connecting) {
  const progress = {
    is: "progress",
    namespace: pin.server,
    status: "waiting for the cluster to answer",
    isHeldUp: true
  };
  const timer = setTimeout(emit, SLOW_CONNECTION_MS, progress);
  return connecting.finally(() => {
    clearTimeout(timer);
    emit({ ...progress, isHeldUp: false, outcome: "skipped" });
  });
}
function withoutCluster(job, journal, { kind, message }, keep) {
  const { scope, dryRun } = job.settings;
  if (isFinished(journal, scope)) return withNotes(NOTHING_DONE, FINISHED);
  const { namespaces } = untouchedIn(journal, scope);
  const outcomeOf = (name) => {
    if (kind === "gone" || kind === "swapped") return untouched(name, "skipped", "Its cluster is no longer there.");
    if (keep) return kept(name, keep);
    if (kind === "away")
      return untouched(name, "skipped", "Its cluster did not answer. A finish or a sweep can take it later.");
    return {
      ...untouched(name, "blocked", "Nothing was deleted."),
      blockers: [unreachableBlocker(name, message)]
    };
  };
  const level = kind === "gone" ? "notice" : keep || kind === "away" ? "warning" : "error";
  const note = { level, message: kind === "gone" ? message : `${message} Nothing was deleted.` };
  return {
    ...NOTHING_DONE,
    results: namespaces.map(({ uid }) => ({ uid, outcome: kind === "unreachable" && !keep ? "blocked" : "kept" })),
    hasFailed: level === "error",
    report: { ...emptyReport([note]), dryRun, namespaces: namespaces.map(({ name }) => outcomeOf(name)) }
  };
}

// src/session/finish/finish-job.ts
var DAMAGE = {
  "claims.jsonl": "A namespace that it named goes only if it has the job's label.",
  "journal.jsonl": "What a step had added to the protections may be missing."
};
var isAnyBlocked = ({ results }) => results.some(({ outcome }) => outcome === "blocked");
function isRecorderStillNeeded({ job, kept: kept2, isLast }, done, { signal, env }) {
  const isUnfinished = isAnyBlocked(done) || done.hasFailed || signal.aborted;
  if (isLast) return isUnfinished && !job.runnerPid && Boolean(env.ACTIONS_RUNNER_HOOK_JOB_COMPLETED);
  return isUnfinished || kept2 !== void 0 && done.results.length > 0 && job.settings.cleanup === "on-success";
}
function takeTurn(tracked, later, status, { env }) {
  const related = relatedJobs(tracked.pin, env, tracked);
  addPolicy(related, mergeProtections(later));
  if (!later.dryRun) addPolicy([tracked], { ...mergeProtections(), cleanup: later.cleanup, scope: later.scope });
  const settings = withProtectionsOf(related, overrideSettings(settingsOf(tracked), later));
  const timeoutMs = Math.min(settings.timeoutMs, status === "cancelled" ? CANCELLED_MS : Infinity);
  return { related, job: { ...tracked, settings: { ...settings, timeoutMs } } };
}
async function finishJob(tracked, later, ending, session) {
  const { job, related } = takeTurn(tracked, later, ending.status, session);
  const { settings, directory, pin } = job;
  const { scope, timeoutMs, dryRun } = settings;
  const { keep: kept2, doubt } = await keeping(job, ending.status, session);
  const end = { tracked, job, kept: kept2, isLast: ending.isLast, isOwnCluster: false };
  const isPreviewOnly = dryRun && !tracked.settings.dryRun;
  const releaseRecorder = async (done2) => {
    const mayBeIdle = job.isLate === true || settings.cleanup === "on-close" && !kept2;
    const notes2 = isPreviewOnly || isRecorderStillNeeded(end, done2, session) ? [] : await stopRecorder(job, mayBeIdle);
    await shareTokens(directory, pin, session.signal);
    return notes2;
  };
  const deadline = session.startedAt + Math.min(timeoutMs, isFinished(readJournal(job), scope) ? AFTER_FINISH_MS : Infinity);
  await shareTokens(directory, pin, session.signal);
  const extraFiles = [recorderFiles(directory).exported];
  const [connection, withPast] = await Promise.all([
    sayIfSlow(
      job,
      session,
      reconnect(pin, { ...session, choice: ending.choice, extraFiles, deadline, isOwnCluster: job.isOwnCluster })
    ),
    isPreviewOnly ? (report) => report : takeOver(job, ending.status, session),
    catchUp(job, session.signal)
  ]);
  const journal = readJournal(job);
  if (connection.kind !== "connected") {
    const done2 = withoutCluster(job, journal, connection, kept2);
    const seen = {
      settings,
      session,
      jobStatus: ending.status,
      end: { ...end, isOwnCluster: job.isOwnCluster === true }
    };
    const withDiagnostics = await diagnose(seen, []);
    await releaseRecorder(done2);
    const mayComeBack = ["unreachable", "away"].includes(connection.kind) && !isFinished(journal, scope);
    if (ending.isLast && !mayComeBack) removeJobFiles(directory);
    return aimCommands(
      { ...withPast(withDiagnostics(done2.report)), seconds: secondsOf(Date.now() - session.startedAt) },
      session.choiceFor(job)
    );
  }
  const { api } = connection;
  end.isOwnCluster = await isStillOwn(api, job, related, untilTimeout(settings, session));
  settings.wait ??= !(ending.isPost && end.isOwnCluster);
  const isUnrecorded = !end.isOwnCluster && !journal.isRecorded && !hasClaims(settings) && (job.isOwnCluster || job.isLate);
  const warnings = [
    ...isUnrecorded ? [
      warning(
        `${job.isOwnCluster ? `Another job has used the cluster at ${pin.server} too` : `The cluster at ${pin.server} is shared, and its kubeconfig could not be led through the recorder`}. So only namespaces with this job's id or label are deleted there. To have all recorded, put kube-teardown after the step that provides that cluster, with cluster: shared.`
      )
    ] : [],
    ...kubeconfigWarnings(job, ending.kubeconfig, session.env),
    ...[...journal.damaged].flatMap(
      (file) => DAMAGE[file] ? [warning(`A line of this job's ${file} cannot be read. ${DAMAGE[file]}`)] : []
    ),
    ...doubt ? [warning(doubt)] : []
  ];
  const cluster = { ...connection, server: pin.server, uid: pin.uid, ownNamespace: job.ownNamespace };
  const [turn, handled] = [{ session, cluster, settings, related, jobStatus: ending.status, end }, /* @__PURE__ */ new Set()];
  const done = await runPhases(turn, () => tearDownClaimed(turn, end, handled)).finally(async () => {
    if (job.isOwnCluster && ending.isLast) await leaveCluster(api, job, AbortSignal.timeout(WRITING_MARKS_MS));
    api.close();
  });
  const notes = [...warnings, ...await releaseRecorder(done), ...done.report.notes];
  const late = lateIn(end, done, handled);
  const isComplete = !session.signal.aborted && !isPreviewOnly && !done.hasFailed;
  const isWorthKeeping = !job.runnerPid && (late.namespaces.length + late.objects.length > 0 || isAnyBlocked(done));
  if (isComplete && ending.isLast && !isWorthKeeping) removeJobFiles(directory);
  else if (isComplete && !kept2) appendEntry(directory, { results: done.results });
  return aimCommands(withPast(withLate({ ...done.report, notes }, late, kept2)), session.choiceFor(job));
}

// src/session/finish/stop-following.ts
var LAST_TRY_MS = 5e3;
function warningsOf(directory) {
  const { warnings } = recorderFiles(directory);
  const messages = existsSync4(warnings) ? readFileSync3(warnings, "utf8").split("\0") : [];
  rmSync2(warnings, { force: true });
  return messages.filter(Boolean).map((message) => warning(message));
}
async function takeUpLast(session, tracking, jobs, files) {
  const target = arrivalIn(files, tracking, jobs.length > 0)?.target;
  const isKnown = ({ pin }) => {
    const pinned = findTarget(loadIfValid([pin.snapshot]));
    return Boolean(pinned && target && isSameConnection(pinned, target));
  };
  if (!target || jobs.some(isKnown)) return [];
  try {
    const { takeUpArrival } = await import("./late-session-start-arrivals.mjs");
    await takeUpArrival({ ...session, signal: signalUntil(Date.now() + LAST_TRY_MS, session) }, tracking, {
      files,
      canRecord: false
    });
    return [];
  } catch (error) {
    return [
      { level: "notice", message: `A cluster of this job's kubeconfig could not be taken up. ${describeFault(error)}` }
    ];
  }
}
async function stopFollowing(session, directory, first, kubeconfig) {
  const { follower, followerStopped, exported } = recorderFiles(directory);
  await stopProcess(follower, followerStopped);
  const tracking = loadTracking(directory);
  if (!tracking) return [];
  const isChanged = kubeconfig && kubeconfig !== tracking.previousVariables?.KUBECONFIG && !pathsIn(kubeconfig).some(isExported);
  const files = isChanged ? pathsIn(kubeconfig) : existsSync4(exported) ? [exported] : tracking.files;
  const jobs = [...jobsOf(tracking, session.env), ...first ? [first] : []];
  return [...warningsOf(directory), ...await takeUpLast(session, tracking, jobs, files)];
}

// src/session/finish/finish.ts
var NO_CLUSTER = "No cluster appeared in this job's kubeconfig, so there is nothing to tear down.";
var wasKilled = ({ runnerPid }) => runnerPid !== void 0 && !isRunning(runnerPid);
async function finishTracked(later, ending, session) {
  const { env } = session;
  const here = originOf(env);
  const isDue = ({ id, origin, runnerPid }) => Boolean(!here.run || here.ci || origin.run === here.run && origin.attempt === here.attempt) && (!runnerPid || wasKilled({ runnerPid }) || id === env.KUBE_TEARDOWN_ID);
  const following = jobDirectories(env).filter((directory) => {
    const tracking = loadTracking(directory);
    return tracking && isDue(tracking);
  });
  await Promise.all(following.map((directory) => awaitFollower(directory, session.signal)));
  const { jobs: all, faults } = readJobs(env);
  const notes = faults.map(
    ({ id, message }) => warning(`${message} Nothing was deleted for the job ${id}; a sweep will find its labelled namespaces.`)
  );
  const jobs = all.filter(isDue);
  if (jobs.length + notes.length === 0)
    notes.push({
      level: "notice",
      message: following.length > 0 ? NO_CLUSTER : "No earlier step of this job tracked anything."
    });
  const reports = jobs.map((job) => finishJob(job, later, { ...ending, isLast: wasKilled(job) }, session));
  const report = mergeReports([...await Promise.all(reports), ...notes.length > 0 ? [emptyReport(notes)] : []]);
  return {
    report: await seal(session, report),
    settings: overrideSettings(jobs[0]?.settings ?? DEFAULT_SETTINGS, later),
    jobs
  };
}
async function endJob(remembered, ending, session) {
  const [{ id, directory, settings }, known] = [remembered, "pin" in remembered ? remembered : void 0];
  const notes = await stopFollowing(session, directory, known, ending.kubeconfig);
  const { jobs: all, faults } = readJobs(session.env);
  const own = all.filter((job) => job.id === id);
  if (known && !own.some((job) => job.directory === directory)) {
    own.push(known);
    for (const fault of faults)
      if (fault.id === id) notes.push(warning(`${fault.message} The teardown went by what this step remembers.`));
  }
  for (const { isLate, kind } of own.toReversed()) if (isLate && kind) session.emit({ is: "info", message: kind });
  const inner = all.filter((job) => job.within?.includes(id) && wasKilled(job));
  const reports = await Promise.all([
    ...own.toReversed().map((job) => finishJob(job, {}, { ...ending, isLast: true }, session)),
    ...inner.map(
      (job) => finishJob(job, { timeoutMs: settings.timeoutMs }, { ...ending, status: "failure", isLast: true }, session)
    )
  ]);
  if (!own.some((job) => job.directory === directory) && !existsSync5(join3(directory, "job.json")))
    removeJobFiles(directory);
  if (own.length + notes.length === 0)
    notes.push({
      level: "notice",
      message: `${NO_CLUSTER}${inClusterHint(session.env)}`
    });
  const report = mergeReports(reports);
  return { settings, report: await seal(session, { ...report, notes: [...notes, ...report.notes] }) };
}

// src/report/render/text.ts
var COLORS = { bad: ["red"], warning: ["yellow"], good: ["green"], neutral: [] };
var NARROWEST_COLUMN = 30;
var paint = ({ color }, styles, text) => color ? styleText(styles, text, { validateStream: false }) : text;
function words(phrase) {
  const parts = phrase.map(
    (part) => typeof part === "string" ? `${part.startsWith(" ") ? " " : ""}${plain(part)}${/\S $/.test(part) ? " " : ""}` : plain(part.name)
  );
  return clip(inert(parts.join("").trim()), ROOMY.characters);
}
var inert = (line) => line.replaceAll("##[", "## [").replace(/^:(?=:)/, ": ");
function flow({ wrapping }, lead, text, indent = lead.length) {
  const lines = wrapping ? wrapping.wrap(text, Math.max(20, wrapping.width - indent)).split("\n") : [text];
  return lines.map((line, index) => (index === 0 ? lead : " ".repeat(indent)) + line);
}
function withFootnote(text, room, footnotes) {
  if (text.length <= room) return text;
  const mark = footnotes.get(text) ?? `[${footnotes.size + 1}]`;
  footnotes.set(text, mark);
  const start = text.slice(0, Math.max(0, room - mark.length - 1)).replace(/\S*$/, "").trimEnd();
  return `${start}${start && (start.endsWith(".") ? " " : "\u2026 ")}${mark}`;
}
function table({ head, rows, isTight }, indent, options) {
  const titles = head.map((title) => title.toUpperCase());
  const body = rows.map(({ tone = "neutral", cells }) => ({ styles: COLORS[tone], cells: cells.map(words) }));
  const widthOf = ({ length }, column) => body.reduce((widest, { cells }) => Math.max(widest, cells[column]?.length ?? 0), length);
  const widths = titles.slice(0, -1).map(widthOf);
  const used = widths.reduce((sum, width2) => sum + width2 + 2, indent.length);
  const width = options.wrapping?.width ?? Infinity;
  if (used - 2 > width && !isTight) {
    return body.flatMap(({ styles, cells: [first = "", ...others] }) => [
      indent + paint(options, ["bold", ...styles], first),
      ...others.flatMap((cell, column) => cell ? flow(options, `${indent}  ${head[column + 1]}: `, cell) : [])
    ]);
  }
  const isBelow = used + NARROWEST_COLUMN > width;
  const footnotes = /* @__PURE__ */ new Map();
  const lines = [{ styles: [], cells: titles }, ...body].flatMap(({ styles, cells }, row) => {
    const [first = "", ...others] = widths.map((width2, column) => (cells[column] ?? "").padEnd(width2));
    const [lead, last = ""] = [indent + [paint(options, styles, first), ...others, ""].join("  "), cells.at(-1)];
    if (isTight) return lead + (last && row > 0 ? withFootnote(last, width - used, footnotes) : last);
    if (!isBelow) return flow(options, lead, last, used);
    return [lead, ...last && row > 0 ? flow(options, `${indent}  `, last) : []];
  });
  return [...lines, ...[...footnotes].flatMap(([text, mark]) => flow(options, `${indent}${mark} `, text))];
}
function render(block, indent, options) {
  const bold = (text) => paint(options, ["bold"], text);
  const labelled = (label, text) => label ? `${bold(label.replace(/(?<!\?)$/, ":"))} ${words(text)}` : words(text);
  switch (block.kind) {
    case "heading":
      return flow(options, indent, paint(options, ["bold", ...COLORS[block.tone]], words(block.text)));
    case "paragraph":
      return flow(options, indent, labelled(block.label, block.text));
    case "link":
      return flow(options, indent, labelled(block.label, [...block.text, ` ${block.url}`]));
    case "item":
      return flow(options, `${indent}${block.number}. `, words(block.text));
    case "list":
      return [
        ...flow(options, indent, bold(`${block.label}:`)),
        ...block.items.flatMap((item) => flow(options, `${indent}  - `, words(item)))
      ];
    case "code": {
      const isPasted = block.language !== "text";
      const lines = block.lines.flatMap(
        (line) => isPasted ? `${indent}    ${line}` : flow(options, `${indent}    `, line)
      );
      return [...block.label.length > 0 ? flow(options, indent, words(block.label)) : [], ...lines];
    }
    case "picture":
      return [];
    case "table":
      return table(block, indent, options);
    case "fold": {
      const inner = block.name === void 0 ? indent : `${indent}  `;
      const title = block.name === void 0 ? [] : flow(options, indent, bold(`${titleOf(block)}:`));
      return [...title, ...block.blocks.flatMap((one) => render(one, inner, options))];
    }
  }
}
var titleOf = ({ title, name }) => words(name === void 0 ? [title] : [`${title} `, { name }]);
function renderPassages(blocks, options, mayFold = false) {
  let indent = "";
  return blocks.map((block) => {
    const opensSection = block.kind === "heading" && (block.level === 2 || block !== blocks[0]);
    const isFolded = mayFold && block.kind === "fold";
    const lines = (isFolded ? block.blocks : [block]).flatMap(
      (one) => render(one, opensSection ? "" : indent, options)
    );
    if (isFolded && titleOf(block).startsWith(lines[0]?.trim() || "\n")) lines.shift();
    if (opensSection) indent = block.level === 2 ? "  " : "";
    return {
      ...isFolded && { title: titleOf(block) },
      lines: [...opensSection ? [""] : [], ...lines.map((line) => line.trimEnd())]
    };
  });
}
var blocksOf = (report, forTerminal) => layOut(report, {
  ...ROOMY,
  namespaces: Number.POSITIVE_INFINITY,
  forTerminal,
  isBrief: forTerminal && report.namespaces.length > MOST_IN_DETAIL
});
var renderLog = (report) => renderPassages(blocksOf(report, false), {}, true);
var textOf = (blocks, options) => renderPassages(blocks, options).flatMap(({ lines }) => lines).join("\n");
var renderText = (report, options = {}) => textOf(blocksOf(report, options.forTerminal ?? false), options);

// src/cli/signals.ts
function abortOnSignals() {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => stop.abort(name));
  return stop.signal;
}

// src/report/failure.ts
function shouldFail(report, failOn) {
  if (failOn.includes("never")) return false;
  if (subjectsOf(report).some(({ outcome }) => outcome === "blocked")) return true;
  if (report.dryRun) return false;
  if (report.notes.some(({ level }) => level === "error")) return true;
  const { namespaces, objects = [] } = report;
  return failOn.includes("repaired") && (namespaces.some(({ outcome }) => outcome === "repaired") || [...namespaces, ...objects].some(({ wasRepaired }) => wasRepaired));
}

export {
  renderLog,
  textOf,
  renderText,
  abortOnSignals,
  shouldFail,
  repairLines,
  pullRequestOf,
  finishTracked,
  endJob
};
