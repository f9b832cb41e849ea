import { isDenied } from '../../cluster/client/api.ts';
import type { ObjectRef } from '../../cluster/resources/reference.ts';
import { type Finding, type FindingFacts, finding } from '../finding.ts';
import type { Proposals, Situation } from '../situation.ts';
export function denial(namespace: string, subject: ObjectRef, facts: FindingFacts['permission']): Finding {
  return finding('permission', namespace, subject, facts, facts.verb);
}

/** We lack the right to write to something, or to list it. */
export function* permission({ present, everywhere }: Situation): Proposals {
  for (const { name, refusals } of everywhere) {
    for (const { by, subject, verb, message } of refusals)
      if (by === 'rbac') yield denial(name, subject, { verb, resources: [subject.resource.name], message });
  }
  for (const { name, ns } of present) {
    const denied = [...ns.listings].filter(([, { failure }]) => failure && isDenied(failure));
    const message = denied[0]?.[1].failure?.message;
    const resources = denied.map(([resource]) => resource);
    if (message && !ns.unreadable) yield denial(name, ns.ref, { verb: 'list', resources, message });
  }
}
