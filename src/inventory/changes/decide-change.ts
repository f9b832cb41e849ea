import { generate, merge } from 'json-merge-patch';
import type { Failure } from '../../cluster/client/api.ts';
import type { JsonObject, ObjectDocument } from '../../cluster/resources/documents.ts';
import { valueAt } from '../../cluster/resources/documents.ts';
import { walk } from '../../cluster/resources/fields/content.ts';
import { linkReader } from '../../cluster/resources/fields/links.ts';
import { ADMISSION, groupOf } from '../../cluster/resources/groups.ts';
import type { Holder } from '../../cluster/resources/metadata.ts';
import { HOLDER_PREFIX, holdersOf, reduceMetadata } from '../../cluster/resources/metadata.ts';
import type { ObjectName } from '../../cluster/resources/reference.ts';
import { CRDS } from '../../cluster/resources/reference.ts';
import type { Marker } from '../../marks/format.ts';
import { OWNER_LABEL } from '../../marks/format.ts';
import type { Hold, Undo } from '../../marks/holders.ts';
import { isEarlierAttempt, marksForUndo, marksWithoutHolders, readHold, undosIn } from '../../marks/holders.ts';
import type { KeepReason } from '../decision.ts';
import { whyObjectIsProtected } from '../filters/protected.ts';
import type { JobScope } from '../job-scope.ts';
import type { ChangeEntry, WrittenEntry } from './entry.ts';
import type { DecidedField } from './undo.ts';
import { withoutChange } from './undo.ts';
/** Why a change is only told of. */
export type ChangeKeepReason =
  { is: 'report' | 'helm' | 'nothing-to-restore' } | { is: 'points-at-gone'; at: ObjectName } | KeepReason;

/** On one thing that the job did to what was there, as that was last read. A `patch` is to be written, if only for its marks. */
export type ChangeDecision = {
  patch?: JsonObject | undefined;
} /** Nothing differs any longer because of the job. */ & (
  | { is: 'moot' }
  | { is: 'deleted'; isReplaced: boolean }
  | { is: 'release'; pending: string | undefined }
  | { is: 'keep'; reason: ChangeKeepReason; fields: DecidedField[] }
  /** `names` has the keys of what the object would name again. */
  | { is: 'restore'; fields: DecidedField[]; names: string[] }
);

/** What a restore is decided on. It passes the same protections and holders as a delete. */
export interface ChangeGate extends Pick<JobScope, 'protections' | 'clusterPolicy' | 'staying' | 'namespaces'> {
  marker: Marker;
  /** Why the job's `cleanup` keeps all of it. */
  kept: string | undefined;
  policyFault: string | undefined;
  /** The names of the job's namespaces that go. */
  going: ReadonlySet<string>;
  /** As `namespace/name`: the Helm releases that the job upgraded. */
  upgraded: ReadonlySet<string>;
  /** On the server's clock. */
  now: number;
}

/** The job has pointed a webhook, an APIService or a conversion at a Service that goes with its namespace. */
const losesItsBackend = ({ resource, after }: WrittenEntry, going: ReadonlySet<string>): boolean =>
  [ADMISSION, 'apiregistration.k8s.io', CRDS.group].includes(groupOf(resource)) &&
  walk({ ...after, spec: { ...(after.spec as object), versions: undefined } }, '').some(
    ({ path, value }) => path.endsWith('.service.namespace') && going.has(String(value)),
  );

/** Whether the deletes would do harm while this change stands. A workload at zero replicas may be an operator, whose finalizers would be stripped. */
export const isUrgent = (entry: ChangeEntry, { marker, going }: ChangeGate): boolean =>
  entry.is === 'written' &&
  (losesItsBackend(entry, going) ||
    (marker.settings.changes === 'restore' && valueAt(entry.after.spec, 'replicas') === 0));

function whyProtected(gate: ChangeGate, object: ObjectDocument): ChangeKeepReason | undefined {
  if (gate.policyFault) return { is: 'unreadable-policy' };
  const { hasProtectLabel, deletedAt } = reduceMetadata(object.metadata);
  return whyObjectIsProtected(gate, { ...object, hasProtectLabel, deletedAt });
}

function whyOwnChangeStays(
  gate: ChangeGate,
  entry: WrittenEntry,
  object: ObjectDocument,
): ChangeKeepReason | undefined {
  const { release } = reduceMetadata(object.metadata);
  // What we are about to break is put back under any setting.
  const isForced = losesItsBackend(entry, gate.going);
  // Putting its fields back would leave the object at odds with what Helm has recorded.
  if (!isForced && release && gate.upgraded.has(`${release.namespace}/${release.name}`)) return { is: 'helm' };
  if (!isForced && gate.marker.settings.changes !== 'restore') return { is: 'report' };
  return gate.kept ? { is: 'cleanup', note: gate.kept } : whyProtected(gate, object);
}

/** The other jobs that use a standing object, and still run. */
function otherUsers({ marker, now }: ChangeGate, { metadata }: ObjectDocument): Holder[] {
  const isRunning = (hold: Hold | undefined): boolean =>
    !hold || (hold.expiresAt > now && !isEarlierAttempt(hold.origin, marker.origin));
  return metadata.labels?.[OWNER_LABEL]
    ? []
    : holdersOf(metadata).filter((holder) => holder.id !== marker.id && isRunning(readHold(holder)));
}

function namesGained(object: ObjectDocument, restored: JsonObject): string[] {
  const namesOf = (version: JsonObject): string[] =>
    linkReader(object.resource)?.({
      ...version,
      metadata: { ...(version.metadata as object), namespace: object.namespace },
    }).names ?? [];
  return [...new Set(namesOf(restored)).difference(new Set(namesOf(object.writable)))];
}

/** A patch that took all labels or annotations off would take those of other jobs too. */
const withMaps = (object: JsonObject): JsonObject => ({
  ...object,
  metadata: { labels: {}, annotations: {}, ...(object.metadata as object) },
});

function decideWritten(
  gate: ChangeGate,
  entry: WrittenEntry,
  object: ObjectDocument,
  gone: ObjectName | undefined,
): ChangeDecision {
  const { id } = gate.marker;
  const [users, left] = [otherUsers(gate, object), undosIn(object.metadata)];
  const reason: ChangeKeepReason | undefined = gone
    ? { is: 'points-at-gone', at: gone }
    : whyOwnChangeStays(gate, entry, object);
  const { uid, before, after, resourceVersion } = entry;
  const own = { uid, before, after, resourceVersion };
  const isHandedOver = users.length > 0 && !reason && !isUrgent(entry, gate) && Object.keys(after).length > 0;
  const marks = marksWithoutHolders(object.metadata.labels?.[HOLDER_PREFIX + id] ? [id] : []);
  if (isHandedOver) Object.assign(marks.annotations, marksForUndo(id, own));
  if (users.length === 0) for (const other of left.keys()) Object.assign(marks.annotations, marksForUndo(other));
  const theirs = users.length > 0 || gone || whyProtected(gate, object) ? [] : [...left.values()];
  const undos = [...(reason || isHandedOver ? [] : [own]), ...theirs];
  // Each job's change is taken back from the state that the later ones started from.
  undos.sort((a, b) => Number(b.resourceVersion) - Number(a.resourceVersion));
  let value = object.writable;
  function undoOne(undo: Undo): DecidedField[] {
    const earlier = withoutChange(entry.resource, undo, value);
    value = earlier.value;
    return earlier.fields;
  }
  // Jobs take turns on an object, so one's field may come free only once another's change is undone.
  const undone = undos.map(undoOne).flatMap((fields, index) => {
    const again =
      undos.length > 1 && fields.some(({ stays }) => stays === 'overwritten')
        ? undoOne(undos[index] as Undo)
        : undefined;
    return again ? [...fields.filter(({ stays }) => !stays), ...again] : fields;
  });
  const restore =
    value === object.writable
      ? undefined
      : (generate(withMaps(object.writable), withMaps(JSON.parse(JSON.stringify(value)))) as JsonObject | undefined);
  const patch =
    Object.keys(marks.annotations).length > 0 ? (merge(restore ?? {}, { metadata: marks }) as JsonObject) : restore;
  const { fields } = withoutChange(entry.resource, own, object.writable);
  if (restore)
    return {
      is: 'restore',
      patch,
      fields: [
        ...undone,
        ...(undos.includes(own) ? [] : fields.map((one) => ({ ...one, stays: one.stays ?? ('unsafe' as const) }))),
      ],
      names: losesItsBackend(entry, gate.going) ? [] : namesGained(object, value),
    };

  const why = reason ?? (isHandedOver ? ({ is: 'held', by: users } as const) : ({ is: 'nothing-to-restore' } as const));
  return fields.length > 0 ? { is: 'keep', reason: why, fields, patch } : { is: 'moot', patch };
}

/** What to put back, and what only to tell of. Pure. `gone` is something that the object would name again, and is not there. */
export function decideChange(
  gate: ChangeGate,
  entry: ChangeEntry,
  object: ObjectDocument | undefined,
  gone?: ObjectName,
): ChangeDecision {
  const isThere = object?.uid === entry.uid && !object.metadata.deletionTimestamp;
  if (entry.is === 'deleted')
    return isThere ? { is: 'moot' } : { is: 'deleted', isReplaced: object !== undefined && object.uid !== entry.uid };
  if (!isThere) return { is: 'moot' };
  if (entry.is === 'written') return decideWritten(gate, entry, object, gone);
  const status = object.metadata.labels?.status;
  const pending = status?.startsWith('pending') ? status : undefined;
  return pending || entry.firstRevision > 1 ? { is: 'release', pending } : { is: 'moot' };
}

/** What became of one thing that the job did to what was there. `relapsed`: put back, it has the job's values again. */
export type ChangeConclusion =
  | Exclude<ChangeDecision, { is: 'restore' }>
  | { is: 'unread'; failure: Failure }
  | { is: 'restored' | 'foreseen' | 'relapsed'; fields: DecidedField[] }
  | { is: 'unrestored'; fields: DecidedField[]; failure: Failure };
