import { createClient } from './client.ts';
import { manifest } from './kinds.ts';

const [KEYS, TAINTS] = [
  ['a', 'b', 'c'],
  ['x', 'y', 'z'],
];

/** Each key of a ConfigMap and each taint of a Node is a field. An undefined value means that it is not there. */
export const FIELDS = [
  ...KEYS.map((key) => ({ kind: 'ConfigMap', key, of: ({ data }) => data?.[key] })),
  ...TAINTS.map((key) => ({
    kind: 'Node',
    key,
    of: ({ spec }) => spec?.taints?.find((one) => one.key === key)?.value,
  })),
];

const OBJECTS = {
  ConfigMap: { resource: 'configmaps', version: 'v1', namespace: 'shared', name: 'settings' },
  Node: { resource: 'nodes', version: 'v1', namespace: '', name: 'node' },
};

const objectOf = (store, kind) => store.get(kind, OBJECTS[kind].namespace || undefined, OBJECTS[kind].name);

export const valueNow = (store, field) => field.of(objectOf(store, field.kind));

export function createStanding(store) {
  store.create(manifest('Namespace', undefined, 'shared'), 'platform');
  store.create(manifest('ConfigMap', 'shared', 'settings', { data: { a: 'first', b: 'first' } }), 'platform');
  store.create(manifest('Node', undefined, 'node', { spec: { taints: [{ key: 'x', value: 'first' }] } }), 'platform');
}

/** As kubectl does it: a key by itself, and a taint by sending the whole list. */
function patchFor({ kind, key }, value, object) {
  if (kind === 'ConfigMap') return { data: { [key]: value ?? null } };
  const others = object.spec.taints.filter((one) => one.key !== key);
  return { spec: { taints: value === undefined ? others : [...others, { key, value }] } };
}

/** Returns the function with which a party writes a field. A job's writes pass its recorder's listener. */
export function writerFor({ store }, job) {
  const client = job?.client ?? createClient(store);
  return (field, value, isUpdate) => {
    const object = objectOf(store, field.kind);
    return client[isUpdate ? 'update' : 'patch'](object, patchFor(field, value, object), job?.name ?? 'platform');
  };
}
