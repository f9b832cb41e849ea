import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  repairStuck
} from "./shared-during-job-repair.mjs";
import {
  inventoryOfJob
} from "./shared-during-job-inventories.mjs";
import "./shared-report-outside-object-report.mjs";
import "./shared-cluster-resources-watch.mjs";
import "./shared-cluster-resources-kinds-nodes.mjs";
import "./shared-cluster-resources-kinds-events.mjs";
import "./shared-cluster-resources-kinds-api-services.mjs";
import "./shared-cluster-resources-usage.mjs";
import {
  discoverKinds
} from "./shared-cluster-resources-search.mjs";
import "./shared-session-finish-survey.mjs";
import "./shared-inventory-proofs-claimed-namespaces.mjs";
import "./shared-session-turn.mjs";
import "./shared-report-mask.mjs";
import {
  readNamed
} from "./shared-report-unreachable.mjs";
import {
  NOTHING_READ,
  listResource,
  select
} from "./shared-report-fixes-merge-fixes.mjs";
import "./shared-report-render-document.mjs";
import "./shared-report-render-plain.mjs";
import "./shared-cluster-resources-refusers.mjs";
import "./shared-report-model.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import {
  settingsOf
} from "./shared-recorder-control-ask.mjs";
import {
  readJournal
} from "./shared-store-journal.mjs";
import "./shared-inventory-needs-taken-along.mjs";
import "./shared-inventory-filters-protected.mjs";
import {
  pause
} from "./shared-clock-pause.mjs";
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
import {
  CRDS,
  objectNameOf
} from "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/during-job/own-instances.ts
function isOwnDeleted(inventory, definition) {
  const jobs = inventory.jobs.map((job) => ({ ...job, ...withoutNamespaces(job), scope: "created" }));
  const { objects } = select({ ...inventory, jobs }, { ...NOTHING_READ, objects: [definition] });
  return definition.deletedAt !== void 0 && objects.some(({ is }) => is === "delete");
}
var withoutNamespaces = ({ namespaces, others }) => ({
  namespaces: [],
  others: [...namespaces.map(({ name }) => name), ...others]
});
function ownInstances(inventory, instances) {
  const decisions = new Map(select(inventory).namespaces.map((decision) => [decision.entry.name, decision]));
  const isOwn = (job, { uid, namespace, holders, job: label = job.marker.id }) => {
    if (label !== job.marker.id || holders) return false;
    const home = decisions.get(namespace);
    if (home) return home.is === "delete" && home.entry.seen?.uid === home.entry.uid;
    return job.scope !== "namespaces" && job.objects.some((entry) => entry.uid === uid);
  };
  return instances.filter((instance) => inventory.jobs.some((job) => isOwn(job, instance)));
}
function inventoryOfStuck(inventory, stuck) {
  const objects = stuck.map((object) => ({ ...objectNameOf(object), uid: object.uid, source: "stuck" }));
  const only = { objects, holds: [], scope: "created", isRunning: true, isAwaitingNamespace: false };
  return { ...inventory, jobs: inventory.jobs.map((job) => ({ ...job, ...withoutNamespaces(job), ...only })) };
}

// src/during-job/free-definition.ts
var [SOONEST_LOOK_MS, LATEST_LOOK_MS] = [100, 3e3];
async function findHeld({ cluster: { api }, signal }, inventory, { name, uid }) {
  const read = await readNamed(api, CRDS, "", [name], false, signal);
  const definition = read.ok ? read.value.find((found) => found.uid === uid) : void 0;
  if (!definition || !isOwnDeleted(inventory, definition)) return void 0;
  const resource = (await discoverKinds(api, signal)).found.find((kind) => kind.name === name);
  const ifHeld = (object) => object.finalizers.length > 0 ? object : void 0;
  const listed = resource && await listResource(api, resource, ifHeld, { signal });
  return listed?.ok ? ownInstances(inventory, listed.value) : void 0;
}
async function freeDefinition(context, uid) {
  const { job, signal } = context;
  const definition = readJournal(job).objects.get(uid);
  const [deadline, handled] = [Date.now() + settingsOf(job).timeoutMs, /* @__PURE__ */ new Set()];
  for (let gap = SOONEST_LOOK_MS; definition && Date.now() < deadline && !signal.aborted; gap *= 2) {
    const inventory = await inventoryOfJob(context);
    const held = (await findHeld(context, inventory, definition))?.filter((object) => !handled.has(object.uid));
    if (!held?.length) return;
    const stuck = held.filter(({ deletedAt }) => deletedAt !== void 0);
    if (stuck.length === held.length || stuck.length > 0 && gap > LATEST_LOOK_MS) {
      for (const object of stuck) handled.add(object.uid);
      await repairStuck(context, definition.name, inventoryOfStuck(inventory, stuck), deadline);
    } else await pause(Math.min(gap, LATEST_LOOK_MS), signal);
  }
}
export {
  freeDefinition
};
