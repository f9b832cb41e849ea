import type { Api } from '../cluster/client/api.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import { marksForExpiry, readOwnership, standingReason } from '../marks/format.ts';
import { createMarkWriter, idOfNamespace } from '../marks/writer.ts';
import { findNamed } from '../session/find/namespaces.ts';
import { UsageError } from '../settings/usage-error.ts';

export interface Extension {
  name: string;
  expiresAt: string;
}

const cannotExtend = (name: string, why: string): UsageError =>
  new UsageError(`The namespace ${name} cannot be extended. ${why}`);

/** Throws unless a ttl is what decides when it goes: otherwise a new one would promise what nothing keeps. */
function presentExpiry(namespace: Namespace): number {
  const { name, deletedAt } = namespace;
  const marks = readOwnership(namespace);
  if (deletedAt !== undefined) throw cannotExtend(name, 'It is Terminating already.');
  if (!marks) throw cannotExtend(name, 'It has no valid marks of a job, so no sweep takes it.');
  if (namespace.hasProtectLabel) throw cannotExtend(name, 'It has the protect label, so no sweep takes it.');
  const standing = standingReason(marks);
  if (standing) throw cannotExtend(name, `${standing} No sweep takes it.`);
  if (marks.cleanup !== 'on-close' && marks.ending === 'kept') return marks.expiresAt;
  const end = marks.cleanup === 'on-close' ? 'its pull request is closed' : 'its job ends';
  throw cannotExtend(
    name,
    `No ttl keeps it: it is due when ${end}. To keep it, run: kubectl label namespace ${name} kube-teardown/protect=true`,
  );
}

/** Keeps these kept namespaces for at least `ttlMs` from now. All are checked before any is changed. */
export async function extend(api: Api, names: string[], ttlMs: number, signal: AbortSignal): Promise<Extension[]> {
  const { entries, missing } = await findNamed(api, names, 'name', signal);
  if (missing[0]) throw cannotExtend(missing[0], 'There is no such namespace.');
  const due = entries.map(({ seen }) => ({ seen, until: Math.max(presentExpiry(seen), api.serverNow() + ttlMs) }));
  for (const { seen, until } of due) {
    const { metadata, failure } = await createMarkWriter(api, false)(
      idOfNamespace(seen),
      marksForExpiry(seen, until),
      signal,
    );
    if (failure) throw cannotExtend(seen.name, failure.message);
    if (!metadata || metadata.deletionTimestamp) throw cannotExtend(seen.name, 'It has just been deleted.');
  }
  return due.map(({ seen, until }) => ({ name: seen.name, expiresAt: new Date(until).toISOString() }));
}
