import type { ApiService } from '../../cluster/resources/kinds/api-services.ts';
import { backendOf, type WebhookConfiguration, type WebhookEntry } from '../../cluster/resources/kinds/webhooks.ts';
import { type ObjectRef, referenceTo } from '../../cluster/resources/reference.ts';
import { kubectlOn } from '../causes/blocker.ts';
import type { Fix } from '../fixes/fix.ts';
import type { ObjectReport } from '../model.ts';

function left(ref: ObjectRef, reason: string, fix: Fix): ObjectReport {
  return { object: referenceTo(ref), outcome: 'left', reason, fix, blockers: [], actions: [] };
}

function webhookReport(configuration: WebhookConfiguration, dead: WebhookEntry[]): ObjectReport {
  const entries = dead.map((entry) => `${entry.name} (served from ${backendOf(entry)})`).join(', ');
  const patch = JSON.stringify({ webhooks: dead.map(({ name }) => ({ name, $patch: 'delete' })) });
  return left(
    configuration,
    `It refuses every request that it covers, as it fails closed and its backend's namespace is gone: ${entries}.`,
    dead.length < configuration.entries.length
      ? kubectlOn('patch', configuration, '-p', patch)
      : kubectlOn('delete', configuration),
  );
}

function serviceReport(service: ApiService): ObjectReport {
  const reason = `It was served from the namespace ${service.spec.service.namespace}, which is gone. While it stays, no namespace can finish being deleted.`;
  return left(service, reason, kubectlOn('delete', service));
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
