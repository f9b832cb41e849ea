import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { isTransient } from '../../cluster/client/retry.ts';
import type { Cluster, Reached } from '../../cluster/connection.ts';
import { createNamespace, type Namespace, readNamespace, readNamespaces } from '../../cluster/resources/namespaces.ts';
import { isProtected } from '../../inventory/filters/protected.ts';
import { marksFor, OWNER_LABEL, readOwnership } from '../../marks/format.ts';
import { isSameRepository } from '../../marks/origin.ts';
import { createMarkWriter, idOfNamespace } from '../../marks/writer.ts';
import { mergeProtections } from '../../settings/settings.ts';
import { UsageError } from '../../settings/usage-error.ts';
import { abandonedMarks, claimFrom, takeOverAbandoned } from '../../sharing/take-over.ts';
import type { Job } from '../../store/job-file.ts';
import { appendEntry, readJournal } from '../../store/journal.ts';
import { markerOf } from '../../store/remaining.ts';
import { notesOnProtected, readClusterPolicy } from '../cluster-policy.ts';
import { entryOf } from '../find/namespaces.ts';
import { tearDownFound } from '../find/with-marks.ts';
import { reportOfStep } from '../phases.ts';
import { startDeadline, untilTimeout } from '../time-budget.ts';
import type { Turn } from '../turn.ts';

const CREATES_AT_ONCE = 16;
const TRIES = 4;

/** A `*` becomes the job's id. Where a pattern repeats, the later names get a number too. */
export function namesToCreate({ id, settings }: Job): string[] {
  const seen = new Map<string, number>();
  return settings.create.map((pattern) => {
    const count = (seen.get(pattern) ?? 0) + 1;
    seen.set(pattern, count);
    return pattern.replace(/\*$/, count > 1 ? `${id}-${count}` : id);
  });
}

function isFromHere(namespace: Namespace, job: Job): boolean {
  const ownership = readOwnership(namespace);
  return ownership !== undefined && isSameRepository(ownership.origin, job.origin);
}

const isPreview = (namespace: Namespace, job: Job): boolean =>
  isFromHere(namespace, job) && ['never', 'on-close'].includes(readOwnership(namespace)?.cleanup ?? '');

const inUse = (name: string): UsageError =>
  new UsageError(
    `The namespace ${name} cannot be created: it exists, and is not a preview of this repository. End the name with * for a unique one.`,
  );

/** Checks every name before anything is changed. Returns the names, and those of them that exist. */
export async function checkNames(
  { api }: Cluster,
  job: Job,
  signal: AbortSignal,
): Promise<{ names: string[]; existing: Namespace[] }> {
  const names = namesToCreate(job);
  const [policy, reads] = await Promise.all([
    names.length > 0 ? readClusterPolicy(api, signal) : mergeProtections(),
    readNamespaces(
      api,
      names.filter((name) => !name.includes(job.id)),
      signal,
    ),
  ]);
  const { protect } = mergeProtections(job.settings, policy);
  const guarded = names.find((name) => isProtected(name, protect, job.ownNamespace));
  if (guarded) {
    const refusal = `The namespace ${guarded} cannot be created: that name is protected, so it would never be deleted.`;
    throw new UsageError([refusal, ...notesOnProtected([guarded], policy).map(({ message }) => message)].join(' '));
  }
  const existing = [...reads.values()].flatMap((read) => (read.ok && read.value ? [read.value] : []));
  for (const namespace of existing.filter(({ deletedAt }) => deletedAt === undefined)) {
    if (abandonedMarks(namespace, job)) continue;
    if (!isPreview(namespace, job)) throw inUse(namespace.name);
    // The end of this job, or of its pull request, would delete it.
    const theirs = readOwnership(namespace)?.pullRequest;
    if (theirs && theirs !== job.pullRequest)
      throw new UsageError(
        `The namespace ${namespace.name} cannot be created: it is the preview of pull request ${theirs}. Put the pull request's number in the name.`,
      );
  }
  return { names, existing };
}

async function awaitRemoval(turn: Turn, job: Job, terminating: Namespace[]): Promise<void> {
  const { cluster, session } = turn;
  const signal = untilTimeout(turn.settings, session);
  const entries = terminating
    .filter((namespace) => isFromHere(namespace, job) && !readOwnership(namespace)?.dryRun)
    .map((namespace) => entryOf(namespace, 'name'));
  // The job's own command and diagnostics are for its own namespaces.
  const settings = { ...turn.settings, beforeDelete: '', wait: true, diagnostics: 'never' as const };
  const report = entries.length > 0 ? await tearDownFound({ ...turn, settings }, { entries, missing: [] }) : undefined;
  if (report) await session.emit({ is: 'cleared', report: await reportOfStep(turn, mergeProtections(), report) });
  for (const { name, uid } of terminating) {
    for (;;) {
      const read = await readNamespace(cluster.api, name, AbortSignal.timeout(2000));
      if (read.ok && read.value?.uid !== uid) break;
      const told = report?.namespaces.find((one) => one.name === name);
      // The teardown has waited for as long as that could help.
      if (signal.aborted || told?.outcome === 'blocked') {
        const why =
          told?.blockers.find(({ cleared }) => !cleared)?.summary ??
          (told?.outcome === 'skipped' ? told.reason : undefined);
        throw new UsageError(
          `The namespace ${name} cannot be created: an earlier one is still Terminating. ${why ?? `"kube-teardown explain ${name}" says why.`}`,
        );
      }
      session.emit({
        is: 'progress',
        namespace: name,
        status: 'waiting for an earlier one of this name to go',
        isHeldUp: true,
      });
      await sleep(250);
    }
  }
}

async function create({ api }: Reached, job: Job, name: string, signal: AbortSignal): Promise<Namespace> {
  const { labels, annotations } = marksFor(markerOf(job, readJournal(job)), name, api.serverNow());
  const present = (marks: object): Record<string, string> =>
    Object.fromEntries(Object.entries(marks).filter(([, value]) => value));
  for (let tries = 1; ; tries++) {
    const created = await createNamespace(
      api,
      name,
      { labels: present(labels), annotations: present(annotations) },
      signal,
    );
    if (created.ok) return created.value;
    // An answer that was lost may have been a 201.
    const found = await readNamespace(api, name, AbortSignal.timeout(signal.aborted ? 2000 : 30_000));
    if (found.ok && found.value?.labels[OWNER_LABEL] === job.id) return found.value;
    if (created.failure.reason === 'AlreadyExists') throw inUse(name);
    if (!isTransient(created.failure) || tries === TRIES)
      throw new UsageError(`The namespace ${name} cannot be created: ${created.failure.message}`);
  }
}

async function reuse({ api }: Reached, job: Job, preview: Namespace, signal: AbortSignal): Promise<void> {
  const marks =
    takeOverAbandoned(job, preview, api.serverNow()) ??
    claimFrom(job, preview, readOwnership(preview)?.startedAt ?? 0, api.serverNow());
  const { metadata, failure } = await createMarkWriter(api, job.settings.dryRun)(idOfNamespace(preview), marks, signal);
  if (!metadata)
    throw new UsageError(
      `The namespace ${preview.name} cannot be reused: ${failure?.message ?? 'it has just been deleted.'}`,
    );
}

export async function createNamespaces(
  turn: Turn,
  job: Job,
  { names, existing }: { names: string[]; existing: Namespace[] },
): Promise<void> {
  const { cluster, settings, session } = turn;
  await awaitRemoval(
    turn,
    job,
    existing.filter(({ deletedAt }) => deletedAt !== undefined),
  );
  // A signal does not cut these off: a create that was sent may take effect, and must then be claimed.
  const signal = AbortSignal.timeout(Math.ceil(Math.max(startDeadline(settings, session) - Date.now(), 5000)));
  const limit = pLimit(CREATES_AT_ONCE);
  const creates = names.map((name) =>
    limit(async () => {
      const preview = existing.find((namespace) => namespace.name === name && namespace.deletedAt === undefined);
      if (preview) await reuse(cluster, job, preview, signal);
      else appendEntry(job.directory, { namespace: { name, uid: (await create(cluster, job, name, signal)).uid } });
    }),
  );
  // All are seen through, so that none is made without being claimed.
  for (const result of await Promise.allSettled(creates)) if (result.status === 'rejected') throw result.reason;
}
