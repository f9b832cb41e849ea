import type { V1Node } from '@kubernetes/client-node';
import { type Api, isNotFound, mapResult, type Result } from '../../client/api.ts';
import type { Wire } from '../wire.ts';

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
