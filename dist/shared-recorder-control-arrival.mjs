import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  digestsOf
} from "./shared-cluster-client-kubeconfig-digests.mjs";
import {
  loadIfValid
} from "./shared-recorder-control-exported.mjs";
import {
  bypassRecorders
} from "./shared-cluster-client-stream.mjs";
import {
  findTarget
} from "./shared-cluster-client-kubeconfig-target.mjs";

// src/recorder/control/arrival.ts
function arrivalIn(files, tracking, hasCluster) {
  const config = bypassRecorders(loadIfValid(files));
  const target = findTarget(config, tracking.context);
  const { cluster = "", user = "" } = config.contexts.get(target?.context ?? "") ?? {};
  const [now, { seen }] = [digestsOf(config), tracking];
  const wasThere = Object.values(seen.clusters).includes(now.clusters[cluster] ?? "") && Object.values(seen.users).includes(now.users[user] ?? "");
  return !target || hasCluster && wasThere ? void 0 : { config, target };
}

export {
  arrivalIn
};
