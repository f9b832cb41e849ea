import { pinCluster } from '../../cluster/connect.ts';
import type { Cluster } from '../../cluster/connection.ts';
import type { Namespace } from '../../cluster/resources/namespaces.ts';
import { listNamespaces } from '../../cluster/resources/namespaces.ts';
import { cameWithCluster } from '../../inventory/proofs/own-cluster.ts';
import { OWNER_LABEL } from '../../marks/format.ts';
import { isLeftover } from '../../marks/holders.ts';
import { excuseSilence } from '../../recorder/control/control.ts';
import { startRecorder } from '../../recorder/control/start.ts';
import { isCatchAll } from '../../settings/glob.ts';
import type { Protections, Settings } from '../../settings/settings.ts';
import { isRecording, mergeProtections } from '../../settings/settings.ts';
import { UsageError } from '../../settings/usage-error.ts';
import { parseList } from '../../settings/values.ts';
import type { Job } from '../../store/job-file.ts';
import { saveJob } from '../../store/job-file.ts';
import { startJournal } from '../../store/journal.ts';
import { addPolicy, inheritDeletes, policyOfStep } from '../../store/related-jobs.ts';
import { handOver } from '../../store/runner-files.ts';
import type { Tracking } from '../../store/tracking-file.ts';
import { readClusterPolicy } from '../cluster-policy.ts';
import { findSelected } from '../find/namespaces.ts';
import type { Session } from '../session.ts';
import { signalUntil, startDeadline } from '../time-budget.ts';
import { joinCluster } from './cluster-kind.ts';
import { checkNames, createNamespaces } from './create-namespaces.ts';
import { hostWarnings } from './host-warnings.ts';
import { checkPermissions } from './permissions.ts';
export interface TakenUp {
  job: Job;
  /** Warns of what the job lacks, and creates its namespaces. Returns their names. */
  prepare(): Promise<string[]>;
}

/** For a cluster that came after our step. */
interface Arrival {
  /** When its kubeconfig was written. What is older came with it. */
  at: number;
  /** The job's programs read a kubeconfig that we can lead through a recorder. */
  canRecord: boolean;
  directory: string;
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

const CATCH_ALL =
  'A match of * claims every new namespace that has no owner label. On a shared cluster that includes the work of others: put something unique to this job in it.';

/** Makes a job of one cluster: notes what is there and which kind it is, and starts its recorder. */
export async function takeUp(
  session: Session,
  cluster: Cluster,
  tracking: Tracking,
  arrival?: Arrival,
): Promise<TakenUp> {
  const { api } = cluster;
  const { id, origin, leg, choice, within, pullRequest, savesBundle, runnerPid, previousVariables } = tracking;
  const signal = signalUntil(startDeadline(tracking.settings, session), session);
  const policy = policyOfStep(cluster, tracking.settings, { ...session.env, KUBE_TEARDOWN_ID: within?.at(-1) }, true);
  checkSize(mergeProtections(policy.settings));
  const [baseline, kind, shortfall, { fault }] = await Promise.all([
    readBaseline(cluster, tracking.settings, signal),
    joinCluster(cluster, tracking, policy.related, signal),
    checkPermissions(api, tracking.settings.scope, signal),
    readClusterPolicy(api, signal, true),
  ]);
  const record = isRecording(tracking.settings, kind.isOwnCluster === true) && (arrival?.canRecord ?? true);
  const startedAt = api.serverNow() - (arrival ? Date.now() - arrival.at : 0);
  const before = baseline?.namespaces.filter(
    (namespace) =>
      !arrival || (cameWithCluster(namespace, startedAt, kind.isOwnCluster) && !namespace.name.includes(id)),
  );
  const { directory } = arrival ?? tracking;
  const job: Job = {
    ...{
      version: 1,
      id,
      directory,
      origin,
      leg,
      choice,
      within,
      pullRequest,
      savesBundle,
      runnerPid,
      previousVariables,
      startedAt,
    },
    ...kind,
    isLate: arrival !== undefined,
    settings: {
      ...policy.settings,
      record,
      scope: tracking.settings.scope,
      create: arrival ? [] : tracking.settings.create,
    },
    pin: pinCluster(cluster, directory),
    ownNamespace: cluster.ownNamespace,
    baseline: before?.map(({ uid }) => uid),
    resourceVersion: baseline?.resourceVersion,
    isBaselinePartial: cluster.usesProjects(),
    reported: [],
  };
  const plan = await checkNames(cluster, job, signal);
  job.standing = standingNames(job, before ?? [], policy.related).filter((name) => !plan.names.includes(name));
  saveJob(job);
  startJournal(directory, record);
  inheritDeletes(job, policy.related);
  if (record) await startRecorder(job, cluster, session, tracking);
  handOver(directory);

  async function prepare(): Promise<string[]> {
    addPolicy(policy.related, mergeProtections(tracking.settings));
    for (const around of policy.related) excuseSilence(around);
    if (!arrival) session.emit({ is: 'info', message: kind.kind ?? '' });
    const isCatchingAll = !kind.isOwnCluster && job.settings.match.some(isCatchAll);
    for (const message of [
      shortfall,
      fault && `This job will not be cleaned up after. ${fault}`,
      ...hostWarnings(cluster, job.settings, session.env),
      isCatchingAll && CATCH_ALL,
    ])
      if (message) session.emit({ is: 'warning', message });
    await createNamespaces({ session, cluster, ...policy }, job, plan);
    return plan.names;
  }
  return { job, prepare };
}
