import type { ObjectDecision } from '../inventory/decision.ts';
import type { JobInventory } from '../inventory/inventory.ts';
import { withoutOwner } from '../marks/format.ts';
import { createMarkWriter, idOfObject } from '../marks/writer.ts';
import { signalUntil, WRITING_MARKS_MS } from './time-budget.ts';
import type { Phase } from './turn.ts';

/** It may still go, once others are done with it or it is known that they are. */
const mayGoLater = (decision: ObjectDecision): boolean =>
  decision.is !== 'keep' ||
  (decision.isCovered && ['held', 'needed', 'repointed', 'use-unknown'].includes(decision.reason.is));

/** Under `scope: dependents`, an object was marked in case it would come to depend on a namespace. What has not stays for good. */
export const unmarkStaying: Phase = async ({ cluster, settings, session }, done) => {
  const unfinished = new Set(done.namespaces.flatMap(({ is, job }) => (is === 'keep' ? [job] : [])));
  const isOver = (job: JobInventory): boolean =>
    job.scope === 'dependents' && job.others.length + (job.holds?.length ?? 0) === 0 && !unfinished.has(job);
  const staying = done.objects.filter(
    (one) => one.object.job === one.job.marker.id && isOver(one.job) && !mayGoLater(one),
  );
  const write = createMarkWriter(cluster.api, settings.dryRun);
  const signal = signalUntil(Date.now() + WRITING_MARKS_MS, session);
  // If this fails, a sweep comes to the same decision, and tries again.
  await Promise.all(staying.map(({ object, job }) => write(idOfObject(object), withoutOwner(job.marker), signal)));
  return done;
};
