import type { Metadata } from '../../cluster/resources/metadata.ts';
import type { NamespaceId } from '../../cluster/resources/namespaces.ts';
import { type ObjectRef, objectNameOf, spellingsOf } from '../../cluster/resources/reference.ts';
import { faultInMarks, protectedBy } from '../../marks/format.ts';
import { matchesAnyGlob, matchesGlob } from '../../settings/glob.ts';
import { nearlyMatches } from '../../settings/near-miss.ts';
import type { KeepReason } from '../decision.ts';
import type { NamespaceEntry } from '../inventory.ts';
import type { JobScope } from '../job-scope.ts';
import type { UsageQuery } from '../needs/usage-queries.ts';
import { usersIn } from '../needs/users.ts';
import type { ClusterView } from '../view.ts';

/** The server itself would let `kube-node-lease` go. */
const ALWAYS = ['default', 'kube-*'];

/** `ownNamespace` is that of the pod that we run in. */
export function isProtected(name: string, protect: string[], ownNamespace: string | undefined): boolean {
  return name === ownNamespace || matchesAnyGlob(name, [...ALWAYS, ...protect]);
}

/** OpenShift's own. No glob or selector reaches them, though a name does. */
export const isPlatforms = (name: string): boolean => /^openshift(-|$)/.test(name);

type Labelled = Pick<Metadata, 'hasProtectLabel' | 'protectSpelling' | 'deletedAt'>;

const whyLabelled = ({
  hasProtectLabel,
  protectSpelling: spelling,
  deletedAt,
}: Labelled): (KeepReason & { is: 'protect-label' }) | undefined =>
  hasProtectLabel && { is: 'protect-label', isDeleting: deletedAt !== undefined, ...(spelling && { spelling }) };

/** A pattern that fits some other namespace is spelt as it was meant. */
export function whyNearlyProtected(
  name: string,
  protect: string[],
  all: { name: string }[] | undefined,
): KeepReason | undefined {
  const glob = protect.find(
    (pattern) => nearlyMatches(name, pattern) && !all?.some((other) => matchesGlob(other.name, pattern)),
  );
  return glob === undefined ? undefined : { is: 'nearly-protected', setting: 'protect', glob };
}

export function whyNamespaceIsProtected(
  { name, source, seen }: Pick<NamespaceEntry, 'name' | 'source' | 'seen'>,
  protect: string[],
  ownNamespace: string | undefined,
): KeepReason | undefined {
  if (isProtected(name, protect, ownNamespace) || (source === 'search' && isPlatforms(name)))
    return { is: 'protected' };
  if (!seen) return undefined;
  if (seen.hasProtectLabel) return whyLabelled(seen);
  if (matchesAnyGlob(name, protectedBy(seen, 'protect'))) return { is: 'protected-by-marks' };
  // The job knows what it protects. Anyone else has only the marks to tell.
  const note = source === 'job' ? undefined : faultInMarks(seen);
  return note ? { is: 'unreadable-marks', note } : undefined;
}

/** By what the teardown has read since it began. */
export function whyLabelKeepsNamespace({ name }: NamespaceId, view: ClusterView): KeepReason | undefined {
  const ns = view.ours.get(name);
  if (ns?.presence !== 'present' || !ns.namespace) return undefined;
  const on = ns.objects.values().find(({ hasProtectLabel }) => hasProtectLabel);
  if (!on) return whyLabelled(ns.namespace);
  return {
    ...whyLabelled(on),
    is: 'protect-label',
    on: objectNameOf(on),
    isDeleting: ns.namespace.deletedAt !== undefined,
  };
}

/** For a namespace that would only be taken along, and whose contents are known from a `scan` of the cluster. */
export const holdsLabelled = (view: ClusterView, scan: UsageQuery, name: string): boolean =>
  usersIn(view, scan).some(({ hasProtectLabel, namespace }) => hasProtectLabel && namespace === name);

/** A pattern that misses would end in a delete, so the kind may be written in any way and any case. */
export const isKeptByName = (keepObjects: string[], ref: ObjectRef): boolean =>
  keepObjects.some((glob) => spellingsOf(ref).some((one) => matchesGlob(one.toLowerCase(), glob.toLowerCase())));

/** That `default` and `kube-*` are never deleted protects nothing that a job has put in them. */
export function whyObjectIsProtected(
  {
    protections,
    clusterPolicy,
    staying,
    namespaces,
  }: Pick<JobScope, 'protections' | 'clusterPolicy' | 'staying' | 'namespaces'>,
  object: ObjectRef & Labelled,
): KeepReason | undefined {
  const { namespace } = object;
  if (object.hasProtectLabel) return whyLabelled(object);
  if (clusterPolicy && isKeptByName(clusterPolicy.keepObjects, object)) return { is: 'cluster-policy' };
  if (isKeptByName(protections.keepObjects, object)) return { is: 'keep-objects' };
  const glob = protections.keepObjects.find((pattern) =>
    spellingsOf(object).some((spelling) => nearlyMatches(spelling, pattern)),
  );
  if (glob) return { is: 'nearly-protected', setting: 'keep-objects', glob };
  const isInProtected =
    namespace !== '' &&
    (staying.has(namespace) ||
      namespaces?.get(namespace)?.hasProtectLabel ||
      matchesAnyGlob(namespace, protections.protect));
  return isInProtected ? { is: 'in-protected-namespace', namespace } : undefined;
}
