/** Object metadata as the API server sends it. */
export interface RawMetadata {
  name?: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  creationTimestamp?: string;
  deletionTimestamp?: string;
  deletionGracePeriodSeconds?: number;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  finalizers?: string[];
  ownerReferences?: OwnerReference[];
  managedFields?: { manager?: string; time?: string; fieldsV1?: { 'f:metadata'?: { 'f:finalizers'?: object } } }[];
}

export interface OwnerReference {
  apiVersion: string;
  kind: string;
  name: string;
  uid: string;
  controller?: boolean;
  blockOwnerDeletion?: boolean;
}

/** A client that wrote to an object, from `managedFields`. */
export interface Writer {
  manager: string;
  at: number;
  /** The finalizers that it added. */
  finalizers: string[];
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
  owners: OwnerReference[];
  writers: Writer[];
}

export function parseTime(text: string | null | undefined): number | undefined {
  const time = text ? Date.parse(text) : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}

export function reduceMetadata(raw: RawMetadata = {}): Metadata {
  const finalizers = raw.finalizers ?? [];
  const graceSeconds = raw.deletionGracePeriodSeconds ?? 0;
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
    writers: (raw.managedFields ?? []).map((entry) => {
      const owned = entry.fieldsV1?.['f:metadata']?.['f:finalizers'] ?? {};
      return {
        manager: entry.manager ?? '',
        at: parseTime(entry.time) ?? 0,
        finalizers: finalizers.filter((finalizer) => `v:${JSON.stringify(finalizer)}` in owned),
      };
    }),
  };
}
