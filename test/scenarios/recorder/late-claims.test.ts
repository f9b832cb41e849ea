import { setTimeout as sleep } from 'node:timers/promises';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { startFaultProxy } from '../../support/fault-proxy.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

async function createDuringTeardown(stage, inputs) {
  const [run, first, late] = [await recordedJob(stage, {}, inputs), unique('e2e'), unique('late')];
  await run.kubectl(`create namespace ${first}`);
  const post = run.end();
  await until('the teardown', async () => (await cluster.namespace(first)).metadata.deletionTimestamp);
  await run.send('POST', '/api/v1/namespaces', { metadata: { name: late } });
  return { ...(await post), job: run.job, late };
}

test('a namespace that is created while the teardown runs goes too', async ({ stage, expect }) => {
  const { report, late } = await createDuringTeardown(stage, {});

  expect(report.namespaces).toMatchObject([{ outcome: 'deleted' }, { name: late, outcome: 'deleted' }]);
});

test('so does an object outside, under scope: created', async ({ stage, expect }) => {
  const [run, ns, name] = [await recordedJob(stage, {}, { scope: 'created' }), unique('e2e'), unique('late')];
  await run.kubectl(`create namespace ${ns}`);
  const post = run.end();
  await until('the teardown', async () => (await cluster.namespace(ns)).metadata.deletionTimestamp);
  await run.send('POST', '/api/v1/namespaces/default/configmaps', { metadata: { name } });

  const { report } = await post;

  expect(report.objects).toMatchObject([{ object: `configmaps/${name}`, outcome: 'deleted' }]);
  expect(await stage.exists(`/api/v1/namespaces/default/configmaps/${name}`)).toBe(false);
});

test('with no time left it is named, and a finish takes it', async ({ stage, expect }) => {
  const { annotations, job, late } = await createDuringTeardown(stage, { timeout: '10s' });

  const { of } = await cli(job, ['finish', '--timeout', '2m', '-o', 'json']);

  expect(annotations).toContainEqual(
    expect.objectContaining({ level: 'warning', message: expect.stringContaining(late) }),
  );
  expect(of(late).outcome).toBe('deleted');
});

test('a create that is not answered yet when the teardown starts is claimed', async ({ stage, expect }) => {
  const [proxy, name] = [await startFaultProxy(stage), unique('slow')];
  const { send, end } = await recordedJob(stage, proxy.env);
  const [created, reconnected] = [Promise.withResolvers(), Promise.withResolvers()];
  async function answerLate(_, response, sendUp) {
    const { status, headers, body } = await sendUp();
    created.resolve();
    await reconnected.promise.then(() => sleep(500));
    response.writeHead(status, headers).end(body);
  }
  proxy.pick = ({ method, url }) =>
    method === 'POST' && url === '/api/v1/namespaces' ? answerLate : reconnected.resolve();
  const create = send('POST', '/api/v1/namespaces', { metadata: { name } });
  await created.promise;

  const { of } = await end();

  expect([(await create).status, of(name).outcome]).toEqual([201, 'deleted']);
});
