import type { Reached } from '../cluster/connection.ts';
import { listNamespaces, readNamespaces } from '../cluster/resources/namespaces.ts';
import type { Inventory } from '../inventory/inventory.ts';
import { namespacesOfJob } from '../inventory/proofs/claimed-namespaces.ts';
import { survey } from '../session/finish/survey.ts';
import { inventoryOf } from '../session/turn.ts';
import type { Settings } from '../settings/settings.ts';
import type { Job } from '../store/job-file.ts';
import { readJournal } from '../store/journal.ts';
import { relatedJobs, settingsOf, withProtectionsOf } from '../store/related-jobs.ts';
import { remainingOf } from '../store/remaining.ts';

/** What the recorder's child works with. `signal` ends its work. */
export interface ChildContext {
  cluster: Reached;
  job: Job;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

/** All that the job has so far, for the gate. */
export async function inventoryOfJob({ cluster, job: tracked, env, signal }: ChildContext): Promise<Inventory> {
  const related = relatedJobs(tracked.pin, env, tracked);
  const settings = { ...withProtectionsOf(related, settingsOf(tracked)), wait: true };
  const [job, created] = [{ ...tracked, settings }, [...readJournal(tracked).namespaces.values()]];
  const limit = AbortSignal.any([signal, AbortSignal.timeout(settings.timeoutMs)]);
  const found = await survey(cluster.api, settings, created, limit);
  const { entries } = namespacesOfJob(job, { ...found, created, begun: [] });
  const jobs = [remainingOf(job, readJournal(job), { claimed: entries })];
  return inventoryOf({ cluster, settings, related, session: { env } }, { jobs, namespaces: found.all }, limit);
}

/** Those of these namespaces that the job claims, for the gate. Nothing outside them is in it. */
export async function inventoryOfDeleted(
  { cluster, job: tracked, env, signal }: ChildContext,
  names: string[],
  overrides: Partial<Settings> = {},
): Promise<Inventory> {
  const { api } = cluster;
  const related = relatedJobs(tracked.pin, env, tracked);
  const settings = {
    ...withProtectionsOf(related, settingsOf(tracked)),
    ...overrides,
    scope: 'namespaces' as const,
    wait: true,
  };
  const job = { ...tracked, settings };
  const [reads, chosen] = await Promise.all([
    readNamespaces(api, [...new Set(names)], signal),
    settings.selector ? listNamespaces(api, settings.selector, signal) : undefined,
  ]);
  const namespaces = [...reads.values()].flatMap((read) => (read.ok && read.value ? [read.value] : []));
  const selected = new Set(chosen?.ok ? chosen.value.map(({ uid }) => uid) : []);
  const journal = readJournal(job);
  const { entries } = namespacesOfJob(job, {
    namespaces,
    selected,
    created: [...journal.namespaces.values()],
    begun: [],
  });
  const handled = new Set(entries.flatMap(({ uid, seen }) => (seen ? [] : [uid])));
  const jobs = [{ ...remainingOf(job, journal, { claimed: entries, handled }), objects: [], isRunning: true }];
  const limit = AbortSignal.any([signal, AbortSignal.timeout(settings.timeoutMs)]);
  return inventoryOf({ cluster, settings, related, session: { env } }, { jobs, namespaces: undefined }, limit);
}
