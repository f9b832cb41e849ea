import { registerApi } from '../../support/backends.ts';
import { test } from '../../support/scenario.ts';
import { expectWayOut } from '../../support/way-out.ts';

test('an APIService that was served from the namespace is removed', async ({ ownStage: stage, expect }) => {
  const { names, end } = await stage.track({ create: 'api-* bystander-*' });
  const { object } = await registerApi(stage, names[0]);

  const { of, actions } = await end();

  expect(names.map((name) => of(name).outcome)).toEqual(['repaired', 'deleted']);
  expect(JSON.parse(actions.find(({ kind }) => kind === 'remove-api-service').manifest).spec).toEqual(object.spec);
  expect([
    await stage.exists(object),
    await stage.exists('/apis/apiregistration.k8s.io/v1/apiservices/v1.apps'),
  ]).toEqual([false, true]);
});

test('one that keep-objects protects stays, and the report says how to end that', async ({
  ownStage: stage,
  expect,
}) => {
  const { ns, end } = await stage.track({ 'keep-objects': 'apiservices/*', timeout: '20s' });
  const { object } = await registerApi(stage, ns);

  const blocked = await end();

  expect(blocked.blockers).toMatchObject([{ cause: 'api-service' }]);
  expect(await stage.exists(object)).toBe(true);
  await expectWayOut(stage, blocked, /which is down/);
});
