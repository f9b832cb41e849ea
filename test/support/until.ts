import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `check` returns something truthy, and returns it. A throw counts as not yet. */
export async function until(what, check, timeoutMs = 90_000) {
  const deadline = Date.now() + timeoutMs;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}
