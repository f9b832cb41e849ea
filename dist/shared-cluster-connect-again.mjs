import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { setTimeout: sleep } = require("node:timers/promises");
import {
  OWN_MS,
  isLocal,
  locateKubeconfig,
  patienceWith
} from "./shared-cluster-local-cluster.mjs";
import {
  connectTarget,
  identify,
  isUntrusted
} from "./shared-cluster-connect-target.mjs";
import {
  NO_CREDENTIALS,
  expiryOf,
  loadKubeconfig,
  oidcConfigOf
} from "./shared-cluster-client-stream.mjs";
import {
  credentialsIn
} from "./shared-cluster-client-kubeconfig-model.mjs";
import {
  selectTarget
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  isTransient
} from "./shared-cluster-client-retry.mjs";
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";

// src/cluster/connect-again.ts
var WARM_UP_MS = 3e3;
var PAUSE_MS = 250;
function unlessUnusable(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof UsageError) return void 0;
    throw error;
  }
}
function* candidates(pin, { choice = {}, env, secrets, extraFiles = [] }) {
  const isChosen = choice.kubeconfig || choice.context;
  const places = [
    [() => isChosen ? locateKubeconfig(choice.kubeconfig, env) : void 0, choice.context],
    [() => ({ files: pin.files })],
    ...extraFiles.map((file) => [() => ({ files: [file] })]),
    [() => locateKubeconfig(void 0, env)],
    [() => ({ files: [pin.snapshot] })]
  ];
  const seen = /* @__PURE__ */ new Set();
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
function* freshestFirst(all) {
  const expiry = ({ target }) => Math.min(expiryOf(oidcConfigOf(target.user)?.["id-token"]), Number.MAX_VALUE);
  for (const one of all)
    yield* oidcConfigOf(one.target.user) ? [one, ...all].sort((a, b) => expiry(b) - expiry(a)) : [one];
}
var mayPass = (failure) => isTransient(failure) || failure.status >= 500 || ["ABORT_ERR", "ENOTFOUND"].includes(failure.code ?? "");
async function tryCandidates(pin, options, signal) {
  let unverified;
  let down;
  let denial;
  let hasNewAuthority = false;
  const deadRoutes = /* @__PURE__ */ new Set();
  for (const way of freshestFirst(candidates(pin, options))) {
    const proxy = way.target.cluster["proxy-url"];
    if (deadRoutes.has(proxy)) continue;
    let api;
    let login;
    try {
      ({ api, credentials: login } = await connectTarget(way, options));
    } catch (error) {
      denial ??= error.message;
      continue;
    }
    const isLoggedIn = options.isOwnCluster && await login.current().catch(() => void 0);
    const identity = await identify(api, isLoggedIn ? AbortSignal.any([signal, AbortSignal.timeout(OWN_MS)]) : signal);
    if (identity.kind === "known" && (identity.uid || !pin.uid)) {
      unverified?.api.close();
      if (!pin.uid || identity.uid === pin.uid) return { kind: "connected", api, ...way };
      api.close();
      return { kind: "replaced" };
    }
    if (identity.kind === "known" && !unverified) unverified = { api, ...way };
    else api.close();
    if (identity.kind === "known") continue;
    const { failure } = identity;
    if (mayPass(failure)) {
      deadRoutes.add(proxy);
      down ??= { kind: "down", failure, isRefused: failure.code === "ECONNREFUSED" && !proxy };
    }
    hasNewAuthority ||= isUntrusted(failure);
    const isLogin = identity.kind === "rejected" || failure.code === NO_CREDENTIALS;
    const advice = isLogin ? '. If the login has expired, log in again and add a step with "mode: finish"' : "";
    denial ??= failure.message.replace(/\.$/, "") + advice;
  }
  if (unverified && !hasNewAuthority) return { kind: "unverified", ...unverified };
  unverified?.api.close();
  if (hasNewAuthority && (unverified || options.isOwnCluster || isLocal(pin.server))) return { kind: "replaced" };
  return down ?? { kind: "denied", message: denial ?? "no kubeconfig for it is left" };
}
async function reconnect(pin, options) {
  const expiry = AbortSignal.timeout(Math.min(Math.max(Math.ceil(options.deadline - Date.now()), 1e3), 2 ** 31 - 1));
  const signal = options.signal ? AbortSignal.any([expiry, options.signal]) : expiry;
  const cluster = `The cluster at ${pin.server}`;
  let outage;
  for (; ; ) {
    const startedAt = Date.now();
    const round = await tryCandidates(pin, options, signal);
    const isWarmingUp = outage && Date.now() < outage.at + WARM_UP_MS && !signal.aborted;
    if (round.kind === "replaced") {
      const kind = options.isOwnCluster || isLocal(pin.server) ? "gone" : "swapped";
      return { kind, message: `${cluster} is not the one this job started with.` };
    }
    if (round.kind === "connected" || round.kind === "unverified" && !isWarmingUp) {
      return { ...round, kind: "connected" };
    }
    if (round.kind === "unverified") round.api.close();
    if (round.kind === "denied" && !isWarmingUp) {
      return { kind: "unreachable", message: `${cluster} cannot be used: ${round.message.replace(/\.$/, "")}.` };
    }
    if (round.kind === "down") {
      if (!outage || !signal.aborted) {
        const refusedSince2 = round.isRefused || options.isOwnCluster ? outage?.refusedSince ?? startedAt : void 0;
        outage = { at: Date.now(), failure: round.failure, refusedSince: refusedSince2 };
      }
      const { refusedSince, failure } = outage;
      const patience = patienceWith(pin, options, refusedSince !== void 0);
      if (refusedSince && patience && (expiry.aborted || Date.now() >= refusedSince + patience.ms)) {
        return patience.isDeleted ? { kind: "gone", message: `${cluster} is gone: nothing answers there any more.` } : { kind: "away", message: `${cluster} refuses connections, as when a tunnel to it has been closed.` };
      }
      if (signal.aborted) return { kind: "unreachable", message: `${cluster} cannot be reached: ${failure.message}.` };
    }
    await sleep(PAUSE_MS, void 0, { signal }).catch(() => {
    });
  }
}

export {
  reconnect
};
