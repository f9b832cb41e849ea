import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { recorderClientOf } from '../../../src/recorder/control/ask.ts';
import { pathOf } from '../../support/api-client.ts';
import { startFaultProxy, statusOf } from '../../support/fault-proxy.ts';
import { plain } from '../../support/objects.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { startRunnerOperator } from '../../support/runner-operator.ts';
import { test } from '../../support/scenario.ts';

const MERGE = 'application/merge-patch+json';
const APPLY = 'application/apply-patch+yaml';
const PROTOBUF = 'application/vnd.kubernetes.protobuf';
const HOLD = 'witness.test/hold';

/** A recorded job, a ConfigMap, and clients in this process that differ by their user agent. */
async function witnessed(stage, env = {}) {
  const [run, ns] = await Promise.all([recordedJob(stage, env), stage.namespace()]);
  const directory = dirname(run.exported);
  stage.onClear(() => rmSync(directory, { recursive: true, force: true }));
  const ask = () => recorderClientOf({ directory })(new AbortController().signal);
  const object = await stage.create(plain('ConfigMap', ns, 'c', { finalizers: [] }));
  const path = pathOf(object);
  const write = (agent, method, body, type, { query = '', to = path, ...headers } = {}) =>
    run.send(method, to + query, body, { 'user-agent': agent, 'content-type': type, ...headers });
  return {
    ...run,
    directory,
    ns,
    path,
    ask,
    write,
    clients: async () => (await ask()).value.clients,
    add: (agent, options) => write(agent, 'PATCH', { metadata: { finalizers: [HOLD] } }, MERGE, options),
    async watch(agent, url = `/api/v1/namespaces/${ns}/configmaps?watch=true&resourceVersion=0`) {
      const request = run.open('GET', url, { 'user-agent': agent }).on('error', () => {});
      const [answer] = await once(request.end(), 'response');
      const ended = new Promise((resolve) =>
        answer
          .on('error', () => {})
          .on('close', resolve)
          .resume(),
      );
      return { ended, hangUp: () => request.destroy() };
    },
  };
}

/** A protobuf field that has a length. */
const field = (number, ...parts) => {
  const bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from([(number << 3) | 2, bytes.length]), bytes]);
};

test('every way to add a finalizer, or to take it off, is noted', async ({ stage, expect }) => {
  const { ns, path, write, clients } = await witnessed(stage);
  const manifest = (finalizers, rest) => plain('ConfigMap', ns, 'c', { finalizers }, rest);
  const protobuf = (finalizers) =>
    Buffer.concat([
      Buffer.from('k8s\0'),
      field(1, field(1, 'v1'), field(2, 'ConfigMap')),
      field(2, field(1, field(1, 'c'), ...finalizers.map((one) => field(14, one)))),
    ]);
  const filler = (size) => ({ data: { filler: 'x'.repeat(size) } });
  const yaml = (list) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: c\n  finalizers: [${list}]\n`;
  const ways = {
    merge: (finalizers) => ['PATCH', { metadata: { finalizers } }, MERGE],
    json: (value) => [
      'PATCH',
      JSON.stringify([{ op: 'add', path: '/metadata/finalizers', value }]),
      'application/json-patch+json',
    ],
    strategic: (finalizers) => [
      'PATCH',
      { metadata: finalizers.length ? { finalizers } : { '$deleteFromPrimitiveList/finalizers': [HOLD] } },
      'application/strategic-merge-patch+json',
    ],
    apply: (list) => ['PATCH', yaml(list), APPLY, { query: '?fieldManager=op', accept: 'application/yaml' }],
    put: (list) => ['PUT', manifest(list), 'application/json'],
    protobuf: (list) => ['PUT', protobuf(list), PROTOBUF, { accept: PROTOBUF }],
    gzip: (list) => ['PUT', manifest(list, filler(200_000)), 'application/json', { 'accept-encoding': 'gzip' }],
    large: (list) => ['PUT', manifest(list, filler(900_000)), 'application/json'],
  };

  for (const [way, request] of Object.entries(ways)) {
    for (const [verb, list] of [
      ['adds', [HOLD]],
      ['removes', []],
    ]) {
      expect((await write(`${way}-${verb}/1 (details)`, ...request(list))).status).toBe(200);
      expect((await stage.finalizersOf(path)) ?? []).toEqual(list);
      await clients();
    }
  }

  // Such a write is not held up for the read, so that one may come too late.
  const noted = (await clients()).filter(({ name }) => !name.includes('protobuf-removes'));
  expect(noted.map(({ name, kind, finalizer }) => `${name} ${kind} ${finalizer}`)).toEqual(
    Object.keys(ways)
      .flatMap((way) => [`${way}-adds`, `${way}-removes`])
      .filter((agent) => agent !== 'protobuf-removes')
      .map((agent) => `node (${agent}/1) configmaps ${HOLD}`),
  );
});

test('a finalizer on a namespace, and the removal that ends a deletion, are noted', async ({ stage, expect }) => {
  const { ns, add, write, clients } = await witnessed(stage);
  const kind = await stage.kind();
  const object = await stage.create(kind.object(ns));
  await stage.api.delete(object);
  stage.onClear(() => stage.api.patch(`/api/v1/namespaces/${ns}`, { metadata: { finalizers: null } }));

  await add('op', { to: `/api/v1/namespaces/${ns}` });
  await write('op', 'PATCH', { metadata: { finalizers: null } }, MERGE, { to: pathOf(object) });

  expect(await clients()).toMatchObject([
    { kind: 'namespaces', finalizer: HOLD },
    { kind: kind.name, finalizer: kind.finalizer },
  ]);
});

test('a finalizer that comes with the manifest, is carried along, or is never stored gives no signal', async ({
  stage,
  expect,
}) => {
  const { ns, path, add, write, watch, ask } = await witnessed(stage);
  const manifest = (name, data) => plain('ConfigMap', ns, name, { finalizers: [HOLD] }, { data });
  const collection = dirname(path);
  const applied = { to: `${collection}/applied`, query: '?fieldManager=test' };
  stage.onClear(() =>
    Promise.all(
      ['c', 'made', 'applied'].map((name) =>
        stage.api.patch(`${collection}/${name}`, { metadata: { finalizers: null } }),
      ),
    ),
  );
  await watch('e2e.test');

  const answers = [
    await write('e2e.test', 'POST', manifest('made'), 'application/json', { to: collection }),
    await write('e2e.test', 'PATCH', manifest('applied'), APPLY, applied),
    await write('e2e.test', 'PATCH', manifest('applied', { a: 'b' }), APPLY, applied),
    await add('e2e.test', { query: '?dryRun=All' }),
    await write('e2e.test', 'PATCH', { metadata: { resourceVersion: '1', finalizers: [HOLD] } }, MERGE),
  ];
  // Not through the recorder, and under the same field manager.
  const held = await stage.api.patch(path, { metadata: { finalizers: [HOLD] } });
  answers.push(await write('e2e.test', 'PUT', { ...held, data: { a: 'b' } }, 'application/json'));

  expect(answers.map(({ status }) => status)).toEqual([201, 201, 200, 200, 409, 200]);
  expect(await ask()).toEqual({
    ok: true,
    value: { clients: [], successors: [expect.objectContaining({ agent: 'e2e.test' })], isComplete: true },
  });
});

test("kubectl's patch and another kubectl's watch do not add up to an operator", async ({ stage, expect }) => {
  const { ns, kubectl, clients } = await witnessed(stage);
  const watcher = kubectl(`-n ${ns} get configmaps -w`, { reject: false });
  stage.onClear(() => watcher.kill());
  await once(watcher.stdout, 'data');

  await kubectl(`-n ${ns} patch configmap c -p {"metadata":{"finalizers":["${HOLD}"]}}`);

  expect(await clients()).toMatchObject([
    { name: expect.stringMatching(/^kubectl \(kubectl\/v[^ ]+\)$/), isWatching: false, hasWatched: false },
  ]);
});

test('an operator that hangs up has left, though an informer in its process goes on', async ({ stage, expect }) => {
  const { ns, add, watch, clients } = await witnessed(stage);
  await watch('informer');
  const own = await watch('op', `/api/v1/watch/namespaces/${ns}/configmaps`);
  await add('op');
  const [working] = await clients();

  own.hangUp();

  expect([working.isWatching, working.leftAt]).toEqual([true, undefined]);
  await expect.poll(clients).toMatchObject([{ isWatching: false, hasWatched: true, leftAt: expect.any(Number) }]);
});

test('an operator whose watch the server or the network ended has not left', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const { ns, add, watch, clients } = await witnessed(stage, proxy.env);
  await add('op');
  const states = [];

  await (await watch('op', `/api/v1/namespaces/${ns}/configmaps?watch=1&timeoutSeconds=1`)).ended;
  states.push(...(await clients()));
  const cut = Promise.withResolvers();
  proxy.pick = () => (_, response) => cut.resolve(response.writeHead(200)) ?? response.flushHeaders();
  const { ended } = await watch('op');
  (await cut.promise).destroy();
  await ended;
  states.push(...(await clients()));

  const backingOff = [false, true, undefined];
  expect(states.map((one) => [one.isWatching, one.hasWatched, one.leftAt])).toEqual([backingOff, backingOff]);
});

test('a watch over a WebSocket counts', async ({ stage, expect }) => {
  const { ns, open, add, clients } = await witnessed(stage);
  const request = open('GET', `/api/v1/namespaces/${ns}/configmaps?watch=true&resourceVersion=0`, {
    'user-agent': 'op',
    connection: 'Upgrade',
    upgrade: 'websocket',
    origin: 'https://127.0.0.1',
    'sec-websocket-version': '13',
    'sec-websocket-key': 'dGhlIHNhbXBsZSBub25jZQ==',
  });
  const [, socket] = await once(request.end(), 'upgrade');
  await add('op');
  expect(await clients()).toMatchObject([{ isWatching: true }]);

  socket.resume().end();

  await expect.poll(clients).toMatchObject([{ isWatching: false, leftAt: expect.any(Number) }]);
});

test('if the object could not be read first, the write is no proof of an operator', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const { path, add, watch, clients } = await witnessed(stage, proxy.env);
  proxy.pick = ({ method, url }) => {
    if (url.includes('watch')) return (_, response) => response.flushHeaders();
    if (method === 'GET' && url === path) return (_, response) => response.writeHead(503).end(statusOf(503, 'Down'));
  };
  await watch('op');

  expect((await add('op')).status).toBe(200);

  expect(await clients()).toMatchObject([{ isWatching: true, hasWatched: false }]);
});

test('an operator with two HTTP libraries is one client, and the same one after a restart', async ({
  stage,
  expect,
}) => {
  const { job, ns, clients } = await witnessed(stage);
  const kind = await stage.kind();
  const first = await startRunnerOperator(stage, job, { ns, kind });
  const running = await clients();

  await first.kill();
  await expect.poll(clients).toMatchObject([{ isWatching: false, hasWatched: true, leftAt: expect.any(Number) }]);
  await startRunnerOperator(stage, job, { ns: await stage.namespace(), kind });

  expect(running).toMatchObject([
    { name: expect.stringMatching(/^node \([\w./-]+\)$/), kind: kind.name, isWatching: true },
  ]);
  expect((await clients()).map(({ isWatching, leftAt }) => [isWatching, leftAt])).toEqual([[true, undefined]]);
});

test('only the holder of the private key file may ask', async ({ stage, expect }) => {
  const { directory, send } = await witnessed(stage);
  const { key } = JSON.parse(readFileSync(join(directory, 'recorder.contact'), 'utf8'));
  const statusWith = async (headers) =>
    (await send('GET', '/kube-teardown/recorder/testimony', undefined, headers)).status;
  const offers = [
    {},
    { authorization: '' },
    { authorization: `Bearer ${'0'.repeat(48)}` },
    { authorization: `Bearer ${key}` },
  ];

  expect(await Promise.all(offers.map(statusWith))).toEqual([401, 401, 401, 200]);
});

test('a recorder that hangs is a failure; one that has died, or cannot be asked, has forgotten whom it saw', async ({
  stage,
  expect,
}) => {
  const [hung, old] = await Promise.all([witnessed(stage), witnessed(stage)]);
  const nothing = { ok: true, value: { clients: [], isComplete: false } };
  await Promise.all([hung.add('op'), old.add('op')]);

  process.kill(hung.pid, 'SIGSTOP');
  const answer = await hung.ask();
  process.kill(hung.pid, 'SIGKILL');
  rmSync(join(old.directory, 'recorder.contact'));

  expect(answer).toMatchObject({ ok: false, failure: { message: expect.stringContaining('did not answer') } });
  await expect.poll(hung.ask).toMatchObject(nothing);
  expect(await old.ask()).toEqual(nothing);
});
