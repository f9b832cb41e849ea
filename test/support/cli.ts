import { join } from 'node:path';
import { ROOT } from './runner.ts';

export const CLI = join(ROOT, 'bin/kube-teardown.cjs');

/** Runs the command line as a step of `job`. With `-o json`, `report` is its stdout parsed. */
export function cli(job, args, options = {}) {
  const child = job.run(process.execPath, [CLI, ...args], {
    reject: false,
    stdin: options.input ? undefined : 'ignore',
    ...options,
  });
  const finished = child.then(({ exitCode, stdout, stderr }) => {
    const report = stdout.startsWith('{') ? JSON.parse(stdout) : undefined;
    return { exitCode, stdout, stderr, report, of: (name) => report.namespaces.find((one) => one.name === name) };
  });
  return Object.assign(finished, { process: child });
}
