import { expect, test } from 'vitest';
import { discover } from '../../src/cluster/resources/discovery.ts';

const VERBS = ['get', 'list', 'delete'];
const UNAVAILABLE = { status: 503, message: '503 Service Unavailable' };

const resource = (name, rest = {}) => ({ name, namespaced: true, verbs: VERBS, ...rest });
const list = (...resources) => ({ kind: 'APIResourceList', resources });
const group = (name, ...versions) => ({ name, versions: versions.map((version) => ({ version })) });

const DOCUMENTS = {
  '/api': { kind: 'APIVersions', versions: ['v1'] },
  '/api/v1': list(
    resource('pods'),
    resource('pods/status'),
    resource('events'),
    resource('bindings', { verbs: ['create'] }),
    resource('nodes', { namespaced: false }),
  ),
  '/apis': {
    kind: 'APIGroupList',
    groups: [group('acme.io', 'v2', 'v1'), group('events.k8s.io', 'v1'), group('metrics.k8s.io', 'v1beta1')],
  },
  '/apis/acme.io/v2': list(resource('widgets')),
  '/apis/acme.io/v1': list(resource('widgets'), resource('gadgets')),
  '/apis/events.k8s.io/v1': list(resource('events')),
  '/apis/metrics.k8s.io/v1beta1': list(resource('pods', { verbs: ['get', 'list'] })),
};

/** Asks a server that has no aggregated discovery. A document with a `status` is a failure. */
function discoverWith(changes = {}) {
  async function request({ path }) {
    const document = { ...DOCUMENTS, ...changes }[path];
    return document.status ? { ok: false, failure: document } : { ok: true, value: document };
  }
  return discover({ request }, new AbortController().signal);
}

const namesOf = (kinds) => kinds.map(({ name }) => name);

test('each kind that can be listed and deleted is found once, with no subresources', async () => {
  const { value } = await discoverWith();
  expect(namesOf(value.namespaced)).toEqual(['pods', 'events', 'widgets.acme.io', 'gadgets.acme.io']);
  expect(namesOf(value.clusterScoped)).toEqual(['nodes']);
  expect(value.stale).toEqual([]);
});

test("a kind has the versions that serve it, in the server's order", async () => {
  const { value } = await discoverWith();
  expect(value.namespaced.filter(({ group }) => group === 'acme.io')).toMatchObject([
    { plural: 'widgets', versions: ['v2', 'v1'], verbs: VERBS },
    { plural: 'gadgets', versions: ['v1'] },
  ]);
});

test('a group that answers 503 is unknown, not empty, and hides no other', async () => {
  const { value } = await discoverWith({ '/apis/acme.io/v2': UNAVAILABLE, '/apis/acme.io/v1': UNAVAILABLE });
  expect(value.stale).toEqual(['acme.io/v2', 'acme.io/v1']);
  expect(namesOf(value.namespaced)).toEqual(['pods', 'events']);
});

test('with one version down, a kind is still found at the other', async () => {
  const { value } = await discoverWith({ '/apis/acme.io/v2': UNAVAILABLE });
  expect(value.stale).toEqual(['acme.io/v2']);
  expect(value.namespaced.find(({ plural }) => plural === 'widgets').versions).toEqual(['v1']);
});

test.for(['/api', '/apis'])('without %s, discovery fails as a whole', async (path) => {
  expect(await discoverWith({ [path]: UNAVAILABLE })).toEqual({ ok: false, failure: UNAVAILABLE });
});

test('an answer that is no discovery document is a failure, not an empty cluster', async () => {
  const { failure } = await discoverWith({ '/apis': { login: 'required' } });
  expect(failure.message).toBe('the answer for /apis was not a discovery document');
});
