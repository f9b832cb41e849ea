import { type Failure, isDenied } from '../cluster/client/api.ts';
import type { Item } from '../cluster/resources/objects.ts';
import { contentFailure } from './conditions.ts';
import { DELETE_NAMESPACE, isTerminating, keyOf, type NamespaceState, PROBE_NAMESPACE } from './snapshot.ts';

export type Refuser =
  | { by: 'webhook'; name: string; isUnreachable: boolean }
  | { by: 'policy'; name: string; binding: string | undefined }
  | { by: 'conversion' | 'rbac' | 'other' };

/** A write that did not go through: one of ours, or the namespace controller's. */
export type Refusal = Refuser & { object: string; item: Item | undefined; verb: string; message: string };

/**
 * Starts the key of a step that only stands in for someone else's write. What admission says to us it need not say
 * to them, so all that counts is a webhook that is down.
 */
export const ON_BEHALF = 'on-behalf ';

export const isConversionFailure = (message: string): boolean => /conversion webhook for .* failed/s.test(message);

/** Whether a list that failed like this is worth trying again soon. */
export const mayListLater = ({ status, message }: Failure): boolean =>
  (status >= 500 || [0, 401, 410, 429].includes(status)) && !isConversionFailure(message);

function refusersIn(message: string): Refuser[] {
  const webhooks = message.matchAll(/(failed calling|admission) webhook "([^"]+)"/g);
  const policies = message.matchAll(/ValidatingAdmissionPolicy '([^']+)'(?: with binding '([^']+)')? denied/g);
  return [
    ...[...webhooks].map(
      ([, how, name = '']): Refuser => ({ by: 'webhook', name, isUnreachable: how !== 'admission' }),
    ),
    ...[...policies].map(([, name = '', binding]): Refuser => ({ by: 'policy', name, binding })),
    ...(isConversionFailure(message) ? [{ by: 'conversion' } as const] : []),
  ];
}

/** Only the first name counts: what follows it is the refuser's own text, and may quote anything. */
const refuserOf = (failure: Failure): Refuser =>
  refusersIn(failure.message)[0] ?? { by: isDenied(failure) ? 'rbac' : 'other' };

/** A conflict only means that what we read is out of date. */
export const isRefusal = (failure: Failure | undefined): failure is Failure =>
  failure !== undefined &&
  (refusersIn(failure.message).length > 0 || (![404, 409].includes(failure.status) && failure.code !== 'ABORT_ERR'));

/** The refusals that still stand. */
export function refusalsIn(state: NamespaceState): Refusal[] {
  const namespace = `namespaces/${state.target.name}`;
  const ours = [...state.attempts].flatMap(([key, { failure, item, verb, object = namespace }]): Refusal[] => {
    const current = item && (item.uid === state.target.uid ? item : state.items.get(keyOf(item)));
    if (!isRefusal(failure) || (item && !current)) return [];
    // Someone else may have deleted it since.
    if ((key === DELETE_NAMESPACE || key === PROBE_NAMESPACE) && isTerminating(state)) return [];
    if (verb === 'delete' && item?.deletedAt === undefined && current?.deletedAt !== undefined) return [];
    const refuser = refuserOf(failure);
    if (key.startsWith(ON_BEHALF) && !(refuser.by === 'webhook' && refuser.isUnreachable)) return [];
    return [{ ...refuser, object, item: current, verb, message: failure.message }];
  });
  const message = contentFailure(state.namespace);
  if (!message) return ours;
  const identity = (refuser: Refuser): string => `${refuser.by} ${'name' in refuser ? refuser.name : ''}`;
  const known = new Set(ours.map(identity));
  const named = refusersIn(message);
  const fresh = named.length === 0 && ours.length === 0 ? [{ by: 'other' } as const] : named;
  const theirs = [...new Map(fresh.map((refuser) => [identity(refuser), refuser]))]
    .filter(([key]) => !known.has(key))
    .map(([, refuser]): Refusal => ({ ...refuser, object: namespace, item: undefined, verb: 'delete', message }));
  return [...ours, ...theirs];
}
