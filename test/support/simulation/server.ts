import { aggregatedDiscovery } from './resources.ts';
import { parseSelectors } from './selectors.ts';
import { finalizersOf, isDeleting, mergePatch } from './store.ts';

/** The field manager of every request. */
export const US = 'kube-teardown';

export const refusal = (status, reason, message = reason) => ({ ok: false, failure: { status, reason, message } });
const answer = (value) => ({ ok: true, value: JSON.parse(JSON.stringify(value)) });

const REVIEWS = {
  '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews': { allowed: true },
  '/apis/authentication.k8s.io/v1/selfsubjectreviews': { userInfo: { username: 'ci' } },
};
const PATH =
  /^\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+)(?!\/(?:status|finalize)$))?\/([^/]+)(?:\/([^/]+))?(?:\/([^/]+))?$/;

const shown = (object, { accept }) =>
  accept?.includes('as=PartialObjectMetadata')
    ? { apiVersion: 'meta.k8s.io/v1', kind: 'PartialObjectMetadata', metadata: object.metadata }
    : object;

/** An API server over a store, which answers at once and allows everything. A page holds `pageSize` objects at most. */
export function createServer(store, pageSize = Infinity) {
  const unfinishedLists = [];

  function route({ path, query }) {
    const [, group = '', version, namespace, plural, name, subresource] = PATH.exec(decodeURIComponent(path)) ?? [];
    const resource = store
      .served()
      .find((one) => one.group === group && one.version === version && one.plural === plural);
    const isSelected = parseSelectors(query);
    const fits = (object) =>
      object?.kind === resource.kind && (!namespace || object.metadata.namespace === namespace) && isSelected(object);
    return { resource, namespace, name, subresource, fits };
  }

  function listAt(kind, version) {
    if (!version) return store.list(kind);
    const latest = new Map(
      store.changes.slice(0, Number(version)).map((change) => [change.after.metadata.uid, change]),
    );
    return [...latest.values()].flatMap(({ type, after }) =>
      type !== 'DELETED' && after.kind === kind ? [after] : [],
    );
  }

  function list(request, { resource, fits }) {
    const { limit = Infinity, continue: token } = request.query ?? {};
    const { objects, resourceVersion } = token
      ? unfinishedLists[Number(token) - 1]
      : {
          objects: listAt(resource.kind, request.query?.resourceVersion).filter(fits),
          resourceVersion: `${store.changes.length}`,
        };
    const size = Math.min(Number(limit), request.query?.limit ? pageSize : Infinity);
    const rest = objects.slice(size);
    const more = rest.length > 0 && {
      continue: `${unfinishedLists.push({ objects: rest, resourceVersion })}`,
      remainingItemCount: rest.length,
    };
    const items = objects.slice(0, size).map((object) => shown(object, request));
    return answer({ kind: `${resource.kind}List`, metadata: { resourceVersion, ...more }, items });
  }

  function remove(request, object) {
    const { preconditions = {}, ...options } = request.body ?? {};
    if (Object.entries(preconditions).some(([key, value]) => value && value !== object.metadata[key])) {
      return refusal(409, 'Conflict', 'Precondition failed');
    }
    const left = store.delete(object, US, options);
    const isStatus = !store.current(object) && object.kind !== 'Pod';
    return answer(isStatus ? { kind: 'Status', status: 'Success', metadata: {} } : shown(left, request));
  }

  function update(request, object, subresource) {
    const { body, query } = request;
    const { uid = object.metadata.uid, resourceVersion = object.metadata.resourceVersion } = body.metadata ?? {};
    if (resourceVersion !== object.metadata.resourceVersion)
      return refusal(409, 'Conflict', 'the object has been modified');
    if (uid !== object.metadata.uid) return refusal(422, 'Invalid', 'metadata.uid: field is immutable');
    const patch =
      { finalize: { spec: { finalizers: body.spec?.finalizers ?? [] } }, status: { status: body.status } }[
        subresource
      ] ?? body;
    const isAdding = finalizersOf(mergePatch(object, patch)).some((one) => !finalizersOf(object).includes(one));
    if (isAdding && isDeleting(object)) return refusal(422, 'Invalid', 'no new finalizers can be added');
    return answer(shown(store.patch(object, patch, US, Boolean(query?.dryRun)), request));
  }

  return {
    serves: (request) => route(request).resource !== undefined,

    serve(request) {
      const { method, path } = request;
      if (path === '/api' || path === '/apis') {
        return answer(aggregatedDiscovery(store.served().filter(({ group }) => (group === '') === (path === '/api'))));
      }
      if (path in REVIEWS) return answer({ ...request.body, status: REVIEWS[path] });
      const target = route(request);
      const { resource, namespace, name, subresource } = target;
      if (!resource) return refusal(404, 'NotFound', 'the server could not find the requested resource');
      if (method === 'GET' && !name) return list(request, target);
      if (!name) throw new Error(`Not simulated: ${method} ${path}`);
      const object = store.get(resource.kind, namespace, name);
      if (!object) return refusal(404, 'NotFound', `${resource.name} "${name}" not found`);
      if (method === 'GET') return answer(subresource === 'log' ? '' : shown(object, request));
      if (method === 'DELETE') return remove(request, object);
      const isKnown =
        method === 'PUT' ? subresource === 'finalize' : request.contentType === 'application/merge-patch+json';
      if (!isKnown) throw new Error(`Not simulated: ${method} ${path}`);
      return update(request, object, subresource);
    },

    /** Sends every change since the request's resourceVersion, until the returned function is called. */
    watch(request, send) {
      const { resource, fits } = route(request);
      function tell({ type, before, after }) {
        // An object that enters or leaves a selection is added to it or deleted from it.
        const [was, is] = [fits(before), type !== 'DELETED' && fits(after)];
        if (!was && !is) return;
        send({ type: is ? (was ? 'MODIFIED' : 'ADDED') : 'DELETED', object: answer(shown(after, request)).value });
      }
      const since = Number(request.query.resourceVersion ?? 0);
      (since ? store.changes.slice(since) : store.list(resource.kind).map((after) => ({ after }))).forEach(tell);
      return store.subscribe(tell);
    },
  };
}
