import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { mkdirSync, statSync } = require("node:fs");
const { resolve } = require("node:path");
import {
  locateKubeconfig
} from "./shared-cluster-local-cluster.mjs";
import {
  ACCOUNT_DIRECTORY,
  hasPodAccount,
  ownNamespace
} from "./shared-cluster-client-own-pod.mjs";
import {
  connectTarget,
  identify,
  isUntrusted
} from "./shared-cluster-connect-target.mjs";
import {
  loadKubeconfig
} from "./shared-cluster-client-stream.mjs";
import {
  credentialsIn
} from "./shared-cluster-client-kubeconfig-model.mjs";
import {
  isolateTarget,
  selectTarget,
  writeKubeconfig
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";

// src/cluster/connect.ts
var PATIENCE_MS = 15e3;
var NotReadyError = class extends UsageError {
};
function errorFor({ server, context }, { kind, failure }, waitedMs) {
  const cluster = `cluster at ${server} (context ${JSON.stringify(context)})`;
  if (kind === "rejected")
    return new NotReadyError(`The ${cluster} rejected the credentials: ${failure.message}. Log in first.`);
  const cause = failure.code === "ABORT_ERR" ? `no answer in ${Math.round(waitedMs / 1e3)} s` : failure.message;
  const message = `Cannot reach the ${cluster}: ${cause.replace(/\.$/, "")}.`;
  if (isUntrusted(failure))
    return new UsageError(
      `${message} Give its authority in the kubeconfig, in the system's trust store or in SSL_CERT_FILE.`
    );
  return failure.status === 429 || /CERT|TLS/.test(failure.code ?? "") ? new UsageError(message) : new NotReadyError(message);
}
async function locate(choice, env) {
  const { kubeconfig, context, inCluster } = choice;
  if (!inCluster) {
    try {
      return locateKubeconfig(kubeconfig, env);
    } catch (error) {
      throw error instanceof UsageError ? new NotReadyError(error.message) : error;
    }
  }
  if (kubeconfig || context) throw new UsageError("in-cluster cannot go with a kubeconfig or a context; keep one.");
  if (!hasPodAccount(env))
    throw new UsageError(
      `in-cluster needs a pod's ServiceAccount: KUBERNETES_SERVICE_HOST and _PORT, and a token in ${ACCOUNT_DIRECTORY}.`
    );
  const { inClusterKubeconfig } = await import("./late-cluster-client-in-cluster.mjs");
  return { content: inClusterKubeconfig(env) };
}
async function openCluster(choice, surroundings, deadline) {
  const { env, secrets } = surroundings;
  const source = await locate(choice, env);
  const config = loadKubeconfig(source);
  credentialsIn(config).forEach(secrets.hold);
  const target = selectTarget(config, choice.context);
  const { api, credentials, throttledUntil, usesProjects } = await connectTarget({ target, source }, surroundings);
  const startedAt = Date.now();
  let askedAt = Infinity;
  const watchdog = setInterval(() => {
    if (Date.now() > Math.min(Math.max(deadline, startedAt + 1e3), Math.max(askedAt, throttledUntil()) + PATIENCE_MS))
      api.close();
  }, 100);
  try {
    const { certificate } = await credentials.current().catch((error) => {
      throw Date.now() > deadline ? new UsageError("The login gave no credentials within the timeout.") : error;
    });
    askedAt = Date.now();
    const identity = await identify(api);
    if (identity.kind !== "known") throw errorFor(target, identity, Date.now() - startedAt);
    return {
      api,
      target,
      server: target.server,
      context: target.context,
      uid: identity.uid,
      ownNamespace: ownNamespace(env),
      source,
      config,
      usesCertificate: certificate !== void 0,
      usesProjects
    };
  } catch (error) {
    api.close();
    throw error;
  } finally {
    clearInterval(watchdog);
  }
}
var canBeReread = (path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? true;
function pinCluster({ source, target, context, server, uid }, directory) {
  const snapshot = resolve(directory, "pinned.kubeconfig");
  mkdirSync(directory, { recursive: true, mode: 448 });
  writeKubeconfig(snapshot, isolateTarget(target));
  return { files: "files" in source ? source.files.filter(canBeReread) : [], snapshot, context, server, uid };
}

export {
  NotReadyError,
  openCluster,
  canBeReread,
  pinCluster
};
