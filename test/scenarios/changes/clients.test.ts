import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathOf } from '../../support/api-client.ts';
import { unique } from '../../support/cluster.ts';
import { plain } from '../../support/objects.ts';
import { test } from '../../support/scenario.ts';
import { fieldsIn, jobBesideStanding } from '../../support/standing.ts';

const PROTOBUF = 'application/vnd.kubernetes.protobuf';
const withData = (object, data) => JSON.stringify({ ...object, data });
const kubectlWith = (run, words, input) => run.job.run('kubectl', words.split(' '), { input });

/** Each sets `level` to `test`, and removes `region`. */
const WRITES = {
  'a JSON patch': (run) =>
    run.kubectl('patch configmap settings --type=json -p', [
      { op: 'replace', path: '/data/level', value: 'test' },
      { op: 'remove', path: '/data/region' },
    ]),
  'a replace': (run) => kubectlWith(run, 'replace -f -', withData(run.settings, { level: 'test' })),
  async 'two client-side applies'(run) {
    await kubectlWith(run, 'apply -f -', withData(run.settings, { level: 'info', region: 'north' }));
    await kubectlWith(run, 'apply -f -', withData(run.settings, { level: 'test' }));
  },
  async 'two server-side applies'(run) {
    await kubectlWith(
      run,
      'apply --server-side --force-conflicts -f -',
      withData(run.settings, { level: 'a', region: 'b' }),
    );
    await kubectlWith(run, 'apply --server-side -f -', withData(run.settings, { level: 'test' }));
  },
  async 'a patch with its answer as a table'(run) {
    const headers = {
      'content-type': 'application/merge-patch+json',
      accept: 'application/json;as=Table;g=meta.k8s.io;v=v1',
    };
    await run.send('PATCH', pathOf(run.settings), { data: { level: 'test', region: null } }, headers);
  },
  async 'an update in protobuf'(run, expect) {
    const headers = { 'content-type': PROTOBUF, accept: PROTOBUF };
    const { bytes } = await run.send('GET', pathOf(run.settings), undefined, headers);
    const body = Buffer.from(bytes.toString('latin1').replace('\x04info', '\x04test'), 'latin1');
    const answer = await run.send('PUT', pathOf(run.settings), body, headers);
    expect(answer.headers['content-type']).toBe(PROTOBUF);
    await run.kubectl('patch configmap settings -p', { data: { region: null } });
  },
};

test.for(Object.keys(WRITES))('what %s did is put back', async (name, { stage, expect }) => {
  const run = await jobBesideStanding(stage, { changes: 'restore' });
  const before = await run.read(run.settings);
  await WRITES[name](run, expect);
  expect((await run.read(run.settings)).data).toEqual({ level: 'test' });

  const { report } = await run.end();

  expect(fieldsIn(report), report.changes[0].reason).toEqual({
    'configmaps/settings': { 'data.level': 'restored', 'data.region': 'restored' },
  });
  expect(await run.read(run.settings)).toEqual(before);
});

test('what is no change, or the job’s own, is not reported', async ({ stage, expect }) => {
  const run = await jobBesideStanding(stage, { match: 'made-elsewhere-*', record: 'true', wait: 'false' });
  const lease = await stage.create({ ...plain('Lease', run.ns, 'leader'), apiVersion: 'coordination.k8s.io/v1' });
  const matched = await stage.namespace(`made-elsewhere-${run.id}`);
  await stage.create(plain('ConfigMap', matched, 'own'));
  await run.kubectl(`-n ${matched} label configmap own a=b`);
  await run.kubectl(`patch lease ${lease.metadata.name} --type=merge -p`, { spec: { holderIdentity: 'me' } });
  await run.kubectl('patch deployment web --subresource=status -p', { status: { collisionCount: 3 } });
  await run.kubectl('scale deployment web --replicas=5 --dry-run=server');
  await run.kubectl('scale deployment web --replicas=0');
  await run.kubectl('scale deployment web --replicas=2');
  for (const words of ['apply -f -', 'apply --server-side -f -'])
    await kubectlWith(run, words, JSON.stringify(run.settings));
  await run.kubectl('create configmap mine');
  await run.kubectl('label configmap mine a=b');

  const { report } = await run.end();

  expect(report.changes).toBeUndefined();
  expect(report.notes).toEqual([]);
});

test.for([
  ['upgraded', 'upgraded', ['rollback app 1']],
  ['left pending', 'pending', ['rollback app 1']],
])(
  'a Helm release that the job %s is named with its command, and left to Helm',
  async ([, outcome, [command]], { stage, expect }) => {
    const [ns, chart] = [await stage.namespace('shared'), join(stage.cluster.dir, unique('chart'))];
    const settings = plain('ConfigMap', ns, 'app', {}, { data: { level: '{{ .Values.level }}' } });
    settings.metadata.labels = { level: '{{ .Values.level }}' };
    mkdirSync(join(chart, 'templates'), { recursive: true });
    writeFileSync(join(chart, 'Chart.yaml'), JSON.stringify({ apiVersion: 'v2', name: 'app', version: '1.0.0' }));
    writeFileSync(join(chart, 'templates/settings.yaml'), JSON.stringify(settings));
    const upgrade = (level) => ['upgrade', '--install', 'app', chart, '-n', ns, '--set', `level=${level}`];
    const run = await jobBesideStanding(stage, { changes: 'restore' });
    const platform = { env: { ...run.job.env, KUBECONFIG: stage.cluster.kubeconfig } };
    await run.job.run('helm', upgrade('info'), platform);
    // This revision fails, so it is not the one to go back to.
    await run.job.run('helm', upgrade('{not,text}'), { ...platform, reject: false });
    await run.job.run('helm', upgrade('debug'));
    if (outcome === 'pending')
      await run.kubectl(`-n ${ns} label --overwrite secret sh.helm.release.v1.app.v3 status=pending-upgrade`);

    const { report } = await run.end();

    const fix = `helm ${command} --namespace ${ns}`;
    expect(report.changes).toMatchObject([
      { outcome, fix },
      { object: 'configmaps/app', outcome: 'changed' },
    ]);
    expect((await run.read(settings)).data.level).toBe('debug');
    await run.job.run('sh', ['-c', fix], platform);
    expect((await run.read(settings)).data.level).toBe('info');
  },
);
