import pLimit from 'p-limit';
import type { Api } from '../cluster/client/api.ts';
import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import { learnPodSecrets } from '../cluster/resources/written-credentials.ts';
import { MOST_TROUBLES } from './diagnosis.ts';
import type { Exit, PodState, Snapshot } from './snapshot.ts';

const OUTPUT = /((?:probe|hook) (?:failed|errored|warning)|lifecycle hook).*/is;

/** Whether an event repeats what a container put out. */
export const hasOutput = ({ message }: ClusterEvent): boolean => OUTPUT.test(message);
export const withoutOutput = (message: string): string => message.replace(OUTPUT, '$1');

export const exitsOf = ({ containers }: PodState): Exit[] =>
  containers.flatMap(({ exit, lastExit }) => [exit ?? [], lastExit ?? []].flat());

/** A container's last words and what its probes got go if the pod's Secrets cannot be masked. Returns those pods' UIDs. */
export async function withoutUnmaskable(api: Api, snapshot: Snapshot, signal: AbortSignal): Promise<string[]> {
  const warned = new Set(snapshot.events.flatMap(({ isWarning, object }) => (isWarning ? [object] : [])));
  const hasSpoken = (pod: PodState): boolean =>
    exitsOf(pod).some(({ message }) => message) ||
    (warned.has(`pod/${pod.name}`) && pod.containers.some(({ hasRun, lastExit }) => hasRun || lastExit));
  const pods = snapshot.pods.filter((pod) => pod.hasSecrets && hasSpoken(pod));
  const failures = await pLimit(MOST_TROUBLES).map(pods, ({ name }) =>
    learnPodSecrets(api, snapshot.name, name, signal),
  );
  const unmaskable = pods.filter((_, index) => failures[index]);
  for (const pod of unmaskable) for (const exit of exitsOf(pod)) exit.message = undefined;
  // The Secrets of a pod that has gone are unknown. What was seen while it ran has been masked then.
  const safe = new Set(snapshot.pods.filter((pod) => !unmaskable.includes(pod)).map(({ name }) => `pod/${name}`));
  for (const event of snapshot.events) if (!safe.has(event.object)) event.message = withoutOutput(event.message);
  return unmaskable.map(({ uid }) => uid);
}
