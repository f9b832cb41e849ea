import { pause } from '../clock/pause.ts';
import type { ObjectName } from '../cluster/resources/reference.ts';
import type { NamespaceDecision, ObjectDecision } from '../inventory/decision.ts';
import type { Inventory } from '../inventory/inventory.ts';
import { namesOfJob } from '../inventory/inventory.ts';
import { select } from '../inventory/select.ts';
import { withChanges } from '../report/restored.ts';
import { tearDown } from '../session/tear-down.ts';
import { engineDeadline, SHORTEST_ROUND_MS, untilTimeout, whileLooking } from '../session/time-budget.ts';
import type { JobEnd, Phase, Teardown, Turn } from '../session/turn.ts';
import { inventoryOf, withNotes } from '../session/turn.ts';
import { readJournal } from '../store/journal.ts';
import { remainingOf } from '../store/remaining.ts';
import { hasChanges } from './change-store.ts';
import { settleChanges } from './settle-changes.ts';

/** A teardown that was stopped still names the changes. */
const STOPPED_MS = 1000;
/** How long the pods of a restored workload get to be replaced, and how often that is checked. */
const [ROLLOUT_MS, RECHECK_MS] = [30_000, 2000];

const hasAny = ({ job }: JobEnd): boolean =>
  job.settings.changes !== 'ignore' && (hasChanges(job.directory) || readJournal(job).changing.size > 0);

async function settle(
  { cluster, session, settings }: Turn,
  { job, kept }: JobEnd,
  inventories: Inventory[],
  decisions: NamespaceDecision[],
  isEarly: boolean,
): ReturnType<typeof settleChanges> {
  const { policy, clusterPolicy, policyFault, namespaces } = inventories[0] as Inventory;
  const own = new Set(namesOfJob(job.id, inventories));
  const going = new Set(
    decisions.flatMap(({ is, entry }) => (is === 'delete' && own.has(entry.name) ? [entry.name] : [])),
  );
  const { aborted } = session.signal;
  const gate = {
    ...{ protections: policy, clusterPolicy, policyFault, marker: job, going, staying: own.difference(going) },
    namespaces: namespaces && new Map(namespaces.map((one) => [one.name, one])),
    kept: kept ?? (aborted ? 'The teardown was stopped.' : undefined),
  };
  const signal = aborted ? AbortSignal.timeout(STOPPED_MS) : (isEarly ? whileLooking : untilTimeout)(settings, session);
  return settleChanges({ api: cluster.api, job, gate, own, isEarly, signal });
}

/** Puts back, before the first deletes, what those would harm. What could not be put back must not pass for the job's. */
export async function restoreUrgent(turn: Turn, done: Teardown, inventory: Inventory): Promise<[Teardown, Inventory]> {
  const { end, settings } = turn;
  if (!end || end.kept || settings.dryRun || done.inventories.length > 0 || !hasAny(end)) return [done, inventory];
  const { changes, open } = await settle(turn, end, [inventory], select(inventory).namespaces, true);
  const jobs = inventory.jobs.map((job) => ({ ...job, wasThere: new Set([...job.wasThere, ...open]) }));
  return [changes.length > 0 ? { ...done, report: { ...done.report, changes } } : done, { ...inventory, jobs }];
}

/** Reports or restores what the job did to what was there. */
export const endChanges: Phase = async (turn, done) => {
  const { end } = turn;
  const {
    changes = [],
    notes = [],
    settled = [],
  } = end && hasAny(end) ? await settle(turn, end, done.inventories, done.namespaces, false) : {};
  const results = [...done.results, ...settled.map((uid) => ({ uid, outcome: 'kept' }) as const)];
  return withNotes({ ...done, results, report: withChanges(done.report, changes) }, ...notes);
};

const neederOf = (decision: ObjectDecision): ObjectName | undefined =>
  decision.is === 'keep' && decision.isCovered && decision.reason.is === 'needed' ? decision.reason.by : undefined;

/**
 * The job may have made a standing workload use one of its own objects, such as a ConfigMap. Once that is restored, the
 * gate is asked again about what it kept as needed.
 */
export const tearDownUnneeded: Phase = async (turn, before) => {
  const { end, session, settings } = turn;
  const places = new Set(
    before.report.changes?.flatMap(({ outcome, namespace = '' }) => (outcome === 'restored' ? [namespace] : [])),
  );
  const mayBeFreed = (one: ObjectDecision): boolean => places.has(neederOf(one)?.namespace as string);
  if (!end || settings.scope !== 'created' || !before.objects.some(mayBeFreed)) return before;
  const until = Math.min(Date.now() + ROLLOUT_MS, engineDeadline(turn) - SHORTEST_ROUND_MS);
  let [done, kept] = [before, before.objects.filter(neederOf)];
  while (Date.now() < until && !session.signal.aborted) {
    const uids = new Set(kept.map(({ object }) => object.uid));
    const remaining = remainingOf(end.job, readJournal(end.job), { claimed: [], isLast: true });
    const jobs = [{ ...remaining, objects: remaining.objects.filter(({ uid }) => uids.has(uid)) }];
    const decided = done.objects.length;
    done = await tearDown(
      turn,
      done,
      await inventoryOf(turn, { jobs, namespaces: undefined }, untilTimeout(settings, session)),
    );
    kept = done.objects.slice(decided).filter(neederOf);
    if (!kept.some((one) => mayBeFreed(one) && neederOf(one)?.resource === 'pods')) break;
    await pause(RECHECK_MS, session.signal);
  }
  return done;
};
