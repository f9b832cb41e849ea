// What may and what must become of each thing, from the ledger alone. It shares no code with the gate, and never looks
// at labels, annotations, ages or managed fields. What it puts in neither set may go or stay.

const BINDINGS = ['ClusterRoleBinding', 'RoleBinding'];
const isBinding = ({ kind }) => BINDINGS.includes(kind);
const isWebhook = ({ kind }) => kind.endsWith('WebhookConfiguration');
const isNamespace = ({ kind }) => kind === 'Namespace';
const homeOf = (thing) => (isNamespace(thing) ? thing.name : thing.namespace);
const holderOf = ({ adopter, maker }) => adopter ?? maker;
const isFor = ({ release, serves }, namespace) => release?.namespace === namespace || serves?.includes(namespace);
const isProtected = (thing, { protect, keepObjects }) =>
  protect.includes(homeOf(thing)) || keepObjects.some(({ kind, name }) => kind === thing.kind && name === thing.name);

/** Why it stays whoever needs it or not. `jobs` are those whose things this step may take. */
function reasonOfItsOwn(thing, jobs) {
  const isOver = (party) => jobs.some(({ name }) => name === party);
  // To take a thing in, or to point it elsewhere, does not make it one's own.
  const job = jobs.find(({ name }) => name === thing.maker);
  if (!job) return thing.isCopy ? 'a copy' : thing.adopter ? 'only taken in' : 'foreign';
  if (thing.change) return thing.change;
  if (thing.adopter && !isOver(thing.adopter)) return 'adopted by another release';
  if (thing.repointedBy && !isOver(thing.repointedBy)) return 'points at somebody else';
  if (isProtected(thing, job)) return job.protect.includes(homeOf(thing)) ? 'protect' : 'keep-objects';
  // Whoever names a namespace to `delete` answers for all that goes with it.
  if (isNamespace(thing) && job.afterKill === 'delete') return undefined;
  const isMarked =
    job.scope === 'created' || (job.records && ['role', 'binding', 'webhook', 'custom'].includes(thing.sort));
  return thing.pin ?? (isMarked && thing.usedBy?.some((user) => !isOver(user)) ? 'held by a running job' : undefined);
}

/** "A needs B", as pairs of B and the sort of need. `isOthers` tells whose bindings make a role somebody else's. */
function needsOf(thing, things, isOthers) {
  const named = things.filter(({ key }) => thing.needs.includes(key));
  const alike = things.filter((one) => holderOf(one) === holderOf(thing));
  const isBoundByOthers = () => things.some((one) => isBinding(one) && one.needs.includes(thing.key) && isOthers(one));
  return [
    ...named.map((one) => [one, `${thing.sort} needs ${one.sort}`]),
    // Rights that a job gave to an account that is not known to be its own were lent, and end with the job.
    ...alike
      .filter(
        ({ accounts, maker }) => maker === thing.maker && accounts?.includes(thing.key) && thing.isRecorded !== false,
      )
      .map((one) => [one, 'account needs binding']),
    ...alike
      .filter((one) => isNamespace(thing) && isFor(one, thing.name))
      .map((one) => [one, 'is for a namespace that stays']),
    ...things
      .filter(({ key }) => thing.grants?.includes(key) && isBoundByOthers())
      .map((one) => [one, 'role needs definition']),
    ...things.filter(({ uid }) => uid === thing.owner).map((one) => [one, 'owns what stays']),
    ...things
      .filter(({ uid }) => uid === thing.goesWith && thing.isOld)
      .map((one) => [one, 'would take a volume along']),
  ];
}

/** A namespace stays if the garbage collector, or a volume's policy, would take along one of the things that `matter`. */
function withPins(things, matters) {
  const precious = things.filter(matters);
  function pinOf({ uid, name }) {
    if (precious.some(({ owner }) => owner === uid)) return 'namespace owns what stays';
    const isClaim = (one) => one.namespace === name && precious.some(({ goesWith }) => goesWith === one.uid);
    return things.some(isClaim) ? 'namespace would take a volume along' : undefined;
  }
  return things.map((one) => (isNamespace(one) ? { ...one, pin: pinOf(one) } : one));
}

const goingNamespaces = (things, jobs) =>
  things.filter((one) => isNamespace(one) && !reasonOfItsOwn(one, jobs)).map(({ name }) => name);

/** Whoever took a thing over has no claim on it once their namespace has gone. */
function withoutLapsedClaims(things) {
  const isThere = (namespace) => things.some((one) => isNamespace(one) && one.name === namespace);
  return things.map((one) => ({
    ...one,
    adopter: one.adopter && isThere(one.release.namespace) ? one.adopter : undefined,
    repointedBy: one.serves?.some(isThere) ? one.repointedBy : undefined,
    isForNobody: one.serves?.some(isThere) === false,
  }));
}

/** The reason for each UID that has to outlive the step. `stayed` has the UIDs that did, whose needs count too. */
export function whatMustStay(given, jobs, stayed) {
  const all = given.map((one) => ({ ...one, isRecorded: jobs.find(({ name }) => name === one.maker)?.records }));
  const things = withPins(withoutLapsedClaims(all), ({ isOld, repointedBy }) => isOld && !repointedBy);
  const going = goingNamespaces(things, jobs);
  const isKept = (one) => reasonOfItsOwn(one, jobs) === 'keep-objects';
  const isJobs = (one) => jobs.some(({ name }) => name === one.maker) && !one.change;
  const isInGoing = (uid) => going.includes(homeOf(things.find((one) => one.uid === uid) ?? {}));
  // A job's webhook goes as its backend goes. A new volume goes with its claim, and what a namespace owns with that.
  const isDoomed = (one) =>
    going.includes(homeOf(one)) ||
    (isWebhook(one) && isJobs(one) && going.includes(one.serves[0]) && !isKept(one)) ||
    (one.goesWith && (one.isOld ? isInGoing(one.goesWith) : !stayed.has(one.goesWith)) && !isKept(one)) ||
    isInGoing(one.owner);
  const outside = things.filter((one) => !isDoomed(one));
  const reasons = new Map(outside.map((one) => [one.uid, reasonOfItsOwn(one, jobs)]).filter(([, reason]) => reason));
  for (const { uid, owner } of outside)
    if (!reasons.has(uid) && reasons.get(owner) === 'foreign') reasons.set(uid, 'owned by what stays');
  const staying = new Set(outside.filter(({ uid }) => reasons.has(uid) || stayed.has(uid)));
  const isOthers = (binding) =>
    staying.has(binding) &&
    !binding.isForNobody &&
    !going.includes(binding.serves[0]) &&
    ['foreign', 'only taken in', 'adopted by another release', 'points at somebody else'].includes(
      reasonOfItsOwn(binding, jobs),
    );
  for (const thing of staying) {
    for (const [needed, reason] of needsOf(thing, outside, isOthers)) {
      if (!reasons.has(needed.uid)) reasons.set(needed.uid, reason);
      staying.add(needed);
    }
  }
  return reasons;
}

/** Under `scope: dependents`, the table of docs/scopes.md. */
function dependsOn(namespaces, thing, things, job) {
  if (thing.release) return namespaces.includes(thing.release.namespace);
  if (thing.serves) return thing.serves.every((one) => namespaces.includes(one));
  const bindings = things.filter((one) => isBinding(one) && one.needs.includes(thing.key));
  const follows = (one) =>
    !reasonOfItsOwn(one, [job]) && !one.repointedBy && !one.adopter && namespaces.includes(one.serves[0]);
  // Without a recording, nothing shows who made a role.
  return job.records && bindings.length > 0 && bindings.every(follows);
}

/** What is plainly this job's own, within its scope, and needed by nothing that might stay. */
export function whatMustGo(all, job, scope) {
  const isPlain = (one) =>
    !reasonOfItsOwn(one, [job]) && !(one.adopter || one.repointedBy || one.usedBy?.length || one.isCopy || one.owner);
  const things = withPins(all, (one) => !isPlain(one));
  const own = things.filter((one) => isNamespace(one) && one.maker === job.name && !one.change);
  const namespaces = own.filter((one) => isPlain(one) && !one.pin).map(({ name }) => name);
  const takesAlong = ({ uid }) => things.some((one) => one.goesWith === uid && !isPlain(one));
  const isDue = (one) =>
    isPlain(one) &&
    !takesAlong(one) &&
    !own.some(({ name }) => name === homeOf(one)) &&
    (scope === 'created' || dependsOn(namespaces, one, things, job));
  const isInside = (one) => namespaces.includes(homeOf(one));
  const going = new Set(things.filter((one) => isInside(one) || isDue(one)));
  const staying = new Set(things.filter((one) => !going.has(one)));
  for (const thing of staying) {
    // Any workload there may be what answers a webhook.
    const isBackend = (one) => isFor(thing, one.namespace) || thing.served?.includes(one.namespace);
    const backends = things.filter((one) => isWebhook(thing) && one.sort === 'workload' && isBackend(one));
    // A workload may use any right of its account, whoever made that, and so may an account that the job took over.
    const users = [...thing.needs, thing.adopter === job.name && thing.key];
    const rights = things.filter(({ accounts }) => accounts?.some((key) => users.includes(key)));
    for (const needed of [...needsOf(thing, things, () => true).map(([one]) => one), ...backends, ...rights]) {
      if (!isInside(needed) && going.delete(needed)) staying.add(needed);
    }
  }
  return [...going];
}
