import * as fc from 'fast-check';
import { account, claim, deployment, grant, ownedBy, plain, rule } from '../objects.ts';
import { runGarbageCollector } from './garbage-collector.ts';
import { runNamespaceController } from './namespace-controller.ts';
import { createOperator } from './operator.ts';
import { BUILT_IN, resourceOf } from './resources.ts';
import { refusal } from './server.ts';
import { createStore, isDeleting } from './store.ts';
import { podsOf, runWorkloads } from './workloads.ts';

export const JOBS = ['job-0', 'job-1', 'job-2'];
export const KINDS = [resourceOf('quarry.dev/v1', 'Pit'), resourceOf('lumen.io/v1', 'Lamp')];
const CLAIMS = resourceOf('v1', 'PersistentVolumeClaim');
const BY = 'e2e.test';

const oneOf = (...values) => fc.constantFrom(...values);
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const earlier = fc.option(fc.nat(5), { nil: undefined, freq: 2 });

/** Plain data for a healthy install. A number picks one of the objects before this one, and wraps around. */
export const installs = record({
  operators: fc.tuple(
    ...KINDS.map(() =>
      record({
        home: oneOf('platform', 'job-0', 'job-0', 'job-1'),
        takesMs: oneOf(100, 3000, 8000),
        hook: oneOf(undefined, ...JOBS),
        hasWebhook: fc.boolean(),
      }),
    ),
  ),
  driver: oneOf('platform', ...JOBS),
  objects: fc.array(
    record({
      kind: oneOf(0, 1),
      namespace: oneOf('default', 'job-1', 'job-2', 'job-2'),
      owner: earlier,
      // Whether its owner's operator made it, or somebody who only filed it under that owner.
      isControlled: fc.boolean(),
      hasFinalizer: oneOf(true, true, true, false),
      parts: fc.subarray(['pod', 'secret', 'claim']),
      // Whether its owner's cleanup needs those too.
      servesOwner: fc.boolean(),
      uses: earlier,
      // `named`: its spec says so. `awaited`: the other, if it is of its kind, waits for it, as Rook's cluster does for its pools.
      how: oneOf('named', 'awaited'),
    }),
    { minLength: 1, maxLength: 6, size: 'max' },
  ),
});

const isReady = (store, workload) =>
  podsOf(store, workload).some((pod) => !isDeleting(pod) && pod.status.containerStatuses?.[0].ready);

/** While its pod and its rights are there, it deletes released volumes. Returns the function that provisions one. */
function runDriver(store, namespace) {
  const workload = deployment(namespace, 'csi', { spec: { serviceAccountName: 'csi' } });
  const rights = [
    plain('ServiceAccount', namespace, 'csi'),
    ...grant('csi', account(namespace, 'csi'), [rule('', ['persistentvolumes'])]),
  ];
  for (const object of [...rights, workload]) store.create(object, BY);
  function reclaim(uid) {
    const volume = store.list('PersistentVolume').find(({ spec }) => spec.claimRef.uid === uid);
    if (isReady(store, workload) && rights.every(store.current)) store.delete(volume, 'csi');
  }
  store.subscribe(({ type, after }) => {
    if (type !== 'DELETED' || after.kind !== CLAIMS.kind) return;
    const volume = store.get('PersistentVolume', undefined, after.spec.volumeName);
    store.patch(volume, { status: { phase: 'Released' } }, 'kube-controller-manager');
    setTimeout(reclaim, 2500, after.metadata.uid);
  });
  return (wanted, by) => {
    const { metadata } = store.create({ ...wanted, spec: { ...wanted.spec, volumeName: wanted.metadata.name } }, by);
    const { namespace, name, uid } = metadata;
    const spec = { claimRef: { namespace, name, uid }, persistentVolumeReclaimPolicy: 'Delete' };
    store.create(plain('PersistentVolume', undefined, name, {}, { spec, status: { phase: 'Bound' } }), 'csi');
  };
}

/** An operator whose cleanup needs its hook, its webhook, and all that `needs` has for the object. */
function runOperator(store, resource, { home, takesMs, hook, hasWebhook }, needs) {
  const name = `${resource.group.split('.')[0]}-operator`;
  const server = hook && store.create(deployment(hook, `${name}-hook`), BY);
  const webhook = {
    name: `validate.${resource.group}`,
    failurePolicy: 'Fail',
    clientConfig: { service: { namespace: home, name } },
    rules: [{ apiGroups: [resource.group], apiVersions: ['*'], resources: ['*'], operations: ['UPDATE', 'DELETE'] }],
  };
  const hooks = {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name },
    webhooks: [webhook],
  };
  const operator = createOperator(store, {
    ...{ namespace: home, name, resource, takesMs, finalizer: `${resource.group}/cleanup` },
    mayFinish: ({ metadata }) =>
      (!server || isReady(store, server)) && needs.get(metadata.uid).every((isMet) => isMet()),
  });
  operator.deploy();
  if (hasWebhook) store.create(hooks, BY);
  return ({ method, path }) =>
    method !== 'GET' &&
    path.startsWith(`/apis/${resource.group}/`) &&
    store.current(hooks)?.webhooks.length > 0 &&
    !operator.isRunning() &&
    refusal(
      500,
      'InternalError',
      `Internal error occurred: failed calling webhook "${webhook.name}": connection refused`,
    );
}

/** The cluster, with the function that says how admission answers a request. `custom` are the install's own objects. */
export function setUpInstall({ operators, driver, objects }) {
  const store = createStore([...BUILT_IN, CLAIMS, ...KINDS]);
  for (const run of [runNamespaceController, runGarbageCollector, runWorkloads]) run(store);
  for (const name of ['default', 'platform', ...JOBS]) store.create(plain('Namespace', undefined, name), BY);
  const [provision, needs, custom, partsOf] = [runDriver(store, driver), new Map(), [], new Map()];
  const ownersOf = new Map();
  const admissions = KINDS.map((resource, index) => runOperator(store, resource, operators[index], needs));

  for (const [index, { kind, isControlled, hasFinalizer, parts, servesOwner, how, ...wanted }] of objects.entries()) {
    const [owner, used] = [wanted.owner, wanted.uses].map((pick) => custom[pick % index]);
    const [{ apiVersion, group }, namespace] = [KINDS[kind], owner?.metadata.namespace ?? wanted.namespace];
    const metadata = {
      ...(hasFinalizer && { finalizers: [`${group}/cleanup`] }),
      ...(owner && ownedBy(owner, { controller: isControlled })),
    };
    const spec =
      used && (how === 'named' || used.kind !== KINDS[kind].kind)
        ? { sourceRef: { name: used.metadata.name, namespace: used.metadata.namespace } }
        : {};
    const by = `${group.split('.')[0]}-operator`;
    const object = store.create(
      { ...plain(KINDS[kind].kind, namespace, `item${index}`, metadata, { spec }), apiVersion },
      BY,
    );
    store.patch(object, { status: { ready: true } }, by);
    const own = (part) => ({ ...part, metadata: { ...part.metadata, ...ownedBy(object, { controller: true }) } });
    const workload = parts.includes('pod') && store.create(own(deployment(namespace, `item${index}-db`)), by);
    const secret = parts.includes('secret') && store.create(own(plain('Secret', namespace, `item${index}-key`)), by);
    if (parts.includes('claim')) provision(own(claim(namespace, `item${index}-data`)), by);
    const { uid } = object.metadata;
    partsOf.set(
      uid,
      () => store.current(object) && (!workload || isReady(store, workload)) && (!secret || store.current(secret)),
    );
    needs.set(uid, [partsOf.get(uid), ...(used ? [partsOf.get(used.metadata.uid)] : [])]);
    ownersOf.set(object, owner ? [owner, ...ownersOf.get(owner)] : []);
    if (owner && servesOwner && parts.length > 0) needs.get(owner.metadata.uid).push(partsOf.get(uid));
    const isAwaited = used?.kind === object.kind && how === 'awaited';
    // An operator waits for a cleanup that it made and that needs it, as Cluster API's does. Otherwise every delete is a race.
    if (isAwaited || (isControlled && hasFinalizer && ownersOf.get(object).includes(used)))
      needs.get(used.metadata.uid).push(() => !store.current(object));
    custom.push(object);
  }
  return { store, custom, admit: (request) => admissions.map((admit) => admit(request)).find(Boolean) };
}
