import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  describe
} from "./shared-diagnostics-describe.mjs";
import "./shared-cluster-resources-events.mjs";
import "./shared-diagnostics-rank.mjs";
import "./shared-cluster-resources-statements.mjs";
import "./shared-cluster-resources-workloads.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-js-yaml.mjs";
import "./shared-runtime.mjs";
export {
  describe
};
