import { cluster, test } from '../../support/scenario.ts';

test('a finalizer with no trace of an operator goes after grace, with a warning', async ({ stage, expect }) => {
  const [kind, { ns, end }, other] = await Promise.all([stage.kind(), stage.track(), stage.namespace()]);
  await stage.create(kind.object(ns), kind.object(other));
  await stage.api.delete(kind.object(other));

  const { exitCode, outcome, blockers, annotations, summary } = await end();

  expect({ exitCode, outcome }).toEqual({ exitCode: 0, outcome: 'repaired' });
  expect(blockers).toMatchObject([{ object: `${kind.name}/a`, finalizer: kind.finalizer, verdict: 'silent' }]);
  expect(annotations).toMatchObject([{ level: 'warning', message: expect.stringContaining(kind.finalizer) }]);
  expect(summary).toContain(kind.finalizer);
  const [deletion, strip] = cluster.writes(ns).filter(({ resource }) => resource === kind.plural);
  expect([deletion.verb, strip.verb]).toEqual(['delete', 'patch']);
  expect(strip.at - deletion.at).toBeGreaterThanOrEqual(3000);
  expect(await stage.isGone(ns)).toBe(true);
  expect(await stage.api.list(kind.path(ns))).toEqual([]);
  expect(await stage.finalizersOf(kind.object(other))).toEqual([kind.finalizer]);
});
