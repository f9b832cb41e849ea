import type { Api } from '../../cluster/client/api.ts';
import type { Cluster } from '../../cluster/connection.ts';
import { isOnThisMachine } from '../../cluster/local-cluster.ts';
import { readNamespace } from '../../cluster/resources/namespaces.ts';
import { whyShared } from '../../inventory/proofs/own-cluster.ts';
import { LONGEST_JOB_MS, marksForJoining, othersJoined, spentWords } from '../../marks/joined.ts';
import { createMarkWriter, idOfNamespace } from '../../marks/writer.ts';
import type { Job } from '../../store/job-file.ts';
import type { Tracking } from '../../store/tracking-file.ts';

const ownIds = (id: string, related: Job[]): string[] => [id, ...related.map((job) => job.id)];

/** Finds out which kind of cluster it is, and leaves word in it where a job may take it for its own. */
export async function joinCluster(
  { api, target, server }: Cluster,
  tracking: Tracking,
  related: Job[],
  signal: AbortSignal,
): Promise<Pick<Job, 'isOwnCluster' | 'kind'>> {
  const { id, settings, jobAt } = tracking;
  const skewMs = api.serverNow() - Date.now();
  const isHere = isOnThisMachine(target);
  const read = isHere || settings.cluster === 'own' ? await readNamespace(api, 'kube-system', signal) : undefined;
  const system = read?.ok ? read.value : undefined;
  const isJoinedIn = (annotations?: Record<string, string>): boolean =>
    othersJoined(annotations, ownIds(id, related), tracking.stepAt + skewMs).length > 0;
  const facts = {
    given: settings.cluster,
    isOnThisMachine: isHere,
    bornAt: system?.createdAt,
    skewMs,
    jobAt,
    isJoined: isJoinedIn(system?.annotations),
  };
  let why = whyShared(facts);
  if (system && (!why || facts.isJoined)) {
    const word = marksForJoining(id, api.serverNow() + LONGEST_JOB_MS);
    word.annotations = { ...spentWords(system.annotations, api.serverNow()), ...word.annotations };
    const { metadata } = await createMarkWriter(api, settings.dryRun)(idOfNamespace(system), word, signal);
    why ??=
      metadata || settings.cluster === 'own'
        ? whyShared({ ...facts, isJoined: isJoinedIn(metadata?.annotations) })
        : 'this job could not leave word in it for other jobs';
  }
  const whyOwn =
    settings.cluster === 'own' ? 'the setting cluster says so' : 'it is on this machine, and newer than the job';
  return {
    isOwnCluster: !why,
    kind: `The cluster at ${server} is ${why ? 'shared' : "this job's own"}, as ${why ?? whyOwn}.`,
  };
}

/** Whether the cluster is still the job's alone. If that cannot be read any more, it is not. */
export async function isStillOwn(api: Api, job: Job, related: Job[], signal: AbortSignal): Promise<boolean> {
  if (!job.isOwnCluster || !job.pin.uid) return job.isOwnCluster === true;
  const read = await readNamespace(api, 'kube-system', signal);
  return read.ok && othersJoined(read.value?.annotations, ownIds(job.id, related), job.startedAt).length === 0;
}

/** A later job may then have the cluster to itself. */
export async function leaveCluster(api: Api, { id, pin, settings }: Job, signal: AbortSignal): Promise<void> {
  const system = idOfNamespace({ name: 'kube-system', uid: pin.uid ?? '' });
  await createMarkWriter(api, settings.dryRun)(system, marksForJoining(id, api.serverNow()), signal);
}
