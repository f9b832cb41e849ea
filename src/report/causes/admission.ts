import { referenceTo } from '../../cluster/resources/reference.ts';
import type { Finding } from '../../engine/finding.ts';
import { type Audience, kubectl, kubectlOn, type Words } from './blocker.ts';

export function webhookWords({ refusal, found, listFailure }: Finding<'webhook'>, { ours }: Audience): Words {
  const { name, isUnreachable, verb, message } = refusal;
  const service = found?.entry.clientConfig?.service;
  const isOurs = ours.has(service?.namespace);
  const foreignAdvice = isUnreachable
    ? 'Ask whoever runs this webhook to bring it back or remove it. It is not served from a namespace of this job.'
    : "Do what the webhook's message asks, or ask whoever runs it for an exception.";
  return {
    summary: isUnreachable
      ? `The admission webhook ${name} must approve the deletion, and does not answer.`
      : `The admission webhook ${name} refuses the deletion.`,
    evidence: [
      `The ${verb} failed: ${message}`,
      found && `It is an entry of ${referenceTo(found.configuration)}.`,
      service && `It is served by the Service ${service.namespace}/${service.name}.`,
      listFailure && `Could not list webhook configurations: ${listFailure.message}`,
    ],
    advice: isOurs ? 'Have the tests delete the webhook configuration before its backend stops.' : foreignAdvice,
    fix: [
      found
        ? kubectlOn(isOurs ? 'edit' : 'describe', found.configuration)
        : kubectl('get', 'validatingwebhookconfigurations,mutatingwebhookconfigurations'),
    ],
    blame: isOurs ? 'job' : isUnreachable && found ? 'cluster' : 'unclear',
  };
}

export function policyWords({
  refusal: { name, binding, lacksParameter, verb, message },
}: Finding<'admission-policy'>): Words {
  return {
    summary: `The admission policy ${name}${binding ? `, through its binding ${binding},` : ''} refuses the deletion.`,
    evidence: [`The ${verb} failed: ${message}`],
    advice: lacksParameter
      ? 'Its parameter object is gone. Set parameterNotFoundAction to Allow in the binding, or delete the binding.'
      : 'Meet the policy, or exempt test namespaces in its binding.',
    fix: [
      binding
        ? kubectl('edit', `validatingadmissionpolicybindings/${binding}`)
        : kubectl('describe', `validatingadmissionpolicies/${name}`),
    ],
    blame: 'unclear',
  };
}
