import { randomInt } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { digestsOf } from '../../cluster/client/kubeconfig/digests.ts';
import { loadKubeconfig } from '../../cluster/client/kubeconfig/load.ts';
import { asContent, defaultFiles, inClusterHint } from '../../cluster/client/kubeconfig/locate.ts';
import { findTarget } from '../../cluster/client/kubeconfig/target.ts';
import { canBeReread, NotReadyError, openCluster } from '../../cluster/connect.ts';
import type { Cluster, ClusterChoice } from '../../cluster/connection.ts';
import { isOnThisMachine, isThrowaway } from '../../cluster/local-cluster.ts';
import { pullRequestOf } from '../../github/event.ts';
import { OWNER_LABEL } from '../../marks/format.ts';
import { originOf } from '../../marks/origin.ts';
import { linkExported } from '../../recorder/control/exported.ts';
import { recorderFiles } from '../../recorder/control/files.ts';
import { identityOf } from '../../recorder/control/identity.ts';
import { startFollower } from '../../recorder/control/start.ts';
import { proxyExemptions, variablesToDetour } from '../../recorder/control/variables.ts';
import { newSecret } from '../../recorder/secret.ts';
import { ID_LENGTH } from '../../settings/names.ts';
import type { Settings } from '../../settings/settings.ts';
import { isRecording } from '../../settings/settings.ts';
import { UsageError } from '../../settings/usage-error.ts';
import type { Job } from '../../store/job-file.ts';
import { jobsRoot } from '../../store/job-file.ts';
import { handOver, makeJobsRoot } from '../../store/runner-files.ts';
import type { Tracking } from '../../store/tracking-file.ts';
import { loadTracking, saveTracking } from '../../store/tracking-file.ts';
import type { Session } from '../session.ts';
import { startDeadline } from '../time-budget.ts';
import { jobBeganAt, runnerPid } from './job-began.ts';
import type { TakenUp } from './take-up.ts';
import { takeUp } from './take-up.ts';
export interface Start {
  tracking: Tracking;
  /** Undefined while there is no cluster. */
  job: Job | undefined;
  created: string[];
  /** `key=id`, which claims a new namespace that carries it. */
  label: string;
  /** For the job's programs. */
  variables: Record<string, string>;
}

export type StartOptions = Pick<Tracking, 'leg' | 'runnerPid' | 'savesBundle'> & { choice: ClusterChoice };

/** Without vowels it spells no word, and a letter in front keeps YAML from reading a number. */
function newId(): string {
  const [letters, digits] = ['bcdfghjklmnpqrstvwxz', '2456789'];
  const pick = (from: string): string => from.charAt(randomInt(from.length));
  return Array.from({ length: ID_LENGTH }, (_, index) => pick(index === 0 ? letters : letters + digits)).join('');
}

/** Undefined if the cluster may still come: there is no kubeconfig or context yet, or only that of a deleted local cluster. */
async function findCluster(session: Session, choice: ClusterChoice, settings: Settings): Promise<Cluster | undefined> {
  const mayWait =
    settings.create.length === 0 &&
    !choice.kubeconfig &&
    !choice.inCluster &&
    asContent(session.env.KUBECONFIG ?? '') === undefined;
  const config = mayWait ? loadKubeconfig({ files: defaultFiles(session.env) }) : undefined;
  if (config && (choice.context ? config.contexts.size === 0 : !config.currentContext)) return undefined;
  const target = config && findTarget(config, choice.context);
  return openCluster(choice, session, startDeadline(settings, session)).catch((error) => {
    if (error instanceof NotReadyError && target && isThrowaway(target.context) && isOnThisMachine(target))
      return undefined;
    throw error;
  });
}

function newTracking(
  session: Session,
  settings: Settings,
  { choice, ...options }: StartOptions,
  cluster: Cluster | undefined,
): Tracking {
  const { env, startedAt } = session;
  const [id, around] = [newId(), env.KUBE_TEARDOWN_ID];
  const pullRequest = settings.pullRequest ?? pullRequestOf(env)?.number;
  if (settings.cleanup === 'on-close' && !pullRequest)
    throw new UsageError(
      'cleanup: on-close needs a pull request, and none started this run. Give its number as pull-request.',
    );
  const source = cluster?.source ?? { files: defaultFiles(env) };
  const files =
    'files' in source && source.files.every((file) => !existsSync(file) || canBeReread(file)) ? source.files : [];
  return {
    ...options,
    ...{ version: 1, id, pullRequest, files },
    directory: join(jobsRoot(env), id),
    origin: originOf(env),
    choice: session.choiceFor(),
    context: choice.context,
    settings: { ...settings, scope: settings.scope ?? 'dependents' },
    within: around ? [...(loadTracking(join(jobsRoot(env), basename(around)))?.within ?? []), around] : undefined,
    savesBundle: options.savesBundle || settings.diagnosticsArtifact !== '',
    stepAt: startedAt,
    jobAt: jobBeganAt(env, startedAt),
    seen: digestsOf(cluster?.config ?? loadKubeconfig(source)),
    previousVariables: variablesToDetour(source, env),
    secret: newSecret(),
    watchPid: options.runnerPid ?? runnerPid(),
  };
}

function touch(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  } catch {
    // It is there, or is not ours to make.
  }
}

/** A job that could not note what it creates must not start. */
function explainWriteError(error: unknown, directory: string): unknown {
  if (!(error as NodeJS.ErrnoException).syscall) return error;
  return new UsageError(
    `Cannot write the job's tracking files to ${directory}, so nothing was started. Check that the directory in RUNNER_TEMP, or else in TMPDIR, is writable and has free space. The error was: ${(error as Error).message}`,
  );
}

/** Takes up the cluster if there is one, and starts the process that follows the job. */
export async function track(session: Session, settings: Settings, options: StartOptions): Promise<Start> {
  const { env } = session;
  const cluster = await findCluster(session, options.choice, settings);
  try {
    if (cluster && 'content' in cluster.source) session.emit({ is: 'credentials' });
    const tracking = newTracking(session, settings, options, cluster);
    const { directory, id, files, previousVariables = {} } = tracking;
    let taken: TakenUp | undefined;
    let isExported: boolean;
    try {
      makeJobsRoot(jobsRoot(env), env);
      mkdirSync(directory, { mode: 0o700 });
      saveTracking(tracking);
      taken = cluster && (await takeUp(session, cluster, tracking));
      // The job may go on with `cp file "$KUBECONFIG"`, which does not write through a link that leads nowhere.
      if (!taken && env.KUBECONFIG && files.length === 1) touch(files[0] ?? '');
      isExported = taken
        ? taken.job.settings.record === true
        : isRecording(settings, false) && linkExported(directory, files);
      // A login may be the very next thing that the job does.
      await Promise.all([startFollower(directory, env), isExported && identityOf(directory)]);
      handOver(directory);
    } catch (error) {
      if (existsSync(directory)) rmSync(directory, { recursive: true });
      throw explainWriteError(error, directory);
    }
    await session.emit({ is: 'tracked', tracking, job: taken?.job });
    if (!taken)
      session.emit({
        is: 'info',
        message: `There is no cluster yet. Each one that appears in the kubeconfig will be tracked.${inClusterHint(env)}`,
      });
    const paths = Object.keys(previousVariables).map((name) => [name, recorderFiles(directory).exported]);
    const variables = {
      KUBE_TEARDOWN_ID: id,
      ...(isExported && { ...Object.fromEntries(paths), ...proxyExemptions(env) }),
    };
    return {
      tracking,
      job: taken?.job,
      created: (await taken?.prepare()) ?? [],
      label: `${OWNER_LABEL}=${id}`,
      variables,
    };
  } finally {
    cluster?.api.close();
  }
}
