import { CRDS } from '../cluster/resources/reference.ts';
import type { RecorderListener, Tapper } from '../recorder/tap.ts';
import type { Job } from '../store/job-file.ts';
import { readJournal } from '../store/journal.ts';
import { createChild } from './child-process.ts';
import { type LongWait, trackWaits } from './waits.ts';

/** What the recorder tells the step that ends the job. */
export interface FollowedDeletes {
  waits: LongWait[];
  hasDied: boolean;
}

/** In the recorder: gives its child the namespaces and CRDs that the job deletes. The child checks whether they are the job's. */
export function followDeletes(
  job: Job,
  env: NodeJS.ProcessEnv,
): Pick<RecorderListener, 'namespaceRequest' | 'jobEnding'> & { onCreated(name: string): void; tapper: Tapper } {
  const { directory, settings } = job;
  const isRepairing = settings.repair === 'during-job' && !settings.dryRun;
  const child = createChild(directory, env);
  const explained = new Map<string, number>();
  const waits = trackWaits({
    deleted(name, since) {
      if (settings.diagnostics !== 'never') child.give({ task: 'describe', name, since });
      if (isRepairing) child.give({ task: 'repair', name, since });
    },
    overdue(name, since) {
      // A repair that ran out of time, or died with the child, is tried again for as long as the tests wait.
      if (isRepairing) child.give({ task: 'repair', name, since });
      if (explained.get(name) !== since) child.give({ task: 'explain', name, since });
      explained.set(name, since);
    },
  });
  const tapper: Tapper = ({ verb, resource, name }) => {
    if (!isRepairing || verb !== 'delete' || resource !== CRDS.name) return undefined;
    return {
      async after(answer) {
        // With no answer, the delete may have taken effect all the same.
        if (answer && answer.status >= 400 && answer.status < 500) return;
        for (const object of readJournal(job).objects.values())
          if (object.resource === resource && (!name || object.name === name))
            child.give({ task: 'free', uid: object.uid });
      },
    };
  };
  return {
    tapper,
    namespaceRequest: waits.onRequest,
    onCreated: waits.onCreated,
    jobEnding: async (): Promise<FollowedDeletes> => ({ waits: waits.take(), ...(await child.stop()) }),
  };
}
