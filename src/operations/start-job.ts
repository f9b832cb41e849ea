import { randomInt } from 'node:crypto';
import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pinCluster } from '../cluster/connect.ts';
import type { Cluster } from '../cluster/connection.ts';
import { listNamespaces } from '../cluster/resources/namespaces.ts';
import { ID_LENGTH, isCatchAll, type Settings } from '../settings/settings.ts';
import { UsageError } from '../settings/usage-error.ts';
import { type Job, jobsRoot, saveJob } from '../tracking/job-file.ts';
import { OWNER_LABEL } from '../tracking/marks.ts';
import { originOf } from '../tracking/origin.ts';
import { checkPermissions } from '../tracking/permissions.ts';
import { startRecorder } from '../tracking/recorder/control.ts';
import { checkNames, createNamespaces } from './create-namespaces.ts';
import { findSelected } from './find-namespaces.ts';
import type { RunContext } from './run-context.ts';

export interface Start {
  job: Job;
  created: string[];
  /** `key=id`, which claims a new namespace that carries it. */
  label: string;
  recorder: { kubeconfig: string; secret: string } | undefined;
}

export interface StartOptions extends Pick<Job, 'leg' | 'runnerPid'> {
  warn(message: string): void;
  /** Called before anything is created, so that the job can be finished even if starting it fails. */
  onTracked(job: Job): void;
}

/** Without vowels it spells no word, and a letter in front keeps YAML from reading a number. */
function newId(): string {
  const [letters, digits] = ['bcdfghjklmnpqrstvwxz', '2456789'];
  const pick = (from: string): string => from.charAt(randomInt(from.length));
  return Array.from({ length: ID_LENGTH }, (_, index) => pick(index === 0 ? letters : letters + digits)).join('');
}

async function readBaseline({ api }: Cluster, { match, selector }: Settings): Promise<string[] | undefined> {
  const [all] = await Promise.all([listNamespaces(api), findSelected(api, selector)]);
  if (all.ok) return all.value.map(({ uid }) => uid);
  if (all.failure.status === 403 && match.length === 0 && !selector) return undefined;
  throw new UsageError(`Cannot list namespaces, to note which were there before: ${all.failure.message}`);
}

/** Notes what is there, starts the recorder and creates the namespaces. */
export async function startJob(
  cluster: Cluster,
  settings: Settings,
  options: StartOptions,
  context: RunContext,
): Promise<Start> {
  const { env } = context;
  const { scope = 'dependents' } = settings;
  const [baseline, shortfall] = await Promise.all([
    readBaseline(cluster, settings),
    checkPermissions(cluster.api, scope),
  ]);
  const id = newId();
  const directory = join(jobsRoot(env), id);
  const job: Job = {
    version: 1,
    id,
    directory,
    origin: originOf(env),
    leg: options.leg,
    settings: { ...settings, scope },
    pin: pinCluster(cluster, directory),
    ownNamespace: cluster.ownNamespace,
    startedAt: cluster.api.serverNow(),
    baseline,
    runnerPid: options.runnerPid,
    previousKubeconfig: env.KUBECONFIG || join(env.HOME || homedir(), '.kube', 'config'),
    reported: [],
  };
  let plan: Awaited<ReturnType<typeof checkNames>>;
  let recorder: Start['recorder'];
  try {
    plan = await checkNames(cluster, job);
    saveJob(job);
    recorder = settings.record ? await startRecorder(job, cluster, env) : undefined;
  } catch (error) {
    rmSync(directory, { recursive: true, force: true });
    throw error;
  }
  options.onTracked(job);
  if (shortfall) options.warn(shortfall);
  if (settings.match.some(isCatchAll)) {
    options.warn(
      'A match of * claims every new namespace that has no owner label. On a shared cluster that includes the work of others: put something unique to this job in it.',
    );
  }
  await createNamespaces(cluster, job, plan, settings, context);
  return { job, created: plan.names, label: `${OWNER_LABEL}=${id}`, recorder };
}
