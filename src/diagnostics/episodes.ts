import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import type { Diagnosis, DiagnosisKind } from './diagnosis.ts';
import { findDiagnoses } from './find-diagnoses.ts';
import type { JobHistory, NamespaceHistory, PodHistory, SeenEvent } from './history.ts';
import type { Sight } from './sight.ts';
import { isJobsPod } from './sight.ts';
import type { ClaimState, JobState, PodState, Snapshot } from './snapshot.ts';
import { hasOutput, withoutOutput } from './unmaskable.ts';
/** One namespace from its start to its end, or to now. */
export interface Episode {
  /** What is there now, with what has gone as it was before that. */
  snapshot: Snapshot;
  /** The pods that a healthy one has replaced. */
  replaced: PodState[];
  histories: Map<string, PodHistory>;
  /** The UIDs of the pods that are still there. */
  present: ReadonlySet<string>;
  deletedAt: number | undefined;
  isGone: boolean;
  /** It was followed as a namespace of the job's. */
  wasJobs: boolean;
}

/** A namespace that has gone is out of sight, as its name may be a neighbour's by now. Its pods were still the job's. */
export const isJobsPodIn = ({ wasJobs, histories, snapshot }: Episode, sight: Sight, pod: PodState): boolean =>
  (wasJobs && histories.has(pod.uid)) || isJobsPod(sight, snapshot.name, pod);

/** The pods of an uninstall go within this of each other. */
const TOGETHER_MS = 2000;

export const emptySnapshot = (name: string, takenAt: number): Snapshot => ({
  name,
  takenAt,
  pods: [],
  jobs: [],
  claims: [],
  custom: [],
  events: [],
});

/** Returns the test of whether a pod that has gone was followed by a healthy one of its workload. */
function succession(pods: PodState[]): (pod: PodState) => boolean {
  const wellUntil = new Map<string, number>();
  const keyOf = ({ workload, name }: PodState): string => workload ?? name;
  for (const pod of pods) {
    const until = pod.phase === 'Succeeded' ? Infinity : pod.isReady ? (pod.seenUntil ?? Infinity) : 0;
    wellUntil.set(keyOf(pod), Math.max(until, wellUntil.get(keyOf(pod)) ?? 0));
  }
  return (pod) =>
    pod.phase !== 'Succeeded' && (wellUntil.get(keyOf(pod)) ?? 0) > (pod.seenUntil ?? Infinity) + TOGETHER_MS;
}

/** Of a claim that has gone only its events are left, and the pod that waited for it. */
function pendingClaims(pods: PodState[], events: ClusterEvent[], known: ClaimState[]): ClaimState[] {
  const wanted = new Set(
    pods.flatMap(({ seenUntil, unschedulable, claims }) => (seenUntil && unschedulable ? claims : [])),
  );
  return [...wanted]
    .filter((name) => !known.some((claim) => claim.name === name))
    .filter((name) => events.some(({ object }) => object === `persistentvolumeclaim/${name}`))
    .map((name) => ({ name, phase: 'Pending', storageClass: undefined }));
}

/** The reasons of the events with which a Job ends. */
const JOB_ENDS = /^(Completed|BackoffLimitExceeded|DeadlineExceeded|PodFailurePolicy|(Max)?FailedIndexes(Exceeded)?)$/;

/** Of a Job that has gone, only its events say how it ended. One that was made again under its name starts afresh. */
function endedJobs(events: ClusterEvent[], known: JobState[]): JobState[] {
  const ofJobs = events.filter(({ object }) => object.startsWith('job/')).sort((a, b) => a.at - b.at);
  return [...Map.groupBy(ofJobs, ({ object }) => object.slice('job/'.length))].flatMap(([name, own]) => {
    const end = own.find(({ uid, reason }) => uid === own.at(-1)?.uid && JOB_ENDS.test(reason));
    if (!end || known.some((job) => job.name === name)) return [];
    const { isWarning, reason, message } = end;
    return [{ name, isComplete: !isWarning, failure: isWarning ? { reason, message } : undefined }];
  });
}

function episodeOf(
  now: Snapshot,
  isGone: boolean,
  life: NamespaceHistory | undefined,
  seen: Pick<JobHistory, 'pods' | 'events' | 'lastAt'>,
): Episode {
  const histories = new Map(seen.pods.map((history) => [history.pod.uid, history]));
  const staying = now.pods.filter(({ uid, isDeleting }) => !isDeleting || !histories.has(uid));
  const stayingUids = new Set(staying.map(({ uid }) => uid));
  const past = seen.pods
    .filter(({ pod }) => !stayingUids.has(pod.uid))
    .map(({ pod, stoppingAt, goneAt }) => ({ ...pod, seenUntil: stoppingAt ?? goneAt ?? seen.lastAt }));
  const isReplaced = succession([...past, ...staying]);
  const { replaced = [], last = [] } = Object.groupBy(past, (pod) => (isReplaced(pod) ? 'replaced' : 'last'));
  // What a pod or a namespace meets on its way out is no cause.
  const isInTime = ({ uid, firstAt }: SeenEvent): boolean =>
    firstAt <= Math.min(histories.get(uid)?.stoppingAt ?? Infinity, life?.deletedAt ?? Infinity);
  const keyOf = ({ uid, object, reason, message }: ClusterEvent): string => `${uid} ${object} ${reason} ${message}`;
  const late = new Set(seen.events.filter((event) => !isInTime(event)).map(keyOf));
  // What a probe got is taken out of an event that is read after its pod has gone. It was seen whole, and masked.
  const cut = new Set(seen.events.map((event) => keyOf({ ...event, message: withoutOutput(event.message) })));
  const fresh = now.events.filter((event) => !hasOutput(event) || !cut.has(keyOf(event)));
  const events = [...new Map([...seen.events, ...fresh].map((event) => [keyOf(event), event]))].flatMap(
    ([key, event]) => (late.has(key) ? [] : [event]),
  );
  const { jobs, claims, custom } = life?.contents ?? now;
  const pods = [...last, ...staying];
  return {
    snapshot: {
      ...now,
      pods,
      events,
      jobs: [...jobs, ...endedJobs(events, jobs)],
      custom,
      claims: [...claims, ...pendingClaims(pods, events, claims)],
    },
    present: new Set(now.pods.map(({ uid }) => uid)),
    deletedAt: life?.deletedAt,
    wasJobs: life !== undefined,
    ...{ replaced, histories, isGone },
  };
}

/** Joins what is there now with what was seen. The latest come first. A name that was used again has several. */
export function episodesOf(snapshots: Snapshot[], history: JobHistory): Episode[] {
  const now = new Map(snapshots.map((snapshot) => [snapshot.name, snapshot]));
  const [pods, events] = [
    Map.groupBy(history.pods, ({ namespace }) => namespace),
    Map.groupBy(history.events, ({ namespace }) => namespace),
  ];
  const lives = Map.groupBy(history.namespaces, ({ name }) => name);
  const episodes = [...new Set([...now.keys(), ...pods.keys(), ...events.keys(), ...lives.keys()])].flatMap((name) => {
    const ended = (lives.get(name) ?? []).filter(({ goneAt }) => goneAt !== undefined);
    const open = lives.get(name)?.find(({ goneAt }) => goneAt === undefined);
    return [...ended, ...(open || now.has(name) || ended.length === 0 ? [open] : [])].map((life, index) => {
      const isIn = ({ firstAt }: { firstAt: number }): boolean =>
        firstAt > (ended[index - 1]?.goneAt ?? 0) && firstAt <= (life?.goneAt ?? Infinity);
      const current = life?.goneAt === undefined ? now.get(name) : undefined;
      const seen = {
        pods: pods.get(name)?.filter(isIn) ?? [],
        events: events.get(name)?.filter(isIn) ?? [],
        lastAt: history.lastAt,
      };
      return episodeOf(current ?? emptySnapshot(name, life?.deletedAt ?? history.lastAt), !current, life, seen);
    });
  });
  return episodes.sort((a, b) => (b.deletedAt ?? Number.MAX_VALUE) - (a.deletedAt ?? Number.MAX_VALUE));
}

const CRASHES: DiagnosisKind[] = ['out-of-memory', 'crashed', 'probe-failed'];

/** A pod that was replaced is told only if it crashed, and then last. */
export function diagnosesOf({ snapshot, replaced }: Episode): Diagnosis[] {
  const uids = new Set(replaced.map(({ uid }) => uid));
  const events = snapshot.events.filter(({ uid }) => uids.has(uid));
  const earlier =
    replaced.length > 0
      ? findDiagnoses({ ...emptySnapshot(snapshot.name, snapshot.takenAt), pods: replaced, events })
      : [];
  return [
    ...findDiagnoses(snapshot),
    ...earlier.filter(({ kind }) => CRASHES.includes(kind)).map((crash) => ({ ...crash, isHealed: true })),
  ];
}
