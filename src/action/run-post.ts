import * as log from '../github/log.ts';
import { endJob } from '../session/finish/finish.ts';
import type { Session } from '../session/session.ts';
import { parseJob } from '../store/job-file.ts';
import { readChoice, readStatus } from './inputs.ts';
import { readState } from './state.ts';
import { publish, restoreKubeconfig } from './step.ts';

export async function runPost(session: Session): Promise<void> {
  const state = readState();
  if (!state) return log.info('This step tracked nothing, so there is nothing to tear down.');
  // Settings come from main: in nested composite actions the runner gives post the wrong inputs.
  const saved = parseJob(state, "This step's saved state");
  const kubeconfig = session.env.KUBECONFIG ?? '';
  await restoreKubeconfig(saved, session.env);
  const { report, job } = await endJob(
    saved,
    { status: readStatus(), choice: readChoice(session.secrets), kubeconfig },
    session,
  );
  await publish(report, job.settings, job, session);
}
