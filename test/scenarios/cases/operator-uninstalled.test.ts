import { plain } from '../../support/objects.ts';
import { installOperator } from '../../support/operator.ts';
import { pictureIn } from '../../support/pictures.ts';
import { test } from '../../support/scenario.ts';

test.for(['scaled to zero', 'uninstalled'])(
  'the finalizer of an operator that was %s goes at once',
  async (how, { stage, expect }) => {
    const [kind, { ns, end }, home] = await Promise.all([
      stage.kind(),
      stage.track({ grace: '1h' }),
      stage.namespace(),
    ]);
    const { name, workload } = await installOperator(stage, { namespace: home, kind, replicas: 0 });
    if (how === 'uninstalled')
      await Promise.all([workload, plain('ServiceAccount', home, name)].map((one) => stage.api.delete(one)));
    await stage.create(kind.object(ns));

    const { outcome, blockers, summary, log } = await end();

    expect(outcome).toBe('repaired');
    expect(blockers).toMatchObject([{ verdict: 'gone', evidence: expect.stringContaining(`${home}/${name}`) }]);
    expect((await pictureIn(summary)).nodes).toEqual([
      `Namespace, repaired | ${ns}`,
      `Object | ${kind.name}/a`,
      `Finalizer, removed | ${kind.finalizer}`,
      expect.stringMatching(`^Operator is ${how === 'uninstalled' ? 'gone' : how} \\| \\w+ ${home}/${name}$`),
    ]);
    expect(log).not.toContain('flowchart');
    expect([await stage.isGone(ns), await stage.isGone(home)]).toEqual([true, false]);
  },
);
