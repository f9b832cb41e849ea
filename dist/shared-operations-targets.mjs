import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  listNamespaces,
  readNamespaces,
  untouched
} from "./shared-report-unreachable.mjs";
import {
  OWNER_LABEL,
  SCOPES,
  hasCopiedMarks,
  isProtected,
  jobOf,
  readOwnership
} from "./shared-tracking-object-file.mjs";
import {
  matchesAnyGlob
} from "./shared-cluster-client-retry.mjs";
import {
  UsageError
} from "./shared-settings-usage-error.mjs";

// src/tracking/origin.ts
var digits = (text) => /^\d{1,30}$/.test(text ?? "") ? text : void 0;
function originOf(env) {
  const [repository, repositoryId] = [env.GITHUB_REPOSITORY || void 0, digits(env.GITHUB_REPOSITORY_ID)];
  if (!repository && !repositoryId) return {};
  const run = digits(env.GITHUB_RUN_ID);
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  return { server, repository, repositoryId, run, attempt: run && (digits(env.GITHUB_RUN_ATTEMPT) ?? "1") };
}
function isSameRepository(a, b) {
  if (!a.server || a.server !== b.server) return false;
  if (a.repositoryId && b.repositoryId) return a.repositoryId === b.repositoryId;
  return a.repository !== void 0 && a.repository.toLowerCase() === b.repository?.toLowerCase();
}

// src/operations/find-namespaces.ts
async function listOrThrow(api, selector, signal) {
  const list = await listNamespaces(api, selector, signal);
  if (list.ok) return list.value;
  const { status, message } = list.failure;
  throw new UsageError(
    status === 400 ? `The selector: expected a label selector such as team=a,env!=prod; received ${JSON.stringify(selector)}. The cluster says: ${message}` : `Cannot list namespaces: ${message}`
  );
}
var findSelected = async (api, selector, signal) => selector ? listOrThrow(api, selector, signal) : [];
async function findNamed(api, names, signal) {
  const found = { namespaces: [], skipped: [] };
  const reads = await readNamespaces(api, [...new Set(names)], signal);
  for (const name of new Set(names)) {
    const read = reads.get(name);
    if (read?.ok === false) throw new UsageError(`Cannot read the namespace ${name}: ${read.failure.message}`);
    if (read?.value) found.namespaces.push(read.value);
    else found.skipped.push(untouched(name, "skipped", "There is no such namespace."));
  }
  return found;
}
async function findToDelete({ api, ownNamespace }, names, { match, selector, protect }, only, signal) {
  const guarded = names.find((name) => isProtected(name, protect, ownNamespace));
  if (guarded) throw new UsageError(`The namespace ${guarded} is protected, and is never deleted.`);
  const [found, all, selected] = await Promise.all([
    findNamed(api, names, signal),
    match.length > 0 ? listOrThrow(api, void 0, signal) : [],
    findSelected(api, selector, signal)
  ]);
  const matched = [...all.filter(({ name }) => matchesAnyGlob(name, match)), ...selected];
  for (const [name, namespace] of new Map(matched.map((one) => [one.name, one]))) {
    if (names.includes(name)) continue;
    const ownership = readOwnership(namespace);
    if (isProtected(name, [...protect, ...ownership?.protect ?? []], ownNamespace)) {
      found.skipped.push(untouched(name, "skipped", "It is protected."));
    } else if (only && !(ownership && isSameRepository(ownership.origin, only))) {
      found.skipped.push(
        untouched(name, "skipped", "This repository did not create it. Only its exact name reaches it.")
      );
    } else {
      found.namespaces.push(namespace);
    }
  }
  return found;
}

// src/tracking/marked-claims.ts
var TICK_MS = 1e3;
function sinceOf(family, marks) {
  if (family.length === 0) return void 0;
  const oldest = Math.min(...family.map(({ createdAt }) => createdAt));
  return marks.length > 0 ? Math.max(oldest - TICK_MS, ...marks.map(({ startedAt = 0 }) => startedAt)) : oldest;
}
function claimsFromMarks(namespaces, objects, given) {
  const families = Map.groupBy(namespaces, (namespace) => jobOf(namespace) ?? namespace.uid);
  const belongings = Map.groupBy(objects, ({ job }) => job);
  return [.../* @__PURE__ */ new Set([...families.keys(), ...belongings.keys()])].map((job) => {
    const [family, own] = [families.get(job) ?? [], belongings.get(job) ?? []];
    const familyMarks = family.flatMap((namespace) => readOwnership(namespace) ?? []);
    const marks = [...familyMarks, ...own.map(({ ownership }) => ownership)];
    return {
      namespaces: family.map(({ name }) => name),
      scope: given.scope ?? SCOPES.find((scope) => marks.some((one) => one.scope === scope)) ?? "namespaces",
      keepObjects: [...new Set([given, ...marks].flatMap(({ keepObjects }) => keepObjects))],
      created: own.map(({ resource, namespace, name, uid }) => ({ resource, namespace, name, uid })),
      since: sinceOf(family, familyMarks),
      keepFinalizers: [...new Set(marks.flatMap(({ keepFinalizers }) => keepFinalizers))],
      graceMs: marks.reduce((most, { graceMs = 0 }) => Math.max(most, graceMs), 0) || void 0
    };
  });
}
function ownersStaying(labelled, going) {
  const uids = new Set(going.map(({ uid }) => uid));
  const staying = labelled.filter((one) => !uids.has(one.uid) && !hasCopiedMarks(one));
  return new Set(staying.map(({ labels }) => labels[OWNER_LABEL]));
}

// src/operations/targets.ts
async function asTargets(api, namespaces, signal) {
  const labelled = namespaces.some(jobOf) ? await listNamespaces(api, OWNER_LABEL, signal) : void 0;
  const jobs = Map.groupBy(labelled?.ok ? labelled.value : [], jobOf);
  return namespaces.map((namespace) => {
    const { name, uid } = namespace;
    const { keepFinalizers = [], graceMs } = readOwnership(namespace) ?? {};
    const job = jobOf(namespace);
    const family = job && jobs.get(job) || [];
    return {
      name,
      uid,
      keepFinalizers,
      graceMs,
      siblings: family.map((one) => one.name).filter((one) => one !== name)
    };
  });
}

export {
  claimsFromMarks,
  ownersStaying,
  asTargets,
  originOf,
  isSameRepository,
  listOrThrow,
  findSelected,
  findNamed,
  findToDelete
};
