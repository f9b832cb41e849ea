import { ownedBy, plain } from '../objects.ts';
import { isDeleting } from './store.ts';

const BY = 'kube-controller-manager';
const [REACTION_MS, START_MS, STOP_MS] = [20, 500, 700];

/** On a pod or its template: its container keeps crashing for as long as this annotation is there. */
export const CRASHES = 'simulation/crashes';

function statusOf({ metadata }) {
  const ready = !metadata.annotations?.[CRASHES];
  const state = ready ? { running: {} } : { waiting: { reason: 'CrashLoopBackOff' } };
  return {
    phase: 'Running',
    conditions: [{ type: 'Ready', status: ready ? 'True' : 'False' }],
    containerStatuses: [{ name: 'manager', ready, restartCount: ready ? 0 : 5, state }],
  };
}

export const podsOf = (store, { metadata }) =>
  store.list('Pod', metadata.namespace).filter((pod) => pod.metadata.labels?.app === metadata.name);

/** Gives Deployments their pods, and starts and stops pods on one healthy node. */
export function runWorkloads(store) {
  let serial = 0;
  store.create(
    plain('Node', undefined, 'node', {}, { status: { conditions: [{ type: 'Ready', status: 'True' }] } }),
    'kubelet',
  );

  function scale(deployment) {
    if (isDeleting(deployment)) return;
    const { metadata, spec } = deployment;
    const own = (owner) => ownedBy(owner, { blockOwnerDeletion: true });
    const wanted = {
      ...plain('ReplicaSet', metadata.namespace, `${metadata.name}-5d4f`, own(deployment)),
      apiVersion: 'apps/v1',
    };
    const set = store.current(wanted) ?? store.create(wanted, BY);
    if (!set || isDeleting(set)) return;
    const pods = podsOf(store, deployment).filter((pod) => !isDeleting(pod));
    for (const pod of pods.slice(spec.replicas)) store.delete(pod, BY);
    for (let count = pods.length; count < spec.replicas; count++) {
      const name = `${set.metadata.name}-x${String(serial++)
        .padStart(4, '0')
        .replace(/\d/g, (digit) => 'bcdfghjklm'[digit])}`;
      const rest = { spec: { ...spec.template.spec, nodeName: 'node' }, status: { phase: 'Pending' } };
      store.create(plain('Pod', metadata.namespace, name, { ...spec.template.metadata, ...own(set) }, rest), BY);
    }
  }

  store.subscribe(({ type, after, by }) => {
    if (after.kind !== 'Pod' && after.kind !== 'Deployment') return;
    setTimeout(() => store.list('Deployment', after.metadata.namespace).forEach(scale), REACTION_MS);
    if (after.kind !== 'Pod' || type === 'DELETED' || by === 'kubelet') return;
    function sync() {
      const pod = store.current(after);
      if (pod?.metadata.uid !== after.metadata.uid) return;
      if (isDeleting(after)) store.delete(pod, 'kubelet', { gracePeriodSeconds: 0 });
      else store.patch(pod, { status: statusOf(pod) }, 'kubelet');
    }
    setTimeout(sync, isDeleting(after) ? STOP_MS : START_MS);
  });
}
