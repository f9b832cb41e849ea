import { deployment, plain } from '../../support/objects.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { schemaErrors } from '../../support/report-schemas.ts';
import { test } from '../../support/scenario.ts';
import { jobBesideStanding } from '../../support/standing.ts';

const RESTORE = { changes: 'restore' };

test('a workload is not pointed back at a ConfigMap that the job has deleted', async ({ stage, expect }) => {
  const ns = await stage.namespace('shared');
  const mounting = (name) => ({ volumes: [{ name: 'settings', configMap: { name } }] });
  const web = await stage.create(
    plain('ConfigMap', ns, 'old'),
    deployment(ns, 'web', { replicas: 0, spec: mounting('old') }),
  );
  const run = await recordedJob(stage, {}, RESTORE);
  await run.kubectl(`-n ${ns} create configmap new`);
  await run.kubectl(
    `-n ${ns} patch deployment web -p ${JSON.stringify({ spec: { template: { spec: mounting('new') } } })}`,
  );
  await run.kubectl(`-n ${ns} delete configmap old`);

  const { report } = await run.end();

  expect((await stage.api.get(web)).spec.template.spec.volumes[0].configMap.name).toBe('new');
  expect(report.changes.at(-1)).toMatchObject({
    outcome: 'changed',
    reason: expect.stringContaining('configmaps/old'),
  });
});

test("a finalizer that the job's operator put on a standing object stays", async ({ stage, expect }) => {
  const run = await jobBesideStanding(stage, { ...RESTORE, 'keep-finalizers': '*' });
  stage.onClear(() => stage.api.patch(run.settings, { metadata: { finalizers: null } }));
  await run.kubectl('patch configmap settings -p', {
    metadata: { finalizers: ['acme.io/in-use'] },
    data: { level: 'debug' },
  });

  await run.end();

  expect(await run.read(run.settings)).toMatchObject({ finalizers: ['acme.io/in-use'], data: { level: 'info' } });
});

test.for([
  ['debug', [0, 1]],
  ['debug', [1, 0]],
  ['trace', [0, 1]],
  ['trace', [1, 0]],
])(
  'one leg sets a flag to debug, the next to %s, and they end in the order %j',
  async ([value, order], { stage, expect }) => {
    const first = await jobBesideStanding(stage, RESTORE);
    const legs = [first, await recordedJob(stage, {}, RESTORE)];
    const before = await first.read(first.settings);
    await first.kubectl('patch configmap settings -p', { data: { level: 'debug' } });
    await legs[1].kubectl(`-n ${first.ns} patch configmap settings -p {"data":{"level":"${value}"}}`);

    await legs[order[0]].end();
    expect((await first.read(first.settings)).data.level).toBe(value);
    await legs[order[1]].end();

    expect(await first.read(first.settings)).toEqual(before);
  },
);

test('a CRD that the job has widened is not narrowed again', async ({ stage, expect }) => {
  const kind = await stage.kind();
  const run = await recordedJob(stage, {}, RESTORE);
  const wider = {
    spec: { versions: [...kind.crd.spec.versions, { ...kind.crd.spec.versions[0], name: 'v2', storage: false }] },
  };
  await run.kubectl(`patch crd ${kind.name} --type=merge -p ${JSON.stringify(wider)}`);

  const { report } = await run.end();

  expect((await stage.api.get(kind.crd)).spec.versions).toHaveLength(2);
  expect(report.changes).toMatchObject([{ outcome: 'changed' }]);
});

test('a CRD whose descriptions were all reworded takes one line', async ({ stage, expect }) => {
  const schemaOf = (word) => ({
    openAPIV3Schema: {
      type: 'object',
      properties: Object.fromEntries(
        Array.from({ length: 300 }, (_, at) => [`f${at}`, { type: 'string', description: word }]),
      ),
    },
  });
  const { crd, name } = await stage.kind();
  const versionsWith = (word) => ({ spec: { versions: [{ ...crd.spec.versions[0], schema: schemaOf(word) }] } });
  await stage.api.patch(crd, versionsWith('old'));
  const run = await recordedJob(stage);
  await run.kubectl(`patch crd ${name} --type=merge -p ${JSON.stringify(versionsWith('new'))}`);

  const { report, log } = await run.end();

  expect(report.changes[0].fields).toEqual([{ path: 'spec.versions', count: 300, outcome: 'left' }]);
  expect([schemaErrors(report), log.split('\n').filter((line) => line.includes(name)).length]).toEqual([[], 1]);
});
