import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readJournal
} from "./shared-store-journal.mjs";
import {
  groupOf,
  isBuiltInGroup
} from "./shared-cluster-resources-metadata.mjs";

// src/evidence/job-sight.ts
var isTelling = ({ resource, namespace }) => namespace !== "" && (/^(pods|persistentvolumeclaims)$|\.(apps|batch)$/.test(resource) || !isBuiltInGroup(groupOf(resource)));
function sightOf(job, namespaces, isWholeCluster) {
  const objects = readJournal(job).objects.values().filter((object) => isTelling(object) && !namespaces.has(object.namespace));
  return {
    isWholeCluster,
    namespaces,
    objects: Map.groupBy(objects, ({ namespace }) => namespace),
    logs: job.settings.logs,
    since: job.startedAt
  };
}

export {
  sightOf
};
