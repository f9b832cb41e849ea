import type { Api, Failure } from './client/api.ts';
import { type Credentials, credentialsFor } from './client/credentials.ts';
import { loadKubeconfig } from './client/kubeconfig/load.ts';
import { proxyFor } from './client/kubeconfig/proxy.ts';
import { type ContextTarget, selectTarget } from './client/kubeconfig/target.ts';
import { type OidcTokens, oidcConfigOf, saveTokens } from './client/oidc-tokens.ts';
import { openRoute } from './client/route.ts';
import { createApi } from './client/transport.ts';
import type { Cluster, Surroundings, Way } from './connection.ts';
import { throughProjects } from './resources/kinds/projects.ts';
import { readNamespace } from './resources/namespaces.ts';

/** Puts refreshed OIDC tokens wherever a connection has the old ones. */
export function keepTokens({ target, source }: Way, old: Partial<OidcTokens>, fresh: OidcTokens): void {
  saveTokens('files' in source ? source.files : [], old, fresh);
  const held = oidcConfigOf(target.user);
  if (held && held['refresh-token'] === old['refresh-token']) Object.assign(held, fresh);
}

/** Makes no call yet. Throws a UsageError for settings that cannot work. */
export async function connectTarget(
  { target, source }: Way,
  { env, secrets, spendsNoToken }: Surroundings,
): Promise<Pick<Cluster, 'api' | 'usesProjects'> & { credentials: Credentials; throttledUntil(): number }> {
  function reread(): ContextTarget {
    if ('content' in source) return target;
    try {
      const fresh = selectTarget(loadKubeconfig(source), target.context);
      // Another server's credentials must never be sent to this one.
      return fresh.server === target.server ? fresh : target;
    } catch {
      return target;
    }
  }
  const closer = new AbortController();
  const save = (old: Partial<OidcTokens>, fresh: OidcTokens): void => keepTokens({ target, source }, old, fresh);
  const options = { env, secrets, signal: closer.signal };
  const credentials = credentialsFor(target, spendsNoToken ? options : { ...options, saveTokens: save }, reread);
  secrets.hold(proxyFor(target, env)?.password);
  const api = createApi(await openRoute(target, env), credentials, target.user, closer, secrets);
  const routed = throughProjects(api);
  return { api: routed, usesProjects: routed.usesProjects, credentials, throttledUntil: api.throttledUntil };
}

export type ClusterIdentity =
  /** The UID of `kube-system` is undefined when we may not read it. */
  { kind: 'known'; uid: string | undefined } | { kind: 'rejected' | 'failed'; failure: Failure };

/** One request that shows whether the server is there, accepts our credentials, and which cluster it is. */
export async function identify(api: Api, signal?: AbortSignal): Promise<ClusterIdentity> {
  const result = await readNamespace(api, 'kube-system', signal);
  if (result.ok) return { kind: 'known', uid: result.value?.uid };
  const { failure } = result;
  if (failure.status === 401) return { kind: 'rejected', failure };
  if (failure.status !== 403 || failure.reason === undefined) return { kind: 'failed', failure };
  const isNobody = /"system:anonymous"|cannot impersonate/.test(failure.message);
  return isNobody ? { kind: 'rejected', failure } : { kind: 'known', uid: undefined };
}

export const isUntrusted = ({ code = '' }: Failure): boolean => /SELF_SIGNED|SIGNATURE|ISSUER_CERT/.test(code);
