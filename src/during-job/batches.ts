import { pause } from '../clock/pause.ts';

/** Items that come this close share a batch. Each batch under way adds as much, so that many slow ones stay few. */
const GATHER_MS = 100;

/** Returns a function that does `work` on items in batches, side by side, and resolves when an item's batch is done. */
export function inBatches<T>(work: (items: T[]) => Promise<void>, hurry: AbortSignal): (item: T) => Promise<void> {
  let next: { items: T[]; done: Promise<void> } | undefined;
  let running = 0;
  async function run(items: T[]): Promise<void> {
    await pause(GATHER_MS * running + 1, hurry);
    next = undefined;
    running++;
    await work(items).finally(() => running--);
  }
  return (item) => {
    if (!next) {
      const items: T[] = [];
      next = { items, done: run(items) };
    }
    next.items.push(item);
    return next.done;
  };
}
