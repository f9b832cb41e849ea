import type { Reconnection } from '../cluster/connection.ts';
import type { NamespaceId } from '../cluster/resources/namespaces.ts';
import { emptyReport, type Report, untouched } from '../report/model.ts';
import { sortClaims } from '../tracking/claims.ts';
import { type Job, readClaims } from '../tracking/job-file.ts';
import { awaitClaims, witnessOf } from '../tracking/recorder/ask.ts';
import { survey } from '../tracking/survey.ts';
import { markClaims } from './mark-claims.ts';
import { mergeObjects } from './merge-reports.ts';
import { type RunContext, signalUntil } from './run-context.ts';
import { tearDown } from './tear-down.ts';

export interface ClaimsOutcome {
  report: Report;
  /** The UIDs that were torn down or kept. Undefined if the claims could not all be found. */
  handled: string[] | undefined;
  /** The UIDs in the claims file when it was last read. */
  seen: Set<string>;
}

/** Something may create namespaces for ever. */
const MOST_ROUNDS = 3;
/** The namespace controller takes over 5 s. With less left, a further round could only end as `blocked`. */
const SHORTEST_ROUND_MS = 10_000;

export const unseenClaims = (job: Job, seen: Set<string>): NamespaceId[] =>
  readClaims(job).filter(({ uid }) => !seen.has(uid));

/** Tears down the job's namespaces, or keeps them for the reason given, and then those that it created meanwhile. */
export async function tearDownClaims(
  connection: Extract<Reconnection, { kind: 'connected' }>,
  job: Job,
  { keep, isLast }: { keep: string | undefined; isLast: boolean },
  context: RunContext,
): Promise<ClaimsOutcome> {
  const { api } = connection;
  const deadline = context.startedAt + job.settings.timeoutMs;
  const report: Report = { ...emptyReport(), dryRun: job.settings.dryRun };
  const handled = new Set<string>();
  const skipped = new Map<string, string>();
  let isSurveyed = true;
  for (let round = 1; ; round++) {
    const { notes, ...found } = await survey(api, job, signalUntil(deadline, context));
    const { claimed: all, spared, unclaimed } = sortClaims(job, found);
    const claimed = all.filter(
      ({ uid, seen }) => !handled.has(uid) && (!job.reported.includes(uid) || (seen && !isLast)),
    );
    if (notes.some(({ level }) => level === 'error')) isSurveyed = false;
    if (!job.settings.dryRun) notes.push(...(await markClaims(api, job, claimed, keep !== undefined, context)));
    const names = all.map(({ name }) => name);
    const targets = claimed.map(({ name, uid }) => ({ name, uid, siblings: names.filter((one) => one !== name) }));
    const { scope, keepObjects } = job.settings;
    const claim = {
      namespaces: targets.map(({ name }) => name),
      scope,
      keepObjects,
      created: [],
      since: job.startedAt,
    };
    const work = keep ? { targets: [], claims: [] } : { targets, claims: [claim] };
    const done = await tearDown(connection, work, job.settings, context, witnessOf(job));
    const kept = keep ? claimed.filter(({ seen }) => seen).map(({ name }) => untouched(name, 'kept', keep)) : [];
    for (const { uid } of claimed) handled.add(uid);
    for (const { name, reason } of spared) skipped.set(name, reason);
    report.namespaces.push(...done.namespaces, ...kept);
    report.objects = mergeObjects([report, done]);
    report.notes.push(...notes, ...done.notes);
    report.seconds = Math.max(report.seconds, done.seconds);

    await awaitClaims(job, signalUntil(deadline, context));
    const seen = new Set([...found.created.map(({ uid }) => uid), ...handled]);
    const hasTime = !context.signal.aborted && Date.now() + SHORTEST_ROUND_MS < deadline;
    if (round < MOST_ROUNDS && hasTime && unseenClaims(job, seen).length > 0) continue;
    report.namespaces.push(...[...skipped].map(([name, reason]) => untouched(name, 'skipped', reason)));
    return { report: { ...report, unclaimed }, handled: isSurveyed ? [...handled] : undefined, seen };
  }
}
