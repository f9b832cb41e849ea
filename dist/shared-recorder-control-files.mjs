import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");
import {
  number,
  object,
  string
} from "./shared-cluster-client-retry.mjs";

// src/recorder/control/files.ts
function recorderFiles(directory) {
  return {
    original: join(directory, "original.kubeconfig"),
    exported: join(directory, "recorded.kubeconfig"),
    /** Holds its pid. It runs for as long as this is there. */
    pidFile: join(directory, "recorder.pid"),
    contact: join(directory, "recorder.contact"),
    traffic: join(directory, "recorder.used"),
    /** Names an object that it could not label. */
    unlabelled: join(directory, "recorder.unlabelled"),
    stopped: join(directory, "recorder.stopped"),
    /** A `finish` has given later steps their own kubeconfig back. */
    pointedBack: join(directory, "recorder.pointed-back")
  };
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
  recorderFiles,
  leaveMark,
  CONTACT,
  QUESTION_PREFIX
};
