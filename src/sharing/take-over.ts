import type { Namespace } from '../cluster/resources/namespaces.ts';
import { whyNamespaceIsProtected } from '../inventory/filters/protected.ts';
import type { Ownership } from '../marks/format.ts';
import { faultInMarks, marksFor, OWNER_LABEL, readOwnership } from '../marks/format.ts';
import { isAbandoned } from '../marks/holders.ts';
import type { Marks } from '../marks/writer.ts';
import { mergeProtections } from '../settings/settings.ts';
import type { Job } from '../store/job-file.ts';
import { appendEntry } from '../store/journal.ts';
import { addPolicy } from '../store/related-jobs.ts';
/** The marks of a namespace that an earlier attempt of this run left behind; undefined for any other. */
export function abandonedMarks(
  seen: Namespace,
  { origin, settings, ownNamespace }: Pick<Job, 'origin' | 'settings' | 'ownNamespace'>,
): Ownership | undefined {
  const marks = seen.deletedAt === undefined && !faultInMarks(seen) ? readOwnership(seen) : undefined;
  if (!marks || !isAbandoned(marks, origin)) return undefined;
  const entry = { name: seen.name, source: 'marks', seen } as const;
  return whyNamespaceIsProtected(entry, settings.protect, ownNamespace) ? undefined : marks;
}

/** Makes an earlier job's namespace this one's, and returns the marks that say so. */
export function claimFrom(
  job: Job,
  { name, uid, labels, createdAt }: Namespace,
  startedAt: number,
  now: number,
): Marks {
  // Whoever can edit a namespace can write any start there, but cannot change when it was created.
  appendEntry(job.directory, {
    tookOver: { owner: labels[OWNER_LABEL] ?? '', since: Math.max(createdAt - 1000, startedAt) },
  });
  appendEntry(job.directory, { namespace: { name, uid } });
  return marksFor(job, name, now);
}

/** The same for one that was abandoned. What the earlier attempt protected stays protected. */
export function takeOverAbandoned(job: Job, seen: Namespace, now: number): Marks | undefined {
  const marks = abandonedMarks(seen, job);
  if (!marks) return undefined;
  addPolicy([job], mergeProtections(marks));
  return claimFrom(
    { ...job, settings: { ...job.settings, ...mergeProtections(job.settings, marks) } },
    seen,
    marks.startedAt ?? 0,
    now,
  );
}
