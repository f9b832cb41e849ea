import { openCluster } from '../cluster/connect.ts';
import type { Cluster, Surroundings } from '../cluster/connection.ts';
import { renderText } from '../report/render/text.ts';
import type { Session } from '../session/session.ts';
import { createSession } from '../session/session.ts';
import type { Settings } from '../settings/settings.ts';
import { choiceFor, printableChoice } from './chosen-cluster.ts';
import type { Flags } from './flags.ts';
import { say, showProgress } from './progress.ts';
import { abortOnSignals } from './signals.ts';
import { tuneForWorkload } from './v8-flags.ts';

/** `timeout` counts from the start of the process, so that connecting is within it. */
const STARTED_AT: number = performance.timeOrigin;

/** From here on, Ctrl-C stops the work, and no longer ends the process. */
export function terminalSession(
  { bundleDirectory, token, choice }: Flags,
  surroundings: Surroundings,
  startedAt = Date.now(),
): Session {
  const { env } = surroundings;
  return createSession({
    ...surroundings,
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
      if (event.is === 'cleared') say(renderText(event.report, { forTerminal: true }));
    },
  });
}

export async function onCluster<T>(
  flags: Flags,
  surroundings: Surroundings,
  command: (session: Session, cluster: Cluster, settings: Settings) => Promise<T>,
): Promise<T> {
  const cluster = await openCluster(flags.choice, surroundings, STARTED_AT + flags.settings.timeoutMs);
  return command(terminalSession(flags, surroundings, STARTED_AT), cluster, flags.settings).finally(cluster.api.close);
}
