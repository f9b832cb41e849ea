import { referenceTo } from '../../cluster/resources/reference.ts';
import type { Finding, Refusal } from '../../engine/finding.ts';
import { kubectl, kubectlOn } from '../fixes/fix.ts';
import type { Audience, Words } from './blocker.ts';

const ON_BEHALF = 'That was a dry run, made with this account. The controller of the finalizer may get another answer.';

const refused = ({ isOnBehalf }: Refusal): string =>
  isOnBehalf ? 'the update that would take a finalizer off' : 'the deletion';

export function webhookWords(
  { refusal, found, listFailure }: Finding<'webhook'>,
  { ours, stoppedByUs }: Audience,
): Words {
  const { name, isUnreachable, verb, message } = refusal;
  const service = found?.entry.clientConfig?.service;
  const isOurs = ours.has(service?.namespace);
  const foreignAdvice = isUnreachable
    ? 'Ask whoever runs this webhook to bring it back or remove it. It is not served from one of these namespaces.'
    : "Do what the webhook's message asks, or ask whoever runs it for an exception.";
  const needed =
    verb === 'delete' ? 'deletes in a namespace that is being deleted' : 'updates of an object that is being deleted';
  const ownAdvice = !isUnreachable
    ? `The webhook is served from one of these namespaces, and its backend is running. Have it allow ${needed}.`
    : stoppedByUs.has(service?.namespace)
      ? 'Its backend had pods when the teardown began. If the webhook worked until then, it only stopped with its namespace, and nothing needs to change.'
      : 'Have the tests delete the webhook configuration before its backend stops.';
  return {
    summary: isUnreachable
      ? `The admission webhook ${name} must approve ${verb === 'delete' ? 'the deletion' : 'an update that the deletion needs'}, and does not answer.`
      : `The admission webhook ${name} refuses ${refused(refusal)}.`,
    said: isUnreachable ? [] : [message],
    evidence: [
      `The ${verb} failed: ${message}`,
      refusal.isOnBehalf && ON_BEHALF,
      found && `It is an entry of ${referenceTo(found.configuration)}.`,
      service && `It is served by the Service ${service.namespace}/${service.name}.`,
      listFailure && `Could not list webhook configurations: ${listFailure.message}`,
    ],
    advice: isOurs ? ownAdvice : foreignAdvice,
    fix: [
      found
        ? kubectlOn('describe', found.configuration)
        : kubectl('get', 'validatingwebhookconfigurations,mutatingwebhookconfigurations'),
    ],
    blame: isOurs ? 'job' : isUnreachable && found ? 'cluster' : 'unclear',
  };
}

export function policyWords({ refusal }: Finding<'admission-policy'>): Words {
  const { name, binding, isMutating, lacksParameter, verb, message } = refusal;
  const type = isMutating ? 'mutating' : 'validating';
  const usualAdvice = isMutating
    ? 'A MutatingAdmissionPolicy denies a request only when it fails on it. Mend the policy, or exempt test namespaces in its binding.'
    : 'Meet the policy, or exempt test namespaces in its binding.';
  return {
    summary: `The admission policy ${name}${binding ? `, through its binding ${binding},` : ''} refuses ${refused(refusal)}.`,
    said: [message],
    evidence: [`The ${verb} failed: ${message}`, refusal.isOnBehalf && ON_BEHALF],
    advice: lacksParameter
      ? 'Its parameter object is gone. Set parameterNotFoundAction to Allow in the binding, or delete the binding.'
      : usualAdvice,
    fix: [
      binding
        ? kubectl('describe', `${type}admissionpolicybindings/${binding}`)
        : kubectl('describe', `${type}admissionpolicies/${name}`),
    ],
  };
}
