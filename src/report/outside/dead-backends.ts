import type { ApiService } from '../../cluster/resources/kinds/api-services.ts';
import { backendOf, type WebhookConfiguration, type WebhookEntry } from '../../cluster/resources/kinds/webhooks.ts';
import { objectNameOf } from '../../cluster/resources/reference.ts';
import { kubectlOn, removeWebhooks } from '../fixes/fix.ts';
import type { ObjectReport } from '../model.ts';
import { untouchedObject } from '../model.ts';

function webhookReport(configuration: WebhookConfiguration, dead: WebhookEntry[]): ObjectReport {
  const entries = dead.map((entry) => `${entry.name} (served from ${backendOf(entry)})`).join(', ');
  const reason = `It refuses every request that it covers, as it fails closed and its backend's namespace is gone: ${entries}.`;
  const names = dead.map(({ name }) => name);
  const isAllDead = dead.length === configuration.entries.length;
  const fix = isAllDead ? kubectlOn('delete', configuration) : removeWebhooks(configuration, names);
  return untouchedObject(objectNameOf(configuration), 'left', reason, fix);
}

function serviceReport(service: ApiService): ObjectReport {
  const reason = `It was served from the namespace ${service.spec.service.namespace}, which is gone. While it stays, no namespace can finish being deleted.`;
  return untouchedObject(objectNameOf(service), 'left', reason);
}

/** What is served from a namespace that is gone. A webhook that fails open harms nobody. */
export function deadBackendReports(
  configurations: WebhookConfiguration[],
  services: ApiService[],
  isGone: (namespace: string) => boolean,
): ObjectReport[] {
  function isDead(entry: WebhookEntry): boolean {
    const backend = backendOf(entry);
    return entry.failurePolicy !== 'Ignore' && backend !== undefined && isGone(backend);
  }
  return [
    ...configurations.flatMap((one) =>
      one.entries.some(isDead) ? [webhookReport(one, one.entries.filter(isDead))] : [],
    ),
    ...services.filter(({ spec }) => isGone(spec.service.namespace)).map(serviceReport),
  ];
}
