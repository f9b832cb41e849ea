import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { basename } = require("node:path");
import {
  execa
} from "./shared-execa.mjs";
import "./shared-signal-exit.mjs";
import {
  execInfo
} from "./shared-cluster-client-exec-info.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-js-yaml.mjs";
import {
  UsageError,
  excerpt,
  parseObject
} from "./shared-cluster-client-answer.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/cluster/client/exec-plugin.ts
var API_VERSIONS = ["client.authentication.k8s.io/v1", "client.authentication.k8s.io/v1beta1"];
function describeFailure(result, exec, timeoutMs) {
  const { code, exitCode, signal, stderr, isMaxBuffer, isCanceled } = result;
  if (code === "ENOENT") return `was not found. ${excerpt(exec.installHint ?? "Install it, or put it on PATH.")}`;
  if (isMaxBuffer) return "printed more than 1 MiB.";
  if (isCanceled) return `gave no answer in ${timeoutMs / 1e3} s.`;
  return `failed (${exitCode ?? signal ?? code})${stderr.trim() ? `: ${excerpt(stderr)}` : "."}`;
}
function parseStatus(stdout) {
  const status = parseObject(stdout)?.status ?? {};
  const { token, clientCertificateData, clientKeyData } = status;
  const allText = [token, clientCertificateData, clientKeyData].every((field) => typeof (field ?? "") === "string");
  return allText && (token || clientCertificateData && clientKeyData) ? status : void 0;
}
async function runExecPlugin(exec, cluster, { env, signal, timeoutMs = 3e4 }) {
  const { command, apiVersion = "" } = exec;
  if (!command) throw new UsageError("The kubeconfig's exec plugin has no command.");
  const failure = (what) => new UsageError(`The credential plugin ${basename(command)} ${what}`);
  if (!API_VERSIONS.includes(apiVersion)) throw failure(`needs the apiVersion ${API_VERSIONS.join(" or ")}.`);
  if (exec.interactiveMode === "Always") throw failure("needs a terminal (interactiveMode: Always), and gets none.");
  const variables = {
    ...env,
    ...Object.fromEntries((exec.env ?? []).map(({ name, value = "" }) => [name, value])),
    KUBERNETES_EXEC_INFO: execInfo(exec, cluster)
  };
  const limit = AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]);
  const plugin = execa(command, exec.args ?? [], {
    env: variables,
    extendEnv: false,
    stdin: "ignore",
    maxBuffer: 1024 * 1024,
    cancelSignal: limit,
    killSignal: "SIGKILL",
    killDescendants: true,
    reject: false
  });
  limit.onabort = () => {
    plugin.stdout.destroy();
    plugin.stderr.destroy();
  };
  const result = await plugin;
  limit.onabort = null;
  if (result.failed) throw failure(describeFailure(result, exec, timeoutMs));
  const status = parseStatus(result.stdout);
  if (!status) throw failure("did not print an ExecCredential with a token, or with a certificate and key.");
  return status;
}
export {
  runExecPlugin
};
