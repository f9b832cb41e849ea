import type { V1PersistentVolume } from '@kubernetes/client-node';
import type { Api, Result } from '../../client/api.ts';
import type { Metadata } from '../metadata.ts';
import { parseTime, protectionOf } from '../metadata.ts';
import { listPages } from '../pages.ts';
import type { ObjectRef } from '../reference.ts';
import { builtIn, clusterRef } from '../reference.ts';
import type { Wire } from '../wire.ts';

export interface Volume extends ObjectRef, Pick<Metadata, 'createdAt' | 'hasProtectLabel'> {
  claim: { namespace?: string; name?: string; uid?: string } | undefined;
  phase: string;
  reclaimPolicy: string;
  /** It is one of a node's disks, which are wiped after each claim and offered again. */
  isLocal: boolean;
}

export const VOLUMES = { ...builtIn('persistentvolumes'), aliases: ['persistentvolume', 'pv'] };

export const reduceVolume = ({ metadata, spec, status }: Wire<V1PersistentVolume>): Volume => ({
  ...clusterRef(VOLUMES, metadata),
  createdAt: parseTime(metadata?.creationTimestamp) ?? 0,
  isLocal: spec?.local !== undefined,
  claim: spec?.claimRef,
  phase: status?.phase ?? 'Pending',
  reclaimPolicy: spec?.persistentVolumeReclaimPolicy ?? 'Retain',
  ...protectionOf(metadata ?? {}),
});

export const listVolumes = (api: Api, signal: AbortSignal, most?: number): Promise<Result<Volume[]>> =>
  listPages(api, '/api/v1/persistentvolumes', reduceVolume, { signal, most });
