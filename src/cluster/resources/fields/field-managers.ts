import { valueAt } from '../documents.ts';
import type { RawMetadata } from '../metadata.ts';

type FieldsEntry = NonNullable<RawMetadata['managedFields']>[number];

/** Stands for all of Kubernetes' own controllers. */
export const KUBERNETES = 'kubernetes';
const OF_KUBERNETES =
  /^(kube-(controller-manager|scheduler|apiserver)|kubelet|kubelite|k3s|clusterrole-aggregation-controller)$/;
/** People run these. They control nothing. */
export const isCommandLine = (manager = ''): boolean =>
  /^(kubectl|oc|helm)(-(?!operator|controller)|\.exe$|$)/i.test(manager);

const NAME_LABEL = 'kubernetes.io/metadata.name';

export const fieldsAt = ({ fieldsV1 }: FieldsEntry, ...path: string[]): unknown =>
  path.map((key) => `f:${key}`).reduce<unknown>(valueAt, fieldsV1);

const bodyOf = ({ fieldsV1 = {} }: FieldsEntry): unknown[] =>
  Object.entries(fieldsV1).filter(([key]) => key !== 'f:metadata' && key !== 'f:status');

/**
 * The field manager that created an object, if that can be told. A create takes every field, even those of a copy that
 * came with its original's managers. Later writers take only what they change.
 */
export function creatorOf({ managedFields = [], labels, creationTimestamp = '' }: RawMetadata): string | undefined {
  const all = managedFields.filter(
    ({ subresource, fieldsV1 = {} }) => !subresource && String(Object.keys(fieldsV1)) !== 'f:status',
  );
  // A namespace has no body, and gets this label as it is created.
  const withBody = all.filter((entry) =>
    labels?.[NAME_LABEL] ? fieldsAt(entry, 'metadata', 'labels', NAME_LABEL) : bodyOf(entry).length > 0,
  );
  const writers = withBody.length > 0 || labels?.[NAME_LABEL] ? withBody : all;
  const clients = writers.filter(({ manager = '' }) => !OF_KUBERNETES.test(manager) && manager !== 'kube-teardown');
  if (clients.length === 0) return writers.some(({ manager }) => manager !== 'kube-teardown') ? KUBERNETES : undefined;
  const managers = (entries: FieldsEntry[]): number => new Set(entries.map(({ manager }) => manager)).size;
  if (managers(clients) === 1) return clients[0]?.manager;
  // An entry's time is that of its latest write, so the earliest counts only if it also has the most.
  const earliest = clients.filter(({ time = '' }) => time <= creationTimestamp);
  const [largest] = clients.toSorted((a, b) => JSON.stringify(bodyOf(b)).length - JSON.stringify(bodyOf(a)).length);
  return managers(earliest) === 1 && earliest[0]?.manager === largest?.manager ? largest?.manager : undefined;
}

/** The field managers that act on an object: they write its status, or have put a finalizer on it since its creation. */
export function controllersOf({ managedFields = [] }: RawMetadata, creator: string | undefined): string[] {
  const isController = (entry: FieldsEntry): unknown =>
    entry.subresource === 'status' ||
    (entry.manager !== creator && (fieldsAt(entry, 'status') ?? fieldsAt(entry, 'metadata', 'finalizers')));
  return managedFields.flatMap((entry) =>
    isController(entry) && !isCommandLine(entry.manager) ? [entry.manager ?? ''] : [],
  );
}

export const hasWrittenOwners = ({ managedFields = [] }: RawMetadata): boolean =>
  managedFields.length === 0 || managedFields.some((entry) => fieldsAt(entry, 'metadata', 'ownerReferences'));
