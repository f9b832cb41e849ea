import type { V1Container, V1ContainerStatus, V1Job, V1PersistentVolumeClaim } from '@kubernetes/client-node';
import type { RawCustomResource } from '../cluster/resources/content.ts';
import type { ClusterEvent } from '../cluster/resources/events.ts';
import { parseTime } from '../cluster/resources/metadata.ts';
import { type RawPod, reducePod } from '../cluster/resources/pods.ts';
import { type Statement, statementsOf } from '../cluster/resources/statements.ts';
import type { Wire } from '../cluster/resources/wire.ts';
import { credentialsIn } from '../masking/by-key.ts';

export interface Exit {
  code: number;
  reason: string | undefined;
  message: string | undefined;
}

export interface ContainerState {
  name: string;
  image: string;
  /** Its command and arguments, to tell containers apart. They may hold a credential, and are never shown. */
  program: string;
  isInit: boolean;
  isReady: boolean;
  restarts: number;
  waiting: { reason: string; message: string | undefined } | undefined;
  /** How this run ended, and how the one before it did. */
  exit: Exit | undefined;
  lastExit: Exit | undefined;
  hasRun: boolean;
}

export interface PodState {
  name: string;
  uid: string;
  /** Such as `Deployment/web`. */
  workload: string | undefined;
  phase: string;
  isDeleting: boolean;
  readySince: number | undefined;
  unschedulable: string | undefined;
  /** Why the kubelet gave it up, as in an eviction. */
  failure: { reason: string; message: string | undefined } | undefined;
  containers: ContainerState[];
  /** The values of its credentials, which its logs may repeat with no label. */
  credentials: string[];
}

export interface JobState {
  name: string;
  isComplete: boolean;
  failure: { reason: string | undefined; message: string | undefined } | undefined;
}

export interface ClaimState {
  name: string;
  phase: string;
  storageClass: string | undefined;
}

export interface CustomState {
  resource: string;
  /** As an event names it. */
  kind: string;
  name: string;
  failures: Statement[];
}

/** What is kept of one namespace, to tell why its job failed. */
export interface Snapshot {
  name: string;
  pods: PodState[];
  jobs: JobState[];
  claims: ClaimState[];
  custom: CustomState[];
  events: ClusterEvent[];
}

const shortened = (text: string | undefined): string | undefined => text?.trim().slice(0, 1024) || undefined;

const exitOf = ({ terminated }: Wire<V1ContainerStatus>['state'] = {}): Exit | undefined =>
  terminated && { code: terminated.exitCode, reason: terminated.reason, message: shortened(terminated.message) };

function containerOf(status: Wire<V1ContainerStatus>, specs: Wire<V1Container>[], isInit: boolean): ContainerState {
  const { name, ready, restartCount, state, lastState } = status;
  const { image = status.image, command, args } = specs.find((one) => one.name === name) ?? {};
  const reason = state?.waiting?.reason;
  return {
    name,
    image,
    program: JSON.stringify([command, args]).slice(0, 1024),
    isInit,
    isReady: ready,
    restarts: restartCount,
    waiting: reason ? { reason, message: shortened(state?.waiting?.message) } : undefined,
    exit: exitOf(state),
    lastExit: exitOf(lastState),
    hasRun: Boolean(state?.running ?? state?.terminated),
  };
}

function workloadOf({ ownerReferences = [], labels = {} }: NonNullable<RawPod['metadata']>): string | undefined {
  const owner = ownerReferences.find(({ controller }) => controller);
  const suffix = `-${labels['pod-template-hash']}`;
  if (owner?.kind === 'ReplicaSet' && owner.name.endsWith(suffix))
    return `Deployment/${owner.name.slice(0, -suffix.length)}`;
  return owner && `${owner.kind}/${owner.name}`;
}

export function podOf(raw: RawPod): PodState {
  const { metadata = {}, spec, status } = raw;
  const { phase, unschedulable } = reducePod(raw);
  const ready = status?.conditions?.find((one) => one.type === 'Ready' && one.status === 'True');
  const specs = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])];
  return {
    name: metadata.name ?? '',
    uid: metadata.uid ?? '',
    workload: workloadOf(metadata),
    phase,
    isDeleting: Boolean(metadata.deletionTimestamp),
    readySince: parseTime(ready?.lastTransitionTime),
    unschedulable: shortened(unschedulable),
    failure:
      phase === 'Failed' && status?.reason ? { reason: status.reason, message: shortened(status.message) } : undefined,
    containers: [
      ...(status?.initContainerStatuses ?? []).map((one) => containerOf(one, specs, true)),
      ...(status?.containerStatuses ?? []).map((one) => containerOf(one, specs, false)),
    ],
    credentials: credentialsIn(specs.map(({ env, command, args }) => [env, command, args])),
  };
}

export function jobOf({ metadata, status }: Wire<V1Job>): JobState {
  const raised = (...types: string[]) =>
    status?.conditions?.find((one) => types.includes(one.type) && one.status === 'True');
  const failed = raised('Failed', 'FailureTarget');
  return {
    name: metadata?.name ?? '',
    isComplete: raised('Complete', 'SuccessCriteriaMet') !== undefined,
    failure: failed && { reason: failed.reason, message: shortened(failed.message) },
  };
}

export const claimOf = ({ metadata, spec, status }: Wire<V1PersistentVolumeClaim>): ClaimState => ({
  name: metadata?.name ?? '',
  phase: status?.phase ?? 'Pending',
  storageClass: spec?.storageClassName,
});

export const customOf = (resource: string, raw: RawCustomResource & { kind?: string }): CustomState => ({
  resource,
  kind: raw.kind?.toLowerCase() ?? '',
  name: raw.metadata?.name ?? '',
  failures: statementsOf(raw).filter(({ isFailure }) => isFailure),
});
