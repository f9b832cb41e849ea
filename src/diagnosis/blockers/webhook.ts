import { backendOf, type WebhookConfiguration, type WebhookEntry } from '../../cluster/resources/webhooks.ts';
import type { Blocker } from '../../report/model.ts';
import type { Refusal } from '../refusals.ts';
import { isTarget, type Snapshot, valueOr } from '../snapshot.ts';
import { blocker, kubectl } from './blocker.ts';

export type WebhookRefusal = Extract<Refusal, { by: 'webhook' }>;

export const referenceToConfiguration = ({ resource, name }: WebhookConfiguration): string =>
  `${resource}.admissionregistration.k8s.io/${name}`;

/** Names are unique only within one configuration, so the Service in the error tells namesakes apart. */
export function findWebhook(
  snapshot: Snapshot,
  { name, message }: WebhookRefusal,
): { configuration: WebhookConfiguration; entry: WebhookEntry } | undefined {
  const all = valueOr(snapshot.webhooks, []).flatMap((configuration) =>
    configuration.entries.filter((entry) => entry.name === name).map((entry) => ({ configuration, entry })),
  );
  const isOurs = ({ entry }: (typeof all)[number]): boolean => isTarget(snapshot, backendOf(entry));
  return all.find(({ entry }) => message.includes(`.${backendOf(entry)}.svc`)) ?? all.find(isOurs) ?? all[0];
}

export function webhookBlocker(refusal: WebhookRefusal, snapshot: Snapshot): Blocker {
  const { name, isUnreachable, object, verb, message } = refusal;
  const found = findWebhook(snapshot, refusal);
  const service = found?.entry.clientConfig?.service;
  const isOurs = isTarget(snapshot, service?.namespace);
  const foreignAdvice = isUnreachable
    ? 'Ask whoever runs this webhook to bring it back or remove it. It is not served from a namespace of this job.'
    : "Do what the webhook's message asks, or ask whoever runs it for an exception.";
  return blocker({
    cause: 'webhook',
    object,
    summary: isUnreachable
      ? `The admission webhook ${name} must approve the deletion, and does not answer.`
      : `The admission webhook ${name} refuses the deletion.`,
    evidence: [
      `The ${verb} failed: ${message}`,
      found && `It is an entry of ${referenceToConfiguration(found.configuration)}.`,
      service && `It is served by the Service ${service.namespace}/${service.name}.`,
      snapshot.webhooks?.ok === false && `Could not list webhook configurations: ${snapshot.webhooks.failure.message}`,
    ],
    advice: isOurs ? 'Have the tests delete the webhook configuration before its backend stops.' : foreignAdvice,
    fix: [
      found
        ? kubectl(isOurs ? 'edit' : 'describe', referenceToConfiguration(found.configuration))
        : kubectl('get', 'validatingwebhookconfigurations,mutatingwebhookconfigurations'),
    ],
    blame: isOurs ? 'job' : isUnreachable && found ? 'cluster' : 'unclear',
  });
}
