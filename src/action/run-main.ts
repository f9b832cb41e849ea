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
import { track } from '../session/start/track.ts';
import { isGlob } from '../settings/glob.ts';
import type { GivenSettings, Settings } from '../settings/settings.ts';
import { withDefaults } from '../settings/settings.ts';
import { UsageError } from '../settings/usage-error.ts';
import type { Job } from '../store/job-file.ts';
import { maskCredentials, readChoice, readLeg, readSettings, readStatus } from './inputs.ts';
import { publish, restoreKubeconfig } from './step.ts';

const thisStep = ({ env }: Session): Pick<Job, 'id' | 'leg'> => ({ id: randomUUID(), leg: readLeg(env) });

async function startTracking(settings: Settings, session: Session): Promise<void> {
  const { tracking, created, label, variables } = await track(session, settings, {
    leg: readLeg(session.env),
    choice: readChoice(session.secrets),
  });
  core.setOutput('namespace', created[0] ?? '');
  core.setOutput('namespaces', JSON.stringify(created));
  core.setOutput('id', tracking.id);
  core.setOutput('label', label);
  if (variables.KUBECONFIG) core.setSecret(tracking.secret ?? '');
  for (const [name, value] of Object.entries(variables)) core.exportVariable(name, value);
  log.info(`This job's id is ${tracking.id}.${created.length > 0 ? ` Ready: ${created.join(', ')}.` : ''}`);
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

async function runOnCluster(command: typeof sweep, settings: Settings, session: Session): Promise<void> {
  const cluster = await openCluster(readChoice(session.secrets), session, session.startedAt + settings.timeoutMs);
  if ('content' in cluster.source) maskCredentials(session.secrets);
  await publish(
    await command(session, cluster, settings).finally(cluster.api.close),
    settings,
    thisStep(session),
    session,
  );
}

export async function runMain(session: Session): Promise<void> {
  const { mode, given } = readSettings();
  try {
    if (mode === 'finish') await finish(given, session);
    else if (mode === 'track') await startTracking(withDefaults(given), session);
    else await runOnCluster(mode === 'sweep' ? sweep : deleteMatching, withDefaults(given), session);
  } catch (error) {
    if (!(error instanceof NotReadyError)) throw error;
    throw new UsageError(`${error.message} This step belongs after the ones that create the cluster and log in to it.`);
  }
}
