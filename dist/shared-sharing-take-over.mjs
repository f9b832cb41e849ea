import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  addPolicy
} from "./shared-recorder-control-ask.mjs";
import {
  appendEntry
} from "./shared-store-journal.mjs";
import {
  isAbandoned
} from "./shared-inventory-needs-taken-along.mjs";
import {
  OWNER_LABEL,
  faultInMarks,
  marksFor,
  readOwnership,
  whyNamespaceIsProtected
} from "./shared-inventory-filters-protected.mjs";
import {
  mergeProtections
} from "./shared-settings-settings.mjs";

// src/sharing/take-over.ts
function abandonedMarks(seen, { origin, settings, ownNamespace }) {
  const marks = seen.deletedAt === void 0 && !faultInMarks(seen) ? readOwnership(seen) : void 0;
  if (!marks || !isAbandoned(marks, origin)) return void 0;
  const entry = { name: seen.name, source: "marks", seen };
  return whyNamespaceIsProtected(entry, settings.protect, ownNamespace) ? void 0 : marks;
}
function claimFrom(job, { name, uid, labels, createdAt }, startedAt, now) {
  appendEntry(job.directory, {
    tookOver: { owner: labels[OWNER_LABEL] ?? "", since: Math.max(createdAt - 1e3, startedAt) }
  });
  appendEntry(job.directory, { namespace: { name, uid } });
  return marksFor(job, name, now);
}
function takeOverAbandoned(job, seen, now) {
  const marks = abandonedMarks(seen, job);
  if (!marks) return void 0;
  addPolicy([job], mergeProtections(marks));
  return claimFrom(
    { ...job, settings: { ...job.settings, ...mergeProtections(job.settings, marks) } },
    seen,
    marks.startedAt ?? 0,
    now
  );
}

export {
  abandonedMarks,
  claimFrom,
  takeOverAbandoned
};
