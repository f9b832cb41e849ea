import { startOperator } from '../../support/operator.ts';
import { test } from '../../support/scenario.ts';

async function upgraded(stage, inputs) {
  const [kind, home] = await Promise.all([stage.kind(), stage.namespace()]);
  const run = await stage.track(inputs(kind));
  const log = `reconciling ${run.ns}/a\nreconciling another-team/b\n`;
  const operator = await startOperator(stage, { namespace: home, kind, finalizer: `${kind.group}/v2`, log });
  return { ...run, kind, operator, object: await stage.create(kind.object(run.ns)) };
}

test('a live operator that ignores its finalizer blocks, and the report has the line that clears it', async ({
  stage,
  expect,
}) => {
  const { kind, operator, object, ns, end } = await upgraded(stage, () => ({ timeout: '30s' }));

  const { exitCode, outcome, blockers, remaining, logs, annotations } = await end();

  expect({ exitCode, outcome }).toEqual({ exitCode: 1, outcome: 'blocked' });
  expect(blockers).toMatchObject([
    { verdict: 'live', finalizer: kind.finalizer, summary: expect.stringContaining(operator.name) },
  ]);
  expect(blockers[0].fix).toContain(`strip-finalizers: ${kind.finalizer}`);
  expect(remaining).toContainEqual({ object: `${kind.name}/a`, finalizers: [kind.finalizer], deleting: true });
  expect(logs.map(({ lines }) => lines)).toEqual([[`reconciling ${ns}/a`]]);
  expect(annotations).toMatchObject([{ level: 'error' }]);
  expect(await stage.finalizersOf(object)).toEqual([kind.finalizer]);
});

test('with that line it goes', async ({ stage, expect }) => {
  const { ns, end } = await upgraded(stage, ({ finalizer }) => ({ 'strip-finalizers': finalizer }));

  expect((await end()).outcome).toBe('repaired');
  expect(await stage.isGone(ns)).toBe(true);
});
