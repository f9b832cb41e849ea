import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import QuickLRU from 'quick-lru';
import type { Api, ApiRequest, Result } from '../cluster/client/api.ts';
import type { CredentialOptions } from '../cluster/client/credentials.ts';
import { type Credential, type Credentials, credentialsFor } from '../cluster/client/credentials.ts';
import { stampOf } from '../cluster/client/file-stamp.ts';
import { DETOUR_TOKEN_PREFIX, loadAsWritten } from '../cluster/client/kubeconfig/load.ts';
import type { UserEntry } from '../cluster/client/kubeconfig/schema.ts';
import type { ContextTarget } from '../cluster/client/kubeconfig/target.ts';
import type { Outgoing, Route } from '../cluster/client/route.ts';
import { createApi } from '../cluster/client/transport.ts';
import { isSecret } from './secret.ts';

/** These are about one connection, not about the request. */
export const HOP_BY_HOP = new Set([
  'connection',
  'keep-alive',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'host',
  'expect',
]);

const MOST_CALLERS = 16;

/** Turns a client's request into the one to send up. Undefined for a token that looks like ours and is not. */
export type Translator = (request: IncomingMessage) => Promise<Outgoing | undefined>;

export function createTranslator(
  original: string,
  target: ContextTarget,
  secret: string,
  options: CredentialOptions,
): Translator {
  const prefix = `Bearer ${DETOUR_TOKEN_PREFIX}`;
  const known = new Map<string, Credentials>();
  let [stamp, { users }] = [stampOf(original), loadAsWritten({ files: [original] })];

  function credentialFor(authorization: string): Promise<Credential> | undefined {
    const [offered = '', encoded = ''] = authorization.slice(prefix.length).split('.');
    if (!isSecret(offered, secret)) return undefined;
    const name = Buffer.from(encoded, 'base64url').toString();
    // A later login puts its users there.
    if (stamp !== stampOf(original)) [stamp, { users }] = [stampOf(original), loadAsWritten({ files: [original] })];
    const user = (target.server.startsWith('https:') && users.get(name)) || {};
    const key = JSON.stringify(user);
    const credentials = known.get(key) ?? credentialsFor({ ...target, user }, options);
    known.set(key, credentials);
    return credentials.current();
  }

  return async ({ method = 'GET', url = '/', headers: { authorization }, headersDistinct }) => {
    const headers: OutgoingHttpHeaders = {};
    // Each value on its own line, as Impersonate-Group needs.
    for (const [name, values] of Object.entries(headersDistinct)) {
      if (!HOP_BY_HOP.has(name)) headers[name] = values?.length === 1 ? values[0] : values;
    }
    // Any other credential goes up as it is, on a connection that has no certificate.
    if (!authorization?.startsWith(prefix)) return { method, path: url, headers };
    const credential = await credentialFor(authorization);
    delete headers.authorization;
    if (credential?.authorization) headers.authorization = credential.authorization;
    return credential && { method, path: url, headers, certificate: credential.certificate };
  };
}

/**
 * Returns the function that gives a connection for our own requests. The caller's credential comes first, as a later
 * login may have renewed it. Where that is refused, the job's own is tried.
 */
export function connectAsCallers(
  route: Route,
  target: ContextTarget,
  options: CredentialOptions,
): (caller: Outgoing) => Api {
  const connect = (credentials: Credentials, user: UserEntry): Api =>
    createApi(route, credentials, user, new AbortController(), options.secrets);
  const job = connect(credentialsFor(target, options), target.user);
  const known = new QuickLRU<string, Api>({ maxSize: MOST_CALLERS });
  return ({ headers, certificate }) => {
    const authorization = headers.authorization?.toString();
    const key = `${authorization} ${certificate?.cert}`;
    const caller =
      known.get(key) ??
      connect({ current: async () => ({ authorization, certificate }), renew: async () => false }, {});
    known.set(key, caller);
    async function request<T>(own: ApiRequest): Promise<Result<T>> {
      const result = await caller.request<T>(own);
      return result.ok || ![401, 403].includes(result.failure.status) ? result : job.request(own);
    }
    return { ...caller, request };
  };
}
