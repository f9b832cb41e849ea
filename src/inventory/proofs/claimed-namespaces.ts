import type { Namespace, NamespaceId } from '../../cluster/resources/namespaces.ts';
import { hasCopiedMarks, OWNER_LABEL } from '../../marks/format.ts';
import { matchesAnyGlob } from '../../settings/glob.ts';
import { isPlatforms } from '../filters/protected.ts';
import type { NamespaceEntry } from '../inventory.ts';

/** How a job tells its namespaces from all others. */
interface Claimant {
  id: string;
  settings: { match: string[] };
  /** On the server's clock. */
  startedAt: number;
  /** The UIDs of the namespaces that were there before; absent if they could not be listed. */
  baseline?: string[] | undefined;
  /** The baseline has only the projects that the user could see then. */
  isBaselinePartial?: boolean | undefined;
}

export interface Survey {
  /** Every namespace that could be seen. */
  namespaces: Namespace[];
  /** It is the job's own cluster, where being new is a claim. */
  isByAge?: boolean;
  /** The UIDs that the job's selector finds. */
  selected: Set<string>;
  /** What the job is known to have created, and what an earlier step of it began to delete. */
  created: NamespaceId[];
  begun: NamespaceId[];
}

/** On a shared cluster, being new is no claim: that would take the neighbour's work. */
export function namespacesOfJob(
  job: Claimant,
  { namespaces, selected, created, begun, isByAge }: Survey,
): { entries: NamespaceEntry[]; unclaimed: string[] } {
  const { id, settings, startedAt } = job;
  const baseline = job.baseline && new Set(job.baseline);
  const known = new Set([...created, ...begun].map(({ uid }) => uid));
  const createdNames = new Set(created.map(({ name }) => name));
  const [entries, unclaimed] = [new Map<string, NamespaceEntry>(), [] as string[]];
  for (const seen of namespaces) {
    const { name, uid, labels, createdAt } = seen;
    const isNew = !baseline?.has(uid) && ((baseline && !job.isBaselinePartial) || createdAt > startedAt);
    const isCopy = labels[OWNER_LABEL] === id && hasCopiedMarks(seen);
    const owner = isCopy ? undefined : labels[OWNER_LABEL];
    const hasId = name.includes(id) || owner === id;
    // The name that we created says nothing of a namesake, even if a glob covers it.
    const isFree = isNew && !owner && !(createdNames.has(name) && !hasId);
    const isFound = isPlatforms(name)
      ? settings.match.includes(name)
      : isByAge || matchesAnyGlob(name, settings.match) || selected.has(uid);
    if (known.has(uid) || (hasId && !baseline?.has(uid)) || (isFree && isFound))
      entries.set(name, { name, uid, seen, source: 'job' });
    else if (isFree) unclaimed.push(name);
  }
  // Gone already, replaced, or not ours to list: the teardown tells which.
  for (const { name, uid } of [...begun, ...created].toReversed())
    if (!entries.has(name)) entries.set(name, { name, uid, seen: undefined, source: 'job' });
  return { entries: [...entries.values()], unclaimed };
}
