import { endChanges, tearDownUnneeded } from '../changes/end-changes.ts';
import { aimCommands, withProtections } from '../report/fixes/aim-commands.ts';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import type { Protections } from '../settings/settings.ts';
import { leaveShared } from '../sharing/leave.ts';
import { sweepPreviews } from './find/due.ts';
import { seal } from './session.ts';
import type { Phase, Teardown, Turn } from './turn.ts';
import { NOTHING_DONE } from './turn.ts';
import { unmarkStaying } from './unmark-staying.ts';
/**
 * Every teardown is this list. Only its first phase differs: a job's end, `delete` and `sweep` each find their own
 * namespaces. Changes come after the deletes, so that nothing of the job's can undo a restore.
 */
export async function runPhases(turn: Turn, tearDownFound: Phase): Promise<Teardown> {
  let done = NOTHING_DONE;
  for (const phase of [tearDownFound, sweepPreviews, leaveShared, unmarkStaying, endChanges, tearDownUnneeded])
    done = await phase(turn, done);
  return { ...done, report: { ...done.report, dryRun: turn.settings.dryRun } };
}

/** The report of a step that is no job's end, with commands that keep to its cluster and its protections. */
export const reportOfStep = ({ session }: Turn, given: Protections, report: Report): Promise<Masked<Report>> =>
  seal(session, aimCommands(withProtections(report, given), session.choiceFor()));
