import type { Api } from '../cluster/client/api.ts';
import type { Cluster } from '../cluster/connection.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import { listNamespaces } from '../cluster/resources/namespaces.ts';
import { marksForExpiry, marksForExtension, OWNER_LABEL, readOwnership, standingReason } from '../marks/format.ts';
import type { Origin } from '../marks/origin.ts';
import { originOf } from '../marks/origin.ts';
import { findMarkedObjects } from '../marks/search.ts';
import { createMarkWriter, idOfNamespace } from '../marks/writer.ts';
import { isInReach } from '../session/find/judge-for-sweep.ts';
import { findNamed } from '../session/find/namespaces.ts';
import type { Session } from '../session/session.ts';
import { untilTimeout } from '../session/time-budget.ts';
import type { Settings } from '../settings/settings.ts';
import { UsageError } from '../settings/usage-error.ts';

interface Extension {
  name: string;
  expiresAt: string;
}

export interface Extended {
  namespaces: Extension[];
  previews: { pullRequest: number; expiresAt: string }[];
}

const cannotExtend = (name: string, why: string): UsageError =>
  new UsageError(`The namespace ${name} cannot be extended. ${why}`);

/** Throws unless a ttl is what decides when it goes: otherwise a new one would promise what nothing keeps. */
function presentExpiry(namespace: Namespace): number {
  const { name, deletedAt } = namespace;
  const marks = readOwnership(namespace);
  if (deletedAt !== undefined) throw cannotExtend(name, 'It is Terminating already.');
  if (!marks)
    throw cannotExtend(
      name,
      'It has no valid marks of a job, so no sweep takes it. For a preview inside it, give --pull-request.',
    );
  if (namespace.hasProtectLabel) throw cannotExtend(name, 'It has the protect label, so no sweep takes it.');
  const standing = standingReason(marks);
  if (standing) throw cannotExtend(name, `${standing} No sweep takes it.`);
  if (marks.cleanup === 'on-close') return marks.extendedUntil ?? 0;
  if (marks.ending === 'kept') return marks.expiresAt;
  throw cannotExtend(
    name,
    `No ttl keeps it: it is due when its job ends. To keep it, run: kubectl label namespace ${name} kube-teardown/protect=true`,
  );
}

/** Marks all of a pull request's previews. Any one of those marks keeps the whole. */
async function extendPreviews(
  cluster: Cluster,
  pullRequest: number,
  until: number,
  here: Origin,
  signal: AbortSignal,
): Promise<number> {
  const [namespaces, { objects }] = await Promise.all([
    listNamespaces(cluster.api, OWNER_LABEL, signal),
    findMarkedObjects(cluster, signal),
  ]);
  const marked = (namespaces.ok ? namespaces.value : []).map((namespace) => ({
    ...idOfNamespace(namespace),
    ownership: readOwnership(namespace),
  }));
  const parts = [...marked, ...objects].filter(
    ({ ownership }) => ownership?.pullRequest === pullRequest && isInReach(ownership.origin, here, ownership),
  );
  const latest = parts.reduce((most, { ownership }) => Math.max(most, ownership?.extendedUntil ?? 0), until);
  const write = createMarkWriter(cluster.api, false);
  const results = await Promise.all(parts.map((part) => write(part, marksForExtension(latest), signal)));
  if (results.some(({ metadata }) => metadata)) return latest;
  const why =
    results.find(({ failure }) => failure)?.failure?.message ?? 'Nothing that this account may list has its marks.';
  throw new UsageError(`The preview of pull request ${pullRequest} cannot be extended. ${why}`);
}

export async function extend(
  session: Session,
  cluster: Cluster,
  settings: Settings,
  names: string[],
): Promise<Extended> {
  const [{ pullRequest, ttlMs }, signal] = [settings, untilTimeout(settings, session)];
  const namespaces = await extendNamespaces(cluster.api, names, ttlMs, signal);
  if (!pullRequest) return { namespaces, previews: [] };
  const until = await extendPreviews(
    cluster,
    pullRequest,
    cluster.api.serverNow() + ttlMs,
    originOf(session.env),
    signal,
  );
  return { namespaces, previews: [{ pullRequest, expiresAt: new Date(until).toISOString() }] };
}

/** Keeps these kept namespaces for at least `ttlMs` from now. All are checked before any is changed. */
async function extendNamespaces(api: Api, names: string[], ttlMs: number, signal: AbortSignal): Promise<Extension[]> {
  const { entries, missing } = await findNamed(api, names, 'name', signal);
  if (missing[0]) throw cannotExtend(missing[0], 'There is no such namespace.');
  const due = entries.map(({ seen }) => ({ seen, until: Math.max(presentExpiry(seen), api.serverNow() + ttlMs) }));
  const write = createMarkWriter(api, false);
  const writes = due.map(async ({ seen, until }) => {
    const { metadata, failure } = await write(
      idOfNamespace(seen),
      readOwnership(seen)?.cleanup === 'on-close' ? marksForExtension(until) : marksForExpiry(seen, until),
      signal,
    );
    if (failure) throw cannotExtend(seen.name, failure.message);
    if (!metadata || metadata.deletionTimestamp) throw cannotExtend(seen.name, 'It has just been deleted.');
  });
  // All are seen through, so that one that has gone costs no other its time.
  for (const result of await Promise.allSettled(writes)) if (result.status === 'rejected') throw result.reason;
  return due.map(({ seen, until }) => ({ name: seen.name, expiresAt: new Date(until).toISOString() }));
}
