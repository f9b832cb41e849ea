import type { ClusterObject } from '../cluster/resources/objects.ts';

/** Helm keeps a record of each revision of a release in one of these. */
export const HELM_STORES = ['secrets', 'configmaps'];

/** A record's name, less its revision's number. */
export const helmRecordName = (release: string): string => `sh.helm.release.v1.${release}.v`;

/** The name of the release that this is a record of, if it is one. */
export const releaseRecordedIn = (resource: string, name: string): string | undefined =>
  HELM_STORES.includes(resource) ? /^sh\.helm\.release\.v1\.(.+)\.v\d+$/.exec(name)?.[1] : undefined;

export const isFirstRecord = (name: string): boolean => name.endsWith('.v1');

/** The release that an object belongs to, or is a record of. */
export function releaseOf(object: ClusterObject): { namespace: string; name: string } | undefined {
  const name = releaseRecordedIn(object.resource.name, object.name);
  return name ? { namespace: object.namespace, name } : object.release;
}
