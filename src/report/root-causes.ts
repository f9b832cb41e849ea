import type { Action, ActionKind, Blocker, Cause, NamespaceReport, Report } from './model.ts';

/** Worst first. `foreseen` is a dry run's finding; `noted` needed nothing from us. */
const STANDINGS = ['blocked', 'unconfirmed', 'foreseen', 'repaired', 'noted'] as const;
export type Standing = (typeof STANDINGS)[number];

export interface RootCause {
  /** The worst among its blockers. */
  standing: Standing;
  /** The first blocker of that standing, whose evidence and fix speak for the rest. */
  lead: Blocker;
  /** Where it has that standing. */
  namespaces: string[];
  /** Everything it held, worst first, each object once. */
  held: { namespace: string; object: string }[];
  /** What we did about it, each sentence once. */
  done: string[];
}

interface Case {
  namespace: NamespaceReport;
  blocker: Blocker;
  standing: Standing;
}

const REMEDIES: Partial<Record<Cause, ActionKind[]>> = {
  finalizer: ['strip-finalizer'],
  webhook: ['remove-webhook'],
  'api-service': ['remove-api-service', 'force-finalize'],
  discovery: ['force-finalize'],
  'lost-node': ['force-delete-pod'],
  'pod-grace': ['shorten-grace'],
};

/** Groups blockers across objects and namespaces, worst first. */
export function rootCauses(report: Report): RootCause[] {
  const cases = report.namespaces
    .flatMap((namespace) =>
      namespace.blockers.map((blocker) => ({ namespace, blocker, standing: standingOf(report, namespace, blocker) })),
    )
    .sort((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing));
  const groups = Map.groupBy(cases, ({ blocker }) => `${blocker.cause} ${blocker.summary}`);
  const actions = new Map(report.namespaces.map((namespace) => [namespace, indexActions(namespace.actions)]));
  return [...groups.values()].map((group) => {
    const { blocker: lead, standing } = group[0] as Case;
    const held = group.map(({ namespace, blocker }) => ({ namespace: namespace.name, object: blocker.object }));
    const done = group.flatMap(({ namespace, blocker }) =>
      (REMEDIES[blocker.cause] ?? []).flatMap((kind) => [
        ...(actions.get(namespace)?.get(remedy(kind, blocker)) ?? []),
      ]),
    );
    return {
      standing,
      lead,
      namespaces: [...new Set(group.filter((one) => one.standing === standing).map((one) => one.namespace.name))],
      held: [...new Map(held.map((one) => [`${one.namespace} ${one.object}`, one])).values()],
      done: [...new Set(done)],
    };
  });
}

function standingOf(report: Report, { outcome }: NamespaceReport, blocker: Blocker): Standing {
  if (!blocker.cleared && (outcome === 'blocked' || outcome === 'unconfirmed')) return outcome;
  if (blocker.cause === 'stranded' || outcome === 'deleted') return 'noted';
  if (report.dryRun) return 'foreseen';
  return blocker.cleared || outcome === 'repaired' ? 'repaired' : 'noted';
}

/** An action on an object answers that object's blocker; one on the cluster answers all of its cause. */
function remedy(kind: ActionKind, { object, finalizer }: Action | Blocker): string {
  if (kind === 'strip-finalizer') return `${kind} ${object} ${finalizer}`;
  return kind === 'force-delete-pod' || kind === 'shorten-grace' ? `${kind} ${object}` : kind;
}

function indexActions(actions: Action[]): Map<string, Set<string>> {
  const groups = Map.groupBy(actions, (action) => remedy(action.kind, action));
  return new Map([...groups].map(([key, group]) => [key, new Set(group.map(({ detail }) => detail))]));
}
