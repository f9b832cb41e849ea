import { inject } from 'vitest';
import { attach } from './cluster.ts';
import { startControlPlane } from './control-plane.ts';

/** The control plane that scenarios share. Give everything on it a `unique` name. */
export const cluster = attach(inject('cluster'));

/** A control plane for one test, where the fault would hold up every namespace. */
export async function ownCluster({ onTestFinished }) {
  const plane = await startControlPlane();
  onTestFinished(plane.stop);
  return plane;
}
