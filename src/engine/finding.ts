import type { Failure } from '../cluster/client/api.ts';
import type { ApiService } from '../cluster/resources/kinds/api-services.ts';
import type { NodeState } from '../cluster/resources/kinds/nodes.ts';
import type { Volume } from '../cluster/resources/kinds/volumes.ts';
import type { WebhookEntry } from '../cluster/resources/kinds/webhooks.ts';
import type { Condition } from '../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { keyOf, type ObjectRef } from '../cluster/resources/reference.ts';
import type { Refuser } from '../cluster/resources/refusers.ts';
import type { Judgement } from '../finalizers/judge.ts';
import type { Operator } from '../finalizers/signal.ts';

/** A write that did not go through: one of ours, the namespace controller's, or a dry run of another controller's. */
export type Refusal = Refuser & {
  subject: ObjectRef;
  verb: 'delete' | 'patch';
  message: string;
  isOnBehalf?: boolean;
  /** Only for a dry run of another's write: for how long it has been refused. */
  lastedMs?: number;
};

export type RefusalBy<By extends Refuser['by']> = Refusal & { by: By };

/** For each cause, the facts that show it. */
export interface FindingFacts {
  finalizer: { judgement: Judgement; isOutOfTime: boolean };
  storage: { judgement: Judgement; holders: ClusterObject[] };
  /** `holder`: an object outside the namespaces, whose delete has begun, and which still has one of their claims. */
  'storage-driver': { pod: ClusterObject | undefined; volumes: Volume[]; holder: ObjectRef | undefined };
  webhook: {
    refusal: RefusalBy<'webhook'>;
    found: { configuration: ObjectRef; entry: WebhookEntry } | undefined;
    listFailure: Failure | undefined;
  };
  'admission-policy': { refusal: RefusalBy<'policy'> };
  /** `resource` is undefined when only the namespace controller has met the failure. */
  'conversion-webhook': { resource: string | undefined; isListing: boolean; message: string };
  'api-service': { groupVersion: string; service: ApiService | undefined; condition: string | undefined };
  discovery: { message: string };
  'list-failure': { resource: string; message: string };
  'delete-failure': { refusal: Refusal };
  permission: { verb: string; resources: string[]; message: string };
  'cluster-unreachable': { failure: Failure | undefined; silentMs: number };
  'crd-deleting': { resource: string };
  'lost-node': { pod: ClusterObject; node: NodeState };
  'pod-grace': { pod: ClusterObject; isOverdue: boolean; nodeFailure: Failure | undefined };
  stranded: { createdAt: number; namespaceCreatedAt: number };
  /** Without an `operator`, the evidence on who that is could not be read. */
  'serves-others': { operator: Operator | undefined; finalizer: string; on: ObjectRef };
  /** `isAllListed` is false if some kinds in it could not be listed. */
  controller: { objects: number; conditions: Condition[]; isAllListed: boolean };
  unexplained: FindingFacts['controller'] & { isTerminating: boolean };
}

export type Cause = keyof FindingFacts;

/** One thing that holds one object. `namespace` is the one in whose report it belongs. */
export type Finding<C extends Cause = Cause> = {
  [One in C]: {
    type: 'finding';
    cause: One;
    namespace: string;
    subject: ObjectRef;
    detail: string;
  } & FindingFacts[One];
}[C];

/** `detail` tells apart the findings of one cause on one subject. */
export const finding = <C extends Cause>(
  cause: C,
  namespace: string,
  subject: ObjectRef,
  facts: FindingFacts[C],
  detail = '',
): Finding<C> => ({ type: 'finding', cause, namespace, subject, detail, ...facts });

/** The same for a finding however often it is made. */
export const findingKey = ({ cause, subject, detail }: Finding): string => `${cause} ${keyOf(subject)} ${detail}`;

export const distinct = (findings: Finding[]): Finding[] => [
  ...new Map(findings.map((one) => [findingKey(one), one])).values(),
];

/** These hold nothing up, and are told as they were first found. */
export const isRemark = ({ cause }: Finding): boolean => cause === 'stranded' || cause === 'crd-deleting';
