import pLimit from 'p-limit';
import type { Cluster } from '../cluster/connection.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import { runAsker } from '../github/runs.ts';
import { count } from '../report/document.ts';
import { type Report, untouched } from '../report/model.ts';
import { untouchedObject } from '../report/untouched-object.ts';
import { matchesAnyGlob } from '../settings/glob.ts';
import type { Settings } from '../settings/settings.ts';
import { claimsFromMarks, type MarkedObject, ownersStaying } from '../tracking/marked-claims.ts';
import { jobOf, OWNER_LABEL, type Ownership, readOwnership } from '../tracking/marks.ts';
import { isSameRepository, originOf } from '../tracking/origin.ts';
import { isProtected } from '../tracking/protection.ts';
import { reasonToLeave, standingReason } from '../tracking/sweep-selection.ts';
import { tearDownFound } from './delete.ts';
import { findMarkedObjects } from './find-marked-objects.ts';
import { listOrThrow } from './find-namespaces.ts';
import { mergeObjects } from './merge-reports.ts';
import { type RunContext, signalUntil, whileLooking } from './run-context.ts';

const ASKS_AT_ONCE = 4;

/** Splits off those for which there is a reason to stay. */
async function sort<T>(
  all: T[],
  reasonFor: (one: T) => Promise<string | undefined>,
): Promise<{ going: T[]; staying: [T, string][] }> {
  const reasons = await pLimit(ASKS_AT_ONCE).map(all, reasonFor);
  return {
    going: all.filter((_, index) => !reasons[index]),
    staying: all.flatMap((one, index): [T, string][] => (reasons[index] ? [[one, reasons[index]]] : [])),
  };
}

/** Tears down what jobs left behind. When in doubt it deletes nothing, and says why. */
export async function sweep(cluster: Cluster, settings: Settings, token: string, context: RunContext): Promise<Report> {
  const { api, ownNamespace } = cluster;
  const { match, selector, protect, scope, ttlMs, timeoutMs } = settings;
  const here = originOf(context.env);
  const isFromHere = (marks: Ownership | undefined): boolean =>
    !here.server || isSameRepository(marks?.origin ?? {}, here);
  // Asking and searching must leave time for deleting.
  const signal = signalUntil(context.startedAt + timeoutMs / 3, context);
  const later = whileLooking(settings, context);
  const ask = runAsker(token, context.env, later);
  const selected = await listOrThrow(api, [OWNER_LABEL, selector].filter(Boolean).join(','), signal);
  const labelled = selector ? await listOrThrow(api, OWNER_LABEL, signal) : selected;
  const matching = selected.filter(({ name }) => match.length === 0 || matchesAnyGlob(name, match));
  const own = matching.filter((one) => isFromHere(readOwnership(one)));
  const doubts = new Set<string>();

  async function reasonByRun(createdAt: number, ownership: Ownership): Promise<string | undefined> {
    const standing = standingReason(ownership);
    if (standing) return standing;
    const run = await ask(ownership.origin);
    if (run.is === 'unknown') doubts.add(run.why);
    return reasonToLeave({ createdAt }, ownership, run, { serverNow: api.serverNow(), ttlMs });
  }
  async function reasonForNamespace(namespace: Namespace): Promise<string | undefined> {
    const ownership = readOwnership(namespace);
    if (!ownership) return 'Its marks are incomplete, copied from another namespace, or from a later release.';
    if (isProtected(namespace.name, [...protect, ...ownership.protect], ownNamespace)) return 'It is protected.';
    return reasonByRun(namespace.createdAt, ownership);
  }

  const isExpected = own.some((one) => readOwnership(one)?.scope === 'created');
  const [namespaces, marked] = await Promise.all([
    sort(own, reasonForNamespace),
    (scope ?? 'created') === 'created' ? findMarkedObjects(api, isExpected, signal) : { objects: [], notes: [] },
  ]);
  const owners = ownersStaying(labelled, namespaces.going);
  // An object's age counts from its job's start, so that it is never due later than the job's namespaces.
  const reasonForObject = async ({ owner, ownership }: MarkedObject): Promise<string | undefined> =>
    (await reasonByRun(ownership.startedAt ?? api.serverNow(), ownership)) ??
    (owners.has(owner) ? 'A namespace of its job stays.' : undefined);
  // `match` and `selector` choose namespaces, and with them their jobs.
  const chosen = match.length > 0 || selector ? new Set(own.map(jobOf)) : undefined;
  const objects = await sort(
    marked.objects.filter(({ job, ownership }) => isFromHere(ownership) && (chosen?.has(job) ?? true)),
    reasonForObject,
  );

  const skipped = namespaces.staying.map(([{ name }, reason]) => untouched(name, 'skipped', reason));
  const claims = claimsFromMarks(namespaces.going, objects.going, settings);
  const report = await tearDownFound(cluster, { namespaces: namespaces.going, skipped }, claims, settings, context);
  const kept = objects.staying.map(([object, reason]) => untouchedObject(object, 'kept', reason));
  if (kept.length > 0) report.objects = mergeObjects([report, { objects: kept }]);
  report.notes.push(...marked.notes);
  for (const why of doubts)
    report.notes.push({ level: 'warning', message: `Some namespaces are left for the next sweep: ${why}.` });
  const others = matching.length - own.length;
  if (others > 0)
    report.notes.push({
      level: 'notice',
      message: `Left alone: ${count(others, 'labelled namespace')} not marked as this repository's.`,
    });
  return report;
}
