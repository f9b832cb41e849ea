import type { Cluster } from '../cluster/connection.ts';
import type { Origin } from '../marks/origin.ts';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { findToDelete } from '../session/find/namespaces.ts';
import type { Review } from '../session/find/with-marks.ts';
import { tearDownFound } from '../session/find/with-marks.ts';
import { reportOfStep } from '../session/phases.ts';
import type { Session } from '../session/session.ts';
import { whileLooking } from '../session/time-budget.ts';
import type { Settings } from '../settings/settings.ts';
import { policyOfStep } from '../store/related-jobs.ts';
import type { Narrowing } from './narrowing.ts';
import { narrow } from './narrowing.ts';
export interface DeleteRequest {
  names: string[];
  globs: string[];
  /** Globs and the selector reach only the namespaces of this repository. */
  only?: Origin;
  narrowing?: Narrowing;
  review?: Review;
  jobStatus?: string;
}

export async function deleteNamespaces(
  session: Session,
  cluster: Cluster,
  given: Settings,
  request: DeleteRequest,
): Promise<Masked<Report>> {
  const { names, globs, only, narrowing, review, jobStatus } = request;
  const turn = { session, cluster, jobStatus, ...policyOfStep(cluster, given, session.env) };
  const found = await findToDelete(
    cluster,
    names,
    { ...turn.settings, match: globs },
    only,
    whileLooking(given, session),
  );
  const narrowed = narrowing ? narrow(found, narrowing, cluster.api.serverNow()) : found;
  return reportOfStep(turn, given, await tearDownFound(turn, narrowed, { review }));
}
