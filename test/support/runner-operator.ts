import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unique } from './cluster.ts';
import { until } from './until.ts';

/** The command for an operator built on @dot-i/k8s-operator, whose cleanup takes `takesMs`. */
const operatorCommand = (kind, takesMs) => [
  process.execPath,
  join(import.meta.dirname, 'framework-operator.cjs'),
  kind.group,
  kind.plural,
  kind.finalizer,
  String(takesMs),
];

/** The server refuses the first watches of a new kind, and the framework does not survive that. */
export const untilWatchable = (stage, kind) =>
  until('a watch', async () => {
    const { status, body } = await stage.api.send('GET', `${kind.path()}?watch=1&resourceVersion=0&timeoutSeconds=1`);
    return status === 200 && body.type !== 'ERROR';
  });

/** As `make run &` does: starts it with the job's KUBECONFIG, and has it put its finalizer on a new object in `ns`. */
export async function startRunnerOperator(stage, job, { ns, kind, takesMs = 0, env = {} }) {
  await untilWatchable(stage, kind);
  const [program, ...args] = operatorCommand(kind, takesMs);
  const child = job.run(program, args, { reject: false, env: { ...job.env, ...env } });
  stage.onClear(() => child.kill('SIGKILL'));
  const finished = [];
  child.stdout.on('data', (text) => finished.push(...(String(text).match(/(?<=cleaned up ).+/g) ?? [])));
  await once(child.stdout, 'data');
  const object = ns && (await stage.create(kind.object(ns, 'a', { finalizers: [] })));
  if (object) await until('its finalizer', () => stage.finalizersOf(object));
  return {
    kind,
    object,
    finished,
    async kill() {
      child.kill('SIGKILL');
      await child;
    },
  };
}

/** The same as a shell script, which creates the namespace too, and ends with the operator running or killed. */
export async function operatorScript(stage, { takesMs, isKilled = false }) {
  const [kind, ns] = [await stage.kind(), unique('e2e')];
  const dir = mkdtempSync(join(stage.cluster.dir, 'operator-'));
  const [path, log] = ['e2e.sh', 'log'].map((name) => join(dir, name));
  await untilWatchable(stage, kind);
  writeFileSync(
    path,
    `set -e
    kubectl create namespace ${ns}
    # act ends a step's session with the step, which GitHub's runner does not.
    setsid ${operatorCommand(kind, takesMs)
      .map((word) => `'${word}'`)
      .join(' ')} >'${log}' 2>&1 &
    echo '${JSON.stringify(kind.object(ns, 'a', { finalizers: [] }))}' | kubectl create -f -
    until kubectl -n ${ns} get ${kind.name} a -o yaml | grep -q ${kind.finalizer}; do kill -0 $!; sleep 0.2; done
    ${isKilled ? 'kill -9 $!' : ''}`,
  );
  // The framework exits when its watch fails, so it does not outlive the recorder.
  return { path, ns, kind, log: () => readFileSync(log, 'utf8') };
}
