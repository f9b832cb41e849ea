import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import { LONGEST_PREFIX } from '../cluster/resources/metadata.ts';
import type { PodState, Snapshot } from './snapshot.ts';

/** Kubernetes meets these races whenever pods and Services come and go, and mends them by itself. */
const RETRIED = /^(FailedToUpdateEndpoint|ClusterIPNotAllocated$|PortNotAllocated$)/;
/** What a controller adds to its own name, for a pod's. */
const SUFFIXES: Record<string, RegExp> = { Deployment: /^[a-z\d]{1,10}-[a-z\d]{5}$/, StatefulSet: /^\d+$/ };
const SUFFIX = /^(\d+-)?[a-z\d]{5}$/;

/** Of a pod that is gone only the name is left, in its events. */
export function isPodOf(workload: string, object: string): boolean {
  const [kind = '', name] = workload.split('/');
  if (!object.startsWith('pod/')) return false;
  const [pod, prefix] = [object.slice('pod/'.length), `${name}-`];
  if (!pod.startsWith(prefix.slice(0, LONGEST_PREFIX))) return false;
  return pod.length === LONGEST_PREFIX + 5 || (SUFFIXES[kind] ?? SUFFIX).test(pod.slice(prefix.length));
}

function hasPodHealed({ reason, at }: ClusterEvent, pod: PodState): boolean {
  if (pod.phase === 'Succeeded' || (pod.readySince ?? -1) >= at) return true;
  if (reason === 'FailedScheduling') return pod.isScheduled;
  if (reason !== 'Unhealthy') return false;
  // A probe may fail now and then, and while a pod starts or stops. One that matters shows in the container's state.
  return !pod.isReady || pod.containers.every(({ isReady, isInit }) => isReady || isInit);
}

/** The Warning events whose object has not recovered since, as far as its state or its later events show. */
export function standingWarnings({ events, pods, jobs, claims, custom, controllers = {} }: Snapshot): ClusterEvent[] {
  const podsByName = new Map(pods.map((pod) => [`pod/${pod.name}`, pod]));
  const workloads = [
    ...new Set(pods.flatMap(({ workload, isDeleting }) => (workload && !isDeleting ? [workload] : []))),
    ...jobs.flatMap(({ name, isComplete }) => (isComplete ? [`Job/${name}`] : [])),
  ];
  const wellSince = new Map<string, number>();
  const noteWell = (object: string, at: number): unknown =>
    wellSince.set(object, Math.max(at, wellSince.get(object) ?? -1));
  const lastNews = new Map<string, number>();
  for (const { object, isWarning, at, reason } of events) {
    // The kubelet tells of each new try, and of the end, as if all were well.
    const isNews = !isWarning && (!object.startsWith('pod/') || reason === 'Started');
    if (isNews) lastNews.set(object, Math.max(at, lastNews.get(object) ?? -1));
  }
  for (const { name, isComplete } of jobs) if (isComplete) noteWell(`job/${name}`, Infinity);
  for (const { name, phase } of claims) if (phase === 'Bound') noteWell(`persistentvolumeclaim/${name}`, Infinity);
  for (const { kind, name, readySince = -1 } of custom) noteWell(`${kind}/${name}`, readySince);

  function hasHealed(event: ClusterEvent): boolean {
    const { object, uid, reason, at } = event;
    const [kind = ''] = object.split('/');
    const hasNews = (lastNews.get(object) ?? -1) > at;
    if (kind === 'pod') {
      const pod = podsByName.get(object);
      if (pod && uid && pod.uid !== uid) return true;
      if (pod && !pod.isDeleting) return hasPodHealed(event, pod) || hasNews;
      // With no successor, as after `helm install --atomic`, its warnings are all that tells why it failed.
      return hasNews || reason === 'Unhealthy' || workloads.some((workload) => isPodOf(workload, object));
    }
    if (reason === 'FailedCreate') {
      const controller = controllers[kind]?.find((one) => one.object === object);
      if (controller) return !controller.lacksPods;
      if ((lastNews.get(object) ?? -1) >= at) return true;
    }
    return hasNews || RETRIED.test(reason) || (wellSince.get(object) ?? -1) >= at;
  }
  return events.filter((event) => event.isWarning && !hasHealed(event));
}
