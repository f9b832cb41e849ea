import pLimit from 'p-limit';
import { pause } from '../clock/pause.ts';
import type { Api } from '../cluster/client/api.ts';
import { markNamespace } from '../cluster/resources/namespaces.ts';
import type { Note } from '../report/model.ts';
import type { Claims } from '../tracking/claims.ts';
import type { Job } from '../tracking/job-file.ts';
import { endingOf, marksFor } from '../tracking/marks.ts';
import { type RunContext, signalUntil } from './run-context.ts';

export const MARKS_AT_ONCE = 16;
export const MARKING_MS = 2000;

/** Labels what is not labelled yet, so that a sweep can take over if this process is killed. */
export async function markClaims(
  api: Api,
  job: Job,
  claimed: Claims['claimed'],
  isKept: boolean,
  context: RunContext,
): Promise<Note[]> {
  const refusals: string[] = [];
  const marking = pLimit(MARKS_AT_ONCE).map(claimed, async ({ seen }) => {
    if (!seen) return;
    const marks = marksFor(job, seen.name, seen.createdAt + 1000, endingOf(job.settings, isKept));
    const differs = ([key, value]: [string, string | null]): boolean =>
      !key.endsWith('/expires') && ({ ...seen.labels, ...seen.annotations }[key] ?? null) !== value;
    if (!Object.entries({ ...marks.labels, ...marks.annotations }).some(differs)) return;
    const marked = await markNamespace(
      api,
      seen,
      marks,
      signalUntil(context.startedAt + job.settings.timeoutMs, context),
    );
    if (!marked.ok && marked.failure.status !== 404) refusals.push(`${seen.name}: ${marked.failure.message}`);
  });
  // A call that hangs must not cost the teardown its time.
  await (isKept ? marking : pause(MARKING_MS, context.signal, marking));
  return isKept && refusals.length > 0
    ? [{ level: 'warning', message: `A sweep will not know how this job ended. Could not mark ${refusals[0]}` }]
    : [];
}
