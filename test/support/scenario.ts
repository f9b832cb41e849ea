import { afterAll, test as base, inject } from 'vitest';
import { attach } from './cluster.ts';
import { startControlPlane } from './control-plane.ts';
import { endProcessesOf } from './runner.ts';
import { newStage } from './stage.ts';

/** The control plane that scenarios share. Give everything on it a `unique` name. */
export const cluster = attach(inject('cluster'));

afterAll(() => endProcessesOf());

/** `stage` is on the shared control plane; `ownStage` on one for this test, where a fault would hold up every other. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern
  async stage({}, use) {
    const stage = newStage(cluster);
    await use(stage);
    await stage.clear();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async ownStage({}, use) {
    const plane = await startControlPlane();
    const stage = newStage(plane);
    await use(stage);
    await stage.clear();
    await plane.stop();
  },
}).concurrent;

export const kindsOf = (actions) => actions.map(({ kind }) => kind);
export const stripped = (actions) =>
  actions.filter(({ kind }) => kind === 'strip-finalizer').map(({ object, finalizer }) => `${object} ${finalizer}`);
