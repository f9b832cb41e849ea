import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  describe
} from "./shared-diagnostics-describe.mjs";
import "./shared-cluster-resources-kinds-workloads.mjs";
import "./shared-diagnostics-rank.mjs";
import "./shared-cluster-resources-refusers.mjs";
import "./shared-cluster-resources-fields-statements.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-cluster-resources-across.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-js-yaml.mjs";
import "./shared-runtime.mjs";
export {
  describe
};
