import { readFileSync } from 'node:fs';
import { startControlPlane } from './control-plane.ts';

/** Vitest's global set-up: one control plane for all scenarios, or the one that `script/cluster` keeps running. */
export default async function setup(project) {
  if (process.env.TEST_CLUSTER) {
    project.provide('cluster', JSON.parse(readFileSync(process.env.TEST_CLUSTER, 'utf8')));
    return undefined;
  }
  const plane = await startControlPlane();
  project.provide('cluster', plane.address);
  return plane.stop;
}
