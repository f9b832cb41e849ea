import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  survey
} from "./shared-session-finish-survey.mjs";
import {
  namespacesOfJob
} from "./shared-inventory-proofs-claimed-namespaces.mjs";
import {
  inventoryOf
} from "./shared-session-turn.mjs";
import {
  relatedJobs,
  remainingOf,
  settingsOf,
  withProtectionsOf
} from "./shared-recorder-control-ask.mjs";
import {
  readJournal
} from "./shared-store-journal.mjs";
import {
  listNamespaces,
  readNamespaces
} from "./shared-cluster-resources-namespaces.mjs";

// src/during-job/inventories.ts
async function inventoryOfJob({ cluster, job: tracked, env, signal }) {
  const related = relatedJobs(tracked.pin, env, tracked);
  const settings = { ...withProtectionsOf(related, settingsOf(tracked)), wait: true };
  const [job, created] = [{ ...tracked, settings }, [...readJournal(tracked).namespaces.values()]];
  const limit = AbortSignal.any([signal, AbortSignal.timeout(settings.timeoutMs)]);
  const found = await survey(cluster.api, settings, created, limit);
  const { entries } = namespacesOfJob(job, { ...found, created, begun: [] });
  const jobs = [remainingOf(job, readJournal(job), { claimed: entries })];
  return inventoryOf({ cluster, settings, related, session: { env } }, { jobs, namespaces: found.all }, limit);
}
async function inventoryOfDeleted({ cluster, job: tracked, env, signal }, names, overrides = {}) {
  const { api } = cluster;
  const related = relatedJobs(tracked.pin, env, tracked);
  const settings = {
    ...withProtectionsOf(related, settingsOf(tracked)),
    ...overrides,
    scope: "namespaces",
    wait: true
  };
  const job = { ...tracked, settings };
  const [reads, chosen] = await Promise.all([
    readNamespaces(api, [...new Set(names)], signal),
    settings.selector ? listNamespaces(api, settings.selector, signal) : void 0
  ]);
  const namespaces = [...reads.values()].flatMap((read) => read.ok && read.value ? [read.value] : []);
  const selected = new Set(chosen?.ok ? chosen.value.map(({ uid }) => uid) : []);
  const journal = readJournal(job);
  const { entries } = namespacesOfJob(job, {
    namespaces,
    selected,
    created: [...journal.namespaces.values()],
    begun: []
  });
  const handled = new Set(entries.flatMap(({ uid, seen }) => seen ? [] : [uid]));
  const jobs = [{ ...remainingOf(job, journal, { claimed: entries, handled }), objects: [], isRunning: true }];
  const limit = AbortSignal.any([signal, AbortSignal.timeout(settings.timeoutMs)]);
  return inventoryOf({ cluster, settings, related, session: { env } }, { jobs, namespaces: void 0 }, limit);
}

export {
  inventoryOfJob,
  inventoryOfDeleted
};
