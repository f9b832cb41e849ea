import type { Container } from '../../cluster/resources/kinds/pods.ts';
import type { EvidenceRead } from '../../finalizers/evidence.ts';
import type { Grant } from '../../finalizers/grants.ts';
import type { Judgement } from '../../finalizers/judge.ts';
import {
  confidenceOf,
  type Operator,
  type OperatorFacts,
  type OperatorState,
  type PodHealth,
  type Signal,
} from '../../finalizers/signal.ts';
import { isAuxiliary } from '../../finalizers/words.ts';

const STATES: OperatorState[] = ['live', 'unseen', 'broken', 'absent', 'idle', 'lapsed'];

export const mostTellingFirst = (operators: Operator[]): Operator[] =>
  operators.toSorted(
    (a, b) =>
      STATES.indexOf(a.state) - STATES.indexOf(b.state) ||
      confidenceOf(b) - confidenceOf(a) ||
      Number(isAuxiliary(a.name)) - Number(isAuxiliary(b.name)) ||
      b.signals.length - a.signals.length,
  );

/** Such as `Deployment widget-system/widget-operator`. */
export function titleOf({ kind, namespace, name }: Pick<Operator, 'kind' | 'namespace' | 'name'>): string {
  if (kind === 'ControlPlane') return "A controller in the cluster's own server";
  if (kind === 'Client') return `the client ${name} on this machine`;
  return namespace ? `${kind} ${namespace}/${name}` : `${kind} ${name}`;
}

const bindingTitle = ({ namespace, name }: Grant['binding']): string =>
  namespace ? `RoleBinding ${namespace}/${name}` : `ClusterRoleBinding ${name}`;

function describeSignal(signal: Signal, { kind, facts }: Operator): string {
  switch (signal.source) {
    case 'rights':
      if (signal.on === 'everything-in-job')
        return `has blanket rights (${bindingTitle(signal.binding)}) and runs in one of these namespaces`;
      return `may change ${signal.on === 'group' ? 'the API group ' : ''}${signal.name} (${bindingTitle(signal.binding)})`;
    case 'names':
      return `may change such objects (${bindingTitle(signal.binding)}) and has a similar name`;
    case 'field-manager':
      return `goes by the name of the client that added it (${signal.manager})`;
    case 'lease':
      return kind === 'Lease'
        ? 'is named for the finalizer'
        : `is the last holder of the Lease ${signal.namespace}/${signal.name}`;
    case 'catalogue':
      return kind === 'ControlPlane' ? 'is known to handle it' : 'has the usual name of its operator';
    case 'recorder':
      return facts.is === 'connected' ? 'runs in this job' : 'was seen to add or remove it';
  }
}

function describeContainer({ name, reason = 'crashing', message, restarts, exitCode }: Container): string {
  const exit = exitCode === undefined ? '' : `, last exit code ${exitCode}`;
  return `container ${name} is in ${reason} (${restarts} restarts${exit})${message ? `: ${message}` : ''}`;
}

function describePod(health: PodHealth): string {
  switch (health.is) {
    case 'unschedulable':
      return `is unschedulable: ${health.message}`;
    case 'node-not-ready':
      return `is on the node ${health.node}, which is not ready, and may still be running there`;
    case 'cannot-run':
      return `cannot run: ${describeContainer(health.container)}`;
    case 'stopped':
      return 'was deleted and its grace period is over';
    case 'stopping':
      return 'is still shutting down';
    case 'pending-too-long':
      return 'has been Pending for over 10 minutes';
    default:
      return `is ${health.is}`;
  }
}

const PLAIN_FACTS = {
  'scaled-to-zero': 'it is scaled to zero',
  deleted: 'it was deleted',
  'namespace-deleted': 'it has no pod, and its namespace is being deleted',
  'about-to-start': 'it is about to start a pod',
  unused: 'no workload runs as it',
  connected: 'it is connected to the cluster',
  remote: 'it is outside the cluster, where nothing shows whether it runs',
  'no-pod': 'it has no pod that could show whether it runs',
};

function describeFacts(facts: OperatorFacts, state: OperatorState): string {
  switch (facts.is) {
    case 'pod':
      return `its pod ${facts.pod} ${describePod(facts.health)}`;
    case 'account-deleted':
      return `its ServiceAccount ${facts.account} was deleted`;
    case 'cannot-create-pods':
      return `it cannot create pods: ${facts.message}`;
    case 'lease':
      return state === 'live' ? `${facts.holder} renewed it ${facts.ageSeconds} s ago` : 'nobody holds it now';
    case 'client': {
      const now =
        state === 'absent'
          ? 'has disconnected'
          : facts.isWatching
            ? 'is watching through the recorder'
            : 'has no watch open';
      return `it ${now}, and was last seen at ${new Date(facts.lastSeenAt).toISOString()}`;
    }
    default:
      return PLAIN_FACTS[facts.is];
  }
}

export function describeOperator(operator: Operator): string {
  const sentence = `${titleOf(operator)} ${describeSignal(operator.signals[0], operator)}; ${describeFacts(operator.facts, operator.state)}.`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function describeSource({ source, scope }: EvidenceRead): string {
  if (source === 'servers') return scope;
  const words: Partial<Record<typeof source, string>> = {
    workloads: 'pods and their workloads',
    'workload-names': 'deployments, statefulsets and daemonsets',
    recorder: "the recorder's clients",
  };
  return `${words[source] ?? source}${scope ? ` in ${scope}` : ''}`;
}

/** Completes "Removing it would leak …". */
export function describeLeak({ guard, question: { entry } }: Judgement): string {
  if (guard?.by === 'cloud-id') return 'the cloud resource that its status names';
  // What a milder row names is not what the object's own fields are guarded for.
  const isOutside = entry?.risk !== 'low' && entry?.risk !== 'cluster';
  return (isOutside && entry?.leaves) || 'what the object stands for outside the cluster, as far as its fields show';
}

/** What in the object itself shows that something outside is at stake, or that nothing is. */
export function describeGuard({ guard, location }: Judgement): string | undefined {
  if (guard && 'field' in guard) {
    const outside =
      guard.by === 'cloud-id' || guard.by === 'destroy-switch'
        ? ''
        : ', and its operator is installed outside these namespaces';
    return `Its ${guard.field.path} is ${guard.field.value}${outside}.`;
  }
  if (!location) return undefined;
  const { address, server, isInside } = location;
  const where = address
    ? `${address.value} (${address.path})`
    : `${server?.kind}/${server?.name}${server?.namespace ? ` in ${server.namespace}` : ''}`;
  return `Its server, ${where}, is ${isInside ? 'inside' : 'outside'} these namespaces.`;
}
