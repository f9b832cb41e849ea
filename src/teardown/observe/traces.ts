import type { Api } from '../../cluster/client/api.ts';
import { listEvents } from '../../cluster/resources/events.ts';
import { readLogTail } from '../../cluster/resources/pods.ts';
import { listClusterBindings } from '../../cluster/resources/rbac.ts';
import { listVolumes } from '../../cluster/resources/volumes.ts';
import { listWebhooks } from '../../cluster/resources/webhooks.ts';
import type { ClusterScoped } from '../../diagnosis/leftovers.ts';
import { isTarget, valueOr } from '../../diagnosis/snapshot.ts';
import type { Judgement } from '../../diagnosis/verdict.ts';
import type { Operator } from '../../engine/operators/signal.ts';
import type { Memory, World } from '../memory.ts';

const LOG_LINES = 20;
/** How far back to look for lines on our namespace in the log of an operator that serves others too. */
const SHARED_LOG_LINES = 500;
const MOST_LOGS = 3;
const MOST_CLUSTER_SCOPED = 2000;

/** Events vanish with their namespace. */
export async function captureWarnings(api: Api, memories: Memory[], signal: AbortSignal): Promise<void> {
  const lists = await listEvents(
    api,
    memories.map(({ target }) => target.name),
    'type=Warning',
    signal,
  );
  for (const memory of memories) {
    const events = [...memory.events, ...valueOr(lists.get(memory.target.name), [])];
    const distinct = new Map(events.map((event) => [`${event.object} ${event.reason} ${event.message}`, event]));
    memory.events = [...distinct.values()].sort((a, b) => a.at - b.at).slice(-50);
  }
}

/** The operators of these finalizers that are in the given state and have a log. */
export function ownersWithLogs(judgements: Judgement[], state: Operator['state']): Operator[] {
  const owners = [...new Set(judgements.map((judgement) => judgement.operators))].flatMap((some) => some ?? []);
  const wanted = owners.filter((owner) => owner.state === state && owner.facts.is === 'pod');
  return [...new Map(wanted.map((owner) => [owner.id, owner])).values()].slice(0, MOST_LOGS);
}

export async function captureLog(
  api: Api,
  world: World,
  memory: Memory,
  owner: Operator,
  signal: AbortSignal,
): Promise<void> {
  const { facts, namespace = '', state } = owner;
  if (facts.is !== 'pod' || !facts.container) return;
  const log = { pod: facts.pod, container: facts.container };
  const isShared = state === 'live' && !isTarget(world, namespace);
  const tail = await readLogTail(api, { namespace, ...log }, isShared ? SHARED_LOG_LINES : LOG_LINES, signal);
  const lines = valueOr(tail, '')
    .split('\n')
    .filter((line) => line.trim() && (!isShared || line.includes(memory.target.name)))
    .slice(-LOG_LINES);
  if (lines.length > 0) memory.logs.push({ pod: `${namespace}/${log.pod}`, container: log.container, lines });
}

/** A courtesy, so whatever is forbidden, slow or very many is left out. */
export async function readClusterScoped(api: Api, world: World, signal: AbortSignal): Promise<ClusterScoped> {
  const hadVolumes = world.namespaces.some((memory) => memory.hadVolumes);
  const [bindings, volumes, webhooks] = await Promise.all([
    listClusterBindings(api, signal, MOST_CLUSTER_SCOPED),
    hadVolumes ? listVolumes(api, signal, MOST_CLUSTER_SCOPED) : undefined,
    listWebhooks(api, signal),
  ]);
  return { bindings: valueOr(bindings, []), volumes: valueOr(volumes, []), webhooks: valueOr(webhooks, []) };
}
