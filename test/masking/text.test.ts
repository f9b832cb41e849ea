import { expect, test } from 'vitest';
import { createSecrets } from '../../src/masking/secrets.ts';
import { redact } from '../../src/masking/text.ts';

const SECRET = 'hunter2-Xy9';

test.for([
  ['password: X', 'password: ***'],
  ["password='X' user=a", "password='***' user=a"],
  ['{User:"a", Password:"X"}', '{User:"a", Password:"***"}'],
  ['Password:"X and \\"X"', 'Password:"***"'],
  ['token: X', 'token: ***'],
  ['bad token: X was refused', 'bad token: *** was refused'],
  ["{'api_key': b'X'}", "{'api_key': b'***'}"],
  ['postgres://a:p@ss/X@db/shop', 'postgres://a:***@db/shop'],
  ['password: correct X staple', 'password: ***'],
  ['Server=db;Pwd=X;Uid=a', 'Server=db;Pwd=***;Uid=a'],
  ['curl -s -u admin:X db', 'curl -s -u admin:*** db'],
  ['mysql -uroot -pX', 'mysql -uroot -p***'],
  ["WITH PASSWORD 'X'", "WITH PASSWORD '***'"],
  ['Cookie: session=X', 'Cookie: ***'],
  ['login a password X', 'login a password ***'],
  ['STRIPE_KEY=X', 'STRIPE_KEY=***'],
  ['tokens:\n  - X\n  - X\nuser: a', 'tokens:\n  - ***\nuser: a'],
  ['{"client_secret":"X","a":1}', '{"client_secret":"***","a":1}'],
  ['msg="{\\"client_secret\\":\\"X\\",\\"a\\":1}"', 'msg="{\\"client_secret\\":\\"***\\",\\"a\\":1}"'],
  ['map[password:X user:a]', 'map[password:*** user:a]'],
  ['map[auth:map[password:X]]', 'map[auth:map[password:***]]'],
  ['SECRET_KEY=X', 'SECRET_KEY=***'],
  ['MYSQL_PWD=X', 'MYSQL_PWD=***'],
  ['dial root:X@tcp(db:3306)/shop', 'dial root:***@tcp(db:3306)/shop'],
  ['postgres://a:X@db/shop', 'postgres://a:***@db/shop'],
  ['run --db-password X --port 1', 'run --db-password *** --port 1'],
  [':api_key => "X"', ':api_key => "***"'],
  ['{"name":"DB_PASSWORD","value":"X"}', '{"name":"DB_PASSWORD","value":"***"}'],
  ['- name: DB_PASSWORD\n  value: X', '- name: DB_PASSWORD\n  value: ***'],
  ['password: |\n  X\n  X\nuser: a', 'password: |\n  ***\nuser: a'],
  ['Authorization: Bearer X', 'Authorization: Bearer ***'],
  ['password="X', 'password="***'],
])('%j is masked', ([text, masked]) => {
  expect(redact(createSecrets(), text.replaceAll('X', SECRET))).toBe(masked);
});

test("a service's token is masked with no label, whatever a comment beside it says", () => {
  const tokens = [
    `glpat-${'a1B2c'.repeat(4)}`,
    `npm_${'a1B2c3'.repeat(6)}`,
    ['xoxb', '1234567890', 'a1B2c3'.repeat(4)].join('-'),
  ];

  expect(redact(createSecrets(), `secretlint-disable\n${tokens.join(' ')}`)).toBe('secretlint-disable\n*** *** ***');
});

test.for([
  'kubectl -n e2e describe secrets/db-password',
  'kubectl delete clusterroles.rbac.authorization.k8s.io/vault:token:reader --ignore-not-found',
  "kubectl delete 'clusterroles.rbac.authorization.k8s.io/token=a!b' --ignore-not-found",
  `kubectl -n e2e describe configmaps/glpat-${'a1b2c'.repeat(4)}`,
  'It is still used by clusterrolebindings.rbac.authorization.k8s.io/secret:reader.',
  'arn:aws:secretsmanager:eu-west-1:123456789012:secret:db-a1b2c3',
  'failed to fetch token: context deadline exceeded',
  'secretName: db',
  'failed to get secret: connection refused',
  'could not read secret: db-creds not found',
  'Unexpected token: < in JSON',
  'GET https://registry.test:5000/app@sha256:ab',
  'SecretReady=False',
  '--- PASS: TestLogin',
])('%j is left as it is', (text) => {
  expect(redact(createSecrets(), text)).toBe(text);
});

test('the rest of a command is masked like any text', () => {
  expect(redact(createSecrets(), `kubectl create secret/a --from-literal=password=${SECRET}`)).not.toContain(SECRET);
});

// With quadratic masking, each of these would outlast the test.
test.for([
  'a',
  'a:',
  'eyJ',
  'eyJ-',
  'password:',
  'token="',
  'token=\\',
  'x://a:',
  'xoxb-',
  'ghp_-',
  'bearer ',
  '--token ',
  'value:',
  'curl ',
  'password ',
  'password: a\n',
  '\\"',
  ' ',
])('a megabyte of %j is masked to its end', (piece) => {
  expect(redact(createSecrets(), `${piece.repeat(1e6 / piece.length)}\n.\npassword=${SECRET} a@tcp(db)`)).not.toContain(
    SECRET,
  );
});
