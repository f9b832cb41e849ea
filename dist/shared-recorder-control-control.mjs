import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { existsSync, readFileSync } = require("node:fs");
import {
  warning
} from "./shared-report-model.mjs";
import {
  stopProcess
} from "./shared-recorder-control-lifetime.mjs";
import {
  undoDetour
} from "./shared-recorder-control-exported.mjs";
import {
  leaveMark,
  recorderFiles
} from "./shared-recorder-control-files.mjs";

// src/recorder/control/control.ts
var OTHER_CLAIMS = "create, match or selector";
function notePointedBack({ directory }) {
  const { pidFile, pointedBack } = recorderFiles(directory);
  if (existsSync(pidFile)) leaveMark(pointedBack);
}
function excuseSilence({ directory }) {
  const { pidFile, traffic } = recorderFiles(directory);
  if (existsSync(pidFile)) leaveMark(traffic);
}
async function stopRecorder(job, mayBeIdle) {
  const { pidFile, traffic, unlabelled, stopped, restarted, distrusted } = recorderFiles(job.directory);
  const hasStopped = await stopProcess(pidFile, stopped);
  if (hasStopped === void 0) return [];
  undoDetour(job.directory);
  const messages = [
    !hasStopped && "The recorder died before the job ended. What it had recorded by then is torn down.",
    hasStopped && existsSync(restarted) && "The recorder died while the job ran, and was started again. It no longer knew which operators had run on this machine, so their finalizers were left alone.",
    existsSync(unlabelled) && `Could not label some of this job's objects, such as ${readFileSync(unlabelled, "utf8")}, so a sweep will miss any that are left.`,
    existsSync(distrusted) && `A program refused the TLS handshake with the recorder (${readFileSync(distrusted, "utf8")}). It probably took the address from KUBECONFIG, and the authority from the cluster. Let it use the whole kubeconfig, or set record: false and claim namespaces with ${OTHER_CLAIMS}.`,
    hasStopped && !mayBeIdle && ![traffic, distrusted].some(existsSync) && `The recorder saw no traffic. If the tests have a kubeconfig of their own, or run in a container, claim namespaces with ${OTHER_CLAIMS}.`
  ];
  return messages.flatMap((message) => message ? [warning(message)] : []);
}

export {
  OTHER_CLAIMS,
  notePointedBack,
  excuseSilence,
  stopRecorder
};
