import { vi } from 'vitest';
import { runEngine } from '../../../src/engine/loop.ts';
import { reportOfRun } from '../../../src/report/engine-report.ts';
import { inventoryOf, jobOf } from '../inventories.ts';
import { plain } from '../objects.ts';
import { runGarbageCollector } from './garbage-collector.ts';
import { runNamespaceController } from './namespace-controller.ts';
import { connect } from './network.ts';
import { createOperator } from './operator.ts';
import { BUILT_IN } from './resources.ts';
import { createServer } from './server.ts';
import { createStore } from './store.ts';
import { CONTENTS, MEDDLING, OPERATED, ORPHANED, RELICS, WIDGETS } from './story.ts';
import { runWorkloads } from './workloads.ts';

const DEPLOYMENTS = { running: {}, 'scaled to zero': { replicas: 0 }, crashing: { crashes: true } };
const OVERTIME_MS = 10_000;

function setUp(story) {
  const store = createStore([...BUILT_IN, WIDGETS, RELICS], story.skewMs);
  for (const run of [runNamespaceController, runGarbageCollector, runWorkloads]) run(store);
  const create = (object) => store.create(object, 'e2e.test');
  function createNamespace(name, { contents, ownFinalizer }) {
    const held = (place) => (ownFinalizer === place ? { finalizers: [ORPHANED] } : {});
    const { metadata } = create(plain('Namespace', undefined, name, held('metadata'), { spec: held('spec') }));
    for (const [index, content] of contents.entries()) CONTENTS[content](create, name, `item${index}`);
    return { name, uid: metadata.uid };
  }
  const targets = story.namespaces.map((one, index) => createNamespace(`job-${index}`, one));
  const nameOf = (index) => targets[index % targets.length].name;

  // The neighbour's objects have the names of ours, and one of them is stuck.
  createNamespace('outside', { contents: ['orphan', 'widget', 'configMap'] });
  store.delete(store.get(RELICS.kind, 'outside', 'item0'), 'someone');

  const { home, state, ...manner } = story.operator;
  const namespace = home === 'outside' ? home : nameOf(home);
  const operator = createOperator(store, {
    namespace,
    name: 'acme-operator',
    resource: WIDGETS,
    finalizer: OPERATED,
    ...manner,
  });
  if (state in DEPLOYMENTS) operator.deploy(DEPLOYMENTS[state]);
  return { store, operator, targets, nameOf };
}

/** Runs the whole teardown of a story on a fake clock, and returns its report beside what really happened. */
export async function simulate(story) {
  vi.useFakeTimers({ now: Date.UTC(2026, 0, 1), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  try {
    const { store, operator, targets, nameOf } = setUp(story);
    await vi.advanceTimersByTimeAsync(20_300);
    for (const { does, namespace, atMs } of story.meddling) {
      setTimeout(() => MEDDLING[does]({ store, operator }, nameOf(namespace)), atMs);
    }
    const { api, calls } = connect(store, createServer(store, story.pageSize), story.network);
    const { graceMs, timeoutMs } = story;
    const policy = { graceMs, timeoutMs, stripFinalizers: [], keepFinalizers: [], force: false, dryRun: false };
    const inventory = inventoryOf(
      targets.map((target) => jobOf([target])),
      { policy },
    );
    const run = { story, store, operator, targets, calls, startedAt: Date.now(), deadline: Date.now() + timeoutMs };
    const ended = runEngine(api, { inventory, deadline: run.deadline }, () => {})
      .then(reportOfRun)
      .then(({ report }) => {
        Object.assign(run, { report, endedAt: Date.now(), changesAtEnd: store.changes.length });
      });
    while (!run.report && Date.now() < run.deadline + OVERTIME_MS) await vi.advanceTimersByTimeAsync(1000);
    if (!run.report) throw new Error(`No report ${OVERTIME_MS} ms after the deadline`);
    await ended;
    // Writes that are still on their way count too.
    await vi.advanceTimersByTimeAsync(5000);
    return run;
  } finally {
    vi.useRealTimers();
  }
}
