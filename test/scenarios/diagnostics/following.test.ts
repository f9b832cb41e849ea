import { unique } from '../../support/cluster.ts';
import { causesIn, recordsOf, untilKept } from '../../support/evidence.ts';
import { startFaultProxy, statusOf } from '../../support/fault-proxy.ts';
import { account, grant, plain, pod, rule } from '../../support/objects.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { test } from '../../support/scenario.ts';
import { troubled, untilPodsSettle, warningOn } from '../../support/troubles.ts';
import { until } from '../../support/until.ts';

// The namespaces are kept, so that no test waits for a teardown that it does not look at.
const KEPT = { cleanup: 'never' };
const crashing = (ns, name) => troubled(ns, name, 'crash-loop', { log: `the last words of ${name}\n` });
const untilRecord = (job, fields) =>
  until(`the record ${JSON.stringify(fields)}`, () =>
    recordsOf(job).some((record) => Object.entries(fields).every(([key, value]) => record[key] === value)),
  );
const remove = async (stage, object) => {
  await stage.api.delete(object);
  await until('it to go', async () => !(await stage.exists(object)));
};
const deleteLater = (stage, names) =>
  stage.onClear(() => Promise.all(names.map((name) => stage.api.delete(`/api/v1/namespaces/${name}`))));
const startStreamingProxy = async (stage) => Object.assign(await startFaultProxy(stage), { streams: true });

test.for(['goes on where it was', 'has to start over'])(
  'after an outage, a watch that %s learns what came and what went meanwhile',
  async (how, { stage, expect }) => {
    const proxy = await startStreamingProxy(stage);
    const { job, names, end } = await stage.track({ ...KEPT, create: 'e2e-*, emptied-*' }, proxy.env);
    const [ns, emptied] = names;
    deleteLater(stage, names);
    const [staying, going] = [await stage.create(pod(ns, 'staying')), await stage.create(crashing(ns, 'going'))];
    await untilKept(job, 'the last words of going', staying.metadata.uid, emptied);

    proxy.pick = () => (request) => request.socket.destroy();
    proxy.server.closeAllConnections();
    const [coming] = await Promise.all([
      stage.create(crashing(ns, 'coming')),
      remove(stage, going),
      remove(stage, `/api/v1/namespaces/${emptied}`),
    ]);
    // So a server answers once it has been restarted.
    const expired = (_, response) => response.end(`{"type":"ERROR","object":${statusOf(410, 'Expired')}}\n`);
    proxy.pick = ({ url }) => how === 'has to start over' && /watch=true.*resourceVersion=[1-9]/.test(url) && expired;

    await untilKept(job, 'the last words of coming');
    await untilRecord(job, { is: 'pod-gone', uid: going.metadata.uid });
    await untilRecord(job, { is: 'namespace', namespace: emptied, state: 'gone' });
    expect(recordsOf(job).filter(({ is }) => is === 'pod-gone')).toHaveLength(1);
    await remove(stage, coming);
    const { diagnostics } = await end('failure');
    expect(diagnostics.flatMap(({ lines }) => lines).sort()).toEqual([
      'the last words of coming',
      'the last words of going',
    ]);
  },
);

test("over 20 namespaces share two watches, and nothing of a neighbour's is stored", async ({ stage, expect }) => {
  const [proxy, theirs] = [await startStreamingProxy(stage), await stage.namespace()];
  const prefix = unique('many');
  const { job, end } = await stage.track({ ...KEPT, create: '', match: `${prefix}-*` }, proxy.env);
  const names = await Promise.all(Array.from({ length: 21 }, () => stage.namespace(prefix)));
  const isWatched = (plural) => proxy.requests.some((request) => request.startsWith(`GET /api/v1/${plural}?watch`));
  await until('the watches', () => isWatched('pods') && isWatched('events'));

  const warned = async (ns, name) => {
    const created = await stage.create(crashing(ns, name));
    await stage.create(warningOn(ns, created, 'BackOff', `a warning on ${name}`));
    return created;
  };
  await warned(theirs, 'neighbour');
  await untilPodsSettle(stage, theirs, 1);
  const ours = await warned(names[0], 'ours');
  await untilKept(job, 'the last words of ours', 'a warning on ours');
  await remove(stage, ours);

  expect(new Set(recordsOf(job).map(({ namespace }) => namespace))).toEqual(new Set(names));
  expect(proxy.requests.join()).not.toContain(theirs);
  expect(causesIn((await end('failure')).report, names[0])).toMatchObject([{ lines: ['the last words of ours'] }]);
});

test.for([1, 21])(
  'an account that may watch only its own namespaces is followed in %i of them',
  async (count, { stage, expect }) => {
    const home = await stage.namespace();
    const subject = account(home, 'ci');
    await stage.create(
      plain('ServiceAccount', home, 'ci'),
      ...grant(unique('ci'), subject, [rule('', ['namespaces'], ['create', 'get', 'patch', 'delete'])]),
    );
    const KUBECONFIG = stage.cluster.kubeconfigFor({
      user: { token: await stage.cluster.serviceAccountToken(home, 'ci') },
    });
    const { job, send, end } = await recordedJob(stage, { KUBECONFIG }, KEPT);
    const names = Array.from({ length: count }, () => unique('test'));
    deleteLater(stage, names);
    for (const name of names) await send('POST', '/api/v1/namespaces', { metadata: { name } });
    // As where a controller grants them, the rights come after the namespace.
    await stage.create(...grant('ci', subject, [rule('*')], names[0]));
    const api = await stage.create(crashing(names[0], 'api'));
    await untilKept(job, 'the last words of api');
    await remove(stage, api);

    expect(causesIn((await end('failure')).report, names[0])).toMatchObject([{ lines: ['the last words of api'] }]);
  },
);

test('objects that make no sense end neither the following nor the care of the recorder', async ({ stage, expect }) => {
  const proxy = await startStreamingProxy(stage);
  const { job, ns, pid, kubectl, end } = await recordedJob(stage, proxy.env, {
    ...KEPT,
    create: 'e2e-*',
    record: 'true',
  });
  deleteLater(stage, [ns]);
  const metadata = { namespace: ns, name: 'odd', uid: 'odd', resourceVersion: '0' };
  const ended = { name: 'app', state: { terminated: { exitCode: 1 } } };
  // The first fails as it is read, and the second only later, as it is masked.
  const lifecycle = { preStop: { exec: { command: { length: 2 } } } };
  const odd = [
    { metadata, status: { conditions: 1 } },
    { metadata, spec: { containers: [{ name: 'app', lifecycle }] }, status: { containerStatuses: [ended] } },
  ];
  const lines = odd.map((object) => `${JSON.stringify({ type: 'ADDED', object })}\n`);
  proxy.pick = ({ url }) =>
    url.includes('/pods?watch') && lines.length > 0 && ((_, response) => response.end(lines.shift()));
  await until('them to be sent', () => {
    proxy.server.closeAllConnections();
    return lines.length < odd.length;
  });

  await stage.create(crashing(ns, 'api'));
  await untilKept(job, 'the last words of api');
  process.kill(pid, 'SIGKILL');

  await until('a new recorder', async () => (await kubectl(`get namespace ${ns}`)).exitCode === 0);
  expect([lines, (await end('success')).exitCode]).toEqual([[], 0]);
});
