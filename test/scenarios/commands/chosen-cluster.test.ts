import { readFileSync, writeFileSync } from 'node:fs';
import { CLI, cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { freePort } from '../../support/free-port.ts';
import { plain } from '../../support/objects.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { pathWith } from '../../support/stand-in-actions.ts';

/** A job whose kubeconfig's current context leads nowhere, and the flags that choose the test cluster. */
async function elsewhere(by) {
  const server = `https://127.0.0.1:${await freePort()}`;
  const KUBECONFIG = cluster.kubeconfigFor({ context: 'my staging' });
  const config = JSON.parse(readFileSync(KUBECONFIG, 'utf8'));
  config.clusters.push({ name: 'prod', cluster: { server } });
  config.contexts.push({ name: 'prod', context: { cluster: 'prod', user: 'test' } });
  writeFileSync(KUBECONFIG, JSON.stringify({ ...config, 'current-context': 'prod' }));
  const PATH = pathWith(cluster, { 'kube-teardown': `exec '${process.execPath}' '${CLI}' "$@"` });
  const choice = by === 'context' ? 'my staging' : cluster.kubeconfig;
  return { job: newJob(cluster, { KUBECONFIG, PATH }), flags: [`--${by}`, choice], server };
}

test.for(['context', 'kubeconfig'])(
  'commands to paste reach the cluster that --%s chose',
  async (by, { stage, expect }) => {
    const [{ job, flags, server }, names] = [await elsewhere(by), [unique('a'), unique('b')]];
    const kept = await cli(job, ['run', ...flags, '--create', names.join(), '--cleanup', 'never', '--', 'true']);
    await stage.create(plain('ConfigMap', names[0], 'c', { finalizers: ['orphan.test/hold'] }));
    const { of } = await cli(job, ['explain', ...flags, names[0], '--keep-finalizers', '*', '-o', 'json']);
    const look = of(names[0]).blockers[0].fix.match(/^kubectl .*/m)[0];

    const { stdout } = await job.run('bash', [
      '-ec',
      `${look}\n${kept.stdout.match(/kube-teardown delete .*/)[0]} --grace 1s`,
    ]);

    expect(stdout).toContain('orphan.test/hold');
    expect(await Promise.all(names.map(stage.isGone))).toEqual([true, true]);
    expect(kept.stderr).toContain(`by default the command will use ${server}`);
  },
);

test("a kubeconfig's content is in no command, and a command on the tracked cluster draws no warning", async ({
  expect,
}) => {
  const [name, content] = [unique('a'), readFileSync(cluster.kubeconfig).toString('base64')];

  const { of, stderr } = await cli(newJob(cluster), [
    'run',
    '--kubeconfig',
    content,
    '--create',
    name,
    '--cleanup',
    'never',
    '-o',
    'json',
    '--',
    'true',
  ]);

  expect([of(name).fix, stderr]).toEqual([
    `kube-teardown delete ${name}`,
    expect.stringMatching(/^The cluster at \S+ is shared, as .*$/),
  ]);
});

test("finish gives each job's command what leads to that job's cluster", async ({ expect }) => {
  const { job } = await elsewhere('context');
  const [chosen, usual] = [unique('a'), unique('b')];
  await job.uses({ create: chosen, context: 'my staging', cleanup: 'never' }).main();
  await job.uses({ create: usual, kubeconfig: cluster.kubeconfig, cleanup: 'never' }).main();

  const { stdout } = await cli(job, ['finish']);

  expect(stdout.match(/kube-teardown delete .*/g).sort()).toEqual([
    `kube-teardown delete ${chosen} '--context=my staging'`,
    `kube-teardown delete ${usual} --kubeconfig=${cluster.kubeconfig} --context=test`,
  ]);
});
