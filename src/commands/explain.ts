import type { Cluster } from '../cluster/connection.ts';
import type { JobInventory } from '../inventory/inventory.ts';
import type { Masked } from '../report/mask.ts';
import { mergeObjects } from '../report/merge.ts';
import type { Report } from '../report/model.ts';
import { entryOf, findNamed, listOrThrow } from '../session/find/namespaces.ts';
import { tearDownFound } from '../session/find/with-marks.ts';
import { reportOfStep } from '../session/phases.ts';
import type { Session } from '../session/session.ts';
import { untilTimeout, whileLooking } from '../session/time-budget.ts';
import type { Turn } from '../session/turn.ts';
import { mergeProtections, type Settings } from '../settings/settings.ts';
import type { RecordedObject } from '../store/journal.ts';
import { policyOfStep } from '../store/related-jobs.ts';
import { findDeadBackends, findStuckObjects } from './find-stuck.ts';
import { findUses, withUses } from './in-use.ts';
import { isNarrowing, type Narrowing, narrow, whyLeftOut } from './narrowing.ts';

/** Objects that are being deleted already, as if one job had made them all. */
const asJob = (stuck: RecordedObject[], settings: Settings): JobInventory => ({
  ...mergeProtections(),
  marker: { id: '', origin: {}, settings, startedAt: 0 },
  namespaces: [],
  others: [],
  objects: stuck.map((object) => ({ ...object, source: 'stuck' })),
  wasThere: new Set(),
  created: new Set(),
  scope: 'created',
  since: Infinity,
  isRecorded: true,
});

async function explainAll(turn: Turn, narrowing: Narrowing): Promise<Report> {
  const { api } = turn.cluster;
  const signal = whileLooking(turn.settings, turn.session);
  // Either flag asks about namespaces alone.
  const isNarrowed = isNarrowing(narrowing);
  const nothing = { objects: [], notes: [] };
  const [all, stuck, dead] = await Promise.all([
    listOrThrow(api, undefined, signal),
    isNarrowed ? nothing : findStuckObjects(api, signal),
    isNarrowed ? nothing : findDeadBackends(api, signal),
  ]);
  const entries = all
    .filter((one) => !whyLeftOut(one, { ...narrowing, isTerminating: true }, api.serverNow()))
    .map((one) => entryOf(one, 'explain'));
  const outside = stuck.objects.filter(({ namespace }) => !entries.some(({ name }) => name === namespace));
  const report = await tearDownFound(turn, { entries, missing: [] }, { more: [asJob(outside, turn.settings)] });
  const notes = [...report.notes, ...stuck.notes, ...dead.notes];
  if (entries.length === 0)
    notes.push({
      level: 'notice',
      message: `No namespace ${narrowing.olderThanMs === undefined ? '' : 'of that age '}is Terminating.`,
    });
  return { ...report, objects: mergeObjects([dead, report]), notes };
}

/** A dry run, in which whatever is being deleted and is held counts as blocked already. */
export async function explain(
  session: Session,
  cluster: Cluster,
  given: Settings,
  names: string[],
  narrowing: Narrowing,
): Promise<Masked<Report>> {
  const turn = { session, cluster, ...policyOfStep(cluster, { ...given, dryRun: true }, session.env, true) };
  if (names.length === 0) return reportOfStep(turn, given, await explainAll(turn, narrowing));
  const named = await findNamed(cluster.api, names, 'explain', untilTimeout(given, session));
  const found = narrow(named, narrowing, cluster.api.serverNow());
  const [report, uses] = await Promise.all([tearDownFound(turn, found), findUses(turn, found)]);
  return reportOfStep(turn, given, withUses(report, uses));
}
