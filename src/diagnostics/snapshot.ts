import { hash } from 'node:crypto';
import type { V1ContainerStatus, V1Job, V1PersistentVolumeClaim } from '@kubernetes/client-node';
import type { RawCustomResource } from '../cluster/resources/fields/content.ts';
import { type Statement, statementsOf } from '../cluster/resources/fields/statements.ts';
import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import { type RawPod, reducePod } from '../cluster/resources/kinds/pods.ts';
import { usesOf } from '../cluster/resources/kinds/workloads.ts';
import { parseTime } from '../cluster/resources/metadata.ts';
import type { Wire } from '../cluster/resources/wire.ts';
import { hostsIn } from './hosts.ts';

export interface Exit {
  code: number;
  reason: string | undefined;
  message: string | undefined;
  startedAt: number | undefined;
  endedAt: number | undefined;
}

export interface ContainerState {
  name: string;
  image: string;
  /** A digest of its command and arguments, to tell containers apart. */
  program: string;
  isInit: boolean;
  /** An init container that runs beside the others. */
  isSidecar: boolean;
  /** It is started again even if it ends well, so it is not meant to end. */
  isServer: boolean;
  isReady: boolean;
  restarts: number;
  waiting: { reason: string; message: string | undefined } | undefined;
  /** How this run ended, and how the one before it did. */
  exit: Exit | undefined;
  lastExit: Exit | undefined;
  hasRun: boolean;
  running: { since: number | undefined } | undefined;
}

export interface PodState {
  name: string;
  uid: string;
  /** Such as `Deployment/web`. */
  workload: string | undefined;
  phase: string;
  isDeleting: boolean;
  createdAt: number | undefined;
  isScheduled: boolean;
  isReady: boolean;
  readySince: number | undefined;
  unschedulable: string | undefined;
  /** Why the kubelet gave it up, as in an eviction. */
  failure: { reason: string; message: string | undefined } | undefined;
  containers: ContainerState[];
  claims: string[];
  hasSecrets: boolean;
  /** It runs as another account than `default`. */
  hasAccount: boolean;
  /** For one that has gone: when it was last seen like this. */
  seenUntil?: number;
  /** The first labels of the hosts that its settings name. They are never shown. */
  hosts: string[];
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
  readySince: number | undefined;
}

/** A ReplicaSet, StatefulSet or DaemonSet. */
export interface ControllerState {
  /** As an event names it. */
  object: string;
  /** Such as `Deployment/web`. */
  workload: string;
  lacksPods: boolean;
}

/** What is kept of one namespace, to tell why its job failed. */
export interface Snapshot {
  name: string;
  takenAt: number;
  pods: PodState[];
  jobs: JobState[];
  claims: ClaimState[];
  custom: CustomState[];
  events: ClusterEvent[];
  /** For each kind of controller that has failed to create a pod, if it could be read: all of that kind. */
  controllers?: Record<string, ControllerState[]>;
}

const shortened = (text: string | undefined): string | undefined => text?.trim().slice(0, 1024) || undefined;

const exitOf = ({ terminated }: Wire<V1ContainerStatus>['state'] = {}): Exit | undefined =>
  terminated && {
    code: terminated.exitCode,
    reason: terminated.reason,
    message: shortened(terminated.message),
    startedAt: parseTime(terminated.startedAt),
    endedAt: parseTime(terminated.finishedAt),
  };

function containerOf(status: Wire<V1ContainerStatus>, spec: RawPod['spec'], isInit: boolean): ContainerState {
  const { name, ready, restartCount, state, lastState } = status;
  const {
    image = status.image,
    command,
    args,
    restartPolicy,
  } = (isInit ? spec?.initContainers : spec?.containers)?.find((one) => one.name === name) ?? {};
  const reason = state?.waiting?.reason;
  return {
    name,
    image,
    program: hash('sha256', JSON.stringify([command, args]), 'base64url').slice(0, 8),
    isInit,
    isSidecar: isInit && restartPolicy === 'Always',
    isServer: (restartPolicy ?? (isInit ? undefined : spec?.restartPolicy)) === 'Always',
    isReady: ready,
    restarts: restartCount,
    waiting: reason ? { reason, message: shortened(state?.waiting?.message) } : undefined,
    exit: exitOf(state),
    lastExit: exitOf(lastState),
    hasRun: Boolean(state?.running ?? state?.terminated),
    running: state?.running && { since: parseTime(state.running.startedAt) },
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
  const { phase, unschedulable, node, claims, account } = reducePod(raw);
  const ready = status?.conditions?.find((one) => one.type === 'Ready' && one.status === 'True');
  const specs = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])];
  return {
    name: metadata.name ?? '',
    uid: metadata.uid ?? '',
    workload: workloadOf(metadata),
    phase,
    isDeleting: Boolean(metadata.deletionTimestamp),
    createdAt: parseTime(metadata.creationTimestamp),
    isScheduled: Boolean(node),
    isReady: ready !== undefined,
    readySince: parseTime(ready?.lastTransitionTime),
    unschedulable: shortened(unschedulable),
    failure:
      phase === 'Failed' && status?.reason ? { reason: status.reason, message: shortened(status.message) } : undefined,
    containers: [
      ...(status?.initContainerStatuses ?? []).map((one) => containerOf(one, spec, true)),
      ...(status?.containerStatuses ?? []).map((one) => containerOf(one, spec, false)),
    ],
    claims,
    hasSecrets: usesOf(spec).some((used) => used.startsWith('secrets/')),
    hasAccount: account !== 'default',
    hosts: hostsIn(specs),
  };
}

/** That of its workload, or its own if it has none. */
export const workloadName = ({ workload, name }: PodState): string => workload?.split('/')[1] ?? name;

export const isNamedLikeOperator = (pod: PodState): boolean =>
  [workloadName(pod), ...pod.containers.map(({ name }) => name)].some((name) =>
    /operator|controller|manager/.test(name),
  );

/** An operator needs rights, which the account `default` seldom has. */
export const mayBeOperator = (pod: PodState): boolean =>
  pod.containers.some(({ isServer }) => isServer) && (pod.hasAccount || isNamedLikeOperator(pod));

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

export function customOf(resource: string, raw: RawCustomResource & { kind?: string }): CustomState {
  const { conditions } = (raw.status ?? {}) as { conditions?: unknown };
  const ready = (Array.isArray(conditions) ? conditions : []).find(
    (one) => one?.type === 'Ready' && one.status === 'True',
  );
  return {
    resource,
    kind: raw.kind?.toLowerCase() ?? '',
    name: raw.metadata?.name ?? '',
    failures: statementsOf(raw).filter(({ isFailure }) => isFailure),
    readySince: typeof ready?.lastTransitionTime === 'string' ? parseTime(ready.lastTransitionTime) : undefined,
  };
}

interface RawController {
  metadata?: RawPod['metadata'];
  spec?: { replicas?: number };
  status?: { replicas?: number; desiredNumberScheduled?: number; currentNumberScheduled?: number };
}

export function controllerOf(kind: string, { metadata = {}, spec, status }: RawController): ControllerState {
  return {
    object: `${kind.toLowerCase()}/${metadata.name}`,
    workload: (kind === 'ReplicaSet' && workloadOf(metadata)) || `${kind}/${metadata.name}`,
    lacksPods:
      (status?.replicas ?? status?.currentNumberScheduled ?? 0) <
      (spec?.replicas ?? status?.desiredNumberScheduled ?? 1),
  };
}
