// Takes the place of kind, which needs Docker: `create cluster`, `delete cluster` and `export kubeconfig`, with `--name`.
// The control plane is real, and the kubeconfig is written as kind does it. KIND_HOME holds what runs.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { parse, stringify } from 'yaml';
import { issueCertificate } from './certificates.ts';
import { startControlPlane } from './control-plane.ts';
import { until } from './until.ts';

const LONGEST_MS = 10 * 60_000;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { name: { type: 'string', default: 'kind' }, kubeconfig: { type: 'string' } },
});
const [context, home] = [`kind-${values.name}`, join(process.env.KIND_HOME, values.name)];
const [wanted, ready] = [join(home, 'wanted'), join(home, 'address.json')];
const paths = (values.kubeconfig ?? (process.env.KUBECONFIG || join(process.env.HOME, '.kube/config'))).split(
  delimiter,
);

/** kind takes a lock file, and then writes in place. */
function edit(path, change) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.lock`, '', { flag: 'wx' });
  const config = { apiVersion: 'v1', kind: 'Config', ...(existsSync(path) && parse(readFileSync(path, 'utf8'))) };
  for (const section of ['clusters', 'contexts', 'users'])
    config[section] = (config[section] ?? []).filter(({ name }) => name !== context);
  change(config);
  writeFileSync(path, stringify(config), { mode: 0o600 });
  rmSync(`${path}.lock`);
}

function exportKubeconfig() {
  const { url, ca, admin } = JSON.parse(readFileSync(ready, 'utf8'));
  const base64 = (text) => Buffer.from(text).toString('base64');
  edit(paths.find((path) => existsSync(path)) ?? paths.at(-1), (config) => {
    config.clusters.push({ name: context, cluster: { server: url, 'certificate-authority-data': base64(ca) } });
    config.users.push({
      name: context,
      user: { 'client-certificate-data': base64(admin.cert), 'client-key-data': base64(admin.key) },
    });
    config.contexts.push({ name: context, context: { cluster: context, user: context } });
    config['current-context'] = context;
  });
}

const COMMANDS = {
  async serve() {
    const plane = await startControlPlane();
    await plane.createNamespace('local-path-storage');
    await plane.api.create({
      apiVersion: 'storage.k8s.io/v1',
      kind: 'StorageClass',
      metadata: { name: 'standard' },
      provisioner: 'rancher.io/local-path',
    });
    const admin = issueCertificate(plane.dir, 'admin', { subject: '/O=system:masters/CN=kubernetes-admin' });
    writeFileSync(`${ready}.new`, JSON.stringify({ ...plane.address, admin }));
    renameSync(`${ready}.new`, ready);
    for (const end = Date.now() + LONGEST_MS; existsSync(wanted) && Date.now() < end; ) await sleep(50);
    await plane.stop();
    rmSync(home, { recursive: true, force: true });
  },
  async create() {
    mkdirSync(home);
    writeFileSync(wanted, '');
    // A real node is in a container, and has none of the job's variables.
    const env = { PATH: process.env.PATH, KIND_HOME: process.env.KIND_HOME, HOME: home };
    spawn(process.execPath, [import.meta.filename, 'serve', '--name', values.name], {
      env,
      detached: true,
      stdio: 'ignore',
    }).unref();
    await until('the control plane', () => existsSync(ready));
    exportKubeconfig();
  },
  async delete() {
    for (const path of paths.filter((file) => existsSync(file)))
      edit(path, (config) => config['current-context'] === context && delete config['current-context']);
    rmSync(wanted, { force: true });
    await until('the control plane to stop', () => !existsSync(home));
  },
  export: exportKubeconfig,
};

await COMMANDS[positionals[0]]();
process.exit(0);
