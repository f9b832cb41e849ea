import { mergeFixes } from '../fixes/merge-fixes.ts';
import type { Action, ActionKind, Blocker, Cause, Report } from '../model.ts';
import { namesText } from '../render/document.ts';
import { type ReportSubject, subjectsOf } from './subjects.ts';

/** Worst first. `foreseen` is a dry run's finding; `noted` needed nothing from us. */
const STANDINGS = ['blocked', 'unconfirmed', 'left', 'foreseen', 'repaired', 'noted'] as const;
export type CauseStatus = (typeof STANDINGS)[number];

export interface RootCause {
  /** The worst among its blockers. */
  standing: CauseStatus;
  /** The first blocker of that standing, whose evidence speaks for the rest. Its summary and fix cover them all. */
  lead: Blocker;
  /** The namespaces, and the objects outside them, for which it has that standing. */
  subjects: string[];
  /** Everything it held, worst first, each object once. */
  held: { namespace: string | undefined; object: string }[];
  /** What was said of it, each thing once, with the first object that it was said of. */
  said: { text: string; namespace: string | undefined; object: string }[];
  /** What we did about it, each sentence once. */
  done: string[];
}

const REMEDIES: Partial<Record<Cause, ActionKind[]>> = {
  finalizer: ['strip-finalizer'],
  webhook: ['remove-webhook'],
  'api-service': ['remove-api-service', 'force-finalize'],
  discovery: ['force-finalize'],
  'lost-node': ['force-delete-pod'],
  'pod-grace': ['shorten-grace'],
};

/** One operator that is gone is one cause, however many finalizers it had. */
const likenessOf = ({ cause, summary, operator, finalizer }: Blocker): string =>
  operator ? `${cause} ${operator} ${summary.replace(`the finalizer ${finalizer}`, '')}` : `${cause} ${summary}`;

function leadOf(all: Blocker[]): Blocker {
  const first = all[0] as Blocker;
  const finalizers = [...new Set(all.flatMap(({ finalizer }) => finalizer ?? []))];
  const several = (): string => `the finalizers ${namesText(finalizers, 5)}`;
  const summary =
    finalizers.length > 1 ? first.summary.replace(`the finalizer ${first.finalizer}`, several) : first.summary;
  return { ...first, summary, fix: mergeFixes(all.map(({ fix }) => fix)) };
}

/** Groups blockers across objects and namespaces, worst first. */
export function rootCauses(report: Report): RootCause[] {
  const subjects = subjectsOf(report).filter(({ blockers }) => blockers.length > 0);
  const cases = subjects
    .flatMap((subject) =>
      subject.blockers.map((blocker) => ({ subject, blocker, standing: standingOf(report, subject, blocker) })),
    )
    .sort((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing));
  const groups = Map.groupBy(cases, ({ blocker }) => likenessOf(blocker));
  const actions = new Map(subjects.map((subject) => [subject, indexActions(subject.actions)]));
  return [...groups.values()].map((group) => {
    const { standing } = group[0] as (typeof cases)[number];
    const worst = group.filter((one) => one.standing === standing);
    const held = group.map(({ subject, blocker }) => ({ namespace: subject.namespace, object: blocker.object }));
    const said = worst.flatMap(({ subject: { namespace }, blocker: { object, said = [] } }) =>
      said.map((text) => ({ text, namespace, object })),
    );
    const done = group.flatMap(({ subject, blocker }) =>
      (REMEDIES[blocker.cause] ?? []).flatMap((kind) => [...(actions.get(subject)?.get(remedy(kind, blocker)) ?? [])]),
    );
    return {
      standing,
      lead: leadOf(worst.map(({ blocker }) => blocker)),
      subjects: [...new Set(worst.map(({ subject }) => subject.name))],
      held: [...new Map(held.map((one) => [`${one.namespace} ${one.object}`, one])).values()],
      said: [...Map.groupBy(said, ({ text }) => text).values()].flatMap((alike) => alike.slice(0, 1)),
      done: [...new Set(done)],
    };
  });
}

function standingOf(report: Report, { outcome }: ReportSubject, blocker: Blocker): CauseStatus {
  if (!blocker.cleared && (outcome === 'blocked' || outcome === 'unconfirmed' || outcome === 'left')) return outcome;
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
