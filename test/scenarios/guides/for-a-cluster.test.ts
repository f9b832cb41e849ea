import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { follow, orphan } from '../../support/guide.ts';
import { plain } from '../../support/objects.ts';
import { test } from '../../support/scenario.ts';
import { MAKE, testedIn } from '../../support/workflow-runner.ts';

test('test on a shared cluster', async ({ ownStage: stage, expect, onTestFinished }) => {
  const guide = follow('docs/how-to/shared-cluster.md', stage.cluster, onTestFinished);
  const standing = ['monitoring', 'staging-eu'];
  await stage.cluster.createNamespace('monitoring');
  const flags = await stage.create(plain('ConfigMap', 'default', 'flags', {}, { data: { mode: 'live' } }));
  const make = `${MAKE}; kubectl create priorityclass tests; kubectl patch configmap flags -p '{"data":{"mode":"test"}}'`;

  await guide.workflow({ make });
  expect((await stage.api.get(flags)).data).toEqual({ mode: 'live' });
  expect((await guide.shell('kubectl get priorityclass tests')).all).toContain('NotFound');
  await guide.type();
  await guide.type();
  await guide.type();
  await guide.type();

  await stage.cluster.createNamespace('staging-eu');
  expect((await guide.shell('kube-teardown delete monitoring')).all).toContain('label kube-teardown/protect');
  expect((await guide.shell('kube-teardown delete staging-eu')).all).toContain('by the pattern staging-*');
  expect((await guide.shell(`kube-teardown delete --match '*' --yes`)).all).toContain('by the pattern staging-*');
  for (const name of standing) expect((await stage.cluster.namespace(name)).status.phase).toBe('Active');
  const asAnyone = 'kubectl auth can-i get configmap/kube-teardown -n kube-public --as anyone';
  expect((await guide.shell(asAnyone)).stdout).toBe('yes');
});

test('give it the least privilege', async ({ ownStage: stage, expect, onTestFinished }) => {
  const guide = follow('docs/how-to/least-privilege.md', stage.cluster, onTestFinished);
  const kubeconfig = join(guide.dir, 'shop.kubeconfig');
  const make = `ns=$NAMESPACE; echo "tested in $ns."; ${orphan('example.com/cleanup')}`;

  await guide.type();
  await guide.type();
  await guide.type();
  const { all } = await guide.workflow({ make, kubeconfig });

  expect(readFileSync(kubeconfig, 'utf8')).not.toContain(stage.cluster.tokens.ci);
  expect(all).toContain('1 repaired');
  expect(await Promise.all(testedIn(all).map(stage.isGone))).toEqual([true]);
});

test('clear old namespaces', async ({ ownStage: stage, expect, onTestFinished }) => {
  const guide = follow('docs/how-to/clear-old-namespaces.md', stage.cluster, onTestFinished);
  for (const name of ['e2e-1', 'e2e-2', 'e2e-database', 'billing']) await stage.cluster.createNamespace(name);
  await guide.shell(`ns=e2e-2; ${orphan('example.com/cleanup')}; kubectl delete namespace $ns --wait=false`);
  const containers = [{ name: 'db', image: 'db' }];
  await stage.create(plain('Pod', 'e2e-database', 'postgres', {}, { spec: { containers } }));
  await guide.shell('kubectl -n e2e-database wait pod/postgres --for=condition=Ready');
  // A week is too long to wait for.
  const edit = (script) => script.replace('7d', '1s');
  await sleep(2000);

  expect(await guide.type({ edit })).toMatch(/billing[\s\S]*e2e-1|e2e-1[\s\S]*billing/);
  expect(await guide.type({ edit })).toContain('Pods are running in 1 namespace: e2e-database');
  await guide.type();
  await guide.type({ edit, input: 'y\n' });
  await guide.type();

  expect(await Promise.all(['e2e-1', 'e2e-2'].map(stage.isGone))).toEqual([true, true]);
  for (const name of ['e2e-database', 'billing'])
    expect((await stage.cluster.namespace(name)).status.phase).toBe('Active');
});
