import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { dirname, join } from 'node:path';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { messageLines } from '../report/render/plain.ts';
import type { UploadAnswer, UploadOrder } from './upload-process.ts';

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

/** Uploads the report's bundle, and returns the report with a link to it or with a warning. */
export async function uploadBundle(
  report: Masked<Report>,
  artifact: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<Masked<Report>> {
  const { bundle } = report;
  if (!bundle) return report;
  const answer = await upload({ name: artifact, directory: bundle.directory, files: bundle.files }, env, signal);
  if ('error' in answer) {
    const message = `The diagnostics could not be uploaded: ${messageLines(answer.error)[0]}`;
    return { ...report, notes: [...report.notes, { level: 'warning', message }] };
  }
  const run = `${env.GITHUB_SERVER_URL || 'https://github.com'}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
  return { ...report, bundle: { ...bundle, artifact, url: `${run}/artifacts/${answer.id}` } };
}
