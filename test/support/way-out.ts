import { expect } from 'vitest';
import { CLI } from './cli.ts';
import { newJob } from './runner.ts';

/** Runs the commands that a report gives for something that is blocked, as an administrator. Rejects if one fails. */
export async function takeWayOut(stage, { outcome, fix }) {
  expect(outcome).toBe('blocked');
  const script = fix.replace(/^kube-teardown (.*)/gm, `node '${CLI}' $1 --grace 1s`);
  await newJob(stage.cluster).run('bash', ['-ec', script], { timeout: 120_000 });
}

/** The same for a namespace, which must then be gone. */
export async function expectWayOut(stage, namespace, cost) {
  expect(namespace.costs?.join(' ')).toMatch(cost);
  await takeWayOut(stage, namespace);
  expect(await stage.isGone(namespace.name), namespace.fix).toBe(true);
}
