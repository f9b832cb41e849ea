import { backendOf } from '../../cluster/resources/webhooks.ts';
import { apiServiceBlocker, referenceToService } from '../../diagnosis/blockers/api-service.ts';
import {
  findWebhook,
  referenceToConfiguration,
  type WebhookRefusal,
  webhookBlocker,
} from '../../diagnosis/blockers/webhook.ts';
import { refusalsIn } from '../../diagnosis/refusals.ts';
import { isOurBackend, type NamespaceState, type Snapshot, valueOr } from '../../diagnosis/snapshot.ts';
import { type Context, type Deed, type Step, worded } from './step.ts';

/** A refusal by a webhook that is served from a namespace of ours. */
export interface Jam {
  backend: NamespaceState;
  victim: NamespaceState;
  refusal: WebhookRefusal;
}

export function findJams({ snapshot, judgements }: Context): Jam[] {
  const byName = new Map(snapshot.namespaces.map((state) => [state.target.name, state]));
  return [...judgements.keys()].flatMap((victim) =>
    refusalsIn(victim).flatMap((refusal) => {
      if (refusal.by !== 'webhook') return [];
      const entry = findWebhook(snapshot, refusal)?.entry;
      const backend = byName.get((entry && backendOf(entry)) ?? '');
      return backend && backend.presence !== 'replaced' ? [{ backend, victim, refusal }] : [];
    }),
  );
}

/** A dead webhook that keeps its own namespace from being deleted can never wait for that delete to be accepted. */
const isDeadlock = ({ backend, victim, refusal }: Jam): boolean =>
  victim === backend && refusal.isUnreachable && refusal.object === `namespaces/${backend.target.name}`;

/** Once one webhook of a backend is in the way, all of that backend's go: they are about to die with it. */
export function webhookSteps(jams: Jam[], { snapshot }: Context): Step[] {
  return [...Map.groupBy(jams, ({ backend }) => backend)].flatMap(([state, own]) => {
    const { name } = state.target;
    if (!snapshot.policy.dryRun && !isOurBackend(snapshot, name) && !own.some(isDeadlock)) return [];
    return valueOr(snapshot.webhooks, []).flatMap((configuration): Step[] => {
      const entries = configuration.entries.filter((entry) => backendOf(entry) === name);
      const object = referenceToConfiguration(configuration);
      function deeds(): Deed[] {
        const names = entries.map((entry) => entry.name);
        const detail = `${worded(snapshot, 'Remove', 'Removed')} the webhook ${names.join(', ')}, served from ${name}.`;
        const action = { kind: 'remove-webhook', object, detail } as const;
        const cleared = own.filter(({ refusal }) => names.includes(refusal.name));
        return [...new Set([state, ...cleared.map(({ victim }) => victim)])].map((one) => ({
          namespace: one.target.name,
          action: one === state ? { ...action, manifest: JSON.stringify(entries, null, 2) } : action,
          clears: cleared
            .filter(({ victim }) => victim === one)
            .map(({ refusal }) => webhookBlocker(refusal, snapshot)),
        }));
      }
      const key = `remove ${object}`;
      return entries.length > 0
        ? [{ do: 'remove-webhooks', key, state, configuration, entries, deeds, repeatMs: 1000 }]
        : [];
    });
  });
}

/** Not left until it is down: from then on it would hold every Terminating namespace of the cluster. */
export function apiServiceSteps(snapshot: Snapshot): Step[] {
  return valueOr(snapshot.apiServices, []).flatMap((service): Step[] => {
    const { name, spec } = service;
    const state = snapshot.namespaces.find(({ target }) => target.name === spec.service.namespace);
    if (!state || !(snapshot.policy.dryRun || isOurBackend(snapshot, state.target.name))) return [];
    const object = referenceToService(name);
    function deeds(backend: NamespaceState): Deed[] {
      const manifest = { apiVersion: 'apiregistration.k8s.io/v1', kind: 'APIService', metadata: { name }, spec };
      const detail = `${worded(snapshot, 'Remove', 'Removed')} the APIService ${name}, served from ${backend.target.name}.`;
      const action = {
        kind: 'remove-api-service',
        object,
        detail,
        manifest: JSON.stringify(manifest, null, 2),
      } as const;
      const clears = [apiServiceBlocker(`${spec.group}/${spec.version}`, snapshot, backend)];
      return [{ namespace: backend.target.name, action, clears }];
    }
    return [{ do: 'remove-api-service', key: `remove ${service.uid}`, state, service, deeds: () => deeds(state) }];
  });
}
