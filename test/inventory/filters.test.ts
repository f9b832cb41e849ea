import { describe, expect, test } from 'vitest';
import { nameKeyOf } from '../../src/cluster/resources/reference.ts';
import { isKeptByName, isPlatforms, whyNamespaceIsProtected } from '../../src/inventory/filters/protected.ts';
import { select } from '../../src/inventory/select.ts';
import { at, binding, decide, KINDS, namespace, object, ofRelease, selectFor, webhook } from '../support/decide.ts';
import { inventoryOf, jobOf } from '../support/inventories.ts';
import { RBAC } from '../support/objects.ts';
import { resourceOf } from '../support/snapshots.ts';

const UNRECORDED = { scope: 'dependents', isRecorded: false };
const owner = (id) => ({ labels: { 'kube-teardown/owner': id } });
const replaced = (uid) => ({ annotations: { 'kube-teardown/replaced': uid } });
const stored = (revision, second) => ({
  ours: { releases: new Map([['app', object('secrets', `ours/sh.helm.release.v1.app.v${revision}`, { second })]]) },
});
const role = (metadata) => object('role', 'role', metadata);
const ours = (metadata) => binding('binding', 'role', ['ours/app'], metadata);

describe('made by the job', () => {
  test('what the recorder saw created goes, and what it did not see is not looked at', () => {
    expect(decide({ made: [object('secrets', 'a/made')], found: [role(), ours()] })).toEqual({ 'a/made': 'goes' });
  });

  test('what took the place of a standing object stays', () => {
    const wasThere = new Set([nameKeyOf(role())]);
    expect(decide({ made: [role()], job: { wasThere } })).toEqual({ role: 'was-there' });
    expect(decide({ made: [role(replaced('role'))] })).toEqual({ role: 'was-there' });
    expect(decide({ made: [role(replaced('an-earlier-one'))] })).toEqual({ role: 'goes' });
  });

  test('an object stays if the job replaced the CRD of its kind, which took the one before it along', () => {
    const wasThere = new Set([nameKeyOf(object('crd', KINDS.widget))]);
    expect(decide({ made: [object('widget', 'a/w'), role()], job: { wasThere } })).toEqual({
      'a/w': 'was-there',
      role: 'goes',
    });
  });

  test.for([
    ['the job deleted it first', {}, { wasThere: new Set(['namespaces /e2e']) }, 'keep'],
    ['its marks say so', replaced('e2e'), {}, 'keep'],
    ['neither holds', {}, {}, 'delete'],
  ])('a namespace that the job claims took the place of a standing one if %s', ([, metadata, job, is]) => {
    const entry = { name: 'e2e', uid: 'e2e', seen: namespace('e2e', metadata) };
    expect(select(inventoryOf([jobOf([entry], job)])).namespaces[0].is).toBe(is);
  });

  test('without a recorder, a new binding of its accounts goes, and nothing shows who made its role', () => {
    expect(decide({ found: [role(), ours()], job: UNRECORDED })).toEqual({ binding: 'goes' });
  });

  test.for([
    ['is from the second in which the job began', { second: 100 }],
    ["has another job's label", owner('otherjob23')],
    ["has another release's annotations", ofRelease('platform')],
    ['took the place of a standing one', replaced('binding')],
  ])("without a recorder, a binding is not the job's if it %s", ([, metadata]) => {
    expect(decide({ found: [ours(metadata)], job: UNRECORDED })).toEqual({});
  });

  test.for([
    ['Helm created it after the first record', {}, stored(1, 200), 'goes'],
    ['Helm created it before the first record', {}, stored(1, 201), undefined],
    ['Helm has dropped the first record', {}, stored(11, 201), 'goes'],
    ['it is as old as the namespace', { second: 150 }, {}, 'goes'],
    ['it is older than the namespace', { second: 149 }, {}, undefined],
    ['a colleague created it', { by: 'kubectl-create' }, stored(1, 200), undefined],
    ['the program that wrote the record created it', { by: 'manager' }, stored(1, 200), 'goes'],
    ['nothing shows who created it', { managedFields: [] }, {}, undefined],
    ['the name has been taken since', {}, { ours: { presence: 'replaced' } }, undefined],
    ['a recorder did not see it', {}, { job: {} }, undefined],
    ['the namespace went unseen', {}, { ours: { namespace: undefined } }, 'goes'],
    [
      'the namespace went unseen, and it is older than the job',
      { second: 100 },
      { ours: { namespace: undefined } },
      undefined,
    ],
  ])("an object with the annotations of a release in the job's namespace, where %s", ([, metadata, rest, expected]) => {
    expect(decide({ found: [role({ ...ofRelease('ours'), ...metadata })], job: UNRECORDED, ...rest }).role).toBe(
      expected,
    );
  });

  test("a recorded object of the job's release is a dependent whatever its age, unless Helm would keep it", () => {
    const job = { scope: 'dependents' };
    const kept = role(ofRelease('ours', 'app', { 'helm.sh/resource-policy': 'keep' }));
    expect(decide({ made: [role({ second: 120, ...ofRelease('ours') })], job })).toEqual({ role: 'goes' });
    expect(decide({ made: [role()], job })).toEqual({ role: 'out-of-scope' });
    expect(decide({ made: [kept], job })).toEqual({ role: 'helm-keep' });
    expect(decide({ made: [kept] })).toEqual({ role: 'goes' });
  });

  describe('a release in a standing namespace', () => {
    const record = (revision, kind = 'secrets') => object(kind, `shared/sh.helm.release.v1.app.v${revision}`);
    const outcomes = (made, job, namespaces = [namespace('shared')]) =>
      new Set(Object.values(decide({ made: [role(ofRelease('shared')), ...made], namespaces, job })));

    test.for(['secrets', 'configmaps'])('goes if the job made its first record, in %s', (kind) => {
      expect(outcomes([record(1, kind), record(2, kind)])).toEqual(new Set(['goes']));
    });

    test('stays, with its new record, if the job only upgraded it', () => {
      expect(outcomes([record(2)])).toEqual(new Set(['other-release']));
      expect(outcomes([record(11)], {}, null)).toEqual(new Set(['other-release']));
    });

    test('stays if the job uninstalled it first, and goes if it deleted something else', () => {
      expect(outcomes([record(1)], { wasThere: new Set([nameKeyOf(record(7))]) })).toEqual(new Set(['other-release']));
      expect(outcomes([record(1)], { wasThere: new Set(['secrets shared/other']) })).toEqual(new Set(['goes']));
    });

    test('stays if somebody else has added a revision, and not for a record of another release', () => {
      const situation = { made: [role(ofRelease('shared')), record(1)], namespaces: [namespace('shared')] };
      const outcomesWith = (other) => new Set(Object.values(decide({ ...situation, others: [other] })));

      expect(outcomesWith(record(2))).toEqual(new Set(['needed by sh.helm.release.v1.app.v2']));
      expect(outcomesWith(object('secrets', 'shared/sh.helm.release.v1.other.v2'))).toEqual(new Set(['goes']));
      expect(selectFor(situation).needs).toEqual([]);
      expect(selectFor({ made: [role(ofRelease('ours'))] }).objects[0].queries).toHaveLength(4);
    });

    test("stays if its namespace's name has been taken since", () => {
      const made = [role(ofRelease('ours')), object('secrets', 'ours/sh.helm.release.v1.app.v1')];

      expect(outcomes([record(1)], {}, [namespace('shared', { second: 201 })])).toContain('other-release');
      expect(decide({ made, ours: { presence: 'replaced' } }).role).toBe('other-release');
    });

    test("is nobody's once its namespace is gone", () => {
      expect(outcomes([], {}, [])).toEqual(new Set(['goes']));
    });
  });
});

describe("still the job's", () => {
  const namespaces = [
    namespace('standing'),
    namespace('leg'),
    namespace('later', { second: 201 }),
    namespace('tied', { second: 200 }),
  ];
  const outcome = (one, atFirst, rest = {}) =>
    decide({ made: [one], namespaces, pointsAt: { [one.uid]: atFirst }, ...rest })[one.uid];
  const to = (...subjects) => binding('binding', 'view', subjects);

  test.for([
    ['its own accounts', ['ours/a'], [], 'goes'],
    ['a standing account, as it did at first', ['ours/a', 'standing/a'], ['standing'], 'goes'],
    ['an account as old as itself, as it did at first', ['tied/a'], ['tied'], 'goes'],
    ['a group, as it did at first', [{ kind: 'Group', name: 'devs' }], ['Group:devs'], 'goes'],
    ['an account whose namespace is gone', ['vanished/a'], [], 'goes'],
    ["a second leg's account", ['leg/a'], [], 'repointed'],
    ["a second leg's account too", ['ours/a', 'leg/a'], ['standing'], 'repointed'],
    ['a user that somebody added', [{ kind: 'User', name: 'ana' }], [], 'repointed'],
    ['a namespace that is newer than itself', ['later/a'], ['later'], 'repointed'],
  ])('a binding for %s', ([, subjects, atFirst, expected]) => {
    expect(outcome(to(...subjects), atFirst)).toBe(expected);
  });

  test('the decision names whom it now serves, and so it does for a webhook', () => {
    expect(
      selectFor({ made: [webhook('hooks', ['leg'])], namespaces, pointsAt: { hooks: [] } }).objects[0].reason,
    ).toEqual({ is: 'repointed', at: 'leg' });
  });

  test('a namespace counts as somebody if none can be listed, and so does one that has taken the name of ours', () => {
    expect(outcome(to('vanished/a'), [], { namespaces: null })).toBe('repointed');
    expect(outcome(to('standing/a'), ['standing'], { namespaces: null })).toBe('goes');
    expect(outcome(to('ours/a'), ['ours'], { ours: { presence: 'replaced' } })).toBe('repointed');
  });

  const wrote = (manager, second, ...fields) => ({
    manager,
    time: at(second),
    fieldsV1: Object.fromEntries(fields.map((one) => [`f:${one}`, {}])),
  });
  const helm = wrote('helm', 300, 'subjects', 'meta.helm.sh/release-name');

  test.for([
    [
      'were written at its creation',
      { managedFields: [wrote('kubectl', 200, 'subjects'), wrote('x', 300, 'labels')] },
      'goes',
    ],
    ['were written later', { managedFields: [wrote('kubectl', 300, 'subjects')] }, 'repointed'],
    ['were written by its release', { ...ofRelease('ours'), managedFields: [helm] }, 'goes'],
    [
      'were written past its release',
      { ...ofRelease('ours'), managedFields: [helm, wrote('kubectl', 200, 'subjects')] },
      'repointed',
    ],
  ])('where nothing noted its first subjects, a binding whose subjects %s', ([, metadata, expected]) => {
    const one = binding('binding', 'view', ['standing/a'], metadata);
    expect(outcome(one, undefined)).toBe(expected);
  });
});

describe('not protected', () => {
  test('keep-objects keeps what it names, whoever gives it', () => {
    expect(decide({ made: [role()], job: { keepObjects: ['*/other', '*/role'] } })).toEqual({ role: 'keep-objects' });
    expect(decide({ made: [role()], policy: { keepObjects: ['*/role'] } })).toEqual({ role: 'keep-objects' });
  });

  test("what the cluster's policy names is kept in its name", () => {
    const [policy, clusterPolicy] = [{ keepObjects: ['*/role', '*/other'] }, { keepObjects: ['*/role'] }];
    expect(decide({ made: [role(), object('role', 'other', {}, {})], policy, clusterPolicy })).toEqual({
      role: 'cluster-policy',
      other: 'keep-objects',
    });
  });

  test.for(['ClusterRole/o0', 'clusterroles/o0', `clusterrole.${RBAC}/o*`, 'cr/o0'])(
    'keep-objects takes %s',
    (glob) => {
      const resource = { ...resourceOf(KINDS.role), aliases: ['clusterrole', 'cr'] };
      expect(isKeptByName([glob], { resource, name: 'o0' })).toBe(true);
      expect(isKeptByName([glob], object('binding', 'o0', {}, {}))).toBe(false);
    },
  );

  test('protect keeps what the job put in a namespace, and default does not', () => {
    const made = [object('secrets', 'prod-eu/a'), object('secrets', 'default/a'), role()];
    expect(decide({ made, job: { protect: ['prod-*'] } })).toEqual({
      'prod-eu/a': 'in-protected-namespace',
      'default/a': 'goes',
      role: 'goes',
    });
    expect(decide({ made: [role()], job: { protect: ['*'], namespaces: [] } })).toEqual({ role: 'goes' });
  });

  test("what a release puts in another of the job's namespaces stays with that one", () => {
    const found = [object('secrets', 'sibling/a', ofRelease('ours'))];
    const { reason } = selectFor({
      found,
      namespaces: [namespace('sibling')],
      job: { others: ['sibling'], isRecorded: false },
    }).objects[0];
    expect(reason).toEqual({ is: 'in-protected-namespace', namespace: 'sibling' });
  });

  const marked = (protect) =>
    namespace('a', { annotations: { 'kube-teardown/protect': protect, 'kube-teardown/started': at(100) } });

  test.for([
    ['default', 'name', undefined, { is: 'protected' }],
    ['kube-node-lease', 'name', undefined, { is: 'protected' }],
    ['runners', 'name', undefined, { is: 'protected' }],
    ['prod-eu', 'name', undefined, { is: 'protected' }],
    ['openshift-x', 'search', undefined, { is: 'protected' }],
    ['openshift-x', 'name', undefined, undefined],
    ['a', 'search', marked('b'), undefined],
    ['a', 'job', marked('a'), { is: 'protected-by-marks' }],
    ['a', 'marks', marked('[z-a]'), { is: 'unreadable-marks', note: expect.stringContaining('protect') }],
    ['a', 'job', marked('[z-a]'), undefined],
  ])('the namespace %s, from the source %s (%#)', ([name, source, seen, expected]) => {
    expect(whyNamespaceIsProtected({ name, source, seen }, ['prod-*'], 'runners')).toEqual(expected);
  });

  test("OpenShift's own namespaces are known by their prefix", () => {
    expect(['openshift', 'openshift-a', 'openshifty', 'my-openshift'].filter(isPlatforms)).toEqual([
      'openshift',
      'openshift-a',
    ]);
  });
});

describe('our own rights', () => {
  const ACCOUNT = {
    user: 'system:serviceaccount:ci:runner',
    groups: ['system:authenticated', 'system:serviceaccounts', 'ci'],
  };
  const outcome = (one, self = ACCOUNT) => decide({ made: [one], view: { self } })[one.uid];
  const to = (...subjects) => binding('binding', 'admin', subjects);

  test.for([
    ['our account', object('serviceaccounts', 'ci/runner'), 'relied-on'],
    ['another account', object('serviceaccounts', 'ci/other'), 'goes'],
    ['a namesake of our account', object('serviceaccounts', 'other/runner'), 'goes'],
    ['a Secret of that name', object('secrets', 'ci/runner'), 'goes'],
    ['a binding for our account', to('ci/other', 'ci/runner'), 'relied-on'],
    ['a binding for it by its user name', to({ kind: 'User', name: ACCOUNT.user }), 'relied-on'],
    ['a binding in its namespace', binding('ci/b', 'admin', [{ kind: 'ServiceAccount', name: 'runner' }]), 'relied-on'],
    ['a binding for our group', to({ kind: 'Group', name: 'ci' }), 'relied-on'],
    ['a binding for another group', to({ kind: 'Group', name: 'devs' }), 'goes'],
    ['a binding for everyone', to(...ACCOUNT.groups.slice(0, 2).map((name) => ({ kind: 'Group', name }))), 'goes'],
    ['a binding for another account', to('ci/other'), 'goes'],
  ])('%s', ([, one, expected]) => expect(outcome(one)).toBe(expected));

  test('an administrator by group needs no binding, and a user no account', () => {
    expect(outcome(to({ kind: 'User', name: 'root' }), { user: 'root', groups: ['system:masters'] })).toBe('goes');
    expect(outcome(object('serviceaccounts', 'ci/runner'), { user: 'root', groups: [] })).toBe('goes');
  });
});

describe("what is served from the job's namespace", () => {
  const api = (metadata) => object('api', 'api', metadata, { spec: { service: { namespace: 'ours', name: 'a' } } });
  const backend = (situation) => selectFor(situation).backends[0];

  test.for([
    ['a webhook', (metadata) => webhook('hooks', ['ours', 'theirs'], metadata)],
    ['an APIService', api],
  ])("%s is the job's if it is new, whoever installed it, unless keep-objects names it", ([, make]) => {
    expect(backend({ others: [make()] })).toMatchObject({ is: 'own', namespace: 'ours', isShared: false });
    expect(backend({ made: [make({ second: 100 })] }).is).toBe('own');
    expect(backend({ others: [make({ second: 100 })] }).is).toBe('foreign');
    expect(backend({ made: [make()], policy: { keepObjects: ['*/hooks', '*/api'] } }).is).toBe('keep-objects');
  });

  test('a configuration is only emptied if it replaced a standing one, or owns a namespace', () => {
    expect(backend({ made: [webhook('hooks', ['ours'], replaced('hooks'))] }).isShared).toBe(true);
    expect(
      backend({ made: [webhook('hooks', ['ours'])], namespaces: [namespace('a', { owners: ['hooks'] })] }).isShared,
    ).toBe(true);
  });
});
