import { isCommandLine } from '../../cluster/resources/fields/field-managers.ts';
import type { Namespace } from '../../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { isPlatforms } from '../filters/protected.ts';
import type { InventoryEntry } from '../inventory.ts';
import { anchoredBy, namesAsParent } from '../needs/taken-along.ts';
import { isMadeFor } from './made-by-job.ts';

/** What a job is known to have: the names of its namespaces, and its objects elsewhere. */
export interface JobHoldings {
  namespaces: ReadonlySet<string>;
  objects: Pick<InventoryEntry, 'namespace' | 'name' | 'uid'>[];
}

/** The namespaces in which the job may have an anchor for this new one. */
export function possibleParentsOf(child: Namespace, { namespaces, objects }: JobHoldings): string[] {
  if (isPlatforms(child.name)) return [];
  const standing = objects.filter(({ name }) => name === child.name).map(({ namespace }) => namespace);
  return [...new Set([...namespaces, ...standing])].filter((parent) => parent && namesAsParent(child, parent));
}

/** A program may make an anchor and its namespace both. */
const withCreator = (anchor: ClusterObject): ClusterObject =>
  isCommandLine(anchor.creator) ? anchor : { ...anchor, controllers: [...anchor.controllers, String(anchor.creator)] };

/** Whether it is the job's anchor, and the namespace was made for it. One that is older was only adopted. */
export const isJobsAnchorOf = (
  child: Namespace,
  object: ClusterObject,
  { namespaces, objects }: JobHoldings,
): boolean =>
  anchoredBy(object, new Map([[child.name, child]])) !== undefined &&
  isMadeFor(String(child.job), child, withCreator(object)) &&
  (namespaces.has(object.namespace) || objects.some(({ uid }) => uid === object.uid));
