import { lineText } from '../fixes/fix-text.ts';
import { mergeFixes } from '../fixes/merge-fixes.ts';
import type { Masked } from '../mask.ts';
import type { NamespaceReport, Note, Report } from '../model.ts';
import { causeSection } from '../sections/cause-section.ts';
import { changeSection } from '../sections/change-section.ts';
import { diagnosticsSection } from '../sections/diagnostics-section.ts';
import { fixBlocks } from '../sections/fix-blocks.ts';
import { hasDetails, namespaceSection } from '../sections/namespace-section.ts';
import { objectsThatGo, objectsThatStay } from '../sections/object-sections.ts';
import { headline, overallTone, overview, runningPods, timeSpent, worstFirst } from '../sections/overview.ts';
import { pictureSection } from '../sections/picture.ts';
import { type RootCause, rootCauses } from '../sections/root-causes.ts';
import { wayOutSection, withoutOurDelete } from '../sections/way-out-section.ts';
import { type Block, firstOf, type Limits, leftOut, list, names, paragraph } from './document.ts';
import { plain } from './plain.ts';

const FINALIZER_EXPLAINED =
  'A finalizer is a mark that keeps an object, and its namespace, until an operator has cleaned up after it.';

const MOST_HINTS = 3;
const ONE_BY_ONE = 'For the detail of one namespace, run kube-teardown explain with its name.';

/** Worst first. */
const NOTE_LABELS: Record<Note['level'], string> = { error: 'Error', warning: 'Warning', notice: 'Note' };

/** Puts a report in reading order: the tally, the table, what is blocked, why the job failed, the other root causes, and then the raw facts. */
export function layOut(report: Masked<Report>, limits: Limits): Block[] {
  const causes = limits.isBrief ? withoutMereWaits(rootCauses(report), report) : rootCauses(report);
  const shown = causes.slice(0, limits.causes);
  const stuck = shown.filter(({ standing }) => standing === 'blocked');
  const sections = (some: RootCause[]): Block[] => some.flatMap((cause) => causeSection(cause, limits, report.dryRun));
  const wayOut = wayOutSection(report, limits);
  const diagnostics = diagnosticsSection(report, limits);
  const changes = changeSection(report, limits);
  const withDetails = worstFirst(report.namespaces).filter((namespace) => hasDetails(namespace, report.dryRun));
  const { isBrief } = limits;
  // What is still there can be looked at again. A receipt is all that is left of its object.
  const detailed = withDetails.filter(
    ({ blockers, actions }) =>
      !isBrief ||
      blockers.some(({ cause }) => cause === 'unexplained') ||
      (!report.dryRun && actions.some(({ receipt }) => receipt?.ids.length || receipt?.addresses.length)),
  );
  const canLookAgain = isBrief && withDetails.some(({ outcome }) => report.dryRun || outcome === 'blocked');
  const title: Block = {
    kind: 'heading',
    level: 1,
    tone: overallTone(report),
    text: [`kube-teardown: ${headline(report)}`],
  };
  const remarks = [...runningPods(report), ...notes(report, limits)];
  const told = new Set(report.objects?.filter(({ namespace }) => !namespace).map(({ object }) => object));
  const leftovers = report.namespaces
    .flatMap((namespace) => namespace.leftovers ?? [])
    .filter(({ object }) => !told.has(object));
  const kept = report.namespaces.filter(({ outcome, fix }) => outcome === 'kept' && fix);
  const rest: Block[] = [
    ...objectsThatStay(report, limits),
    ...list('Left on the cluster, pointing at a deleted namespace', leftovers, limits.items, ({ object, detail }) => [
      { name: object },
      `: ${detail}`,
    ]),
    ...unclaimed(report, limits),
    ...timeSpent(report),
    ...objectsThatGo(report, limits),
    ...firstOf(detailed, limits.details, 'namespace section', (one) => namespaceSection(one, limits, report.dryRun)),
  ];
  return [
    ...(isBrief ? [] : [title]),
    ...overview(report, limits),
    ...(isBrief ? [] : remarks),
    ...(limits.hasPicture ? pictureSection(report) : []),
    ...deleteCommands('To delete what was kept:', kept, limits),
    ...sections(
      wayOut.some(({ kind }) => kind === 'code') ? stuck.map((cause) => withoutOurDelete(cause, report)) : stuck,
    ),
    ...(stuck.some(({ lead }) => lead.finalizer) ? [paragraph([FINALIZER_EXPLAINED])] : []),
    ...wayOut,
    ...hints(report, limits),
    ...diagnostics,
    ...sections(shown.slice(stuck.length)),
    ...leftOut(causes.length, limits.causes, 'root cause'),
    ...changes,
    ...(causes.length + diagnostics.length + changes.length > 0 && rest.length > 0
      ? [{ kind: 'heading', level: 2, tone: 'neutral', text: ['Details'] } satisfies Block]
      : []),
    ...rest,
    ...(isBrief ? [title, ...remarks] : []),
    ...(canLookAgain ? [paragraph([ONE_BY_ONE])] : []),
  ];
}

/** What a dry run would only wait for needs nothing from the reader yet, and the table has named it. */
function withoutMereWaits(causes: RootCause[], { namespaces }: Report): RootCause[] {
  const going = new Set(namespaces.flatMap(({ name, prediction }) => (prediction === 'blocked' ? [] : [name])));
  return causes.filter(
    ({ standing, done, subjects }) =>
      standing !== 'foreseen' || done.length > 0 || !subjects.every((name) => going.has(name)),
  );
}

function notes(report: Report, limits: Limits): Block[] {
  const told = report.notes.filter(({ repeatsObjects }) => !repeatsObjects);
  const all = Object.keys(NOTE_LABELS).flatMap((level) => told.filter((note) => note.level === level));
  return firstOf(all, limits.causes, 'note', ({ level, message }) => [paragraph([message], NOTE_LABELS[level])]);
}

/** One command for each cluster, since a job's namespaces may have to go in a certain order. */
function deleteCommands(label: string, namespaces: NamespaceReport[], limits: Limits): Block[] {
  const lines = mergeFixes(namespaces.map(({ fix }) => fix)).map((line) => plain(lineText(line)));
  if (lines.length === 0 || namespaces.length > limits.namespaces) return [];
  return [{ kind: 'code', label: [label], language: 'sh', lines }];
}

function hints({ namespaces }: Report, limits: Limits): Block[] {
  const all = namespaces.flatMap(({ name, hints = [] }) => hints.map((hint) => ({ name, ...hint })));
  return firstOf(all, Math.min(limits.causes, MOST_HINTS), 'hint', ({ name, message, fix }) => [
    paragraph(['In ', { name }, `: ${message}`], 'For next time'),
    ...fixBlocks(fix, undefined, limits),
  ]);
}

function unclaimed(report: Report, limits: Limits): Block[] {
  if (report.unclaimed.length === 0) return [];
  const shown = names(report.unclaimed, Math.min(limits.items, 5));
  return [paragraph([...shown, ' (new since the job began, but not claimed by it).'], 'Left alone')];
}
