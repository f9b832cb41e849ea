import { kubectl } from './fixes/fix.ts';
import type { Blocker } from './model.ts';

/** Apart from the other causes, since a step that cannot connect needs it without loading the engine. */
export const unreachableBlocker = (namespace: string, evidence: string): Blocker => ({
  cause: 'cluster-unreachable',
  object: `namespaces/${namespace}`,
  finalizer: null,
  verdict: null,
  waitsFor: { state: 'Cluster does not answer' },
  summary: 'The cluster gave no usable answer, so whether the namespace is gone is unknown.',
  evidence,
  advice: 'Delete it again once the cluster answers.',
  fix: kubectl('get', `namespaces/${namespace}`),
  blame: 'unclear',
  cleared: false,
});
