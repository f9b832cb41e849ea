import * as core from '@actions/core';
import * as log from '../github/log.ts';
import { finishJob } from '../operations/finish-job.ts';
import type { RunContext } from '../operations/run-context.ts';
import { loadJob, parseJob } from '../tracking/job-file.ts';
import { readChoice, readStatus } from './inputs.ts';
import { publish, restoreKubeconfig } from './step.ts';

export async function runPost(context: RunContext): Promise<void> {
  const state = core.getState('job');
  if (!state) return log.info('This step tracked nothing, so there is nothing to tear down.');
  // Settings come from main: in nested composite actions the runner gives post the wrong inputs.
  const saved = parseJob(state, "This step's saved state");
  const job = loadJob(saved.directory) ?? saved;
  restoreKubeconfig(job, context.env);
  const report = await finishJob(
    job,
    job.settings,
    { status: readStatus(), choice: readChoice(), isLast: true },
    context,
  );
  await publish(report, job.settings, job.leg, context);
}
