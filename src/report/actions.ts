import { referenceTo } from '../cluster/resources/reference.ts';
import type { Step } from '../engine/step.ts';
import type { Audience } from './causes/blocker.ts';
import { describeStrip } from './causes/finalizer.ts';
import type { Action } from './model.ts';
import { receiptFor } from './receipt.ts';

const asJson = (value: unknown): string => JSON.stringify(value, null, 2);

/** A step as the report of `namespace` tells it. A dry run's report says what would be done. */
export function actionsOf(step: Step, namespace: string, audience: Audience): Action[] {
  const isDryRun = audience.policy.dryRun;
  const { purpose, subject, removes, clears = [] } = step;
  const [cleared] = clears;
  const at = isDryRun ? undefined : audience.attempts.get(step.key)?.at;
  const did = (verb: string): string => (isDryRun ? verb : `${verb.replace(/e$/, '')}ed`);
  const action = (kind: Action['kind'], detail: string, rest: Partial<Action> = {}): Action[] => [
    { kind, object: referenceTo(subject), detail, ...(at && { at: new Date(at).toISOString() }), ...rest },
  ];
  if (removes && 'webhooks' in removes) {
    const detail = `${did('Remove')} the webhook ${removes.webhooks.map(({ name }) => name).join(', ')}, served from ${step.namespace}${step.write.verb === 'delete' ? ', and its configuration, which had no other' : ''}.`;
    return action('remove-webhook', detail, namespace === step.namespace ? { manifest: asJson(removes.webhooks) } : {});
  }
  if (removes) {
    const manifest = asJson({
      apiVersion: 'apiregistration.k8s.io/v1',
      kind: 'APIService',
      metadata: { name: subject.name },
      spec: removes.apiService,
    });
    const detail = `${did('Remove')} the APIService ${subject.name}, served from ${step.namespace}.`;
    return action('remove-api-service', detail, { manifest });
  }
  if (purpose === 'delete-namespace') return action('delete-namespace', `${did('Delete')} the namespace.`);
  if (purpose === 'remove') return action('delete-object', `${did('Delete')} the object.`);
  if (step.isAnchor)
    return action('delete-object', `${did('Delete')} the object, which stands for the namespace ${subject.name}.`);
  if (cleared?.cause === 'pod-grace' && step.write.verb === 'delete') {
    const [own, given] = [cleared.pod.pod?.ownGraceSeconds, step.write.options?.gracePeriodSeconds];
    return action('shorten-grace', `Gave the pod ${given} s to stop, in place of its own ${own} s.`);
  }
  if (purpose === 'drain') {
    const how = cleared ? `at the stored version ${subject.version}` : 'ahead of the namespace controller';
    return action('delete-object', `${did('Delete')} the object ${how}.`);
  }
  switch (cleared?.cause) {
    case 'finalizer': {
      const { judgement } = cleared;
      return action('strip-finalizer', `${did('Remove')} ${describeStrip(judgement, audience)}`, {
        finalizer: judgement.finalizer,
        receipt: receiptFor(judgement),
      });
    }
    case 'lost-node':
      return action(
        'force-delete-pod',
        `${did('Delete')} the pod by force, as its node ${cleared.pod.pod?.node} is lost.`,
      );
    case 'api-service': {
      const unchecked = clears.flatMap((one) => (one.cause === 'api-service' ? [one.groupVersion] : []));
      return action(
        'force-finalize',
        `${did('Finalize')} the namespace, as force allows. Not checked for objects: ${unchecked.join(', ')}.`,
      );
    }
    default:
      return [];
  }
}
