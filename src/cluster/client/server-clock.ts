const RESOLUTION_MS = 1000;

/**
 * Corrects how far we take the server's clock to be ahead of ours, by the least that one Date header demands.
 * The header names a whole second, at some moment between `sentAt` and `receivedAt`, so clocks that agree keep 0.
 */
export function correctOffset(offset: number, date: string | undefined, sentAt: number, receivedAt: number): number {
  const second = Date.parse(date ?? '');
  if (Number.isNaN(second)) return offset;
  const fits = (candidate: number, slack: number): boolean =>
    candidate >= second - receivedAt - slack && candidate <= second + RESOLUTION_MS - sentAt + slack;
  // The slack is for servers that cache the header, and so send it a little stale.
  if (offset === 0 && fits(0, RESOLUTION_MS / 2)) return 0;
  return Math.min(Math.max(offset, second - receivedAt), second + RESOLUTION_MS - sentAt);
}
