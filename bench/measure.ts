import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { ...result, seconds: (performance.now() - start) / 1000 };
}

export const times = (count, work) =>
  pLimit(16).map(
    Array.from({ length: count }, (_, index) => index),
    work,
  );

/** The post step, from process start to exit. Only that of a failed job describes its namespaces. */
export async function measurePost({ job, step }, status = 'success') {
  const PROBE_FILE = join(job.dir, 'probe.json');
  Object.assign(job.env, { PROBE_FILE, NODE_OPTIONS: `--require ${join(import.meta.dirname, 'probe.cjs')}` });
  const post = step.post(status);
  const { seconds } = await timed(() => post.process.then(() => ({})));
  const { exitCode, log, summary, report } = await post;
  if (exitCode !== 0) console.error(log.slice(0, 4000));
  return { seconds, exitCode, summary, report, ...JSON.parse(readFileSync(PROBE_FILE, 'utf8')) };
}

/** Deletes empty namespaces with bare API calls, and watches them go. */
export async function measureEmpty(stage, count) {
  const names = await times(count, () => stage.namespace('empty'));
  await settle(count);
  const left = new Set(names);
  const stop = stage.api.watch(
    '/api/v1/namespaces',
    (type, { metadata }) => type === 'DELETED' && left.delete(metadata.name),
  );
  const { seconds } = await timed(async () => {
    await times(count, (index) => stage.api.delete(`/api/v1/namespaces/${names[index]}`));
    while (left.size > 0) await sleep(10);
  });
  stop();
  return seconds;
}

/** Lets the controllers give each new namespace its account and ConfigMap, at their 20 requests a second. */
export const settle = (count = 1) => sleep(1000 + count * 60);

export function printRow(...cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHead(title, ...columns) {
  console.log(`\n## ${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '-'));
}

export const inSeconds = (seconds) => `${seconds.toFixed(seconds < 2 ? 2 : 1)} s`;

export function against(value, target, format = inSeconds) {
  if (value > target) process.exitCode = 1;
  return `${format(target)}, ${value <= target ? 'met' : 'MISSED'}`;
}
