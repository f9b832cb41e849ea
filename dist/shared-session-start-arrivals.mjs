import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { statSync } = require("node:fs");
const { delimiter } = require("node:path");
import {
  takeUp
} from "./shared-session-start-take-up.mjs";
import {
  openCluster
} from "./shared-cluster-connect.mjs";
import {
  startDeadline
} from "./shared-session-time-budget.mjs";
import {
  isSameCluster
} from "./shared-recorder-control-ask.mjs";
import {
  jobsOf,
  newJobDirectory
} from "./shared-cluster-client-kubeconfig-same-target.mjs";
import {
  isExported
} from "./shared-recorder-control-exported.mjs";

// src/session/start/arrivals.ts
async function takeUpArrival(session, tracking, { files, canRecord }, directory = newJobDirectory(tracking)) {
  const at = Math.max(tracking.stepAt, ...files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0));
  const choice = { kubeconfig: files.join(delimiter), context: tracking.context };
  const cluster = await openCluster(choice, session, startDeadline(tracking.settings, session));
  try {
    const known = jobsOf(tracking, session.env).find(({ pin }) => isSameCluster(pin, cluster));
    if (known) return known;
    const source = { files: files.some(isExported) ? tracking.files : files };
    const { job, prepare } = await takeUp(session, { ...cluster, source }, tracking, { at, canRecord, directory });
    await prepare();
    return job;
  } finally {
    cluster.api.close();
  }
}

export {
  takeUpArrival
};
