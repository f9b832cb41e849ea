import { judgeAll } from '../../src/diagnosis/verdict.ts';
import { sourceKey } from '../../src/engine/operators/evidence.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { newMemory } from '../../src/teardown/memory.ts';

export const NOW = Date.parse('2030-01-01T00:00:00Z');

export function kindOf(name) {
  const [resource, ...group] = name.split('.');
  return { name, resource, group: group.join('.'), versions: ['v1'], verbs: ['list', 'delete', 'patch'] };
}

const metadata = (name, uid) => ({
  name,
  uid,
  resourceVersion: '1',
  createdAt: NOW - 600_000,
  deletedAt: undefined,
  graceSeconds: 0,
  finalizers: [],
  owners: [],
  writers: [],
});

export const item = (namespace, name, { kind = 'widgets.acme.io', ...rest } = {}) => ({
  ...metadata(name, `${namespace}/${name}`),
  kind: kindOf(kind),
  version: 'v1',
  namespace,
  ...rest,
});

export const podFacts = (rest = {}) => ({
  node: 'n1',
  phase: 'Running',
  ready: true,
  containers: [],
  claims: [],
  ...rest,
});

export const workload = (namespace, name, { pod = {}, ...rest } = {}) => ({
  kind: 'Deployment',
  namespace,
  name,
  uid: `${namespace}/${name}`,
  labels: [],
  images: [],
  commands: [],
  uses: [],
  account: name,
  replicas: 1,
  pods: rest.replicas === 0 ? [] : [{ ...metadata(`${name}-1`, `${namespace}/${name}-1`), ...podFacts(pod) }],
  ...rest,
});

/** A namespace as it is known after an inventory. Items may carry `managers`, by finalizer. */
export function stateOf(name, items, namespace = {}, target = {}) {
  const state = newMemory({ name, uid: `uid-${name}`, ...target });
  state.presence = 'present';
  state.inventoryAt = NOW;
  state.namespace = {
    ...metadata(name, `uid-${name}`),
    labels: {},
    annotations: {},
    specFinalizers: ['kubernetes'],
    conditions: [],
    ...namespace,
  };
  for (const one of items) state.items.set(one.uid, one);
  for (const { uid, deletedAt, deletingSince = deletedAt, finalizers, managers = {}, writes = [] } of [
    ...items,
    state.namespace,
  ]) {
    const byFinalizer = new Map(finalizers.map((finalizer) => [finalizer, managers[finalizer] ?? []]));
    state.history.set(uid, {
      deletingSince,
      releasedAt: 0,
      writes: new Map(writes),
      managers: byFinalizer,
      liveAt: new Map(),
    });
  }
  return state;
}

/**
 * `rights` is a list of `[subject, rules, role's name]`, where a subject is `namespace/account` or a user's name.
 * `gaps` and `unread` name sources, such as `leases` or `workloads ops`, that failed or have not answered.
 */
export function snapshotOf(
  namespaces,
  {
    rights = [],
    workloads = [],
    deleted = [],
    leases = [],
    events = [],
    servers = [],
    clients,
    gaps = [],
    unread = [],
    age = 0,
    ages = {},
    ...rest
  } = {},
  policy = {},
) {
  const subjectOf = (text) =>
    text.includes('/')
      ? { kind: 'ServiceAccount', namespace: text.split('/')[0], name: text.split('/')[1] }
      : { kind: 'User', name: text };
  const bindings = rights.map(([subject, , role], index) => ({
    name: `b${index}`,
    role: { kind: 'ClusterRole', name: role ?? `r${index}` },
    subjects: [subjectOf(subject)],
  }));
  const roles = rights.map(([, rules, role], index) => ({ name: role ?? `r${index}`, rules }));
  const snapshot = {
    now: NOW,
    skew: 0,
    startedAt: NOW - 20_000,
    deadline: NOW + 160_000,
    policy: { ...DEFAULT_SETTINGS, ...policy },
    namespaces,
    discovery: {
      ok: true,
      value: {
        kinds: [...new Map(servers.map(({ kind }) => [kind.name, kind])).values()],
        clusterKinds: [],
        stale: [],
      },
    },
    webhooks: { ok: true, value: [] },
    apiServices: { ok: true, value: [] },
    self: 'ci',
    nodes: new Map(),
    lastingRights: new Map(),
    evidence: new Map(),
    hasRecorder: clients !== undefined,
    host: { host: 'runner', namespace: undefined },
    ...rest,
  };
  const accounts = [
    ...rights.map(([subject]) => subject),
    ...workloads.map(({ namespace, account }) => `${namespace}/${account}`),
  ];
  const within = (all, scope) => all.filter(({ namespace }) => namespace === scope);
  const sources = {
    clusterrolebindings: () => bindings,
    clusterroles: () => roles,
    leases: () =>
      leases.map((lease) => ({ namespace: 'ops', holder: 'host_1', renewedAt: NOW - 2000, seconds: 15, ...lease })),
    'workload-names': () => workloads,
    recorder: () => ({ clients, isComplete: true }),
    rolebindings: () => [],
    roles: () => [],
    workloads: (scope) => within(workloads, scope),
    serviceaccounts: (scope) =>
      accounts
        .filter((name) => name.startsWith(`${scope}/`) && !deleted.includes(name))
        .map((name) => name.split('/')[1]),
    events: () => events,
    servers: (scope) => servers.filter(({ kind }) => kind.name === scope),
  };
  // One answer leads to the next question, as it does in a teardown.
  for (let size = -1; size < snapshot.evidence.size; ) {
    size = snapshot.evidence.size;
    for (const { source, scope } of [...judgeAll(snapshot).values()].flat().flatMap(({ grounds }) => grounds)) {
      const isIn = (names) => names.includes(source) || names.includes(`${source} ${scope}`);
      const result = isIn(gaps)
        ? { ok: false, failure: { status: 503, message: 'no' } }
        : { ok: true, value: sources[source](scope) };
      const at = NOW - (ages[source] ?? age);
      if (!isIn(unread)) snapshot.evidence.set(sourceKey({ source, scope }), { askedAt: at, at, result });
    }
  }
  return snapshot;
}
