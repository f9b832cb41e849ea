import { recordChanges } from '../changes/record-changes.ts';
import { createBaselineCheck } from '../creates/baseline.ts';
import { recordCreates } from '../creates/record-creates.ts';
import { recordDeletes } from '../creates/record-deletes.ts';
import { followDeletes } from '../during-job/follow-deletes.ts';
import type { RecorderListener } from '../recorder/tap.ts';
import { holdShared } from '../sharing/hold.ts';
import type { Job } from '../store/job-file.ts';
import { unsavedEntries } from '../store/journal.ts';
/** Each feature's part in the recorder. Holding comes first, so that nothing is written into what may be about to go. */
export function createListener(job: Job, env: NodeJS.ProcessEnv): RecorderListener {
  const [changes, deletes] = [recordChanges(job), followDeletes(job, env)];
  const hooks = { onNamespace: deletes.onCreated, onObject: changes.created };
  return {
    tappers: [
      holdShared(job, env),
      recordDeletes(job, env, changes.deleting),
      changes.tapper,
      deletes.tapper,
      recordCreates(job, createBaselineCheck(job), hooks),
    ],
    namespaceRequest: deletes.namespaceRequest,
    jobEnding: deletes.jobEnding,
    unsaved: () => unsavedEntries(job.directory),
  };
}
