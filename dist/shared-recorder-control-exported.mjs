import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } = require("node:fs");
const { basename, delimiter, dirname, join } = require("node:path");
import {
  bypassRecorders,
  loadAsWritten
} from "./shared-cluster-client-stream.mjs";
import {
  mergeKubeconfigs
} from "./shared-cluster-client-kubeconfig-model.mjs";
import {
  writeKubeconfig
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";
import {
  recorderFiles
} from "./shared-recorder-control-files.mjs";

// src/recorder/control/exported.ts
var isExported = (path) => basename(path) === recorderFiles("").exported;
var pathsIn = (kubeconfig = "") => kubeconfig.split(delimiter).filter(Boolean);
function loadIfValid(files) {
  try {
    return loadAsWritten({ files });
  } catch (error) {
    if (error instanceof UsageError) return mergeKubeconfigs([]);
    throw error;
  }
}
function undoDetour(directory) {
  const root = dirname(directory);
  for (const name of readdirSync(root)) {
    const { exported } = recorderFiles(join(root, name));
    try {
      if (!readFileSync(exported, "utf8").includes(basename(directory))) continue;
      const config = loadAsWritten({ files: [exported] });
      writeKubeconfig(exported, bypassRecorders(config, recorderFiles(directory).original));
    } catch {
    }
  }
}
function linkExported(directory, [file, ...others]) {
  if (!file || others.length > 0) return false;
  try {
    mkdirSync(dirname(file), { recursive: true });
    const { exported } = recorderFiles(directory);
    symlinkSync(file, `${exported}.link`);
    renameSync(`${exported}.link`, exported);
    return true;
  } catch {
    return false;
  }
}

export {
  isExported,
  pathsIn,
  loadIfValid,
  undoDetour,
  linkExported
};
