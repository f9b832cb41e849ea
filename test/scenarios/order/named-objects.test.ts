import { startOperator } from '../../support/operator.ts';
import { test } from '../../support/scenario.ts';

const naming = (name) => ({ spec: { providerConfigRef: { name } } });

test('an object goes before the one that it names', async ({ stage, expect }) => {
  const [kind, { ns, end }, elsewhere] = await Promise.all([stage.kind(), stage.track(), stage.namespace()]);
  const config = await stage.create(kind.object(ns, 'account'));
  const isUsable = async () =>
    (await stage.api.get(config))?.metadata.deletionTimestamp === undefined && stage.exists(config);
  const cleanUp = ({ metadata }) => metadata.name === 'account' || isUsable();
  const operator = await startOperator(stage, { namespace: elsewhere, kind, takesMs: 2000, cleanUp });
  await stage.create(kind.object(ns, 'bucket', {}, naming('account')));

  const { outcome, log } = await end();

  expect(outcome, log).toBe('deleted');
  expect(operator.finished).toEqual([`${ns}/bucket`, `${ns}/account`]);
});

test('objects that name each other go together, and the report says so', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track()]);
  const operator = await startOperator(stage, { namespace: ns, kind });
  await stage.create(kind.object(ns, 'left', {}, naming('right')), kind.object(ns, 'right', {}, naming('left')));

  const { outcome, report, log } = await end();

  expect(outcome, log).toBe('deleted');
  expect(operator.finished.toSorted()).toEqual([`${ns}/left`, `${ns}/right`]);
  expect(report.notes).toMatchObject([{ message: expect.stringMatching(/\/left.*\/right|\/right.*\/left/) }]);
});

test("someone else's object that loses its operator is left alone, with a warning", async ({ stage, expect }) => {
  const [kind, run, neighbour] = await Promise.all([stage.kind(), stage.track(), stage.namespace()]);
  await startOperator(stage, { namespace: run.ns, kind });
  const theirs = await stage.create(kind.object(neighbour, 'theirs'));

  const { exitCode, outcome, annotations, log } = await run.end();

  expect([exitCode, outcome], log).toEqual([0, 'deleted']);
  expect(await stage.api.get(theirs)).toEqual(theirs);
  expect(annotations).toMatchObject([{ level: 'warning', message: expect.stringContaining(`${kind.name}/theirs`) }]);
});
