import type { ApiService } from '../../cluster/resources/api-services.ts';
import type { DeleteOptions, Item } from '../../cluster/resources/objects.ts';
import type { WebhookConfiguration, WebhookEntry } from '../../cluster/resources/webhooks.ts';
import { isRefusal } from '../../diagnosis/refusals.ts';
import { keyOf, type NamespaceState, type Snapshot } from '../../diagnosis/snapshot.ts';
import type { Judgement } from '../../diagnosis/verdict.ts';
import type { Action, Blocker } from '../../report/model.ts';

/** What the report says of a namespace once a step has worked. */
export interface Deed {
  namespace: string;
  action: Action;
  clears?: Blocker[];
}

export type Write =
  /** Probes are server-side dry runs. */
  | { do: 'probe-namespace' | 'probe-status' | 'delete-namespace' | 'wake' | 'force-finalize' }
  | { do: 'probe-delete' | 'hold-owners'; item: Item }
  | { do: 'delete'; item: Item; options: DeleteOptions }
  | { do: 'probe-strip'; item: Item; finalizer: string }
  /** `expiresAt`: when the evidence for it is no longer fresh. */
  | { do: 'strip'; item: Item; finalizer: string; expiresAt: number }
  | { do: 'remove-webhooks'; configuration: WebhookConfiguration; entries: WebhookEntry[] }
  | { do: 'remove-api-service'; service: ApiService };

export type Step = Write & {
  /** The same for every try at the same thing. */
  key: string;
  state: NamespaceState;
  deeds?: () => Deed[];
  /** How soon it may be taken again after it worked. By default, not for a long time. */
  repeatMs?: number;
};

/** What each part of the planner works from. */
export interface Context {
  snapshot: Snapshot;
  judgements: Map<NamespaceState, Judgement[]>;
  /** When waiting for operators has to end, to leave time for deleting and reporting. */
  drainLimit: number;
  /** Whether that time has come. If not, the plan asks to be made again then. */
  reached(time: number): boolean;
  /** Whether every kind was listed just now. If not, the plan asks for that. */
  hasFreshInventory(state: NamespaceState): boolean;
}

export const deleteKey = (item: Item): string => `delete ${keyOf(item)}`;
export const stripKey = (item: Item, finalizer: string): string => `strip ${keyOf(item)} ${finalizer}`;

export const wasRefused = (state: NamespaceState, key: string): boolean => isRefusal(state.attempts.get(key)?.failure);

/** A dry run's report says what would be done. */
export const worded = ({ policy }: Snapshot, planned: string, done: string): string => (policy.dryRun ? planned : done);
