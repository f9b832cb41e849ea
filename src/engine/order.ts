import type { NamespaceId } from '../cluster/resources/namespaces.ts';

import type { Policy } from '../settings/settings.ts';
import type { Witness } from './operators/testimony.ts';

/** A namespace that the caller has the right to tear down: this incarnation, and no other. */
export interface Target extends NamespaceId {
  /** Added to the policy's, for a namespace whose own job asked for them. */
  keepFinalizers?: string[];
  /** Its own job's `grace`, which applies if it is the longer one. */
  graceMs?: number | undefined;
  /** The other namespaces of the same job, whether or not they are torn down with it. */
  siblings?: string[];
}

export interface TeardownOrder {
  targets: Target[];
  policy: Policy;
  /** Epoch milliseconds. The report is back within 2 s of it. */
  deadline: number;
  /** Stops the work at once; the report says what is known by then. */
  signal?: AbortSignal | undefined;
  /** The job's recorder, if it has one. */
  witness?: Witness | undefined;
}
