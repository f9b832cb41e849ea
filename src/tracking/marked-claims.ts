import type { Namespace } from '../cluster/resources/namespaces.ts';
import type { ObjectClaim } from '../engine/order.ts';
import { SCOPES, type Settings } from '../settings/settings.ts';
import { jobOf, readOwnership } from './marks.ts';

/** Creation times are cut to whole seconds, and a tie does not count as newer. */
const TICK_MS = 1000;

/** One claim for each job that these namespaces' marks name, and one for each unmarked namespace. */
export function claimsFromMarks(
  namespaces: Namespace[],
  given: Pick<Settings, 'scope' | 'keepObjects'>,
): ObjectClaim[] {
  const jobs = Map.groupBy(namespaces, (namespace) => jobOf(namespace) ?? namespace.uid);
  return [...jobs.values()].map((family) => {
    const marks = family.flatMap((namespace) => readOwnership(namespace) ?? []);
    const oldest = Math.min(...family.map(({ createdAt }) => createdAt));
    const graces = marks.flatMap(({ graceMs }) => graceMs ?? []);
    return {
      namespaces: family.map(({ name }) => name),
      scope: given.scope ?? SCOPES.find((scope) => marks.some((one) => one.scope === scope)) ?? 'namespaces',
      keepObjects: [...new Set([given, ...marks].flatMap(({ keepObjects }) => keepObjects))],
      created: [],
      // Whoever can edit a namespace can write any start there, but cannot change when it was created.
      since: marks.length > 0 ? Math.max(oldest - TICK_MS, ...marks.map(({ startedAt = 0 }) => startedAt)) : oldest,
      keepFinalizers: [...new Set(marks.flatMap(({ keepFinalizers }) => keepFinalizers))],
      graceMs: graces.length > 0 ? Math.max(...graces) : undefined,
    };
  });
}
