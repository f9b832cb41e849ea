import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  execa
} from "./shared-execa.mjs";
import "./shared-signal-exit.mjs";
import {
  isolateTarget,
  writeKubeconfig
} from "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-runtime.mjs";

// src/operations/before-delete.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
async function runBeforeDelete(command, names, target, limitMs, context) {
  const directory = mkdtempSync(join(context.env.RUNNER_TEMP || tmpdir(), "before-delete-"));
  const limit = AbortSignal.any([context.signal, AbortSignal.timeout(Math.ceil(limitMs))]);
  try {
    const kubeconfig = join(directory, "kubeconfig");
    writeKubeconfig(kubeconfig, isolateTarget(target));
    const env = { ...context.env, KUBECONFIG: kubeconfig, KUBE_TEARDOWN_NAMESPACES: names.join(" ") };
    const start = (shell) => execa(shell, ["-e", "-c", command], {
      env,
      stdio: ["ignore", context.commandOutput, 2],
      detached: true,
      reject: false
    });
    let child = start("bash");
    if (child.pid === void 0) child = start("sh");
    limit.onabort = () => {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        child.kill("SIGKILL");
      }
    };
    const { failed, exitCode, signal } = await child;
    if (!failed) return [];
    const how = limit.aborted ? `was stopped after at most ${limitMs / 1e3} s` : `failed (${signal ?? `exit code ${exitCode ?? 127}`})`;
    return [{ level: "warning", message: `The before-delete command ${how}. The teardown went on.` }];
  } finally {
    limit.onabort = null;
    rmSync(directory, { recursive: true, force: true });
  }
}
export {
  runBeforeDelete
};
