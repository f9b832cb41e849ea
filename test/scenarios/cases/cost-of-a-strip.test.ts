import { rule } from '../../support/objects.ts';
import { installOperator } from '../../support/operator.ts';
import { stripped, test } from '../../support/scenario.ts';

test('an object is guarded by what it says of itself, and one that is stripped leaves a receipt', async ({
  stage,
  expect,
}) => {
  const [underTest, shared, { ns, end }, home] = await Promise.all([
    stage.kind(),
    stage.kind(),
    stage.track({ grace: '1s', timeout: '2m' }),
    stage.namespace(),
  ]);
  await installOperator(stage, { namespace: home, rules: [rule(shared.group)], replicas: 0 });
  const body = {
    spec: { deletionPolicy: 'Delete', endpoint: 'https://api.example.org', apiKey: 'hunter2-hunter2' },
    status: { id: 'm-4711' },
  };
  const guarded = [
    underTest.object(ns, 'bucket', {}, { status: { arn: 'arn:aws:s3:::logs' } }),
    shared.object(ns, 'monitor', {}, body),
  ];
  await stage.create(...guarded, underTest.object(ns, 'plain', {}, body));

  const { outcome, actions, blockers, summary, log, report } = await end();

  expect([outcome, stripped(actions)]).toEqual(['blocked', [`${underTest.name}/plain ${underTest.finalizer}`]]);
  expect(blockers.filter(({ cleared }) => !cleared).map(({ verdict }) => verdict)).toEqual(['guarded', 'guarded']);
  expect(actions.find(({ receipt }) => receipt)).toMatchObject({
    detail: expect.stringContaining('may be left'),
    receipt: { ids: ['m-4711'], addresses: ['https://api.example.org'], spec: { apiKey: '***' } },
  });
  expect(summary).toMatch(/Last spec and status of.*m-4711/);
  expect(summary + log + JSON.stringify(report)).not.toContain('hunter2');
  for (const object of guarded) expect(await stage.finalizersOf(object)).toEqual(object.metadata.finalizers);
});

test('a dashboard is stripped if its Grafana goes with the namespace, and guarded if that is hosted', async ({
  stage,
  expect,
}) => {
  const group = 'grafana.integreatly.org';
  const [dashboards, grafanas, { names, end }] = await Promise.all([
    stage.kind({ kind: 'GrafanaDashboard', group }),
    stage.kind({ kind: 'Grafana', group }),
    stage.track({ create: 'own-* hosted-*', grace: '1s', timeout: '2m' }),
  ]);
  const finalizers = ['operator.grafana.com/finalizer'];
  for (const [ns, spec] of [
    [names[0], {}],
    [names[1], { external: { url: 'https://acme.example.org' } }],
  ]) {
    await stage.create(
      grafanas.object(ns, 'g', { finalizers: undefined, labels: { a: 'b' } }, { spec }),
      dashboards.object(ns, 'd', { finalizers }, { spec: { instanceSelector: { matchLabels: { a: 'b' } } } }),
    );
  }

  const { of } = await end();

  expect(names.map((name) => of(name).outcome)).toEqual(['repaired', 'blocked']);
  expect(of(names[1]).blockers).toMatchObject([
    { verdict: 'guarded', evidence: expect.stringContaining('acme.example.org') },
  ]);
  expect(await stage.finalizersOf(dashboards.object(names[1], 'd'))).toEqual(finalizers);
});
