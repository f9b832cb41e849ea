import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unique } from '../test/support/cluster.ts';
import { untilKept } from '../test/support/evidence.ts';
import { startFaultProxy } from '../test/support/fault-proxy.ts';
import { BEHAVIOUR, LOG } from '../test/support/kubelet.ts';
import { definition, plain, pod } from '../test/support/objects.ts';
import { startSuite } from '../test/support/suite.ts';
import { untilPodsSettle } from '../test/support/troubles.ts';
import { until } from '../test/support/until.ts';
import { against, inSeconds, measurePost, median, printHead, printRow, settle, times } from './measure.ts';

const [NAMESPACES, PODS_EACH, CRDS] = [500, 10, 150];
/** In each second of a job, one namespace is replaced with all its pods. */
const JOB_SECONDS = 15;
const inMegabytes = (value) => `${Math.round(value)} MB`;
const inPercent = (value) => `${value.toFixed(1)}%`;

/** One pod in 50 fails. */
async function fill(stage, ns, index) {
  await stage.api.create(plain('ServiceAccount', ns, 'default')).catch(() => {});
  for (let number = 0; number < PODS_EACH; number++) {
    const annotations =
      (index * PODS_EACH + number) % 50 ? {} : { [BEHAVIOUR]: 'fail', [LOG]: 'no luck\n'.repeat(100) };
    await stage.api.create(pod(ns, `p${number}`, { annotations }, { nodeName: 'stand-in' }));
  }
}

/** The peak of a process's memory in MB, and its processor time in seconds. */
function usageOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const megabytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
  return { megabytes, seconds: (Number(fields[11]) + Number(fields[12])) / 100, at: performance.now() / 1000 };
}

async function benchLongJob(stage) {
  const prefix = unique('test');
  const { job, end } = await stage.track({ create: '', match: `${prefix}-*`, record: 'true', cleanup: 'never' });
  const pid = Number(readFileSync(globSync(join(job.dir, '**/follower.pid'))[0], 'utf8'));
  const nameOf = (index) => `${prefix}-${index}`;
  async function add(index) {
    await stage.cluster.createNamespace(nameOf(index));
    await fill(stage, nameOf(index), index);
  }
  await times(NAMESPACES, add);
  await untilPodsSettle(stage, nameOf(NAMESPACES - 1), PODS_EACH);
  const filled = usageOf(pid);

  let turn = 0;
  async function churnUntil(turns) {
    for (; turn < turns; turn++)
      await Promise.all([sleep(1000), stage.api.delete(`/api/v1/namespaces/${nameOf(turn)}`), add(NAMESPACES + turn)]);
    await untilKept(job, nameOf(NAMESPACES + turns - 1));
    return usageOf(pid);
  }
  const [short, long] = [await churnUntil(JOB_SECONDS), await churnUntil(10 * JOB_SECONDS)];
  // Timed by the turns, as a busy server would otherwise make the share look smaller.
  const share = (100 * (long.seconds - filled.seconds)) / turn;
  printRow('Processor time while they are created', inSeconds(filled.seconds), '');
  printRow(
    `Peak, after ${JOB_SECONDS} s in which ${PODS_EACH} pods a second are replaced`,
    inMegabytes(short.megabytes),
    against(short.megabytes, 150, inMegabytes),
  );
  printRow(
    'Peak, after ten times as long',
    inMegabytes(long.megabytes),
    against(long.megabytes, Math.min(150, 1.1 * short.megabytes), inMegabytes),
  );
  printRow('Share of a core meanwhile', inPercent(share), against(share, 5, inPercent));
  await end('success');
}

async function benchGreenPost(stage) {
  const seconds = { never: [], 'on-failure': [] };
  for (let run = 0; run < 5; run++)
    for (const [diagnostics, all] of Object.entries(seconds)) {
      const tracked = await stage.track({ diagnostics, wait: 'false' });
      await fill(stage, tracked.ns, 0);
      await untilPodsSettle(stage, tracked.ns, PODS_EACH);
      all.push((await measurePost(tracked)).seconds);
    }
  const [without, followed] = Object.values(seconds).map(median);
  printRow(
    `A green job's post step (median of 5; ${inSeconds(without)} if nothing is followed)`,
    inSeconds(followed),
    against(followed, without + 0.05),
  );
}

async function benchEmptyDeletes(stage) {
  const crds = await times(CRDS, (index) =>
    stage.api.create(definition(`g${index % 15}.test`, `K${index}`, `k${index}s`)),
  );
  await until('the kinds', async () => (await stage.api.discovery()).includes(`"k${CRDS - 1}s"`));
  const proxy = Object.assign(await startFaultProxy(stage), { streams: true });
  const suite = await startSuite(stage, {}, proxy.env);
  proxy.requests.length = 0;
  for (let count = 0; count < 5; count++) {
    const ns = await suite.create();
    await suite.delete(ns);
    await until(`${ns} to go`, () => stage.isGone(ns));
  }
  await settle();
  // The suite itself has sent two for each.
  const ours = proxy.requests.length - 10;
  printRow(`Our requests while five empty namespaces are deleted, with ${CRDS} CRDs`, ours, against(ours, 200, String));
  await suite.end('success');
  await times(CRDS, (index) =>
    stage.api.delete(`/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${crds[index].metadata.name}`),
  );
}

export async function benchFollowing(stage) {
  printHead('Following a job', 'Measure', 'Result', 'Target');
  await benchGreenPost(stage);
  await benchEmptyDeletes(stage);
  printHead(
    `Following ${NAMESPACES} namespaces and ${(NAMESPACES * PODS_EACH).toLocaleString('en')} pods`,
    'Measure',
    'Result',
    'Target',
  );
  await benchLongJob(stage);
}
