import { expect, test, vi } from 'vitest';
import { learnFrom } from '../../src/cluster/resources/written-credentials.ts';
import { annotationsFor } from '../../src/github/annotations.ts';
import { learnFromContent } from '../../src/masking/learn.ts';
import { createSecrets } from '../../src/masking/secrets.ts';
import { redact } from '../../src/masking/text.ts';
import { kubectl } from '../../src/report/fixes/fix.ts';
import { masked } from '../../src/report/mask.ts';
import { renderJson } from '../../src/report/render/json.ts';
import { renderText } from '../../src/report/render/text.ts';
import { createSession } from '../../src/session/session.ts';
import { blockerOf, namespaceOf, reportOf } from '../support/reports.ts';

const secrets = createSecrets();
const learnFromPod = (spec) => learnFrom({ secrets }, 'pods', { spec });
const env = (name, value) => ({ env: [{ name, value }] });

test.for([
  ['Flag-0001', { args: ['--token=Flag-0001'] }],
  ['Next-0002', { command: ['app', '--password'], args: ['Next-0002'] }],
  ['Url-00003', env('DATABASE_URL', 'postgres://a:Url-00003@db/shop')],
  ['p@ss/0004', env('DATABASE_URL', 'postgres://a:p%40ss%2F0004@db/shop')],
  ['Query-005', env('JDBC', 'jdbc:postgresql://db/shop?password=Query-005&ssl=true')],
  ['Shell-006', { command: ['sh', '-c', 'export PGPASSWORD="Shell-006"; app --api-key Other-006'] }],
  ['Mysql-007', { command: ['mysql', '-uroot', '-pMysql-007'] }],
  ['Probe-008', { livenessProbe: { exec: { command: ['redis-cli', '-a', 'Probe-008', 'ping'] } } }],
  ['Java-0009', env('JAVA_OPTS', '-Xmx1g -Ddb.password=Java-0009 -Da=b')],
  ['/k3Jd8+aQz1xYw==', env('DB_PASSWORD', '/k3Jd8+aQz1xYw==')],
  ['Joined-011', env('DBPASS', 'Joined-011')],
  ['Redis-012', env('REDISCLI_AUTH', 'Redis-012')],
  ['Oracle-013', env('URL', 'jdbc:oracle:thin:scott/Oracle-013@db:1521')],
  ['hunter2', env('DB_PASSWORD', 'hunter2')],
])('%s from a pod is masked where it is repeated with no label', ([secret, container]) => {
  expect(redact(secrets, `tried ${secret}.`)).toBe(`tried ${secret}.`);

  learnFromPod({ containers: [container] });

  expect(redact(secrets, `tried ${secret}.`)).toBe('tried ***.');
});

test('a plain word, a path, a variable and the name of a Secret are not taken for credentials', () => {
  const args = ['--password=postgres', '--token=/var/run/token', '--api-key=$(API_KEY)', '--tls-secret=serving-cert'];
  learnFromPod({ containers: [{ args }], volumes: [{ secret: { secretName: 'serving-cert' } }] });
  learnFromContent(secrets, { existingSecret: 'db-login-1', password: 'Content-10' });

  const text = 'postgres /var/run/token $(API_KEY) serving-cert db-login-1';
  expect(redact(secrets, `${text} Content-10`)).toBe(`${text} ***`);
});

test('secrets that overlap leave no part showing', () => {
  secrets.hold('first-shared');
  secrets.hold('shared-second');

  expect(redact(secrets, 'a first-shared-second b')).toBe('a *** b');
});

test.for([
  ['a pod’s', 'shop-e2e-1', (name) => learnFromPod({ containers: [env('PASSWORD', name)] })],
  ['our own', 'shop-e2e-2', secrets.hold],
])('%s password that equals a namespace’s name spoils no name or command', ([, name, learn]) => {
  learn(name);
  const [object, command] = [`pods/${name}-db`, `kubectl -n ${name} describe pods/${name}-db`];
  const blocker = blockerOf({ object, said: [`tried ${name}`], fix: [kubectl('-n', name, 'describe', object)] });
  const report = masked(secrets, reportOf(namespaceOf(name, 'blocked', { blockers: [blocker] })));
  const emit = vi.fn();
  createSession({ secrets, emit }).emit({ is: 'progress', namespace: name, status: `tried ${name}` });

  expect(JSON.parse(renderJson(report)).namespaces).toMatchObject([
    { name, blockers: [{ object, fix: command, said: ['tried ***'] }] },
  ]);
  for (const text of [renderText(report), annotationsFor(report)[0].message]) expect(text).toContain(command);
  expect(emit).toHaveBeenCalledWith({ is: 'progress', namespace: name, status: 'tried ***' });
});

test.for(['password\u200b=Split-11', 'pass\u001b[0mword=Split-11', 'password:\nSplit-11'])(
  '%j is masked as a page would show it',
  (message) => {
    const report = masked(secrets, { ...reportOf(), notes: [{ level: 'warning', message }] });

    for (const text of [renderText(report), renderJson(report)]) expect(text).toMatch(/password(=|: )\*\*\*/);
  },
);

test.for([
  ['hunter2-spec', { password: 'hunter2-spec' }],
  ['correcthorsebattery', { database: { adminPassword: 'correcthorsebattery' } }],
  ['tok.en-1', { env: [{ name: 'API_TOKEN', value: 'tok.en-1' }] }],
  ['in-a-log-1', 'connecting with password=in-a-log-1'],
])('%s from a custom resource or a log is masked, though it looks like a name', ([secret, content]) => {
  learnFromContent(secrets, content);

  expect(redact(secrets, `tried ${secret}.`)).toBe('tried ***.');
});

test('the last of 50,000 values is masked like the first', () => {
  const values = Array.from({ length: 50_000 }, (_, index) => `Value-${index}-of-many`);
  learnFromContent(
    secrets,
    values.map((password) => ({ password })),
  );

  expect(redact(secrets, `${values[0]} ${values.at(-1)}`)).toBe('*** ***');
});
