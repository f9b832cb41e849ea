import pLimit from 'p-limit';
import type { Cluster } from '../cluster/connection.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import { runAsker } from '../github/runs.ts';
import { count } from '../report/document.ts';
import { type Report, untouched } from '../report/model.ts';
import { matchesAnyGlob } from '../settings/glob.ts';
import type { Settings } from '../settings/settings.ts';
import { OWNER_LABEL, readOwnership } from '../tracking/marks.ts';
import { isSameRepository, originOf } from '../tracking/origin.ts';
import { isProtected } from '../tracking/protection.ts';
import { reasonToLeave, standingReason } from '../tracking/sweep-selection.ts';
import { deleteFound } from './delete.ts';
import { listOrThrow } from './find-namespaces.ts';
import { type RunContext, signalUntil } from './run-context.ts';

const ASKS_AT_ONCE = 4;

/** Tears down what jobs left behind. When in doubt it deletes nothing, and says why. */
export async function sweep(cluster: Cluster, settings: Settings, token: string, context: RunContext): Promise<Report> {
  const { api, ownNamespace } = cluster;
  const { match, selector, protect, ttlMs, timeoutMs } = settings;
  const here = originOf(context.env);
  // Asking must leave time for deleting.
  const signal = signalUntil(context.startedAt + timeoutMs / 3, context);
  const ask = runAsker(token, context.env, signal);
  const labelled = await listOrThrow(api, [OWNER_LABEL, selector].filter(Boolean).join(','), signal);
  const matching = labelled.filter(({ name }) => match.length === 0 || matchesAnyGlob(name, match));
  const own = matching.filter((one) => !here.server || isSameRepository(readOwnership(one)?.origin ?? {}, here));
  const doubts = new Set<string>();

  async function reasonFor(namespace: Namespace): Promise<string | undefined> {
    const ownership = readOwnership(namespace);
    if (!ownership) return 'Its marks are incomplete, copied from another namespace, or from a later release.';
    if (isProtected(namespace.name, [...protect, ...ownership.protect], ownNamespace)) return 'It is protected.';
    const standing = standingReason(ownership);
    if (standing) return standing;
    const run = await ask(ownership.origin);
    if (run.is === 'unknown') doubts.add(run.why);
    return reasonToLeave(namespace, ownership, run, { serverNow: api.serverNow(), ttlMs });
  }

  const reasons = await pLimit(ASKS_AT_ONCE).map(own, reasonFor);
  const skipped = own.flatMap(({ name }, index) =>
    reasons[index] ? [untouched(name, 'skipped', reasons[index])] : [],
  );
  const report = await deleteFound(
    cluster,
    { namespaces: own.filter((_, index) => !reasons[index]), skipped },
    settings,
    context,
  );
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
