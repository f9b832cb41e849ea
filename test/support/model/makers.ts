import { account, definition, deployment, pod, RBAC, rule } from '../objects.ts';
import { mergePatch } from '../simulation/store.ts';
import { CUSTOM, manifest } from './kinds.ts';
import { keyOf } from './ledger.ts';

export const STANDING = ['shared', 'tools'];

export const helmMarks = ({ name, namespace }) => ({
  labels: { 'app.kubernetes.io/managed-by': 'Helm' },
  annotations: { 'meta.helm.sh/release-name': name, 'meta.helm.sh/release-namespace': namespace },
});

export const webhooksIn = (namespace) => [
  {
    name: 'check.example.com',
    failurePolicy: 'Fail',
    clientConfig: { service: { namespace, name: 'hook' } },
    rules: [{ apiGroups: ['other.example.com'], apiVersions: ['*'], resources: ['*'], operations: ['CREATE'] }],
  },
];

/** The subjects of a binding, and the same for the ledger. */
export const pointingAt = (namespace, name) => [
  { subjects: [account(namespace, name)] },
  { serves: [namespace], accounts: [keyOf('ServiceAccount', namespace, name)] },
];

/** Creates an object and notes it. `actor` is a party, with the `release` that it is installing if any. */
export async function make({ ledger }, actor, wanted, facts = {}) {
  const { party, release, change } = actor;
  const marked = release ? mergePatch(wanted, { metadata: helmMarks(release) }) : wanted;
  const object = await party.client.create(marked, release ? 'helm' : party.program);
  return object && ledger.add(object, { maker: party.name, release, change, ...facts });
}

const placeFor = ({ dice }, { party, home }) => home ?? dice.pick([...party.namespaces, ...STANDING]);

/** Something that is there to be used, whoever made it. Only cluster-scoped things have no `namespace`. */
function find({ dice, ledger }, sorts, namespace, fits = () => true) {
  const all = ledger.live().filter((one) => sorts.includes(one.sort) && one.namespace === namespace);
  return dice.pick(all.filter((one) => !one.isRecord && fits(one)));
}

const keysOf = (...things) => things.flatMap((one) => one?.key ?? []);

function volumeFor({ kind, name }) {
  if (kind === 'ConfigMap') return { name, configMap: { name } };
  if (kind === 'Secret') return { name, secret: { secretName: name } };
  return { name, persistentVolumeClaim: { claimName: name } };
}

// The exclusions are listed in events.ts.

/** Each makes one thing, or a few that belong together, and uses what others have made. */
export const MAKERS = {
  async data(world, actor) {
    const kind = world.dice.pick(['ConfigMap', 'Secret']);
    return make(world, actor, manifest(kind, placeFor(world, actor), world.name(), { data: { a: 'YQ==' } }));
  },
  account: (world, actor) => make(world, actor, manifest('ServiceAccount', placeFor(world, actor), world.name())),
  async workload(world, actor) {
    const namespace = placeFor(world, actor);
    const [mounted, user] = [find(world, ['data', 'claim'], namespace), find(world, ['account'], namespace)];
    const spec = { volumes: mounted && [volumeFor(mounted)], serviceAccountName: user?.name };
    const wanted = world.dice.chance(0.7)
      ? { ...pod(namespace, world.name(), {}, spec), status: { phase: 'Running' } }
      : deployment(namespace, world.name(), { spec });
    return make(world, actor, wanted, { needs: keysOf(mounted, user) });
  },
  class: (world, actor) =>
    make(
      world,
      actor,
      manifest('StorageClass', undefined, world.name(), { provisioner: 'kubernetes.io/no-provisioner' }),
    ),
  async claim(world, actor) {
    const [namespace, name, volumeName] = [placeFor(world, actor), world.name(), world.name()];
    const storage = find(world, ['class']) ?? (await MAKERS.class(world, actor));
    const [storageClassName, status] = [storage.name, { phase: 'Bound' }];
    const wanted = manifest('PersistentVolumeClaim', namespace, name, {
      spec: { storageClassName, volumeName },
      status,
    });
    const claim = await make(world, actor, wanted, { needs: [storage.key, keyOf('PersistentVolume', '', volumeName)] });
    if (!claim) return undefined;
    const claimRef = { namespace, name, uid: claim.uid };
    const isDeleted = world.dice.chance(0.4);
    const spec = { storageClassName, claimRef, persistentVolumeReclaimPolicy: isDeleted ? 'Delete' : 'Retain' };
    const facts = { needs: [storage.key], goesWith: isDeleted ? claim.uid : undefined };
    await make(world, actor, manifest('PersistentVolume', undefined, volumeName, { spec, status }), facts);
    return claim;
  },
  /** A volume that waits for a claim. */
  volume: (world, actor) =>
    make(
      world,
      actor,
      manifest('PersistentVolume', undefined, world.name(), { spec: { persistentVolumeReclaimPolicy: 'Delete' } }),
      { isUnbound: true },
    ),
  async role(world, actor, namespace = undefined) {
    const granted = world.dice.chance(0.6) && find(world, ['definition']);
    const { group, plural } = CUSTOM.find(({ name }) => name === granted?.name) ?? { group: '', plural: 'pods' };
    const rules = [rule(group, [plural], ['get', 'list'])];
    const wanted = manifest(namespace ? 'Role' : 'ClusterRole', namespace, world.name(), { rules });
    return make(world, actor, wanted, { grants: keysOf(granted) });
  },
  async binding(world, actor) {
    const { dice, jobs } = world;
    const namespace = dice.chance(0.25) ? dice.pick(STANDING) : undefined;
    const role = (dice.chance(0.6) && find(world, ['role'])) || (await MAKERS.role(world, actor, namespace));
    // Exclusion 1.
    const neighbours = jobs.filter(({ records }) => records).flatMap(({ namespaces }) => namespaces);
    const own = dice.chance(0.6) && dice.pick(actor.party.namespaces);
    const home = (dice.chance(0.1) && dice.pick(neighbours)) || own || placeFor(world, actor);
    const [subjects, facts] = pointingAt(home, find(world, ['account'], home)?.name ?? 'runner');
    const roleRef = { apiGroup: RBAC, kind: role.kind, name: role.name };
    const wanted = manifest(namespace ? 'RoleBinding' : 'ClusterRoleBinding', namespace, world.name(), {
      roleRef,
      ...subjects,
    });
    return make(world, actor, wanted, { ...facts, needs: [role.key] });
  },
  async webhook(world, actor) {
    const [kind, home] = [world.dice.pick(['Validating', 'Mutating']), placeFor(world, actor)];
    const wanted = manifest(`${kind}WebhookConfiguration`, undefined, world.name(), { webhooks: webhooksIn(home) });
    return make(world, actor, wanted, { serves: [home] });
  },
  async definition(world, actor) {
    const { group, kind, plural, isNamespaced } = world.dice.pick(CUSTOM);
    const spec = { scope: isNamespaced ? 'Namespaced' : 'Cluster' };
    const status = { conditions: [{ type: 'Established', status: 'True' }] };
    return make(world, actor, mergePatch(definition(group, kind, plural), { spec, status }));
  },
  async custom(world, actor) {
    const defined = find(world, ['definition']);
    if (!defined) return undefined;
    const { kind, isNamespaced } = CUSTOM.find(({ name }) => name === defined.name);
    const namespace = placeFor(world, actor);

    const secret = find(world, ['data'], namespace, (one) => one.kind === 'Secret');
    const spec = secret ? { secretRef: { namespace, name: secret.name } } : {};
    const wanted = manifest(kind, isNamespaced ? namespace : undefined, world.name(), { spec });
    return make(world, actor, wanted, { needs: keysOf(defined, secret) });
  },
};
