import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  repairDeleted,
  repairStuck
} from "./shared-during-job-repair.mjs";
import "./shared-report-outside-object-report.mjs";
import "./shared-cluster-resources-kinds-api-services.mjs";
import "./shared-during-job-inventories.mjs";
import "./shared-engine-timing.mjs";
import "./shared-report-unreachable.mjs";
import "./shared-report-fixes-merge-fixes.mjs";
import "./shared-report-render-plain.mjs";
import "./shared-session-finish-survey.mjs";
import "./shared-report-mask.mjs";
import "./shared-report-render-document.mjs";
import "./shared-report-model.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import "./shared-marks-holders.mjs";
import "./shared-recorder-control-ask.mjs";
import "./shared-inventory-needs-taken-along.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-recorder-control-lifetime.mjs";
import "./shared-recorder-control-files.mjs";
import "./shared-store-stored-file.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-cluster-resources-kinds-workloads.mjs";
import "./shared-cluster-resources-refusers.mjs";
import "./shared-cluster-resources-fields-statements.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-cluster-resources-across.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";
export {
  repairDeleted,
  repairStuck
};
