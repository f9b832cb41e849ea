import { isTransient } from '../../cluster/client/retry.ts';
import { isNamespace, refOf } from '../../cluster/resources/reference.ts';
import { namespacesCalledIn } from '../../cluster/resources/refusers.ts';
import { backendOf } from '../../cluster/resources/webhooks.ts';
import { type Facts, type Finding, finding, type RefusalBy } from '../finding.ts';
import { isBackendGoing, valueOr } from '../lookup.ts';
import { read } from '../observation.ts';
import { rereadAt } from '../reads/pace.ts';
import type { Proposals, Situation } from '../situation.ts';
import type { ClusterState } from '../state.ts';
import { step } from '../step.ts';

/** Names are unique only within one configuration, so the Service in the error tells namesakes apart. */
function findEntry(state: ClusterState, { name, message }: RefusalBy<'webhook'>): Facts['webhook']['found'] {
  const all = valueOr(state.webhooks, []).flatMap((configuration) =>
    configuration.entries
      .filter((entry) => entry.name === name)
      .map((entry) => ({ configuration: refOf(configuration), entry })),
  );
  const called = namespacesCalledIn(message);
  return (
    all.find(({ entry }) => called.includes(backendOf(entry) ?? '')) ??
    all.find(({ entry }) => state.namespaces.has(backendOf(entry) ?? '')) ??
    all[0]
  );
}

function detect({ state, present }: Situation): Finding<'webhook'>[] {
  const listed = state.webhooks?.result;
  const listFailure = listed?.ok === false ? listed.failure : undefined;
  return present.flatMap(({ name, refusals }) =>
    refusals.flatMap((refusal) => {
      if (refusal.by !== 'webhook') return [];
      const facts = { refusal, found: findEntry(state, refusal), listFailure };
      return finding(
        'webhook',
        name,
        refusal.subject,
        facts,
        `${refusal.name} ${refusal.isUnreachable}`,
      ) as Finding<'webhook'>;
    }),
  );
}

const byBackend = (findings: Finding<'webhook'>[]): Map<string, Finding<'webhook'>[]> =>
  Map.groupBy(findings, ({ found }) => (found && backendOf(found.entry)) ?? '');

/** The namespaces whose webhooks stand in the way. Those can be removed only once the namespace is Terminating. */
export const obstructingBackends = (situation: Situation): Set<string> => new Set(byBackend(detect(situation)).keys());

/** An admission webhook refuses a write, or does not answer. One that is served from a namespace of ours is removed. */
export function* webhook(situation: Situation): Proposals {
  const { state } = situation;
  const findings = detect(situation);
  yield* findings;
  const listed = state.webhooks?.result;
  const isInDoubt = findings.length > 0 || (listed?.ok === false && isTransient(listed.failure));
  if (state.closedAt === undefined)
    yield read('webhooks', {
      notBefore: rereadAt(state.webhooks, isInDoubt && !state.policy.dryRun, state.backendsChangedAt),
    });
  for (const [name, own] of byBackend(findings)) {
    const home = state.namespaces.get(name);
    if (!home || home.presence === 'replaced') continue;
    // A dead webhook that keeps its own namespace from being deleted can never wait for that delete to be accepted.
    const isDeadlock = own.some(
      ({ refusal, subject }) => refusal.isUnreachable && isNamespace(subject) && subject.name === name,
    );
    if (!state.policy.dryRun && !isBackendGoing(home) && !isDeadlock) continue;
    // Once one webhook of a backend is in the way, all of that backend's go: they are about to die with it.
    for (const configuration of valueOr(state.webhooks, [])) {
      const ours = configuration.entries.filter((entry) => backendOf(entry) === name);
      if (ours.length === 0) continue;
      const patch = { webhooks: configuration.entries.filter((entry) => !ours.includes(entry)) };
      yield step(
        'remove-webhooks',
        configuration,
        name,
        { verb: 'patch', patch },
        {
          key: `remove-webhooks ${configuration.uid} ${name}`,
          resourceVersion: configuration.resourceVersion,
          backend: home.ref,
          removes: { webhooks: ours },
          clears: own.filter(({ refusal }) => ours.some((entry) => entry.name === refusal.name)),
        },
      );
    }
  }
}
