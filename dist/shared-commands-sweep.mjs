import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  listUsers
} from "./shared-cluster-resources-usage.mjs";
import {
  createSweepJudge,
  findToDelete,
  reportOfStep,
  runPhases,
  tearDownDue,
  tearDownFound
} from "./shared-session-find-with-marks.mjs";
import {
  withNotes
} from "./shared-session-turn.mjs";
import {
  whileLooking
} from "./shared-session-time-budget.mjs";
import {
  reasonText,
  titleOfName,
  whyHeld
} from "./shared-report-fixes-merge-fixes.mjs";
import {
  namesText
} from "./shared-report-render-document.mjs";
import {
  policyOfStep
} from "./shared-recorder-control-ask.mjs";
import {
  grantsFrom,
  hasOperatorFinalizer,
  kindsOperatedOnlyWith,
  listClusterBindings,
  listClusterRoles,
  subjectNamespace
} from "./shared-inventory-needs-taken-along.mjs";
import {
  OWNER_LABEL,
  previewKey,
  readOwnership,
  whyNamespaceIsProtected
} from "./shared-inventory-filters-protected.mjs";
import {
  listNamespaces
} from "./shared-cluster-resources-namespaces.mjs";
import {
  listAcross
} from "./shared-finalizers-timing.mjs";
import {
  discover,
  objectNameOf,
  resourcesOf
} from "./shared-cluster-resources-metadata.mjs";
import {
  orNone
} from "./shared-cluster-client-api.mjs";

// src/commands/served-elsewhere.ts
var listRunningAccounts = (api, namespaces, signal) => listAcross(
  api,
  { root: "/api/v1", resource: "pods" },
  namespaces,
  ({ spec }) => spec?.serviceAccountName ?? "default",
  { query: { fieldSelector: "status.phase=Running" }, signal }
);
async function findServed(api, namespaces, signal) {
  const bindings = namespaces.size > 0 ? orNone(await listClusterBindings(api, { signal })) : [];
  const bound = new Set(bindings.flatMap(({ subjects }) => subjects.map((subject) => subjectNamespace(subject))));
  const hosts = [...namespaces].filter((name) => bound.has(name));
  if (hosts.length === 0) return /* @__PURE__ */ new Map();
  const [roles, accounts, discovery] = await Promise.all([
    listClusterRoles(api, { signal }),
    listRunningAccounts(api, hosts, signal),
    discover(api, signal)
  ]);
  const grants = grantsFrom(bindings, orNone(roles));
  const byNamespace = Map.groupBy(grants, ({ account }) => account?.namespace ?? "");
  const others = grants.filter(({ account }) => !namespaces.has(account?.namespace ?? ""));
  const kinds = hosts.map((host) => {
    const running = accounts.get(host);
    const own = byNamespace.get(host)?.filter(({ account }) => running?.ok && running.value.includes(account?.name ?? ""));
    return [host, kindsOperatedOnlyWith(own ?? [], () => others, resourcesOf(discovery))];
  });
  const lists = [...new Set(kinds.flatMap(([, resources]) => resources))].map(
    async (resource) => [resource, orNone(await listUsers(api, resource, "", false, signal))]
  );
  const objects = new Map(await Promise.all(lists));
  return new Map(
    kinds.map(([host, resources]) => [
      host,
      resources.flatMap((resource) => objects.get(resource) ?? []).filter(hasOperatorFinalizer)
    ])
  );
}

// src/commands/in-use.ts
function reasonsToServe(entries, served, passedOver) {
  const going = entries.filter(({ name }) => !passedOver.has(name));
  const [names, jobs] = [new Set(going.map(({ name }) => name)), new Set(going.map(({ seen }) => seen.job))];
  const stays = ({ namespace, job }) => namespace ? !names.has(namespace) : job === void 0 || !jobs.has(job);
  const reasons = /* @__PURE__ */ new Map();
  for (const [host, objects] of served) {
    const titles = objects.filter((object) => object.namespace !== host && stays(object)).map(objectNameOf).map(titleOfName);
    if (titles.length > 0) reasons.set(host, `Its operator also serves ${namesText(titles, 1)}.`);
  }
  const more = entries.filter(({ name, source }) => source === "search" && reasons.has(name) && !passedOver.has(name));
  return more.length > 0 ? reasonsToServe(entries, served, passedOver.union(new Set(more.map(({ name }) => name)))) : reasons;
}
async function readDemands(turn, entries, signal) {
  const judge = createSweepJudge(turn.cluster, turn.settings, turn.session, signal);
  const marks = entries.map(({ seen }) => readOwnership(seen));
  const hasPreview = marks.some((ownership) => ownership && previewKey(ownership));
  const parts = hasPreview ? orNone(await listNamespaces(turn.cluster.api, OWNER_LABEL, signal)) : [];
  judge.meet([...marks, ...parts.map(readOwnership)]);
  return new Map(
    await Promise.all(entries.map(async ({ name, seen }) => [name, await judge.demandFor(seen)]))
  );
}
function notesOnDoubts(demands) {
  const doubts = [...demands].flatMap(
    ([name, demand]) => demand.is === "none" && demand.doubt ? [{ name, why: demand.doubt }] : []
  );
  return [...Map.groupBy(doubts, ({ why }) => why)].map(([why, alike]) => ({
    level: "notice",
    message: `It is unknown whether a run or a pull request still uses ${namesText(
      alike.map(({ name }) => name),
      3
    )}, as ${why}.`
  }));
}
async function findUses(turn, found) {
  const { cluster, settings, session } = turn;
  const signal = whileLooking(settings, session);
  const entries = found.entries.filter(
    (entry) => !entry.notDue && !whyNamespaceIsProtected(entry, settings.protect, cluster.ownNamespace)
  );
  const active = entries.filter(({ seen }) => seen.deletedAt === void 0);
  const [demands, served] = await Promise.all([
    readDemands(turn, active, signal),
    findServed(cluster.api, new Set(active.map(({ name }) => name)), signal)
  ]);
  const reasons = /* @__PURE__ */ new Map();
  const add = (name, reason) => reasons.set(name, [reasons.get(name), reason].filter(Boolean).join(" "));
  for (const { name, seen } of active) {
    const [demand, held] = [demands.get(name), whyHeld({}, seen)];
    if (demand?.is === "wanted") add(name, demand.reason);
    if (held) add(name, reasonText(held));
    if (demand?.is === "released") served.delete(name);
  }
  const passedOver = active.flatMap(({ name, source }) => source === "search" && reasons.has(name) ? [name] : []);
  for (const [name, reason] of reasonsToServe(entries, served, new Set(passedOver))) add(name, reason);
  return { reasons, notes: notesOnDoubts(demands) };
}
var passOver = ({ entries, missing }, { reasons }) => ({
  missing,
  entries: entries.map(
    (entry) => entry.source === "search" && reasons.has(entry.name) ? { ...entry, notDue: reasons.get(entry.name) } : entry
  )
});
function withUses(report, { reasons, notes }) {
  const namespaces = report.namespaces.map(
    (namespace) => reasons.has(namespace.name) ? { ...namespace, inUse: reasons.get(namespace.name) } : namespace
  );
  const passedOver = namespaces.flatMap(({ name, inUse, reason }) => inUse && inUse === reason ? [name] : []);
  const message = `Passed over, as still in use: ${namesText(passedOver, 3)}. To delete one all the same, give its exact name.`;
  const told = passedOver.length > 0 ? [{ level: "notice", message }] : [];
  return { ...report, namespaces, notes: [...report.notes, ...told, ...notes] };
}

// src/commands/narrowing.ts
var isNarrowing = ({ olderThanMs, isTerminating }) => isTerminating || olderThanMs !== void 0;
var ageSecondsOf = ({ createdAt }, serverNow) => Math.max(0, Math.round((serverNow - createdAt) / 1e3));
function whyLeftOut({ createdAt, deletedAt }, { olderThanMs, isTerminating }, serverNow) {
  if (isTerminating && deletedAt === void 0) return "It is not Terminating.";
  const isYoung = olderThanMs !== void 0 && serverNow - createdAt < olderThanMs;
  return isYoung ? "It is younger than --older-than." : void 0;
}
function narrow({ entries, missing }, narrowing, serverNow) {
  const left = entries.flatMap((entry) => {
    const notDue = whyLeftOut(entry.seen, narrowing, serverNow);
    if (!notDue) return [entry];
    return entry.source === "search" ? [] : [{ ...entry, notDue }];
  });
  return { entries: left, missing };
}

// src/commands/delete.ts
async function deleteNamespaces(session, cluster, given, request) {
  const { names, globs, only, narrowing, review, jobStatus } = request;
  const turn = { session, cluster, jobStatus, ...policyOfStep(cluster, given, session.env) };
  const found = await findToDelete(
    cluster,
    names,
    { ...turn.settings, match: globs },
    only,
    whileLooking(given, session)
  );
  const narrowed = narrowing ? narrow(found, narrowing, cluster.api.serverNow()) : found;
  const isHeard = given.dryRun || globs.length > 0 || given.selector !== "";
  const uses = isHeard ? await findUses(turn, narrowed) : { reasons: /* @__PURE__ */ new Map(), notes: [] };
  const report = await tearDownFound(turn, passOver(narrowed, uses), {
    review: review && ((decisions, inventory) => review(decisions, inventory, uses))
  });
  return reportOfStep(turn, given, withUses(report, uses));
}

// src/commands/sweep.ts
async function sweep(session, cluster, given) {
  const turn = { session, cluster, ...policyOfStep(cluster, given, session.env) };
  const { report } = await runPhases(turn, async (_, before) => {
    const { done, notes } = await tearDownDue(turn, before, {
      ...given,
      isWanted: (marks) => !given.pullRequest || marks?.pullRequest === given.pullRequest
    });
    return withNotes(done, ...notes);
  });
  return reportOfStep(turn, given, report);
}

export {
  findUses,
  withUses,
  isNarrowing,
  ageSecondsOf,
  whyLeftOut,
  narrow,
  deleteNamespaces,
  sweep
};
