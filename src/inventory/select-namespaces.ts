import { namespaceKey } from '../cluster/resources/fields/spec-names.ts';
import { mergeProtections } from '../settings/settings.ts';
import type { KeepReason, NamespaceDecision } from './decision.ts';
import { whyHeld } from './filters/not-held.ts';
import { whyNeeded } from './filters/not-needed.ts';
import { whyLabelKeepsNamespace, whyNamespaceIsProtected, whyNearlyProtected } from './filters/protected.ts';
import type { Inventory, JobInventory, NamespaceEntry } from './inventory.ts';
import { isClaimed } from './inventory.ts';
import { withoutNeeded } from './needs/graph.ts';
import { reachOfNamespaces } from './needs/namespace-reach.ts';
import type { NamespacesByName } from './needs/taken-along.ts';
import { contraryEvidence } from './proofs/made-by-job.ts';
import type { ClusterView } from './view.ts';

const NOT_DELETED: KeepReason = { is: 'not-due', note: 'The job has not deleted it.' };

function whyNotTheJobs(entry: NamespaceEntry, job: JobInventory, { namespaces }: Inventory): KeepReason | undefined {
  const { name, source, seen } = entry;
  if (!isClaimed(entry)) return undefined;
  if (!seen) return job.wasThere.has(namespaceKey(name)) ? { is: 'was-there' } : undefined;
  // One that is found by its marks is also listed for each job that left objects to follow it.
  if (source === 'job' && (seen.job ?? job.marker.id) !== job.marker.id) return { is: 'other-job' };
  return contraryEvidence(job, seen, {
    isOthersNamespace: (other) =>
      ![...job.namespaces.map((own) => own.name), ...job.others].includes(other) &&
      (namespaces?.some((listed) => listed.name === other) ?? true),
    isJobs: (uid) => [...job.namespaces, ...job.objects].some((own) => own.uid === uid),
    isMarked: source === 'marks',
  });
}

function whyItStays(entry: NamespaceEntry, job: JobInventory, inventory: Inventory): KeepReason | undefined {
  const { source, seen, notDue } = entry;
  // A namespace that is found by its marks is protected by its own, and not by those of its job's other namespaces.
  const { protect } = source === 'job' ? mergeProtections(inventory.policy, job) : inventory.policy;
  const reason =
    whyNamespaceIsProtected(entry, protect, inventory.ownNamespace) ??
    whyNearlyProtected(entry.name, protect, inventory.namespaces) ??
    whyNotTheJobs(entry, job, inventory);
  if (reason) return reason;
  if (job.isRunning && seen?.deletedAt === undefined) return NOT_DELETED;
  if (notDue) return { is: 'not-due', note: notDue };
  if (job.kept) return { is: 'cleanup', note: job.kept };
  return inventory.policyFault ? { is: 'unreadable-policy' } : undefined;
}

/** What needs no read is decided once: a teardown may have hundreds of namespaces, and as many plans. */
const decided = new WeakMap<Inventory, NamespaceDecision[]>();

function byThemselves(inventory: Inventory): NamespaceDecision[] {
  const known =
    decided.get(inventory) ??
    inventory.jobs.flatMap((job) =>
      job.namespaces.map((entry): NamespaceDecision => {
        const [reason, on] = [whyItStays(entry, job, inventory), { entry, job, queries: [] }];
        if (!reason) return { ...on, is: 'delete' };
        const isExplained = entry.source === 'explain' && ['protected', 'protect-label'].includes(reason.is);
        return isExplained ? { ...on, is: 'explain' } : { ...on, is: 'keep', reason };
      }),
    );
  // Stryker disable next-line all: without it, the same is only decided again.
  decided.set(inventory, known);
  return known;
}

/** Namespaces pass the same filters as objects do. */
export function selectNamespaces(
  inventory: Inventory,
  view: ClusterView,
  namespaces: NamespacesByName = new Map(),
): NamespaceDecision[] {
  const all = byThemselves(inventory).map((decision): NamespaceDecision => {
    const { entry, is } = decision;
    const latest = view.ours.get(entry.name)?.namespace ?? entry.seen;
    const held = latest && !['name', 'explain'].includes(entry.source) ? whyHeld(inventory, latest) : undefined;
    const reason =
      view.spared.get(entry.uid) ?? (is === 'delete' ? (whyLabelKeepsNamespace(entry, view) ?? held) : undefined);
    return reason ? { ...decision, is: 'keep', reason } : decision;
  });
  const wanted = all.filter(({ is }) => is === 'delete');
  const { needs, queries } = reachOfNamespaces(wanted, inventory, view, namespaces);
  const going = withoutNeeded(new Set(wanted.map(({ entry }) => entry.uid)), needs);
  const holding = Map.groupBy(
    needs.filter(({ from }) => !going.has(from)),
    ({ to }) => to,
  );
  return all.map((decision) => {
    const reason = whyNeeded(holding.get(decision.entry.uid) ?? []);
    return reason
      ? { ...decision, is: 'keep', reason }
      : { ...decision, queries: queries.get(decision.entry.uid) ?? [] };
  });
}
