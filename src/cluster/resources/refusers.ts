import { type Failure, isDenied } from '../client/api.ts';

/** Who turned a request down. The API server says that only in its message. */
export type Refuser =
  | { by: 'webhook'; name: string; isUnreachable: boolean }
  | { by: 'policy'; isMutating: boolean; name: string; binding: string | undefined; lacksParameter: boolean }
  | { by: 'conversion' | 'rbac' | 'other' };

export const isConversionFailure = (message: string): boolean => /conversion webhook for .* failed/s.test(message);

/** A webhook with side effects refuses every dry run, which says nothing on the real thing. */
export const isDryRunUnsupported = ({ message }: Failure): boolean => /does not support dry run/.test(message);

/** The namespace of the Service that a failed call to a webhook went to. */
export const namespacesCalledIn = (message: string): string[] =>
  [...message.matchAll(/\.([a-z0-9-]{1,63})\.svc\b/g)].map(([, namespace = '']) => namespace);

/** The API server answers for a path that it does not serve with a Status, or with its router's own words. */
export const isResourceGone = ({ status, reason, message }: Failure): boolean =>
  status === 404 && (reason !== undefined || message.endsWith(': 404 page not found'));

/** Whether a list that failed like this is worth trying again soon. */
export const mayListLater = ({ status, message }: Failure): boolean =>
  (status >= 500 || [0, 401, 410, 429].includes(status)) && !isConversionFailure(message);

export function refusersIn(message: string): Refuser[] {
  const webhooks = message.matchAll(/(failed calling|admission) webhook "([^"]+)"/g);
  // A MutatingAdmissionPolicy does not give its kind, and its denial is the whole message.
  const policies = message.matchAll(
    /(?:(Validating)AdmissionPolicy|^policy) ['"]([^'"]+)['"](?: with binding '([^']+)')? denied/g,
  );
  const lacksParameter = /no params found/.test(message);
  const refusers: Refuser[] = [];
  for (const [, how, name = ''] of webhooks) refusers.push({ by: 'webhook', name, isUnreachable: how !== 'admission' });
  for (const [, validating, name = '', binding] of policies)
    refusers.push({ by: 'policy', isMutating: !validating, name, binding, lacksParameter });
  if (isConversionFailure(message)) refusers.push({ by: 'conversion' });
  return refusers;
}

/** Only the first name counts: what follows it is the refuser's own text, and may quote anything. */
export const refuserOf = (failure: Failure): Refuser =>
  refusersIn(failure.message)[0] ?? { by: isDenied(failure) ? 'rbac' : 'other' };

/** A conflict only means that what we read is out of date. */
export const isRefusal = (failure: Failure | undefined): failure is Failure =>
  failure !== undefined &&
  (refusersIn(failure.message).length > 0 || (![404, 409].includes(failure.status) && failure.code !== 'ABORT_ERR'));
