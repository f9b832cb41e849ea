import { likeliestFirst } from '../diagnostics/rank.ts';
import type { Settings } from '../settings/settings.ts';
import type { DiagnosisReport, NamespaceReport, Note, ObjectReport, Report } from './model.ts';
import { warning } from './model.ts';
import { count, duration, namesText, secondsOf } from './render/document.ts';

export interface RepairReport extends Pick<NamespaceReport, 'name' | 'blockers' | 'actions' | 'events' | 'logs'> {
  /** When the job deleted the namespace, and when this was done. */
  since: number;
  at: number;
}

interface HeldWait {
  name: string;
  ms: number;
  /** What held the namespace, in a few words. */
  by: string;
  isRepairable: boolean;
  /** Only pods that were slow to stop held it. */
  isSlowPods: boolean;
}

/** What happened to the namespaces that the job itself deleted. */
export interface JobPast {
  repairs: RepairReport[];
  /** The objects that were repaired because the job had deleted their CRD. */
  freed: ObjectReport[];
  /** Latest first. */
  evidence: { name: string; at: string; diagnostics: DiagnosisReport[] }[];
  /** The namespaces that were described too late. */
  late: string[];
  waits: HeldWait[];
  hasChildDied: boolean;
  settings: Pick<Settings, 'repair' | 'dryRun'>;
}

/** The job may have used the name many times. */
function repairedAt(repairs: RepairReport[]): string {
  const times = [...new Set(repairs.map(({ at }) => new Date(at).toISOString().slice(11, 19)))];
  return `It was repaired while the job ran, at ${namesText(times, 3)} UTC.`;
}

const distinct = <T>(all: T[]): T[] => [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];

function withRepairs(report: NamespaceReport, repairs: RepairReport[]): NamespaceReport {
  if (repairs.length === 0) return report;
  const all = [...repairs, report];
  const { time: _, ...untimed } = report;
  const isGone = report.outcome === 'deleted' || report.outcome === 'repaired';
  return {
    ...(report.outcome === 'deleted' ? untimed : report),
    ...(isGone ? { outcome: 'repaired', reason: repairedAt(repairs) } : { wasRepaired: true }),
    // How long the tests had to wait says more than how long this step took to find it gone.
    ...(report.outcome === 'deleted' && {
      seconds: secondsOf(repairs.reduce((longest, { since, at }) => Math.max(longest, at - since), 0)),
    }),
    blockers: all.flatMap(({ blockers }) => blockers),
    actions: all.flatMap(({ actions }) => actions),
    events: distinct(all.flatMap(({ events = [] }) => events)),
    logs: distinct(all.flatMap(({ logs = [] }) => logs)),
  };
}

/** One entry for each object. What the teardown says of one that is still there is the last word. */
function withFreed(objects: ObjectReport[], freed: ObjectReport[]): ObjectReport[] {
  const entries = Map.groupBy([...freed, ...objects], ({ namespace, object }) => `${namespace}/${object}`);
  return [...entries.values()].map((all) =>
    all.reduce((earlier, later) => ({
      ...(later.outcome === 'deleted' ? earlier : later),
      wasRepaired: earlier.wasRepaired,
      blockers: [...earlier.blockers, ...later.blockers],
      actions: [...earlier.actions, ...later.actions],
    })),
  );
}

function withEvidence(report: NamespaceReport, evidence: JobPast['evidence']): NamespaceReport {
  if (evidence.length === 0) return report;
  const earlier = evidence.map(({ at, diagnostics }) => diagnostics.map((one) => ({ ...one, at })));
  // One that is stuck is described again at the end.
  const since = report.diagnostics?.filter(({ summary }) => !earlier[0]?.some((one) => one.summary === summary)) ?? [];
  return { ...report, diagnostics: likeliestFirst<DiagnosisReport>([since, ...earlier]) };
}

/** One note for the namespaces that were held alike. */
function waitNote(alike: HeldWait[], { repair, dryRun }: JobPast['settings']): Note {
  const { name, ms, by, isRepairable, isSlowPods } = alike.reduce((longest, one) =>
    one.ms > longest.ms ? one : longest,
  );
  const total = duration(alike.reduce((sum, one) => sum + one.ms, 0) / 1000);
  const others =
    alike.length > 1
      ? ` They also waited for ${count(alike.length - 1, 'other namespace')} that the same thing held, ${total} in all.`
      : '';
  const remedy = dryRun
    ? 'Without dry-run, repair: during-job'
    : 'With the input repair: during-job, or the flag --repair during-job, kube-teardown';
  const wouldHelp = isRepairable && (repair !== 'during-job' || dryRun);
  return {
    level: wouldHelp ? 'warning' : 'notice',
    message: [
      `The tests deleted the namespace ${name}, and waited ${duration(ms / 1000)} for it to go.`,
      by ? ` The cause: ${by}.` : '',
      others,
      wouldHelp ? ` ${remedy} frees such a namespace while the tests are still running.` : '',
      isSlowPods ? ' With repair: during-job, the input pod-grace limits how long such a pod gets.' : '',
    ].join(''),
  };
}

const lateNote = (late: string[]): Note => ({
  level: 'notice',
  message: `The tests deleted ${namesText([...new Set(late)], 5)}, and Kubernetes began on that before it could be described. What was wrong there may be missing from this report.`,
});

const CHILD_DIED = warning(
  'The process that looks after namespaces which the tests delete ended early. Some evidence may be missing, and what it had not repaired was left to this step.',
);

/** Adds to a teardown's report what happened before it. A name that the job used many times has one entry. */
export function withJobPast(report: Report, past: JobPast): Report {
  const repairs = Map.groupBy(past.repairs, ({ name }) => name);
  const evidence = Map.groupBy(past.evidence, ({ name }) => name);
  const listed = new Set(report.namespaces.map(({ name }) => name));
  const gone = [...new Set([...repairs.keys(), ...evidence.keys()]).difference(listed)].map(
    (name): NamespaceReport => ({ name, outcome: 'deleted', seconds: 0, blockers: [], actions: [] }),
  );
  const waits = Map.groupBy(past.waits, ({ by, isRepairable }) => `${by} ${isRepairable}`);
  return {
    ...report,
    namespaces: [...report.namespaces, ...gone].map((one) =>
      withEvidence(withRepairs(one, repairs.get(one.name) ?? []), evidence.get(one.name) ?? []),
    ),
    ...(past.freed.length > 0 && { objects: withFreed(report.objects ?? [], past.freed) }),
    notes: [
      ...waits.values().map((alike) => waitNote(alike, past.settings)),
      ...(past.late.length > 0 ? [lateNote(past.late)] : []),
      ...(past.hasChildDied ? [CHILD_DIED] : []),
      ...report.notes,
    ],
  };
}

/** For a terminal, as it happens: one line for what was done to any number of objects alike. */
export const repairLines = ({ name, actions }: Pick<RepairReport, 'name' | 'actions'>): string[] =>
  [...Map.groupBy(actions, ({ detail }) => detail)].map(([detail, [first, ...rest]]) => {
    const more = rest.length > 0 ? ` and ${rest.length} more` : '';
    return `kube-teardown: repairing ${name}, ${first?.object}${more}. ${detail}`;
  });
