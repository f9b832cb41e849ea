import type { NamespaceRequest } from '../recorder/api-call.ts';

/** A wait that is longer than this is told of in the report. */
const LONG_WAIT_MS = 30_000;
/** What holds a namespace is looked into a little earlier, so that the answer is there if the job ends just then. */
const OVERDUE_MS = LONG_WAIT_MS - 5000;
/** Tests that wait ask again within this time. A single look much later is no waiting. */
const LONGEST_PAUSE_MS = 20_000;
const MOST_KEPT = 50;

/** How long the job went on asking for a namespace that it had deleted. */
export interface LongWait {
  name: string;
  /** When it deleted the namespace. */
  since: number;
  ms: number;
}

interface OpenWait {
  since: number;
  /** When it last asked, and was not told that the namespace is gone. */
  until: number;
  /** Its requests that have not been answered in full, such as watches. */
  asking: number;
  /** The job has created or deleted another namespace since, so its lists of them need not be about this one. */
  hasMovedOn: boolean;
  timer: NodeJS.Timeout;
}

export interface Waits {
  /** Returns the function to call with the status of the answer. */
  onRequest(request: NamespaceRequest): ((status: number) => void) | undefined;
  /** The job has created this namespace, perhaps under a name that it had deleted. */
  onCreated(name: string): void;
  /** Hands over the long waits so far, and forgets them. */
  take(): LongWait[];
}

/** Follows the job's deletes of namespaces. `onOverdue` is called again and again while it waits for one. */
export function trackWaits(on: {
  deleted(name: string, at: number): void;
  overdue(name: string, since: number): void;
}): Waits {
  const open = new Map<string, OpenWait>();
  let long: LongWait[] = [];

  function end(name: string): void {
    const wait = open.get(name);
    if (!wait) return;
    clearInterval(wait.timer);
    open.delete(name);
    const ms = (wait.asking > 0 ? Date.now() : wait.until) - wait.since;
    if (ms > LONG_WAIT_MS) long = [...long, { name, since: wait.since, ms }].slice(-MOST_KEPT);
  }
  const isWaiting = ({ asking, until }: OpenWait): boolean => asking > 0 || Date.now() < until + LONGEST_PAUSE_MS;

  function moveOn(): void {
    for (const wait of open.values()) wait.hasMovedOn = true;
  }

  function begin(name: string): void {
    moveOn();
    const since = Date.now();
    const timer = setInterval(() => (isWaiting(wait) ? on.overdue(name, since) : end(name)), OVERDUE_MS);
    const wait = { since, until: since, asking: 0, hasMovedOn: false, timer };
    open.set(name, wait);
    on.deleted(name, since);
  }

  /** Some tests wait by listing all namespaces until theirs is missing. */
  function onListed(status: number): void {
    for (const wait of open.values())
      if (status === 200 && !wait.hasMovedOn && isWaiting(wait)) wait.until = Date.now();
  }

  return {
    onRequest(request) {
      if (request.verb === 'list') return onListed;
      const { verb, name } = request;
      const wait = open.get(name);
      if (wait && !isWaiting(wait)) end(name);
      // Some tests wait by deleting it again.
      if (!wait || !open.has(name))
        return verb === 'delete' ? (status) => void (status < 300 && !open.has(name) && begin(name)) : undefined;
      wait.asking++;
      return (status) => {
        wait.asking--;
        if (status !== 404) wait.until = Date.now();
        else if (open.get(name) === wait) end(name);
      };
    },
    onCreated(name) {
      end(name);
      moveOn();
    },
    take() {
      for (const name of [...open.keys()]) end(name);
      return long.splice(0);
    },
  };
}
