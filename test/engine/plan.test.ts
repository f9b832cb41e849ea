import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { API_SERVICES } from '../../src/cluster/resources/kinds/api-services.ts';
import { builtIn, clusterRef } from '../../src/cluster/resources/reference.ts';
import { find, namespaceOf } from '../../src/engine/lookup.ts';
import { matchesAnyGlob } from '../../src/settings/glob.ts';
import { rule } from '../support/objects.ts';
import {
  amongMany,
  item,
  NOW,
  planOf,
  podFacts,
  reading,
  snapshotOf,
  stateOf,
  stepsOf,
  tried,
  workload,
} from '../support/snapshots.ts';

const OURS = ['one', 'two'];
const PLACES = [...OURS, 'theirs'];
const PROTECTED = [
  'foregroundDeletion',
  'kubernetes.io/pvc-protection',
  'objectbucket.io/finalizer',
  'new.k8s.aws/x',
  'kubernetes',
];
const FINALIZERS = ['acme.io/cleanup', 'other.io/x', 'finalizer.keda.sh', ...PROTECTED];

const oneOf = (...values) => fc.constantFrom(...values);
const rarely = (value, otherwise) => oneOf(value, otherwise, otherwise, otherwise);
const deletedAt = oneOf(undefined, NOW - 500, NOW - 60_000, NOW - 7_200_000);
const finalizers = fc.subarray(FINALIZERS, { maxLength: 3 });
const globs = fc.subarray(['*', 'acme.io/*', '*.io/*', ...FINALIZERS], { maxLength: 2 });
const REFUSAL = { status: 500, reason: 'InternalError', message: 'failed calling webhook "hook": refused' };

const objects = fc.array(
  fc.record({
    kind: oneOf('widgets.acme.io', 'secrets', 'pods'),
    finalizers,
    deletedAt,
    owner: fc.option(fc.nat(4)),
    isRefused: rarely(true, false),
  }),
  { maxLength: 5 },
);
const namespace = fc.record({
  objects,
  deletedAt,
  finalizers,
  presence: oneOf('present', 'present', 'present', 'present', 'gone', 'replaced', 'unread'),
  keepFinalizers: globs,
  conditions: oneOf([], [{ type: 'NamespaceDeletionDiscoveryFailure', status: 'True', message: 'stale' }]),
  isProbed: rarely(false, true),
});
const operators = fc.array(
  fc.record({ place: oneOf(...PLACES), group: oneOf('acme.io', 'other.io', '*'), replicas: oneOf(0, 1) }),
  { maxLength: 3 },
);
const policy = fc.record({
  stripFinalizers: globs,
  keepFinalizers: rarely(['*'], []),
  force: fc.boolean(),
  dryRun: rarely(true, false),
});

function build({ namespaces, operators, policy, gaps, age, backend, deadline }) {
  const states = namespaces.map(({ objects, presence, keepFinalizers, isProbed, ...rest }, at) => {
    const name = OURS[at];
    const items = objects.map(({ owner, ...object }, index) =>
      item(name, `o${index}`, {
        ...object,
        owners: owner === null ? [] : [{ uid: `${name}/o${owner}` }],
        pod: object.kind === 'pods' ? podFacts() : undefined,
      }),
    );
    const state = Object.assign(stateOf(name, items, rest, { keepFinalizers }), { presence });
    if (isProbed) tried(state, 'dry-run-namespace');
    for (const subject of items.filter(({ isRefused }) => isRefused))
      tried(state, 'drain', { subject, failure: REFUSAL });
    return state;
  });
  const evidence = {
    rights: operators.map(({ place, group }, index) => [`${place}/op${index}`, [rule(group)]]),
    workloads: operators.map(({ place, replicas }, index) => workload(place, `op${index}`, { replicas })),
    gaps,
    age,
  };
  const served = (namespace) => ({ service: { namespace, name: 'svc' } });
  const entries = [
    { name: 'hook', clientConfig: served(backend) },
    { name: 'other', clientConfig: served('theirs') },
  ];
  return {
    ...snapshotOf(states, evidence, policy),
    given: evidence,
    deadline,
    webhooks: reading([
      { ...clusterRef(builtIn('validatingwebhookconfigurations'), { name: 'hooks', uid: 'h' }), entries },
    ]),
    apiServices: reading([
      {
        ...clusterRef(API_SERVICES, { name: 'v1.x.io', uid: 'x' }),
        spec: { group: 'x.io', version: 'v1', ...served(backend) },
        outage: 'down',
      },
    ]),
  };
}

const snapshots = fc
  .record({
    namespaces: fc.tuple(namespace, namespace),
    operators,
    policy,
    gaps: rarely(['leases'], []),
    age: rarely(30_000, 0),
    backend: oneOf(...PLACES),
    deadline: rarely(NOW + 1000, NOW + 160_000),
  })
  .map(build);

/** Checks each planned step that `isMeant`, and that there were enough of them for the check to mean something. */
async function forEveryStep(isMeant, check, among = snapshots) {
  let checked = 0;
  const property = fc.property(among, (snapshot) => {
    const plan = planOf(snapshot);
    for (const step of plan.steps.filter((one) => isMeant(one, snapshot))) {
      checked++;
      const judgement = plan.judgements
        .get(step.namespace)
        ?.find(({ object, finalizer }) => object.uid === step.subject.uid && finalizer === step.finalizer);
      check(
        { ...step, item: find(snapshot, step.subject), state: snapshot.namespaces.get(step.namespace) },
        snapshot,
        judgement,
        plan,
      );
    }
  });
  await fc.assert(property, { seed: 20_260_101, numRuns: 2000 });
  expect(checked).toBeGreaterThan(10);
}

const isStrip = (step) => step.purpose === 'strip';

test('no step touches a namespace that is not claimed, a namesake, or what is served from either', async () => {
  await forEveryStep(Boolean, ({ state, subject, item, removes }) => {
    expect(state.presence).not.toBe('replaced');
    if (!removes)
      return expect([namespaceOf(subject), state.presence, item.uid]).toEqual([state.ref.name, 'present', subject.uid]);
    for (const { service } of removes.webhooks?.map(({ clientConfig }) => clientConfig) ?? [removes.apiService]) {
      expect(service.namespace).toBe(state.ref.name);
      expect(state.presence === 'gone' || state.namespace.deletedAt !== undefined).toBe(true);
    }
  });
});

test('a plan is plain data, and making it changes nothing', () => {
  const property = fc.property(snapshots, (snapshot) => {
    const before = structuredClone(snapshot);
    const plan = planOf(snapshot);
    expect(structuredClone(plan)).toEqual(plan);
    expect(snapshot).toEqual(before);
  });
  fc.assert(property, { seed: 20_260_101, numRuns: 200 });
});

test('among few, nothing is stripped from an object that is not being deleted, and never two finalizers at once', async () => {
  await forEveryStep(isStrip, ({ item, finalizer }, _snapshot, _judgement, { steps }) => {
    expect(item.deletedAt).toBeDefined();
    expect(finalizer).not.toBe('kubernetes');
    expect(steps.filter((step) => isStrip(step) && step.subject.uid === item.uid)).toHaveLength(1);
  });
});

const seldom = (value, otherwise) => oneOf(value, ...Array(9).fill(otherwise));
/** Mostly orphans that are yet to be deleted, with now and then each thing that can speak against an early strip. */
const crowds = fc
  .record({
    objects: fc.array(
      fc.record({
        kind: seldom('secrets', 'widgets.acme.io'),
        finalizers: fc.oneof(
          { weight: 4, arbitrary: oneOf(['acme.io/cleanup']) },
          { weight: 1, arbitrary: finalizers },
        ),
        owner: rarely(0, null),
      }),
      { minLength: 1, maxLength: 4 },
    ),
    deletedAt: rarely(undefined, NOW - 500),
    replicas: seldom(1, 0),
    keepFinalizers: seldom(['acme.io/*'], []),
    stripFinalizers: rarely(['*'], []),
    dryRun: seldom(true, false),
    gaps: seldom(['leases'], []),
    age: seldom(30_000, 0),
  })
  .map(({ objects, deletedAt, replicas, keepFinalizers, stripFinalizers, dryRun, gaps, age }) =>
    amongMany(
      build({
        namespaces: [{ objects, deletedAt, keepFinalizers, presence: 'present', isProbed: true }],
        operators: [{ place: 'theirs', group: 'acme.io', replicas }],
        policy: { stripFinalizers, dryRun },
        ...{ gaps, age, backend: 'theirs', deadline: NOW + 160_000 },
      }),
    ),
  );

test('among many, only an unattached orphan in a Terminating namespace is stripped before its delete', async () => {
  await forEveryStep(
    (step, snapshot) => isStrip(step) && find(snapshot, step.subject).deletedAt === undefined,
    ({ item, state, resourceVersion }, { given, policy }, _judgement, { steps, judgements }) => {
      expect(state.namespace.deletedAt).toBeDefined();
      expect([item.resource.group, item.finalizers, item.owners]).toEqual(['acme.io', ['acme.io/cleanup'], []]);
      expect([...state.objects.values()].flatMap(({ owners }) => owners)).not.toContainEqual({ uid: item.uid });
      expect([given.workloads[0].replicas, given.gaps, given.age]).toEqual([0, [], 0]);
      expect([state.target.keepFinalizers, policy.dryRun, resourceVersion]).toEqual([[], false, item.resourceVersion]);
      for (const { verdict } of judgements.get('one')) expect(['gone', 'built-in']).toContain(verdict);
      expect(steps.filter(({ subject }) => subject.uid === item.uid)).toHaveLength(1);
    },
    crowds,
  );
});

test('nothing live, guarded, unknown or built-in is stripped unless the user named it', async () => {
  await forEveryStep(isStrip, ({ item, finalizer }, { policy, given }, { verdict }) => {
    const isNamed = PROTECTED.includes(finalizer)
      ? policy.stripFinalizers.includes(finalizer)
      : matchesAnyGlob(finalizer, policy.stripFinalizers);
    if (verdict !== 'gone') expect(NOW - item.deletedAt).toBeGreaterThanOrEqual(policy.graceMs);
    if (isNamed) return;
    expect(['gone', 'silent']).toContain(verdict);
    // The same, told from the snapshot and not from the planner's own verdict.
    expect(PROTECTED).not.toContain(finalizer);
    expect([given.gaps, given.age]).toEqual([[], 0]);
    const hasRights = ({ namespace, name }) =>
      given.rights.some(
        ([subject, [{ apiGroups }]]) =>
          subject === `${namespace}/${name}` &&
          finalizer.startsWith(`${apiGroups[0]}/`) &&
          apiGroups[0] === item.resource.group,
      );
    if (item.finalizers.length === 1)
      expect(given.workloads.filter((one) => one.replicas > 0 && hasRights(one))).toEqual([]);
  });
});

test('keep-finalizers always wins', async () => {
  await forEveryStep(isStrip, ({ finalizer, state }, { policy }) => {
    expect(matchesAnyGlob(finalizer, [...policy.keepFinalizers, ...state.target.keepFinalizers])).toBe(false);
  });
});

test('a dry run writes nothing', async () => {
  await forEveryStep(
    (_, { policy }) => policy.dryRun,
    (step) => expect(step.purpose).toMatch(/^dry-run-/),
  );
});

test("only force finalizes, and only an empty namespace that someone else's API holds", async () => {
  await forEveryStep(
    (step) => step.purpose === 'force-finalize',
    ({ state }, { policy, apiServices }) => {
      expect([policy.force, state.objects.size, apiServices.result.value[0].spec.service.namespace]).toEqual([
        true,
        0,
        'theirs',
      ]);
    },
  );
});

test('a namespace is never deleted from under an operator that is at work on an object', async () => {
  await forEveryStep(
    (step) => step.purpose === 'delete-namespace',
    ({ state }, _snapshot, _judgement, { judgements }) => {
      const isAtWork = ({ object: item, verdict, stripAt, operators }) =>
        verdict === 'live' &&
        stripAt === undefined &&
        item.resource.name !== 'namespaces' &&
        item.deletedAt > NOW - 3_600_000 &&
        operators.some((owner) => owner.state === 'live' && owner.namespace === state.target.name);
      expect([...judgements.values()].flat().filter(isAtWork)).toEqual([]);
    },
  );
});

test('a namespace with a pod waits until the others have been inspected', () => {
  const states = [
    stateOf('home', [item('home', 'op', { kind: 'pods', pod: podFacts() })]),
    stateOf('empty', []),
    stateOf('work', [item('work', 'a', { finalizers: ['acme.io/cleanup'] })]),
  ];

  expect(stepsOf(snapshotOf(states, { unread: ['leases'] }))).toEqual(['delete-namespace empty']);
});

test.for([
  [59, []],
  [61, ['delete-namespace e2e']],
])(
  'an operator in the namespace that has left an object unfinished for %i minutes leads to %j',
  ([minutes, expected]) => {
    const state = stateOf('e2e', [
      item('e2e', 'a', { finalizers: ['acme.io/cleanup'], deletedAt: NOW - minutes * 60_000 }),
    ]);
    const evidence = { rights: [['e2e/op', [rule('acme.io')]]], workloads: [workload('e2e', 'op')] };

    expect(stepsOf(snapshotOf([tried(state, 'dry-run-namespace')], evidence))).toEqual(expected);
  },
);

test.for([
  [2000, 'owned', true],
  [2001, 'owned', false],
  [2001, 'plain', true],
])('with %i %s orphans left to strip, the namespace is deleted already: %s', ([length, sort, isDeleted]) => {
  const owners = sort === 'owned' ? [{ uid: 'parent' }] : [];
  const items = Array.from({ length }, (_, index) =>
    item('e2e', `o${index}`, { finalizers: ['acme.io/cleanup'], deletedAt: NOW, owners }),
  );
  const state = stateOf('e2e', items);
  tried(state, 'dry-run-namespace');
  const evidence = { rights: [['ops/op', [rule('acme.io')]]], workloads: [workload('ops', 'op', { replicas: 0 })] };

  expect(planOf(snapshotOf([state], evidence)).steps.some((step) => step.purpose === 'delete-namespace')).toBe(
    isDeleted,
  );
});
