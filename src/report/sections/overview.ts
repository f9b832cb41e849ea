import type { Cause } from '../../engine/finding.ts';
import type { Blocker, NamespaceReport, ObjectReport, Outcome, Report, Verdict } from '../model.ts';
import {
  type Block,
  count,
  duration,
  type Limits,
  leftOut,
  names,
  namesText,
  type Phrase,
  paragraph,
  type Tone,
} from '../render/document.ts';
import { clip, plain } from '../render/plain.ts';
import { age } from './listing.ts';
import { simplyWent } from './subjects.ts';

const OUTCOMES: Outcome[] = ['deleted', 'deleting', 'repaired', 'blocked', 'unconfirmed', 'kept', 'skipped'];
const WORST_FIRST: Outcome[] = ['blocked', 'unconfirmed', 'repaired', 'kept', 'skipped', 'deleting', 'deleted'];

const TONES: Record<Outcome | 'left' | 'waits', Tone> = {
  blocked: 'bad',
  left: 'warning',
  unconfirmed: 'warning',
  repaired: 'warning',
  deleted: 'good',
  deleting: 'good',
  kept: 'neutral',
  skipped: 'neutral',
  waits: 'neutral',
};

const PREDICTIONS: Record<NonNullable<NamespaceReport['prediction']>, string> = {
  deleted: 'would be deleted',
  repaired: 'would be repaired',
  waits: 'would be waited for',
  blocked: 'would be blocked',
};

/** For one that is being deleted already, and does not go. */
const STUCK: typeof PREDICTIONS = {
  deleted: 'stuck',
  repaired: 'stuck; delete can fix it',
  waits: 'stuck; delete would only wait',
  blocked: 'stuck; delete cannot fix it',
};

const STAGES = [
  ['inspecting', 'inspecting'],
  ['draining', 'letting operators finish'],
  ['terminating', 'in the phase Terminating'],
] as const;

/** How many ended each way, in a fixed order. */
function tallyOf(all: (NamespaceReport | ObjectReport)[]): [word: string, number: number][] {
  const groups = Map.groupBy(all, ({ outcome, prediction }) =>
    prediction && outcome !== 'blocked' ? PREDICTIONS[prediction] : outcome,
  );
  return [...OUTCOMES, 'left', ...Object.values(PREDICTIONS)].flatMap((word) => {
    const group = groups.get(word);
    return group ? [[word, group.length]] : [];
  });
}

/** Such as `2 deleted, 1 blocked, 3 objects left, 14 s`. Beside namespaces, only objects that need attention count. */
export function headline(report: Report): string {
  const { namespaces, objects = [], changes = [] } = report;
  const restored = changes.filter(({ outcome }) => outcome === 'restored').length;
  const counted = objects.filter(
    (object) => (namespaces.length === 0 && !object.onOwnCluster) || ['bad', 'warning'].includes(toneOf(object)),
  );
  const counts = [
    ...tallyOf(namespaces).map(([word, number]) => `${number} ${word}`),
    ...tallyOf(counted).map(([word, number]) => `${count(number, 'object')} ${word}`),
    ...(changes.length > restored ? [`${count(changes.length - restored, 'existing object')} changed`] : []),
    ...(restored > 0 ? [`${count(restored, 'existing object')} restored`] : []),
  ];
  const none = report.dryRun ? 'no namespaces found' : 'no namespaces to delete';
  const tally = counts.length === 0 ? none : [...counts, duration(report.seconds)].join(', ');
  return report.dryRun ? `${tally} (dry run, nothing was changed)` : tally;
}

export function overallTone({ namespaces, objects = [], notes, dryRun }: Report): Tone {
  const tones = new Set([...namespaces, ...objects].map(toneOf));
  if (tones.has('bad') || notes.some(({ level }) => level === 'error')) return 'bad';
  if (tones.has('warning') || notes.some(({ level }) => level === 'warning')) return 'warning';
  return tones.has('good') && !dryRun ? 'good' : 'neutral';
}

export function worstFirst(namespaces: NamespaceReport[]): NamespaceReport[] {
  const rank = ({ outcome, prediction }: NamespaceReport): number =>
    WORST_FIRST.indexOf(outcome === 'blocked' || !prediction ? outcome : prediction === 'waits' ? 'kept' : prediction);
  return namespaces.toSorted((a, b) => rank(a) - rank(b));
}

/** A table of the namespaces, or one line if all of them simply went. */
export function overview(report: Report, limits: Limits): Block[] {
  const namespaces = worstFirst(report.namespaces);
  if (namespaces.length === 0) return [];
  if (allWent(report)) {
    const all = namespaces.map(({ name }) => name);
    const isAllGone = namespaces.every(({ outcome }) => outcome === 'deleted');
    const how = limits.forTerminal ? 'add --wait' : 'set wait to true';
    const rest = isAllGone ? '.' : `. Kubernetes is left to finish that. To wait for it, ${how}.`;
    return [paragraph([isAllGone ? 'Deleted ' : 'Began to delete ', ...names(all, limits.items), rest])];
  }
  const hasSigns = namespaces.some(({ ageSeconds }) => ageSeconds !== undefined);
  // How long a dry run took over one namespace is not worth a terminal's room.
  const hasTime = !hasSigns && !(limits.forTerminal && report.dryRun);
  const rows = namespaces.slice(0, limits.namespaces).map((namespace) => ({
    tone: toneOf(namespace),
    cells: [
      [outcomeOf(namespace)],
      [{ name: namespace.name }],
      ...(hasSigns ? signsOf(namespace) : []),
      ...(hasTime ? [[duration(namespace.seconds)]] : []),
      why(namespace, limits),
    ],
  }));
  const head = ['Outcome', 'Namespace', ...(hasSigns ? ['Age', 'Pods'] : []), ...(hasTime ? ['Time'] : []), 'Why'];
  return [
    { kind: 'table', head, rows, isTight: limits.isBrief },
    ...leftOut(namespaces.length, limits.namespaces, 'namespace'),
  ];
}

const signsOf = ({ ageSeconds, runningPods, prediction }: NamespaceReport): Phrase[] =>
  ageSeconds === undefined || !prediction ? [[], []] : [[age(ageSeconds)], [String(runningPods ?? '?')]];

/** Of a dry run's namespaces, those that would go with pods running in them. */
export function runningPods({ namespaces }: Report): Block[] {
  const live = namespaces.flatMap(({ name, runningPods, prediction }) => (runningPods && prediction ? [name] : []));
  return live.length > 0
    ? [paragraph([`Pods are running in ${count(live.length, 'namespace')}: `, ...names(live, 5), '.'])]
    : [];
}

/** Namespaces go side by side, so the slowest accounts for the whole. */
export function timeSpent(report: Report): Block[] {
  const [slowest] = report.namespaces.toSorted((a, b) => b.seconds - a.seconds);
  const time = slowest?.time;
  if (!time || report.dryRun || allWent(report)) return [];
  const stages = STAGES.filter(([key]) => time[key] >= 0.05).map(([key, words]) => `${duration(time[key])} ${words}`);
  if (stages.length === 0) return [];
  const subject = report.namespaces.length > 1 ? ', the slowest, took ' : ' took ';
  return [paragraph([{ name: slowest.name }, `${subject}${stages.join(', ')}.`], 'Time')];
}

const allWent = ({ namespaces, dryRun }: Report): boolean =>
  !dryRun && namespaces.every((one) => simplyWent(one) && !one.reason && !one.inUse);

function toneOf(one: NamespaceReport | ObjectReport): Tone {
  const { outcome, prediction } = one;
  if (outcome !== 'blocked' && 'wasRepaired' in one) return TONES.repaired;
  return TONES[outcome === 'blocked' || outcome === 'left' ? outcome : (prediction ?? outcome)];
}

function outcomeOf({ outcome, prediction }: NamespaceReport): string {
  if (!prediction) return outcome;
  if (outcome !== 'blocked') return PREDICTIONS[prediction];
  return STUCK[prediction];
}

const CAUSES: Record<Cause, string> = {
  finalizer: 'a finalizer',
  webhook: 'an admission webhook',
  'admission-policy': 'an admission policy',
  'api-service': 'an API that is down',
  'conversion-webhook': 'a conversion webhook',
  discovery: 'failed API discovery',
  'list-failure': 'objects that cannot be listed',
  'delete-failure': 'objects that cannot be deleted',
  'crd-deleting': 'a CRD that is being deleted',
  'lost-node': 'a pod on a lost node',
  'pod-grace': 'a pod that is slow to stop',
  storage: 'storage in use',
  'storage-driver': 'volumes that its driver has not deleted',
  stranded: 'objects from an earlier namespace',
  permission: 'a missing permission',
  'cluster-unreachable': 'an unreachable cluster',
  'serves-others': 'other namespaces that need it',
  controller: 'time ran out, and Kubernetes is still deleting it',
  unexplained: 'an unknown cause',
};

const VERDICTS: Record<Verdict, string> = {
  'built-in': 'a finalizer of Kubernetes itself',
  guarded: 'cleanup outside the cluster is not done',
  live: 'an operator has not finished',
  unknown: 'a finalizer whose operator cannot be seen',
  gone: 'a finalizer whose operator is gone',
  silent: 'a finalizer with no working operator',
};

/** For a namespace in which nothing has been deleted yet. */
const FORECASTS: Partial<typeof VERDICTS> = {
  live: 'an operator would clean up first',
  guarded: 'something outside the cluster would have to be cleaned up first',
};

/** A few words only: the root causes have the full sentences. */
export function heldBy(blockers: Blocker[], isForecast = false): string {
  const holding = blockers.filter(({ cleared }) => !cleared);
  const wordsFor = ({ cause, verdict }: Blocker): string =>
    cause === 'finalizer' && verdict ? (isForecast && FORECASTS[verdict]) || VERDICTS[verdict] : CAUSES[cause];
  const causes = [...Map.groupBy(holding.length > 0 ? holding : blockers, wordsFor)].map(([words, alike]) => {
    const finalizers = new Set(alike.flatMap(({ cause, finalizer }) => (cause === 'finalizer' && finalizer) || []));
    const clipped = [...finalizers].map((one) => clip(plain(one), 120));
    const shown = namesText(clipped, 2);
    return shown ? `${words} (${shown})` : words;
  });
  return causes.slice(0, 2).join(', ') + (causes.length > 2 ? ` and ${causes.length - 2} more` : '');
}

function why({ reason = '', inUse, blockers, prediction, phase, outcome }: NamespaceReport, limits: Limits): Phrase {
  const shown = heldBy(blockers, prediction !== undefined && phase === 'Active');
  const sentence = shown && `${shown.charAt(0).toUpperCase()}${shown.slice(1)}${reason ? '.' : ''}`;
  const state = prediction && phase === 'Terminating' && outcome !== 'blocked' && 'Terminating.';
  const use = inUse && inUse !== reason && `In use: ${clip(plain(inUse), limits.characters)}`;
  return [[use, state, sentence, clip(plain(reason), limits.characters)].filter(Boolean).join(' ')];
}
