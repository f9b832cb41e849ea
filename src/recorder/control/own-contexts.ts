import { credentialsFor } from '../../cluster/client/credentials.ts';
import { isSameConnection, loginKey } from '../../cluster/client/kubeconfig/same-target.ts';
import { type ContextTarget, credentialOf, findTarget } from '../../cluster/client/kubeconfig/target.ts';
import { openRoute } from '../../cluster/client/route.ts';
import { createApi } from '../../cluster/client/transport.ts';
import { identify } from '../../cluster/connect-target.ts';
import type { Cluster, Surroundings } from '../../cluster/connection.ts';

const PROBE_MS = 5000;
/** Each probe may start a credential plugin. */
const MOST_AT_ONCE = 16;

/** A gateway such as GitLab's agent picks the cluster by the token, so only the cluster itself can tell. */
async function leadsTo(
  uid: string | undefined,
  target: ContextTarget,
  { env, secrets }: Surroundings,
  signal: AbortSignal,
): Promise<boolean> {
  const closer = new AbortController();
  // No OIDC token is refreshed: a probe that was cut off could spend the refresh token and lose its successor.
  const credentials = credentialsFor(target, { env, secrets, signal: closer.signal });
  const api = createApi(await openRoute(target, env), credentials, credentialOf(target.user), closer, secrets);
  const identity = await identify(api, signal).finally(api.close);
  // Where either UID may not be read, equal connection settings have to do.
  return identity.kind === 'known' && (!uid || !identity.uid || identity.uid === uid);
}

/** The names of the contexts that are shown to lead to the job's cluster. */
export async function findOwnContexts(
  { config, target, uid }: Pick<Cluster, 'config' | 'target' | 'uid'>,
  surroundings: Surroundings,
): Promise<Set<string>> {
  const alike = [...config.contexts.keys()]
    .flatMap((name) => findTarget(config, name) ?? [])
    .filter((other) => isSameConnection(other, target));
  const byLogin = Map.groupBy(alike, loginKey);
  const own = byLogin.get(loginKey(target)) ?? [];
  byLogin.delete(loginKey(target));
  const [queue, signal] = [byLogin.values(), AbortSignal.timeout(PROBE_MS)];
  async function probe(): Promise<void> {
    for (const group of queue) {
      const [first] = group;
      if (first && !signal.aborted && (await leadsTo(uid, first, surroundings, signal).catch(() => false)))
        own.push(...group);
    }
  }
  await Promise.all(Array.from({ length: MOST_AT_ONCE }, probe));
  return new Set([target, ...own].map(({ context }) => context));
}
