import { constants } from 'node:os';
import { execa } from 'execa';
import { redact } from '../masking/text.ts';
import { returnLogins } from '../recorder/control/return-logins.ts';
import type { Remembered } from '../session/finish/finish.ts';
import { endJob } from '../session/finish/finish.ts';
import type { Session } from '../session/session.ts';
import type { Start } from '../session/start/track.ts';
import { track } from '../session/start/track.ts';
import { describeFault } from '../settings/usage-error.ts';
import type { Job } from '../store/job-file.ts';
import { serverFor } from './chosen-cluster.ts';
import type { Invocation } from './flags.ts';
import { terminalSession } from './on-cluster.ts';
import { clearProgress, say } from './progress.ts';
import { showRepairs } from './show-repairs.ts';
import { printReport } from './terminal.ts';

const PASSED_ON = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Our flags choose our cluster only: the command goes by its kubeconfig's current context. */
function warnOfOtherCluster({ pin }: Job, env: NodeJS.ProcessEnv): void {
  const server = serverFor({}, env);
  if (server && server !== pin.server)
    say(
      `Warning: Only ${pin.server} is tracked, and by default the command will use ${server}. Point it at the same cluster.`,
    );
}

async function runChild(
  { tracking, job, created, label, variables: exported }: Start,
  call: Invocation,
): Promise<number> {
  const [program = '', ...args] = call.args;
  const variables = {
    ...call.env,

    KUBE_TEARDOWN_LABEL: label,
    KUBE_TEARDOWN_NAMESPACE: created[0] ?? '',
    KUBE_TEARDOWN_NAMESPACES: created.join(' '),
    ...exported,
  };
  if (job && Object.values(call.choice).some(Boolean)) warnOfOtherCluster(job, variables);
  clearProgress();
  // With a format for programs, stdout is the report's alone.
  const child = execa(program, args, {
    env: variables,
    stdio: [0, call.format === 'text' ? 1 : 2, 2],
    reject: false,
    cleanup: false,
    forceKillAfterDelay: false,
  });
  function passOn(signal: NodeJS.Signals): void {
    // A terminal has sent Ctrl-C to the command already, and many take a second one for "skip your cleanup".
    if (signal !== 'SIGINT' || !process.stdin.isTTY) child.kill(signal);
  }
  for (const signal of PASSED_ON) process.on(signal, passOn);
  const { exitCode, signal, code } = await child.finally(showRepairs(tracking.directory));
  if (signal) return 128 + constants.signals[signal];
  if (exitCode === undefined)
    say(`kube-teardown: cannot run ${program}: ${code === 'ENOENT' ? 'it was not found' : code}.`);
  return exitCode ?? (code === 'ENOENT' ? 127 : 126);
}

/** Tracks, runs the command, and tears down however it ended. A signal after that stops the teardown. */
export async function runTracked(call: Invocation): Promise<number> {
  const { settings, choice, secrets } = call;
  const terminal = terminalSession(call);
  let remembered: Remembered | undefined;
  let exitCode: number;
  const starting: Session = {
    ...terminal,
    emit(event) {
      if (event.is === 'tracked') remembered = event.job ?? event.tracking;
      return terminal.emit(event);
    },
  };
  try {
    const options = { choice, leg: '', runnerPid: process.pid, savesBundle: call.bundleDirectory !== undefined };
    const start = await track(starting, settings, options);
    const { aborted, reason } = starting.signal;
    exitCode = aborted ? 128 + constants.signals[reason as NodeJS.Signals] : await runChild(start, call);
  } catch (error) {
    if (!remembered) throw error;
    say(`kube-teardown: ${redact(secrets, describeFault(error))}`);
    exitCode = 2;
  }
  if (!remembered) return exitCode;
  returnLogins(remembered.directory);
  const ending = { status: exitCode === 0 ? 'success' : 'failure', choice };
  const { report } = await endJob(remembered, ending, terminalSession(call));
  const teardownCode = printReport(report, call);
  return exitCode || teardownCode;
}
