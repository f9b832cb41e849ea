import { groupOf, isBuiltInGroup } from '../cluster/resources/groups.ts';
import { mayCreate } from '../recorder/api-call.ts';
import type { Tapper } from '../recorder/tap.ts';
import type { Job } from '../store/job-file.ts';
import { appendEntry } from '../store/journal.ts';
/** In the recorder: notes the custom kinds that the job uses. Only those are read when it deletes a namespace. */
export function recordKinds({ directory }: Job): Tapper {
  const known = new Set<string>();
  return (call) => {
    const { resource, namespace } = call;
    if (!namespace || !mayCreate(call) || known.has(resource) || isBuiltInGroup(groupOf(resource))) return undefined;
    known.add(resource);
    appendEntry(directory, { kind: resource });
    return undefined;
  };
}
