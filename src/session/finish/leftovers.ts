import { objectNameOf } from '../../cluster/resources/reference.ts';
import type { NamespaceDecision, ObjectDecision } from '../../inventory/decision.ts';
import type { Note } from '../../report/model.ts';
import { namesText } from '../../report/render/document.ts';
import { titleOfName } from '../../report/sections/subjects.ts';
import { hasClaims } from '../../settings/settings.ts';
import { namesToCreate } from '../start/create-namespaces.ts';
import type { JobEnd, Teardown } from '../turn.ts';

const MOST_NAMED = 10;
// Turning the recorder on for this check would also widen what is deleted.
const UNRECORDED: Note = {
  level: 'notice',
  message:
    'Nothing recorded what the tests created, so fail-on: leftovers sees only the namespaces that this job claims, and what depends on them. With record: true it sees the rest, and namespaces that the tests create are deleted too.',
};

const isLeftNamespace = ({ is, entry: { seen } }: NamespaceDecision): boolean =>
  is === 'delete' && seen !== undefined && seen.deletedAt === undefined;

/** What has an owner goes with that, and a pod's Lease is none of the tests' making. What is kept on purpose is no fault. */
function isLeftObject(decision: ObjectDecision): boolean {
  const { deletedAt, owners, resource } = decision.object;
  if (deletedAt !== undefined || owners.length > 0 || resource.name === 'leases.coordination.k8s.io') return false;
  return decision.is === 'delete' || decision.reason.is === 'out-of-scope';
}

/** For `fail-on: leftovers`: what the job's teardown met that the tests had made and not deleted. */
export function leftoverNotes(
  { job, tracked, kept, isOwnCluster }: JobEnd,
  { namespaces, met, inventories }: Teardown,
): Note[] {
  if (kept || !job.settings.failOn.includes('leftovers')) return [];
  const seesAll = (isOwnCluster && !hasClaims(job.settings)) || inventories.some(({ jobs }) => jobs[0]?.isRecorded);
  const doubts = seesAll ? [] : [UNRECORDED];
  const ours = new Set(namesToCreate(tracked));
  const left = new Set([
    ...namespaces
      .filter((decision) => isLeftNamespace(decision) && !ours.has(decision.entry.name))
      .map(({ entry }) => `the namespace ${entry.name}`),
    ...met.filter(isLeftObject).map(({ object }) => titleOfName(objectNameOf(object))),
  ]);
  const message = `The setting fail-on has leftovers, and the tests left ${namesText([...left], MOST_NAMED)}. Have the tests delete what they create. If something is meant to stay, name it in protect or keep-objects.`;
  return left.size > 0 ? [{ level: job.settings.dryRun ? 'warning' : 'error', message }, ...doubts] : doubts;
}
