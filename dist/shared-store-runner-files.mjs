import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { lchownSync, mkdirSync, readdirSync, statSync } = require("node:fs");
const { dirname, join } = require("node:path");
// src/store/runner-files.ts
function handOver(path) {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(path));
  if (uid === 0) return;
  const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true, encoding: "utf8" }) : [];
  for (const one of [".", ...inside]) {
    try {
      lchownSync(join(path, one), uid, gid);
    } catch {
    }
  }
}
function makeJobsRoot(root, env) {
  mkdirSync(root, { recursive: true, mode: 448 });
  if (env.RUNNER_TEMP) handOver(root);
}

export {
  handOver,
  makeJobsRoot
};
