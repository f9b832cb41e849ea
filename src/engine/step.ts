import type { ApiService } from '../cluster/resources/kinds/api-services.ts';
import type { WebhookEntry } from '../cluster/resources/kinds/webhooks.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { keyOf, type ObjectRef, refOf } from '../cluster/resources/reference.ts';
import type { DeleteOptions, MergePatch } from '../cluster/resources/writes.ts';
import type { DeleteReason } from '../inventory/decision.ts';
import type { Finding } from './finding.ts';

/** Why a step is taken. A `dry-run-` step is a server dry run. */
export type Purpose =
  | 'remove-webhooks'
  | 'remove-api-service'
  | 'hold-owners'
  | 'hold-pod'
  | 'mark'
  | 'drain'
  | 'remove'
  | 'delete-namespace'
  | 'stop-pod'
  | 'strip'
  | 'force-pod'
  | 'force-finalize'
  | 'wake'
  | 'dry-run-namespace'
  | 'dry-run-status'
  | 'dry-run-delete'
  | 'dry-run-strip';

export type Write =
  | { verb: 'delete'; options?: DeleteOptions }
  | { verb: 'patch'; patch: MergePatch; subresource?: '/status' }
  | { verb: 'finalize'; finalizers: string[] };

/** Besides the subject's UID, which every write names. */
interface Preconditions {
  /** The very version that it was decided on. */
  resourceVersion?: string;
  /** When the evidence for it is no longer fresh. */
  expiresAt?: number;
  /** A namespace whose name must not have been taken by another since. */
  backend?: ObjectRef | undefined;
}

export interface Step extends Preconditions {
  type: 'step';
  /** The same for every try at the same thing. */
  key: string;
  purpose: Purpose;
  subject: ObjectRef;
  write: Write;
  /** The namespace in whose report it belongs, or `OUTSIDE` for an object that has its own. */
  namespace: string;
  /** The subject was being deleted already. */
  isDeleting: boolean;
  finalizer?: string;
  notBefore?: number;
  /** How soon it may be taken again after it worked. */
  repeatMs?: number;
  /** It stands in for someone else's write. Admission may answer them otherwise, so only a webhook that is down counts. */
  isOnBehalf?: boolean;
  /** Why an object outside the namespaces goes. */
  reason?: DeleteReason;
  /** It removes a dependent that was in nobody's way. */
  isRoutine?: boolean;
  /** It is the only way to delete another namespace, and is taken even in one that may not be deleted. */
  isAnchor?: boolean;
  /** What no longer holds a namespace once it has worked. */
  clears?: Finding[];

  /** What it takes off the cluster, so that it can be put back. */
  removes?: { webhooks: WebhookEntry[] } | { apiService: ApiService['spec'] };
}

export const stepKey = (purpose: Purpose, subject: ObjectRef, finalizer = ''): string =>
  `${purpose} ${keyOf(subject)} ${finalizer}`;

export function step(
  purpose: Purpose,
  subject: ObjectRef & { deletedAt?: number | undefined },
  namespace: string,
  write: Write,
  rest: Partial<Omit<Step, 'type' | 'purpose' | 'subject' | 'write'>> = {},
): Step {
  const key = stepKey(purpose, subject, rest.finalizer);
  const isDeleting = subject.deletedAt !== undefined;
  return { type: 'step', key, purpose, subject: refOf(subject), namespace, write, isDeleting, ...rest };
}

/** Patches the metadata of this very version of an object. */
export function metadataStep(purpose: Purpose, object: ClusterObject, namespace: string, metadata: object): Step {
  const { resourceVersion } = object;
  return step(purpose, object, namespace, { verb: 'patch', patch: { metadata } }, { resourceVersion });
}

const REPAIRS = new Set<Purpose>(['remove-webhooks', 'remove-api-service', 'strip', 'force-pod', 'force-finalize']);
const ROUTINE = new Set<Purpose>(['drain', 'remove', 'delete-namespace']);

export const isServerDryRun = ({ purpose }: Step): boolean => purpose.startsWith('dry-run-');

/** Whether it does what Kubernetes or an operator should have done. */
export const isRepair = ({ purpose, isRoutine }: Step): boolean => REPAIRS.has(purpose) && !isRoutine;

export const isReported = ({ purpose, clears }: Step): boolean =>
  REPAIRS.has(purpose) || ROUTINE.has(purpose) || clears !== undefined;
