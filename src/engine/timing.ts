// Every duration that the engine decides by, in milliseconds.

import { TIMESTAMP_RESOLUTION_MS } from '../finalizers/timing.ts';

// The namespace controller

/** It starts work this long after each change to a namespace. */
export const CONTROLLER_DELAY_MS = 5000;
/** How long before the last strip a namespace is deleted, or its controller woken, so that the delay runs alongside. */
export const HEAD_START_MS = CONTROLLER_DELAY_MS - 500;
/** By now it has been through a namespace once, and may be silenced by a webhook if it has not said so. */
export const CONTROLLER_OVERDUE_MS = CONTROLLER_DELAY_MS + 2000;
/** How many strips can be sent during its delay, at about 400 a second. */
export const STRIPS_PER_DELAY = (CONTROLLER_DELAY_MS / 1000) * 400;
/** Around the end of its delay, a namespace that cannot be watched is polled more often for this long. */
export const FIRST_PASS_MS = 800;
/** After a pass that left nothing, it writes the conditions and finalizes the namespace within this. */
export const FINALIZE_MS = 100;
/** Each wake-up costs the controller a pass, so many namespaces share this pace. */
export const [WAKE_EVERY_MS, WAKE_PER_NAMESPACE_MS] = [1000, 50];
/** A workload's controller may get one more pod in before it learns that the namespace is Terminating. */
export const LATE_POD_MS = 1500;

// The garbage collector

/** It looks for new kinds every 30 s, and then has to list them. */
export const NEW_KIND_MS = 35_000;

// The deadline

/** Kept free of waiting for operators, for the delete and the report. */
export const RESERVE_MS = 30_000;
/** For the reads that only the report needs, after the deadline or a signal. */
export const LAST_LOOK_MS = 1200;

// Operators

/** A strip rests on no source older than this. */
export const FRESH_EVIDENCE_MS = 5000;
/** Silence counts only if it was seen this close to the end of `grace`. */
export const END_OF_GRACE_MS = 1000;
/** A source is read again this long before it is needed. */
export const READ_AHEAD_MS = 700;
/** While a verdict is pending, its sources are read again after a sixth of the time so far, within these bounds. */
export const [EVIDENCE_SOONEST_MS, EVIDENCE_LATEST_MS] = [3000, 15_000];
/** What an operator may need is kept for at least this long after anything was last finished. It may also be waiting for that to go. */
export const MAY_NEED_MS = 45_000;
/** One that has left an object unfinished for this long has given up. */
export const GIVEN_UP_MS = 60 * 60_000;
/** One that has not finished by now may be stopped by a webhook, which a dry run would show. */
export const [OPERATOR_OVERDUE_MS, DRY_RUN_EVERY_MS] = [3000, 15_000];
/** A webhook that seems to stop an operator may be restarting, which takes this long after a second crash. */
export const WEBHOOK_PATIENCE_MS = 20_000;
/** Admission has learned by then that a webhook was removed. */
export const ADMISSION_LAG_MS = 2000;
/** A dead webhook of the job's own is removed after this, even if the dry runs through it hang. */
export const DRY_RUN_PATIENCE_MS = 1500;

// Pods

/** Most pods have stopped by then, and their nodes need not be asked about. */
export const SLOW_POD_MS = 2000;
/** Any pod may take this long to stop, whatever the hurry. */
export const FAIR_CHANCE_MS = 3000 + TIMESTAMP_RESOLUTION_MS;
/** What Kubernetes gives a pod that asks for nothing. */
export const USUAL_POD_GRACE_MS = 30_000;
/** For killing a pod, and then two passes of the namespace controller. */
export const AFTER_KILL_MS = 3 * CONTROLLER_DELAY_MS;

// Reading

/** A namespace is deleted or finalized only on a listing of every resource that is this recent. */
export const FRESH_FULL_LIST_MS = 3000;
/** That listing begins this long before it is needed. */
export const FULL_LIST_AHEAD_MS = 1000;
/** What others may need is deleted only on a list of them that is this recent. A list of every kind may be older. */
export const [FRESH_USAGE_MS, FRESH_SCAN_MS] = [3000, 30_000];
/** A custom kind that takes longer to list is passed over: in a list of every kind, and in the look around a namespace. */
export const [SCAN_MS, AROUND_MS] = [10_000, 3000];
/** What we delete in the controller's place must have been listed this recently. */
export const FRESH_LISTING_MS = 2000;
/** Polling slows as nothing changes, and with the number of namespaces, within these bounds. */
export const [POLL_SOONEST_MS, POLL_PER_NAMESPACE_MS, POLL_LATEST_MS] = [150, 4, 2000];
/** A watch can stall without a word, so what it follows is still read this often. */
export const WATCHED_POLL_MS = 4000;
/** Something cluster-wide that is in doubt, or a watch that broke, is tried again after this. */
export const REREAD_MS = 3000;
/** Reads of one thing in several namespaces are sent together if they fall due this close. */
export const BATCH_MS = 1000;
/** New objects wait this long for slow lists before their namespace is confirmed without those. */
export const SLOW_LIST_MS = 1000;
/** A list that failed is tried again after this, doubled each time; one that will not pass soon, after the second. */
export const [LIST_RETRY_MS, LIST_RETRY_LATEST_MS] = [100, 10_000];
/** A request with no answer for this long hangs: a write is sent again beside it, and a namespace counts as unread. */
export const HANG_MS = 5000;
/** A server that has just started refuses everyone for a moment. */
export const WARM_UP_MS = 3000;

// Writing

/** A namespace waits this long for the objects that will follow it to be found and marked. */
export const MARKING_MS = 2000;
/** A step that worked is not taken again before this. */
export const REPEAT_MS = 30_000;
/** A refused step is tried again after this, four times as long each time, up to the second. */
export const [STEP_RETRY_MS, STEP_RETRY_LATEST_MS] = [15, 15_000];
/** Each conflict in a row adds this, so that we do not race another writer. */
export const CONFLICT_MS = 50;

/** How often a list of who uses an object is tried, before the object is left as being in doubt. */
export const USAGE_TRIES = 6;
