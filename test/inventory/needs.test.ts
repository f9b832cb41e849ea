import { describe, expect, test } from 'vitest';
import { grantsFrom } from '../../src/finalizers/grants.ts';
import { keysOf } from '../../src/inventory/needs/needs.ts';
import { at, binding, decide, ID, KINDS, namespace, object, ofRelease, selectFor, webhook } from '../support/decide.ts';
import { rule } from '../support/objects.ts';

const DELETING = { deletionTimestamp: at(300) };
const HELD = { finalizers: ['acme.io/cleanup'] };
const DEPENDENTS = { scope: 'dependents' };

const pod = (path, spec, metadata) => object('pods', path, metadata, { spec });
const deployment = (path, spec = {}, metadata = {}) =>
  object('deployment', path, metadata, { spec: { template: { spec } } });
const mounting = (name) => ({ volumes: [{ secret: { secretName: name } }] });
const secret = object('secrets', 'a/secret');
const widget = (path, spec, metadata) => object('widget', path, metadata, { spec });
const volume = (name, claim, { phase = 'Bound', ...spec } = {}) =>
  object(
    'volume',
    name,
    {},
    {
      spec: {
        storageClassName: 'fast',
        claimRef: claim && { uid: claim, namespace: claim.split('/')[0], name: claim.split('/')[1] },
        ...spec,
      },
      status: { phase },
    },
  );
const fast = object('storageClass', 'fast');
const crd = object('crd', KINDS.widget);
const role = (name, rules, metadata, rest) => object('role', name, metadata, { rules, ...rest });

describe('what stays keeps what it needs', () => {
  test("a neighbour's pod keeps a claim, its volume and their class", () => {
    const made = [object('claim', 'a/data'), volume('disk', 'a/data'), fast];
    const others = [pod('a/web', { volumes: [{ persistentVolumeClaim: { claimName: 'data' } }] })];

    expect(decide({ made, others })).toEqual({
      'a/data': 'needed by web',
      disk: 'needed by data',
      fast: 'needed by disk',
    });
    expect(decide({ made: made.toReversed(), others }).fast).toBe('needed by disk');
    expect(new Set(Object.values(decide({ made })))).toEqual(new Set(['goes']));
  });

  test("a neighbour's pod keeps an account, its binding, that one's role and the CRD that the role names", () => {
    const made = [
      object('serviceaccounts', 'a/op'),
      binding('b', 'r', ['a/op']),
      role('r', [rule('acme.io', ['widgets/status'])]),
      crd,
    ];
    const others = [pod('a/web', { serviceAccountName: 'op' })];

    expect(decide({ made, others })).toEqual({
      'a/op': 'needed by web',
      b: 'needed by op',
      r: 'needed by b',
      [KINDS.widget]: 'needed by b',
    });
  });

  test.for([
    ['pull Secret', secret, object('serviceaccounts', 'a/user', {}, { imagePullSecrets: [{ name: 'secret' }] })],
    [
      'Secret',
      secret,
      volume('user', undefined, { csi: { nodePublishSecretRef: { namespace: 'a', name: 'secret' } } }),
    ],
    [
      'Service',
      object('services', 'a/web'),
      object(
        'ingresses.networking.k8s.io',
        'a/user',
        {},
        { spec: { rules: [{ http: { paths: [{ backend: { service: { name: 'web' } } }] } }] } },
      ),
    ],
    ['admission policy', object('policy', 'p'), object('policyBinding', 'user', {}, { spec: { policyName: 'p' } })],
  ])("a %s stays for a neighbour's object that names it", ([, made, user]) => {
    expect(decide({ made: [made], others: [user] })).toEqual({ [made.uid]: 'needed by user' });
    expect(decide({ made: [made] })).toEqual({ [made.uid]: 'goes' });
  });

  test("a Service that a neighbour's Ingress uses keeps the workload behind it", () => {
    const serving = (path, app) =>
      object('deployment', path, {}, { spec: { template: { metadata: { labels: { app } } } } });
    const service = object('services', 'a/web', {}, { spec: { selector: { app: 'web' } } });
    const ingress = object(
      'ingresses.networking.k8s.io',
      'a/in',
      {},
      { spec: { defaultBackend: { service: { name: 'web' } } } },
    );
    const made = [service, serving('a/server', 'web'), serving('a/worker', 'queue'), serving('b/server', 'web')];

    expect(decide({ made, others: [ingress] })).toEqual({
      'a/web': 'needed by in',
      'a/server': 'needed by web',
      'a/worker': 'goes',
      'b/server': 'goes',
    });
  });

  test("an aggregated role that a neighbour is bound to keeps its parts and their CRD, if it is the job's", () => {
    const aggregationRule = { clusterRoleSelectors: [{ matchLabels: { app: 'x', 'part-of': 'whole' } }] };
    const whole = role('whole', [], { labels: { app: 'x' } }, { aggregationRule });
    const part = role('part', [rule('acme.io', ['widgets'])], { labels: { app: 'x', 'part-of': 'whole' } });
    const made = [part, role('other', [], { labels: { app: 'x' } }), crd];
    const theirs = binding('theirs', 'whole', ['a/op']);

    expect(decide({ made: [whole, ...made], others: [theirs] })).toEqual({
      whole: 'needed by theirs',
      part: 'needed by whole',
      other: 'goes',
      [KINDS.widget]: 'needed by theirs',
    });
    expect(new Set(Object.values(decide({ made, others: [whole, theirs] })))).toEqual(new Set(['goes']));
  });

  test("rights that the job gave to a standing account go, unless a workload of the job's that stays runs as it", () => {
    const given = [
      binding('b', 'view', ['a/default']),
      binding('a/local', 'view', [{ kind: 'ServiceAccount', name: 'default' }]),
    ];
    const toUser = binding('a/user', 'view', [{ kind: 'User', name: 'default' }]);

    expect(decide({ made: given, others: [pod('a/web', {})] })).toEqual({ b: 'goes', 'a/local': 'goes' });
    expect(decide({ made: [...given, toUser, deployment('a/app')], job: { keepObjects: ['*/app'] } })).toMatchObject({
      b: 'needed by app',
      'a/local': 'needed by app',
      'a/user': 'goes',
    });
  });

  test('a webhook keeps its Service and the workloads beside it, and a binding keeps no workload', () => {
    const made = [
      object('services', 'a/hooks'),
      deployment('a/app'),
      secret,
      widget('a/w', { serviceAccountName: 'op' }),
    ];

    expect(decide({ made, others: [webhook('theirs', ['a'])] })).toEqual({
      'a/hooks': 'needed by theirs',
      'a/app': 'needed by theirs',
      'a/secret': 'goes',
      'a/w': 'goes',
    });
    expect(
      decide({ made: [deployment('a/app'), binding('b', 'view', ['a/x'])], job: { keepObjects: ['*/b'] } })['a/app'],
    ).toBe('goes');
  });

  test.for([
    ['a Secret', secret, { auth: { secretRef: { name: 'secret' } } }],
    ['a Secret by a string', secret, { tlsSecretName: 'secret' }],
    ['a Secret elsewhere', object('secrets', 'b/secret'), { secretRef: { name: 'secret', namespace: 'b' } }],
    [
      'a ConfigMap by its kind',
      object('configmaps', 'a/values'),
      { valuesFrom: [{ kind: 'ConfigMap', name: 'values' }] },
    ],
    ['another custom resource', widget('a/issuer'), { issuerRef: { name: 'issuer' } }],
    ['a cluster-scoped one', widget('issuer'), { issuerRef: { name: 'issuer' } }],
    ['a custom class', object('widgetClass', 'gold'), { widgetClassName: 'gold' }],
    ['a storage class', fast, { storage: { storageClass: 'fast' } }],
  ])("a neighbour's custom resource keeps %s that its spec names", ([, made, spec]) => {
    expect(decide({ made: [made], others: [widget('a/theirs', spec)] })).toEqual({ [made.uid]: 'needed by theirs' });
  });

  test.for([
    [
      'an Ingress',
      object('ingresses.networking.k8s.io', 'a/web', {}, { spec: { tls: [{}, { secretName: 'secret' }] } }),
    ],
    ['a CSI volume', pod('a/web', { volumes: [{ name: 'v', csi: { nodePublishSecretRef: { name: 'secret' } } }] })],
    ['an iSCSI volume', pod('a/web', { volumes: [{ name: 'v', iscsi: { secretRef: { name: 'secret' } } }] })],
  ])('%s keeps the Secret that it names', ([, user]) => {
    expect(decide({ made: [secret], others: [user] })).toEqual({ 'a/secret': 'needed by web' });
  });

  test('the keys by which an object can be named', () => {
    expect([secret, fast, widget('a/w'), deployment('a/app'), binding('b', 'r', ['a/op'])].map(keysOf)).toEqual([
      ['secrets a/secret'],
      [`${KINDS.storageClass} /fast`, 'class /fast'],
      [`${KINDS.widget} a/w`, 'custom a/w'],
      ['deployments.apps a/app', 'workloads a'],
      [`${KINDS.binding} /b`, 'rights a/op'],
    ]);
  });

  test('a similar name of another sort keeps nothing, and neither does an object that names itself', () => {
    const others = [widget('a/theirs', { issuerRef: { name: 'secret' }, className: 'secret' })];

    expect(decide({ made: [secret], others })).toEqual({ 'a/secret': 'goes' });
    expect(selectFor({ made: [widget('a/w', { peerRef: { name: 'w' } })] }).needs).toEqual([]);
  });

  test("another of the job's namespaces keeps its release and its bindings", () => {
    const made = [
      role('r', [], ofRelease('sibling')),
      binding('b', 'view', ['sibling/a']),
      binding('c', 'view', ['ours/a']),
      secret,
    ];
    const situation = { made, namespaces: [namespace('sibling')], job: { others: ['sibling'] } };

    expect(decide(situation)).toEqual({
      r: 'needed by sibling',
      b: 'needed by sibling',
      c: 'goes',
      'a/secret': 'goes',
    });
    expect(selectFor(situation).objects[0].reason.by).toEqual({
      resource: 'namespaces',
      namespace: '',
      name: 'sibling',
    });
  });

  test('what we cannot delete keeps what it needs', () => {
    const view = { isGivenUp: ({ uid }) => uid === 'b' };

    expect(decide({ made: [binding('b', 'r', ['ours/a']), role('r')], view })).toEqual({ b: 'goes', r: 'needed by b' });
  });

  test('the reason names the first of those that stay by themselves, and counts each once', () => {
    const twice = { volumes: [...mounting('secret').volumes], imagePullSecrets: [{ name: 'secret' }] };
    const kept = [
      deployment('a/app', mounting('secret')),
      object('secrets', 'a/aaa', { owners: ['a/app'], second: 0 }),
    ];
    const others = [pod('a/two', twice), pod('a/one', twice), kept[1]];

    expect(selectFor({ made: [secret, kept[0]], others }).objects[0].reason).toEqual({
      is: 'needed',
      by: { resource: 'pods', namespace: 'a', name: 'one' },
      count: 2,
      isTakenAlong: false,
    });
  });

  test("the job's own objects count as they were last read, not as a list showed them", () => {
    const stale = deployment('a/app', mounting('secret'));

    expect(
      decide({ made: [secret, deployment('a/app')], others: [stale], job: { keepObjects: ['*/app'] } })['a/secret'],
    ).toBe('goes');
  });
});

describe('what is on its way out keeps nothing', () => {
  const user = (metadata) => pod('a/web', mounting('secret'), metadata);
  const removed = (...uids) => ({ view: { removed: new Set(uids) } });

  test.for([
    ['is being deleted', user(DELETING), {}, 'goes'],
    ['is being deleted, and has a finalizer', user({ ...DELETING, ...HELD }), {}, 'needed by web'],
    ['has been seen gone', user(), removed('a/web'), 'goes'],
    ['has lost its owners', user({ owners: ['x'] }), removed('x'), 'goes'],
    ['has lost one of two owners', user({ owners: ['x', 'y'] }), removed('x'), 'needed by web'],
  ])('a user that %s', ([, one, rest, expected]) => {
    expect(decide({ made: [secret], others: [one], ...rest })['a/secret']).toBe(expected);
  });

  test("a user in the job's namespace keeps nothing, unless that name has been taken since", () => {
    const situation = { made: [role('r')], others: [binding('ours/b', 'r', ['ours/a'])] };

    expect(decide(situation).r).toBe('goes');
    expect(decide({ ...situation, ours: { presence: 'replaced' } }).r).toBe('needed by b');
  });

  test.for([
    ['is bound to a claim that stays', volume('disk', 'a/data'), {}, 'needed by data'],
    ["is bound to a claim in the job's namespace", volume('disk', 'ours/data'), {}, 'goes'],
    ['is bound to a claim that has gone', volume('disk', 'a/data'), removed('a/data'), 'goes'],
    ['is released', volume('disk', 'a/data', { phase: 'Released' }), {}, 'goes'],
    ['is bound to nothing that has a UID', volume('disk', undefined), {}, 'goes'],
  ])("the job's volume that %s", ([, one, rest, expected]) => {
    expect(decide({ made: [one], ...rest }).disk).toBe(expected);
  });

  test('the claim of a bound volume is named', () => {
    expect(selectFor({ made: [volume('disk', 'a/data')] }).objects[0].reason.by).toEqual({
      resource: KINDS.claim,
      namespace: 'a',
      name: 'data',
    });
  });

  const DELETED = { persistentVolumeReclaimPolicy: 'Delete' };

  test.for([
    ["goes with a claim in the job's namespace", volume('disk', 'ours/data', DELETED), 'goes'],
    ['goes with a claim that stays', volume('disk', 'a/data', DELETED), 'needed by data'],
    ['has no claim to go with', volume('disk', undefined, DELETED), 'needed by disk'],
    ['is retained', volume('disk', 'ours/data'), 'needed by disk'],
  ])('the class of a volume that %s', ([, one, expected]) => {
    expect(decide({ made: [fast], others: [one] }).fast).toBe(expected);
  });

  test("a volume of the job's that is kept keeps its class, whatever its claim does", () => {
    expect(decide({ made: [fast, volume('disk', 'ours/data', DELETED)], job: { keepObjects: ['*/disk'] } }).fast).toBe(
      'needed by disk',
    );
  });

  test('an object that is being deleted is seen through, and no list is asked for it', () => {
    const going = object('secrets', 'a/secret', { ...DELETING, ...HELD });
    const made = [going, object('secrets', 'a/child', { owners: ['a/secret'] })];

    expect(selectFor({ made: [going], others: [user()] }).objects).toMatchObject([{ is: 'delete', queries: [] }]);
    expect(
      decide({ made: [...made, role('r')], others: [object('secrets', 'a/x', { owners: ['a/secret'] })] })['a/secret'],
    ).toBe('goes');
  });
});

describe('a CRD', () => {
  const naming = (rules, metadata, rest) => role('r', rules, metadata, rest);
  const bound = binding('theirs', 'r', ['ours/a', 'b/op']);
  const outcome = (situation) => decide({ ...situation, made: [crd, ...(situation.made ?? [])] })[KINDS.widget];

  test("stays for somebody else's object of its kind, even one that is being deleted or is newer", () => {
    expect(outcome({ others: [widget('a/theirs', {}, { ...DELETING, second: 300 })] })).toBe('needed by theirs');
    expect(outcome({ others: [widget('ours/inside')] })).toBe('goes');
  });

  test("takes the job's own objects along, unless one of them or the CRD has to stay", () => {
    const made = [object('crd', KINDS.widget, ofRelease('ours')), widget('a/one'), widget('a/two')];
    const situation = { made, job: DEPENDENTS };

    expect(selectFor(situation).objects.map(({ reason }) => reason)).toEqual(['release', 'definition', 'definition']);
    expect(decide({ made, job: { ...DEPENDENTS, keepObjects: ['*/two'] } })).toEqual({
      [KINDS.widget]: 'needed by two',
      'a/one': 'out-of-scope',
      'a/two': 'keep-objects',
    });
    expect(selectFor(situation).needs).toEqual(['a/one', 'a/two'].map((from) => ({ from, to: KINDS.widget })));
  });

  test('that stays does not keep an object of its kind that goes by itself', () => {
    expect(decide({ made: [crd, widget('a/own')], others: [widget('a/theirs')] })['a/own']).toBe('goes');
  });

  test.for([
    ["the job's role, by the resource", { made: [naming([rule('acme.io', ['widgets'])])] }, 'needed by theirs'],
    ["the job's role, by its group", { made: [naming([rule('acme.io')])] }, 'needed by theirs'],
    ["the job's role, for another resource", { made: [naming([rule('acme.io', ['gadgets'])])] }, 'goes'],
    ['a role that came after it', { others: [naming([rule('acme.io')], { second: 201 })] }, 'needed by theirs'],
    ['a role of the same second', { others: [naming([rule('acme.io')])] }, 'needed by theirs'],
    ['a role that was there already', { others: [naming([rule('acme.io')], { second: 199 })] }, 'goes'],
    ['an aggregated role', { made: [naming([rule('acme.io')], {}, { aggregationRule: {} })] }, 'goes'],
  ])('that is named in %s, to which somebody else is bound', ([, { made, others = [] }, expected]) => {
    expect(outcome({ made, others: [...others, bound] })).toBe(expected);
  });

  test("is not kept by a binding for the job's accounts, or for ourselves", () => {
    const made = [naming([rule('acme.io')])];
    const self = { user: 'system:serviceaccount:b:op', groups: [] };

    expect(outcome({ made, others: [binding('old', 'r', ['ours/a'])] })).toBe('goes');
    expect(outcome({ made, others: [bound], view: { self } })).toBe('goes');
  });

  test('is the only thing that a role can name', () => {
    const made = [role(KINDS.widget), naming([rule('acme.io')])];

    expect(decide({ made, others: [bound, widget('a/theirs')] })[KINDS.widget]).toBe('goes');
  });
});

describe("the job's operator in a standing namespace", () => {
  const operator = deployment('ops/op', { serviceAccountName: 'op' });
  function grants(...holders) {
    const bindings = holders.map(
      ([subject, name, place]) => binding(place ? `${place}/b` : 'b', name, [subject]).binding,
    );
    const all = grantsFrom(
      bindings,
      ['ours', 'copy'].map((name) => ({ name, rules: [rule('acme.io', ['widgets', 'widgets/status'])] })),
    );
    return Map.groupBy(all, ({ account }) => `${account.namespace}/${account.name}`);
  }
  const outcome = (served, ...holders) =>
    decide({ made: [operator], others: [served], view: { grants: grants(...holders) } })['ops/op'];
  const theirs = widget('a/theirs', {}, HELD);

  test.for([
    ["alone serves a neighbour's object", theirs, [['ops/op', 'ours']], 'needed by theirs'],
    [
      'has lent its role',
      theirs,
      [
        ['ops/op', 'ours'],
        ['b/user', 'ours'],
      ],
      'needed by theirs',
    ],
    [
      "has rights in that object's namespace",
      theirs,
      [
        ['ops/op', 'ours', 'c'],
        ['ops/op', 'ours', 'a'],
      ],
      'needed by theirs',
    ],
    ['has rights only elsewhere', theirs, [['ops/op', 'ours', 'c']], 'goes'],
    [
      'has a second copy',
      theirs,
      [
        ['ops/op', 'ours'],
        ['b/op', 'copy'],
      ],
      'goes',
    ],
    ['has no rights', theirs, [], 'goes'],
    ['has no finalizer to take off', widget('a/theirs'), [['ops/op', 'ours']], 'goes'],
  ])('that %s', ([, served, holders, expected]) => expect(outcome(served, ...holders)).toBe(expected));

  test("goes after the job's own objects that it is judged to serve", () => {
    const own = widget('a/own', {}, HELD);
    const judge = () => [
      {
        object: own,
        operators: [
          { workload: { uid: 'ops/op' }, signals: [{}], grants: [], facts: {} },
          { signals: [{}], grants: [], facts: {} },
        ],
      },
    ];

    expect(selectFor({ made: [operator, own], view: { judge } }).needs).toEqual([{ from: 'a/own', to: 'ops/op' }]);
  });
});

describe('a delete reaches further than its object', () => {
  const owned = (kind, path, owner, metadata) => object(kind, path, { owners: [owner], ...metadata });
  const otherJob = { labels: { 'kube-teardown/owner': 'otherjob23' } };

  test("a workload takes along what was made for it, and that keeps nothing of the job's", () => {
    const others = [
      owned('replicaSet', 'a/app-1', 'a/app'),
      pod('a/app-1-x', mounting('secret'), { owners: ['a/app-1'] }),
    ];

    expect(decide({ made: [deployment('a/app'), secret], others })).toEqual({ 'a/app': 'goes', 'a/secret': 'goes' });
    expect(decide({ made: [deployment('a/app'), secret], others: [...others, webhook('w', ['a'])] })['a/secret']).toBe(
      'needed by app-1-x',
    );
  });

  test.for([
    ["the owner's controller", 'manager', 'goes'],
    ['Kubernetes', 'kube-controller-manager', 'goes'],
    ['a colleague', 'kubectl-create', 'would take child'],
    ['another controller', 'argocd-controller', 'would take child'],
  ])('an owner of something that %s created', ([, by, expected]) => {
    const others = [owned('secrets', 'a/child', 'a/owner', { by })];

    expect(decide({ made: [widget('a/owner')], others })['a/owner']).toBe(expected);
  });

  test.for([
    ['is older', { others: [owned('secrets', 'a/child', 'w', { second: 199 })] }, 'would take child'],
    ["is another job's", { others: [owned('secrets', 'a/child', 'w', otherJob)] }, 'would take child'],
    [
      "has the job's label",
      { others: [owned('secrets', 'a/child', 'w', { labels: { 'kube-teardown/owner': ID } })] },
      'goes',
    ],
    [
      'keep-objects names',
      { others: [owned('secrets', 'a/child', 'w')], job: { keepObjects: ['*/child'] } },
      'would take child',
    ],
    [
      'somebody uses',
      { others: [owned('secrets', 'a/child', 'w'), pod('a/web', mounting('child'))] },
      'would take child',
    ],
    [
      'has another owner that stays',
      { others: [object('secrets', 'a/child', { second: 0, owners: ['w', 'x'] })] },
      'goes',
    ],
    [
      'has lost its other owner',
      { others: [object('secrets', 'a/child', { second: 0, owners: ['w', 'x'] })], view: { removed: new Set(['x']) } },
      'would take child',
    ],
    ['is being deleted', { others: [owned('secrets', 'a/child', 'w', { second: 0, ...DELETING })] }, 'goes'],
    ["is in the job's namespace", { others: [owned('secrets', 'ours/child', 'w', { second: 0 })] }, 'goes'],
    ['is a namespace that was made for it', { namespaces: [owned('namespaces', 'child', 'w')] }, 'goes'],
    [
      'is a protected namespace',
      { namespaces: [owned('namespaces', 'child', 'w')], job: { protect: ['child'] } },
      'would take child',
    ],
    [
      'is the namespace that we run in',
      { namespaces: [owned('namespaces', 'child', 'w')], ownNamespace: 'child' },
      'would take child',
    ],
    ["is one of OpenShift's", { namespaces: [owned('namespaces', 'openshift', 'w')] }, 'would take openshift'],
    [
      "is another namespace of the job's",
      { namespaces: [owned('namespaces', 'child', 'w')], job: { others: ['child'] } },
      'would take child',
    ],
    ['is the namespace that goes', { namespaces: [owned('namespaces', 'ours', 'w', { second: 0 })] }, 'goes'],
  ])('an owner of something that %s', ([, situation, expected]) => {
    expect(decide({ made: [widget('w')], ...situation }).w).toBe(expected);
  });

  test('both owners stay for what only the two of them own', () => {
    const others = [object('secrets', 'a/child', { owners: ['r', 's'], by: 'kubectl-create' })];

    expect(decide({ made: [role('r'), role('s')], others })).toEqual({ r: 'would take child', s: 'would take child' });
  });

  test("the job's own object goes with its owner, on a look of its own, and is not said to stay", () => {
    const situation = { made: [role('r', [], ofRelease('ours')), owned('secrets', 'a/secret', 'r')], job: DEPENDENTS };
    const [owner, child] = selectFor(situation).objects;

    expect(child).toMatchObject({ is: 'delete', reason: 'owned' });
    expect(child.queries.map((query) => query.for).slice(0, 2)).toEqual(['namespaces', 'linked']);
    expect(child.queries.map(({ resource }) => resource)).toContain('pods');
    expect(owner.queries.map(({ resource }) => resource)).not.toContain('pods');
    expect(decide({ ...situation, others: [pod('a/web', mounting('secret'))] })).toEqual({
      r: 'would take secret',
      'a/secret': 'out-of-scope',
    });
  });

  const anchor = (path, metadata = HELD, kind = 'widget') => object(kind, path, metadata);

  test.for([
    ['a standing namespace', anchor('a/child'), {}, 'would take child'],
    [
      'a standing namespace with an owner',
      anchor('a/child'),
      { namespaces: [namespace('child', { owners: ['x'] })] },
      'would take child',
    ],
    [
      'a namespace that was made for it',
      anchor('a/child'),
      { namespaces: [namespace('child', { second: 200 })] },
      'goes',
    ],
    [
      'a protected namespace',
      anchor('a/child'),
      { namespaces: [namespace('child', { second: 200 })], job: { protect: ['child'] } },
      'would take child',
    ],
    ['its own namespace', anchor('child/child'), {}, 'goes'],
    ['default', anchor('a/default'), { namespaces: [namespace('default')] }, 'goes'],
    ['a namespace, with no operator', anchor('a/child', { finalizers: ['foregroundDeletion'] }), {}, 'goes'],
    ['a namespace, and of a built-in kind', anchor('a/child', HELD, 'secrets'), {}, 'goes'],
  ])('an object with a finalizer that is named for %s', ([, one, rest, expected]) => {
    expect(decide({ made: [one], namespaces: [namespace('child')], ...rest })[one.uid]).toBe(expected);
  });

  const inside = { ours: { objects: new Map([[1, anchor('ours/child')]]) } };
  const child = (metadata) => ({ namespaces: [namespace('child', metadata)] });
  const PROTECTED = { job: { protect: ['child'] } };

  test.for([
    ['owns a protected namespace', { ...child({ owners: ['ours'] }), ...PROTECTED }, 'keep'],
    ['owns an older namespace', child({ owners: ['ours'], second: 0 }), 'keep'],
    ['owns a namespace that was made for it', child({ owners: ['ours'] }), 'delete'],
    ['has the anchor of a protected namespace', { ...inside, ...child(), ...PROTECTED }, 'keep'],
    [
      'has the anchor of an older one that names it',
      { ...inside, ...child({ annotations: { a: 'b', parent: 'ours' } }) },
      'keep',
    ],
    [
      'has the anchor of an older one that names it in a label',
      { ...inside, ...child({ labels: { parent: 'ours' } }) },
      'keep',
    ],
    [
      'has an object that is only named like a standing one',
      { ...inside, ...child({ second: 0 }), ...PROTECTED },
      'delete',
    ],
  ])("the job's namespace that %s", ([, situation, expected]) => {
    expect(selectFor(situation).namespaces[0].is).toBe(expected);
  });
});

describe('a list that fails is not "nobody"', () => {
  test('the object stays, and so does what it needs', () => {
    const situation = { made: [object('claim', 'a/data'), volume('disk', 'a/data')], failures: { pods: 503 } };

    expect(decide(situation)).toEqual({ 'a/data': 'use-unknown', disk: 'needed by data' });
    expect(selectFor(situation).objects[0].reason.failure.status).toBe(503);
  });

  test('a user that is seen says more than the failure', () => {
    expect(
      decide({ made: [secret], others: [deployment('a/app', mounting('secret'))], failures: { pods: 503 } }),
    ).toEqual({ 'a/secret': 'needed by app' });
  });

  test('a refusal counts for roles, and not for workloads in a namespace that the job only writes to', () => {
    const failures = { pods: 403, [KINDS.localBinding]: 403, namespaces: 403 };

    expect(decide({ made: [secret, role('r')], failures })).toEqual({ 'a/secret': 'goes', r: 'use-unknown' });
  });

  test('a CRD whose kind is not served stays', () => {
    expect(decide({ made: [object('crd', 'gadgets.acme.io')] })).toEqual({ 'gadgets.acme.io': 'use-unknown' });
  });

  test('custom resources are read whole only if they could name something that goes', () => {
    const asked = (...made) => selectFor({ made }).objects[0].queries.map((query) => query.for);

    expect(asked(role('r'))).toEqual(['namespaces', 'owned', 'names', 'names']);
    expect(asked(role('r'), secret)).toContain('linked');
  });
});
