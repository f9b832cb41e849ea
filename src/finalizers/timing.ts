// The durations that verdicts on finalizers rest on, in milliseconds.

/** The API server cuts its timestamps to whole seconds. */
export const TIMESTAMP_RESOLUTION_MS = 1000;
/** An operator at work on an object would have shown some sign in this time. */
export const LONG_STUCK_MS = 60_000;
/** A supervisor restarts an operator, and an operator renews its watch, well within this. */
export const RECONNECT_MS = 3000;
/** client-go waits up to 30 s, and as much again in jitter, before it retries a watch that broke. */
export const WATCH_BACK_OFF_MS = 60_000;
/** A replica that stands by takes a Lease over well within this time since its last renewal. */
export const TAKEOVER_MS = 30_000;
/** A kubelet's first wait before it restarts a container that has crashed. It doubles with each crash. */
export const FIRST_BACK_OFF_MS = 10_000;
/** It doubles no further than this. */
export const LONGEST_BACK_OFF_MS = 5 * 60_000;
/** After a run of this length, it starts over. */
export const BACK_OFF_RESET_MS = 10 * 60_000;
/** A kubelet may start a container this much later than its back-off says. */
export const LATE_RESTART_MS = 20_000;
/** A pod that is still Pending is not about to start. */
export const LONGEST_START_MS = 10 * 60_000;
