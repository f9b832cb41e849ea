import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { stringify } from 'yaml';
import { unique } from '../support/cluster.ts';
import { startConnectProxy } from '../support/connect-proxy.ts';
import { LOGINS } from '../support/logins.ts';
import { newJob } from '../support/runner.ts';
import { cluster, test } from '../support/scenario.ts';

const sample = (options) => JSON.parse(readFileSync(cluster.kubeconfigFor(options), 'utf8'));
const DEAD = { cluster: { server: 'https://127.0.0.1:1' } };

/** Each gives a job's variables. `put` writes a file under a directory with a space in its name. */
const FORMS = {
  'a BOM and CRLF': (put) => ({ KUBECONFIG: put('config', `\ufeff${stringify(sample()).replaceAll('\n', '\r\n')}`) }),
  'UTF-16': (put) => ({ KUBECONFIG: put('config', Buffer.from(`\ufeff${stringify(sample())}`, 'utf16le')) }),
  JSON: (put) => ({ KUBECONFIG: put('config', JSON.stringify(sample())) }),
  '~/.kube/config': (put) => ({ KUBECONFIG: undefined, HOME: join(put('.kube/config', stringify(sample())), '../..') }),
  'relative paths'(put) {
    put('certs/ca.crt', cluster.ca);
    put('my token', cluster.tokens.ci);
    const entry = { 'certificate-authority': 'certs/ca.crt', 'certificate-authority-data': undefined };
    return { KUBECONFIG: put('config', stringify(sample({ cluster: entry, user: { tokenFile: 'my token' } }))) };
  },
  'several files, one missing, with repeated names'(put) {
    const files = [
      '/nonexistent',
      put('a', stringify(sample({ user: { token: cluster.tokens.ci } }))),
      put('b', stringify(sample(DEAD))),
    ];
    return { KUBECONFIG: [...files, ''].join(delimiter) };
  },
  'a dead cluster in the first of two files': (put) => ({
    KUBECONFIG: [put('a', stringify(sample(DEAD))), put('b', stringify(sample()))].join(delimiter),
  }),
  'the user in one file and the rest in another'(put) {
    const { users, ...rest } = sample();
    return { KUBECONFIG: [put('a', stringify({ users })), put('b', stringify(rest))].join(delimiter) };
  },
  'an empty file and then a good one': (put) => ({
    KUBECONFIG: [put('a', ''), put('b', stringify(sample()))].join(delimiter),
  }),
  impersonation: () => ({
    KUBECONFIG: cluster.kubeconfigFor({
      user: { token: cluster.tokens.ci, as: 'ada', 'as-groups': ['system:masters'] },
    }),
  }),
  'a file that is cut short': (put) => ({ KUBECONFIG: put('config', JSON.stringify(sample()).slice(0, 200)) }),
  'a plugin that fails': () => ({
    KUBECONFIG: cluster.kubeconfigFor({ user: { exec: { ...LOGINS.plugin(cluster).exec, args: ['wrong'] } } }),
  }),
  ...Object.fromEntries(
    Object.entries(LOGINS).map(([name, login]) => [
      name,
      () => ({ KUBECONFIG: cluster.kubeconfigFor({ user: login(cluster) }) }),
    ]),
  ),
};

/** Who kubectl and the action each turn out to be, or undefined where they fail. */
async function identities(job, inputs = {}) {
  const theirs = await job.run('kubectl', ['auth', 'whoami', '-o', 'jsonpath={.status.userInfo.username}'], {
    reject: false,
  });
  const name = unique('form');
  const main = await job.uses({ create: name, ...inputs }).main();
  return { kubectl: theirs.failed ? undefined : theirs.stdout, action: cluster.writes(name)[0]?.user, main };
}

test.for(Object.keys(FORMS))('a kubeconfig with %s resolves as it does for kubectl', async (form, { expect }) => {
  const job = newJob(cluster);
  const put = (name, content) => {
    const path = join(job.dir, 'my files', name);
    mkdirSync(join(path, '..'), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
  Object.assign(job.env, FORMS[form](put));

  const { kubectl, action, main } = await identities(job);

  expect(action).toBe(kubectl);
  expect(main.exitCode).toBe(/dead|cut short|fails/.test(form) ? 1 : 0);
});

test('HTTPS_PROXY is used as kubectl uses it', async ({ stage, expect }) => {
  const proxy = await startConnectProxy(stage);
  const KUBECONFIG = cluster.kubeconfigFor({
    cluster: { server: 'https://cluster.invalid', 'tls-server-name': 'localhost' },
  });
  const remote = await identities(newJob(cluster, { KUBECONFIG, HTTPS_PROXY: proxy.url, NO_PROXY: 'other.invalid' }));
  const local = await identities(newJob(cluster, { https_proxy: proxy.url }));

  expect([remote, local]).toMatchObject([
    { kubectl: 'ci', action: 'ci' },
    { kubectl: 'ci', action: 'ci' },
  ]);
  expect(new Set(proxy.targets)).toEqual(new Set(['cluster.invalid:443']));
});

test.for([
  ['YAML', () => stringify(sample())],
  ['JSON', () => JSON.stringify(sample())],
  ['base64', () => Buffer.from(stringify(sample())).toString('base64')],
  ['wrapped base64', () => Buffer.from(stringify(sample())).toString('base64').replace(/.{76}/g, '$&\n')],
])('content given as %s works in main and post, and is masked', async ([, content], { stage, expect }) => {
  const { main, step, end } = await stage.track({ kubeconfig: content() }, { KUBECONFIG: undefined });

  const { outcome, log, summary } = await end();

  expect(outcome).toBe('deleted');
  expect(main.log).toContain(`::add-mask::${cluster.tokens.ci}`);
  expect(main.log.replace(/^::add-mask::.*/gm, '') + log + summary + JSON.stringify(step.state)).not.toContain(
    cluster.tokens.ci,
  );
});

test('a kubeconfig past the limit is refused', async ({ expect }) => {
  const job = newJob(cluster);
  writeFileSync(join(job.dir, 'huge'), '#'.repeat(5 << 20));

  expect((await job.uses({ kubeconfig: 'huge' }).main()).annotations).toMatchObject([
    { message: expect.stringContaining('limit of 4 MiB') },
  ]);
});
