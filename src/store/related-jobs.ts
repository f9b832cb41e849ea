import type { Reached } from '../cluster/connection.ts';
import { keyOfName } from '../cluster/resources/reference.ts';
import { CLEANUPS, mergeProtections, SCOPES, type Settings } from '../settings/settings.ts';
import { type Job, readJobs } from './job-file.ts';
import { type AddedPolicy, appendEntry, readJournal } from './journal.ts';

type ClusterId = Pick<Reached, 'server' | 'uid'>;

/** One address may serve several clusters, and one cluster have several addresses. */
export const isSameCluster = (a: ClusterId, b: ClusterId): boolean =>
  a.uid && b.uid ? a.uid === b.uid : a.server === b.server;

/** The jobs on this cluster that a step belongs to: its own, those around that one, and those inside any of them. */
export function relatedJobs(cluster: ClusterId, env: NodeJS.ProcessEnv, own?: Job): Job[] {
  const id = own?.id ?? env.KUBE_TEARDOWN_ID;
  const others = id ? readJobs(env).jobs.filter(({ directory }) => directory !== own?.directory) : [];
  const all = own ? [own, ...others] : others;
  const chain = new Set([id, ...all.flatMap((job) => (job.id === id && job.within) || [])]);
  return all.filter(
    (job) => [job.id, ...(job.within ?? [])].some((one) => chain.has(one)) && isSameCluster(job.pin, cluster),
  );
}

/** A job's settings, with what later steps have added: their protections, and whichever `cleanup` and `scope` keep most. */
export function settingsOf(job: Job): Job['settings'] {
  const all = [job.settings, ...readJournal(job).policies];
  return {
    ...job.settings,
    ...mergeProtections(...all),
    cleanup: CLEANUPS.findLast((one) => all.some(({ cleanup }) => cleanup === one)) ?? job.settings.cleanup,
    scope: SCOPES.find((one) => all.some(({ scope }) => scope === one)) ?? job.settings.scope,
  };
}

/** These settings, with all that the related jobs protect. */
export const withProtectionsOf = <T extends Settings>(related: Job[], settings: T): T => ({
  ...settings,
  ...mergeProtections(...related.map(settingsOf), settings),
});

/** Makes what a step protects hold for all later steps of these jobs. */
export function addPolicy(jobs: Job[], given: AddedPolicy): void {
  const policy = { ...mergeProtections(given), cleanup: given.cleanup, scope: given.scope };
  for (const job of jobs) {
    const known = settingsOf(job);
    const isNews = Object.entries(policy).some(([key, value]) =>
      [value ?? []].flat().some((one) => ![known[key as keyof AddedPolicy]].flat().includes(one)),
    );
    if (isNews) appendEntry(job.directory, { policy });
  }
}

/** Lets a new job know what the jobs around it have deleted, as they will learn what it deletes. */
export function inheritDeletes(job: Job, related: Job[]): void {
  const all = related.flatMap((other) => readJournal(other).deleted);
  for (const deleted of new Map(all.map((name) => [keyOfName(name), name])).values())
    appendEntry(job.directory, { deleted });
}

/** A step's settings and the jobs that it belongs to. */
export interface StepPolicy {
  settings: Settings;
  related: Job[];
}

/** For a step that is no job's start or end. Unless it only looks, what it protects holds for the later steps too. */
export function policyOfStep(
  cluster: ClusterId,
  given: Settings,
  env: NodeJS.ProcessEnv,
  isLooking = false,
): StepPolicy {
  const related = relatedJobs(cluster, env);
  if (!isLooking) addPolicy(related, mergeProtections(given));
  return { related, settings: withProtectionsOf(related, given) };
}
