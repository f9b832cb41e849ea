import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  describe
} from "./shared-diagnostics-describe.mjs";
import "./shared-cluster-resources-events.mjs";
import "./shared-diagnostics-rank.mjs";
import "./shared-cluster-resources-statements.mjs";
import "./shared-cluster-resources-content.mjs";
import "./shared-cluster-resources-documents.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-js-yaml.mjs";
import "./shared-runtime.mjs";
export {
  describe
};
