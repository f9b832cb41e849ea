import { namespacesNamedBy } from '../../cluster/resources/fields/links.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { Volume } from '../../cluster/resources/kinds/volumes.ts';
import type { Namespace } from '../../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { hasOperatorFinalizer } from '../../finalizers/operated-kinds.ts';
import { TIMESTAMP_RESOLUTION_MS } from '../../finalizers/timing.ts';
import { isProtected } from '../filters/protected.ts';

export type NamespacesByName = ReadonlyMap<string, Namespace>;

/** The namespace that a custom resource may stand for, as a subnamespace's anchor does: its operator would delete it. */
export function anchoredBy(object: ClusterObject, namespaces: NamespacesByName | undefined): Namespace | undefined {
  const { name, namespace, resource } = object;
  const named = namespaces?.get(name);
  // Many objects are called `default`, or after the namespace that they are in.
  // Stryker disable next-line ArrayDeclaration: a further glob that fits no namespace protects none.
  if (!named || name === namespace || isProtected(name, [], undefined)) return undefined;
  return !isBuiltInGroup(resource.group) && hasOperatorFinalizer(object) ? named : undefined;
}

/** A subnamespace names its parent in a label or an annotation. */
export const namesAsParent = ({ labels, annotations }: Namespace, parent: string): boolean =>
  [...Object.values(labels), ...Object.values(annotations)].includes(parent);

/** It was there before `since`, so the data on it is somebody else's. */
export const isStandingVolume = ({ createdAt, isLocal }: Volume, since: number): boolean =>
  createdAt + TIMESTAMP_RESOLUTION_MS <= since && !isLocal;

/** The namespaces that an object is for: that of its release, those that it serves, and those that it names. */
export const namespacesOf = (object: Pick<ClusterObject, 'release' | 'pointsAt' | 'resource' | 'names'>): string[] => [
  ...(object.release ? [object.release.namespace] : []),
  ...(object.pointsAt ?? []),
  ...namespacesNamedBy(object),
];
