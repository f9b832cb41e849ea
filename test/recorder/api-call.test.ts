import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { pathOfId } from '../../src/cluster/resources/reference.ts';
import { mayCreate, parseCall } from '../../src/recorder/api-call.ts';
import { metadataIn, unzipped } from '../../src/recorder/body.ts';
import { withReadableAnswer } from '../../src/recorder/relay.ts';
import { protobufOf } from '../support/protobuf.ts';

const APPLY = 'application/apply-patch+yaml';
const ID = { name: 'a', uid: '0b0e3c9e-5d0c-4c57-9a53-1f7c1d2a4b6e' };
const object = (name, namespace = '') => ({
  resource: 'configmaps',
  version: 'v1',
  namespace,
  name,
  uid: `uid-${name}`,
});

test.for([
  ['POST', '/api/v1/namespaces/default/secrets?fieldManager=a', '', ['secrets', 'v1', 'default', '']],
  ['POST', '/apis/example.com/v2/widgets/', '', ['widgets.example.com', 'v2', '', '']],
  ['POST', '/apis/example.com/v1/events', '', ['events.example.com', 'v1', '', '']],
  ['PUT', '/api/v1/namespaces/a/endpoints/b', '', ['endpoints', 'v1', 'a', 'b']],
  ['PATCH', '/apis/r.io/v1/clusterroles/system%3Aa', APPLY, ['clusterroles.r.io', 'v1', '', 'system:a']],
])('%s %s may create an object', ([method, url, type, place]) => {
  const call = parseCall(method, url, { 'content-type': type });
  expect([mayCreate(call), call.resource, call.version, call.namespace, call.name]).toEqual([true, ...place]);
});

test.for([
  ['GET', '/api/v1/nodes'],
  ['PATCH', '/api/v1/nodes/a', 'application/merge-patch+json'],
  ['POST', '/api/v1/nodes?dryRun=All'],

  ['PUT', '/api/v1/namespaces/a/finalize'],
  ['PATCH', '/api/v1/nodes/a/status', APPLY],
  ['POST', '/api/v1/namespaces/a/serviceaccounts/b/token'],
  ['POST', '/api/v1/namespaces/a/pods/b/eviction'],
  ['POST', '/api/v1/namespaces/a/events'],
  ['POST', '/apis/events.k8s.io/v1/namespaces/a/events'],
  ['POST', '/apis/authorization.k8s.io/v1/subjectaccessreviews'],
  ['POST', '/apis/authentication.k8s.io/v1/tokenreviews'],
])('%s %s creates nothing to record', ([method, url, type]) => {
  const call = parseCall(method, url, { 'content-type': type });
  expect(Boolean(call && mayCreate(call))).toBe(false);
});

test('an answer is asked for in a form that names its object', () => {
  const outgoing = { method: 'POST', path: '/x?includeObject=None', headers: { accept: 'application/cbor' } };
  expect(withReadableAnswer(outgoing)).toMatchObject({
    path: '/x?includeObject=Metadata',
    headers: { accept: 'application/json' },
  });
});

const json = JSON.stringify({
  data: { metadata: { name: 'decoy', uid: 'decoy' } },
  metadata: { ownerReferences: [{ name: 'owner', uid: 'owner' }], ...ID },
  spec: 'x'.repeat(50),
});

test.for([
  ['JSON', { 'content-type': 'application/json' }, Buffer.from(json)],
  ['gzip', { 'content-type': 'application/json', 'content-encoding': 'gzip' }, gzipSync(json)],
  ['a table', { 'content-type': 'application/json' }, Buffer.from(`{"metadata":{},"rows":[{"object":${json}}]}`)],
  ['YAML', { 'content-type': 'application/yaml' }, Buffer.from(`metadata:\n  name: a\n  uid: ${ID.uid}\n`)],
  ['protobuf', { 'content-type': 'application/vnd.kubernetes.protobuf' }, protobufOf('ConfigMap', ID)],
])('the metadata is found in %s, and a body that was cut short does not throw', ([, headers, bytes]) => {
  expect(metadataIn(unzipped({ headers }, bytes))).toMatchObject(ID);
  for (let end = 0; end < bytes.length; end++)
    expect(() => metadataIn(unzipped({ headers }, bytes.subarray(0, end)))).not.toThrow();
});

test('an apply that is JSON never meets the YAML parser', () => {
  // YAML refuses a key that is there twice.
  const bytes = Buffer.from('{"metadata":{},"metadata":{"name":"a"}}');
  expect(metadataIn({ type: APPLY, bytes })).toEqual({ name: 'a' });
});

test.for([
  ['PATCH', '/api/v1/nodes/n1?fieldManager=x', { verb: 'patch', resource: 'nodes', name: 'n1', subresource: '' }],
  [
    'PUT',
    '/apis/apps/v1/namespaces/a/deployments/web/scale',
    { resource: 'deployments.apps', name: 'web', subresource: 'scale' },
  ],
  ['PUT', '/apis/apps/v1/namespaces/a/deployments/scale', { name: 'scale', subresource: '' }],
  ['PATCH', '/api/v1/namespaces/a', { resource: 'namespaces', namespace: '', name: 'a' }],
  ['PATCH', '/api/v1/namespaces/a/status', { resource: 'namespaces', name: 'a', subresource: 'status' }],
])('%s %s writes to %j', ([method, url, expected]) => {
  expect(parseCall(method, url)).toMatchObject(expected);
});

test.for([
  ['kubectl/v1.34.0 (linux/amd64)', true],
  ['Helm/4.0.0', true],
  ['manager/v0.0.0', false],
  ['helm-controller/v1', false],
])('an update from %s overwrites without looking: %s', ([agent, isOverwrite]) => {
  expect(parseCall('PUT', '/api/v1/nodes/a', { 'user-agent': agent })).toMatchObject({ isOverwrite });
});

test('a recorded object has a path', () => {
  expect(pathOfId(object('b', 'default'))).toBe('/api/v1/namespaces/default/configmaps/b');
  expect(pathOfId({ ...object('s:a'), resource: 'roles.r.io' })).toBe('/apis/r.io/v1/roles/s%3Aa');
});

test.for([
  ['/api/v1/namespaces/a', { resource: 'namespaces', namespace: '', name: 'a' }],
  ['/apis/project.openshift.io/v1/projects/a', { resource: 'namespaces', namespace: '', name: 'a' }],
  ['/api/v1/namespaces/a/secrets/b', { resource: 'secrets', namespace: 'a', name: 'b' }],
  ['/apis/r.io/v1/roles?labelSelector=a', { resource: 'roles.r.io', namespace: '', name: '' }],
])('DELETE %s deletes something, and neither its dry run nor a GET does', ([url, target]) => {
  expect(parseCall('DELETE', url)).toMatchObject({ verb: 'delete', ...target });
  expect(parseCall('DELETE', `${url.split('?')[0]}?dryRun=All`)).toBeUndefined();
  expect(parseCall('GET', url).verb).not.toBe('delete');
});
