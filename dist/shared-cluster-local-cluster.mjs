import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { existsSync } = require("node:fs");
const { homedir } = require("node:os");
const { delimiter, join, resolve } = require("node:path");
const { existsSync: existsSync2 } = require("node:fs");
const { networkInterfaces } = require("node:os");
import {
  hasPodAccount
} from "./shared-cluster-client-own-pod.mjs";
import {
  loadAsWritten
} from "./shared-cluster-client-stream.mjs";
import {
  hostOf,
  inRange,
  isLoopback
} from "./shared-cluster-client-kubeconfig-proxy.mjs";
import {
  LARGEST_FILE,
  TOO_LARGE,
  legacyHookDecode
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";

// src/cluster/client/kubeconfig/locate.ts
var homeOf = (env) => env.HOME || env.USERPROFILE || homedir();
function splitPaths(list) {
  const paths = list.split(delimiter).filter(Boolean);
  return [...new Set(paths.map((path) => resolve(path)))];
}
function asContent(given) {
  if (/^[\w+/\s-]+[=\s]*$/.test(given.replace(/\s+/g, ""))) {
    const decoded = legacyHookDecode(Buffer.from(given, "base64"));
    if (/apiVersion|clusters|contexts|users/.test(decoded)) return decoded;
  }
  return /\n|^\{|: /.test(given.trim()) ? given : void 0;
}
function locateGiven(given, env) {
  if (given.length > LARGEST_FILE) throw new UsageError(`Cannot read the kubeconfig given: ${TOO_LARGE}.`);
  const path = given.trim().replace(/^(~|\$HOME|\$\{HOME\})(?=[\\/])/, () => homeOf(env));
  if (existsSync(path)) return { files: [resolve(path)] };
  const content = asContent(given);
  if (content !== void 0) return { content };
  const files = splitPaths(path);
  if (files.some(existsSync)) return { files };
  const isPlainPath = path.length < 256 && /[\\/]|\.\w{1,10}$|config$/.test(path) && !/[A-Za-z0-9+=]{32}/.test(path);
  throw new UsageError(
    isPlainPath ? `Cannot read the kubeconfig ${resolve(path)}: there is no such file.` : "The kubeconfig given is neither the path of a file nor the content of a kubeconfig, plain or in base64."
  );
}
var defaultFiles = (env) => env.KUBECONFIG ? splitPaths(env.KUBECONFIG) : [join(homeOf(env), ".kube", "config")];
var inClusterHint = (env) => hasPodAccount(env) ? " To use the ServiceAccount of this pod, set in-cluster." : "";
function locateKubeconfig(given, env) {
  if (given?.trim()) return locateGiven(given, env);
  const files = defaultFiles(env);
  if (files.some(existsSync)) return { files };
  const hint = inClusterHint(env);
  if (!env.KUBECONFIG)
    throw new UsageError(`No kubeconfig: KUBECONFIG is not set and ${files[0]} does not exist.${hint}`);
  throw new UsageError(
    asContent(env.KUBECONFIG) === void 0 ? `No kubeconfig: KUBECONFIG names no file that exists (${files.join(", ")}).${hint}` : 'No kubeconfig: KUBECONFIG holds content where paths belong. Pass content as the "kubeconfig" setting.'
  );
}

// src/cluster/local-cluster.ts
var [RESTART_MS, TUNNEL_MS] = [1e4, 6e4];
var OWN_MS = 2e3;
var isLocal = (server) => isLoopback(server) || /^(0\.0\.0\.0|\[::\])$/.test(new URL(server).hostname);
var BRIDGE = /^(docker|br-|podman|cni-podman|virbr)/;
function isOnThisMachine({ server, cluster }, interfaces = networkInterfaces()) {
  const host = hostOf(new URL(server));
  const isOnBridge = Object.entries(interfaces).some(
    ([name, addresses = []]) => BRIDGE.test(name) && addresses.some(({ address, cidr }) => inRange(host, address, cidr?.split("/")[1]))
  );
  return !cluster["proxy-url"] && (isLocal(server) || isOnBridge);
}
var isThrowaway = (context) => /^(kind-|k3d-|minikube$)/.test(context);
function wasTakenOut(files, { context }, isJobs) {
  try {
    const { contexts, currentContext } = loadAsWritten({ files });
    return files.some(existsSync2) && !contexts.has(context) && (isJobs || !currentContext);
  } catch {
    return false;
  }
}
function patienceWith(pin, { extraFiles = [], isOwnCluster }, isRefused) {
  if (!isOwnCluster && !(isRefused && isLocal(pin.server))) return void 0;
  const isDeleted = isOwnCluster || isThrowaway(pin.context);
  if ([pin.files, extraFiles].some((files) => wasTakenOut(files, pin, isDeleted))) return { ms: 0, isDeleted: true };
  return { ms: isOwnCluster ? OWN_MS : isDeleted ? RESTART_MS : TUNNEL_MS, isDeleted };
}

export {
  asContent,
  defaultFiles,
  inClusterHint,
  locateKubeconfig,
  OWN_MS,
  isLocal,
  isOnThisMachine,
  isThrowaway,
  patienceWith
};
