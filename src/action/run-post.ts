import * as log from '../github/log.ts';
import { endJob } from '../session/finish/finish.ts';
import type { Session } from '../session/session.ts';
import { readChoice, readStatus } from './inputs.ts';
import { readState } from './state.ts';
import { publish, restoreKubeconfig } from './step.ts';
export async function runPost(session: Session): Promise<void> {
  // Settings come from main: in nested composite actions the runner gives post the wrong inputs.
  const remembered = readState();
  if (!remembered) return log.info('This step tracked nothing, so there is nothing to tear down.');
  const ending = {
    status: readStatus(),
    choice: readChoice(session.secrets),
    kubeconfig: session.env.KUBECONFIG ?? '',
    isPost: true,
  };
  await restoreKubeconfig(remembered, session.env);
  const { report, settings } = await endJob(remembered, ending, session);
  await publish(report, settings, remembered, session);
}
