import type { Api, Result } from '../client/api.ts';
import type { RawMetadata } from './metadata.ts';
import { listPages } from './pages.ts';

export interface Volume {
  name: string;
  claim: { namespace?: string; name?: string } | undefined;
  phase: string;
  reclaimPolicy: string;
}

interface RawVolume {
  metadata?: RawMetadata;
  spec?: { claimRef?: Volume['claim']; persistentVolumeReclaimPolicy?: string };
  status?: { phase?: string };
}

export function listVolumes(api: Api, signal: AbortSignal, most: number): Promise<Result<Volume[]>> {
  const reduce = ({ metadata, spec, status }: RawVolume): Volume => ({
    name: metadata?.name ?? '',
    claim: spec?.claimRef,
    phase: status?.phase ?? 'Pending',
    reclaimPolicy: spec?.persistentVolumeReclaimPolicy ?? 'Retain',
  });
  return listPages(api, '/api/v1/persistentvolumes', reduce, { signal, most });
}
