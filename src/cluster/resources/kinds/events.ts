import type { CoreV1Event } from '@kubernetes/client-node';
import type { Api } from '../../client/api.ts';
import type { Lists } from '../across.ts';
import { listAcross } from '../across.ts';
import { parseTime } from '../metadata.ts';
import type { ListOptions } from '../pages.ts';
import type { Wire } from '../wire.ts';

export interface ClusterEvent {
  /** The UID of the object that it is about. */
  uid: string;
  object: string;
  /** For an event on one container of a pod. */
  container?: string | undefined;
  isWarning: boolean;
  source: string;
  reason: string;
  message: string;
  count: number;
  at: number;
}

export const reduceEvent = (raw: Wire<CoreV1Event>): ClusterEvent => ({
  uid: raw.involvedObject?.uid ?? '',
  object: `${raw.involvedObject?.kind?.toLowerCase()}/${raw.involvedObject?.name}`,
  container: /^spec\.\w*containers\{(.+)\}$/i.exec(raw.involvedObject?.fieldPath ?? '')?.[1],
  isWarning: raw.type === 'Warning',
  source: raw.reportingComponent || raw.source?.component || '',
  reason: raw.reason ?? '',
  message: (raw.message ?? '').slice(0, 1024),
  count: raw.series?.count ?? raw.count ?? 1,
  at:
    parseTime(raw.series?.lastObservedTime ?? raw.lastTimestamp ?? raw.eventTime ?? raw.metadata?.creationTimestamp) ??
    0,
});

export function listEvents(api: Api, namespaces: string[], options: ListOptions): Promise<Lists<ClusterEvent>> {
  return listAcross(api, { root: '/api/v1', resource: 'events' }, namespaces, reduceEvent, options);
}
