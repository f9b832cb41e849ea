import { pathOf } from '../../support/api-client.ts';
import { startFaultProxy, statusOf } from '../../support/fault-proxy.ts';
import { startGitHub } from '../../support/github-api.ts';
import { plain, pod } from '../../support/objects.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { cluster, test } from '../../support/scenario.ts';
import { troubled, untilPodsSettle, warningOn } from '../../support/troubles.ts';

test.for(['never', 'always'])(
  'with diagnostics: %s, a pod’s passwords are in no output, and names survive',
  async (diagnostics, { stage, expect, onTestFinished }) => {
    const github = await startGitHub({ onTestFinished });
    const inputs = { diagnostics, token: github.token, comment: 'always', timeout: '20s', grace: '1s' };
    const [kind, { ns, end }] = await Promise.all([
      stage.kind(),
      stage.track(inputs, github.pullRequestEnv(cluster.dir)),
    ]);
    const env = [
      { name: 'DATABASE_URL', value: 'postgres://shop:PLANTED-1@db/shop' },
      { name: 'ADMIN_PASSWORD', value: ns },
    ];
    const container = {
      name: 'app',
      image: 'example.test/app:1',
      env,
      command: ['sh', '-c', 'PGPASSWORD=PLANTED-2 psql'],
      args: ['--token=PLANTED-3'],
    };
    const message = 'login with PLANTED-1, PLANTED-2 and PLANTED-3 was refused';
    const status = { conditions: [{ type: 'Ready', status: 'False', message }] };
    const guarded = await stage.create(
      pod(ns, 'web', {}, { containers: [container] }),
      kind.object(ns, 'stripped', {}, { spec: { name: 'PLANTED-1' }, status }),
      kind.object(ns, 'guarded', { finalizers: ['objectbucket.io/finalizer'] }, { status }),
    );
    await stage.create(warningOn(ns, guarded, 'LoginFailed', 'tried PLANTED-2'));

    const { log, summary, report, annotations, name, blockers, actions } = await end('failure');

    const outputs = {
      log,
      summary,
      json: JSON.stringify(report),
      annotations: JSON.stringify(annotations),
      comment: github.comments[0].body,
    };
    for (const [output, text] of Object.entries(outputs)) {
      expect(text, output).not.toContain('PLANTED');
      expect(text, output).toContain('was refused');
      expect(text, output).toContain(`kubectl -n ${ns} describe ${kind.name}/guarded`);
    }
    expect([name, blockers.length]).toEqual([ns, 2]);
    expect(actions.find(({ receipt }) => receipt).receipt.spec).toEqual({ name: '***' });
  },
);

const SOURCES = {
  variable: (name) => ({ env: [{ name: 'LOGIN', valueFrom: { secretKeyRef: { name, key: 'login' } } }] }),
  environment: (name) => ({ envFrom: [{ secretRef: { name } }] }),
};

async function crashWithSecrets(stage, ns) {
  const pods = Object.entries(SOURCES).flatMap(([name, source]) => [
    plain('Secret', ns, name, {}, { stringData: { login: `planted ${name}` } }),
    troubled(ns, name, 'crash-loop', { log: `refused: planted ${name}\n`, ...source(name) }),
  ]);
  await stage.create(...pods, troubled(ns, 'open', 'crash-loop', { log: 'no secret here\n' }));
  await untilPodsSettle(stage, ns, 3);
}

test("the value of a Secret that a pod prints is masked in the pod's output", async ({ stage, expect }) => {
  const { ns, end } = await stage.track();
  await crashWithSecrets(stage, ns);

  const { log, summary, report } = await end('failure');

  for (const text of [log, summary, JSON.stringify(report)]) {
    expect(text).not.toContain('planted');
    expect(text).toContain('refused: ***');
  }
});

test("a pod's output is left out, with the reason, if its Secrets may not be read", async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const refuse = (_, response) =>
    response.writeHead(403).end(statusOf(403, 'Forbidden', 'cannot get resource "secrets"'));
  proxy.pick = ({ url }) => (/\/secrets\/\w+/.test(url) ? refuse : undefined);
  const { ns, end } = await stage.track({}, proxy.env);
  await crashWithSecrets(stage, ns);

  const { log, summary, report } = await end('failure');

  for (const text of [log, summary, JSON.stringify(report)]) {
    expect(text).not.toContain('planted');
    expect(text).toContain('no secret here');
    expect(text).toContain('as it may repeat the Secret');
  }
});

test("a change to a standing object shows its path, and none of the object's text", async ({ stage, expect }) => {
  const [kind, ns] = await Promise.all([stage.kind(), stage.namespace()]);
  const spec = { apiKeys: ['PLANTED-a', 'PLANTED-b'], peers: [{ key: 'PLANTED-c' }], note: 'PLANTED-d', size: 1 };
  const gateway = await stage.create(kind.object(ns, 'gateway', { finalizers: undefined }, { spec }));
  const run = await recordedJob(stage);
  const patch = {
    metadata: { labels: { tier: 'gold' } },
    spec: { apiKeys: ['PLANTED-a', 'PLANTED-e'], peers: [{ key: 'PLANTED-f' }], note: 'PLANTED-g', size: 2 },
  };
  await run.send('PATCH', pathOf(gateway), patch, { 'content-type': 'application/merge-patch+json' });

  const { log, summary, report } = await run.end();

  for (const text of [log, summary, JSON.stringify(report)]) expect(text).not.toContain('PLANTED');
  expect(report.changes[0].fields, JSON.stringify(report.changes)).toEqual(
    expect.arrayContaining([
      { path: 'spec.apiKeys[1]', before: '***', after: '***', outcome: 'left' },
      { path: 'spec.size', before: 1, after: 2, outcome: 'left' },
      { path: 'metadata.labels.tier', after: 'gold', outcome: 'left' },
    ]),
  );
});
