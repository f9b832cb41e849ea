import { startOperator } from '../../support/operator.ts';
import { test } from '../../support/scenario.ts';

test("the operator's namespace goes after the one that it serves", async ({ stage, expect }) => {
  const [kind, { names, end }] = await Promise.all([stage.kind(), stage.track({ create: 'home-* work-*' })]);
  const [home, work] = names;
  const operator = await startOperator(stage, { namespace: home, kind, takesMs: 6000 });
  await stage.create(kind.object(work));

  const { of } = await end();

  expect([of(home).outcome, of(work).outcome]).toEqual(['deleted', 'deleted']);
  expect(operator.finished).toEqual([`${work}/a`]);
  expect(stage.patches(work)).toEqual([]);
});
