import type { V1Lease } from '@kubernetes/client-node';
import type { Api } from '../../client/api.ts';
import { parseTime } from '../metadata.ts';
import { type List, type ListOptions, listPages } from '../pages.ts';
import type { Wire } from '../wire.ts';

export const LEASES = 'leases.coordination.k8s.io';
export const NO_HEARTBEATS = { fieldSelector: 'metadata.namespace!=kube-node-lease' };

export interface Lease {
  namespace: string;
  name: string;
  holder: string;
  renewedAt: number;
  seconds: number;
}

/** Every Lease but the nodes' heartbeats. */
export function listLeases(api: Api, options: ListOptions): Promise<List<Lease>> {
  const reduce = ({ metadata, spec }: Wire<V1Lease>): Lease => ({
    namespace: metadata?.namespace ?? '',
    name: metadata?.name ?? '',
    holder: spec?.holderIdentity ?? '',
    renewedAt: parseTime(spec?.renewTime ?? spec?.acquireTime) ?? 0,
    seconds: spec?.leaseDurationSeconds ?? 15,
  });
  return listPages(api, '/apis/coordination.k8s.io/v1/leases', reduce, { ...options, query: NO_HEARTBEATS });
}
