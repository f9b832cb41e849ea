import type { V1ObjectMeta, V1OwnerReference } from '@kubernetes/client-node';
import { nearlyMatches } from '../../settings/near-miss.ts';
import { controllersOf, creatorOf, fieldsAt, hasWrittenOwners } from './fields/field-managers.ts';
import type { Wire } from './wire.ts';

export type RawMetadata = Wire<V1ObjectMeta>;

/** A client that wrote to an object, from `managedFields`. */
interface Writer {
  manager: string;
  at: number;
  /** The finalizers that it added. */
  finalizers: string[];
}

/** A job that uses another job's object. `note` is its annotation, which says more of it. */
export interface Holder {
  id: string;
  note: string | undefined;
}

/** What we keep of any object. Annotations are left out: `last-applied-configuration` holds a Secret's data. */
export interface Metadata {
  name: string;
  uid: string;
  resourceVersion: string;
  /** Epoch milliseconds on the server's clock, as are all times read from the cluster. */
  createdAt: number;
  /** When its deletion was asked for. */
  deletedAt: number | undefined;
  /** How long after that it may take to stop. */
  graceSeconds: number;
  finalizers: string[];
  owners: V1OwnerReference[];
  writers: Writer[];
  /** The field manager that created it, if that can be told, and those that act on it. */
  creator: string | undefined;
  controllers: string[];
  /** The Helm release that it belongs to. `isKept`: `helm uninstall` would leave it. */
  release?: { name: string; namespace: string; isKept: boolean } | undefined;
  /** The id of the job whose label it carries. */
  job?: string;
  /** What the marks that were written for this very object say: a job created it, it follows a namespace, or it replaced a standing one. */
  markedAs?: 'created' | 'follower' | 'replacement';
  /** The namespaces that those marks say it is for. */
  markedFor?: string[];
  /** No client wrote its owners. Admission did, as where a tenant takes in every namespace of its users. */
  hasAdmittedOwners?: true;
  /** Absent if there are none. */
  holders?: Holder[];
  /** It has the protect label. */
  hasProtectLabel?: true;
  /** How it was written, if not as it should be. */
  protectSpelling?: string;
}

/** kubectl's copy of the manifest that it applied. */
export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
/** Kubernetes cuts a `generateName` to this length before it adds five characters. */
export const LONGEST_PREFIX = 58;

export const MARK_PREFIX = 'kube-teardown/';
export const HOLDER_PREFIX = `${MARK_PREFIX}holder-`;

/** A label that was copied from another object has that one's UID, and does not count. */
export const holdersOf = ({ labels, annotations, uid }: RawMetadata): Holder[] =>
  Object.keys(labels ?? {})
    .filter((key) => key.startsWith(HOLDER_PREFIX) && labels?.[key] === uid)
    .map((key) => ({ id: key.slice(HOLDER_PREFIX.length), note: annotations?.[key] }));

const PROTECT_LABEL = `${MARK_PREFIX}protect`;
const PROTECT_FORMS = [`${PROTECT_LABEL}*`, 'kubeteardown/protect*', 'kube-teardown.*/protect*'];

const isProtectKey = (key: string): boolean =>
  /^kube.?t/i.test(key) && PROTECT_FORMS.some((form) => nearlyMatches(key, form));

/**
 * Only a clear no leaves it unprotected: people also write `True`, `yes`, or no value at all. They misspell its key too,
 * or make it an annotation, where a job's own marks have a list.
 */
export function protectionOf({
  labels = {},
  annotations = {},
}: RawMetadata): Pick<Metadata, 'hasProtectLabel' | 'protectSpelling'> {
  const keys = Object.keys(labels).filter((key) => isProtectKey(key) && !/^(false|no|off|0)$/i.test(labels[key] ?? ''));
  if (keys.includes(PROTECT_LABEL)) return { hasProtectLabel: true };
  const note = Object.keys(annotations).find(
    (key) => /^(true|yes)$/i.test(annotations[key] ?? '') && isProtectKey(key),
  );
  const protectSpelling = keys[0] ? `the label ${keys[0]}` : note && `the annotation ${note}`;
  return protectSpelling ? { hasProtectLabel: true, protectSpelling } : {};
}

export function parseTime(text: string | null | undefined): number | undefined {
  const time = text ? Date.parse(text) : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}

function releaseOf({ labels = {}, annotations = {} }: RawMetadata): Pick<Metadata, 'release'> {
  const [name, namespace] = [annotations['meta.helm.sh/release-name'], annotations['meta.helm.sh/release-namespace']];
  if (!name || !namespace || labels['app.kubernetes.io/managed-by'] !== 'Helm') return {};
  const isKept = annotations['helm.sh/resource-policy']?.trim().toLowerCase() === 'keep';
  return { release: { name, namespace, isKept } };
}

function marksOf({ labels, annotations, uid }: RawMetadata): Pick<Metadata, 'job' | 'markedAs' | 'markedFor'> {
  const [job, note] = [labels?.[`${MARK_PREFIX}owner`], (key: string) => annotations?.[MARK_PREFIX + key]];
  if (uid && note('replaced') === uid) return { markedAs: 'replacement' };
  if (!job || note('uid') !== uid) return job ? { job } : {};
  const markedFor = (note('follows') ?? note('for'))?.split(' ');
  return { job, markedAs: note('follows') ? 'follower' : 'created', ...(markedFor && { markedFor }) };
}

export function reduceMetadata(raw: RawMetadata = {}): Metadata {
  const finalizers = raw.finalizers ?? [];
  const graceSeconds = raw.deletionGracePeriodSeconds ?? 0;
  const [holders, creator] = [holdersOf(raw), creatorOf(raw)];
  const dueAt = parseTime(raw.deletionTimestamp);
  return {
    name: raw.name ?? '',
    uid: raw.uid ?? '',
    resourceVersion: raw.resourceVersion ?? '',
    createdAt: parseTime(raw.creationTimestamp) ?? 0,
    deletedAt: dueAt === undefined ? undefined : dueAt - graceSeconds * 1000,
    graceSeconds,
    finalizers,
    owners: raw.ownerReferences ?? [],
    creator,
    controllers: controllersOf(raw, creator),
    ...(raw.ownerReferences && !hasWrittenOwners(raw) && { hasAdmittedOwners: true }),
    ...releaseOf(raw),
    ...marksOf(raw),
    ...protectionOf(raw),
    ...(holders.length > 0 && { holders }),
    writers: (raw.managedFields ?? []).map((entry) => {
      const owned = (fieldsAt(entry, 'metadata', 'finalizers') ?? {}) as object;
      return {
        manager: entry.manager ?? '',
        at: parseTime(entry.time) ?? 0,
        finalizers: finalizers.filter((finalizer) => `v:${JSON.stringify(finalizer)}` in owned),
      };
    }),
  };
}
