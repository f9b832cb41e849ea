import type { V1StatefulSet } from '@kubernetes/client-node';
import { parseTime } from '../metadata.ts';
import { nameKey } from '../reference.ts';
import type { Wire } from '../wire.ts';

export const [STATEFUL_SETS, CLAIMS] = ['statefulsets.apps', 'persistentvolumeclaims'];

/** How to tell the claims that Kubernetes makes for a StatefulSet. They do not name it as their owner. */
export interface ClaimTemplates {
  /** A claim's name is one of these, a dash and an ordinal. */
  stems: string[];
  /** Each claim gets these. */
  labels: Record<string, string>;
  /** When the StatefulSet was created. */
  since: number;
}

export function claimTemplatesOf({ metadata, spec }: Wire<V1StatefulSet>): ClaimTemplates | undefined {
  const stems = (spec?.volumeClaimTemplates ?? []).map((template) => `${template.metadata?.name}-${metadata?.name}`);
  const since = parseTime(metadata?.creationTimestamp) ?? 0;
  return stems.length > 0 ? { stems, labels: spec?.selector?.matchLabels ?? {}, since } : undefined;
}

export const stemOf = (claim: string): string | undefined => /^(.+)-\d+$/.exec(claim)?.[1];

/** The key by which a StatefulSet names all the claims of one template. */
export const stemKey = (namespace: string, stem: string): string => nameKey('claim-stem', namespace, stem);
