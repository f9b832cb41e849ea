import { backendOf } from '../../cluster/resources/webhooks.ts';
import { finding } from '../finding.ts';
import { hasRunningPods, isTerminating, valueOr } from '../lookup.ts';
import { accountOf } from '../operators/grants.ts';
import { gapsOf } from '../operators/judge.ts';
import { isOperators, type Proposals, type Situation } from '../situation.ts';
import { wait } from '../wait.ts';
import { isWorthWaiting, unfinishedWork } from '../work.ts';
import { obstructingBackends } from './webhook.ts';

/** Namespaces of ours that all the others rely on: for a working webhook or API, or for our own account. */
function findBackends(situation: Situation): Set<string> {
  const { state, present } = situation;
  const services = valueOr(state.apiServices, []);
  const serving = new Set([
    ...valueOr(state.webhooks, []).flatMap(({ entries }) => entries.map(backendOf)),
    ...services.map(({ spec }) => spec.service.namespace),
  ]);
  const broken = obstructingBackends(situation).union(
    new Set(services.flatMap(({ spec, outage }) => (outage ? [spec.service.namespace] : []))),
  );
  const own = accountOf(valueOr(state.self, ''))?.namespace;
  const backends = present.filter(
    ({ name, home }) => name === own || (serving.has(name) && !broken.has(name) && hasRunningPods(home)),
  );
  return new Set(backends.map(({ name }) => name));
}

/** A namespace hosts an operator, a webhook or an API that another of ours needs. It goes last. */
export function* servesOthers(situation: Situation): Proposals {
  const { present, drainEndsAt } = situation;
  const [byHost, backends] = [unfinishedWork(situation), findBackends(situation)];
  // Where the evidence has a gap, any running pod may be the operator.
  const unsure = present.filter(({ home, judgements }) =>
    judgements.some((one) => isOperators(one) && gapsOf(one).length > 0 && isWorthWaiting(one, home, situation)),
  );
  for (const { name, home } of present.filter((one) => !isTerminating(one.home))) {
    const served = (byHost.get(name) ?? []).filter(({ client }) => client !== name);
    const first = served.find(({ judgement }) => judgement.object.deletedAt !== undefined) ?? served[0];
    if (first) {
      const { object, finalizer } = first.judgement;
      const why = { is: 'serves', operator: first.operator, finalizer, on: object } as const;
      const until = object.deletedAt === undefined ? drainEndsAt : Infinity;
      yield wait(home.ref, 'deletion', why, until, object);
      if (until > situation.now && !situation.state.policy.dryRun)
        yield finding('serves-others', name, home.ref, { why });
    }
    const waitsForThis = (other: string): boolean => byHost.get(other)?.some(({ client }) => client === name) ?? false;
    const reliant = backends.has(name)
      ? present.find((other) => !backends.has(other.name) && !waitsForThis(other.name))
      : undefined;
    const client = reliant ?? (hasRunningPods(home) ? unsure.find((other) => other.name !== name) : undefined);
    if (client) yield wait(home.ref, 'deletion', { is: 'relied-on' }, drainEndsAt, client.home.ref);
  }
}
