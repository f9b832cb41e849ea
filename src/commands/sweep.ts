import type { Cluster } from '../cluster/connection.ts';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { tearDownDue } from '../session/find/due.ts';
import { reportOfStep, runPhases } from '../session/phases.ts';
import type { Session } from '../session/session.ts';
import { withNotes } from '../session/turn.ts';
import type { Settings } from '../settings/settings.ts';
import { policyOfStep } from '../store/related-jobs.ts';
export async function sweep(session: Session, cluster: Cluster, given: Settings): Promise<Masked<Report>> {
  const turn = { session, cluster, ...policyOfStep(cluster, given, session.env) };
  const { report } = await runPhases(turn, async (_, before) => {
    const { done, notes } = await tearDownDue(turn, before, {
      ...given,
      isWanted: (marks) => !given.pullRequest || marks?.pullRequest === given.pullRequest,
    });
    return withNotes(done, ...notes);
  });
  return reportOfStep(turn, given, report);
}
