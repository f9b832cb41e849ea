import { vi } from 'vitest';
import { addPolicy } from '../../../src/store/related-jobs.ts';
import { ownedBy } from '../objects.ts';
import { mergePatch } from '../simulation/store.ts';
import { manifest } from './kinds.ts';
import { helmMarks, MAKERS, make, pointingAt, STANDING, webhooksIn } from './makers.ts';
import { protectionsOf } from './steps.ts';

/*
 * Four kinds of history are left out.
 *
 * 1. Nobody else makes, for a job without a recorder, what the docs count as that job's: a new binding of its accounts,
 *    a new webhook that it serves, or an object that Helm wrote for its release.
 * 2. No need arises under 3 s before a delete. A takeover may, of a thing that needs nothing and has no owner.
 * 3. A job that added a protection, and that a sweep or `delete` ends, lives long enough to write it into its marks.
 * 4. Webhook configurations and volumes own nothing. The first go with their backend, and the second with their claim.
 */

const SORTS = [...Object.keys(MAKERS), 'binding', 'binding', 'workload', 'workload', 'data'];
const isJob = ({ name }) => name !== 'platform';
const isShared = ({ namespace, sort, isRecord }) =>
  sort !== 'namespace' && !isRecord && (!namespace || STANDING.includes(namespace));

async function deploy(world, actor, count) {
  const { party, release, change } = actor;
  const version = ++release.version;
  const labels = { owner: 'helm', name: release.name, version: `${version}`, status: 'deployed' };
  const record = manifest('Secret', release.namespace, `sh.helm.release.v1.${release.name}.v${version}`);
  const wanted = { ...record, metadata: { ...record.metadata, labels }, type: 'helm.sh/release.v1' };
  world.ledger.add(await party.client.create(wanted, 'helm'), { maker: party.name, release, change, isRecord: true });
  for (let index = 0; index < count; index++) await MAKERS[world.dice.pick(SORTS)](world, actor);
  return release;
}

/** As `helm install --take-ownership` does. */
export function adopt(world, party, thing) {
  const release = { name: world.name(), namespace: party.namespaces[0] ?? STANDING[0] };
  const patch = () => party.client.patch(world.ledger.objectOf(thing), { metadata: helmMarks(release) }, 'helm');
  Object.assign(thing, { adopter: party.name, release });
  // The platform may do this in the middle of a request.
  return isJob(party) ? deploy(world, { party, release: { ...release, version: 0 } }, 0).then(patch) : patch();
}

/** The ledger learns who has named a thing through a recorder. */
const use = (party, thing) =>
  Object.assign(thing, {
    usedBy: [...(thing.usedBy ?? []), ...(party.records && party.name !== thing.maker ? [party.name] : [])],
  });
const createdAt = ({ ledger }, thing) => Date.parse(ledger.objectOf(thing).metadata.creationTimestamp);

function ownersOf(ledger, thing) {
  const owner = ledger.things.find(({ uid }) => uid === thing.owner);
  return owner ? [owner, ...ownersOf(ledger, owner)] : [];
}

/** What a party may do. Each returns nothing if the cluster offers no occasion for it. */
export const EVENTS = {
  create: (world, party) => MAKERS[world.dice.pick(SORTS)](world, { party }),

  async createNamespace(world, party) {
    if (!party.records) return undefined;
    const name = `${party.name}-${party.namespaces.length}`;
    party.namespaces.push(name);
    return make(world, { party }, manifest('Namespace', undefined, name));
  },

  async apply({ dice, ledger, name }, party) {
    const thing = dice.pick(ledger.live().filter(isShared));
    const patch = { metadata: { labels: { revision: name() } } };
    return thing && party.client.patch(ledger.objectOf(use(party, thing)), patch, 'kubectl-client-side-apply');
  },

  /** As `kubectl get -o json | kubectl create -f -` does, with every label, annotation and field manager. */
  async copy(world, party) {
    const { dice, ledger } = world;
    const fits = (one) =>
      one.maker !== party.name &&
      !one.isRecord &&
      !one.owner &&
      ['data', 'role', 'class', 'account'].includes(one.sort);
    const original = dice.pick(ledger.live().filter(fits));
    if (!original) return undefined;
    const metadata = { name: world.name(), namespace: original.namespace && dice.pick(STANDING), managedFields: null };
    const facts = { grants: original.grants, isCopy: true };
    return make(
      world,
      { party: { ...party, program: 'kubectl-create' } },
      mergePatch(ledger.objectOf(original), { metadata }),
      facts,
    );
  },

  /** A claim takes a volume that was there before, whose data would go with it. */
  async bind(world, party) {
    const { dice, ledger } = world;
    const volume = dice.pick(ledger.live().filter((one) => one.isUnbound && one.isOld));
    if (!volume || !isJob(party) || createdAt(world, volume) + 1000 > party.tracked.startedAt) return undefined;
    const [namespace, name] = [dice.pick([...party.namespaces, ...STANDING]), world.name()];
    const wanted = manifest('PersistentVolumeClaim', namespace, name, {
      spec: { volumeName: volume.name },
      status: { phase: 'Bound' },
    });
    const claim = await make(world, { party }, wanted, { needs: [volume.key] });
    const bound = { spec: { claimRef: { namespace, name, uid: claim.uid } }, status: { phase: 'Bound' } };
    world.store.patch(ledger.objectOf(volume), bound, 'kube-controller-manager');
    return Object.assign(volume, { isUnbound: false, goesWith: claim.uid });
  },

  async replace(world, party) {
    const { dice, ledger } = world;
    const sorts = ['data', 'class', 'role', 'binding', 'webhook'];
    const fits = (one) =>
      (one.name === 'spare' || (isShared(one) && sorts.includes(one.sort))) &&
      (one.isOld || one.maker === party.name) &&
      !(one.release || one.repointedBy || one.owner || ledger.things.some(({ owner }) => owner === one.uid));
    const old = isJob(party) && dice.pick(ledger.live().filter(fits));
    if (!old) return undefined;
    const object = ledger.objectOf(old);
    // With another kubeconfig, or with `kube-teardown delete`, the recorder does not see it go.
    await (dice.chance(0.5) ? party : world.platform).client.delete(object, party.program);
    const { namespace, name, needs, serves, accounts, grants } = old;
    const wanted = { ...object, metadata: { namespace, name }, ...(old.sort === 'namespace' && { spec: {} }) };
    const change = old.isOld ? 'replaced' : old.change;
    return make(world, { party, change }, wanted, { needs, serves, accounts, grants });
  },

  async helmInstall(world, party) {
    const namespace = (world.dice.chance(0.75) && world.dice.pick(party.namespaces)) || world.dice.pick(STANDING);
    const release = { name: world.name(), namespace, version: 0, installer: party.name };
    world.releases.push(release);
    return deploy(world, { party, release }, 2 + world.dice.below(3));
  },

  async helmUpgrade(world, party) {
    const release = world.dice.pick(
      world.releases.filter(({ installer }) => [party.name, 'platform'].includes(installer)),
    );
    const change = release?.installer === party.name ? undefined : 'upgraded a release';
    return release && (await deploy(world, { party, release, change }, 1 + world.dice.below(2)));
  },

  async adopt(world, party) {
    // Exclusion 1.
    const isSettled = (one) => party.records || !isJob(party) || one.isOld || !one.release;
    const fits = (one) => isShared(one) && !one.change && !one.adopter && one.maker !== party.name && isSettled(one);
    const thing = world.dice.pick(world.ledger.live().filter((one) => fits(one) && world.isInReach(one)));
    return thing && (await adopt(world, party, use(party, thing))) && thing;
  },

  async repoint({ dice, ledger, isInReach }, party) {
    const home = party.namespaces[0] ?? 'platform';
    const fits = (one) => isShared(one) && one.serves && !one.serves.includes(home) && !one.repointedBy && !one.adopter;
    const thing = dice.pick(
      ledger
        .live()
        .filter(
          (one) =>
            fits(one) &&
            one.maker !== party.name &&
            (party.records || !isJob(party) || one.isOld || one.sort === 'binding') &&
            isInReach(one),
        ),
    );
    if (!thing) return undefined;
    const [patch, facts] =
      thing.sort === 'binding' ? pointingAt(home, 'runner') : [{ webhooks: webhooksIn(home) }, { serves: [home] }];
    await party.client.patch(ledger.objectOf(use(party, thing)), patch, party.program);
    return Object.assign(thing, facts, { repointedBy: party.name, served: thing.serves });
  },

  async own(world, party) {
    const { dice, ledger } = world;
    const all = ledger.live();
    const isJobs = (one) => one.sort === 'namespace' && one.maker !== 'platform' && !one.change;
    const owner = dice.pick(
      all.filter(
        (one) =>
          (isShared(one) && one.maker !== 'platform' && !['webhook', 'volume'].includes(one.sort)) || isJobs(one),
      ),
    );
    if (!owner) return undefined;
    const fits = (one) =>
      // What a controller makes for a namespace counts as part of it.
      (!isJobs(owner) || (!one.namespace && one.isOld && createdAt(world, one) < createdAt(world, owner))) &&
      (isShared(one) || (one.sort === 'namespace' && !STANDING.includes(one.name))) &&
      (!owner.namespace || one.namespace === owner.namespace) &&
      !(one.owner || one === owner || ownersOf(ledger, owner).includes(one));
    const thing = dice.pick(all.filter(fits));
    if (!thing) return undefined;
    await party.client.patch(
      ledger.objectOf(use(party, thing)),
      { metadata: ownedBy(ledger.objectOf(owner), { controller: false }) },
      'kubectl-patch',
    );
    return Object.assign(thing, { owner: owner.uid });
  },

  /** A later step of the job does. */
  async protect({ dice, ledger }, party) {
    const own = ledger.live().filter((one) => one.maker === party.name && (isShared(one) || one.sort === 'namespace'));
    const thing = isJob(party) && dice.pick(own);
    if (!thing) return undefined;
    const name = dice.chance(0.15) ? dice.pick(STANDING) : thing.sort === 'namespace' && thing.name;
    if (name) party.protect.push(name);
    else party.keepObjects.push(thing);
    addPolicy([party.tracked], protectionsOf(party));
    party.hasAddedPolicy = true;
    return thing;
  },
};

const WEIGHTED = [...Object.keys(EVENTS), ...Array(8).fill('create'), 'helmInstall', 'own'];

export async function happen(world, party, event = world.dice.pick(WEIGHTED)) {
  const result = await EVENTS[event](world, party);
  if (result) world.log.push({ event, by: party.name, on: result.key ?? result.name ?? result.metadata.name });
  return result;
}

export const passTime = (ms) => vi.setSystemTime(Date.now() + ms);
