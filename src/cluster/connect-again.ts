import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../settings/usage-error.ts';
import type { Api, Failure } from './client/api.ts';
import type { Credentials } from './client/credentials.ts';
import { loadKubeconfig } from './client/kubeconfig/load.ts';
import { type KubeconfigSource, locateKubeconfig } from './client/kubeconfig/locate.ts';
import { credentialsIn } from './client/kubeconfig/model.ts';
import { selectTarget } from './client/kubeconfig/target.ts';
import { expiryOf, oidcConfigOf } from './client/oidc-tokens.ts';
import { isTransient } from './client/retry.ts';
import { NO_CREDENTIALS } from './client/transport.ts';
import { connectTarget, identify, isUntrusted } from './connect-target.ts';
import type { ClusterChoice, ClusterPin, Reconnection, Surroundings, Way } from './connection.ts';
import { isLocal, OWN_MS, patienceWith } from './local-cluster.ts';

export interface ReconnectOptions extends Surroundings {
  choice?: ClusterChoice | undefined;
  /** Kubeconfigs that a later login may have written to. */
  extraFiles?: string[] | undefined;
  isOwnCluster?: boolean | undefined;
  /** Epoch milliseconds. */
  deadline: number;
  signal?: AbortSignal | undefined;
}

/** A server that has just come back refuses good credentials until its caches are filled. */
const WARM_UP_MS = 3000;
const PAUSE_MS = 250;

function unlessUnusable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

/** Each distinct way to the pinned server, best first. Lazy, as the first nearly always works. */
function* candidates(
  pin: ClusterPin,
  { choice = {}, env, secrets, extraFiles = [] }: ReconnectOptions,
): Generator<Way> {
  const isChosen = choice.kubeconfig || choice.context;
  const places: [() => KubeconfigSource | undefined, (string | undefined)?][] = [
    [() => (isChosen ? locateKubeconfig(choice.kubeconfig, env) : undefined), choice.context],
    [() => ({ files: pin.files })],
    ...extraFiles.map((file): [() => KubeconfigSource] => [() => ({ files: [file] })]),
    [() => locateKubeconfig(undefined, env)],
    [() => ({ files: [pin.snapshot] })],
  ];
  const seen = new Set<string>();
  for (const [locate, chosenContext] of places) {
    const source = unlessUnusable(locate);
    const config = source && unlessUnusable(() => loadKubeconfig(source));
    if (!source || !config) continue;
    credentialsIn(config).forEach(secrets.hold);
    for (const context of chosenContext ? [chosenContext] : [pin.context, config.currentContext]) {
      const target = unlessUnusable(() => selectTarget(config, context));
      const key = JSON.stringify([target?.cluster, target?.user]);
      if (target?.server !== pin.server || seen.has(key)) continue;
      seen.add(key);
      yield { target, source };
    }
  }
}

/** Of several copies of an OIDC login only the one that was refreshed last may work, and trying a spent one can end it. */
function* freshestFirst(all: Generator<Way>): Generator<Way> {
  const expiry = ({ target }: Way): number =>
    Math.min(expiryOf(oidcConfigOf(target.user)?.['id-token']), Number.MAX_VALUE);
  for (const one of all)
    yield* oidcConfigOf(one.target.user) ? [one, ...all].sort((a, b) => expiry(b) - expiry(a)) : [one];
}

type Round =
  /** `unverified`: accepted, but no longer allowed to read the UID that was pinned. */
  | ({ kind: 'connected' | 'unverified'; api: Api } & Way)
  | { kind: 'replaced' }
  | { kind: 'down'; failure: Failure; isRefused: boolean }
  | { kind: 'denied'; message: string };

const mayPass = (failure: Failure): boolean =>
  isTransient(failure) || failure.status >= 500 || ['ABORT_ERR', 'ENOTFOUND'].includes(failure.code ?? '');

async function tryCandidates(pin: ClusterPin, options: ReconnectOptions, signal: AbortSignal): Promise<Round> {
  let unverified: ({ api: Api } & Way) | undefined;
  let down: Round | undefined;
  let denial: string | undefined;
  let hasNewAuthority = false;
  const deadRoutes = new Set<string | undefined>();
  for (const way of freshestFirst(candidates(pin, options))) {
    const proxy = way.target.cluster['proxy-url'];
    if (deadRoutes.has(proxy)) continue;
    let api: Api;
    let login: Credentials;
    try {
      ({ api, credentials: login } = await connectTarget(way, options));
    } catch (error) {
      denial ??= (error as Error).message;
      continue;
    }
    // The address of a cluster that was deleted may swallow requests. A slow login is still waited for.
    const isLoggedIn = options.isOwnCluster && (await login.current().catch(() => undefined));
    const identity = await identify(api, isLoggedIn ? AbortSignal.any([signal, AbortSignal.timeout(OWN_MS)]) : signal);
    if (identity.kind === 'known' && (identity.uid || !pin.uid)) {
      unverified?.api.close();
      if (!pin.uid || identity.uid === pin.uid) return { kind: 'connected', api, ...way };
      api.close();
      return { kind: 'replaced' };
    }
    if (identity.kind === 'known' && !unverified) unverified = { api, ...way };
    else api.close();
    if (identity.kind === 'known') continue;
    const { failure } = identity;
    if (mayPass(failure)) {
      deadRoutes.add(proxy);
      down ??= { kind: 'down', failure, isRefused: failure.code === 'ECONNREFUSED' && !proxy };
    }
    hasNewAuthority ||= isUntrusted(failure);
    const isLogin = identity.kind === 'rejected' || failure.code === NO_CREDENTIALS;
    const advice = isLogin ? '. If the login has expired, log in again and add a step with "mode: finish"' : '';
    denial ??= failure.message.replace(/\.$/, '') + advice;
  }
  if (unverified && !hasNewAuthority) return { kind: 'unverified', ...unverified };
  unverified?.api.close();
  if (hasNewAuthority && (unverified || options.isOwnCluster || isLocal(pin.server))) return { kind: 'replaced' };
  return down ?? { kind: 'denied', message: denial ?? 'no kubeconfig for it is left' };
}

/** Finds a way back to the pinned cluster, and never to another. */
export async function reconnect(pin: ClusterPin, options: ReconnectOptions): Promise<Reconnection> {
  // Even with no time left there is one try.
  const expiry = AbortSignal.timeout(Math.min(Math.max(Math.ceil(options.deadline - Date.now()), 1000), 2 ** 31 - 1));
  const signal = options.signal ? AbortSignal.any([expiry, options.signal]) : expiry;
  const cluster = `The cluster at ${pin.server}`;

  let outage: { at: number; failure: Failure; refusedSince: number | undefined } | undefined;
  for (;;) {
    const startedAt = Date.now();
    const round = await tryCandidates(pin, options, signal);
    const isWarmingUp = outage && Date.now() < outage.at + WARM_UP_MS && !signal.aborted;
    if (round.kind === 'replaced') {
      const kind = options.isOwnCluster || isLocal(pin.server) ? 'gone' : 'swapped';
      return { kind, message: `${cluster} is not the one this job started with.` };
    }
    if (round.kind === 'connected' || (round.kind === 'unverified' && !isWarmingUp)) {
      return { ...round, kind: 'connected' };
    }
    if (round.kind === 'unverified') round.api.close();
    if (round.kind === 'denied' && !isWarmingUp) {
      return { kind: 'unreachable', message: `${cluster} cannot be used: ${round.message.replace(/\.$/, '')}.` };
    }
    if (round.kind === 'down') {
      // A try that was cut off says less than the one before it.
      if (!outage || !signal.aborted) {
        const refusedSince = round.isRefused || options.isOwnCluster ? (outage?.refusedSince ?? startedAt) : undefined;
        outage = { at: Date.now(), failure: round.failure, refusedSince };
      }
      const { refusedSince, failure } = outage;
      const patience = patienceWith(pin, options, refusedSince !== undefined);
      if (refusedSince && patience && (expiry.aborted || Date.now() >= refusedSince + patience.ms)) {
        return patience.isDeleted
          ? { kind: 'gone', message: `${cluster} is gone: nothing answers there any more.` }
          : { kind: 'away', message: `${cluster} refuses connections, as when a tunnel to it has been closed.` };
      }
      if (signal.aborted) return { kind: 'unreachable', message: `${cluster} cannot be reached: ${failure.message}.` };
    }
    await sleep(PAUSE_MS, undefined, { signal }).catch(() => {});
  }
}
