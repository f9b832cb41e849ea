import type { Failure } from '../../cluster/client/api.ts';
import type { Blocker } from '../../report/model.ts';
import type { Refusal } from '../refusals.ts';
import { blocker, kubectl, kubectlOn } from './blocker.ts';

export function listBlocker(namespace: string, kind: string, { message }: Failure): Blocker {
  return blocker({
    cause: 'list-failure',
    object: kind,
    summary: `Listing ${kind} fails, so whether any are left is unknown.`,
    evidence: [message],
    advice: 'Ask whoever runs that API to look at the error.',
    fix: [kubectl('-n', namespace, 'get', '--', kind)],
    blame: 'cluster',
  });
}

export function writeBlocker(namespace: string, { object, item, verb, message }: Refusal): Blocker {
  return blocker({
    cause: 'delete-failure',
    object,
    summary: `The cluster answers with an error when asked to ${verb} ${item?.kind.name ?? 'the namespace or its contents'}.`,
    evidence: [message],
    advice: 'Ask whoever runs that API to look at the error.',
    fix: [item ? kubectlOn('delete', item, '--wait=false') : kubectl('describe', `namespaces/${namespace}`)],
    blame: 'cluster',
  });
}
