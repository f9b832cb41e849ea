import { pathOf } from '../../support/api-client.ts';
import { unique } from '../../support/cluster.ts';
import { account, definition, grant, plain, rule } from '../../support/objects.ts';
import {
  clearLater,
  clusterRole,
  createInJob,
  entryFor,
  helmInstall,
  present,
  priorityClass,
  referenceOf,
  versionsOf,
} from '../../support/outside.ts';
import { ownRepository } from '../../support/own-repository.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { test } from '../../support/scenario.ts';
import { apply, endWell, holdersOf, kill } from '../../support/sharing.ts';
import { expectGone, expectStanding, namespaceNamed } from '../../support/survival.ts';

const CREATED = { create: '', scope: 'created' };
const newDefinition = () => definition(`${unique('g').replace('-', '')}.test`, 'Widget', 'widgets');

function sharedSet(stage) {
  const objects = [newDefinition(), priorityClass(unique('class')), clusterRole(unique('role'), [rule('none.test')])];
  clearLater(stage, objects);
  return objects;
}

test.for([[[0, 1, 2]], [[1, 0, 2]], [[2, 1, 0]]])(
  'three legs share a CRD, a class and a role, and end in the order %j',
  async ([order], { stage, expect }) => {
    const shared = sharedSet(stage);
    const legs = await Promise.all(order.map(() => stage.track(CREATED)));
    await apply(legs[0], shared);
    await apply(legs[1], shared);
    await apply(legs[2], shared, '--server-side');

    for (const index of order.slice(0, 2)) {
      const { report } = await endWell(legs[index], expect);
      await expectStanding(stage, ...shared);
      if (index === 0) expect(entryFor(report, shared[0]).reason).toContain(legs[2].id);
    }
    const { report } = await endWell(legs[order[2]], expect);

    expect(await present(stage, shared)).toEqual([]);
    expect(shared.map((one) => entryFor(report, one).outcome)).toEqual(['deleted', 'deleted', 'deleted']);
  },
);

test('legs that each own a part, and use it in their namespaces, end at once and leave nothing', async ({
  stage,
  expect,
}) => {
  const shared = sharedSet(stage);
  const legs = await Promise.all(shared.map(() => stage.track({ scope: 'created' })));
  await Promise.all(legs.map((leg, index) => apply(leg, [shared[index]])));
  const bindings = legs.flatMap(({ ns }) => grant(unique('leg'), account(ns, 'default'), shared[2].metadata.name));
  clearLater(stage, bindings);
  await Promise.all(
    legs.map(async (leg, index) => {
      await apply(leg, [...shared, bindings[index]]);
      await apply(leg, [{ ...plain('Widget', leg.ns, 'a'), apiVersion: `${shared[0].spec.group}/v1` }]);
    }),
  );

  await Promise.all(legs.map((leg) => endWell(leg, expect)));

  expect(await present(stage, [...shared, ...bindings])).toEqual([]);
});

test("what a held object needs stays and goes with it, and the owner's protections outlast it", async ({
  stage,
  expect,
}) => {
  const [role, binding] = grant(unique('op'), { kind: 'User', name: 'someone' }, [rule('none.test')]);
  const [guarded, spare] = [priorityClass(unique('guarded')), clusterRole(unique('spare'))];
  const [owner, holder] = await Promise.all([
    stage.track({ ...CREATED, 'keep-objects': referenceOf(guarded) }),
    stage.track({ create: '' }),
  ]);
  await createInJob(stage, owner, role, binding, guarded, spare);
  await holder.job.run('kubectl', ['get', referenceOf(binding), referenceOf(guarded)]);

  await endWell(owner, expect);
  await expectStanding(stage, role, binding, guarded);
  await expectGone(stage, spare);
  await endWell(holder, expect);

  await expectGone(stage, role, binding);
  await expectStanding(stage, guarded);
  expect(await holdersOf(stage, guarded)).toEqual([]);
});

test('under the default scope, the last leg of a matrix removes the role and leaves the CRD', async ({
  stage,
  expect,
}) => {
  const shared = sharedSet(stage);
  const [crd, priority, role] = shared;
  const legs = await Promise.all([1, 2].map((leg) => stage.track({ record: 'true', matrix: JSON.stringify({ leg }) })));
  const bindings = legs.flatMap(({ ns }) => grant(unique('leg'), account(ns, 'default'), role.metadata.name));
  clearLater(stage, bindings);
  await apply(legs[0], [...shared, bindings[0]]);
  // It has not bound the role yet, so only its hold keeps that.
  await apply(legs[1], shared);

  await endWell(legs[0], expect);
  await expectStanding(stage, ...shared);
  await apply(legs[1], [bindings[1]]);
  await endWell(legs[1], expect);

  await expectGone(stage, role, ...bindings);
  for (const one of [crd, priority]) expect((await stage.api.get(one)).metadata.labels).toBeUndefined();
});

test('every way to name an object holds it, and the client meets no conflict', async ({ stage, expect }) => {
  const [owner, holder, dry] = await Promise.all([
    stage.track(CREATED),
    recordedJob(stage),
    stage.track({ create: '', 'dry-run': 'true' }),
  ]);
  const [read, taken, patched, replaced, binary, listed] = Array.from({ length: 6 }, () => clusterRole(unique('role')));
  const [crd, large] = [newDefinition(), plain('ConfigMap', 'default', unique('large'))];
  large.data = { text: 'x'.repeat(300_000) };
  const platforms = clusterRole(unique('platform'));
  await stage.create(platforms);
  const held = [read, taken, patched, replaced, binary, crd, large];
  await createInJob(stage, owner, ...held, listed);
  const before = await versionsOf(stage, [platforms, listed]);

  const answer = await holder.send('GET', pathOf(read));
  const update = await holder.send('PUT', pathOf(read), { ...JSON.parse(answer.bytes), rules: [rule('none.test')] });
  // kubectl's generators speak protobuf.
  const refused = await holder.kubectl(`create clusterrole ${taken.metadata.name} --verb=get --resource=pods`, {
    reject: false,
  });
  await holder.send('PATCH', pathOf(patched), { rules: [] }, { 'content-type': 'application/merge-patch+json' });
  await holder.kubectl('replace --validate=false -f -', { input: JSON.stringify(replaced) });
  const accept = 'application/vnd.kubernetes.protobuf';
  const encoded = await holder.send('GET', pathOf(binary), undefined, { accept });
  await holder.send('GET', pathOf(large), undefined, { 'accept-encoding': 'gzip' });
  await helmInstall(holder, unique('e2e'), 'app', { templates: [plain('ConfigMap', undefined, 'a')], crds: [crd] });
  await holder.kubectl(`get ${referenceOf(platforms)}`);
  await holder.kubectl('get clusterroles');
  await apply(dry, [listed], '--dry-run=server');

  expect([update.status, encoded.headers['content-type']]).toEqual([200, accept]);
  expect(refused.stderr).toContain('already exists');
  expect(await Promise.all(held.map((one) => holdersOf(stage, one)))).toEqual(held.map(() => [holder.id]));
  await endWell(dry, expect);
  expect(await versionsOf(stage, [platforms, listed])).toEqual(before);
  await endWell(owner, expect);
  await expectStanding(stage, ...held);
  await endWell(holder, expect);
  await expectGone(stage, ...held, listed);
  await expectStanding(stage, platforms);
});

test('a killed holder holds until a sweep knows that its run is over', async ({ stage, expect }) => {
  const { github, env, track, sweep } = await ownRepository(stage);
  const [ended, running] = [clusterRole(unique('ended')), clusterRole(unique('running'))];
  const [first, second, holder] = await Promise.all([track(CREATED), track(CREATED), stage.track(CREATED, env)]);
  for (const { job } of [second, holder]) github.setRun(job.env.GITHUB_RUN_ID, '1', 'in_progress');
  await Promise.all([createInJob(stage, first, ended), createInJob(stage, second, running)]);
  await holder.job.run('kubectl', ['get', referenceOf(ended), referenceOf(running)]);
  kill(holder);
  await endWell(first, expect);

  const early = await sweep();
  expect(entryFor(early.report, ended).reason).toContain(holder.id);
  github.setRun(holder.job.env.GITHUB_RUN_ID, '1', 'completed');
  const before = await versionsOf(stage, [ended, running]);
  const preview = await sweep({ 'dry-run': 'true' });
  expect(entryFor(preview.report, ended).prediction).toBe('deleted');
  expect(await versionsOf(stage, [ended, running])).toEqual(before);
  await sweep();

  await expectGone(stage, ended);
  await expectStanding(stage, running);
  await endWell(second, expect);
  await expectGone(stage, running);
});

test("a sweep leaves a killed owner's object to its holder", async ({ stage, expect }) => {
  const { github, env, track, sweep } = await ownRepository(stage);
  const role = clusterRole(unique('role'));
  const [owner, holder] = await Promise.all([stage.track(CREATED, env), track(CREATED)]);
  github.setRun(owner.job.env.GITHUB_RUN_ID, '1', 'completed');
  github.setRun(holder.job.env.GITHUB_RUN_ID, '1', 'in_progress');
  await createInJob(stage, owner, role);
  await holder.job.run('kubectl', ['get', referenceOf(role)]);
  kill(owner);

  await sweep();
  await expectStanding(stage, role);
  await endWell(holder, expect);

  await expectGone(stage, role);
});

test('a later attempt takes over what a killed one left, and another run does not', async ({ stage, expect }) => {
  const env = { GITHUB_RUN_ID: String(Date.now()) };
  const [named, applied, refused] = [unique('named'), unique('applied'), unique('refused')];
  const [shared, unnamed, guarded] = [sharedSet(stage), clusterRole(unique('unnamed')), clusterRole(unique('guarded'))];
  const namespaces = [named, applied, refused].map(namespaceNamed);
  clearLater(stage, [...namespaces, unnamed, guarded]);
  const [killed, stranger] = await Promise.all([
    stage.track({ scope: 'created', create: named, 'keep-objects': referenceOf(guarded) }, env),
    stage.track(CREATED, { GITHUB_RUN_ATTEMPT: '2' }),
  ]);
  await apply(killed, [...namespaces.slice(1), ...shared, unnamed, guarded]);
  kill(killed);
  const marksOf = () => Promise.all(namespaces.map(async (one) => (await stage.api.get(one)).metadata.labels));
  const before = await marksOf();
  await stranger.job.run('kubectl', ['get', 'namespace', named, applied]);
  await endWell(stranger, expect);
  expect(await marksOf()).toEqual(before);

  const again = await stage.track({ scope: 'created', create: named }, { ...env, GITHUB_RUN_ATTEMPT: '2' });
  await apply(again, [namespaces[1], ...shared, guarded]);
  await again.job.run('kubectl', ['create', 'namespace', refused], { reject: false });
  for (const one of namespaces)
    expect((await stage.api.get(one)).metadata.labels['kube-teardown/owner']).toBe(again.id);
  await endWell(again, expect);

  await expectGone(stage, ...namespaces, ...shared, unnamed);
  await expectStanding(stage, guarded);
});
