import type { Namespace } from './namespaces.ts';

function raised(namespace: Namespace | undefined, type: string): string | undefined {
  const condition = namespace?.conditions.find((one) => one.type === type && one.status === 'True');
  return condition && (condition.message ?? condition.reason ?? type);
}

export const contentFailure = (namespace: Namespace | undefined): string | undefined =>
  raised(namespace, 'NamespaceDeletionContentFailure');

export const discoveryFailure = (namespace: Namespace | undefined): string | undefined =>
  raised(namespace, 'NamespaceDeletionDiscoveryFailure') ??
  raised(namespace, 'NamespaceDeletionGroupVersionParsingFailure');

/** The kinds that the namespace controller found objects of in its last pass. */
export function resourcesRemaining(namespace: Namespace | undefined): string[] {
  const message = raised(namespace, 'NamespaceContentRemaining') ?? '';
  return [...message.matchAll(/(\S+?)\.? has \d+ resource instances/g)].map(([, kind = '']) => kind);
}
