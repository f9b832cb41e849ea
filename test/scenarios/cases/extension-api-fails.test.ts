import { registerApi } from '../../support/backends.ts';
import { cli } from '../../support/cli.ts';
import { pod } from '../../support/objects.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';
import { expectWayOut } from '../../support/way-out.ts';

/** Serves `things`, whose deletecollection fails, and `singles`, which have none. An object named `stuck` will not go. */
function extension(group, objects) {
  const resource = (name, kind, ...verbs) => ({
    name,
    kind,
    singularName: '',
    namespaced: true,
    verbs: ['get', 'list', 'delete', ...verbs],
  });
  const resources = [resource('things', 'Thing', 'deletecollection'), resource('singles', 'Single')];
  const status = (code, reason, message) => [
    code,
    { kind: 'Status', apiVersion: 'v1', status: code < 300 ? 'Success' : 'Failure', code, reason, message },
  ];
  return ({ method, url }) => {
    const [path] = url.split('?');
    if (path === `/apis/${group}/v1`)
      return [200, { kind: 'APIResourceList', apiVersion: 'v1', groupVersion: `${group}/v1`, resources }];
    const [, namespace, plural, name] = /\/namespaces\/([^/]+)\/(\w+)\/?(.*)/.exec(path) ?? [];
    if (!namespace) return status(404, 'NotFound');
    if (method === 'GET') {
      const { kind } = resources.find((one) => one.name === plural);
      const names = [...objects]
        .filter((key) => key.startsWith(`${namespace}/${plural}/`))
        .map((key) => key.split('/')[2]);
      const items = names.map((name) => ({ kind, apiVersion: `${group}/v1`, metadata: { namespace, name } }));
      return [200, { kind: `${kind}List`, apiVersion: `${group}/v1`, metadata: {}, items }];
    }
    const isEmpty = ![...objects].some((key) => key.startsWith(`${namespace}/${plural}/`));
    if (name === 'stuck' || (!name && !isEmpty)) return status(500, 'InternalError', 'the backing store is read-only');
    objects.delete(`${namespace}/${plural}/${name}`);
    return status(200);
  };
}

test('a kind that fails to delete stops no other, is tried one by one, and its error is shown', async ({
  ownStage: stage,
  expect,
}) => {
  const [kind, elsewhere, lucky, unlucky] = await Promise.all([
    stage.kind(),
    stage.namespace(),
    stage.track(),
    stage.track({ timeout: '40s' }),
  ]);
  const group = 'flaky.example.test';
  const survivors = [`${unlucky.ns}/things/stuck`, `${elsewhere}/things/a`];
  const objects = new Set([
    ...[lucky, unlucky].flatMap(({ ns }) => [`${ns}/things/a`, `${ns}/singles/a`]),
    ...survivors,
  ]);
  await registerApi(stage, elsewhere, { group, handler: extension(group, objects) });
  await until('its kinds', async () => (await stage.api.discovery()).includes('"singles"'));
  const orphan = await stage.create(kind.object(unlucky.ns));

  const [gone, blocked] = await Promise.all([lucky.end(), unlucky.end()]);

  expect(gone.outcome).toBe('deleted');
  expect(blocked.outcome).toBe('blocked');
  expect(blocked.blockers[0]).toMatchObject({
    cause: 'delete-failure',
    object: `things.${group}/stuck`,
    evidence: 'the backing store is read-only',
  });
  expect([...objects]).toEqual(survivors);
  expect(await stage.exists(orphan)).toBe(false);
  await expectWayOut(stage, blocked, `loses the API ${group}`);
});

test('an API that ignores dry runs is not probed, and one that hangs stops no other kind', async ({
  ownStage: stage,
  expect,
}) => {
  const [kind, elsewhere, { ns, job, end }] = await Promise.all([
    stage.kind(),
    stage.namespace(),
    stage.track({ timeout: '40s' }),
  ]);
  const [group, objects] = ['slow.example.test', new Set([`${ns}/singles/a`])];
  const answer = extension(group, objects);
  let isHanging = false;
  await registerApi(stage, elsewhere, {
    group,
    handler: (request) => (isHanging && request.url.includes('/things') ? new Promise(() => {}) : answer(request)),
  });
  await until('its kinds', async () => (await stage.api.discovery()).includes('"singles"'));
  const orphan = await stage.create(pod(ns, 'app'), kind.object(ns));

  expect((await cli(job, ['explain', ns])).exitCode).toBe(0);
  expect(objects.size).toBe(1);
  isHanging = true;

  const blocked = await end();

  expect(blocked).toMatchObject({
    outcome: 'blocked',
    phase: 'Terminating',
    blockers: expect.arrayContaining([expect.objectContaining({ cause: 'list-failure' })]),
  });
  expect(await stage.exists(orphan)).toBe(false);
  await expectWayOut(stage, blocked, `loses the API ${group}`);
});
