import type { NamespaceId } from '../cluster/resources/namespaces.ts';
import type { NamespaceDecision } from '../inventory/decision.ts';
import type { Inventory, NamespaceEntry } from '../inventory/inventory.ts';
import { protectedBy, readOwnership } from '../marks/format.ts';

export interface TeardownOrder {
  inventory: Inventory;
  /** Epoch milliseconds. The report is back within 2 s of it. */
  deadline: number;
  /** Stops the work at once; the report says what is known by then. */
  signal?: AbortSignal | undefined;
}

/** A namespace that is to be torn down, with what its verdicts depend on. */
export interface Target extends NamespaceId {
  /** Added to the policy's, for a namespace whose own job asked for them. */
  keepFinalizers: string[];
  /** Its own job's `grace`, which applies if it is the longer one. */
  graceMs: number | undefined;
  /** All the namespaces of its job, whether or not they are torn down with it. */
  siblings: ReadonlySet<string>;
  source: NamespaceEntry['source'];
  /** It is only explained: no command may delete it. */
  isProtected: boolean;
}

export function targetsOf(decisions: NamespaceDecision[]): Target[] {
  return [...Map.groupBy(decisions, ({ job }) => job)].flatMap(([job, all]) => {
    const siblings = new Set([...all.map(({ entry }) => entry.name), ...job.others]);
    return all
      .filter(({ is }) => is !== 'keep')
      .map(({ is, entry: { name, uid, seen, source } }) => ({
        name,
        uid,
        siblings,
        keepFinalizers: seen ? protectedBy(seen, 'keep-finalizers') : [],
        // The job's own steps go by their settings, which a `finish` may have changed.
        graceMs: seen && source !== 'job' ? readOwnership(seen)?.graceMs : undefined,
        isProtected: is === 'explain',
        source,
      }));
  });
}
