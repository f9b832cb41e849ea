import type { Api, Failure } from '../cluster/client/api.ts';
import { type CollectionPath, listAcross } from '../cluster/resources/across.ts';
import { type ApiResource, discover, groupPath } from '../cluster/resources/discovery.ts';
import type { RawCustomResource } from '../cluster/resources/fields/content.ts';
import { isBuiltInGroup } from '../cluster/resources/groups.ts';
import { CLAIMS } from '../cluster/resources/kinds/claim-templates.ts';
import { type ClusterEvent, listEvents } from '../cluster/resources/kinds/events.ts';
import type { RawPod } from '../cluster/resources/kinds/pods.ts';
import type { List } from '../cluster/resources/pages.ts';
import { listPages } from '../cluster/resources/pages.ts';
import { collectionPath } from '../cluster/resources/reference.ts';
import { isResourceGone } from '../cluster/resources/refusers.ts';
import { learnFrom } from '../cluster/resources/written-credentials.ts';
import { emptySnapshot } from './episodes.ts';
import {
  type CustomState,
  claimOf,
  controllerOf,
  customOf,
  jobOf,
  type PodState,
  podOf,
  type Snapshot,
} from './snapshot.ts';

/** A read that failed. What it would have shown is unknown. */
export interface Gap {
  resource: string;
  failure: Failure;
  isCustom: boolean;
}

export interface SnapshotReading {
  snapshots: Snapshot[];
  /** Every kind that a namespace can hold. */
  resources: ApiResource[];
  gaps: Gap[];
}

/** Whole objects can be a megabyte each. */
const WHOLE_PAGE = 100;
/** A kind that rests on one of the job's dead pods hangs, and must not cost the teardown the whole of our share. */
const CUSTOM_KINDS_MS = 4000;

const CONTROLLERS = ['ReplicaSet', 'StatefulSet', 'DaemonSet'];

export const collectionOf = ({ group, plural, versions: [version = ''] }: ApiResource): CollectionPath => ({
  root: groupPath(group, version),
  resource: plural,
});

/** Reads the pods, Jobs, claims, custom resources and events of these namespaces. */
export async function readSnapshots(api: Api, names: string[], signal: AbortSignal): Promise<SnapshotReading> {
  const snapshots = new Map<string, Snapshot>(names.map((name) => [name, emptySnapshot(name, Date.now())]));
  const gaps: Gap[] = [];
  async function fill<F extends 'pods' | 'jobs' | 'claims' | 'custom' | 'events'>(
    field: F,
    resource: string,
    reading: Promise<Map<string, List<Snapshot[F][number]>>>,
  ): Promise<void> {
    for (const [name, list] of await reading) {
      const snapshot = snapshots.get(name) as Snapshot;
      if (list.ok) snapshot[field] = [...snapshot[field], ...list.value] as Snapshot[F];
      else if (!isResourceGone(list.failure))
        gaps.push({ resource, failure: list.failure, isCustom: field === 'custom' });
    }
  }
  const options = { signal, pageSize: WHOLE_PAGE };

  async function readCustom(): Promise<ApiResource[]> {
    const soon = AbortSignal.any([signal, AbortSignal.timeout(CUSTOM_KINDS_MS)]);
    const discovery = await discover(api, soon);
    if (!discovery.ok) gaps.push({ resource: 'custom resources', failure: discovery.failure, isCustom: true });
    const resources = discovery.ok ? discovery.value.namespaced : [];
    function readKind(kind: ApiResource): Promise<void> {
      const reduce = (raw: RawCustomResource): CustomState => customOf(kind.name, learnFrom(api, kind.name, raw));
      const reading = listAcross(api, collectionOf(kind), names, reduce, { ...options, signal: soon, once: true });
      return fill('custom', kind.name, reading);
    }
    await Promise.all(resources.filter(({ group }) => !isBuiltInGroup(group)).map(readKind));
    return resources;
  }
  /** Only to learn whether a refused pod is still missing. Without the answer, later events decide that. */
  async function readControllers(kind: string): Promise<void> {
    const lower = kind.toLowerCase();
    const isRefusal = ({ reason, object }: ClusterEvent): boolean =>
      reason === 'FailedCreate' && object.startsWith(`${lower}/`);
    const refused = [...snapshots.values()].filter(({ events }) => events.some(isRefusal)).map(({ name }) => name);
    if (refused.length === 0) return;
    const path = { root: '/apis/apps/v1', resource: `${lower}s` };
    for (const [name, list] of await listAcross(api, path, refused, (raw) => controllerOf(kind, raw), options)) {
      const snapshot = snapshots.get(name) as Snapshot;
      if (list.ok) snapshot.controllers = { ...snapshot.controllers, [lower]: list.value };
    }
  }
  const core = (resource: string): CollectionPath => ({ root: '/api/v1', resource });
  const learnedPod = (raw: RawPod): PodState => podOf(learnFrom(api, 'pods', raw));
  const [resources] = await Promise.all([
    readCustom(),
    fill('pods', 'pods', listAcross(api, core('pods'), names, learnedPod, options)),
    fill('jobs', 'jobs.batch', listAcross(api, { root: '/apis/batch/v1', resource: 'jobs' }, names, jobOf, options)),
    fill('claims', 'persistentvolumeclaims', listAcross(api, core('persistentvolumeclaims'), names, claimOf, options)),
    fill('events', 'events', listEvents(api, names, { signal })).then(() =>
      Promise.all(CONTROLLERS.map(readControllers)),
    ),
  ]);
  return { snapshots: [...snapshots.values()], resources, gaps };
}

/** The Jobs, claims and custom resources of one namespace, of these kinds only. What cannot be read is left out. */
export async function readContents(
  api: Api,
  namespace: string,
  kinds: ApiResource[],
  signal: AbortSignal,
): Promise<Pick<Snapshot, 'jobs' | 'claims' | 'custom'>> {
  async function read<Raw extends object, T>(
    isWanted: (kind: ApiResource) => boolean,
    reduce: (raw: Raw, kind: string) => T,
  ): Promise<T[]> {
    const options = { signal, pageSize: WHOLE_PAGE, once: true };
    const lists = kinds
      .filter(isWanted)
      .map((kind) => listPages(api, collectionPath(kind, namespace), (raw: Raw) => reduce(raw, kind.name), options));
    return (await Promise.all(lists)).flatMap((list) => (list.ok ? list.value : []));
  }
  const [jobs, claims, custom] = await Promise.all([
    read(({ name }) => name === 'jobs.batch', jobOf),
    read(({ name }) => name === CLAIMS, claimOf),
    read(
      ({ group }) => !isBuiltInGroup(group),
      (raw: RawCustomResource, kind) => customOf(kind, learnFrom(api, kind, raw)),
    ),
  ]);
  return { jobs, claims, custom };
}
