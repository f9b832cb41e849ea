import { namespacesNamedBy } from '../../cluster/resources/fields/links.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { customKeyOf, keyOf, type ObjectRef, refOf } from '../../cluster/resources/reference.ts';
import type { Judgement } from '../../finalizers/judge.ts';
import { assumedNeeds } from '../../inventory/needs/assumed-needs.ts';
import { type AssumedNeeds, orderOf } from '../../inventory/needs/graph-order.ts';
import { keysOf } from '../../inventory/needs/needs.ts';
import { indexBy } from '../../inventory/needs/users.ts';
import {
  ancestorsOf,
  contentsOf,
  hasRunningPods,
  isOpen,
  isTerminating,
  mayBeDeleted,
  ownAccountNamespace,
} from '../lookup.ts';
import { type Deletion, isOperators, type Proposals, type Situation } from '../situation.ts';
import type { ClusterState, NamespaceState } from '../state.ts';
import { step } from '../step.ts';
import type { TimedNeed, Wait } from '../wait.ts';
import { wait } from '../wait.ts';
import { warning } from '../warning.ts';
import { isWorthWaiting } from '../work.ts';
import { obstructingConfigurations } from './admission/webhook.ts';
import { withOwnersFirst } from './operators/owned-parts.ts';
import { awaitedInGroup } from './operators/stalled-operator.ts';
import { driversOf } from './pods/storage-driver.ts';

/** An operator may need what an object names, such as its provider's configuration, in order to finalize it. */
function* namedInSpecs(judgements: Judgement[], situation: Situation): Generator<TimedNeed> {
  const { state, drainEndsAt: until } = situation;
  const isAwaited = (one: Judgement): boolean =>
    one.verdict !== 'gone' && isWorthWaiting(one, contentsOf(state, one.object), situation);
  const naming = judgements.filter((one) => one.object.names?.length && isAwaited(one));
  if (naming.length === 0) return;
  const undeleted = new Set(judgements.map(({ object }) => object).filter(({ deletedAt }) => deletedAt === undefined));
  const owned = situation.everywhere.flatMap(({ ns }) => [
    ...ns.objects.values().filter(({ owners, resource }) => owners.length > 0 && !isBuiltInGroup(resource.group)),
  ]);
  const byKey = indexBy(undeleted.union(new Set(owned)), (one) => [...keysOf(one), customKeyOf(one)]);
  const live = new Set(judgements.flatMap(({ object, verdict }) => (verdict === 'live' ? [object] : [])));
  for (const { object, verdict } of naming) {
    const contents = contentsOf(state, object);
    const [owners, isControlled] = [ancestorsOf(object, contents), object.owners.some(({ controller }) => controller)];
    const named = object.names?.flatMap((name) => byKey.get(name) ?? []) ?? [];
    // An owner goes before what it owns, unless that names it and no controller would make that again.
    const isKin = (other: ClusterObject): boolean =>
      owners.has(other) ? isControlled || !named.includes(other) : ancestorsOf(other, contents).has(object);
    // An owner's delete would take the named object along.
    const needed = named.flatMap((other) => [other, ...ancestorsOf(other, contentsOf(state, other))]);
    for (const other of undeleted.intersection(new Set(needed))) {
      if (other !== object && (verdict !== 'silent' || live.has(other)) && !isKin(other))
        yield { from: keyOf(object), to: keyOf(other), until };
    }
  }
}

/** The namespace that a key of `names` lies in. */
const namespaceIn = (key: string): string => / (.*?)\//.exec(key)?.[1] ?? '';

/** What objects outside need of our namespaces: an operator, a storage driver, or what their spec names. */
function* neededNamespaces(going: Deletion[], situation: Situation): Generator<TimedNeed> {
  const { state, outside, drainEndsAt } = situation;
  const judgements = Map.groupBy(outside.judgements.filter(isOperators), ({ object }) => object);
  const drivers = driversOf(situation).map(({ host }) => host.name);
  for (const { object, reason } of going) {
    const own = judgements.get(object) ?? [];
    const operators = own
      .flatMap((one) => one.operators)
      .filter(({ state }) => state === 'live' || reason === 'operator');
    const isAwaited = own.some((one) => one.verdict !== 'gone' && isWorthWaiting(one, state.outside, situation));
    // Other rules say how long the namespace of an operator, a driver or an anchor waits.
    const hosts = [
      ...operators.map(({ namespace = '' }) => namespace),
      ...(object.resource.name === 'persistentvolumeclaims' ? drivers : []),
      ...(reason === 'anchor' ? [object.name] : []),
    ];
    const named = [
      ...namespacesNamedBy(object),
      ...(isAwaited && !isBuiltInGroup(object.resource.group) ? (object.names?.map(namespaceIn) ?? []) : []),
    ];
    for (const name of new Set([...hosts, ...named])) {
      const ns = state.namespaces.get(name);
      if (ns) yield { from: keyOf(object), to: ns.ref.uid, until: named.includes(name) ? drainEndsAt : 0 };
    }
  }
}

/** The custom resources outside that any pod of the job may serve: their operator has work to do, or they own something. */
function servedFromInside(deletions: Deletion[], situation: Situation): ClusterObject[] {
  const [{ outside, selection }, isAwaited] = [situation, awaitedInGroup(situation)];
  const uids = new Set([
    ...selection.takenAlong.map(({ root }) => root),
    ...outside.judgements
      .filter((judgement) => isOperators(judgement) && judgement.verdict !== 'gone')
      .map(({ object }) => object.uid),
  ]);
  return deletions
    .map(({ object }) => object)
    .filter((object) => (uids.has(object.uid) && !isBuiltInGroup(object.resource.group)) || isAwaited(object));
}

/** Our own account goes with its namespace, so that one cannot be waited for. */
const isAwaitable = (state: ClusterState, { ref, objects }: NamespaceState): boolean =>
  ref.name !== ownAccountNamespace(state) ||
  !mayBeDeleted(state, ref) ||
  objects.values().some(({ content }) => content);

/** Puts what goes in order, inside our namespaces and outside: nothing goes before what needs it. */
export function* orderByNeed(situation: Situation): Proposals {
  const { state, present, outside, drainEndsAt } = situation;
  const obstructing = obstructingConfigurations(situation);
  // A webhook of ours that is in the way would stop all that it waited for.
  const going = outside.pending.filter(({ object }) => !obstructing.has(object.uid));
  const judgements = [...present.filter(({ ns }) => !isTerminating(ns)), outside].flatMap((one) =>
    one.judgements.filter(isOperators),
  );
  const named = [...namedInSpecs(judgements, situation)];
  if (going.length + named.length === 0) return;

  const refs = new Map<string, ObjectRef>(
    [...going, ...judgements].map(({ object }) => object).map((object) => [keyOf(object), object]),
  );
  const ofNamespaces = [...neededNamespaces(going, situation)];
  const gates = situation.selection.needs
    .filter(({ from, to }) => refs.has(from) && refs.has(to))
    .map((need) => ({ ...need, until: Infinity }));
  const known = [...withOwnersFirst(gates, going, situation), ...named, ...ofNamespaces];
  const [ahead, more] = [new Set(ofNamespaces.map(({ from }) => from)), [] as Wait[]];
  // What goes before one of those is ahead too. A Set's iterator also visits what is added on the way.
  const before = Map.groupBy(known, ({ to }) => to);
  for (const key of ahead) for (const { from } of before.get(key) ?? []) ahead.add(from);
  for (const { ref } of state.namespaces.values()) refs.set(ref.uid, ref);
  const verdicts = Map.groupBy(outside.judgements.filter(isOperators), ({ object }) => object);
  const assumed: (AssumedNeeds & { until: number })[] = [];
  const jobs = [...Map.groupBy(going, ({ job }) => job)].map(([job, deletions], index) => {
    const open = job.namespaces.flatMap(({ name }) => state.namespaces.get(name) ?? []).filter(isOpen);
    const objects = deletions.map(({ object }) => object);
    const verdictsOn = (object: ClusterObject): Judgement['verdict'][] =>
      verdicts.get(object)?.map(({ verdict }) => verdict) ?? [];
    for (const { mayLapse, ...needs } of assumedNeeds(objects, verdictsOn))
      if (needs.from.length > 0) assumed.push({ ...needs, until: mayLapse ? drainEndsAt : Infinity });
    // A job's namespaces count as one, and are taken to need all that the job has outside them.
    const [node, first] = [`job ${index}`, open.find((ns) => isAwaitable(state, ns))];
    if (first) {
      refs.set(node, first.ref);
      known.push(...open.map(({ ref }) => ({ from: ref.uid, to: node, until: 0 })));
      assumed.push({ from: [node], to: objects.map(keyOf), until: Infinity });
    }
    const hosts = open.filter((ns) => hasRunningPods(ns) && !isTerminating(ns));
    const cleanup = situation.cleanups.find(({ client }) => open.some(({ ref }) => ref.name === client));
    const served = first ? servedFromInside(deletions, situation) : [];
    const stalled = new Set(
      situation.cleanups.flatMap(({ object, isStalled }) => (isStalled ? [object.resource.group] : [])),
    );

    const next = served.find(({ deletedAt }) => deletedAt === undefined);
    for (const object of served) {
      known.push({ from: keyOf(object), to: node, until: 0 });
      // The cleanups inside may need it in turn, so those come first, unless they seem to wait for it.
      if (cleanup && !ahead.has(keyOf(object)) && !stalled.has(object.resource.group))
        more.push(wait(object, 'deletion', { is: 'goes-after' }, cleanup.until, cleanup.object));
    }
    if (next) more.push(...hosts.map(({ ref }) => wait(ref, 'deletion', { is: 'relied-on' }, drainEndsAt, next)));
    return { open, deletions, node };
  });
  yield* more;

  const order = orderOf(known, assumed);
  const timed = [
    ...order.known,
    ...order.assumed.flatMap((needs, index) => needs.map((need) => ({ ...need, until: assumed[index]?.until ?? 0 }))),
  ];
  for (const { from, to, until } of timed) {
    const subject = refs.get(to);
    if (subject && until > 0) yield wait(subject, 'deletion', { is: 'goes-after' }, until, refs.get(from));
  }
  for (const { from, to } of order.together.filter((need) => named.includes(need))) {
    const pair = [from, to].sort();
    yield warning({ is: 'cycle', objects: pair.flatMap((key) => refs.get(key) ?? []).map(refOf) }, pair.join(' '));
  }

  // What depends on a namespace that may not be deleted is not ours to destroy.
  for (const { open, deletions, node } of state.policy.dryRun ? [] : jobs) {
    const untried = open.filter((ns) => !isTerminating(ns) && !mayBeDeleted(state, ns.ref));
    const late = new Set(timed.flatMap(({ from, to }) => (from === node ? [to] : [])));
    const early = deletions.filter(({ object }) => !late.has(keyOf(object)) && object.deletedAt === undefined);
    const isOursInside = open.some(({ ref }) => ref.name === ownAccountNamespace(state));
    for (const { ref, presence } of early.length > 0 || isOursInside ? untried : [])
      if (presence === 'present') yield step('dry-run-namespace', ref, ref.name, { verb: 'delete' });
    for (const { object, reason } of early)
      if (untried[0] && reason !== 'anchor')
        yield wait(object, 'deletion', { is: 'goes-after' }, Infinity, untried[0].ref);
  }
}
