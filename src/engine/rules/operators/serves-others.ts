import { isDenied } from '../../../cluster/client/api.ts';
import { isNamespace, type ObjectRef } from '../../../cluster/resources/reference.ts';
import { gapsOf, type Judgement } from '../../../finalizers/judge.ts';
import type { Operator } from '../../../finalizers/signal.ts';
import { finding } from '../../finding.ts';
import { hasRunningPods, isTerminating, ownAccountNamespace, valueOr, webhookBackends } from '../../lookup.ts';
import { type Assessed, type Draft, isOperators, type Proposals, type Situation } from '../../situation.ts';
import { type Wait, wait } from '../../wait.ts';
import type { Cleanup } from '../../work.ts';
import { isWorthWaiting } from '../../work.ts';
import { obstructingBackends } from '../admission/webhook.ts';
import { isLeftForGood } from './dead-end.ts';

/** Namespaces of ours that all the others rely on: for a working webhook or API, or for our own account. */
function findBackends(situation: Situation): Set<string> {
  const { state, present } = situation;
  const services = valueOr(state.apiServices, []);
  const serving = webhookBackends(state).union(new Set(services.map(({ spec }) => spec.service.namespace)));
  const broken = obstructingBackends(situation).union(
    new Set(services.flatMap(({ spec, outage }) => (outage ? [spec.service.namespace] : []))),
  );
  const own = ownAccountNamespace(state);
  const backends = present.filter(
    ({ name, ns }) => name === own || (serving.has(name) && !broken.has(name) && hasRunningPods(ns)),
  );
  return new Set(backends.map(({ name }) => name));
}

/** Any pod of a job may serve its operators, as a hook does. But an object that stands for this namespace waits for it. */
function cleanupElsewhere({ name, ns }: Assessed, { state, cleanups }: Situation): Cleanup | undefined {
  if (!hasRunningPods(ns)) return undefined;
  return cleanups.find(
    ({ client, object }) =>
      client !== name &&
      (!state.namespaces.has(client) || ns.target.siblings.has(client)) &&
      object.name !== name &&
      !ns.namespace?.owners.some(({ uid }) => uid === object.uid),
  );
}

/** A namespace hosts an operator, a hook, a webhook or an API that another of ours needs. It goes last. */
export function* servesOthers(situation: Situation, { waits }: Draft): Proposals {
  const { state, present, everywhere, outside, drainEndsAt } = situation;
  const [byHost, backends] = [situation.work, findBackends(situation)];
  // Where the evidence has a gap, any running pod may be the operator.
  const isInDoubt = (one: Judgement): boolean =>
    gapsOf(one).length > 0 || one.operators.some(({ state }) => state === 'broken');
  const awaited = everywhere.flatMap(({ name, ns, judgements }) =>
    judgements
      .filter((one) => isOperators(one) && isInDoubt(one) && isWorthWaiting(one, ns, situation))
      .map((judgement) => ({ client: name, judgement })),
  );
  const unsure = awaited.filter(({ judgement }) => gapsOf(judgement).length > 0);
  const mayPass = unsure.filter(({ judgement }) =>
    gapsOf(judgement).some(({ failure }) => failure && !isDenied(failure)),
  );
  const own = ownAccountNamespace(state);
  for (const host of present.filter((one) => !isTerminating(one.ns))) {
    const { name, ns } = host;
    const reliedOnBy = (other: ObjectRef, until = drainEndsAt): Wait =>
      wait(ns.ref, 'deletion', { is: 'relied-on' }, until, other);
    const served = (byHost.get(name) ?? []).filter(({ client }) => client !== name);
    const first = served.find(({ judgement }) => judgement.object.deletedAt !== undefined) ?? served[0];
    if (first) {
      const { object, finalizer } = first.judgement;
      const why = { is: 'serves', operator: first.operator, finalizer, on: object } as const;
      const until = isNamespace(object) && object.deletedAt === undefined ? drainEndsAt : Infinity;
      yield wait(ns.ref, 'deletion', why, until, object);
      if (until > situation.now && !state.policy.dryRun)
        yield finding('serves-others', name, ns.ref, { operator: first.operator, finalizer, on: object });
    }
    const cleanup = cleanupElsewhere(host, situation);
    if (cleanup) yield reliedOnBy(cleanup.object, cleanup.until);
    // One that crash-loops has the whole of `grace` to recover in, wherever its objects are.
    const isBrokenHere = ({ state, namespace }: Operator): boolean => state === 'broken' && namespace === name;
    const recovering = awaited.find(
      ({ client, judgement }) => client !== name && judgement.stripAt && judgement.operators.some(isBrokenHere),
    );
    if (recovering) yield reliedOnBy(recovering.judgement.object);
    const waitsForThis = (other: Assessed): boolean =>
      (byHost.get(other.name)?.some(({ client }) => client === name) ?? false) ||
      (waits.get(other.ns.ref.uid)?.some(({ on }) => on?.uid === ns.ref.uid) ?? false);
    const reliant = backends.has(name)
      ? present.find(
          (other) => !backends.has(other.name) && !waitsForThis(other) && !isLeftForGood(other, situation.now),
        )
      : undefined;
    if (reliant) yield reliedOnBy(reliant.ns.ref);
    const doubt = hasRunningPods(ns) ? [...mayPass, ...unsure].find(({ client }) => client !== name) : undefined;
    if (doubt) {
      const { object, finalizer } = doubt.judgement;
      const until = mayPass.includes(doubt) ? Infinity : drainEndsAt;
      yield reliedOnBy(object, until);
      if (!first && until > situation.now && !state.policy.dryRun)
        yield finding('serves-others', name, ns.ref, { operator: undefined, finalizer, on: object });
    }
    // Our own account goes with its namespace, so what is outside is seen to first.
    if (name === own && outside.pending[0]) yield reliedOnBy(outside.pending[0].object);
  }
}
