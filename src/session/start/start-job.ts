import { randomInt } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pinCluster } from '../../cluster/connect.ts';
import type { Cluster } from '../../cluster/connection.ts';
import type { Namespace } from '../../cluster/resources/namespaces.ts';
import { listNamespaces } from '../../cluster/resources/namespaces.ts';
import { pullRequestOf } from '../../github/event.ts';
import { OWNER_LABEL } from '../../marks/format.ts';
import { isLeftover } from '../../marks/holders.ts';
import { originOf } from '../../marks/origin.ts';
import { excuseSilence } from '../../recorder/control/control.ts';
import { startRecorder } from '../../recorder/control/start.ts';
import { proxyExemptions, variablesToDetour } from '../../recorder/control/variables.ts';
import { isCatchAll } from '../../settings/glob.ts';
import { ID_LENGTH } from '../../settings/names.ts';
import { isRecording, mergeProtections, type Protections, type Settings } from '../../settings/settings.ts';
import { UsageError } from '../../settings/usage-error.ts';
import { parseList } from '../../settings/values.ts';
import { currentJob, type Job, jobsRoot, saveJob } from '../../store/job-file.ts';
import { startJournal } from '../../store/journal.ts';
import { addPolicy, inheritDeletes, policyOfStep } from '../../store/related-jobs.ts';
import { handOver, makeJobsRoot } from '../../store/runner-files.ts';
import { findSelected } from '../find/namespaces.ts';
import type { Session } from '../session.ts';
import { signalUntil, startDeadline } from '../time-budget.ts';
import { checkNames, createNamespaces } from './create-namespaces.ts';
import { hostWarnings } from './host-warnings.ts';
import { checkPermissions } from './permissions.ts';

export interface Start {
  job: Job;
  created: string[];
  /** `key=id`, which claims a new namespace that carries it. */
  label: string;
  /** `variables` lead the job's programs through it. */
  recorder: { secret: string; variables: Record<string, string> } | undefined;
}

export type StartOptions = Pick<Job, 'leg' | 'runnerPid' | 'savesBundle'>;

/** Without vowels it spells no word, and a letter in front keeps YAML from reading a number. */
function newId(): string {
  const [letters, digits] = ['bcdfghjklmnpqrstvwxz', '2456789'];
  const pick = (from: string): string => from.charAt(randomInt(from.length));
  return Array.from({ length: ID_LENGTH }, (_, index) => pick(index === 0 ? letters : letters + digits)).join('');
}

async function readBaseline(
  { api }: Cluster,
  { match, selector }: Settings,
  signal: AbortSignal,
): Promise<{ namespaces: Namespace[]; resourceVersion: string | undefined } | undefined> {
  const [all] = await Promise.all([listNamespaces(api, undefined, signal), findSelected(api, selector, signal)]);
  if (all.ok) return { namespaces: all.value, resourceVersion: all.resourceVersion };
  if (all.failure.status === 403 && match.length === 0 && !selector) return undefined;
  throw new UsageError(`Cannot list namespaces, to note which were there before: ${all.failure.message}`);
}

/** A namespace that was due to go, or that a job around this one made, is no standing one. */
function standingNames(job: Job, all: Namespace[], related: Job[]): string[] {
  const isStanding = ({ deletedAt, labels, annotations }: Namespace): boolean =>
    deletedAt === undefined &&
    !isLeftover({ labels, annotations }, job) &&
    !related.some(({ id }) => id === labels[OWNER_LABEL]);
  return [
    ...new Set([
      ...all.filter(isStanding).map(({ name }) => name),
      ...related.flatMap(({ standing = [] }) => standing),
    ]),
  ];
}

/** The marks have to hold all of it. */
function checkSize(protections: Protections): void {
  const label = 'What this job protects, with what the job around it does';
  for (const globs of Object.values(protections)) parseList({ label, text: globs.join(' ') });
}

/** A job that could not note what it creates must not start. */
function writingTo<T>(directory: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    if (existsSync(directory)) rmSync(directory, { recursive: true });
    throw new UsageError(
      `Cannot write the job's tracking files to ${directory}, so nothing was started. Check that the directory in RUNNER_TEMP, or else in TMPDIR, is writable and has free space. The error was: ${(error as Error).message}`,
    );
  }
}

/** Notes what is there, starts the recorder and creates the namespaces. */
export async function startJob(
  session: Session,
  cluster: Cluster,
  given: Settings,
  options: StartOptions,
): Promise<Start> {
  const settings = { ...given, record: isRecording(given) };
  const { env } = session;
  const { scope = 'dependents', cleanup } = settings;
  const signal = signalUntil(startDeadline(settings, session), session);
  const pullRequest = pullRequestOf(env)?.number;
  if (cleanup === 'on-close' && !pullRequest)
    throw new UsageError(
      'cleanup: on-close needs a GitHub run that a pull request started. Use never, and delete it yourself.',
    );
  const around = currentJob(env);
  const policy = policyOfStep(cluster, settings, env, true);
  checkSize(mergeProtections(policy.settings));
  const [baseline, shortfall] = await Promise.all([
    readBaseline(cluster, settings, signal),
    checkPermissions(cluster.api, scope, signal),
  ]);
  const id = newId();
  const directory = join(jobsRoot(env), id);
  const pin = writingTo(directory, () => {
    makeJobsRoot(jobsRoot(env), env);
    return pinCluster(cluster, directory);
  });
  const previousVariables = variablesToDetour(cluster.source, env);
  const job: Job = {
    version: 1,
    id,
    directory,
    origin: originOf(env),
    leg: options.leg,
    choice: session.choiceFor(),
    settings: { ...policy.settings, scope },
    within: around && [...(around.within ?? []), around.id],
    pullRequest,
    savesBundle: options.savesBundle || settings.diagnosticsArtifact !== '',
    pin,
    ownNamespace: cluster.ownNamespace,
    startedAt: cluster.api.serverNow(),
    baseline: baseline?.namespaces.map(({ uid }) => uid),
    resourceVersion: baseline?.resourceVersion,
    isBaselinePartial: cluster.usesProjects(),
    runnerPid: options.runnerPid,
    previousKubeconfig: previousVariables.KUBECONFIG,
    previousVariables,
    reported: [],
  };
  let plan: Awaited<ReturnType<typeof checkNames>>;
  let recorder: Start['recorder'];
  try {
    plan = await checkNames(cluster, job, signal);
    job.standing = standingNames(job, baseline?.namespaces ?? [], policy.related).filter(
      (name) => !plan.names.includes(name),
    );
    writingTo(directory, () => {
      saveJob(job);
      startJournal(directory, settings.record);
    });
    inheritDeletes(job, policy.related);
    if (settings.record) {
      const { kubeconfig, secret } = await startRecorder(job, cluster, session);
      const paths = Object.fromEntries(Object.keys(previousVariables).map((name) => [name, kubeconfig]));
      recorder = { secret, variables: { ...paths, ...proxyExemptions(env) } };
    }
    handOver(directory);
  } catch (error) {
    rmSync(directory, { recursive: true, force: true });
    throw error;
  }
  await session.emit({ is: 'tracked', job });
  const warn = (message: string): unknown => session.emit({ is: 'warning', message });
  addPolicy(policy.related, mergeProtections(settings));
  if (around) excuseSilence(around);
  if (shortfall) warn(shortfall);
  for (const message of hostWarnings(cluster, settings, env)) warn(message);
  if (settings.match.some(isCatchAll)) {
    warn(
      'A match of * claims every new namespace that has no owner label. On a shared cluster that includes the work of others: put something unique to this job in it.',
    );
  }
  await createNamespaces({ session, cluster, ...policy }, job, plan);
  return { job, created: plan.names, label: `${OWNER_LABEL}=${id}`, recorder };
}
