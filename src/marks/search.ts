import type { Api } from '../cluster/client/api.ts';
import { isDenied } from '../cluster/client/api.ts';
import type { ContextTarget } from '../cluster/client/kubeconfig/target.ts';
import { readSelf } from '../cluster/resources/kinds/access.ts';
import type { Holder, RawMetadata } from '../cluster/resources/metadata.ts';
import { holdersOf } from '../cluster/resources/metadata.ts';
import { listNamespaces } from '../cluster/resources/namespaces.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { builtIn, NAMESPACES } from '../cluster/resources/reference.ts';
import type { Search } from '../cluster/resources/search.ts';
import { discoverKinds, searchObjects } from '../cluster/resources/search.ts';
import { accountOf } from '../finalizers/grants.ts';
import type { Ownership } from './format.ts';
import { jobKey, OWNER_LABEL, readMarks, readObjectOwnership } from './format.ts';
import { HANDED_OVER_LABEL } from './holders.ts';
/** A namespace or an object with our labels, and what they say. */
export interface MarkedThing extends ObjectId {
  holders: Holder[];
  ownership: Ownership | undefined;
}

/** An object outside the namespaces whose marks were written for it, and let it go. */
export interface MarkedObject extends ObjectId {
  source: 'marks' | 'follower';
  follows: string[] | undefined;
  pointsAt: string[] | undefined;
  /** The job's id. */
  owner: string;
  /** As `jobOf` gives it for the job's namespaces. */
  job: string;
  ownership: Ownership;
  /** Its job has ended, and left it to the last of its holders. */
  isHandedOver: boolean;
}

export interface MarkedSearch {
  objects: MarkedObject[];
  /** Those with holders, whether or not their marks let them go. */
  held: MarkedThing[];
  unread: Search<unknown>['unread'];
}

const MOST_ASKED = 200;

/** For an account with no rights across the cluster: the namespaces, other than jobs' own, in which it may list. */
async function listableNamespaces(api: Api, usual: string | undefined, signal: AbortSignal): Promise<string[]> {
  const [self, standing] = await Promise.all([readSelf(api, signal), listNamespaces(api, `!${OWNER_LABEL}`, signal)]);
  const own = accountOf(self.ok ? self.value.user : undefined)?.namespace;
  const names = [
    ...new Set(
      [usual ?? [], own ?? [], standing.ok ? standing.value.slice(0, MOST_ASKED).map(({ name }) => name) : []].flat(),
    ),
  ];
  const answers = await Promise.all(
    names.map((namespace) =>
      searchObjects(api, [builtIn('services')], () => undefined, { labelSelector: OWNER_LABEL, namespace, signal }),
    ),
  );
  return names.filter((_, index) => answers[index]?.unread.length === 0);
}

/** The marked objects of one job, or of any. */
export async function findMarkedObjects(
  { api, target }: { api: Api; target: ContextTarget },
  signal: AbortSignal,
  id?: string,
): Promise<MarkedSearch> {
  const kinds = await discoverKinds(api, signal);
  const held: MarkedThing[] = [];
  function pick(object: ObjectId, { labels = {}, annotations = {} }: RawMetadata): MarkedObject | undefined {
    const marked = { uid: object.uid, labels, annotations };
    const [ownership, holders, owner = ''] = [readObjectOwnership(marked), holdersOf(marked), labels[OWNER_LABEL]];
    if (holders.length > 0) held.push({ ...object, holders, ownership: readMarks(marked) });
    if (!ownership) return undefined;
    const { follows, isFor, pointsAt } = ownership;
    const isHandedOver = labels[HANDED_OVER_LABEL] === object.uid;
    const source = follows ? 'follower' : 'marks';
    return {
      ...object,
      source,
      follows: follows ?? isFor,
      pointsAt,
      owner,
      job: jobKey(owner, ownership),
      ownership,
      isHandedOver,
    };
  }
  const resources = kinds.found.filter(({ name }) => name !== NAMESPACES.name && name !== 'events');
  const labelSelector = id ? `${OWNER_LABEL}=${id}` : OWNER_LABEL;
  const { found, unread } = await searchObjects(api, resources, pick, { labelSelector, signal });
  const denied = new Set(unread.flatMap(({ resource, failure }) => (isDenied(failure) ? [resource] : [])));
  const inside = resources.filter(({ name, isClusterScoped }) => denied.has(name) && !isClusterScoped);
  for (const namespace of denied.has('secrets') ? await listableNamespaces(api, target.namespace, signal) : [])
    found.push(...(await searchObjects(api, inside, pick, { labelSelector, namespace, signal })).found);
  return { objects: found, held, unread: [...kinds.unread, ...unread] };
}
