import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { existsSync, readFileSync, rmSync, watch } = require("node:fs");
const { dirname } = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
// src/recorder/control/lifetime.ts
var CHECK_MS = 1e3;
var STOP_MS = 2500;
var LONGEST_IDLE_MS = 6 * 36e5;
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}
function jobEnd(pidFile, watchPid, isIdle) {
  return new Promise((resolve) => {
    function check() {
      if (!existsSync(pidFile) || (watchPid ? !isRunning(watchPid) : isIdle())) resolve();
    }
    setInterval(check, CHECK_MS);
    try {
      watch(dirname(pidFile), check).on("error", check);
    } catch {
    }
    check();
  });
}
async function stopProcess(pidFile, stopped) {
  if (!existsSync(pidFile)) return void 0;
  const pid = Number(readFileSync(pidFile, "utf8"));
  rmSync(pidFile, { force: true });
  const limit = Date.now() + STOP_MS;
  while (!existsSync(stopped) && isRunning(pid) && Date.now() < limit) await sleep(2);
  return existsSync(stopped);
}

export {
  LONGEST_IDLE_MS,
  isRunning,
  jobEnd,
  stopProcess
};
