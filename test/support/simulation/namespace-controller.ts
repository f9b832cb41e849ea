import { finalizersOf, isDeleting } from './store.ts';

const BY = 'kube-controller-manager';
const [AFTER_A_CHANGE_MS, FOR_FINALIZERS_MS] = [5000, 8000];

function condition(type, reason, lead, names, unit) {
  const counts = [...Map.groupBy(names, String)].map(
    ([name, all]) => `${name} ${unit} ${all.length} resource instances`,
  );
  return names.length > 0
    ? { type, status: 'True', reason, message: `${lead}: ${counts.sort().join(', ')}` }
    : { type, status: 'False' };
}

/** Empties Terminating namespaces as Kubernetes 1.33 does: pods first, and only in passes that are seconds apart. */
export function runNamespaceController(store) {
  const due = new Map();

  function schedule(name, delayMs) {
    if (due.get(name)?.at <= Date.now() + delayMs) return;
    clearTimeout(due.get(name)?.timer);
    due.set(name, { at: Date.now() + delayMs, timer: setTimeout(() => pass(name), delayMs) });
  }

  function conditionsFor(left) {
    const resources = left
      .map(({ kind }) => store.resources.find((one) => one.kind === kind))
      .map(({ plural, group }) => `${plural}.${group}`);
    return [
      condition('NamespaceContentRemaining', 'SomeResourcesRemain', 'Some resources are remaining', resources, 'has'),
      condition(
        'NamespaceFinalizersRemaining',
        'SomeFinalizersRemain',
        'Some content in the namespace has finalizers remaining',
        left.flatMap(finalizersOf),
        'in',
      ),
    ];
  }

  function pass(name) {
    due.delete(name);
    const namespace = store.get('Namespace', undefined, name);
    if (!isDeleting(namespace)) return;
    for (const pod of store.list('Pod', name)) store.delete(pod, BY);
    const graces = store.list('Pod', name).map(({ metadata }) => metadata.deletionGracePeriodSeconds);
    if (graces.length > 0) return schedule(name, Math.max(...graces) * 500 + 1000);
    for (const object of store.contentsOf(name)) store.delete(object, BY);
    const left = store.contentsOf(name);
    store.patch(namespace, { status: { conditions: conditionsFor(left) } }, BY);
    if (left.length > 0) return schedule(name, FOR_FINALIZERS_MS);
    store.patch(
      namespace,
      { spec: { finalizers: namespace.spec.finalizers.filter((one) => one !== 'kubernetes') } },
      BY,
    );
  }

  store.subscribe(({ type, after }) => {
    if (type === 'MODIFIED' && after.kind === 'Namespace' && isDeleting(after))
      schedule(after.metadata.name, AFTER_A_CHANGE_MS);
  });
}
