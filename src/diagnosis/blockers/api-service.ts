import type { ApiService } from '../../cluster/resources/api-services.ts';
import type { Blocker } from '../../report/model.ts';
import { discoveryFailure } from '../conditions.ts';
import { isTarget, type NamespaceState, type Snapshot, valueOr } from '../snapshot.ts';
import { blocker, kubectl } from './blocker.ts';

export const referenceToService = (name: string): string => `apiservices.apiregistration.k8s.io/${name}`;

const groupVersionOf = ({ spec }: ApiService): string => `${spec.group}/${spec.version}`;

/** The group versions that are down. Each holds every Terminating namespace of the cluster. */
export function deadApis(snapshot: Snapshot): string[] {
  const unavailable = valueOr(snapshot.apiServices, []).filter(({ outage }) => outage);
  const stale = snapshot.discovery?.ok ? snapshot.discovery.value.stale : [];
  return [...new Set([...stale, ...unavailable.map(groupVersionOf)])];
}

export function serviceFor(snapshot: Snapshot, groupVersion: string): ApiService | undefined {
  return valueOr(snapshot.apiServices, []).find((service) => groupVersionOf(service) === groupVersion);
}

export function apiServiceBlocker(groupVersion: string, snapshot: Snapshot, state: NamespaceState): Blocker {
  const service = serviceFor(snapshot, groupVersion);
  const backend = service?.spec.service;
  const name = service?.name ?? groupVersion.split('/').reverse().join('.');
  const isOurs = isTarget(snapshot, backend?.namespace);
  return blocker({
    cause: 'api-service',
    object: referenceToService(name),
    summary: isOurs
      ? `The API ${groupVersion} was served from ${backend?.namespace}. While it is registered and down, no namespace of the cluster can be deleted.`
      : `The API ${groupVersion} is down, and Kubernetes deletes no namespace while it cannot ask every API what is in it.`,
    evidence: [
      backend &&
        `The APIService ${name} is served by the Service ${backend.name} in the namespace ${backend.namespace}.`,
      service?.outage && `It is unavailable: ${service.outage}`,
      discoveryFailure(state.namespace),
      !isOurs && `Whether ${groupVersion} has objects in this namespace could not be checked.`,
    ],
    advice: isOurs
      ? 'Have the tests delete the APIService before its backend stops.'
      : 'Ask whoever runs this API to bring it back or delete its APIService. With force, the namespace goes without that check.',
    fix: isOurs
      ? [kubectl('delete', referenceToService(name))]
      : [kubectl('describe', referenceToService(name)), ...(snapshot.policy.force ? [] : ['force: true'])],
    blame: isOurs ? 'job' : 'cluster',
  });
}

export function apiBlockers(snapshot: Snapshot, state: NamespaceState): Blocker[] {
  const dead = deadApis(snapshot);
  if (dead.length > 0) return dead.map((groupVersion) => apiServiceBlocker(groupVersion, snapshot, state));
  const message =
    snapshot.discovery?.ok === false ? snapshot.discovery.failure.message : discoveryFailure(state.namespace);
  if (!message) return [];
  return [
    blocker({
      cause: 'discovery',
      object: `namespaces/${state.target.name}`,
      summary: 'The cluster did not say which kinds of object it has, so what is in the namespace is unknown.',
      evidence: [message],
      advice: 'Look for an API that is not available.',
      fix: [kubectl('get', 'apiservices')],
      blame: 'cluster',
    }),
  ];
}
