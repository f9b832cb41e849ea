import type { V1Node } from '@kubernetes/client-node';
import { type Api, isNotFound, mapResult, type Result } from '../../client/api.ts';
import { listPages } from '../pages.ts';
import type { Wire } from '../wire.ts';
import type { ClusterEvent } from './events.ts';

/** `silent`: its kubelet has stopped reporting. `unready`: it reports, but cannot run pods. */
export type NodeState = 'ready' | 'unready' | 'silent' | 'missing';

export async function readNodeState(api: Api, name: string, signal: AbortSignal): Promise<Result<NodeState>> {
  const path = `/api/v1/nodes/${encodeURIComponent(name)}`;
  const node = await api.request<Wire<V1Node>>({ method: 'GET', path, signal });
  if (!node.ok && isNotFound(node.failure)) return { ok: true, value: 'missing' };
  return mapResult(node, ({ status }) => {
    const ready = status?.conditions?.find(({ type }) => type === 'Ready')?.status;
    return ready === 'True' ? 'ready' : ready === 'False' ? 'unready' : 'silent';
  });
}

/** Each condition by which a node is not well, as if it were a Warning event. */
export async function readNodeTroubles(api: Api, signal: AbortSignal): Promise<ClusterEvent[]> {
  const troublesOf = ({ metadata, status }: Wire<V1Node>): ClusterEvent[] =>
    (status?.conditions ?? [])
      .filter(({ type, status: value }) =>
        type === 'Ready' ? value !== 'True' : value === 'True' && /Pressure$|Unavailable$/.test(type),
      )
      .map(({ type, reason = type, message = '' }) => ({
        uid: metadata?.uid ?? '',
        object: `node/${metadata?.name}`,
        isWarning: true,
        source: '',
        reason,
        message,
        count: 1,
        at: api.serverNow(),
      }));
  const nodes = await listPages(api, '/api/v1/nodes', troublesOf, { signal });
  return nodes.ok ? nodes.value.flat() : [];
}
