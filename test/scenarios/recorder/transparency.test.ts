import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { unique } from '../../support/cluster.ts';
import { LOGINS } from '../../support/logins.ts';
import { account, grant, plain, pod, rule } from '../../support/objects.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const byCertificate = () => ({ KUBECONFIG: cluster.kubeconfigFor({ user: LOGINS.certificate(cluster) }) });
const REVIEW = [
  'POST',
  '/apis/authentication.k8s.io/v1/selfsubjectreviews',
  { apiVersion: 'authentication.k8s.io/v1', kind: 'SelfSubjectReview' },
];

test('a watch answers at once, outlasts two idle minutes, and is freed when its client hangs up', async ({
  stage,
  expect,
}) => {
  const [{ open, end }, ns] = await Promise.all([recordedJob(stage), stage.namespace()]);
  const watches = async () => {
    const { body } = await stage.api.send('GET', '/metrics');
    return Number(
      /^apiserver_longrunning_requests\{.*resource="podtemplates".*scope="namespace".*\} (\d+)/m.exec(body)?.[1] ?? 0,
    );
  };
  const request = open('GET', `/api/v1/namespaces/${ns}/podtemplates?watch=1&resourceVersion=0`).end();
  const [response] = await once(request, 'response');
  expect(await watches()).toBe(1);

  await sleep(125_000);
  await stage.create(plain('PodTemplate', ns, 'late', {}, { template: { spec: pod(ns, 'late').spec } }));
  expect(String((await once(response, 'data'))[0])).toContain('"ADDED"');
  request.destroy();

  await expect.poll(watches).toBe(0);
  await end();
});

test.for(['exec?command=sh&stdin=true&stdout=true', 'portforward?ports=80'])(
  'an upgrade to %s passes both ways',
  async (path, { stage, expect }) => {
    const [{ open, end }, ns] = await Promise.all([recordedJob(stage, byCertificate()), stage.namespace()]);
    const object = await stage.create(pod(ns, 'p'));
    await until('the pod', async () => (await stage.api.get(object)).status.phase === 'Running');
    const upgrade = (name) =>
      open('POST', `/api/v1/namespaces/${ns}/pods/${name}/${path}`, {
        connection: 'Upgrade',
        upgrade: 'SPDY/3.1',
      }).end();

    const [response, socket] = await once(upgrade('p'), 'upgrade');
    socket.write('ping');

    expect([response.statusCode, String((await once(socket, 'data'))[0])]).toEqual([101, 'ping']);
    socket.destroy();
    const [refusal] = await once(upgrade('missing'), 'response');
    expect([refusal.statusCode, JSON.parse(Buffer.concat(await refusal.toArray())).reason]).toEqual([404, 'NotFound']);
    await end();
  },
);

test('impersonation, large bodies, gzip and errors are unchanged', async ({ stage, expect }) => {
  const [{ send, end }, ns] = await Promise.all([recordedJob(stage, byCertificate()), stage.namespace()]);
  const data = { large: 'x'.repeat(900_000) };
  const path = `/api/v1/namespaces/${ns}/configmaps`;

  const review = await send(...REVIEW, { 'impersonate-user': 'ada', 'impersonate-group': ['one', 'two'] });
  const created = await send('POST', path, plain('ConfigMap', ns, 'c', {}, { data }));
  const zipped = await send('GET', `${path}/c`, undefined, { 'accept-encoding': 'gzip' });
  const missing = await send('GET', `${path}/missing`);

  expect(JSON.parse(review.bytes).status.userInfo).toMatchObject({
    username: 'ada',
    groups: ['one', 'two', 'system:authenticated'],
  });
  expect([created.status, zipped.headers['content-encoding'], JSON.parse(gunzipSync(zipped.bytes)).data]).toEqual([
    201,
    'gzip',
    data,
  ]);
  expect({ status: missing.status, body: JSON.parse(missing.bytes) }).toEqual(
    await stage.api.send('GET', `${path}/missing`),
  );
  await end();
});

test("only the job's token goes up as the certificate", async ({ stage, expect }) => {
  const [{ send, token, deleted }, home] = await Promise.all([recordedJob(stage, byCertificate()), stage.namespace()]);
  await stage.create(
    plain('ServiceAccount', home, 'test'),
    ...grant(unique('maker'), account(home, 'test'), [rule('', ['namespaces'], ['create'])]),
  );
  const asAccount = { authorization: `Bearer ${await cluster.serviceAccountToken(home, 'test')}` };
  const status = async (headers) =>
    (await send('GET', '/api/v1/namespaces/default/secrets', undefined, headers)).status;
  const forged = token.replace(/\.\w{48}\./, `.${'0'.repeat(48)}.`);
  const name = unique('made');

  // The first leaves a connection with the certificate open, which the others must not ride on.
  expect(await status()).toBe(200);
  expect(await status({ authorization: '' })).toBe(403);
  expect(await status({ authorization: `Bearer ${forged}` })).toBe(401);
  expect(await status(asAccount)).toBe(403);
  // That account may not label what it creates, so the job does.
  const made = await until('its rights', async () => {
    const answer = await send('POST', '/api/v1/namespaces', { metadata: { name } }, asAccount);
    return answer.status === 201 && JSON.parse(answer.bytes);
  });
  expect(made.metadata.labels).toHaveProperty(['kube-teardown/owner']);
  expect(await deleted()).toEqual([name]);
});
