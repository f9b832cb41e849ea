import { isNamespace } from '../../cluster/resources/reference.ts';
import type { Finding } from '../../engine/finding.ts';
import { inputLine, kubectl, kubectlOn } from '../fixes/fix.ts';
import type { Audience, Words } from './blocker.ts';

const ASK_ITS_OWNER = 'Ask whoever runs that API to look at the error.';

export function apiServiceWords(
  { subject, groupVersion, service, condition }: Finding<'api-service'>,
  { ours, policy, stoppedByUs }: Audience,
  isCleared: boolean,
): Words {
  const backend = service?.spec.service;
  const isOurs = ours.has(backend?.namespace);
  const onForce = !policy.force
    ? ' With force, the namespace goes without that check.'
    : isCleared || policy.dryRun
      ? ''
      : ' force is on, and acts only once all else in the namespace is gone.';
  const describe = service ? kubectlOn('describe', subject) : kubectl('get', 'apiservices');
  return {
    summary: isOurs
      ? `The API ${groupVersion} was served from ${backend?.namespace}. While it is registered and down, no namespace of the cluster can be deleted.`
      : `The API ${groupVersion} is down, and Kubernetes deletes no namespace while it cannot ask every API what is in it.`,
    evidence: [
      backend &&
        `The APIService ${subject.name} is served by the Service ${backend.name} in the namespace ${backend.namespace}.`,
      service?.outage && `It is unavailable: ${service.outage}`,
      condition,
      !isOurs && `Whether ${groupVersion} has objects in this namespace could not be checked.`,
    ],
    advice: isOurs
      ? stoppedByUs.has(backend?.namespace) && !service?.outage
        ? 'Its backend stops with its namespace. With scope: dependents, an APIService that the job created goes without counting as a repair.'
        : 'Have the tests delete the APIService before its backend stops.'
      : `Ask whoever runs this API to bring it back or delete its APIService.${onForce}`,
    fix: isOurs ? [kubectlOn('delete', subject)] : [describe, ...(policy.force ? [] : [inputLine('force', 'true')])],
    fixOnceCleared: isOurs ? [] : [describe],
    blame: isOurs ? 'job' : backend ? 'cluster' : 'unclear',
  };
}

export const discoveryWords = ({ message }: Finding<'discovery'>): Words => ({
  summary: 'The cluster did not say which kinds of object it has, so what is in the namespace is unknown.',
  evidence: [message],
  advice: 'Look for an API that is not available.',
  fix: [kubectl('get', 'apiservices')],
});

export const conversionWords = ({ resource, isListing, message }: Finding<'conversion-webhook'>): Words => ({
  object: isListing ? resource : undefined,
  summary: `The webhook that converts ${resource ?? 'a custom kind'} between its versions does not answer, so Kubernetes cannot read or delete those objects.`,
  evidence: [message],
  advice: "Delete these objects before the conversion webhook's backend stops, or bring it back.",
  fix: [
    resource
      ? kubectl('get', `customresourcedefinitions/${resource}`, '-o', 'jsonpath={.spec.conversion}')
      : kubectl('get', 'customresourcedefinitions'),
  ],
});

export const listFailureWords = ({ namespace, resource, message }: Finding<'list-failure'>): Words => ({
  object: resource,
  summary: `Listing ${resource} fails, so whether any are left is unknown.`,
  said: [message],
  evidence: [message],
  advice: ASK_ITS_OWNER,
  fix: [kubectl('-n', namespace, 'get', '--', resource)],
});

export const deleteFailureWords = ({ subject, refusal }: Finding<'delete-failure'>): Words => ({
  summary: `The cluster answers with an error when asked to ${refusal.verb} ${isNamespace(subject) ? 'the namespace or its contents' : subject.resource.name}.`,
  said: [refusal.message],
  evidence: [refusal.message],
  advice: / is invalid: /.test(refusal.message)
    ? "The object no longer fits its kind's schema. If the job changed the CRD, put the earlier one back before the tests end."
    : ASK_ITS_OWNER,
  fix: [kubectlOn('describe', subject)],
});

export const crdWords = ({ resource }: Finding<'crd-deleting'>): Words => ({
  summary: 'A CRD was deleted while objects of its kind still had finalizers.',
  evidence: [
    `It is the CRD ${resource}.`,
    'It stays until the last such object is gone, in every namespace. Those in other namespaces are not touched.',
  ],
  advice: 'Uninstall in this order: the objects, the operator, the CRD.',
  fix: [kubectl('get', '--all-namespaces', '--', resource)],
});
