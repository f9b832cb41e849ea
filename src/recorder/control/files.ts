import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';

const FILES = {
  original: 'original.kubeconfig',
  /** Holds its pid. It runs for as long as this is there. */
  pidFile: 'recorder.pid',
  contact: 'recorder.contact',
  /** It was started ahead of its job, and holds requests while this is there. */
  held: 'recorder.held',
  /** How a kubeconfig is led through it. */
  route: 'recorder.route',
  traffic: 'recorder.used',
  /** Names an object that it could not label. */
  unlabelled: 'recorder.unlabelled',
  /** A client would not trust its certificate. */
  distrusted: 'recorder.distrusted',
  restarted: 'recorder.restarted',
  stopped: 'recorder.stopped',
  /** A `finish` has given later steps their own kubeconfig back. */
  pointedBack: 'recorder.pointed-back',
};

/** These serve all the clusters of one step. */
const SHARED_FILES = {
  exported: 'recorded.kubeconfig',
  identity: 'recorder.identity',
  /** As `pidFile` and `stopped`, for the process that follows the job. */
  follower: 'follower.pid',
  followerStopped: 'follower.stopped',
  /** A `finish` leaves this, and the follower removes it once it has tried each cluster that had appeared by then. */
  followerAsked: 'follower.asked',
  /** The warnings that it had nobody to tell, each ended by a NUL. */
  warnings: 'follower.warnings',
};

/** A later cluster's directory has the name of the first, and a number. */
export const trackingDirectoryOf = (directory: string): string => directory.replace(/(?<=[\\/][a-z\d]{10})-\d+$/, '');

/** The files of the recorder and the follower, all 0600. */
export function recorderFiles(directory: string): typeof FILES & typeof SHARED_FILES {
  const within = <T extends object>(home: string, names: T): T =>
    Object.fromEntries(Object.entries(names).map(([key, name]) => [key, join(home, name)])) as T;
  return { ...within(directory, FILES), ...within(trackingDirectoryOf(directory), SHARED_FILES) };
}

/** Such a file only spares or adds a warning, so a full disk must fail nothing for it. */
export function leaveMark(path: string, text = ''): void {
  try {
    writeFileSync(path, text, { mode: 0o600 });
  } catch {
    // The warning is then wrong, or missing.
  }
}

/** How the job reaches its recorder. */
export const CONTACT = v.object({ port: v.number(), certificate: v.string(), key: v.string() });

export type Contact = v.InferOutput<typeof CONTACT>;

export type RecorderQuestion = 'testimony' | 'claims' | 'ending' | 'tokens';

export const QUESTION_PREFIX = '/kube-teardown/recorder/';

export type Greeting = { port: number; certificate: string } | { error: string };
