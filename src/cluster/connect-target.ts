import type { Api, Failure } from './client/api.ts';
import { type Credentials, credentialsFor } from './client/credentials.ts';
import { loadKubeconfig } from './client/kubeconfig/load.ts';
import type { Source } from './client/kubeconfig/locate.ts';
import { selectTarget, type Target } from './client/kubeconfig/target.ts';
import { openRoute } from './client/route.ts';
import { createApi } from './client/transport.ts';
import { readNamespace } from './resources/namespaces.ts';

/** Makes no call yet. Throws a UsageError for settings that cannot work. */
export async function connectTarget(
  target: Target,
  source: Source,
  env: NodeJS.ProcessEnv,
): Promise<{ api: Api; credentials: Credentials }> {
  function reread(): Target {
    try {
      const fresh = selectTarget(loadKubeconfig(source), target.context);
      // Another server's credentials must never be sent to this one.
      return fresh.server === target.server ? fresh : target;
    } catch {
      return target;
    }
  }
  const closer = new AbortController();
  const credentials = credentialsFor(target, { env, signal: closer.signal }, reread);
  return { api: createApi(await openRoute(target, env), credentials, target.user, closer), credentials };
}

export type Identity =
  /** The UID of `kube-system` is undefined when we may not read it. */
  { kind: 'known'; uid: string | undefined } | { kind: 'rejected' | 'failed'; failure: Failure };

/** One request that shows whether the server is there, accepts our credentials, and which cluster it is. */
export async function identify(api: Api, signal: AbortSignal): Promise<Identity> {
  const result = await readNamespace(api, 'kube-system', signal);
  if (result.ok) return { kind: 'known', uid: result.value?.uid };
  const { failure } = result;
  if (failure.status === 401) return { kind: 'rejected', failure };
  if (failure.status !== 403 || failure.reason === undefined) return { kind: 'failed', failure };
  const isNobody = /"system:anonymous"|cannot impersonate/.test(failure.message);
  return isNobody ? { kind: 'rejected', failure } : { kind: 'known', uid: undefined };
}
