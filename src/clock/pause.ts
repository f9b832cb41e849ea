/** Waits this long, or until `signal` aborts or `until` resolves. It never rejects. */
export function pause(ms: number, signal?: AbortSignal, until?: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    }
    const timer = setTimeout(end, signal?.aborted ? 0 : Math.max(0, ms));
    signal?.addEventListener('abort', end);
    until?.then(end);
  });
}
