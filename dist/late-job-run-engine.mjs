import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  teardown
} from "./shared-job-run-engine.mjs";
import "./shared-report-namespace-report.mjs";
import "./shared-cluster-resources-api-services.mjs";
import "./shared-engine-timing.mjs";
import "./shared-report-change-notes.mjs";
import "./shared-report-unreachable.mjs";
import "./shared-inventory-select.mjs";
import "./shared-cluster-resources-access.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-inventory-holds.mjs";
import "./shared-cluster-resources-links.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-cluster-resources-events.mjs";
import "./shared-cluster-resources-statements.mjs";
import "./shared-cluster-resources-workloads.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-runtime.mjs";
export {
  teardown
};
