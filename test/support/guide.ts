import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { CLI } from './cli.ts';
import { newJob, ROOT } from './runner.ts';
import { pathWith } from './stand-in-actions.ts';
import { MAKE, workflowRunner } from './workflow-runner.ts';

/** The tests of the package run every install command. */
function blocksOf(page) {
  const blocks = [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms)];
  return blocks
    .map(([, language, text]) => ({ language, text }))
    .filter(({ text }) => !/^npm install .*\n$/.test(text));
}

/** Times and the width of columns vary, and `…` stands for anything. */
const patternOf = (line) =>
  new RegExp(
    line
      .trim()
      .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      .replace(/[\d\\.]+ s\b/g, '[\\d.]+ s')
      .replace(/ *… */g, '.*')
      .replace(/ +/g, ' +'),
  );

/**
 * Follows a page of the docs on that cluster, one code block after another. The test fails if it skips one.
 * `make` is what the page's `make e2e` does.
 */
export function follow(page, cluster, onTestFinished) {
  const blocks = blocksOf(page);
  onTestFinished(({ task }) => {
    if (task.result.state === 'pass') expect(blocks, `not run in ${page}`).toEqual([]);
  });
  function next(language) {
    expect(blocks[0]?.language, `the next block of ${page}`).toBe(language);
    return blocks.shift().text;
  }
  const job = newJob(cluster);
  for (const directory of ['bin', 'lib/node_modules']) mkdirSync(join(job.dir, directory), { recursive: true });
  symlinkSync(CLI, join(job.dir, 'bin/kube-teardown'));
  symlinkSync(ROOT, join(job.dir, 'lib/node_modules/kube-teardown'));
  const terminal = { HOME: job.dir, TMPDIR: job.dir, KUBECONFIG: cluster.kubeconfig, npm_config_prefix: job.dir };

  function shell(script, { make = MAKE, input } = {}) {
    const env = { ...terminal, PATH: `${job.dir}/bin:${pathWith(cluster, { make })}` };
    // With an answer to type, the command gets a terminal.
    const command = input ? ['script', ['-qec', script, '/dev/null']] : ['bash', ['-eo', 'pipefail', '-c', script]];
    return job.run(...command, { env, input, all: true, reject: false });
  }

  return {
    dir: job.dir,
    next,
    shell,
    /** Runs the next block in a terminal. If a block of output follows, each of its lines must be printed. */
    async type({ exitCode = 0, edit = (script) => script, ...options } = {}) {
      const result = await shell(edit(next('sh')), options);
      expect(result.exitCode, result.all).toBe(exitCode);
      if (blocks[0]?.language === 'text')
        for (const line of next('text').split('\n')) expect(result.all).toMatch(patternOf(line));
      return result.all;
    },
    /** Runs the next block under act. A list of steps gets a job around it, which is logged in unless `kubeconfig` is given. */
    async workflow({ exitCode = 0, make = MAKE, scripts, kubeconfig, files } = {}) {
      const text = next('yaml');
      const steps = parse(text);
      const whole = Array.isArray(steps)
        ? JSON.stringify({ on: 'pull_request', jobs: { e2e: { 'runs-on': 'ubuntu-latest', steps } } })
        : text;
      const env = Array.isArray(steps) && !kubeconfig ? { KUBECONFIG: cluster.kubeconfig } : {};
      const { run } = await workflowRunner(cluster, onTestFinished, kubeconfig);
      const result = await run(whole, { scripts: { make, ...scripts }, files, env });
      expect(result.exitCode, result.all).toBe(exitCode);
      return result;
    },
  };
}

/** For a `make`: leaves an object in `$ns` whose operator is gone. */
export const orphan = (finalizer, flags = '') =>
  `kubectl ${flags} -n $ns create configmap order; kubectl ${flags} -n $ns patch configmap order -p '{"metadata":{"finalizers":["${finalizer}"]}}'`;
