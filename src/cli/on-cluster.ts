import { openCluster } from '../cluster/connect.ts';
import type { Cluster } from '../cluster/connection.ts';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { renderText } from '../report/render/text.ts';
import type { Session } from '../session/session.ts';
import { createSession } from '../session/session.ts';
import type { Settings } from '../settings/settings.ts';
import { choiceFor, printableChoice } from './chosen-cluster.ts';
import type { Invocation } from './flags.ts';
import { sayHowToGoOn } from './go-on.ts';
import { say, showProgress } from './progress.ts';
import { abortOnSignals } from './signals.ts';
import { printReport } from './terminal.ts';
import { tuneForWorkload } from './v8-flags.ts';

/** `timeout` counts from the start of the process, so that connecting is within it. */
const STARTED_AT: number = performance.timeOrigin;

/** From here on, Ctrl-C stops the work, and no longer ends the process. */
export function terminalSession(call: Invocation, startedAt = Date.now()): Session {
  const { env, secrets, bundleDirectory, token, choice } = call;
  return createSession({
    env,
    secrets,
    startedAt,
    token: token || env.GITHUB_TOKEN || env.GH_TOKEN || '',
    signal: abortOnSignals(),
    mayComment: false,
    commandOutput: 2,
    choiceFor: (job) => (job ? choiceFor(job, env) : printableChoice(choice, env)),
    bundleDirectory: () => bundleDirectory,
    emit(event) {
      if (event.is === 'workload') tuneForWorkload(event.steps ?? 0);
      if (event.is === 'progress') showProgress(event, env);
      if (event.is === 'warning') say(`Warning: ${event.message}`);
      if (event.is === 'info') say(event.message);
      if (event.is === 'cleared') say(renderText(event.report, { forTerminal: true }));
    },
  });
}

export async function onCluster<T>(
  call: Invocation,
  command: (session: Session, cluster: Cluster, settings: Settings) => Promise<T>,
): Promise<T> {
  const cluster = await openCluster(call.choice, call, STARTED_AT + call.settings.timeoutMs);
  return command(terminalSession(call, STARTED_AT), cluster, call.settings).finally(cluster.api.close);
}

/** Runs a teardown that is no job's, prints its report, and returns the exit code. */
export async function tearDownOnCluster(
  call: Invocation,
  command: (session: Session, cluster: Cluster, settings: Settings) => Promise<Masked<Report>>,
): Promise<number> {
  return onCluster(call, async (session, ...rest) => {
    const exitCode = printReport(await command(session, ...rest), call);
    if (session.signal.aborted) sayHowToGoOn(call);
    return exitCode;
  });
}
