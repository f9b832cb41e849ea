import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marksFor } from '../src/marks/format.ts';
import { DEFAULT_SETTINGS } from '../src/settings/settings.ts';
import { cli } from '../test/support/cli.ts';
import { startControlPlane } from '../test/support/control-plane.ts';
import { startLatencyProxy } from '../test/support/latency-proxy.ts';
import { definition, plain } from '../test/support/objects.ts';
import { newJob } from '../test/support/runner.ts';
import { newStage } from '../test/support/stage.ts';
import { against, inSeconds, printHead, printRow, settle, timed, times } from './measure.ts';

const [KINDS, LATENCY_MS, MOST_MB] = [300, 60, 300];
const nameOf = (index) => `e2e-${index}`;

/** A namespace that a failed job has kept. Every tenth has a custom resource with a finalizer. */
async function createKept({ api }, kind, index) {
  const settings = { ...DEFAULT_SETTINGS, cleanup: 'on-success', scope: 'dependents' };
  const marks = marksFor(
    { id: `job${index}`, origin: {}, settings, startedAt: Date.now() },
    nameOf(index),
    Date.now(),
    'kept',
  );
  const present = (all) => Object.fromEntries(Object.entries(all).filter(([, value]) => value));
  await api.create(
    plain('Namespace', undefined, nameOf(index), {
      labels: present(marks.labels),
      annotations: present(marks.annotations),
    }),
  );
  if (index % 10 === 0) await api.create(kind.object(nameOf(index)));
}

const commandsFor = (count) => ({
  list: ['list'],
  explain: ['explain'],
  'explain NAME': ['explain', nameOf(0)],
  'delete --dry-run, of all': ['delete', '--dry-run', ...Array.from({ length: count }, (_, index) => nameOf(index))],
  'sweep, with none due': ['sweep'],
  'sweep --dry-run, with all due': ['sweep', '--dry-run', '--ttl', '0'],
  'extend, of all': ['extend', '--ttl', '1h', ...Array.from({ length: count }, (_, index) => nameOf(index))],
});

async function measure({ cluster }, env, args) {
  const job = newJob(cluster, { ...env, GITHUB_REPOSITORY: undefined, GITHUB_REPOSITORY_ID: undefined });
  const PROBE_FILE = join(job.dir, 'probe.json');
  Object.assign(job.env, { PROBE_FILE, NODE_OPTIONS: `--require ${join(import.meta.dirname, 'probe.cjs')}` });
  const { seconds, exitCode, stderr } = await timed(() => cli(job, args));
  if (exitCode !== 0) {
    console.error(stderr.slice(0, 2000));
    process.exitCode = 1;
  }
  return { seconds, ...JSON.parse(readFileSync(PROBE_FILE, 'utf8')) };
}

/** It has a control plane of its own, since throwing that away is quicker than emptying it. */
export async function benchCommands(_shared, size = 100) {
  const plane = await startControlPlane();
  const stage = newStage(plane);
  try {
    await times(KINDS - 1, (index) =>
      stage.api.create(definition(`group${index % 30}.example`, `Kind${index}`, `kind${index}s`)),
    );
    const [kind, { env }] = await Promise.all([stage.kind(), startLatencyProxy(stage, LATENCY_MS)]);
    const results = new Map();
    for (const [from, to] of [
      [0, size],
      [size, 10 * size],
    ]) {
      await times(to - from, (offset) => createKept(stage, kind, from + offset));
      await settle(to - from);

      const commands = Object.entries(commandsFor(to));
      for (const [title, args] of commands)
        results.set(title, [...(results.get(title) ?? []), await measure(stage, env, args)]);
      // `extend` gave each a ttl of its own, which the next sweep would honour.
      await times(to, (index) =>
        stage.api.patch(plain('Namespace', undefined, nameOf(index)), {
          metadata: { annotations: { 'kube-teardown/ttl': null } },
        }),
      );
    }
    printHead(
      `Commands, with ${KINDS} CRDs and ${LATENCY_MS} ms away`,
      'Command',
      `${size} namespaces`,
      `${10 * size}`,
      'Targets',
    );
    const cell = ({ seconds, requests, megabytes }) => `${inSeconds(seconds)}, ${requests} requests, ${megabytes} MB`;
    for (const [title, [few, many]] of results)
      printRow(
        title,
        cell(few),
        cell(many),
        [against(many.seconds, 10 * few.seconds), against(many.megabytes, MOST_MB, (mb) => `${mb} MB`)].join('; '),
      );
  } finally {
    await stage.clear();
    await plane.stop();
  }
}
