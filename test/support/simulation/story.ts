import * as fc from 'fast-check';
import { deployment, ownedBy, plain } from '../objects.ts';
import { FAULTS, WATCHES } from './network.ts';
import { resourceOf } from './resources.ts';
import { finalizersOf, isDeleting } from './store.ts';

export const [WIDGETS, RELICS] = [resourceOf('acme.io/v1', 'Widget'), resourceOf('bygone.dev/v1', 'Relic')];
/** The first has an operator, the second never has, and the catalogue guards the third. */
export const [OPERATED, ORPHANED, GUARDED] = [
  'acme.io/cleanup',
  'bygone.dev/hold',
  'finalizers.s3.services.k8s.aws/Bucket',
];
export const ARN = 'arn:aws:s3:::bucket';

const custom = ({ apiVersion, kind }, namespace, name, metadata, rest) => ({
  ...plain(kind, namespace, name, metadata, rest),
  apiVersion,
});

/** What a namespace may hold. Each is given the function that creates an object. */
export const CONTENTS = {
  configMap: (create, ...id) => create(plain('ConfigMap', ...id)),
  deployment: (create, ...id) => create(deployment(...id)),
  widget: (create, ...id) => create(custom(WIDGETS, ...id, { finalizers: [OPERATED] })),
  bareWidget: (create, ...id) => create(custom(WIDGETS, ...id)),
  ownedWidget(create, ...id) {
    const owner = create(plain('ConfigMap', ...id));
    create(custom(WIDGETS, ...id, { finalizers: [OPERATED], ...ownedBy(owner) }));
  },
  orphan: (create, ...id) => create(custom(RELICS, ...id, { finalizers: [ORPHANED] })),
  orphanedSecret: (create, ...id) => create(plain('Secret', ...id, { finalizers: [ORPHANED] })),
  guardedByName: (create, ...id) => create(custom(RELICS, ...id, { finalizers: [GUARDED] })),
  guardedByStatus: (create, ...id) =>
    create(custom(RELICS, ...id, { finalizers: [ORPHANED] }, { status: { arn: ARN } })),
};

const BY = 'someone';

function recreate(store, objects) {
  for (const { apiVersion, kind, metadata, status } of objects) {
    const { namespace, name, finalizers } = metadata;
    store.create({ apiVersion, kind, metadata: { namespace, name, finalizers }, status }, BY);
  }
}
const customIn = (store, namespace) => [WIDGETS, RELICS].flatMap(({ kind }) => store.list(kind, namespace));

/** What others do to a namespace, or to the operator, while the teardown runs. */
export const MEDDLING = {
  startOperator: ({ operator }) => operator.deploy(),
  writeStatus({ store }, namespace) {
    for (const object of customIn(store, namespace)) store.patch(object, { status: { seen: Date.now() } }, BY);
  },
  /** The controller manager's writes are no sign of life, so strips go on, and meet conflicts. */
  churn({ store }, namespace) {
    function write() {
      for (const object of customIn(store, namespace))
        store.patch(object, { status: { seen: Date.now() } }, 'kube-controller-manager');
    }
    for (let delay = 0; delay < 12_000; delay += 300) setTimeout(write, delay);
  },
  addFinalizer({ store }, namespace) {
    for (const widget of store.list(WIDGETS.kind, namespace)) {
      if (!isDeleting(widget) && finalizersOf(widget).length === 0)
        store.patch(widget, { metadata: { finalizers: [OPERATED] } }, BY);
    }
  },
  replaceObjects({ store }, namespace) {
    const objects = customIn(store, namespace);
    for (const object of objects) store.erase(object, BY);
    recreate(store, objects);
  },
  replaceNamespace({ store }, namespace) {
    const [fresh, objects] = [plain('Namespace', undefined, namespace), customIn(store, namespace)];
    for (const object of [...store.contentsOf(namespace), fresh].filter(store.current)) store.erase(object, BY);
    store.create(fresh, BY);
    recreate(store, objects);
    // Being deleted, they look just like what the teardown was about to strip.
    for (const object of customIn(store, namespace)) store.delete(object, BY);
  },
};

const oneOf = (...values) => fc.constantFrom(...values);
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const COMMON = ['widget', 'widget', 'orphan', 'orphan'];

/** Plain data for one teardown. A number that picks a namespace wraps around. `fields` replace the usual ones. */
export const stories = (fields) =>
  record({
    namespaces: fc.array(
      record({
        contents: fc.array(oneOf(...Object.keys(CONTENTS), ...COMMON), { minLength: 1, maxLength: 3 }),
        ownFinalizer: oneOf('none', 'none', 'none', 'none', 'metadata', 'spec'),
      }),
      { minLength: 1, maxLength: 4 },
    ),
    operator: record({
      home: oneOf('outside', 0, 1),
      state: oneOf('running', 'running', 'scaled to zero', 'crashing', 'not installed'),
      takesMs: oneOf(100, 3000, 14_000, 600_000),
      hasLease: fc.boolean(),
    }),
    meddling: fc.array(
      record({
        does: oneOf(...Object.keys(MEDDLING)),
        namespace: fc.nat(3),
        atMs: fc.oneof(fc.nat(400), fc.noBias(fc.nat(12_000))),
      }),
      { maxLength: 4 },
    ),
    network: record({
      seed: fc.noShrink(fc.nat()),
      latencyMs: oneOf(0, 30, 250),
      faults: fc.subarray(Object.keys(FAULTS)),
      faultRate: oneOf(0, 0.02, 0.1, 0.3),
      watches: oneOf('works', ...WATCHES),
    }),
    pageSize: oneOf(500, 2),
    skewMs: oneOf(0, 90_000, -90_000, 3_600_500),
    graceMs: oneOf(3000, 10_000),
    timeoutMs: oneOf(30_000, 30_000, 8000),
    ...fields,
  });
