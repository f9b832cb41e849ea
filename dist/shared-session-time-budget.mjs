import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  hasChanges
} from "./shared-inventory-changes-entry.mjs";

// src/session/time-budget.ts
var CANCELLED_MS = 12e4;
var AFTER_FINISH_MS = 15e3;
var SHORTEST_ROUND_MS = 1e4;
var WRITING_MARKS_MS = 2e3;
var [COMMENT_MS, UPLOAD_MS, CHANGES_MS] = [8e3, 2e4, 2e4];
function signalUntil(deadline, { signal }) {
  return AbortSignal.any([signal, AbortSignal.timeout(Math.max(1e3, Math.ceil(deadline - Date.now())))]);
}
var untilTimeout = ({ timeoutMs }, session) => signalUntil(session.startedAt + timeoutMs, session);
var whileLooking = ({ timeoutMs }, session) => signalUntil(session.startedAt + timeoutMs / 2, session);
var startDeadline = ({ timeoutMs }, { startedAt }) => startedAt + Math.max(timeoutMs, 15e3);
function engineDeadline({ settings, session, end }) {
  const { timeoutMs, comment, diagnosticsArtifact } = settings;
  const afterwards = [
    session.mayComment && comment !== "never" ? COMMENT_MS : 0,
    diagnosticsArtifact && session.describingMs !== void 0 ? UPLOAD_MS : 0,
    end && hasChanges(end.job.directory) ? CHANGES_MS : 0
  ];
  return session.startedAt + timeoutMs - afterwards.reduce((sum, ms) => sum + Math.min(ms, timeoutMs / 10), 0);
}

export {
  CANCELLED_MS,
  AFTER_FINISH_MS,
  SHORTEST_ROUND_MS,
  WRITING_MARKS_MS,
  signalUntil,
  untilTimeout,
  whileLooking,
  startDeadline,
  engineDeadline
};
