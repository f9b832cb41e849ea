#!/usr/bin/env node
// Plain enough for an old Node to parse, so that it can say what is wrong.
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 22 || (major === 22 && minor < 19)) {
  console.error(`kube-teardown needs Node 22.19 or later; this is Node ${process.versions.node}.`);
  process.exit(2);
}
import('../dist/cli.mjs');
