import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import * as core from '@actions/core';
import { abortOnSignals } from '../cli/signals.ts';
import { collectGarbageSooner, tuneForWorkload } from '../cli/v8-flags.ts';
import { loadClient } from '../github/client.ts';
import { authorOf } from '../github/comment-author.ts';
import { pullRequestOf } from '../github/event.ts';
import * as log from '../github/log.ts';
import { attempt, publishReport, showReport } from '../github/publish.ts';
import { createSecrets } from '../masking/secrets.ts';
import { redact } from '../masking/text.ts';
import { recorderFiles } from '../recorder/control/files.ts';
import { shouldFail } from '../report/failure.ts';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { renderJson } from '../report/render/json.ts';
import { progressLine } from '../report/render/plain.ts';
import type { Session, SessionEvent } from '../session/session.ts';
import { createSession } from '../session/session.ts';
import type { Settings } from '../settings/settings.ts';
import { describeFault } from '../settings/usage-error.ts';
import type { Job } from '../store/job-file.ts';
import { handOver } from '../store/runner-files.ts';
import { maskCredentials } from './inputs.ts';
import { saveState } from './state.ts';

/** The report is out within 3 s of the deadline, and within 2.5 s of SIGTERM the runner kills. */
const [AFTER_DEADLINE_MS, AFTER_SIGNAL_MS, COMMENT_MS] = [2700, 1000, 15_000];
const UPLOAD_MS = 60_000;

/** By now a teardown is only waiting. Loading GitHub's client then leaves the comment all of its few seconds. */
const IDLE_AFTER_MS = 3000;

const newDirectory = (purpose: string): string =>
  mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), `kube-teardown-${purpose}-`));

const LOGGERS = { info: log.info, notice: log.notice, warning: log.warning };

/** Runs one phase of the action, and turns whatever it throws into one error annotation. */
export async function runStep(phase: (session: Session) => Promise<void>): Promise<void> {
  collectGarbageSooner();
  const { env } = process;
  const [secrets, statuses] = [createSecrets(), new Map<string, string>()];
  let bundle: string | undefined;
  function emit(event: SessionEvent): void | Promise<void> {
    if (event.is === 'workload') return tuneForWorkload(event.steps ?? 0);
    if ('message' in event) return LOGGERS[event.is](event.message);
    if (event.is === 'credentials') return maskCredentials(secrets);
    if (event.is === 'cleared') return showReport(event.report, env);
    if (event.is === 'tracked') return saveState(event.job ?? event.tracking);
    const { namespace, status, isHeldUp } = event;
    // A quick teardown has nothing to say that its report will not.
    if (isHeldUp && statuses.get(namespace) !== status) log.passage({ lines: [progressLine(namespace, status)] });
    statuses.set(namespace, status);
  }
  const session = createSession({
    ...{ env, secrets, emit },
    startedAt: performance.timeOrigin,
    signal: abortOnSignals(),
    mayComment: pullRequestOf(env) !== undefined,
    commandOutput: 1,
    token: core.getInput('token'),
    // A path on the runner, or its pod, means nothing to whoever reads the report.
    choiceFor: (job) => (job ? job.choice : { context: core.getInput('context') || undefined }),
    bundleDirectory({ diagnosticsArtifact }) {
      if (diagnosticsArtifact) bundle ??= newDirectory('diagnostics');
      return diagnosticsArtifact ? bundle : undefined;
    },
  });
  // The comment meets the same error again, and reports it.
  if (session.mayComment) setTimeout(() => loadClient().catch(() => {}), IDLE_AFTER_MS).unref();
  try {
    await phase(session);
  } catch (error) {
    log.error(redact(secrets, describeFault(error)), { title: 'kube-teardown' });
    process.exitCode = 1;
  }
}

export async function publish(
  found: Masked<Report>,
  settings: Settings,
  { id, leg }: Pick<Job, 'id' | 'leg'>,
  session: Session,
): Promise<void> {
  const { env, startedAt, signal } = session;
  if (shouldFail(found, settings.failOn)) process.exitCode = 1;
  let report = found;
  if (report.bundle) {
    const { artifactName, uploadBundle } = await import('../github/artifact.ts');
    // A comment must still have some of the time.
    const leftMs =
      startedAt + settings.timeoutMs * (session.mayComment ? 0.95 : 1) + AFTER_DEADLINE_MS / 2 - Date.now();
    const limit = AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(Math.max(0, Math.min(leftMs, UPLOAD_MS))))]);
    report = await uploadBundle(
      report,
      artifactName(settings.diagnosticsArtifact || 'diagnostics', leg, env),
      env,
      limit,
    );
  }
  await attempt('The JSON report', () => {
    const path = join(newDirectory('report'), 'report.json');
    writeFileSync(path, `${renderJson(report)}\n`);
    for (const made of env.RUNNER_TEMP ? [dirname(path), report.bundle?.directory] : []) if (made) handOver(made);
    core.setOutput('report', path);
  });
  const latest = Math.min(
    startedAt + settings.timeoutMs + AFTER_DEADLINE_MS,
    Date.now() + (signal.aborted ? AFTER_SIGNAL_MS : COMMENT_MS),
  );
  await publishReport(report, {
    comment: settings.comment,
    pullRequest: settings.pullRequest,
    token: session.token,
    leg,
    author: authorOf(id, settings, env),
    env,
    deadline: latest,
  });
}

/** Points later steps back at the kubeconfig that they had, unless one of them has chosen another since. */
export async function restoreKubeconfig(
  {
    directory,
    previousKubeconfig,
    previousVariables,
  }: Pick<Job, 'directory' | 'previousKubeconfig' | 'previousVariables'>,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  for (const [name, value] of Object.entries(previousVariables ?? { KUBECONFIG: previousKubeconfig ?? '' }))
    if (env[name] === recorderFiles(directory).exported)
      await attempt(`The variable ${name}`, () => core.exportVariable(name, value));
}
