import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attach } from './cluster.ts';
import { newJob } from './runner.ts';

/** Gives a `PATH` with a stand-in for kind, and a way to each cluster that it makes. They end with the test. */
export function installKind(stage) {
  const bin = mkdtempSync(join(stage.cluster.dir, 'kind-'));
  const home = join(bin, 'clusters');
  mkdirSync(home);
  const command = `KIND_HOME='${home}' exec '${process.execPath}' '${join(import.meta.dirname, 'stand-in-kind.ts')}' "$@"`;
  writeFileSync(join(bin, 'kind'), `#!/bin/sh\n${command}\n`, { mode: 0o755 });
  stage.onClear(() => {
    for (const name of readdirSync(home)) rmSync(join(home, name, 'wanted'), { force: true });
  });
  const addressOf = (name) => join(home, name, 'address.json');
  const PATH = `${bin}:${process.env.PATH}`;
  return {
    PATH,
    /** A job on a machine that has no kubeconfig yet. */
    newJob: (env = {}) => newJob(stage.cluster, { PATH, KUBECONFIG: undefined, ...env }),
    has: (name = 'kind') => existsSync(addressOf(name)),
    cluster(name = 'kind') {
      const cluster = attach(JSON.parse(readFileSync(addressOf(name), 'utf8')));
      stage.onClear(() => cluster.api.close());
      return cluster;
    },
  };
}

/** A script that leaves a namespace with a finalizer that nobody will take off. */
export const leaveOrphan = (ns) => `kubectl create namespace ${ns}
kubectl -n ${ns} create configmap orphan
kubectl -n ${ns} patch configmap orphan -p '{"metadata":{"finalizers":["orphan.test/hold"]}}'`;
