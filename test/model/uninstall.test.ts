import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { runEngine } from '../../src/engine/loop.ts';
import { reportOfRun } from '../../src/report/engine-report.ts';
import { inventoryOf, jobOf } from '../support/inventories.ts';
import { installs, JOBS, KINDS, setUpInstall } from '../support/simulation/install.ts';
import { connect } from '../support/simulation/network.ts';
import { createServer, US } from '../support/simulation/server.ts';
import { finalizersOf, isDeleting } from '../support/simulation/store.ts';

const TIMEOUT_MS = 240_000;

async function advanceUntil(isDone, mostMs) {
  for (let ms = 0; ms < mostMs && !isDone(); ms += 1000) await vi.advanceTimersByTimeAsync(1000);
}

const leftIn = (store) => [
  ...JOBS.filter((name) => store.get('Namespace', undefined, name)),
  ...[...KINDS.map(({ kind }) => kind), 'PersistentVolume'].flatMap((kind) =>
    store.list(kind).map(({ metadata }) => metadata.name),
  ),
];

/** For whoever has to find out why a case failed. */
const deletesIn = ({ changes }) =>
  changes
    .filter(({ type, before, after }) => type === 'DELETED' || isDeleting(after) !== isDeleting(before))
    .map(
      ({ type, after, by, at }) => `${(at - changes[0].at) / 1000} ${by} ${type} ${after.kind} ${after.metadata.name}`,
    );

/** Sets the install up on a fake clock, takes it down, and returns what is left. */
async function play(install, uninstall) {
  vi.useFakeTimers({ now: Date.UTC(2026, 0, 1), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  try {
    const cluster = setUpInstall(install);
    await vi.advanceTimersByTimeAsync(60_300);
    const result = await uninstall(cluster);
    return { ...result, left: leftIn(cluster.store), deletes: deletesIn(cluster.store) };
  } finally {
    vi.useRealTimers();
  }
}

/** People delete every custom resource, or only those that they made, and leave what those own to Kubernetes. */
const byHand =
  (isAll) =>
  async ({ store, custom }) => {
    const picked = custom.filter(({ metadata }) => isAll || !metadata.ownerReferences);
    for (const object of picked.filter(store.current)) store.delete(object, 'kubectl');
    await advanceUntil(() => leftIn(store).length === JOBS.length, 60_000);
    if (leftIn(store).length > JOBS.length) return;
    for (const name of JOBS) store.delete(store.get('Namespace', undefined, name), 'kubectl');
    await advanceUntil(() => leftIn(store).length === 0, 60_000);
  };

async function byUs({ store, custom, admit }) {
  const server = createServer(store);
  const serve = (request) => admit(request) ?? server.serve(request);
  const { api } = connect(
    store,
    { ...server, serve },
    { seed: 1, latencyMs: 30, faults: [], faultRate: 0, watches: 'works' },
  );
  const namespaces = JOBS.map((name) => ({ name, uid: store.get('Namespace', undefined, name).metadata.uid }));
  const objects = custom
    .filter(({ metadata }) => metadata.namespace === 'default')
    .map(({ kind, metadata: { namespace, name, uid } }) => ({
      resource: KINDS.find((resource) => resource.kind === kind).name,
      namespace,
      name,
      uid,
      source: 'recorder',
    }));
  const job = jobOf(namespaces, { objects, scope: 'created', since: 0, isRecorded: true });
  const inventory = inventoryOf([job], { policy: { timeoutMs: TIMEOUT_MS } });
  let report: unknown;
  void runEngine(api, { inventory, deadline: Date.now() + TIMEOUT_MS }, () => {}).then((run) => {
    ({ report } = reportOfRun(run));
  });
  await advanceUntil(() => report, TIMEOUT_MS + 10_000);
  const strips = store.changes.filter(
    ({ by, before, after }) => by === US && finalizersOf(after).length < finalizersOf(before).length,
  );
  const outcomes = new Set([...report.namespaces, ...report.objects].map(({ outcome }) => outcome));
  const platform = store.changes.filter(({ by, after }) => by === US && after.metadata.namespace === 'platform');
  return { outcomes: [...outcomes], strips: strips.length, platform };
}

test.for([1, 2, 3])('what goes cleanly by hand goes cleanly with us (seed %i)', async (seed) => {
  const property = fc.asyncProperty(installs, async (install) => {
    const isClean = async (isAll) => (await play(install, byHand(isAll))).left.length === 0;
    fc.pre((await isClean(true)) || (await isClean(false)));
    const { deletes, ...result } = await play(install, byUs);
    expect(result, [JSON.stringify(install), ...deletes].join('\n')).toEqual({
      left: [],
      outcomes: ['deleted'],
      strips: 0,
      platform: [],
    });
  });
  await fc.assert(property, { seed, numRuns: 70 });
});
