import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  asTargets,
  claimsFromMarks,
  isSameRepository,
  listOrThrow,
  originOf,
  ownersStaying
} from "./shared-operations-targets.mjs";
import {
  diagnose,
  finishJob,
  mergeObjects,
  mergeReports,
  signalUntil,
  tearDown,
  untouchedObject,
  whileLooking,
  witnessOf
} from "./shared-report-text.mjs";
import {
  NAMESPACES,
  collectionPath,
  count,
  listNamespaces,
  untouched
} from "./shared-report-unreachable.mjs";
import {
  METADATA_LIST,
  discover,
  listPages,
  resourcesOf
} from "./shared-cluster-resources-refusers.mjs";
import {
  DEFAULT_SETTINGS,
  OWNER_LABEL,
  currentJob,
  isProtected,
  isRunning,
  jobDirectories,
  jobKey,
  jobOf,
  loadJob,
  overrideSettings,
  readObjectOwnership,
  readOwnership
} from "./shared-tracking-object-file.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  matchesAnyGlob
} from "./shared-cluster-client-retry.mjs";

// src/report/unlisted.ts
var MOST_NAMED = 3;
function unlistedNotes(unread, sought, level) {
  const [first] = unread;
  if (!first) return [];
  const names = unread.slice(0, MOST_NAMED).map(({ resource }) => resource);
  const more = unread.length > MOST_NAMED ? ` and ${unread.length - MOST_NAMED} more` : "";
  return [
    { level, message: `The search for ${sought} could not cover ${names.join(", ")}${more}: ${first.failure.message}` }
  ];
}

// src/operations/search-objects.ts
var LISTS_AT_ONCE = 16;
async function searchObjects(api, resources, pick, { labelSelector, signal }) {
  const unread = [];
  const lists = await pLimit(LISTS_AT_ONCE).map(resources, async (resource) => {
    function reduce({ metadata = {} }) {
      const { namespace = "", name, uid } = metadata;
      return name && uid ? pick({ resource: resource.name, namespace, name, uid }, metadata) : void 0;
    }
    const path = collectionPath(resource, resource.versions[0] ?? "", "");
    const list = await listPages(api, path, reduce, { accept: METADATA_LIST, query: { labelSelector }, signal });
    if (!list.ok && list.failure.status !== 404) unread.push({ resource: resource.name, failure: list.failure });
    return list.ok ? list.value.filter((one) => one !== void 0) : [];
  });
  return { found: [...new Map(lists.flat().map((one) => [one.uid, one])).values()], unread };
}
async function discoverKinds(api, signal) {
  const discovery = await discover(api, signal);
  if (!discovery.ok) return { found: [], unread: [{ resource: "any kind", failure: discovery.failure }] };
  const failure = { status: 503, message: "its API is unavailable" };
  return { found: resourcesOf(discovery), unread: discovery.value.stale.map((resource) => ({ resource, failure })) };
}

// src/operations/find-marked-objects.ts
async function findMarkedObjects(api, isExpected, signal) {
  const kinds = await discoverKinds(api, signal);
  const { found, unread } = await searchObjects(
    api,
    kinds.found.filter(({ name }) => name !== NAMESPACES.name && name !== "events"),
    (object, { labels = {}, annotations = {} }) => {
      const ownership = readObjectOwnership({ uid: object.uid, labels, annotations });
      const owner = labels[OWNER_LABEL] ?? "";
      return ownership && { ...object, owner, job: jobKey(owner, ownership), ownership };
    },
    { labelSelector: OWNER_LABEL, signal }
  );
  const sought = "objects that jobs with scope: created left";
  return {
    objects: found,
    notes: unlistedNotes([...kinds.unread, ...unread], sought, isExpected ? "warning" : "notice")
  };
}

// src/operations/delete.ts
async function tearDownFound(cluster, { namespaces, skipped }, claims, settings, context) {
  const [found, withDiagnostics] = await Promise.all([
    asTargets(cluster.api, namespaces, whileLooking(settings, context)),
    diagnose(
      cluster.api,
      namespaces.map(({ name }) => name),
      settings,
      context
    )
  ]);
  const targets = found.map((one) => ({ ...one, isProtected: isProtected(one.name, [], cluster.ownNamespace) }));
  const job = currentJob(context.env);
  const witness = job?.pin.server === cluster.server ? witnessOf(job) : void 0;
  const report = await tearDown(cluster, { targets, claims }, settings, context, witness);
  return withDiagnostics({ ...report, namespaces: [...report.namespaces, ...skipped] });
}
async function objectsGoingWith(api, namespaces, { scope }, signal) {
  const wide = namespaces.filter((one) => jobOf(one) && (scope ?? readOwnership(one)?.scope) === "created");
  if (wide.length === 0) return { objects: [], notes: [] };
  const labelled = await listNamespaces(api, OWNER_LABEL, signal);
  if (!labelled.ok) {
    const message = `What the job created outside its namespaces stays, as it may have further ones: ${labelled.failure.message}`;
    return { objects: [], notes: [{ level: "warning", message }] };
  }
  const staying = ownersStaying(labelled.value, namespaces);
  const jobs = new Set(wide.filter(({ labels }) => !staying.has(labels[OWNER_LABEL])).map(jobOf));
  if (jobs.size === 0) return { objects: [], notes: [] };
  const { objects, notes } = await findMarkedObjects(api, true, signal);
  return { objects: objects.filter(({ job }) => jobs.has(job)), notes };
}
async function deleteFound(cluster, found, settings, context, more = []) {
  const { objects, notes } = await objectsGoingWith(
    cluster.api,
    found.namespaces,
    settings,
    whileLooking(settings, context)
  );
  const claims = [...claimsFromMarks(found.namespaces, objects, settings), ...more];
  const report = await tearDownFound(cluster, found, claims, settings, context);
  return { ...report, notes: [...report.notes, ...notes] };
}

// src/operations/finish.ts
function findJobs(env) {
  const { run, attempt } = originOf(env);
  return jobDirectories(env).flatMap((directory) => loadJob(directory) ?? []).filter(({ origin }) => !run || origin.run === run && origin.attempt === attempt).filter(({ id, runnerPid }) => !runnerPid || !isRunning(runnerPid) || id === env.KUBE_TEARDOWN_ID).sort((a, b) => b.startedAt - a.startedAt);
}
async function finishTracked(later, ending, context) {
  const jobs = findJobs(context.env);
  const reports = jobs.map((job) => {
    const isLast = job.runnerPid !== void 0 && !isRunning(job.runnerPid);
    return finishJob(job, overrideSettings(job.settings, later), { ...ending, isLast }, context);
  });
  const report = mergeReports(await Promise.all(reports));
  return { report, settings: overrideSettings(jobs[0]?.settings ?? DEFAULT_SETTINGS, later), jobs };
}

// src/github/runs.ts
var PATIENCE_MS = 1e4;
function stateAfter(error) {
  const { status, message, response } = error;
  const isLimited = status === 429 || /rate limit|abuse/i.test(message) || response?.headers["x-ratelimit-remaining"] === "0" || response?.headers["retry-after"];
  if (isLimited) return { is: "unknown", why: "GitHub's rate limit is used up" };
  if (response && [401, 403, 404].includes(status ?? 0)) {
    return { is: "unaskable", why: `GitHub answered ${status}; the token needs actions: read` };
  }
  return { is: "unknown", why: response ? `GitHub answered ${status}` : "GitHub did not answer" };
}
function runAsker(token, env, signal) {
  const here = originOf(env);
  const answers = /* @__PURE__ */ new Map();
  let outage;
  async function ask(origin) {
    const isOurs = isSameRepository(origin, here);
    const [owner, repo] = (isOurs && here.repository || origin.repository)?.split("/") ?? [];
    if (!owner || !repo || !origin.run || !origin.attempt)
      return { is: "unaskable", why: "it was not made by a GitHub run" };
    if (isOurs && origin.run === here.run && origin.attempt === here.attempt) return { is: "live" };
    if (!token) return { is: "unaskable", why: "there is no token" };
    if (origin.server !== (env.GITHUB_SERVER_URL || "https://github.com"))
      return { is: "unaskable", why: "it ran on another GitHub server" };
    if (outage) return outage;
    const { getOctokit } = await import("./late-actions-github.mjs");
    try {
      const { data } = await getOctokit(token, {
        baseUrl: env.GITHUB_API_URL || "https://api.github.com"
      }).rest.actions.getWorkflowRunAttempt({
        owner,
        repo,
        run_id: Number(origin.run),
        attempt_number: Number(origin.attempt),
        request: { signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]) }
      });
      if (typeof data?.status !== "string") return { is: "unknown", why: "GitHub's answer could not be read" };
      return data.status === "completed" ? { is: "over", passed: data.conclusion === "success" } : { is: "live" };
    } catch (error) {
      const state = stateAfter(error);
      if (state.is === "unknown") outage = state;
      return state;
    }
  }
  return (origin) => {
    const key = JSON.stringify(origin);
    const answer = answers.get(key) ?? ask(origin);
    answers.set(key, answer);
    return answer;
  };
}

// src/tracking/sweep-selection.ts
function standingReason({ dryRun, cleanup }) {
  if (dryRun) return "Its job was a dry run.";
  return cleanup === "never" ? "Its job set cleanup: never." : void 0;
}
function reasonToLeave({ createdAt }, ownership, run, { serverNow, ttlMs }) {
  if (run.is === "live") return "Its run is still going.";
  if (run.is === "unknown") return `Whether its run is over is unknown: ${run.why}.`;
  const { cleanup, ending, hasOwnTtl } = ownership;
  const isKept = ending ? ending !== "due" : cleanup === "on-success" && !(run.is === "over" && run.passed);
  if (run.is === "over" && !isKept) return void 0;
  const expiresAt = hasOwnTtl || ttlMs === DEFAULT_SETTINGS.ttlMs ? ownership.expiresAt : createdAt + 1e3 + ttlMs;
  if (serverNow >= expiresAt) return void 0;
  const why = run.is === "unaskable" && ending !== "kept" ? `Its run cannot be asked about (${run.why})` : "It was kept for debugging";
  return `${why}, and its ttl ends at ${new Date(expiresAt).toISOString()}.`;
}

// src/operations/sweep.ts
var ASKS_AT_ONCE = 4;
async function sort(all, reasonFor) {
  const reasons = await pLimit(ASKS_AT_ONCE).map(all, reasonFor);
  return {
    going: all.filter((_, index) => !reasons[index]),
    staying: all.flatMap((one, index) => reasons[index] ? [[one, reasons[index]]] : [])
  };
}
async function sweep(cluster, settings, token, context) {
  const { api, ownNamespace } = cluster;
  const { match, selector, protect, scope, ttlMs, timeoutMs } = settings;
  const here = originOf(context.env);
  const isFromHere = (marks) => !here.server || isSameRepository(marks?.origin ?? {}, here);
  const signal = signalUntil(context.startedAt + timeoutMs / 3, context);
  const later = whileLooking(settings, context);
  const ask = runAsker(token, context.env, later);
  const selected = await listOrThrow(api, [OWNER_LABEL, selector].filter(Boolean).join(","), signal);
  const labelled = selector ? await listOrThrow(api, OWNER_LABEL, signal) : selected;
  const matching = selected.filter(({ name }) => match.length === 0 || matchesAnyGlob(name, match));
  const own = matching.filter((one) => isFromHere(readOwnership(one)));
  const doubts = /* @__PURE__ */ new Set();
  async function reasonByRun(createdAt, ownership) {
    const standing = standingReason(ownership);
    if (standing) return standing;
    const run = await ask(ownership.origin);
    if (run.is === "unknown") doubts.add(run.why);
    return reasonToLeave({ createdAt }, ownership, run, { serverNow: api.serverNow(), ttlMs });
  }
  async function reasonForNamespace(namespace) {
    const ownership = readOwnership(namespace);
    if (!ownership) return "Its marks are incomplete, copied from another namespace, or from a later release.";
    if (isProtected(namespace.name, [...protect, ...ownership.protect], ownNamespace)) return "It is protected.";
    return reasonByRun(namespace.createdAt, ownership);
  }
  const isExpected = own.some((one) => readOwnership(one)?.scope === "created");
  const [namespaces, marked] = await Promise.all([
    sort(own, reasonForNamespace),
    (scope ?? "created") === "created" ? findMarkedObjects(api, isExpected, signal) : { objects: [], notes: [] }
  ]);
  const owners = ownersStaying(labelled, namespaces.going);
  const reasonForObject = async ({ owner, ownership }) => await reasonByRun(ownership.startedAt ?? api.serverNow(), ownership) ?? (owners.has(owner) ? "A namespace of its job stays." : void 0);
  const chosen = match.length > 0 || selector ? new Set(own.map(jobOf)) : void 0;
  const objects = await sort(
    marked.objects.filter(({ job, ownership }) => isFromHere(ownership) && (chosen?.has(job) ?? true)),
    reasonForObject
  );
  const skipped = namespaces.staying.map(([{ name }, reason]) => untouched(name, "skipped", reason));
  const claims = claimsFromMarks(namespaces.going, objects.going, settings);
  const report = await tearDownFound(cluster, { namespaces: namespaces.going, skipped }, claims, settings, context);
  const kept = objects.staying.map(([object, reason]) => untouchedObject(object, "kept", reason));
  if (kept.length > 0) report.objects = mergeObjects([report, { objects: kept }]);
  report.notes.push(...marked.notes);
  for (const why of doubts)
    report.notes.push({ level: "warning", message: `Some namespaces are left for the next sweep: ${why}.` });
  const others = matching.length - own.length;
  if (others > 0)
    report.notes.push({
      level: "notice",
      message: `Left alone: ${count(others, "labelled namespace")} not marked as this repository's.`
    });
  return report;
}

export {
  unlistedNotes,
  searchObjects,
  discoverKinds,
  deleteFound,
  finishTracked,
  sweep
};
