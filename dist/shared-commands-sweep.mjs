import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findToDelete,
  reportOfStep,
  runPhases,
  tearDownDue,
  tearDownFound
} from "./shared-session-find-with-marks.mjs";
import {
  withNotes
} from "./shared-session-turn.mjs";
import {
  whileLooking
} from "./shared-session-time-budget.mjs";
import {
  policyOfStep
} from "./shared-recorder-control-ask.mjs";

// src/commands/narrowing.ts
var isNarrowing = ({ olderThanMs, isTerminating }) => isTerminating || olderThanMs !== void 0;
var ageSecondsOf = ({ createdAt }, serverNow) => Math.max(0, Math.round((serverNow - createdAt) / 1e3));
function whyLeftOut({ createdAt, deletedAt }, { olderThanMs, isTerminating }, serverNow) {
  if (isTerminating && deletedAt === void 0) return "It is not Terminating.";
  const isYoung = olderThanMs !== void 0 && serverNow - createdAt < olderThanMs;
  return isYoung ? "It is younger than --older-than." : void 0;
}
function narrow({ entries, missing }, narrowing, serverNow) {
  const left = entries.flatMap((entry) => {
    const notDue = whyLeftOut(entry.seen, narrowing, serverNow);
    if (!notDue) return [entry];
    return entry.source === "search" ? [] : [{ ...entry, notDue }];
  });
  return { entries: left, missing };
}

// src/commands/delete.ts
async function deleteNamespaces(session, cluster, given, request) {
  const { names, globs, only, narrowing, review, jobStatus } = request;
  const turn = { session, cluster, jobStatus, ...policyOfStep(cluster, given, session.env) };
  const found = await findToDelete(
    cluster,
    names,
    { ...turn.settings, match: globs },
    only,
    whileLooking(given, session)
  );
  const narrowed = narrowing ? narrow(found, narrowing, cluster.api.serverNow()) : found;
  return reportOfStep(turn, given, await tearDownFound(turn, narrowed, { review }));
}

// src/commands/sweep.ts
async function sweep(session, cluster, given) {
  const turn = { session, cluster, ...policyOfStep(cluster, given, session.env) };
  const { report } = await runPhases(turn, async (_, before) => {
    const { done, notes } = await tearDownDue(turn, before, {
      ...given,
      isWanted: (marks) => !given.pullRequest || marks?.pullRequest === given.pullRequest
    });
    return withNotes(done, ...notes);
  });
  return reportOfStep(turn, given, report);
}

export {
  isNarrowing,
  ageSecondsOf,
  whyLeftOut,
  narrow,
  deleteNamespaces,
  sweep
};
