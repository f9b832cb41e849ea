import { expect, test } from 'vitest';
import { parseClusterPolicy, readClusterPolicy } from '../../src/session/cluster-policy.ts';

test('the keys are read as the inputs are', () => {
  const data = { protect: 'prod-*\n# ours\nstaging', 'keep-objects': 'crd/*', 'keep-finalizers': 'a.io/b' };
  expect(parseClusterPolicy({ data })).toEqual({
    protect: ['prod-*', 'staging'],
    keepObjects: ['crd/*'],
    keepFinalizers: ['a.io/b'],
  });
  expect(parseClusterPolicy({}).fault).toBeUndefined();
});

test.for([
  [{ data: { protected: 'prod' } }, 'protected'],
  [{ data: { constructor: 'prod' } }, 'constructor'],
  [{ data: { protect: 'prod-[' } }, 'prod-['],
  [{ data: { protect: 'prod - staging' } }, '"-"'],
  [{ data: { 'keep-objects': 'viewer' } }, 'viewer'],
  [{ binaryData: { protect: 'cHJvZA==' } }, 'binaryData'],
])('%j is malformed', ([configMap, word]) => expect(parseClusterPolicy(configMap).fault).toContain(word));

const failing = (status, reason) => ({ ok: false, failure: { status, reason, message: 'no' } });

test.for([
  [failing(403, 'Forbidden'), false],
  [failing(404, 'NotFound'), false],
  [failing(404, undefined), true],
  [failing(401, 'Unauthorized'), true],
  [failing(500, 'InternalError'), true],
  [failing(0, undefined), true],
  [{ ok: true, value: {} }, true],
])('the answer %j stops deletes: %s', async ([answer, isFault]) => {
  expect('fault' in (await readClusterPolicy({ request: async () => answer }, AbortSignal.abort()))).toBe(isFault);
});

test('one error of the server is not its last word', async () => {
  const answers = [failing(500), { ok: true, value: { metadata: { name: 'kube-teardown' }, data: { protect: 'a' } } }];
  const policy = await readClusterPolicy({ request: async () => answers.shift() }, new AbortController().signal);
  expect(policy.protect).toEqual(['a']);
});
