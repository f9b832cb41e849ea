import { releaseRecordedIn } from '../../inventory/helm.ts';
import { read } from '../observation.ts';
import { keptDefinitions } from '../outside/stale-definitions.ts';
import { claimsGoneAt } from '../outside/volumes.ts';
import type { Assessed, Proposals, Situation } from '../situation.ts';
import { isOperators } from '../situation.ts';
import type { ClusterState } from '../state.ts';

const MOST_LOGS = 3;

/** A release's record goes with its namespace, so it is read at the first sign that the namespace may stick. */
function* readHooks({ name, ns, judgements, refusals }: Assessed, { policy, closedAt }: ClusterState): Proposals {
  const mayStick = closedAt !== undefined || refusals.length > 0 || judgements.some(isOperators);
  if (policy.dryRun || !mayStick || ns.preDeleteHooks.size >= ns.releases.size) return;
  const records = Map.groupBy(ns.objects.values(), ({ resource, name }) => releaseRecordedIn(resource.name, name));
  for (const [release, revisions] of records) {
    if (!release || ns.preDeleteHooks.has(release)) continue;
    const record = revisions.reduce((a, b) => (a.name.localeCompare(b.name, 'en', { numeric: true }) > 0 ? a : b));
    yield read('preDeleteHooks', { name: release, scope: name, release, record });
  }
}

/** Reads for the report what would vanish with a namespace, and at the end what points at those that went. */
export function* readTraces({ state, open, present, selection }: Situation): Proposals {
  const { closedAt, policy, namespaces } = state;
  const since = policy.dryRun ? 0 : (closedAt ?? 0);
  for (const { warnings, ref } of open)
    if ((warnings?.askedAt ?? -1) < since) yield read('warnings', { scope: ref.name });
  for (const assessed of present) yield* readHooks(assessed, state);
  for (const { name, ns, judgements } of present) {
    const all = [...new Set(judgements.map(({ operators }) => operators))].flat();
    // That of a running operator is of use only if the namespace stays.
    const wanted = all.filter((one) => one.state === (closedAt === undefined ? 'broken' : 'live'));
    const byId = new Map(wanted.map((one) => [one.id, one]));
    for (const { id, facts, namespace = '', state: standing } of byId.values().take(MOST_LOGS)) {
      if (facts.is !== 'pod' || !facts.container || ns.logs.has(id)) continue;
      const pod = { namespace, pod: facts.pod, container: facts.container };
      yield read('log', { name: id, scope: name, pod, isShared: standing === 'live' && !namespaces.has(namespace) });
    }
  }
  if (closedAt === undefined || state.backReferences) return;
  const hadClaims = claimsGoneAt(state) > 0;
  if (!hadClaims && !namespaces.values().some(({ presence }) => presence === 'gone')) return;
  yield read('backReferences', {
    hasVolumes: hadClaims || namespaces.values().some(({ hadVolumes }) => hadVolumes),
    definitions: keptDefinitions(selection).flatMap(({ object }) =>
      object.mayHaveConversionWebhook ? [object.name] : [],
    ),
  });
}
