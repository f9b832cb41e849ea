import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import COUNTEREXAMPLES from '../fixtures/loop-counterexamples.json' with { type: 'json' };
import { WATCHES } from '../support/simulation/network.ts';
import { simulate } from '../support/simulation/simulate.ts';
import { finalizersOf, isDeleting } from '../support/simulation/store.ts';
import { ARN, CONTENTS, GUARDED, OPERATED, stories } from '../support/simulation/story.ts';

/** To search further: LOOP_SEED=1 LOOP_SCALE=10 script/test loop */
const SEED = Number(process.env.LOOP_SEED ?? 20_260_101);
const SCALE = Number(process.env.LOOP_SCALE ?? 1);
/** A write may rest on evidence of this age, so it cannot answer for what has changed since. */
const EVIDENCE_MS = 5000;

// Whichever property comes first pays for the shared runs, and a failure is shrunk by running many more.
vi.setConfig({ testTimeout: 300_000 * SCALE });

const oneOf = (...values) => fc.constantFrom(...values);
const holding = (...contents) =>
  fc.array(fc.record({ contents: fc.array(oneOf(...contents), { minLength: 1, maxLength: 3 }) }), {
    minLength: 1,
    maxLength: 2,
  });
const faultless = fc.record({ seed: fc.noShrink(fc.nat()), latencyMs: oneOf(0, 30), watches: oneOf(...WATCHES) });

const ANYTHING = { stories: stories(), numRuns: 75, examples: COUNTEREXAMPLES.map((story) => [story]) };
const runs = new Map();

/**
 * `check` asserts a promise on one run, and returns how often that run put it to the test. At least `fewest` runs have
 * to. Properties on the same stories share their runs.
 */
async function holds({ stories, numRuns, examples = [] }, fewest, check) {
  let exercised = 0;
  const property = fc.asyncProperty(stories, async (story) => {
    const key = JSON.stringify(story);
    const run = runs.get(key) ?? (await simulate(story));
    if (SCALE === 1) runs.set(key, run);
    if (check(run) > 0) exercised++;
  });
  await fc.assert(property, { seed: SEED, numRuns: numRuns * SCALE, examples });
  expect(exercised).toBeGreaterThanOrEqual(fewest);
}

const isDryRun = ({ query }) => query?.dryRun !== undefined;
const writesOf = ({ calls }) => calls.filter(({ method }) => ['DELETE', 'PATCH', 'PUT'].includes(method));
/** What our requests changed in the cluster. */
const effectsOf = ({ calls }) =>
  calls.flatMap(({ changes, sentAt }) => changes.map((change) => ({ ...change, sentAt })));
const stripsOf = (run) =>
  effectsOf(run).flatMap((effect) =>
    finalizersOf(effect.before)
      .filter((finalizer) => !finalizersOf(effect.after).includes(finalizer))
      .map((finalizer) => ({ ...effect, finalizer })),
  );
const historyOf = ({ store }, { metadata }) => store.changes.filter(({ after }) => after.metadata.uid === metadata.uid);
const isOurs = ({ targets }, { namespaceUid }) => targets.some(({ uid }) => uid === namespaceUid);
const titleOf = ({ startedAt }, { after: { kind, metadata }, sentAt }) =>
  `${kind} ${metadata.namespace ?? ''}/${metadata.name}, sent at ${sentAt - startedAt} ms`;

/** The objects that existed after these changes, each as its last change. */
const survivors = (changes) =>
  [...new Map(changes.map((change) => [change.after.metadata.uid, change])).values()].filter(
    ({ type }) => type !== 'DELETED',
  );

/** Every state that the operator was in between two moments. */
const statesOf = ({ operator: { states } }, from, to) =>
  states.filter(({ at }, index) => at <= to && (states[index + 1]?.at ?? Infinity) > from).map(({ is }) => is);
const ranThroughout = (run, from, to) => statesOf(run, from, to).every((state) => state === 'running');

/** Objects of ours that had the operator's finalizer all the way between two moments. */
function workOf(run, from, to) {
  const heldAt = (time) =>
    survivors(run.store.changes.filter(({ at }) => at <= time))
      .filter((change) => isOurs(run, change) && finalizersOf(change.after).includes(OPERATED))
      .map(({ after }) => after.metadata);
  return heldAt(to).filter(({ uid }) => heldAt(from).some((one) => one.uid === uid));
}

test('only what is ours is written to, and only that incarnation', async () => {
  await holds(ANYTHING, 10, (run) => {
    for (const { method, path, body } of writesOf(run))
      expect((body.preconditions ?? body.metadata).uid, `${method} ${path}`).toBeTruthy();
    for (const effect of effectsOf(run)) expect(isOurs(run, effect), titleOf(run, effect)).toBe(true);
    return run.store.changes.filter(
      ({ type, after, at }) =>
        type === 'ADDED' && after.kind === 'Namespace' && at >= run.startedAt && at < run.endedAt,
    ).length;
  });
});

test('a dry run of a write changes nothing', async () => {
  await holds(ANYTHING, 30, (run) => {
    const probes = writesOf(run).filter(isDryRun);
    expect(probes.flatMap(({ changes }) => changes)).toEqual([]);
    return probes.length;
  });
});

test('no finalizer is stripped while its operator runs', async () => {
  await holds(ANYTHING, 6, (run) => {
    for (const strip of stripsOf(run).filter(({ finalizer }) => finalizer === OPERATED)) {
      expect(statesOf(run, strip.sentAt - EVIDENCE_MS, strip.sentAt), titleOf(run, strip)).not.toEqual(['running']);
    }
    const to = run.startedAt + run.story.graceMs + 2000;
    return ranThroughout(run, run.startedAt, to) ? workOf(run, run.startedAt, to).length : 0;
  });
});

test('an operator that starts during grace keeps its finalizer', async () => {
  const late = stories({
    namespaces: holding('widget', 'ownedWidget'),
    // A namespace of ours with no operator in it is deleted before grace ends, so a new one is installed outside.
    operator: oneOf(
      { home: 0, state: 'crashing' },
      { home: 'outside', state: 'crashing' },
      { home: 'outside', state: 'not installed' },
    ).chain((place) => fc.boolean().map((hasLease) => ({ ...place, hasLease, takesMs: 14_000 }))),
    meddling: fc.tuple(fc.record({ does: oneOf('startOperator'), namespace: oneOf(0), atMs: fc.noBias(fc.nat(8000)) })),
    network: faultless,
    graceMs: oneOf(10_000),
    timeoutMs: oneOf(30_000),
  });
  await holds({ stories: late, numRuns: 10 }, 8, (run) => {
    expect(stripsOf(run).map((strip) => titleOf(run, strip))).toEqual([]);
    return ranThroughout(run, run.startedAt + 9000, run.startedAt + 10_000) ? 1 : 0;
  });
});

test('without proof that its operator is gone, a finalizer gets its grace, anew after each sign of life', async () => {
  await holds(ANYTHING, 15, (run) => {
    const unproven = stripsOf(run).filter(
      ({ finalizer, sentAt }) =>
        finalizer !== OPERATED || !statesOf(run, sentAt - EVIDENCE_MS, sentAt).includes('gone'),
    );
    for (const strip of unproven) {
      const deleting = historyOf(run, strip.after).filter(({ after, at }) => isDeleting(after) && at <= strip.at);
      expect(isDeleting(strip.before), titleOf(run, strip)).toBe(true);
      // The cluster's timestamps are cut to whole seconds.
      const signs = deleting
        .filter(({ by, at }) => by === 'someone' && at > deleting[0].at + 1000)
        .map(({ at }) => at - 1000);
      expect(strip.at - Math.max(deleting[0].at, ...signs), titleOf(run, strip)).toBeGreaterThanOrEqual(
        run.story.graceMs,
      );
    }
    return unproven.length;
  });
});

test('a finalizer that guards something outside is never stripped', async () => {
  const isGuarded = (object) => finalizersOf(object).includes(GUARDED) || object.status?.arn === ARN;
  await holds(ANYTHING, 12, (run) => {
    for (const strip of stripsOf(run)) expect(isGuarded(strip.before), titleOf(run, strip)).toBe(false);
    return survivors(run.store.changes).filter(
      (change) =>
        isOurs(run, change) &&
        isGuarded(change.after) &&
        isDeleting(change.after) &&
        change.at + run.story.graceMs < run.deadline,
    ).length;
  });
});

test('an operator that has work is never stopped', async () => {
  await holds(ANYTHING, 6, (run) => {
    const stops = effectsOf(run).filter(
      ({ before, after }) => run.operator.needs(after) && isDeleting(after) && !isDeleting(before),
    );
    for (const stop of stops.filter(({ sentAt }) => ranThroughout(run, sentAt - EVIDENCE_MS, sentAt))) {
      expect(
        workOf(run, stop.sentAt - EVIDENCE_MS, stop.at).map(({ namespace, name }) => `${namespace}/${name}`),
        titleOf(run, stop),
      ).toEqual([]);
    }
    const { home, state } = run.story.operator;
    return home !== 'outside' && state === 'running' ? workOf(run, run.startedAt, run.startedAt + 1000).length : 0;
  });
});

test("the namespace controller's finalizer is left to it", async () => {
  await holds(ANYTHING, 8, (run) => {
    const strips = stripsOf(run).filter(({ after }) => after.kind === 'Namespace');
    expect(strips.map(({ finalizer }) => finalizer)).not.toContain('kubernetes');
    return strips.length;
  });
});

test('a namespace that is reported as deleted or repaired is gone, with all that it held', async () => {
  await holds(ANYTHING, 25, ({ report, store, targets, changesAtEnd }) => {
    const left = survivors(store.changes.slice(0, changesAtEnd));
    const gone = report.namespaces.filter(({ outcome }) => ['deleted', 'repaired'].includes(outcome));
    for (const { name, uid } of targets.filter(({ name }) => gone.some((one) => one.name === name))) {
      expect(
        left.filter(({ namespaceUid }) => namespaceUid === uid),
        name,
      ).toEqual([]);
    }
    return gone.length;
  });
});

test('the report is back within 3 s of the deadline, on every namespace and with no error of our own', async () => {
  await holds(ANYTHING, 25, ({ report, targets, endedAt, deadline }) => {
    expect(endedAt - deadline).toBeLessThanOrEqual(3000);
    expect(report.namespaces.map(({ name }) => name)).toEqual(targets.map(({ name }) => name));
    expect(report.notes.filter(({ level }) => level === 'error')).toEqual([]);
    return endedAt >= deadline ? 1 : 0;
  });
});

test('a write that met a conflict is never sent again with the same resourceVersion', async () => {
  const contested = stories({
    namespaces: holding('orphan', 'widget'),
    meddling: fc.tuple(fc.record({ does: oneOf('churn'), namespace: oneOf(0), atMs: fc.nat(3000) })),
    network: fc.record({
      seed: fc.noShrink(fc.nat()),
      latencyMs: oneOf(30, 250),
      faults: oneOf(['slowAnswer'], ['slowRequest', 'throttle']),
      faultRate: oneOf(0, 0.2),
      watches: oneOf(...WATCHES),
    }),
    graceMs: oneOf(3000),
    timeoutMs: oneOf(20_000),
  });
  await holds({ stories: contested, numRuns: 14 }, 5, (run) => {
    const versionOf = ({ path, body }) => `${path} at version ${(body.preconditions ?? body.metadata).resourceVersion}`;
    const conflicts = writesOf(run).filter(
      (write) => write.failure?.status === 409 && !versionOf(write).endsWith('undefined'),
    );
    for (const conflict of conflicts) {
      const later = writesOf(run).filter((write) => write !== conflict && write.sentAt >= conflict.answeredAt);
      expect(later.map(versionOf)).not.toContain(versionOf(conflict));
    }
    return conflicts.length;
  });
});

test('without faults everything that can go does go, whatever becomes of watches', async () => {
  const removable = stories({
    namespaces: fc.array(
      fc.record({
        contents: fc.array(oneOf(...Object.keys(CONTENTS).filter((name) => !name.startsWith('guarded'))), {
          maxLength: 3,
        }),
        ownFinalizer: oneOf('none', 'none', 'metadata', 'spec'),
      }),
      { minLength: 1, maxLength: 7 },
    ),
    meddling: fc.array(
      fc.record({
        does: oneOf('writeStatus', 'addFinalizer', 'replaceObjects', 'startOperator'),
        namespace: fc.nat(3),
        atMs: fc.nat(8000),
      }),
      { maxLength: 2 },
    ),
    network: faultless,
    timeoutMs: oneOf(120_000),
  }).filter(({ operator }) => operator.takesMs < 60_000);
  await holds({ stories: removable, numRuns: 12 }, 6, ({ report }) => {
    for (const { name, outcome } of report.namespaces) expect(outcome, name).toMatch(/^(deleted|repaired)$/);
    return report.namespaces.filter(({ outcome }) => outcome === 'repaired').length;
  });
});
