import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { messageLines } from '../report/render/plain.ts';
import type { UploadAnswer, UploadOrder } from './upload-process.ts';

/** How much longer than the bundle its timeline may take. */
const TIMELINE_EXTRA_MS = 2000;

/** The job, the matrix and the attempt are for the reader. The random part keeps any two uploads apart. */
export function artifactName(given: string, leg: string, env: NodeJS.ProcessEnv): string {
  const variant = `${env.GITHUB_JOB ?? ''} ${leg.replace(/"[^"]*"\s*:/g, '')}`.match(/[\w.]+/g) ?? [];
  const attempt = `attempt${env.GITHUB_RUN_ATTEMPT ?? 1}`;
  return [given, variant.join('-').slice(0, 60), attempt, randomBytes(4).toString('hex')].filter(Boolean).join('-');
}

function upload(order: UploadOrder, env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<UploadAnswer> {
  // Every bundle lies in one directory.
  const program = join(dirname(import.meta.filename), 'upload.mjs');
  const child = fork(program, { env, signal, killSignal: 'SIGKILL', stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  child.send(order, () => {});
  return new Promise((resolve) => {
    child.on('message', resolve);
    child.on('error', ({ message }) => resolve({ error: signal.aborted ? 'it did not end in time' : message }));
    child.on('close', (code, name) => resolve({ error: `it ended with ${name ?? `exit code ${code}`}` }));
  });
}

/** Returns the artifact's id. A failure is not told, as the bundle has the page too. */
async function uploadTimeline(
  from: string,
  artifact: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<number | undefined> {
  let directory: string | undefined;
  try {
    // Such an artifact is named after its file, and no two of a run may share a name.
    const name = `${artifact}-timeline.html`;
    directory = mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'timeline-'));
    copyFileSync(join(from, 'timeline.html'), join(directory, name));
    const answer = await upload({ name, directory, files: [name], isUnzipped: true }, env, signal);
    return 'id' in answer ? answer.id : undefined;
  } catch {
    return undefined;
  } finally {
    if (directory) rmSync(directory, { recursive: true, force: true });
  }
}

/** Uploads the report's bundle, and returns the report with a link to it or with a warning. */
export async function uploadBundle(
  report: Masked<Report>,
  artifact: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<Masked<Report>> {
  const { bundle } = report;
  if (!bundle) return report;
  const { directory, files } = bundle;
  const enough = new AbortController();
  const uploading = upload({ name: artifact, directory, files }, env, signal);
  const timeline = env.ACT
    ? undefined
    : uploadTimeline(directory, artifact, env, AbortSignal.any([signal, enough.signal]));
  const answer = await uploading;
  const timer = setTimeout(() => enough.abort(), 'error' in answer ? 0 : TIMELINE_EXTRA_MS);
  const timelineId = await timeline;
  clearTimeout(timer);
  if ('error' in answer) {
    const message = `The diagnostics could not be uploaded: ${messageLines(answer.error)[0]}`;
    return { ...report, notes: [...report.notes, { level: 'warning', message }] };
  }
  const run = `${env.GITHUB_SERVER_URL || 'https://github.com'}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
  const links = {
    url: `${run}/artifacts/${answer.id}`,
    ...(timelineId && { timelineUrl: `${run}/artifacts/${timelineId}` }),
  };
  return { ...report, bundle: { ...bundle, artifact, ...links } };
}
