import { globSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { act } from '../support/act.ts';
import { unique } from '../support/cluster.ts';
import { BEHAVIOUR, LOG } from '../support/kubelet.ts';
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
      # A step of its own, since act may drop what a step printed just before it failed.
      - run: exit 1
`;

test.for([
  ['no inputs', '', `ns=${unique('act')}; kubectl create namespace "$ns"`],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is a workflow expression
  ['create', '        with: { create: act-*, grace: 1s }', 'ns=${{ steps.teardown.outputs.namespace }}'],
])(
  'under act, with %s, a failed job that leaves an orphan ends with its namespace gone',
  async ([, inputs, create], { stage, expect }) => {
    const { exitCode, all } = await act(cluster, workflow(inputs, create));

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

  const { exitCode, all } = await act(cluster, operatorWorkflow(script));

  expect(all).toMatch(/1 deleted[\s\S]*Success - Post/);
  expect(script.log()).toContain(`cleaned up ${script.ns}/a`);
  expect([exitCode, await stage.isGone(script.ns)]).toEqual([0, true]);
});

test('under act, with no inputs, the namespace of an operator that was killed is repaired', async ({
  stage,
  expect,
}) => {
  const script = await operatorScript(stage, { takesMs: 20_000, isKilled: true });

  const { exitCode, all } = await act(cluster, operatorWorkflow(script));

  expect(all).toMatch(/1 repaired[\s\S]*Success - Post/);
  expect([exitCode, await stage.isGone(script.ns)]).toEqual([0, true]);
});

const uploadingWorkflow = `
on: push
jobs:
  e2e:
    runs-on: ubuntu-latest
    strategy: { fail-fast: false, matrix: { leg: [a, b] } }
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        id: teardown
        with: { create: act-*, diagnostics-artifact: evidence }
      - run: |
          export ns=\${{ steps.teardown.outputs.namespace }}
          until kubectl -n $ns run web --image=web --annotations=${BEHAVIOUR}=crash-loop --annotations=${LOG}=boom; do sleep 1; done
          kubectl -n $ns wait --for=condition=Ready=False pod/web
          exit 1
`;

test('under act, the post step of each matrix leg uploads a bundle of its own', async ({ expect }) => {
  const { all, artifacts } = await act(cluster, uploadingWorkflow);

  const archives = globSync(`${artifacts}/**/*.zip`).sort();
  expect(archives, all).toEqual(
    ['a', 'b'].map((leg) => expect.stringMatching(`/evidence-e2e-${leg}-.*attempt1-\\w{8}.zip$`)),
  );
  expect(all).toMatch(/in the artifact evidence-e2e-a\S+ \S+\/artifacts\/\d+/);
  const files = unzipSync(readFileSync(archives[0]));
  expect(strFromU8(files['index.md'])).toContain('CrashLoopBackOff');
  expect(Object.keys(files)).toContainEqual(expect.stringMatching('/logs/web/web.previous.log$'));
});
