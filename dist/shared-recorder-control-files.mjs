import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");
import {
  number,
  object,
  string
} from "./shared-valibot.mjs";

// src/recorder/control/files.ts
var FILES = {
  original: "original.kubeconfig",
  /** Holds its pid. It runs for as long as this is there. */
  pidFile: "recorder.pid",
  contact: "recorder.contact",
  /** It was started ahead of its job, and holds requests while this is there. */
  held: "recorder.held",
  /** How a kubeconfig is led through it. */
  route: "recorder.route",
  traffic: "recorder.used",
  /** Names an object that it could not label. */
  unlabelled: "recorder.unlabelled",
  /** A client would not trust its certificate. */
  distrusted: "recorder.distrusted",
  restarted: "recorder.restarted",
  stopped: "recorder.stopped",
  /** A `finish` has given later steps their own kubeconfig back. */
  pointedBack: "recorder.pointed-back"
};
var SHARED_FILES = {
  exported: "recorded.kubeconfig",
  identity: "recorder.identity",
  /** As `pidFile` and `stopped`, for the process that follows the job. */
  follower: "follower.pid",
  followerStopped: "follower.stopped",
  /** A `finish` leaves this, and the follower removes it once it has tried each cluster that had appeared by then. */
  followerAsked: "follower.asked",
  /** The warnings that it had nobody to tell, each ended by a NUL. */
  warnings: "follower.warnings"
};
var trackingDirectoryOf = (directory) => directory.replace(/(?<=[\\/][a-z\d]{10})-\d+$/, "");
function recorderFiles(directory) {
  const within = (home, names) => Object.fromEntries(Object.entries(names).map(([key, name]) => [key, join(home, name)]));
  return { ...within(directory, FILES), ...within(trackingDirectoryOf(directory), SHARED_FILES) };
}
function leaveMark(path, text = "") {
  try {
    writeFileSync(path, text, { mode: 384 });
  } catch {
  }
}
var CONTACT = object({ port: number(), certificate: string(), key: string() });
var QUESTION_PREFIX = "/kube-teardown/recorder/";

export {
  trackingDirectoryOf,
  recorderFiles,
  leaveMark,
  CONTACT,
  QUESTION_PREFIX
};
