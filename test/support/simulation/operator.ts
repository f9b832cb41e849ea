import { account, deployment, grant, plain, rule } from '../objects.ts';
import { finalizersOf, isDeleting } from './store.ts';
import { CRASHES, podsOf } from './workloads.ts';

const BY = 'helm';
const [RENEW_MS, RETRY_MS] = [2000, 1000];

/**
 * An operator that takes `takesMs` to finalize an object of `resource`, and works only while it has a ready pod, its
 * account and its rights. `states` is the truth about it over time: `running`; `gone`, where the cluster holds proof of
 * that; or `stopped`.
 */
export function createOperator(
  store,
  { namespace, name, resource, finalizer, takesMs, hasLease, mayFinish = () => true },
) {
  const [role, binding] = grant(name, account(namespace, name), [rule(resource.group)]);
  const serviceAccount = plain('ServiceAccount', namespace, name);
  const workload = deployment(namespace, name, { spec: { serviceAccountName: name } });
  const readyPod = () =>
    podsOf(store, workload).find((pod) => !isDeleting(pod) && pod.status.containerStatuses?.[0].ready);
  const states = [{ is: 'stopped', at: Date.now() }];
  const isRunning = () => states.at(-1).is === 'running';
  const underWay = new Set();

  function stateNow() {
    if (!store.current(role) || !store.current(binding)) return 'stopped';
    if (!store.current(serviceAccount)) return 'gone';
    if (readyPod()) return 'running';
    const installed = store.current(workload);
    const isScaledDown = installed && (installed.spec.replicas === 0 || isDeleting(installed));
    return isScaledDown && podsOf(store, workload).length === 0 ? 'gone' : 'stopped';
  }

  function finalize(object) {
    const latest = store.current(object);
    underWay.delete(object.metadata.uid);
    if (!isRunning() || latest?.metadata.uid !== object.metadata.uid) return;
    if (!mayFinish(latest)) {
      underWay.add(object.metadata.uid);
      return void setTimeout(() => finalize(object), RETRY_MS);
    }
    store.patch(latest, { metadata: { finalizers: finalizersOf(latest).filter((one) => one !== finalizer) } }, name);
  }

  store.subscribe(() => {
    const is = stateNow();
    if (is !== states.at(-1).is) states.push({ is, at: Date.now() });
    if (!isRunning()) return;
    for (const object of store.list(resource.kind)) {
      if (!isDeleting(object) || !finalizersOf(object).includes(finalizer) || underWay.has(object.metadata.uid))
        continue;
      underWay.add(object.metadata.uid);
      setTimeout(() => finalize(object), takesMs);
    }
  });

  function renewLease() {
    setTimeout(renewLease, RENEW_MS);
    if (!isRunning()) return;
    const renewTime = new Date(store.now()).toISOString();
    const spec = { holderIdentity: `${readyPod().metadata.name}_1`, leaseDurationSeconds: 15, renewTime };
    const lease = {
      ...plain('Lease', namespace, `1a2b3c4d.${resource.group}`, {}, { spec }),
      apiVersion: 'coordination.k8s.io/v1',
    };
    if (!store.create(lease, name) && store.current(lease)) store.patch(lease, { spec }, name);
  }
  if (hasLease) renewLease();

  return {
    states,
    isRunning,
    /** Whether it stops if this object goes. */
    needs: ({ kind, metadata }) =>
      kind === 'Namespace'
        ? metadata.name === namespace
        : (metadata.namespace ?? namespace) === namespace && metadata.name.startsWith(name),
    /** Installs it, or changes what is installed. */
    deploy({ replicas = 1, crashes = false } = {}) {
      const annotations = { [CRASHES]: crashes ? 'true' : null };
      for (const object of [serviceAccount, role, binding, workload]) store.create(object, BY);
      if (!store.current(workload)) return;
      store.patch(workload, { spec: { replicas, template: { metadata: { annotations } } } }, BY);
      for (const pod of podsOf(store, workload)) store.patch(pod, { metadata: { annotations } }, BY);
    },
  };
}
