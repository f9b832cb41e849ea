import { ownedBy } from './objects.ts';
import { until } from './until.ts';

export const withOwner = (object, owner) => ({ ...object, metadata: { ...object.metadata, ...ownedBy(owner) } });

/** Waits for a workload's pod, and returns the test of whether it still runs. */
export async function untilRunning(stage, { metadata: { namespace, name } }) {
  const pods = () => stage.api.list(`/api/v1/namespaces/${namespace}/pods?labelSelector=app%3D${name}`);
  const isRunning = async () =>
    (await pods()).some(({ metadata, status }) => status.phase === 'Running' && !metadata.deletionTimestamp);
  await until('its pod', isRunning);
  return isRunning;
}
