/** Bad input, or no cluster to work on. The message is for the user, complete, and needs no stack trace. */
export class UsageError extends Error {}

/** Anything else is a fault of ours, and its stack belongs in the bug report. */
export function describeFault(error: unknown): string {
  if (error instanceof UsageError) return error.message;
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
