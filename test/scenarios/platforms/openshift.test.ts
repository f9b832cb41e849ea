import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { plain } from '../../support/objects.ts';
import { startOpenShift } from '../../support/openshift.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';

test('a user with rights on projects alone has what create and oc new-project made torn down', async ({
  stage,
  expect,
}) => {
  const { env, visible } = await startOpenShift(stage);
  const [{ ns, job, main, end }, name] = [await stage.track({ record: 'true' }, env), unique('project')];
  const input = JSON.stringify({ apiVersion: 'project.openshift.io/v1', kind: 'ProjectRequest', metadata: { name } });
  const { stdout } = await job.run(
    'kubectl',
    ['create', '--raw', '/apis/project.openshift.io/v1/projectrequests', '-f', '-'],
    { input },
  );
  const theirs = await stage.namespace();
  visible.add(theirs);

  const { exitCode, of } = await end('success');

  expect([exitCode, JSON.parse(stdout).kind, of(ns).outcome, of(name).outcome]).toEqual([
    0,
    'Project',
    'deleted',
    'deleted',
  ]);
  expect(main.log).not.toContain('nothing can be deleted');
  expect(await Promise.all([ns, name, theirs].map(stage.isGone))).toEqual([true, true, false]);
});

test('an old project that the user is given during the job is not taken for a new one', async ({ stage, expect }) => {
  const { env, visible } = await startOpenShift(stage);
  const old = await stage.namespace();
  const { end } = await stage.track({ match: `${old}*` }, env);
  visible.add(old);

  const { exitCode } = await end('success');

  expect([exitCode, (await cluster.namespace(old)).status.phase]).toEqual([0, 'Active']);
});

test('a project with an orphan is left Active, as deleting it would hide it from its user', async ({
  stage,
  expect,
}) => {
  const { env } = await startOpenShift(stage);
  const { ns, job, end } = await stage.track({ timeout: '30s' }, env);
  const orphan = await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));

  const { exitCode, of } = await end('success');

  expect([exitCode, of(ns).outcome, await stage.exists(orphan)]).toEqual([1, 'blocked', true]);
  expect(of(ns).blockers).toContainEqual(
    expect.objectContaining({ finalizer: 'orphan.test/hold', verdict: 'unknown' }),
  );
  const flags = ['--strip-finalizers', 'orphan.test/hold', '--grace', '1s', '-o', 'json'];
  expect((await cli(job, ['delete', ns, ...flags])).of(ns).outcome).toBe('repaired');
  await expect.poll(() => stage.isGone(ns)).toBe(true);
});

test('a dry run never reaches the Project API, which may take it for the real thing', async ({ stage, expect }) => {
  const { env } = await startOpenShift(stage);
  const { ns, job } = await stage.track({}, env);

  const { of } = await cli(job, ['explain', ns, '-o', 'json']);

  expect([of(ns).phase, (await cluster.namespace(ns)).status.phase]).toEqual(['Active', 'Active']);
});

test('a project that has been replaced since it was judged is not deleted', async ({ stage, expect }) => {
  const { env, proxy } = await startOpenShift(stage);
  const { ns, end } = await stage.track({ timeout: '20s' }, env);
  const { pick } = proxy;
  let isReplaced = false;
  const replaced = (_, response) => response.end(JSON.stringify({ metadata: { name: ns, uid: 'another' } }));
  proxy.pick = (request) => {
    isReplaced ||= request.method === 'DELETE';
    return isReplaced && request.method === 'GET' && request.url.endsWith(`/namespaces/${ns}`)
      ? replaced
      : pick(request);
  };

  await end('success');

  expect([isReplaced, (await cluster.namespace(ns)).status.phase]).toEqual([true, 'Active']);
});

test("no glob or selector reaches OpenShift's own namespaces", async ({ stage, expect }) => {
  const word = unique('x');
  const { end } = await stage.track({ create: '', match: `*-${word}`, selector: `team=${word}` });
  const name = `openshift-${word}`;
  await stage.create(plain('Namespace', undefined, name, { labels: { team: word } }));

  await end();
  const { of } = await cli(newJob(cluster), [
    'delete',
    '--match',
    `*-${word}`,
    '-l',
    `team=${word}`,
    '--yes',
    '-o',
    'json',
  ]);

  expect([of(name).reason, cluster.writes(name)]).toEqual(['It is protected.', []]);
});
