import { groupOf } from '../../cluster/resources/groups.ts';
import { apiServiceBlocker, deadApis, serviceFor } from '../../diagnosis/blockers/api-service.ts';
import { contentFailure, discoveryFailure } from '../../diagnosis/conditions.ts';
import { CONTROLLER_FINALIZER, isTarget, type NamespaceState, type Snapshot } from '../../diagnosis/snapshot.ts';
import { type Context, type Deed, type Step, worded } from './step.ts';

export function foreignDeadApis(snapshot: Snapshot): string[] {
  return deadApis(snapshot).filter((api) => {
    const backend = serviceFor(snapshot, api)?.spec.service.namespace;
    return !isTarget(snapshot, backend);
  });
}

export function finalizeDeed(state: NamespaceState, snapshot: Snapshot): Deed {
  const { name } = state.target;
  const dead = foreignDeadApis(snapshot);
  const detail = `${worded(snapshot, 'Finalize', 'Finalized')} the namespace, as force allows. Not checked for objects: ${dead.join(', ')}.`;
  return {
    namespace: name,
    action: { kind: 'force-finalize', object: `namespaces/${name}`, detail },
    clears: dead.map((api) => apiServiceBlocker(api, snapshot, state)),
  };
}

/** The one case in which we take the controller's finalizer off: only someone else's dead API holds the namespace. */
export function forceSteps(state: NamespaceState, context: Context): Step[] {
  const { snapshot } = context;
  const { namespace, items, listings } = state;
  if (!snapshot.policy.force || !snapshot.discovery?.ok || !namespace?.specFinalizers.includes(CONTROLLER_FINALIZER))
    return [];
  const dead = foreignDeadApis(snapshot);
  const hasGivenUp = discoveryFailure(namespace) ?? contentFailure(namespace);
  if (!hasGivenUp || dead.length === 0 || dead.length < deadApis(snapshot).length || items.size > 0) return [];
  const isDead = (kind: string): boolean => dead.some((api) => api.startsWith(`${groupOf(kind)}/`));
  const isAllSeen = [...listings].every(([kind, { failure }]) => !failure || isDead(kind));
  if (!isAllSeen || !context.hasFreshInventory(state)) return [];
  return [{ do: 'force-finalize', key: 'force-finalize', state, deeds: () => [finalizeDeed(state, snapshot)] }];
}
