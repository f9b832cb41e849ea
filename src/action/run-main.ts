import { randomUUID } from 'node:crypto';
import * as core from '@actions/core';
import { NotReadyError, openCluster } from '../cluster/connect.ts';
import type { Cluster } from '../cluster/connection.ts';
import { deleteNamespaces } from '../commands/delete.ts';
import { sweep } from '../commands/sweep.ts';
import * as log from '../github/log.ts';
import { originOf } from '../marks/origin.ts';
import { notePointedBack } from '../recorder/control/control.ts';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { finishTracked } from '../session/finish/finish.ts';
import type { Session } from '../session/session.ts';
import { startJob } from '../session/start/start-job.ts';
import { startDeadline } from '../session/time-budget.ts';
import { isGlob } from '../settings/glob.ts';
import type { GivenSettings, Settings } from '../settings/settings.ts';
import { withDefaults } from '../settings/settings.ts';
import { UsageError } from '../settings/usage-error.ts';
import type { Job } from '../store/job-file.ts';
import { maskCredentials, readChoice, readLeg, readSettings, readStatus } from './inputs.ts';
import { publish, restoreKubeconfig } from './step.ts';

const thisStep = ({ env }: Session): Pick<Job, 'id' | 'leg'> => ({ id: randomUUID(), leg: readLeg(env) });

async function connect(session: Session, deadline: number): Promise<Cluster> {
  const choice = readChoice(session.secrets);
  try {
    const cluster = await openCluster(choice, session, deadline);
    if ('content' in cluster.source) maskCredentials(session.secrets);
    return cluster;
  } catch (error) {
    if (!(error instanceof NotReadyError)) throw error;
    throw new UsageError(`${error.message} This step belongs after the ones that create the cluster and log in to it.`);
  }
}

async function track(cluster: Cluster, settings: Settings, session: Session): Promise<void> {
  const { job, created, label, recorder } = await startJob(session, cluster, settings, { leg: readLeg(session.env) });
  core.setOutput('namespace', created[0] ?? '');
  core.setOutput('namespaces', JSON.stringify(created));
  core.setOutput('id', job.id);
  core.setOutput('label', label);
  core.exportVariable('KUBE_TEARDOWN_ID', job.id);
  if (recorder) {
    core.setSecret(recorder.secret);
    for (const [name, value] of Object.entries(recorder.variables)) core.exportVariable(name, value);
  }
  log.info(`${recorder ? 'Recording' : 'Tracking'} this job's namespaces on ${cluster.server}, with the id ${job.id}.`);
  if (created.length > 0) log.info(`Ready: ${created.join(', ')}.`);
}

function deleteMatching(session: Session, cluster: Cluster, settings: Settings): Promise<Masked<Report>> {
  const [names, globs] = [settings.match.filter((entry) => !isGlob(entry)), settings.match.filter(isGlob)];
  return deleteNamespaces(session, cluster, settings, {
    names,
    globs,
    only: originOf(session.env),
    jobStatus: readStatus(),
  });
}

async function finish(later: GivenSettings, session: Session): Promise<void> {
  const { report, settings, jobs } = await finishTracked(
    later,
    { status: readStatus(), choice: readChoice(session.secrets), kubeconfig: session.env.KUBECONFIG ?? '' },
    session,
  );
  if (!later.dryRun) for (const job of jobs) await restoreKubeconfig(job, session.env);
  if (!later.dryRun) for (const job of jobs) notePointedBack(job);
  await publish(report, settings, jobs[0] ?? thisStep(session), session);
}

export async function runMain(session: Session): Promise<void> {
  const { mode, given } = readSettings();
  if (mode === 'finish') return finish(given, session);
  const settings = withDefaults(given);
  const cluster = await connect(
    session,
    mode === 'track' ? startDeadline(settings, session) : session.startedAt + settings.timeoutMs,
  );
  try {
    if (mode === 'track') return await track(cluster, settings, session);
    await publish(
      await (mode === 'sweep' ? sweep : deleteMatching)(session, cluster, settings),
      settings,
      thisStep(session),
      session,
    );
  } finally {
    cluster.api.close();
  }
}
