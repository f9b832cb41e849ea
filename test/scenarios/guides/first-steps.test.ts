import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { follow, orphan } from '../../support/guide.ts';
import { installKind } from '../../support/kind.ts';
import { ROOT } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';
import { testedIn } from '../../support/workflow-runner.ts';

const read = (path) => readFileSync(path, 'utf8');

test('every how-to guide is followed by a test', ({ expect }) => {
  const tests = readdirSync(import.meta.dirname).map((name) => read(join(import.meta.dirname, name)));
  const pages = readdirSync(join(ROOT, 'docs/how-to'));
  expect(pages.filter((name) => !tests.join().includes(`follow('docs/how-to/${name}'`))).toEqual([]);
});

test('the README', async ({ ownStage: stage, expect, onTestFinished }) => {
  const guide = follow('README.md', stage.cluster, onTestFinished);
  await guide.shell(`ns=e2e-1234; kubectl create namespace $ns; ${orphan('example.com/cleanup')}`);
  await stage.api.delete('/api/v1/namespaces/e2e-1234');

  const { all } = await guide.workflow();
  const [explain, remove] = guide.next('sh').trim().split('\n');
  expect((await guide.shell(explain)).all).toContain('example.com/cleanup');
  expect((await guide.shell(remove)).all).toContain('1 repaired');
  const scripts = guide.next('sh');
  const ran = await guide.type();

  expect(await Promise.all(['e2e-1234', ...testedIn(all + ran)].map(stage.isGone))).toEqual([true, true, true]);
  // The first has the next test, and the second is what runs this one.
  expect(scripts.match(/^\S+/gm)).toEqual(['script/demo', 'script/test']);
});

test('script/demo frees a suite, and cleans up after a failed job', async ({ expect }) => {
  const { stdout } = await execa(join(ROOT, 'script/demo'));

  expect(stdout).toMatch(
    /Why the job may have failed[\s\S]*--repair during-job[\s\S]*test 2: gets its turn[\s\S]*1 repaired/,
  );
});

test('the tutorial', async ({ stage, expect, onTestFinished }) => {
  const guide = follow('docs/tutorial.md', cluster, onTestFinished);
  const conditions = async () => (await cluster.namespace('tutorial')).status.conditions ?? [];

  await guide.type();
  await until('the namespace to stick', async () => (await conditions()).length > 0);
  await guide.type({ exitCode: 1 });
  expect(await stage.isGone('tutorial')).toBe(false);
  await guide.type();
  expect(await stage.isGone('tutorial')).toBe(true);
  await guide.type({ exitCode: 1 });
  expect(await stage.isGone('tutorial-test')).toBe(true);
  const kind = installKind(stage);
  const { all } = await guide.workflow({
    exitCode: 1,
    scripts: { kind: `PATH='${kind.PATH}' exec kind "$@"` },
    files: { 'e2e.sh': read(join(guide.dir, 'e2e.sh')) },
  });

  expect(all).toContain("is this job's own");
  expect(all).toContain('exceeded quota');
  const own = kind.cluster();
  await expect.poll(() => own.namespace('tutorial-test')).toBeUndefined();
  expect((await own.namespace('local-path-storage')).status.phase).toBe('Active');
});
