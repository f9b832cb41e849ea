import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readMarks,
  standingReason
} from "./shared-inventory-filters-protected.mjs";
import {
  DEFAULT_SETTINGS
} from "./shared-settings-settings.mjs";
import {
  custom,
  isoTimestamp,
  number,
  object,
  optional,
  parseJson,
  pipe,
  safeParse,
  string,
  transform
} from "./shared-valibot.mjs";
import {
  HOLDER_PREFIX,
  MARK_PREFIX,
  isJsonObject
} from "./shared-cluster-resources-metadata.mjs";

// src/marks/origin.ts
var digits = (text) => /^\d{1,30}$/.test(text ?? "") ? text : void 0;
var onGitLab = (env) => ({
  ci: "gitlab",
  server: env.CI_SERVER_URL || "https://gitlab.com",
  repository: env.CI_PROJECT_PATH || void 0,
  repositoryId: digits(env.CI_PROJECT_ID),
  run: digits(env.CI_PIPELINE_ID),
  job: env.CI_JOB_NAME?.slice(0, 255) || void 0,
  jobId: digits(env.CI_JOB_ID)
});
function originOf(env) {
  const [repository, repositoryId] = [env.GITHUB_REPOSITORY || void 0, digits(env.GITHUB_REPOSITORY_ID)];
  if (!repository && !repositoryId) return env.CI_PROJECT_ID || env.CI_PROJECT_PATH ? onGitLab(env) : {};
  const run = digits(env.GITHUB_RUN_ID);
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  return {
    server,
    repository,
    repositoryId,
    run,
    attempt: run && (digits(env.GITHUB_RUN_ATTEMPT) ?? "1"),
    job: env.GITHUB_JOB || void 0
  };
}
function isSameRepository(a, b) {
  if (!a.server || a.server !== b.server) return false;
  if (a.repositoryId && b.repositoryId) return a.repositoryId === b.repositoryId;
  return a.repository !== void 0 && a.repository.toLowerCase() === b.repository?.toLowerCase();
}

// src/marks/holders.ts
var HANDED_OVER_LABEL = `${MARK_PREFIX}handed-over`;
var FOLLOWED_ANNOTATION = `${MARK_PREFIX}followed`;
var TEXT = optional(string());
var TIME = pipe(string(), isoTimestamp(), transform(Date.parse), number());
var NOTE = pipe(
  string(),
  parseJson(),
  object({
    ...{ ci: TEXT, server: TEXT, repository: TEXT, repositoryId: TEXT, run: TEXT, attempt: TEXT },
    ...{ job: TEXT, jobId: TEXT, started: TIME, expires: TIME }
  })
);
function marksForHolder({ id, origin, settings, startedAt }, uid) {
  const [started, expires] = [startedAt, startedAt + settings.ttlMs].map((at) => new Date(at).toISOString());
  const key = HOLDER_PREFIX + id;
  return { labels: { [key]: uid }, annotations: { [key]: JSON.stringify({ ...origin, started, expires }) } };
}
function marksWithoutHolders(ids) {
  const none = Object.fromEntries(ids.map((id) => [HOLDER_PREFIX + id, null]));
  return { labels: none, annotations: { ...none } };
}
function readHold({ note }) {
  const parsed = safeParse(NOTE, note);
  if (!parsed.success) return void 0;
  const { started: startedAt, expires: expiresAt, ...origin } = parsed.output;
  return { origin, startedAt, expiresAt, hasOwnTtl: expiresAt - startedAt !== DEFAULT_SETTINGS.ttlMs };
}
var isSameRun = (a, b) => a.run !== void 0 && a.run === b.run && isSameRepository(a, b);
var isEarlierAttempt = (theirs, here) => isSameRun(theirs, here) && Number(theirs.attempt) < Number(here.attempt);
var isAbandoned = (marks, here) => isEarlierAttempt(marks.origin, here) && !standingReason(marks) && marks.cleanup !== "on-close" && (marks.ending ?? "due") === "due";
function isLeftover({ deletionTimestamp, labels = {}, annotations = {} }, job) {
  const marks = readMarks({ labels, annotations });
  if (deletionTimestamp || !marks) return Boolean(deletionTimestamp);
  const isDue = marks.cleanup === "on-close" ? marks.pullRequest === job.pullRequest : marks.cleanup !== "never";
  return isDue && isSameRepository(marks.origin, job.origin);
}
var UNDO_PREFIX = `${MARK_PREFIX}undo-`;
var PATCH = custom(isJsonObject);
var UNDO = pipe(
  string(),
  parseJson(),
  object({ uid: string(), before: PATCH, after: PATCH, resourceVersion: TEXT })
);
var marksForUndo = (id, undo) => ({
  [UNDO_PREFIX + id]: undo ? JSON.stringify(undo) : null
});
function undosIn({ annotations = {}, uid }) {
  const undos = Object.entries(annotations).flatMap(([key, text]) => {
    const parsed = key.startsWith(UNDO_PREFIX) ? safeParse(UNDO, text) : void 0;
    return parsed?.success && parsed.output.uid === uid ? [[key.slice(UNDO_PREFIX.length), parsed.output]] : [];
  });
  return new Map(undos);
}

export {
  originOf,
  isSameRepository,
  HANDED_OVER_LABEL,
  FOLLOWED_ANNOTATION,
  marksForHolder,
  marksWithoutHolders,
  readHold,
  isSameRun,
  isEarlierAttempt,
  isAbandoned,
  isLeftover,
  marksForUndo,
  undosIn
};
