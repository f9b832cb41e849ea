import type { Api } from '../cluster/client/api.ts';
import type { RawPod } from '../cluster/resources/kinds/pods.ts';
import { builtIn } from '../cluster/resources/reference.ts';
import { learnFrom, learnPodSecrets } from '../cluster/resources/written-credentials.ts';
import { manifestOf } from '../diagnostics/bundle/dump.ts';
import { currentRuns } from '../diagnostics/container-log.ts';
import type { Crash } from '../diagnostics/diagnosis.ts';
import { phaseOf } from '../diagnostics/history.ts';
import type { Sight } from '../diagnostics/sight.ts';
import { isAskedFor, isJobsPod, seesPod } from '../diagnostics/sight.ts';
import type { PodState } from '../diagnostics/snapshot.ts';
import { mayBeOperator, podOf } from '../diagnostics/snapshot.ts';
import { exitsOf } from '../diagnostics/unmaskable.ts';
import type { Secrets } from '../masking/secrets.ts';
import { redactSentence } from '../masking/text.ts';
import type { Job } from '../store/job-file.ts';
import { createLogKeeper } from './keep-logs.ts';
import type { KeepRecord } from './records.ts';
/** What the parts that follow one cluster share. */
export interface Following {
  api: Api;
  job: Job;
  keep: KeepRecord;
  signal: AbortSignal;
  sight(): Sight;
}

export interface PodKeeper {
  onPod(type: string, raw: RawPod): void;
  /** Undefined for a pod that is not followed. With `isUnhealthy`, a probe has failed, and its log is kept. */
  stateOf(uid: string, isUnhealthy?: boolean): PodState | undefined;
  /** Of the pods that are followed in a namespace, or in all. */
  uidsIn(namespace: string): string[];
  onGone(uid: string): void;
}

interface KnownPod {
  namespace: string;
  /** Its state as JSON, which takes less room than the objects. */
  state: string;
  wasUnhealthy?: boolean;
}

const STUCK_MS = 10_000;
const PODS = { ...builtIn('pods'), kind: 'Pod', versions: ['v1'] };

const runKey = ({ container, exit }: Crash): string =>
  `${container.name} ${exit ? exit.endedAt : `since ${container.running?.since}`}`;

/** The runs that have ended badly. A server is not meant to end at all. */
const badRuns = (pod: PodState): Crash[] =>
  pod.containers.flatMap((container) => {
    const exit = container.exit ?? container.lastExit;
    return exit && (exit.code !== 0 || container.isServer) ? [{ pod, container, exit }] : [];
  });

function newRuns(runsOf: (pod: PodState) => Crash[], pod: PodState, before: PodState | undefined): Crash[] {
  const known = new Set(before ? runsOf(before).map(runKey) : []);
  return runsOf(pod).filter((run) => !known.has(runKey(run)));
}

function maskedPod(secrets: Secrets, pod: PodState, isUnmaskable: boolean): PodState {
  const hosts = pod.hosts.filter((host) => secrets.mask(host) === host);
  const text = JSON.stringify({ ...pod, hosts }, (key, value) =>
    key === 'message' || key === 'unschedulable' ? value && redactSentence(secrets, value) : value,
  );
  const masked: PodState = JSON.parse(text);
  for (const exit of isUnmaskable ? exitsOf(masked) : []) exit.message = undefined;
  return masked;
}

/** Keeps each change of a pod's state, and the log of one that crashes, or that goes while it is unwell or an operator. */
export function createPodKeeper({ api, keep, signal, sight }: Following): PodKeeper {
  const [known, logs] = [new Map<string, KnownPod>(), createLogKeeper(api, keep, signal)];
  const stateOf = (uid: string): PodState | undefined => JSON.parse(known.get(uid)?.state ?? 'null') ?? undefined;

  async function keepTroubled(namespace: string, pod: PodState, raw: RawPod, hasManifest: boolean): Promise<void> {
    const at = Date.now();
    learnFrom(api, 'pods', raw);
    const hasSpoken = exitsOf(pod).some(({ message }) => message);
    const isUnmaskable = hasSpoken && (await learnPodSecrets(api, namespace, pod.name, signal, raw)) !== undefined;
    const manifest = hasManifest
      ? manifestOf(api.secrets, PODS, raw as never, [namespace], isUnmaskable).text
      : undefined;
    keep('trouble', { is: 'pod', at, namespace, pod: maskedPod(api.secrets, pod, isUnmaskable), manifest });
  }

  /** Its Secrets are read now, as an uninstall may delete them before its log is read. */
  function meetOperator(namespace: string, pod: PodState, raw: RawPod, runs: Crash[]): void {
    if (pod.hasSecrets && runs.length > 0) void learnPodSecrets(api, namespace, pod.name, signal, raw);
    for (const run of runs) {
      const isRunning = (): boolean =>
        [stateOf(pod.uid) ?? []].flat().flatMap(currentRuns).map(runKey).includes(runKey(run));
      logs.follow(namespace, run, isRunning, sight().isWholeCluster);
    }
  }

  /** A pod that waits for ever changes no more, and the cluster may go without notice. */
  function readIfStuck(namespace: string, pod: PodState): void {
    const runs = currentRuns(pod);
    if (pod.isReady || pod.isDeleting || runs.length === 0) return;
    const state = known.get(pod.uid)?.state;
    setTimeout(() => known.get(pod.uid)?.state === state && logs.read(namespace, runs), STUCK_MS).unref();
  }

  function onChange(namespace: string, pod: PodState, raw: RawPod, before: PodState | undefined): void {
    const isOperator =
      isAskedFor(sight(), namespace, pod) || (mayBeOperator(pod) && isJobsPod(sight(), namespace, pod));
    const crashes = pod.isDeleting ? [] : newRuns(badRuns, pod, before);
    const isLeaving = pod.isDeleting && before !== undefined && !before.isDeleting;
    const wasUnwell = isLeaving && !['ready', 'done'].includes(phaseOf(before).phase);
    if (wasUnwell) void keepTroubled(namespace, before, raw, true);
    if (phaseOf(pod).phase === 'trouble' || badRuns(pod).length > 0 || exitsOf(pod).some(({ message }) => message))
      void keepTroubled(
        namespace,
        pod,
        raw,
        crashes.length > 0 || (phaseOf(pod).phase === 'trouble' && (!before || phaseOf(before).phase !== 'trouble')),
      );
    else
      keep('routine', {
        is: 'pod',
        at: Date.now(),
        namespace,
        pod: { ...maskedPod(api.secrets, pod, false), hosts: [] },
      });
    logs.read(namespace, crashes);
    if (wasUnwell || (isLeaving && isOperator)) {
      // The log goes with the container, a moment after its program has ended. So the pod is not read again first.
      void learnPodSecrets(api, namespace, pod.name, signal, raw);
      logs.read(namespace, currentRuns(before), true);
    }
    if (sight().isWholeCluster) readIfStuck(namespace, pod);
    if (isOperator && !pod.isDeleting) meetOperator(namespace, pod, raw, newRuns(currentRuns, pod, before));
  }

  function onGone(uid: string): void {
    const namespace = known.get(uid)?.namespace;
    if (namespace) keep('routine', { is: 'pod-gone', at: Date.now(), namespace, uid });
    known.delete(uid);
  }

  return {
    onGone,
    onPod(type, raw) {
      const [pod, namespace] = [podOf(raw), raw.metadata?.namespace ?? ''];
      const [old, state] = [known.get(pod.uid), JSON.stringify(pod)];
      if (!old && !seesPod(sight(), namespace, pod)) return;
      if (state !== old?.state) {
        const before = stateOf(pod.uid);
        known.set(pod.uid, { ...old, namespace, state });
        onChange(namespace, pod, raw, before);
      }
      if (type === 'DELETED') onGone(pod.uid);
    },
    stateOf(uid, isUnhealthy) {
      const [entry, pod] = [known.get(uid), stateOf(uid)];
      if (entry && pod && isUnhealthy && !entry.wasUnhealthy && !pod.isDeleting) {
        entry.wasUnhealthy = true;
        logs.read(entry.namespace, currentRuns(pod));
      }
      return pod;
    },
    uidsIn(namespace) {
      const uids: string[] = [];
      known.forEach((entry, uid) => {
        if (!namespace || entry.namespace === namespace) uids.push(uid);
      });
      return uids;
    },
  };
}
