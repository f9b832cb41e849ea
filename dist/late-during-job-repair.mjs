import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  repairDeleted,
  repairStuck
} from "./shared-during-job-repair.mjs";
import "./shared-during-job-inventories.mjs";
import "./shared-report-outside-object-report.mjs";
import "./shared-cluster-resources-watch.mjs";
import "./shared-cluster-resources-kinds-nodes.mjs";
import "./shared-cluster-resources-kinds-events.mjs";
import "./shared-cluster-resources-kinds-api-services.mjs";
import "./shared-cluster-resources-usage.mjs";
import "./shared-session-finish-survey.mjs";
import "./shared-inventory-proofs-claimed-namespaces.mjs";
import "./shared-session-turn.mjs";
import "./shared-report-mask.mjs";
import "./shared-report-unreachable.mjs";
import "./shared-report-fixes-merge-fixes.mjs";
import "./shared-report-render-document.mjs";
import "./shared-report-render-plain.mjs";
import "./shared-cluster-resources-refusers.mjs";
import "./shared-report-model.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import "./shared-recorder-control-ask.mjs";
import "./shared-store-journal.mjs";
import "./shared-inventory-needs-taken-along.mjs";
import "./shared-inventory-filters-protected.mjs";
import "./shared-clock-pause.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-recorder-control-lifetime.mjs";
import "./shared-store-stored-file.mjs";
import "./shared-store-job-file.mjs";
import "./shared-settings-settings.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-resources-namespaces.mjs";
import "./shared-p-limit.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-cluster-resources-kinds-workloads.mjs";
import "./shared-cluster-resources-kinds-pods.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-store-runner-files.mjs";
import "./shared-recorder-control-files.mjs";
import "./shared-valibot.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";
export {
  repairDeleted,
  repairStuck
};
