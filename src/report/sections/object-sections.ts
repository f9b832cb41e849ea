import type { FixLine } from '../fixes/fix.ts';
import { fixText } from '../fixes/fix-text.ts';
import { mergeFixes } from '../fixes/merge-fixes.ts';
import type { ObjectReport, Report } from '../model.ts';
import { namesByKind, objectNames } from '../outside/object-names.ts';
import { type Block, count, firstOf, type Limits, list, paragraph } from '../render/document.ts';
import { actionBlocks } from './action-blocks.ts';
import { fixBlocks } from './fix-blocks.ts';
import { nameOf } from './subjects.ts';
import { costList } from './way-out-section.ts';

/** Of objects that stay for one reason, this many of a kind are named. */
const MOST_ALIKE = 5;
const REMOVE_YOURSELF = 'If you know that nobody does, you can remove what is left yourself.';

/** Worst first. */
const STAYING = [
  { outcome: 'blocked', label: 'Blocked', inDryRun: 'Blocked' },
  { outcome: 'left', label: 'Left', inDryRun: 'Would be left' },
  { outcome: 'skipped', label: 'Not touched', inDryRun: 'Would be blocked' },
  { outcome: 'kept', label: 'Kept', inDryRun: 'Would be kept' },
] as const;

const goes = ({ outcome, prediction }: ObjectReport, dryRun: boolean): boolean =>
  outcome === 'deleted' || outcome === 'repaired' || (dryRun && outcome === 'skipped' && prediction !== 'blocked');

const isOutOfScope = ({ outcome, outOfScope }: ObjectReport): boolean => outcome === 'kept' && outOfScope === true;

const byReason = (objects: ObjectReport[]): [string, ObjectReport[]][] => [
  ...Map.groupBy(objects, ({ reason }) => reason),
];

/** A reason speaks of one object, and follows the names of all that share it. */
const because = (alike: ObjectReport[], reason: string): string =>
  `. ${alike.length > 1 ? 'For each of them: ' : ''}${reason}`;

/** What is still on the cluster outside the namespaces, why, and what to paste. */
export function objectsThatStay({ objects: all = [], dryRun }: Report, limits: Limits): Block[] {
  const objects = all.filter(({ onOwnCluster }) => !onOwnCluster);
  const staying = objects.filter((one) => !goes(one, dryRun) && !isOutOfScope(one));
  const groups = STAYING.flatMap(({ outcome, label, inDryRun }) =>
    byReason(staying.filter((one) => one.outcome === outcome)).map(([reason, alike]) => ({
      label: dryRun ? inDryRun : label,
      reason,
      alike,
    })),
  );
  const most = Math.min(limits.items, MOST_ALIKE);
  return [
    ...firstOf(groups, limits.causes, 'reason', ({ label, reason, alike }) => [
      paragraph([...objectNames(alike, most), because(alike, reason)], label),
      ...commandsFor(alike.slice(0, limits.items), limits),
    ]),
    ...outOfScope(objects.filter(isOutOfScope), limits),
  ];
}

/** Commands that have a cost are shown once: in the way out, or else with the object that is held. */
function commandsFor(objects: ObjectReport[], limits: Limits): Block[] {
  const untold = objects.filter(
    ({ outcome, costs, blockers }) => !costs || (outcome !== 'blocked' && blockers.length > 0),
  );
  return [...costList(untold, limits), ...fixBlocks(ownFixes(untold), undefined, limits)];
}

/** Without those that a root cause shows already. */
function ownFixes(objects: ObjectReport[]): FixLine[] {
  const fixes = objects.flatMap(({ fix, blockers }) =>
    fix && !blockers.some((one) => fixText(one.fix) === fixText(fix)) ? [fix] : [],
  );
  return mergeFixes(fixes);
}

function outOfScope(objects: ObjectReport[], limits: Limits): Block[] {
  if (objects.length === 0) return [];
  const setting = limits.forTerminal ? '--scope created' : 'scope: created';
  const kinds = namesByKind(objects, Math.min(limits.items, MOST_ALIKE));
  // Whether others use them is looked into only under that scope.
  const which =
    objects.length === 1 ? 'it would go too, unless somebody else uses it' : 'those that nobody else uses would go too';
  return [
    ...list('Created by the job, and left in place', kinds, limits.items, (phrase) => phrase),
    paragraph(['With ', { name: setting }, `, ${which}. ${REMOVE_YOURSELF}`]),
    ...fixBlocks(ownFixes(objects), undefined, limits),
  ];
}

/** What went, or would go, outside the namespaces, the steps that were more than a delete, and what is merely new. Folded away. */
export function objectsThatGo({ objects = [], dryRun }: Report, limits: Limits): Block[] {
  const going = objects.filter((one) => goes(one, dryRun));
  const label = `${dryRun ? 'Would be removed' : 'Removed'} outside the namespaces`;
  const removed = list(label, byReason(going), limits.items, ([reason, alike]) => [
    ...objectNames(alike, limits.items),
    because(alike, reason),
  ]);
  const actions = objects
    .filter(({ outcome }) => outcome !== 'deleted')
    .flatMap((one) =>
      one.actions.map((action) => (action.object === one.object ? { ...action, object: nameOf(one) } : action)),
    )
    .filter(({ kind, manifest }) => kind !== 'delete-object' || manifest);
  const steps = actionBlocks(actions, limits, dryRun);
  const merelyNew = objects.filter(({ onOwnCluster }) => onOwnCluster);
  const kinds = namesByKind(merelyNew, Math.min(limits.items, MOST_ALIKE));
  const leftLabel = "Left on the job's own cluster";
  const folds = [
    { title: `${label}: ${count(going.length, 'object')}`, blocks: removed },
    { title: `${dryRun ? 'The plan' : 'What happened'} outside the namespaces`, blocks: steps },
    {
      title: `${leftLabel}: ${count(merelyNew.length, 'new object')}`,
      blocks: list(leftLabel, kinds, limits.items, (phrase) => phrase),
    },
  ];
  return folds.filter(({ blocks }) => blocks.length > 0).map((fold) => ({ kind: 'fold', ...fold }));
}
