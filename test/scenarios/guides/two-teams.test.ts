import { join } from 'node:path';
import { parse } from 'yaml';
import { follow, orphan } from '../../support/guide.ts';
import { plain } from '../../support/objects.ts';
import { test } from '../../support/scenario.ts';
import { testedIn, workflowRunner } from '../../support/workflow-runner.ts';

const CHART = {
  'chart/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 0.1.0\n',
  'chart/templates/c.yaml': JSON.stringify(plain('ConfigMap', undefined, 'shop')),
};

/** Follows the three guides as they stand, but for the team's name. Returns its open preview, and all that it was told. */
async function adopt(team, { cluster }, onTestFinished) {
  const [account, rollOut, previews] = ['least-privilege', 'roll-out', 'previews'].map((page) =>
    follow(`docs/how-to/${page}.md`, cluster, onTestFinished),
  );
  const edit = (text) => text.replaceAll('shop', team);
  for (let block = 0; block < 3; block++) await account.type({ edit });
  const kubeconfig = join(account.dir, `${team}.kubeconfig`);
  const { github, run } = await workflowRunner(cluster, onTestFinished, kubeconfig);
  const [logIn, ours, tests] = parse(edit(account.next('yaml')));
  const results = [];

  const scripts = { make: `ns=$NAMESPACE; echo "tested in $ns."; ${orphan('example.com/cleanup')}` };
  for (let stage = 0; stage < 3; stage++) {
    const steps = [
      logIn,
      { ...ours, with: { ...ours.with, ...parse(rollOut.next('yaml'))[0].with, grace: '1s' } },
      tests,
    ];
    results.push(
      await run(JSON.stringify({ on: 'pull_request', jobs: { e2e: { 'runs-on': 'ubuntu-latest', steps } } }), {
        scripts,
      }),
    );
  }

  const workflow = parse(edit(previews.next('yaml')));
  const deploy = workflow.jobs.preview.steps.at(-1);
  deploy.run = tests.run.replace('make e2e', deploy.run);
  const push = (number, action) => run(JSON.stringify(workflow), { number, action, files: CHART });
  github.pullRequests.set(1, 'open').set(2, 'open');
  results.push(await push(1, 'opened'), await push(1, 'synchronize'), await push(2, 'opened'));
  github.pullRequests.set(1, 'closed');
  results.push(await push(1, 'closed'));
  const shell = (script) => account.shell(`export KUBECONFIG=${kubeconfig}; ${script}`);
  return { results, shell };
}

test("two teams follow the guides together, and neither can touch the other's namespaces", async ({
  ownStage: stage,
  expect,
  onTestFinished,
}) => {
  const names = ['shop', 'shop-api'];
  await stage.cluster.createNamespace('kube-teardown');

  const teams = await Promise.all(names.map((team) => adopt(team, stage, onTestFinished)));

  for (const [index, { results, shell }] of teams.entries()) {
    const [own, other] = [names[index], names[1 - index]];
    for (const { exitCode, all } of results) expect(exitCode, all).toBe(0);
    const [dryRun, keeping, repairing, ...previews] = results.map(({ all }) => all);
    expect(keeping).toContain('keep-finalizers forbids');
    expect([dryRun, keeping, repairing, ...previews].join()).not.toMatch(/lacks some|may not/);
    for (const log of [dryRun, ...previews]) expect(log).not.toContain('::warning');
    expect(await Promise.all([...testedIn(repairing), `${own}-pr-1`, `${own}-pr-2`].map(stage.isGone))).toEqual([
      true,
      true,
      false,
    ]);
    for (const command of [
      `kubectl delete namespace ${other}-pr-2`,
      `kube-teardown delete ${other}-pr-2 --timeout 8s`,
      `kubectl -n ${other}-pr-2 create rolebinding mine --clusterrole kube-teardown-${own}-inside --serviceaccount kube-teardown:kube-teardown-${own}`,
    ])
      expect((await shell(command)).exitCode, command).not.toBe(0);
    expect(await stage.exists(plain('ConfigMap', `${other}-pr-2`, 'shop'))).toBe(true);
  }
});
