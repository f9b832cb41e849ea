/** Bad input, or no cluster to work on. The message is for the user, complete, and needs no stack trace. */
export class UsageError extends Error {}
