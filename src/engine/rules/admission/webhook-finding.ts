import type { Failure } from '../../../cluster/client/api.ts';
import { backendOf } from '../../../cluster/resources/kinds/webhooks.ts';
import { refOf } from '../../../cluster/resources/reference.ts';
import { namespacesCalledIn } from '../../../cluster/resources/refusers.ts';
import { type Finding, type FindingFacts, finding, type RefusalBy } from '../../finding.ts';
import { valueOr } from '../../lookup.ts';
import type { ClusterState } from '../../state.ts';

/** Names are unique only within one configuration, so the Service in the error tells namesakes apart. */
function findEntry(state: ClusterState, { name, message }: RefusalBy<'webhook'>): FindingFacts['webhook']['found'] {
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

export function webhookFinding(
  state: ClusterState,
  namespace: string,
  refusal: RefusalBy<'webhook'>,
  listFailure: Failure | undefined,
): Finding<'webhook'> {
  const facts = { refusal, found: findEntry(state, refusal), listFailure };
  return finding('webhook', namespace, refusal.subject, facts, `${refusal.name} ${refusal.isUnreachable}`);
}
