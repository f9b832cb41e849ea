import { appendFileSync } from 'node:fs';
import { createSecrets } from '../masking/secrets.ts';
import type { Lookout } from '../recorder/control/arrival.ts';
import { recorderFiles } from '../recorder/control/files.ts';
import type { Session, SessionEvent } from '../session/session.ts';
import { createSession } from '../session/session.ts';
import { takeUpArrival } from '../session/start/arrivals.ts';
import type { Job } from '../store/job-file.ts';
import type { Tracking } from '../store/tracking-file.ts';

/** Nobody watches this process, so its warnings wait for the post step. */
function quietSession({ directory, choice }: Tracking, env: NodeJS.ProcessEnv, signal: AbortSignal): Session {
  function emit(event: SessionEvent): void {
    if (event.is === 'warning')
      appendFileSync(recorderFiles(directory).warnings, `${event.message}\0`, { mode: 0o600 });
  }
  const quiet = {
    token: '',
    mayComment: false,
    commandOutput: 2,
    choiceFor: () => choice,
    bundleDirectory: () => undefined,
  } as const;
  return createSession({ ...quiet, env, signal, emit, secrets: createSecrets(), startedAt: Date.now() });
}

export const takeUpQuietly = (
  tracking: Tracking,
  place: Lookout,
  directory: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<Job> => takeUpArrival(quietSession(tracking, env, signal), tracking, place, directory);
