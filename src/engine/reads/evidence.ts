import { CATCH_UP_SECONDS } from '../../cluster/resources/pages.ts';
import { type EvidenceRead, type Source, sourceKey } from '../../finalizers/evidence.ts';
import { hasOperatorFinalizer } from '../../finalizers/operated-kinds.ts';
import { findResource } from '../lookup.ts';
import { type Read, read } from '../observation.ts';
import { rereadForStripAt } from '../rules/operators/finalizer.ts';
import type { Proposals, Situation } from '../situation.ts';
import type { ClusterState, NamespaceState } from '../state.ts';
import { EVIDENCE_LATEST_MS, EVIDENCE_SOONEST_MS } from '../timing.ts';

const RIGHTS: Source[] = ['clusterrolebindings', 'clusterroles'];
/** Every verdict rests on these, so they are read as soon as one is in sight. */
const COMMON: Source[] = [...RIGHTS, 'leases'];

/** The sources on cluster-wide rights that have never been read. */
export const unreadRights = ({ evidence }: ClusterState): Read[] =>
  RIGHTS.filter((source) => !evidence.has(sourceKey({ source, scope: '' }))).map((source) =>
    read('evidence', { name: source, source }),
  );

const hasNewFinalizer = ({ unconfirmed }: NamespaceState): boolean =>
  unconfirmed.values().some(({ object }) => hasOperatorFinalizer(object));

/** Reads each source that a pending verdict rests on, and no other. */
export function* readEvidence({ state, now, open, present, outside }: Situation): Proposals {
  const { evidence, policy, startedAt } = state;
  if (state.closedAt !== undefined) return;
  if (evidence.size === 0 && (state.readWhole.size > 0 || open.some(hasNewFinalizer))) {
    for (const source of COMMON) yield read('evidence', { name: source, source });
  }
  // The longer the wait has been, the less often the cluster is asked.
  const interval = Math.min(Math.max((now - startedAt) / 6, EVIDENCE_SOONEST_MS), EVIDENCE_LATEST_MS);
  const soonest = new Map<EvidenceRead, number>();
  const inside = present.filter(({ ns }) => open.includes(ns)).flatMap(({ judgements }) => judgements);
  for (const judgement of [...inside, ...outside.judgements, ...outside.unheard]) {
    const { resource } = judgement.object;
    if (judgement.verdict === 'built-in') continue;
    if (!state.lastingRights.has(resource.name)) yield read('right', { name: resource.name, resource });
    for (const evidenceRead of judgement.evidenceReads) {
      const { source, at, failure } = evidenceRead;
      if (at !== undefined && (policy.dryRun || (source === 'servers' && !failure))) continue;
      const isDue = at === undefined || (at < state.newPodAt && source !== 'servers');
      const forStrip = isDue ? 0 : rereadForStripAt(state, judgement, at);
      if (forStrip <= (soonest.get(evidenceRead) ?? Infinity)) soonest.set(evidenceRead, forStrip);
    }
  }
  for (const [evidenceRead, neededAt] of soonest) {
    const { source, scope, at } = evidenceRead;
    const takesMs = evidence.get(sourceKey(evidenceRead))?.isMirrored ? CATCH_UP_SECONDS * 1000 : 0;
    const forStrip = Math.max(0, neededAt - takesMs);
    // A read that the strip's own would follow at once is left out.
    const notBefore = at !== undefined && forStrip > at + interval + takesMs ? at + interval : forStrip;
    const server = source === 'servers' ? findResource(state, scope) : undefined;
    yield read('evidence', { name: source, scope, notBefore, source, resource: server });
  }
}
