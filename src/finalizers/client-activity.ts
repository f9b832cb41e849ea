import type { Result } from '../cluster/client/api.ts';

/** A client that the recorder saw add a finalizer to an object that already existed, or take it off. */
export interface RecordedClient {
  /** Its program and user agent, such as `manager (manager/v0.0.0)`. */
  name: string;
  /** The first word of its user agent, without the version. An older recorder does not give it. */
  agent?: string;
  /** Such as `widgets.example.com`. */
  kind: string;
  finalizer: string;
  /** Set if all this is about one namespace, for a client that watches by namespace. Absent, it holds for every one. */
  namespace?: string;
  /** It has a watch on that kind open now. */
  isWatching: boolean;
  hasWatched: boolean;
  /** Now, while it has a request open; else when its last one ended. Epoch milliseconds on this machine. */
  lastSeenAt: number;
  /** When it hung up for good, as far as can be told. Absent while it may still be there. */
  leftAt?: number | undefined;
}

/** A client that has changed no finalizer of a kind, and may have taken over from one that did. */
export interface Successor extends Pick<RecordedClient, 'name' | 'namespace' | 'lastSeenAt'> {
  agent: string;
  /** The kind that it watches now. Undefined if it watches nothing yet, as while it waits for a Lease. */
  kind: string | undefined;
}

/** What the job's recorder knows of the operators that run on this machine. */
export interface ClientActivity {
  clients: RecordedClient[];
  successors?: Successor[];
  /** The names of the programs that are connected to the cluster, where nothing more is known of them. */
  connected?: string[];
  /** False if it had to forget a client that may still be connected. */
  isComplete: boolean;
}

/** Asks the recorder. It fails only if the recorder runs and does not answer. */
export type RecorderClient = (signal: AbortSignal) => Promise<Result<ClientActivity>>;

/** What all these recorders know together. One that does not answer may know of an operator, so that is a failure. */
export async function askAll(recorders: RecorderClient[], signal: AbortSignal): Promise<Result<ClientActivity>> {
  const all: ClientActivity[] = [];
  for (const answer of await Promise.all(recorders.map((ask) => ask(signal)))) {
    if (!answer.ok) return answer;
    all.push(answer.value);
  }
  const isComplete = all.every((one) => one.isComplete);
  const [clients, successors] = [all.flatMap((one) => one.clients), all.flatMap((one) => one.successors ?? [])];
  return { ok: true, value: { clients, successors, isComplete, connected: all.flatMap((one) => one.connected ?? []) } };
}
