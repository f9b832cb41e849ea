import type { Cluster } from '../cluster/connection.ts';
import type { NamespaceDecision } from '../inventory/decision.ts';
import type { Inventory } from '../inventory/inventory.ts';
import type { Origin } from '../marks/origin.ts';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { findToDelete } from '../session/find/namespaces.ts';
import { tearDownFound } from '../session/find/with-marks.ts';
import { reportOfStep } from '../session/phases.ts';
import type { Session } from '../session/session.ts';
import { whileLooking } from '../session/time-budget.ts';
import type { Settings } from '../settings/settings.ts';
import { policyOfStep } from '../store/related-jobs.ts';
import type { Uses } from './in-use.ts';
import { findUses, passOver, withUses } from './in-use.ts';
import type { Narrowing } from './narrowing.ts';
import { narrow } from './narrowing.ts';
export interface DeleteRequest {
  names: string[];
  globs: string[];
  /** Globs and the selector reach only the namespaces of this repository. */
  only?: Origin;
  narrowing?: Narrowing;
  /** A `Review` that is also told who uses the namespaces. */
  review?(decisions: NamespaceDecision[], inventory: Inventory, uses: Uses): Promise<void>;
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
  // Names alone are deleted without a question, so nobody would hear the answer in time.
  const isHeard = given.dryRun || globs.length > 0 || given.selector !== '';
  const uses = isHeard ? await findUses(turn, narrowed) : { reasons: new Map(), notes: [] };
  const report = await tearDownFound(turn, passOver(narrowed, uses), {
    review: review && ((decisions, inventory) => review(decisions, inventory, uses)),
  });
  return reportOfStep(turn, given, withUses(report, uses));
}
