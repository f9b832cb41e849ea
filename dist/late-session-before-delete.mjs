import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
import {
  execa
} from "./shared-execa.mjs";
import "./shared-signal-exit.mjs";
import {
  keepTokens
} from "./shared-cluster-connect-target.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import {
  loadIfValid
} from "./shared-recorder-control-exported.mjs";
import {
  oidcConfigOf,
  tokensAfter
} from "./shared-cluster-client-stream.mjs";
import "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import {
  isolateTarget,
  writeKubeconfig
} from "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-js-yaml.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-resources-namespaces.mjs";
import "./shared-p-limit.mjs";
import "./shared-cluster-client-answer.mjs";
import {
  handOver
} from "./shared-store-runner-files.mjs";
import "./shared-recorder-control-files.mjs";
import "./shared-valibot.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/session/before-delete.ts
async function runBeforeDelete({ cluster: { target, source }, settings, session }, names) {
  const [command, limitMs] = [settings.beforeDelete, settings.timeoutMs / 4];
  let directory;
  try {
    directory = mkdtempSync(join(session.env.RUNNER_TEMP || tmpdir(), "before-delete-"));
    const kubeconfig = join(directory, "kubeconfig");
    writeKubeconfig(kubeconfig, isolateTarget(target));
    if (session.env.RUNNER_TEMP) handOver(directory);
    const env = { ...session.env, KUBECONFIG: kubeconfig, KUBE_TEARDOWN_NAMESPACES: names.join(" ") };
    const start = (shell) => execa(shell, ["-e", "-c", command], {
      env,
      stdio: ["ignore", session.commandOutput, 2],
      timeout: Math.ceil(limitMs),
      cancelSignal: session.signal,
      killSignal: "SIGKILL",
      killDescendants: true,
      reject: false
    });
    const bash = start("bash");
    const { failed, timedOut, isCanceled, exitCode, signal } = await (bash.pid === void 0 ? start("sh") : bash);
    const fresh = tokensAfter(target.user, loadIfValid([kubeconfig]).users.get(target.context));
    if (fresh) keepTokens({ target, source }, { ...oidcConfigOf(target.user) }, fresh);
    if (!failed) return [];
    const how = timedOut || isCanceled ? `was stopped after at most ${limitMs / 1e3} s` : `failed (${signal ?? `exit code ${exitCode ?? 127}`})`;
    return [{ level: "warning", message: `The before-delete command ${how}. The teardown went on.` }];
  } catch (error) {
    const message = `The before-delete command could not be started: ${error.message}. The teardown went on.`;
    return [{ level: "warning", message }];
  } finally {
    if (directory) rmSync(directory, { recursive: true, force: true });
  }
}
export {
  runBeforeDelete
};
