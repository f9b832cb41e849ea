import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unique } from '../support/cluster.ts';
import { newJob, ROOT } from '../support/runner.ts';
import { operatorScript } from '../support/runner-operator.ts';
import { cluster, test } from '../support/scenario.ts';

const workflow = (inputs, create) => `
on: push
jobs:
  e2e:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        id: teardown
${inputs}
      - run: |
          ${create}
          kubectl -n "$ns" create configmap orphan
          kubectl -n "$ns" patch configmap orphan -p '{"metadata":{"finalizers":["orphan.test/hold"]}}'
          echo "left an orphan in $ns."
          exit 1
`;

function act(text) {
  const job = newJob(cluster);
  const checkout = join(job.dir, 'checkout');
  mkdirSync(join(checkout, '.github/workflows'), { recursive: true });
  for (const name of ['action.yml', 'dist']) cpSync(join(ROOT, name), join(checkout, name), { recursive: true });
  writeFileSync(join(checkout, '.github/workflows/e2e.yml'), text);
  const env = { PATH: process.env.PATH, HOME: job.dir, ACT_DISABLE_VERSION_CHECK: '1' };
  const flags = [
    '-P',
    'ubuntu-latest=-self-hosted',
    '--action-offline-mode',
    '--no-cache-server',
    '--container-daemon-socket',
    '-',
  ];
  const servers = ['--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1'];
  return job.run('act', ['push', ...flags, ...servers, '--env', `KUBECONFIG=${cluster.kubeconfig}`], {
    cwd: checkout,
    env,
    all: true,
    reject: false,
  });
}

test.for([
  ['no inputs', '', `ns=${unique('act')}; kubectl create namespace "$ns"`],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is a workflow expression
  ['create', '        with: { create: act-*, grace: 1s }', 'ns=${{ steps.teardown.outputs.namespace }}'],
])(
  'under act, with %s, a failed job that leaves an orphan ends with its namespace gone',
  async ([, inputs, create], { stage, expect }) => {
    const { exitCode, all } = await act(workflow(inputs, create));

    expect(all).toMatch(/1 repaired[\s\S]*Success - Post/);
    expect(exitCode).toBe(1);
    expect(await stage.isGone(/left an orphan in (act-\w+)\./.exec(all)[1])).toBe(true);
  },
);

const operatorWorkflow = ({ path }) => `
on: push
jobs:
  e2e:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
      - run: bash '${path}'
`;

test('under act, with no inputs, an operator left running finishes its 20 s cleanup', async ({ stage, expect }) => {
  const script = await operatorScript(stage, { takesMs: 20_000 });

  const { exitCode, all } = await act(operatorWorkflow(script));

  expect(all).toMatch(/1 deleted[\s\S]*Success - Post/);
  expect(script.log()).toContain(`cleaned up ${script.ns}/a`);
  expect([exitCode, await stage.isGone(script.ns)]).toEqual([0, true]);
});

test('under act, with no inputs, the namespace of an operator that was killed is repaired', async ({
  stage,
  expect,
}) => {
  const script = await operatorScript(stage, { takesMs: 20_000, isKilled: true });

  const { exitCode, all } = await act(operatorWorkflow(script));

  expect(all).toMatch(/1 repaired[\s\S]*Success - Post/);
  expect([exitCode, await stage.isGone(script.ns)]).toEqual([0, true]);
});
