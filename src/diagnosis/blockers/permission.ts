import { type Failure, isDenied } from '../../cluster/client/api.ts';
import type { Blocker } from '../../report/model.ts';
import { blocker, kubectl } from './blocker.ts';

export function permissionBlocker(
  namespace: string,
  object: string,
  verb: string,
  kinds: string[],
  message: string,
): Blocker {
  const what =
    kinds.length > 3 ? `${kinds.slice(0, 3).join(', ')} and ${kinds.length - 3} more kinds` : kinds.join(', ');
  return blocker({
    cause: 'permission',
    object,
    summary: `This job may not ${verb} ${what}.`,
    evidence: [message],
    advice:
      'Grant that right (rbac/full.yaml has all that are needed). If the login has expired, log in again and add a step with mode: finish.',
    fix: [kubectl('-n', namespace, 'auth', 'can-i', '--list')],
    blame: 'cluster',
  });
}

export function unreadableBlocker(namespace: string, failure: Failure): Blocker {
  const object = `namespaces/${namespace}`;
  if (isDenied(failure)) return permissionBlocker(namespace, object, 'get', ['namespaces'], failure.message);
  return blocker({
    cause: 'cluster-unreachable',
    object,
    summary: 'The cluster gave no usable answer, so whether the namespace is gone is unknown.',
    evidence: [failure.message],
    advice: 'Run a sweep, or delete it, once the cluster answers.',
    fix: [kubectl('get', object)],
    blame: 'cluster',
  });
}
