import type { Successor } from '../../finalizers/client-activity.ts';
import type { Client } from './clients.ts';
import { processKey } from './traffic.ts';

/** These watch to wait for something, and never finalize it. */
const COMMAND_LINES = ['kubectl', 'oc', 'helm'];

/** Whether it could be an operator at all. */
export const mayOperate = (agent: string): boolean => !COMMAND_LINES.includes(agent);

function successorsIn(client: Client, watching: ReadonlySet<string>, now: number): Successor[] {
  const { name, agent, lanes, notes, processes, deletedAt, lastSeenAt } = client;
  // One that has deleted a namespace is a test.
  if (!mayOperate(agent) || deletedAt !== undefined) return [];
  // A Go program gives its own name as its agent. One that watches nothing yet is waiting for its turn to lead.
  if (notes.size === 0 && processes.some((one) => one.name.toLowerCase() === agent && !watching.has(processKey(one))))
    return [{ name, agent, kind: undefined, lastSeenAt }];
  const finalized = new Set(notes.values().map(({ kind }) => kind));
  return [...(lanes?.values() ?? [{ ...client, namespace: '' }])].flatMap(({ namespace, watches }) =>
    [...watches]
      .filter(([kind, { open }]) => open > 0 && !finalized.has(kind))
      .map(([kind]) => ({ name, agent, kind, ...(namespace && { namespace }), lastSeenAt: now })),
  );
}

/** An operator that is started again with other arguments is a new client, and finds its finalizers already there. */
export function successorsAmong(clients: Client[], now: number): Successor[] {
  // One process is several clients if it asks for its Lease under another user agent.
  const watching = new Set(
    clients.flatMap(({ watches, processes }) => (watches.size > 0 ? processes.map(processKey) : [])),
  );
  return clients.flatMap((client) => successorsIn(client, watching, now));
}
