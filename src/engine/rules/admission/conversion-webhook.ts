import { isNamespace, type ObjectRef } from '../../../cluster/resources/reference.ts';
import { isConversionFailure } from '../../../cluster/resources/refusers.ts';
import { type Finding, finding } from '../../finding.ts';
import type { Proposals, Situation } from '../../situation.ts';

export function conversionFinding(namespace: string, subject: ObjectRef, message: string): Finding {
  const resource = isNamespace(subject) ? undefined : subject.resource.name;
  return finding('conversion-webhook', namespace, subject, { resource, isListing: false, message });
}

/** A CRD's conversion webhook is down. What can be listed at its stored version, the drain deletes there. */
export function* conversionWebhook({ present }: Situation): Proposals {
  for (const { name, ns, refusals } of present) {
    for (const { by, subject, message } of refusals)
      if (by === 'conversion') yield conversionFinding(name, subject, message);
    for (const [resource, { failure }] of ns.listings) {
      if (!failure || !isConversionFailure(failure.message)) continue;
      const { message } = failure;
      yield finding('conversion-webhook', name, ns.ref, { resource, isListing: true, message }, resource);
    }
  }
}
