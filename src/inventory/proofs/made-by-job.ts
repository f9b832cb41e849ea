import { KUBERNETES } from '../../cluster/resources/fields/field-managers.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import type { ObjectName } from '../../cluster/resources/reference.ts';
import { CRDS, keyOfName, nameKey, objectNameOf } from '../../cluster/resources/reference.ts';
import type { KeepReason } from '../decision.ts';
import { HELM_STORES, helmRecordName, isFirstRecord, releaseOf } from '../helm.ts';
import type { JobInventory } from '../inventory.ts';
import type { JobScope } from '../job-scope.ts';
import { isEnding } from '../job-scope.ts';
import { byproductOf } from './byproducts.ts';

// The one question, "did the job make it?", with every proof that there is. docs/scopes.md has the same list.

/**
 * `recorded`: the recorder saw it created, by UID. A claim by name, selector or id is the same for a namespace.
 * `controller`: a controller made it for something of the job's. `served`: it is a new webhook or APIService that is
 * served from the job's namespace. The last two count only where nothing was recorded.
 */
type Proof = 'recorded' | 'controller' | 'served' | 'installed' | 'binding';

/** Timestamps are cut to whole seconds, so one from the second in which the job began is not newer. */
export const isNewer = ({ since }: JobInventory, { createdAt }: { createdAt: number }): boolean => createdAt > since;

/** It has the annotations of a Helm release in one of the job's namespaces. That is no proof: people copy them. */
export const isReleased = (scope: JobScope, { release }: ClusterObject): boolean =>
  release !== undefined && isEnding(scope, release.namespace);

export const servesOnly = (scope: JobScope, { binding, pointsAt }: ClusterObject): boolean =>
  // Stryker disable next-line OptionalChaining: every binding has this list.
  Boolean(binding && pointsAt?.length && pointsAt.every((party) => isEnding(scope, party)));

const isHelm = (creator: string | undefined): boolean => /helm/i.test(String(creator));

/** Helm created it for such a release, and did not merely take it in. It writes a release's record before its objects. */
function isInstalled({ job, view, going }: JobScope, object: ClusterObject): boolean {
  const { release, creator, createdAt } = object;
  const ns = release && going.has(release.namespace) ? view.ours.get(release.namespace) : undefined;
  if (!ns || !release) return false;
  const record = ns.releases.get(release.name);
  // A program that has Helm built in writes under its own name.
  const isByHelm = isHelm(creator) || (creator !== undefined && creator === record?.creator);
  const first = record && isFirstRecord(record.name) ? record : ns.namespace;
  return isByHelm && (first ? createdAt >= first.createdAt : isNewer(job, object));
}

/** It is newer than the job, and nothing on it names somebody else. */
function isNew(scope: JobScope, object: ClusterObject): boolean {
  const { job } = scope;
  const { release, markedAs, job: label = job.marker.id } = object;
  const isOthers = label !== job.marker.id || (release !== undefined && !isReleased(scope, object));
  return isNewer(job, object) && !isOthers && markedAs !== 'replacement';
}

// Stryker disable StringLiteral: only `controller` is told from the other proofs.
export function proofOf(scope: JobScope, object: ClusterObject): Proof | undefined {
  const { job, entries, going } = scope;
  if (entries.has(object.uid)) return 'recorded';
  if (!job.isRecorded && isInstalled(scope, object)) return 'installed';
  if (!isNew(scope, object)) return undefined;
  if (byproductOf(scope, object)) return 'controller';
  if (!object.binding && object.pointsAt?.some((name) => going.has(name))) return 'served';
  // A binding that was given its subjects later may be one that somebody else made meanwhile.
  return !job.isRecorded && !object.isRewritten && servesOnly(scope, object) ? 'binding' : undefined;
}

// Stryker restore StringLiteral

/** Whether the owner's own controller made the dependent for it. An owner reference alone is no proof. */
export function isMadeFor(id: string, dependent: ClusterObject, owner: ClusterObject): boolean {
  const { createdAt, creator, job: label = id } = dependent;
  const isByController = [KUBERNETES, ...owner.controllers].some((controller) => controller === creator);
  return isByController && createdAt >= owner.createdAt && label === id;
}

/** Whether its name was in use, or that of the CRD that every object of its kind went with. */
export const wasThereBefore = (names: ReadonlySet<string>, object: ObjectName): boolean =>
  names.has(keyOfName(object)) || names.has(nameKey(CRDS.name, '', object.resource));

/** Whether the job installed a release, where it might only have upgraded it. */
export function hasInstalled(
  { created, wasThere }: Pick<JobInventory, 'created' | 'wasThere'>,
  { namespace, name }: { namespace: string; name: string },
): boolean {
  const records = HELM_STORES.map((store) => nameKey(store, namespace, helmRecordName(name)));
  return (
    records.some((record) => created.has(`${record}1`)) &&
    !wasThere.values().some((key) => records.some((record) => key.startsWith(record)))
  );
}

/** What a job has besides the thing in question. */
interface Belongings {
  isOthersNamespace(name: string): boolean;
  isJobs(uid: string): boolean;
  /** The thing's own marks vouch for it. The recorder marks nothing that an upgrade adds. */
  isMarked: boolean;
}

/** What beats every proof, for a namespace and an object alike. */
export function contraryEvidence(job: JobInventory, thing: ClusterObject, own: Belongings): KeepReason | undefined {
  if (wasThereBefore(job.wasThere, objectNameOf(thing)) || thing.markedAs === 'replacement') return { is: 'was-there' };
  const release = releaseOf(thing);
  const isUpgraded =
    release &&
    own.isOthersNamespace(release.namespace) &&
    !hasInstalled(job, release) &&
    !(own.isMarked && isHelm(thing.creator));
  if (isUpgraded) return { is: 'other-release', release };
  // Keeping what is being deleted would only leave it stuck.
  const owner =
    thing.hasAdmittedOwners || thing.deletedAt ? undefined : thing.owners.find(({ uid }) => !own.isJobs(uid));
  return owner && { is: 'other-owner', owner };
}
