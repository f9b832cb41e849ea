import { readOutside } from './outside/reads.ts';
import { readObjects } from './reads/contents.ts';
import { readEvidence } from './reads/evidence.ts';
import { readNamespaces } from './reads/namespaces.ts';
import { readTraces } from './reads/traces.ts';
import { admissionPolicy } from './rules/admission/admission-policy.ts';
import { apiService } from './rules/admission/api-service.ts';
import { conversionWebhook } from './rules/admission/conversion-webhook.ts';
import { deniedRelease } from './rules/admission/denied-release.ts';
import { serverDryRuns } from './rules/admission/server-dry-runs.ts';
import { webhook } from './rules/admission/webhook.ts';
import { anchor } from './rules/anchor.ts';
import { controller } from './rules/controller.ts';
import { crdDeleting } from './rules/crd-deleting.ts';
import { deleteFailure } from './rules/delete-failure.ts';
import { drain } from './rules/drain.ts';
import { followers } from './rules/followers.ts';
import { inspection } from './rules/inspection.ts';
import { listFailure } from './rules/list-failure.ts';
import { namespace } from './rules/namespace.ts';
import { neighbours } from './rules/neighbours.ts';
import { oldServer } from './rules/old-server.ts';
import { finalizer } from './rules/operators/finalizer.ts';
import { operatorParts } from './rules/operators/operator-parts.ts';
import { readPolicyRules } from './rules/operators/plain-orphans.ts';
import { servesOthers } from './rules/operators/serves-others.ts';
import { stranded } from './rules/operators/stranded.ts';
import { orderByNeed } from './rules/order-by-need.ts';
import { outside } from './rules/outside.ts';
import { permission } from './rules/permission.ts';
import { graceCap } from './rules/pods/grace-cap.ts';
import { lostNode } from './rules/pods/lost-node.ts';
import { podGrace } from './rules/pods/pod-grace.ts';
import { storage } from './rules/pods/storage.ts';
import { reclaim, storageDriver } from './rules/pods/storage-driver.ts';
import { unreadable } from './rules/unreadable.ts';
import type { Rule } from './situation.ts';

/** A rule sees the steps and waits of those before it. Findings are reported in this order. */
export const RULES: Rule[] = [
  unreadable,
  inspection,
  operatorParts,
  storageDriver,
  reclaim,
  orderByNeed,
  webhook,
  admissionPolicy,
  deniedRelease,
  conversionWebhook,
  deleteFailure,
  permission,
  finalizer,
  storage,
  lostNode,
  podGrace,
  apiService,
  listFailure,
  servesOthers,
  stranded,
  crdDeleting,
  drain,
  anchor,
  outside,
  followers,
  neighbours,
  oldServer,
  serverDryRuns,
  controller,
  graceCap,
  namespace,
  readNamespaces,
  readObjects,
  readOutside,
  readEvidence,
  readPolicyRules,
  readTraces,
];
