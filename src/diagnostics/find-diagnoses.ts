import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import { type ComparableDiagnosis, caseOf, type Diagnosis } from './diagnosis.ts';
import { crashIn, podCases } from './pod-cases.ts';
import { rank } from './rank.ts';
import type { JobState, PodState, Snapshot } from './snapshot.ts';
import { isPodOf, standingWarnings } from './standing-warnings.ts';

type EventsOn = Map<string, ClusterEvent[]>;

function jobCase(job: JobState, own: PodState[], eventsOn: EventsOn): ComparableDiagnosis {
  const [crash] = own.flatMap((pod) =>
    pod.containers.flatMap((container) => crashIn(pod, container, eventsOn.get(`pod/${pod.name}`) ?? []) ?? []),
  );
  // A Job that gives up deletes the pods that still run, and only their events are left.
  const sources = [`job/${job.name}`, ...eventsOn.keys().filter((object) => isPodOf(`Job/${job.name}`, object))];
  const warnings = sources
    .flatMap((source) => eventsOn.get(source) ?? [])
    .filter(({ isWarning, reason }) => isWarning && reason !== job.failure?.reason);
  // The kubelet follows the error itself with ones such as "Error: ErrImagePull".
  const warning = crash ? undefined : warnings.toSorted((a, b) => b.message.length - a.message.length)[0];
  // A CronJob numbers its Jobs by the minute.
  const likeness = [job.name.replace(/-\d{8}$/, ''), job.failure?.reason];
  const facts = { job, crash, warning, hasPods: own.length > 0 };
  return caseOf('job-failed', `jobs.batch/${job.name}`, facts, likeness, ...sources);
}

/** A Job that has ended speaks for its pods: a retry that failed is no diagnosis if a later one passed. */
function workloadCases({ pods, jobs, takenAt }: Snapshot, eventsOn: EventsOn): ComparableDiagnosis[] {
  const byWorkload = Map.groupBy(pods, ({ workload }) => workload);
  const ended = new Set(
    jobs.flatMap(({ name, isComplete, failure }) => (isComplete || failure ? [`Job/${name}`] : [])),
  );
  const ofPods = [...byWorkload].flatMap(([workload, own]) => {
    if (ended.has(workload ?? '')) return [];
    const staying = workload ? own.filter(({ isDeleting }) => !isDeleting) : [];
    const isServed = staying.some(({ isReady }) => isReady);
    // A pod that is being replaced is past.
    return (staying.length > 0 ? staying : own).flatMap((pod) => {
      const events = (eventsOn.get(`pod/${pod.name}`) ?? []).filter(({ uid }) => !uid || uid === pod.uid);
      return podCases(pod, { events, isServed, takenAt: pod.seenUntil ?? takenAt });
    });
  });
  const failed = jobs.filter(({ failure }) => failure);
  return [...ofPods, ...failed.map((job) => jobCase(job, byWorkload.get(`Job/${job.name}`) ?? [], eventsOn))];
}

function claimCases({ claims }: Snapshot, eventsOn: EventsOn): ComparableDiagnosis[] {
  return claims.flatMap((claim) => {
    const source = `persistentvolumeclaim/${claim.name}`;
    const events = eventsOn.get(source) ?? [];
    const last = events.findLast(({ isWarning }) => isWarning) ?? events.at(-1);
    // Such a claim is bound only once a pod needs it.
    if (claim.phase === 'Bound' || /^WaitFor/.test(last?.reason ?? '')) return [];
    const facts = { claim, message: last?.message };
    const likeness = [claim.storageClass, last?.reason];
    return caseOf('claim-pending', `persistentvolumeclaims/${claim.name}`, facts, likeness, source);
  });
}

function customCases({ custom }: Snapshot): ComparableDiagnosis[] {
  return custom.flatMap((object) => {
    const { resource, kind, name, failures } = object;
    const likeness = [resource, ...failures.map(({ label, text }) => label + text.replaceAll(`"${name}"`, ''))];
    return failures.length > 0
      ? caseOf('resource-failed', `${resource}/${name}`, { object }, likeness, `${kind}/${name}`)
      : [];
  });
}

/** Warnings that nothing else accounts for, and that have not healed. The latest come first. */
function eventCases(snapshot: Snapshot, told: Set<string>): ComparableDiagnosis[] {
  const controllers = Object.values(snapshot.controllers ?? {}).flat();
  const workloads = new Map(controllers.map(({ object, workload }) => [object, workload]));
  /** A ReplicaSet that has gone is known by its Deployment's name, if that has events too. */
  function workloadOf(object: string): string {
    const name = /^replicaset\/(.+)-[a-z\d]+$/.exec(object)?.[1];
    const isDeployed = snapshot.events.some((event) => event.object === `deployment/${name}`);
    return workloads.get(object) ?? (isDeployed ? `Deployment/${name}` : object);
  }
  return standingWarnings(snapshot)
    .filter(({ object }) => !told.has(object))
    .sort((a, b) => b.at - a.at)
    .map((event) => {
      const { object, reason, message } = event;
      const [kind, name = ''] = object.split('/');
      // Each try is for a pod of another name.
      if (reason === 'FailedCreate')
        return caseOf('pod-refused', object, { workload: workloadOf(object), event }, [object]);
      // Replicas differ in their names and addresses.
      const gist = message.replaceAll(name, '').replace(/[\da-f-]{36}|\d+/g, '');
      return caseOf('warning-event', object, { event }, [kind, reason, gist]);
    });
}

/** What is wrong in a namespace, likeliest first, each thing once however many objects share it. */
export function findDiagnoses(snapshot: Snapshot): Diagnosis[] {
  const eventsOn = Map.groupBy(
    snapshot.events.toSorted((a, b) => a.at - b.at),
    ({ object }) => object,
  );
  const found = [...workloadCases(snapshot, eventsOn), ...claimCases(snapshot, eventsOn), ...customCases(snapshot)];
  const all = [...found, ...eventCases(snapshot, new Set(found.flatMap(({ eventsOf }) => eventsOf)))];
  const diagnoses = [...Map.groupBy(all, ({ likeness }) => likeness).values()].map((alike): Diagnosis => {
    const { likeness: _, eventsOf: __, ...first } = alike[0] as ComparableDiagnosis;
    return { ...first, namespace: snapshot.name, objects: [...new Set(alike.flatMap(({ objects }) => objects))] };
  });
  return rank(diagnoses);
}
