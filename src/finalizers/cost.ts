import type { Field } from '../cluster/resources/fields/content.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import type { Entry } from './catalogue.ts';
import type { Location } from './server.ts';
import { locateServer } from './server.ts';
import type { Operator } from './signal.ts';

/** Why a finalizer stays even when its operator is gone. */
export type Guard =
  | { by: 'catalogue' }
  | { by: 'cloud-id' | 'destroy-switch' | 'deletion-policy' | 'outside-id'; field: Field }
  | { by: 'server'; location: Location };

/** The operator under test runs in the job's namespaces or on the runner, or has left no trace. */
function isInstalledOutside(operators: Operator[], job: ReadonlySet<string>): boolean {
  const isInside = ({ kind, namespace = '' }: Operator): boolean => kind === 'Client' || job.has(namespace);
  return operators.some(({ grants, namespace }) => grants.length > 0 && namespace) && !operators.some(isInside);
}

/** No list is complete, so the object itself is asked too. Only a row's `unless` lowers protection. */
export function guardOf(
  object: ClusterObject,
  entry: Entry | undefined,
  location: Location | undefined,
  operators: Operator[],
  job: ReadonlySet<string>,
): Guard | undefined {
  const { content } = object;
  if (entry?.risk === 'none') return undefined;
  if (entry?.risk === 'external' || (entry?.risk === 'depends' && !location?.isInside)) return { by: 'catalogue' };
  if (location?.isInside === false) return { by: 'server', location };
  const [[cloudId], [id]] = [content?.cloudIds ?? [], content?.ids ?? []];
  if (cloudId) return { by: 'cloud-id', field: cloudId };
  if (content?.destroySwitch && !(location ?? locateServer(object, [], job))?.isInside)
    return { by: 'destroy-switch', field: content.destroySwitch };
  if (location?.isInside || !isInstalledOutside(operators, job)) return undefined;
  if (content?.deletionPolicy) return { by: 'deletion-policy', field: content.deletionPolicy };
  return id && { by: 'outside-id', field: id };
}
