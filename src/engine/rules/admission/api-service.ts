import { isTransient } from '../../../cluster/client/retry.ts';
import { contentFailure, discoveryFailure, resourcesRemaining } from '../../../cluster/resources/conditions.ts';
import { groupOf } from '../../../cluster/resources/groups.ts';
import { API_SERVICES, type ApiService } from '../../../cluster/resources/kinds/api-services.ts';
import { CONTROLLER_FINALIZER, isLeftToController } from '../../../cluster/resources/namespaces.ts';
import { clusterRef } from '../../../cluster/resources/reference.ts';
import { type Finding, finding } from '../../finding.ts';
import {
  failureIn,
  hasFreshFullList,
  isBackendGoing,
  isTerminating,
  namespacedResources,
  valueOr,
} from '../../lookup.ts';
import { read } from '../../observation.ts';
import { rereadAt } from '../../reads/pace.ts';
import type { Assessed, Proposals, Situation } from '../../situation.ts';
import type { ClusterState, NamespaceState } from '../../state.ts';
import { step } from '../../step.ts';

const groupVersionOf = ({ spec }: ApiService): string => `${spec.group}/${spec.version}`;

const serviceFor = (state: ClusterState, groupVersion: string): ApiService | undefined =>
  valueOr(state.apiServices, []).find((service) => groupVersionOf(service) === groupVersion);

/** The group versions that are down. Each holds every Terminating namespace of the cluster. */
function deadApis(state: ClusterState): string[] {
  const unavailable = valueOr(state.apiServices, []).filter(({ outage }) => outage);
  return [...new Set([...(valueOr(state.discovery, undefined)?.stale ?? []), ...unavailable.map(groupVersionOf)])];
}

function apiFinding(state: ClusterState, ns: NamespaceState, groupVersion: string): Finding {
  const service = serviceFor(state, groupVersion);
  const subject = clusterRef(API_SERVICES, { name: service?.name ?? groupVersion.split('/').reverse().join('.') });
  const condition = discoveryFailure(ns.namespace);
  return finding('api-service', ns.ref.name, subject, { groupVersion, service, condition });
}

function* reads({ state, open }: Situation, dead: string[]): Proposals {
  if (state.closedAt !== undefined) return;
  const known = new Set(namespacedResources(state)?.map(({ name }) => name));
  const isUnexplained = ({ namespace, listings }: NamespaceState): boolean =>
    discoveryFailure(namespace) !== undefined ||
    resourcesRemaining(namespace).some((name) => !known.has(name)) ||
    listings.values().some(({ failure }) => failure?.status === 503);
  const isInDoubt = !state.discovery?.result.ok || dead.length > 0 || open.some(isUnexplained);
  const failure = failureIn(state.apiServices);
  const hasFailed = failure !== undefined && isTransient(failure);
  yield read('discovery', { notBefore: rereadAt(state.discovery, isInDoubt, state.backendsChangedAt) });
  yield read('apiServices', {
    notBefore: rereadAt(state.apiServices, isInDoubt || hasFailed, state.backendsChangedAt),
  });
}

/** The one case in which we take the controller's finalizer off: only someone else's dead API holds the namespace. */
function* force({ state, now }: Situation, { name, ns }: Assessed, dead: string[]): Proposals {
  const { namespace, objects, unconfirmed, listings } = ns;
  const foreign = dead.filter((api) => !state.namespaces.has(serviceFor(state, api)?.spec.service.namespace ?? ''));
  if (!state.policy.force || !namespace || foreign.length === 0) return;
  if (!state.policy.dryRun) {
    const hasGivenUp = isTerminating(ns) && (discoveryFailure(namespace) ?? contentFailure(namespace));
    if (!hasGivenUp || !state.discovery?.result.ok || !isLeftToController(namespace) || foreign.length < dead.length)
      return;
    const isDead = (resource: string): boolean => dead.some((api) => api.startsWith(`${groupOf(resource)}/`));
    const isAllSeen = listings.entries().every(([resource, { failure }]) => !failure || isDead(resource));
    if (!isAllSeen || objects.size + unconfirmed.size > 0) return;
    if (!hasFreshFullList(ns, now)) {
      if (ns.fullListFrom === undefined) yield read('full-list', { scope: name });
      return;
    }
  }
  const finalizers = namespace.specFinalizers.filter((one) => one !== CONTROLLER_FINALIZER);
  const clears = foreign.map((api) => apiFinding(state, ns, api));
  const { resourceVersion } = namespace;
  yield step('force-finalize', namespace, name, { verb: 'finalize', finalizers }, { resourceVersion, clears });
}

/** An extension API is down. One that is served from a namespace of ours is removed before it can be. */
export function* apiService(situation: Situation): Proposals {
  const { state, present, selection } = situation;
  const dead = deadApis(state);
  yield* reads(situation, dead);
  for (const service of valueOr(state.apiServices, [])) {
    const ns = state.namespaces.get(service.spec.service.namespace);
    const decision = selection.backends.find(({ object }) => object === service);
    if (!ns || !decision || decision.is === 'keep-objects' || !(state.policy.dryRun || isBackendGoing(ns))) continue;
    const isDead = dead.includes(groupVersionOf(service));
    // The tests may be about to delete it themselves, and would fail if it were gone.
    if (decision.job.isRunning && !isDead) continue;
    const isRoutine = decision.is === 'own' && decision.job.scope !== 'namespaces' && !isDead;
    const details = {
      resourceVersion: service.resourceVersion,
      backend: ns.ref,
      removes: { apiService: service.spec },
      isRoutine,
      clears: isRoutine ? [] : [apiFinding(state, ns, groupVersionOf(service))],
    };
    yield step('remove-api-service', service, ns.ref.name, { verb: 'delete' }, details);
  }
  for (const assessed of present) {
    const { name, ns } = assessed;
    for (const api of dead) yield apiFinding(state, ns, api);
    const message = failureIn(state.discovery)?.message ?? discoveryFailure(ns.namespace);
    if (message && dead.length === 0) yield finding('discovery', name, ns.ref, { message });
    yield* force(situation, assessed, dead);
  }
}
