import { linkReader } from '../../../src/cluster/resources/fields/links.ts';
import { US } from '../simulation/server.ts';
import { resourceFor } from './kinds.ts';

const nameOf = ({ kind, metadata: { namespace = '', name } }) => ({
  resource: resourceFor(kind).name,
  namespace,
  name,
});

/** A job's or the platform's requests. With a `listener`, they pass it as they would the recorder. */
export function createClient(store, listener) {
  function marksFor(object) {
    if (object.kind === 'Namespace') return listener.namespaceCreated(object.metadata, store.now() + 1000);
    if (!listener.concerns('create', nameOf(object))) return undefined;
    const resource = resourceFor(object.kind);
    const { pointsAt } = linkReader(resource)?.(object) ?? {};
    return listener.objectCreated({ ...nameOf(object), version: resource.version, uid: object.metadata.uid, pointsAt });
  }
  return {
    create(wanted, program) {
      const object = store.create(wanted, program);
      const marks = object && listener && marksFor(object);
      return marks ? store.patch(object, { metadata: marks }, US) : object;
    },
    /** By name. Undefined if it is not there. */
    read(wanted) {
      const object = store.current(wanted);
      if (!object || !listener?.uses.mayConcern(nameOf(object))) return object;
      const seen = { ...nameOf(object), version: resourceFor(object.kind).version, uid: object.metadata.uid };
      const marks = listener.uses.seen(seen, object.metadata, { isReplaced: false, now: store.now() });
      return marks ? store.patch(object, { metadata: marks }, US) : object;
    },
    patch: (object, patch, program) => store.patch(object, patch, program),
    /** It is gone at once: a client that replaces an object waits for that. */
    delete(object, program) {
      if (listener?.concerns('delete', nameOf(object)))
        listener.deleting({ ...nameOf(object), version: resourceFor(object.kind).version }, object.metadata);
      store.erase(object, program);
    },
  };
}
