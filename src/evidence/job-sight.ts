import { groupOf, isBuiltInGroup } from '../cluster/resources/groups.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import type { Sight } from '../diagnostics/sight.ts';
import type { Job } from '../store/job-file.ts';
import { readJournal } from '../store/journal.ts';

/** The kinds that have pods, or events that tell why a job failed. */
const isTelling = ({ resource, namespace }: ObjectId): boolean =>
  namespace !== '' &&
  (/^(pods|persistentvolumeclaims)$|\.(apps|batch)$/.test(resource) || !isBuiltInGroup(groupOf(resource)));

/** Where this job has worked: in `namespaces`, and wherever the recorder saw it create a workload. */
export function sightOf(job: Job, namespaces: ReadonlySet<string>, isWholeCluster: boolean): Sight {
  const objects = readJournal(job)
    .objects.values()
    .filter((object) => isTelling(object) && !namespaces.has(object.namespace));
  return {
    isWholeCluster,
    namespaces,
    objects: Map.groupBy(objects, ({ namespace }) => namespace),
    logs: job.settings.logs,
    since: job.startedAt,
  };
}
