import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  asTargets,
  claimsFromMarks,
  findNamed,
  isSameRepository,
  listOrThrow,
  originOf
} from "./shared-operations-targets.mjs";
import {
  finishJob,
  mergeReports,
  signalUntil,
  tearDown,
  witnessOf
} from "./shared-report-text.mjs";
import {
  count,
  untouched
} from "./shared-report-unreachable.mjs";
import {
  DEFAULT_SETTINGS,
  OWNER_LABEL,
  currentJob,
  isProtected,
  isRunning,
  jobDirectories,
  loadJob,
  overrideSettings,
  pLimit,
  readOwnership
} from "./shared-tracking-recorder-secret.mjs";
import {
  matchesAnyGlob
} from "./shared-cluster-resources-metadata.mjs";

// src/operations/delete.ts
async function deleteFound(cluster, { namespaces, skipped }, settings, context) {
  const targets = await asTargets(
    cluster.api,
    namespaces,
    signalUntil(context.startedAt + settings.timeoutMs / 2, context)
  );
  const job = currentJob(context.env);
  const witness = job?.pin.server === cluster.server ? witnessOf(job) : void 0;
  const report = await tearDown(
    cluster,
    { targets, claims: claimsFromMarks(namespaces, settings) },
    settings,
    context,
    witness
  );
  return { ...report, namespaces: [...report.namespaces, ...skipped] };
}
async function explain(cluster, names, settings, context) {
  const signal = signalUntil(context.startedAt + settings.timeoutMs, context);
  const found = names.length > 0 ? await findNamed(cluster.api, names, signal) : {
    namespaces: (await listOrThrow(cluster.api, void 0, signal)).filter(
      ({ deletedAt }) => deletedAt !== void 0
    ),
    skipped: []
  };
  const report = await deleteFound(cluster, found, { ...settings, dryRun: true }, context);
  const isStuck = ({ phase, prediction }) => phase === "Terminating" && prediction !== "deleted";
  if (report.namespaces.length === 0) report.notes.push({ level: "notice", message: "No namespace is Terminating." });
  return {
    ...report,
    namespaces: report.namespaces.map((one) => isStuck(one) ? { ...one, outcome: "blocked" } : one)
  };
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
async function sweep(cluster, settings, token, context) {
  const { api, ownNamespace } = cluster;
  const { match, selector, protect, ttlMs, timeoutMs } = settings;
  const here = originOf(context.env);
  const signal = signalUntil(context.startedAt + timeoutMs / 3, context);
  const ask = runAsker(token, context.env, signal);
  const labelled = await listOrThrow(api, [OWNER_LABEL, selector].filter(Boolean).join(","), signal);
  const matching = labelled.filter(({ name }) => match.length === 0 || matchesAnyGlob(name, match));
  const own = matching.filter((one) => !here.server || isSameRepository(readOwnership(one)?.origin ?? {}, here));
  const doubts = /* @__PURE__ */ new Set();
  async function reasonFor(namespace) {
    const ownership = readOwnership(namespace);
    if (!ownership) return "Its marks are incomplete, copied from another namespace, or from a later release.";
    if (isProtected(namespace.name, [...protect, ...ownership.protect], ownNamespace)) return "It is protected.";
    const standing = standingReason(ownership);
    if (standing) return standing;
    const run = await ask(ownership.origin);
    if (run.is === "unknown") doubts.add(run.why);
    return reasonToLeave(namespace, ownership, run, { serverNow: api.serverNow(), ttlMs });
  }
  const reasons = await pLimit(ASKS_AT_ONCE).map(own, reasonFor);
  const skipped = own.flatMap(
    ({ name }, index) => reasons[index] ? [untouched(name, "skipped", reasons[index])] : []
  );
  const report = await deleteFound(
    cluster,
    { namespaces: own.filter((_, index) => !reasons[index]), skipped },
    settings,
    context
  );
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
  deleteFound,
  explain,
  finishTracked,
  sweep
};
