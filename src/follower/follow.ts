import { existsSync, lstatSync, rmSync } from 'node:fs';
import { stampOf } from '../cluster/client/file-stamp.ts';
import { loadAsWritten } from '../cluster/client/kubeconfig/load.ts';
import { defaultFiles } from '../cluster/client/kubeconfig/locate.ts';
import { isSameConnection, loginKey } from '../cluster/client/kubeconfig/same-target.ts';
import type { ContextTarget } from '../cluster/client/kubeconfig/target.ts';
import { selectTarget } from '../cluster/client/kubeconfig/target.ts';
import type { Cluster } from '../cluster/connection.ts';
import type { Lookout } from '../recorder/control/arrival.ts';
import { arrivalIn } from '../recorder/control/arrival.ts';
import type { DetourPlan } from '../recorder/control/detour.ts';
import { readPlan } from '../recorder/control/detour.ts';
import { isExported, pathsIn } from '../recorder/control/exported.ts';
import { leaveMark, recorderFiles } from '../recorder/control/files.ts';
import { jobEnd, LONGEST_IDLE_MS, stopProcess } from '../recorder/control/lifetime.ts';
import type { Job } from '../store/job-file.ts';
import { removeJobFiles } from '../store/job-file.ts';
import type { Tracking } from '../store/tracking-file.ts';
import { jobsOf, newJobDirectory } from '../store/tracking-file.ts';
import type { Recorded } from './exported-kubeconfig.ts';
import { keepExported } from './exported-kubeconfig.ts';
import { keepRecorder } from './keep-recorder.ts';
import { isWorthRecordingAhead, recordAhead } from './record-ahead.ts';
import { followVariables } from './runner-variables.ts';
import { watchFiles } from './watch-files.ts';

/** A cluster that does not answer yet is tried again after this, and then ever less often. */
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [250, 15_000];

/** The job's last step waits little longer than this for us to end. */
const LAST_TAKE_UP_MS = 2000;

const keyOf = (target: ContextTarget): string => JSON.stringify([target.server, target.cluster, loginKey(target)]);

/** Follows the job's kubeconfig until the job ends, and takes up each cluster that appears. */
export async function follow(tracking: Tracking, first: NodeJS.ProcessEnv, greet: () => void): Promise<void> {
  const { exported, follower, followerAsked, followerStopped } = recorderFiles(tracking.directory);
  const [variables, syncExported, stop] = [
    followVariables(first, tracking.stepAt),
    keepExported(tracking),
    new AbortController(),
  ];
  /** By `keyOf`: the directory of the job that a login leads to, and of the recorder that was started ahead for it. */
  const [reached, ahead] = [new Map<string, string>(), new Map<string, string>()];
  const [recorders, followed] = [new Map<string, Recorded>(), new Set<string>()];
  let [seen, retry] = ['', { at: Infinity, ms: FIRST_RETRY_MS }];
  let isOver = false;
  let takingUp: Promise<void> | undefined;

  const sync = (): void => syncExported([...recorders.values()]);
  const keep = (directory: string, { recorder }: DetourPlan): Promise<void> =>
    keepRecorder(directory, recorder.port, variables)
      .catch(() => {})
      .finally(() => recorders.delete(directory));

  /** Evidence is never worth the job's recorder, so nothing that goes wrong with it may end this process. */
  function keepEvidence(job: Job): void {
    const { diagnostics, failOn } = job.settings;
    if (diagnostics === 'never' && !failOn.includes('restarted')) return;

    import('../evidence/follow-cluster.ts')
      .then(({ followCluster }) => followCluster(job, variables(), stop.signal))
      .catch(() => {});
  }

  function adopt(job: Job): void {
    const { directory, settings } = job;
    if (!followed.has(directory)) keepEvidence(job);
    const plan = !followed.has(directory) && settings.record && readPlan(directory);
    followed.add(directory);
    if (!plan) return;
    const isReachedBy = (login: ContextTarget): boolean | undefined =>
      reached.has(keyOf(login)) ? reached.get(keyOf(login)) === directory : undefined;
    recorders.set(directory, { plan, target: selectTarget(loadAsWritten({ files: [plan.original] })), isReachedBy });
    void keep(directory, plan);
  }

  /** What the job's programs read now. Another use of the action follows what it has exported itself. */
  function lookout(): Lookout {
    const { KUBECONFIG } = variables();
    if (KUBECONFIG !== first.KUBECONFIG && !pathsIn(KUBECONFIG).some(isExported))
      return { files: defaultFiles(variables()), canRecord: false };
    const isOurs = lstatSync(exported, { throwIfNoEntry: false }) !== undefined;
    return { files: isOurs ? [exported] : tracking.files, canRecord: isOurs };
  }

  async function takeUpNew(place: Lookout, arrival: Pick<Cluster, 'config' | 'target'>): Promise<void> {
    const { target } = arrival;
    const directory = ahead.get(keyOf(target)) ?? newJobDirectory(tracking);
    const isLed = [...recorders.values()].some((other) => isSameConnection(other.target, target));
    let isHolding = place.canRecord && !isLed && !ahead.has(keyOf(target)) && isWorthRecordingAhead(target, tracking);
    try {
      if (isHolding) {
        ahead.set(keyOf(target), directory);
        await recordAhead(directory, arrival, tracking, variables(), (plan) => {
          recorders.set(directory, { plan, target, isReachedBy: () => (isHolding ? undefined : false) });
          sync();
        });
      }
      // Most of the code, which a job with no cluster never needs.
      const { takeUpQuietly } = await import('./take-up-quietly.ts');
      const job = await takeUpQuietly(tracking, place, directory, variables(), stop.signal);
      reached.set(keyOf(target), job.directory);
      adopt(job);
      seen = '';
    } catch {
      // If it never answers, the post step tries once more, and says why.
      retry = { at: Date.now() + retry.ms, ms: Math.min(2 * retry.ms, LAST_RETRY_MS) };
      setTimeout(check, retry.ms / 2 + 10);
    }
    if (isHolding) seen = '';
    isHolding = false;
    rmSync(recorderFiles(directory).held, { force: true });
  }

  function check(): void {
    try {
      const [isAsked, place] = [existsSync(followerAsked), lookout()];
      const stamp = stampOf(...[exported, ...tracking.files].flatMap((file) => [file, `${file}.lock`]), ...place.files);
      if (isOver || (stamp === seen && Date.now() < retry.at && !isAsked)) return;
      const answer = (): void => {
        if (isAsked) rmSync(followerAsked, { force: true });
      };
      retry = { at: Infinity, ms: stamp === seen ? retry.ms : FIRST_RETRY_MS };
      sync();
      seen = takingUp ? '' : stamp;
      const arrival = arrivalIn(place.files, tracking, followed.size > 0);
      if (takingUp) return;
      if (!arrival || reached.has(keyOf(arrival.target))) {
        answer();
        return;
      }
      takingUp = takeUpNew(place, arrival).finally(() => {
        takingUp = undefined;
        answer();
        check();
      });
    } catch {
      // A later step may leave anything in these files. The next change is looked at again.
      if (!takingUp) rmSync(followerAsked, { force: true });
    }
  }

  jobsOf(tracking, first).forEach(adopt);
  watchFiles(
    () => [exported, ...tracking.files, ...lookout().files, ...(first.GITHUB_ENV ? [first.GITHUB_ENV] : [])],
    check,
  );
  greet();
  await jobEnd(follower, tracking.watchPid, () => Date.now() > tracking.stepAt + 4 * LONGEST_IDLE_MS);
  isOver = true;
  setTimeout(() => stop.abort(), LAST_TAKE_UP_MS);
  await takingUp;
  for (const directory of new Set(ahead.values()).difference(followed)) {
    await stopProcess(recorderFiles(directory).pidFile, recorderFiles(directory).stopped);
    if (directory !== tracking.directory) removeJobFiles(directory);
  }
  leaveMark(followerStopped);
}
