import { expect, test } from 'vitest';
import { createLogReader } from '../../src/diagnostics/container-log.ts';
import { annotationsFor } from '../../src/github/annotations.ts';
import { createSecrets } from '../../src/masking/secrets.ts';
import { diagnosisReport } from '../../src/report/diagnoses.ts';
import { namespaceOf, reportOf } from '../support/reports.ts';

function errorsIn(...logs) {
  const reader = createLogReader();
  for (const line of logs.flatMap((log) => log.split('\n'))) reader.add(line);
  return reader.kept(createSecrets()).errors;
}
const told = (...logs) => errorsIn(...logs).map(({ count, line }) => `${count}× ${line}`);
const json = JSON.stringify;

const [ISO, KLOG] = ['2026-01-02T10:00:00.123Z', '0102 10:00:00.000001       1 sync.go:15]'];
const GO_TRACE = '\nmain.(*Reconciler).Reconcile\n\t/src/main.go:12';
const JAVA_TRACE = 'a.b.SyncException: no db\n\tat a.b.Sync.run(Sync.java:3)';
const PYTHON_TRACE = 'Traceback (most recent call last):\n  File "a.py", line 1\n    log(ERROR)\nOSError: no db';
const [PLAIN, JAVA, PYTHON] = ['no db', 'a.b.SyncException: no db', 'OSError: no db'].map(
  (error) => `Sync failed: ${error}`,
);

test.for([
  [
    'zap JSON',
    json({ level: 'error', ts: 1.5, msg: 'Sync failed', Queue: { name: 'a' }, error: 'no db', stacktrace: GO_TRACE }),
    PLAIN,
  ],
  [
    'zap JSON that is cut short',
    json({ level: 'dpanic', msg: 'Sync failed', error: 'no db', stacktrace: 'x'.repeat(20_000) }),
    PLAIN,
  ],
  [
    'zap console',
    `${ISO}\tERROR\tsetup\tsrc/main.go:12\tSync failed\t{"name": "a", "error": "no db"}${GO_TRACE}`,
    PLAIN,
  ],
  ['zap console in lower case', `1.6e+09\terror\tSync failed\t{"error": "no db"}`, PLAIN],
  ['logr', '"msg"="Sync failed" "error"="no db" "name"="a"', PLAIN],
  ['logr JSON', json({ logger: '', msg: 'Sync failed', error: 'no db' }), PLAIN],
  ['logr over klog', `E${KLOG} controller/queue "msg"="Sync failed" "error"="no db" "name"="a"`, PLAIN],
  ['klog', `F${KLOG} Sync failed: no db`, PLAIN],
  ['structured klog', `E${KLOG} "Sync failed" err="no db" pod="a/b"`, PLAIN],
  ['klog with several lines', `E${KLOG} "Sync failed" err=<\n\tno\n\tdb\n > pod="a/b"`, PLAIN],
  ['klog JSON', json({ ts: 1, caller: 'a.go:1', msg: 'Sync failed', err: 'no db' }), PLAIN],
  ['slog text', `time=${ISO} level=ERROR+4 msg="Sync failed" err="no db"`, PLAIN],
  ['slog JSON', json({ time: ISO, level: 'ERROR', msg: 'Sync failed', err: 'no db' }), PLAIN],
  ["slog's default", '2026/01/02 10:00:00 ERROR Sync failed err="no db"', 'Sync failed err="no db"'],
  ['logrus', `time="${ISO}" level=fatal msg="Sync failed" error="no db"`, PLAIN],
  ['logrus JSON', json({ error: 'no db', level: 'error', msg: 'Sync failed', time: ISO }), PLAIN],
  ['logrus in colour', '\u001b[31mERRO\u001b[0m[0012] Sync failed      error="no db"', 'Sync failed error="no db"'],
  ['logback and log4j', `10:00:00.123 [pool-1 thread-2] ERROR a.b.Sync - Sync failed\n${JAVA_TRACE}`, JAVA],
  ['Spring Boot', `${ISO} ERROR 1 --- [app] [   main] a.b.Sync     : Sync failed\n\n${JAVA_TRACE}`, JAVA],
  [
    'a Java cause',
    `[main] ERROR a.b.Sync - Sync failed\na.WrapException: ERROR x\n\tat a.B.c(B.java:1)\nCaused by: ${JAVA_TRACE}\n\t... 3 more`,
    JAVA,
  ],
  [
    'logback JSON',
    json({ level: 'ERROR', message: 'Sync failed', throwable: { className: 'a.B', message: 'no db' } }),
    PLAIN,
  ],
  ['logstash JSON', json({ message: 'Sync failed', level: 'ERROR', stack_trace: JAVA_TRACE }), JAVA],
  [
    'log4j JSON',
    json({ level: 'ERROR', thrown: { message: 'no db', extendedStackTrace: [{ line: 1 }] }, message: 'Sync failed' }),
    PLAIN,
  ],
  ['log4j ECS', json({ 'log.level': 'FATAL', message: 'Sync failed', 'error.message': 'no db' }), PLAIN],
  ["Python's default", `ERROR:root:Sync failed\n${PYTHON_TRACE}`, `root:${PYTHON}`],
  ['Python with a time', `2026-01-02 10:00:00,123 - sync - CRITICAL - Sync failed\n${PYTHON_TRACE}`, PYTHON],
  [
    'kopf',
    `[2026-01-02 10:00:00,123] kopf.objects         [ERROR   ] [ns/a] Sync failed.\n${PYTHON_TRACE}`,
    `[ns/a] ${PYTHON}`,
  ],
  ['kopf JSON', json({ message: 'Sync failed', exc_info: PYTHON_TRACE, severity: 'error' }), PYTHON],
])('%s gives its message and error, once for each entry', ([, log, line]) => {
  expect(told(log, log)).toEqual([`2× ${line}`]);
});

test.for([
  json({ level: 'info', msg: 'ERROR', error: 'x', inner: { level: 'error' } }),
  json({ inner: { level: 'error' }, msg: '"level":"error"', level: 'warn' }),
  '{"level":"INFO","msg":"set","level":"error"}',
  json({ ts: 1, msg: 'Retrying', v: 0, err: 'x' }),
  json({ L: 'INFO', msg: 'Retrying', error: 'x' }),
  `${ISO}\tINFO\tERROR\t{"level": "error"}`,
  `I${KLOG} ERROR level=error`,
  `W${KLOG} "Retrying" err="x"`,
  '"level"=0 "msg"="Retrying" "error"="x"',
  'time=1 msg="a level=error b" level=info',
  `10:00:00.123 [main] WARN  a.b.Sync - ERROR\n${JAVA_TRACE}`,
  `[2026-01-02 10:00:00,123] kopf.objects         [INFO    ] [ERROR] x\n${PYTHON_TRACE}`,
  '2026/01/02 10:00:00 no ERROR was seen',
  'Error handling is on',
  'ERRORS=0',
])('%s is no error', (log) => {
  expect(told(log)).toEqual([]);
});

test("a warning's stack trace is not joined to the error before it", () => {
  expect(told('ERROR Sync failed', 'WARN Retrying', JAVA_TRACE)).toEqual(['1× Sync failed']);
});

test.for([
  [1, `E${KLOG} dial 10.0.0.1:80 after 3.5s, id 5f1c-aa`, `E${KLOG} dial 10.0.7.9:443 after 12s, id bb-07e2`],
  [1, 'ERROR Secret "db" not found', 'ERROR Secret "web" not found'],
  [1, 'ERROR [shop/orders] failed', 'ERROR [test/mail] failed'],
  [1, 'level=error msg="cannot sync orders" name=orders', 'level=error msg="cannot sync mail" name=mail'],
  [2, 'ERROR cannot list resource "queues"', 'ERROR cannot list resource "secrets"'],
  [2, 'level=error msg=Failed error=refused', 'level=error msg=Failed error=forbidden'],
])('%i distinct: %s and %s', ([distinct, ...lines]) => {
  expect(told(...lines)).toHaveLength(distinct);
});

const wordFor = (number) => String(number).replace(/\d/g, (digit) => 'abcdefghij'[digit]);

test('an error that begins after thousands of others still comes first, in the annotation too', () => {
  const errors = errorsIn(
    ...Array.from({ length: 3000 }, (_, index) => `ERROR ${wordFor(index)}`),
    ...Array(3).fill('ERROR no db'),
  );
  const run = { pod: { name: 'op' }, container: { name: 'manager' } };
  const lines = errors.map(({ line }) => line);
  const diagnostics = [diagnosisReport({ kind: 'logged-errors', objects: ['pods/op'], ...run, errors, lines })];

  const [{ message }] = annotationsFor(reportOf(namespaceOf('e2e', 'deleted', { diagnostics })));

  expect(message).toContain('logged at least 7 errors. The most frequent (3 times): no db');
});

test.for([
  json({ level: 'error', msg: 'Refused', error: 'with {"password":"hunter2-x"}' }),
  json({ level: 'error', msg: 'Refused hunter2-x', password: 'hunter2-x' }),
  json({ level: 'error', msg: 'Refused', error: '-----BEGIN PRIVATE KEY-----\nhunter2\n-----END PRIVATE KEY-----' }),
  `{"level":"error","msg":"Refused","pad":"${'x'.repeat(15_930)}","error":"db://me:hunter2${'x'.repeat(50)}@host"}`,
  `E${KLOG} "Refused" err="token=hunter2-x"`,
  'ERROR:password:hunter2-x',
  `${ISO}\tERROR\tRefused password:\thunter2-x`,
])('a credential stays masked when its line is shortened: %#', (line) => {
  // The line itself has left the tail, so nothing is learned from there.
  const errors = told(line, ...Array(900).fill('INFO fine'));
  expect(errors).toEqual([expect.not.stringContaining('hunter2')]);
});

test('lines that are made to be slow end, and are kept short', () => {
  const starts = ['', '{"level":"error","msg":', 'level=error ', `E${KLOG} `, 'ERROR ', 'ERROR\t', 'ERROR x\n'];
  const runs = ['"', '\\"', '[', '{"a":', 'a.', 'a=', ' ', '1 ', "'a", '\t'].map((piece) => piece.repeat(50_000));
  for (const log of starts.flatMap((start) => runs.map((run) => start + run)))
    expect(errorsIn(log)[0]?.line.length ?? 0).toBeLessThanOrEqual(1000);
});
