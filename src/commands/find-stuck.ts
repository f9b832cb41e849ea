import type { Api } from '../cluster/client/api.ts';
import { listApiServices } from '../cluster/resources/kinds/api-services.ts';
import { listWebhooks } from '../cluster/resources/kinds/webhooks.ts';
import { listNamespaces } from '../cluster/resources/namespaces.ts';
import { CRDS, NAMESPACES } from '../cluster/resources/reference.ts';
import { discoverKinds, searchObjects } from '../cluster/resources/search.ts';
import type { Note, ObjectReport } from '../report/model.ts';
import { deadBackendReports } from '../report/outside/dead-backends.ts';
import { unlistedNotes } from '../report/outside/unlisted.ts';
import type { RecordedObject } from '../store/journal.ts';

/** The cluster-scoped objects that are being deleted, and the objects that such a CRD still has. */
export async function findStuckObjects(
  api: Api,
  signal: AbortSignal,
): Promise<{ objects: RecordedObject[]; notes: Note[] }> {
  const kinds = await discoverKinds(api, signal);
  const deleting = await searchObjects(
    api,
    kinds.found.filter(({ name, isClusterScoped }) => isClusterScoped && name !== NAMESPACES.name),
    (object, { deletionTimestamp }) => (deletionTimestamp ? object : undefined),
    { signal },
  );
  const defined = new Set(deleting.found.flatMap(({ resource, name }) => (resource === CRDS.name ? [name] : [])));
  const remaining = await searchObjects(
    api,
    kinds.found.filter(({ name }) => defined.has(name)),
    (object) => object,
    { signal },
  );
  return {
    objects: [...new Map([...deleting.found, ...remaining.found].map((one) => [one.uid, one])).values()],
    notes: unlistedNotes([...kinds.unread, ...deleting.unread, ...remaining.unread], 'stuck objects', 'notice'),
  };
}

/** The fail-closed webhooks and the APIServices, whoever made them, whose backend's namespace is gone. */
export async function findDeadBackends(
  api: Api,
  signal: AbortSignal,
): Promise<{ objects: ObjectReport[]; notes: Note[] }> {
  const [webhooks, services] = await Promise.all([listWebhooks(api, signal), listApiServices(api, signal)]);
  // Read last, so that a namespace which is being installed meanwhile is not taken for gone.
  const namespaces = await listNamespaces(api, undefined, signal);
  const present = namespaces.ok ? new Set(namespaces.value.map(({ name }) => name)) : undefined;
  const isGone = (name: string): boolean => present?.has(name) === false;
  const unread = Object.entries({ 'webhook configurations': webhooks, APIServices: services, namespaces }).flatMap(
    ([resource, list]) => (list.ok ? [] : [{ resource, failure: list.failure }]),
  );
  const objects = deadBackendReports(webhooks.ok ? webhooks.value : [], services.ok ? services.value : [], isGone);
  return { objects, notes: unlistedNotes(unread, 'dead backends', 'notice') };
}
