import { unique } from '../../support/cluster.ts';
import { plain, pod, rule } from '../../support/objects.ts';
import { installOperator } from '../../support/operator.ts';
import { stripped, test } from '../../support/scenario.ts';

test('rights on Secrets and Pods make nobody the owner of a finalizer on one', async ({ stage, expect }) => {
  const [{ ns, end }, home] = await Promise.all([stage.track(), stage.namespace()]);
  const bystander = await installOperator(stage, { namespace: home, rules: [rule('', ['secrets', 'pods'])] });
  await installOperator(stage, { namespace: home, rules: 'cluster-admin' });
  const finalizer = `${unique('f')}.test/hold`;
  const password = 'c3dvcmRmaXNoLXN3b3JkZmlzaA==';
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': password };
  await stage.create(
    plain('Secret', ns, 's', { finalizers: [finalizer], annotations }, { data: { password } }),
    pod(ns, 'p', { finalizers: [finalizer] }),
  );

  const { outcome, actions, blockers, log, summary, report } = await end();

  expect(outcome).toBe('repaired');
  expect(stripped(actions).sort()).toEqual([`pods/p ${finalizer}`, `secrets/s ${finalizer}`]);
  expect(blockers.map(({ verdict }) => verdict)).toEqual(['silent', 'silent']);
  expect(log + summary + JSON.stringify(report)).not.toContain(password);
  expect([await stage.isGone(ns), await stage.exists(bystander.workload)]).toEqual([true, true]);
});
