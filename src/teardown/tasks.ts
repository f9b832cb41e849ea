import { pause } from '../clock/pause.ts';

/** A request may hang. After this long, the same task may be started beside it. */
const PATIENCE_MS = 5000;

export interface Tasks {
  /** Starts the work, unless the same is under way. `begin` marks the end of its time in a queue. */
  start(key: string, work: (begin: () => void) => Promise<void>): void;
  /**
   * Waits for what was started since the last call, but no longer than this: one slow call must not stall the rest.
   * Returns whether there was anything.
   */
  settle(mostMs: number): Promise<boolean>;
  isIdle(): boolean;
}

export function createTasks(signal: AbortSignal, onError: (error: unknown) => void): Tasks {
  const running = new Map<string, { since: number }>();
  let recent: Promise<void>[] = [];
  return {
    start(key, work) {
      if (Date.now() < (running.get(key)?.since ?? 0) + PATIENCE_MS) return;
      const task = { since: Infinity };
      running.set(key, task);
      const begin = (): void => {
        task.since = Date.now();
      };
      recent.push(
        work(begin)
          .catch(onError)
          .finally(() => running.get(key) === task && running.delete(key)),
      );
    },
    async settle(mostMs) {
      const awaited = recent;
      recent = [];
      if (awaited.length > 0) await pause(mostMs, signal, Promise.all(awaited));
      return awaited.length > 0;
    },
    isIdle: () => running.size === 0,
  };
}
