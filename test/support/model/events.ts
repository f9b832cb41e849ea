import { vi } from 'vitest';
import { addPolicy } from '../../../src/store/related-jobs.ts';
import { ownedBy } from '../objects.ts';
import { manifest } from './kinds.ts';
import { helmMarks, MAKERS, make, pointingAt, STANDING, webhooksIn } from './makers.ts';
import { protectionsOf } from './steps.ts';

/*
 * Where nothing in the cluster or the journal could tell the truth, no history goes. A job is blind if it has no
 * recorder, or if a sweep or `delete` ends it, which have no recording.
 *
 * 1. Nobody else creates a binding for the accounts of a blind job.
 * 2. A blind job binds no role that the other job has made since it began, with the same program and without Helm.
 * 3. A job without a recorder replaces no role, binding or webhook.
 * 4. A binding or webhook is not pointed elsewhere in the second of its creation.
 * 5. No need arises under 3 s before a delete. A takeover may, of a thing that needs nothing and has no owner.
 * 6. Webhook configurations own nothing and have no owner. APIServices do not occur.
 * 7. A job that added a protection, and that a sweep or `delete` ends, lives long enough to write it into its marks.
 * 8. Nobody but the job puts anything into its namespaces or its releases, or makes its namespaces an owner.
 * 9. A workload or a custom resource comes to own only what is older. Its controller may have made anything else.
 * 10. Outside its namespaces, a blind job gives no rights to an account that it made, unless one release has both.
 * 11. Where requests fail, no workload or custom resource owns anything, and none of the latter names a Secret. The
 *     look through every kind passes over one that does not answer, or a single dead API would hold everything.
 */

const SORTS = [...Object.keys(MAKERS), 'binding', 'binding', 'workload', 'workload', 'data'];
const isJob = ({ name }) => name !== 'platform';
const isShared = ({ namespace, sort, isRecord }) =>
  sort !== 'namespace' && !isRecord && (!namespace || STANDING.includes(namespace));

function deploy(world, actor, count) {
  const { party, release, change } = actor;
  const version = ++release.version;
  const labels = { owner: 'helm', name: release.name, version: `${version}`, status: 'deployed' };
  const record = manifest('Secret', release.namespace, `sh.helm.release.v1.${release.name}.v${version}`);
  const wanted = { ...record, metadata: { ...record.metadata, labels }, type: 'helm.sh/release.v1' };
  world.ledger.add(party.client.create(wanted, 'helm'), { maker: party.name, release, change, isRecord: true });
  for (let index = 0; index < count; index++) MAKERS[world.dice.pick(SORTS)](world, actor);
  return release;
}

/** As `helm install --take-ownership` does. */
export function adopt(world, party, thing) {
  const release = { name: world.name(), namespace: party.namespaces[0] ?? STANDING[0] };
  party.client.patch(world.ledger.objectOf(thing), { metadata: helmMarks(release) }, 'helm');
  return Object.assign(thing, { adopter: party.name, release });
}

function ownersOf(ledger, thing) {
  const owner = ledger.things.find(({ uid }) => uid === thing.owner);
  return owner ? [owner, ...ownersOf(ledger, owner)] : [];
}

/** What a party may do. Each returns nothing if the cluster offers no occasion for it. */
export const EVENTS = {
  create: (world, party) => MAKERS[world.dice.pick(SORTS)](world, { party }),

  createNamespace(world, party) {
    if (!party.records) return undefined;
    const name = `${party.name}-${party.namespaces.length}`;
    party.namespaces.push(name);
    return make(world, { party }, manifest('Namespace', undefined, name));
  },

  apply({ dice, ledger, name }, party) {
    const thing = dice.pick(ledger.live().filter(isShared));
    const patch = { metadata: { labels: { revision: name() } } };
    return thing && party.client.patch(ledger.objectOf(thing), patch, 'kubectl-client-side-apply');
  },

  replace(world, party) {
    const { dice, ledger } = world;
    const sorts = party.records ? ['data', 'class', 'role', 'binding', 'webhook'] : ['data', 'class'];
    const fits = (one) =>
      (one.name === 'spare' || (isShared(one) && sorts.includes(one.sort))) &&
      (one.isOld || one.maker === party.name) &&
      !(one.release || one.repointedBy || one.owner || ledger.things.some(({ owner }) => owner === one.uid));
    const old = isJob(party) && dice.pick(ledger.live().filter(fits));
    if (!old) return undefined;
    const object = ledger.objectOf(old);
    party.client.delete(object, party.program);
    const { namespace, name, needs, serves, accounts, grants } = old;
    const wanted = { ...object, metadata: { namespace, name }, ...(old.sort === 'namespace' && { spec: {} }) };
    const change = old.isOld ? 'replaced' : old.change;
    return make(world, { party, change }, wanted, { needs, serves, accounts, grants });
  },

  helmInstall(world, party) {
    const namespace = (world.dice.chance(0.75) && world.dice.pick(party.namespaces)) || world.dice.pick(STANDING);
    const release = { name: world.name(), namespace, version: 0, installer: party.name };
    world.releases.push(release);
    return deploy(world, { party, release }, 2 + world.dice.below(3));
  },

  helmUpgrade(world, party) {
    const release = world.dice.pick(
      world.releases.filter(({ installer }) => [party.name, 'platform'].includes(installer)),
    );
    const change = release?.installer === party.name ? undefined : 'upgraded a release';
    return release && deploy(world, { party, release, change }, 1 + world.dice.below(2));
  },

  adopt(world, party) {
    const fits = (one) => isShared(one) && !one.change && !one.adopter && ![party.name, 'platform'].includes(one.maker);
    const thing = world.dice.pick(world.ledger.live().filter((one) => fits(one) && world.isInReach(one)));
    return thing && adopt(world, party, thing);
  },

  repoint({ dice, ledger, isInReach }, party) {
    // Exclusion 4.
    const isSettled = (one) => Date.parse(ledger.objectOf(one).metadata.creationTimestamp) + 1000 <= Date.now();
    const home = party.namespaces[0] ?? 'platform';
    const fits = (one) => isShared(one) && one.serves && !one.serves.includes(home) && !one.repointedBy && !one.adopter;
    const thing = dice.pick(
      ledger.live().filter((one) => fits(one) && one.maker !== party.name && isSettled(one) && isInReach(one)),
    );
    if (!thing) return undefined;
    const [patch, facts] =
      thing.sort === 'binding' ? pointingAt(home, 'runner') : [{ webhooks: webhooksIn(home) }, { serves: [home] }];
    party.client.patch(ledger.objectOf(thing), patch, party.program);
    return Object.assign(thing, facts, { repointedBy: party.name });
  },

  own({ dice, ledger, hasFaults }, party) {
    // Exclusion 6.
    const all = ledger.live().filter(({ sort }) => sort !== 'webhook');
    const owner = dice.pick(all.filter((one) => isShared(one) && one.maker !== 'platform'));
    const hasController = ['workload', 'custom'].includes(owner?.sort);
    // Exclusion 11.
    if (!owner || (hasController && hasFaults)) return undefined;
    // Exclusion 9.
    const createdAt = (one) => ledger.objectOf(one).metadata.creationTimestamp;
    const mayBeChild = (one) => hasController && createdAt(one) >= createdAt(owner);
    const fits = (one) =>
      !mayBeChild(one) &&
      (isShared(one) || (one.sort === 'namespace' && !STANDING.includes(one.name))) &&
      (!owner.namespace || one.namespace === owner.namespace) &&
      !(one.owner || one === owner || ownersOf(ledger, owner).includes(one));
    const thing = dice.pick(all.filter(fits));
    if (!thing) return undefined;
    party.client.patch(
      ledger.objectOf(thing),
      { metadata: ownedBy(ledger.objectOf(owner), { controller: false }) },
      'kubectl-patch',
    );
    return Object.assign(thing, { owner: owner.uid });
  },

  /** A later step of the job does. */
  protect({ dice, ledger }, party) {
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

const WEIGHTED = [...Object.keys(EVENTS), ...Array(8).fill('create'), 'helmInstall'];

export function happen(world, party, event = world.dice.pick(WEIGHTED)) {
  const result = EVENTS[event](world, party);
  if (result) world.log.push({ event, by: party.name, on: result.key ?? result.name ?? result.metadata.name });
  return result;
}

export const passTime = (ms) => vi.setSystemTime(Date.now() + ms);
