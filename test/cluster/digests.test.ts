import { expect, test } from 'vitest';
import { digestsOf } from '../../src/cluster/client/kubeconfig/digests.ts';
import { parseKubeconfig } from '../../src/cluster/client/kubeconfig/parse.ts';

const digestsOfUser = (user) => digestsOf(parseKubeconfig(`users: [{ name: a, user: ${user} }]`, 'config', '/etc'));
const oidc = (config) => `{ auth-provider: { name: oidc, config: { ${config} } } }`;

test.for([
  ['its keys in another order', '{ token: t, as: me }', '{ as: me, token: t }'],
  [
    'the keys inside a list in another order',
    '{ exec: { env: [{ value: b, name: A }] } }',
    '{ exec: { env: [{ name: A, value: b }] } }',
  ],
  ['JSON for YAML', '{ token: t }', '{ "token": "t" }'],
  ['a path made absolute', '{ tokenFile: token }', '{ tokenFile: /etc/token }'],
  ['empty fields left out', '{ token: t, username: "", as-groups: [] }', '{ token: t }'],
  [
    "kubectl's defaults written out",
    '{ exec: { command: aws } }',
    '{ exec: { args: null, command: aws, env: null, interactiveMode: IfAvailable, provideClusterInfo: false } }',
  ],
  [
    'refreshed OIDC tokens',
    oidc('client-id: c, id-token: a, refresh-token: b'),
    oidc('client-id: c, id-token: x, refresh-token: y'),
  ],
])('an entry keeps its digest when it is saved with %s', ([, before, after]) =>
  expect(digestsOfUser(after)).toEqual(digestsOfUser(before)),
);

test.for([
  ['another token', '{ token: a }', '{ token: b }'],
  ['its arguments in another order', '{ exec: { args: [a, b] } }', '{ exec: { args: [b, a] } }'],
  ['a flag turned on', '{ exec: { provideClusterInfo: false } }', '{ exec: { provideClusterInfo: true } }'],
  ['another OIDC client', oidc('client-id: a'), oidc('client-id: b')],
])('an entry has another digest with %s', ([, before, after]) =>
  expect(digestsOfUser(after)).not.toEqual(digestsOfUser(before)),
);

test('digests hold no credential', () =>
  expect(JSON.stringify(digestsOfUser('{ token: s3cr3t-s3cr3t }'))).not.toContain('s3cr3t'));
