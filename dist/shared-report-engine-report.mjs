import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  OUTSIDE,
  audienceOf,
  conclude,
  distinct,
  findingKey,
  isBackendGoing,
  isRepair,
  longestOf,
  namespaceReport,
  objectReport,
  operatorsObjectReport,
  outsideNotes,
  predict,
  staleDefinitions,
  stepsToTell,
  strandedVolumes,
  stuckIn,
  valueOr,
  volumeReport,
  wayOutOfVolume,
  wordsOf
} from "./shared-report-outside-object-report.mjs";
import {
  backendOf
} from "./shared-cluster-resources-kinds-api-services.mjs";
import {
  resultsOf
} from "./shared-engine-result.mjs";
import {
  isUnwanted,
  withKept
} from "./shared-report-fixes-merge-fixes.mjs";
import {
  namesText,
  secondsOf
} from "./shared-report-render-document.mjs";
import {
  emptyReport,
  kubectlOn,
  objectWarning
} from "./shared-report-model.mjs";
import {
  AROUND,
  queryKey
} from "./shared-inventory-filters-protected.mjs";
import {
  describeFault
} from "./shared-cluster-client-answer.mjs";
import {
  groupOf,
  keyOf,
  nameKeyOf,
  referenceTo,
  resourceNamed,
  resourcesOf
} from "./shared-cluster-resources-metadata.mjs";

// src/engine/outside/conclude.ts
var untouched = (subject) => ({ subject, steps: [], holding: [], cleared: [] });
function deadWebhooks(state, { backends }, steps) {
  const configurations = state.backReferences?.webhooks ?? valueOr(state.webhooks, []);
  return configurations.flatMap((configuration) => {
    const handled = (steps.get(keyOf(configuration)) ?? []).map((step) => step.namespace);
    if (handled.includes(OUTSIDE) || state.removed.has(configuration.uid)) return [];
    const dead = configuration.entries.filter((entry) => {
      const ns = state.namespaces.get(backendOf(entry) ?? "");
      const isGoing = ns && (state.policy.dryRun || isBackendGoing(ns));
      return isGoing && entry.failurePolicy !== "Ignore" && !handled.includes(ns.ref.name);
    });
    const namespace = dead[0] && backendOf(dead[0]);
    if (!namespace) return [];
    const is = backends.find((one) => one.object.uid === configuration.uid && one.namespace === namespace)?.is;
    const why = is === "own" ? "unremoved" : is ?? "foreign";
    const failure = state.attempts.values().find(({ step }) => step.subject.uid === configuration.uid && step.purpose !== "mark")?.failure;
    const entries = dead.map(({ name }) => name);
    return [{ ...untouched(configuration), outcome: "dead-webhook", namespace, entries, why, failure }];
  });
}
var UNAVAILABLE = { status: 503, message: "its API is unavailable" };
function unreadEntries({ outside, discovery }, { due }) {
  const result = discovery?.result;
  const served = new Set(resourcesOf(result).map(({ name }) => name));
  return due.flatMap((one) => {
    const { resource, namespace, name } = one.entry;
    const collection = outside.collections.get(`${resource} ${namespace}`);
    if (!collection?.unread.has(name)) return [];
    if (!result?.ok) return [{ ...one, failure: result?.failure }];
    if (served.has(resource)) return [{ ...one, failure: collection.failure }];
    return result.value.stale.some((api) => api.startsWith(`${groupOf(resource)}/`)) ? [{ ...one, failure: UNAVAILABLE }] : [];
  });
}
function concludeOutside(state, plan, all, now) {
  const { dryRun } = state.policy;
  const stepsOf = Map.groupBy(
    all.filter((step) => step.namespace === OUTSIDE || step.removes),
    ({ subject }) => keyOf(subject)
  );
  const findingsOf = Map.groupBy(
    plan.findings.filter(({ namespace }) => namespace === OUTSIDE),
    ({ subject }) => keyOf(subject)
  );
  const waitsOf = Map.groupBy(plan.waits, ({ subject }) => keyOf(subject));
  const dead = deadWebhooks(state, plan.selection, stepsOf);
  const common = (subject) => {
    const steps = (stepsOf.get(keyOf(subject)) ?? []).filter(({ namespace }) => namespace === OUTSIDE);
    const holding = distinct(findingsOf.get(keyOf(subject)) ?? []);
    return { subject, steps, holding, cleared: steps.flatMap(({ clears = [] }) => clears) };
  };
  const isTold = (key) => dead.some(({ subject }) => subject.uid === key) || (stepsOf.get(key)?.some(({ removes, write }) => removes && write.verb === "delete") ?? false);
  const standing = plan.selection.objects.filter(({ object }) => !isTold(object.uid));
  const present = standing.map((decision) => {
    const { object, job } = decision;
    const known = common(object);
    if (decision.is === "keep") return { ...known, outcome: "kept", reason: decision.reason };
    if (!dryRun) {
      const on = longestOf(waitsOf.get(keyOf(object)) ?? [])?.on;
      return { ...known, outcome: "unremoved", isFailure: job.scope === "created", on };
    }
    const holding = distinct([...known.holding, ...known.cleared]);
    const prediction = predict(state, holding, known.steps, new Set(known.cleared.map(findingKey)), now);
    const isStuck = holding.length > 0 && job.objects[0]?.source === "stuck";
    return { ...known, holding, cleared: [], outcome: "foreseen", removal: decision.reason, prediction, isStuck };
  });
  const still = /* @__PURE__ */ new Set([...standing.map(({ object }) => keyOf(object)), ...dead.map(({ subject }) => keyOf(subject))]);
  const gone = [...stepsOf].filter(([key]) => !still.has(key)).map(([, steps]) => {
    const known = common(steps[0].subject);
    const entries = steps.flatMap(
      ({ removes }) => removes && "webhooks" in removes ? removes.webhooks.map(({ name }) => name) : []
    );
    if (entries.length > 0 && !dryRun && !steps.some(({ write }) => write.verb === "delete"))
      return { ...known, outcome: "trimmed", entries };
    const removal = steps.some(({ removes }) => removes) ? "backend" : steps.find((step) => step.reason)?.reason ?? "operator";
    return dryRun ? { ...known, outcome: "foreseen", removal, prediction: "deleted" } : { ...known, outcome: known.steps.some(isRepair) ? "repaired" : "deleted", removal };
  });
  const wentAlong = [...state.outside.gone.values()].filter(({ uid, owners }) => !stepsOf.has(uid) && owners.some((owner) => state.outside.gone.has(owner.uid))).map((object) => ({ ...untouched(object), outcome: "deleted", removal: "owned" }));
  const unread = unreadEntries(state, plan.selection).filter(({ job }) => job.scope === "created" && !dryRun).map(({ entry, failure }) => {
    const subject = { ...entry, resource: resourceNamed(entry.resource), version: "" };
    return { ...untouched(subject), outcome: "unremoved", isFailure: true, failure };
  });
  return [...gone, ...wentAlong, ...present, ...dead, ...unread];
}

// src/engine/outside/made-by-operators.ts
function projectWordsOf({ creator = "", name, labelValues = [] }) {
  const own = wordsOf(creator);
  return own.length > 0 ? own : [...wordsOf(name).slice(0, 1), ...labelValues.flatMap(wordsOf)];
}
var neighboursWords = (bindings, { namespaces }) => new Set(
  bindings.flatMap(({ subjects }) => subjects).filter(({ kind, namespace = "" }) => kind === "ServiceAccount" && !namespaces.has(namespace)).flatMap(({ name }) => wordsOf(name))
);
function isUnclaimed(object, bindings, { removed }) {
  const { labelValues, job, release, hasProtectLabel, deletedAt, resource, name, uid } = object;
  const isSpokenFor = job !== void 0 || release !== void 0 || hasProtectLabel;
  const isUnbound = resource.plural === "clusterrolebindings" && !bindings.some((binding) => binding.name === name);
  const isGone = deletedAt !== void 0 || removed.has(uid) || isUnbound;
  return labelValues !== void 0 && !isSpokenFor && !isGone && !["namespaces", "persistentvolumes"].includes(resource.name);
}
function madeByOperators(state) {
  const bindings = state.backReferences?.bindings ?? [];
  if (bindings.length === 0) return [];
  const neighbours = neighboursWords(bindings, state);
  const operators = state.inventory.jobs.flatMap(
    (job) => job.namespaces.flatMap(({ name }) => {
      const ns = state.namespaces.get(name);
      const since = Math.max(job.since + 1, ns?.namespace?.createdAt ?? Infinity);
      return ns?.presence === "gone" ? [...ns.accounts].map((account) => ({ namespace: name, account, since, job })) : [];
    })
  );
  const around = valueOr(state.outside.usage.get(queryKey(AROUND)), []);
  return around.filter((object) => isUnclaimed(object, bindings, state)).flatMap((object) => {
    const words = projectWordsOf(object);
    const maker = operators.find(({ namespace, account, since, job }) => {
      const shared = wordsOf(account).filter((word) => words.includes(word));
      const isForIt = object.labelValues?.includes(namespace) || `-${object.name}-`.includes(`-${namespace}-`);
      const isNew = object.createdAt >= since && !job.wasThere.has(nameKeyOf(object));
      return isNew && shared.length > 0 && (isForIt || !shared.some((word) => neighbours.has(word)));
    });
    return maker ? [{ object, namespace: maker.namespace, account: maker.account }] : [];
  });
}

// src/report/outside/next-run.ts
var MOST_NAMED = 3;
var mergePatch = (spec) => ["--type=merge", "-p", JSON.stringify({ spec })];
function volumeHazards(volume) {
  if (volume.reclaimPolicy === "Delete" || volume.phase === "Failed") return [];
  const harm = "No claim can bind a Released volume. Without its claimRef any claim can, and gets the data on it.";
  return [{ object: referenceTo(volume), harm, fix: kubectlOn("patch", volume, ...mergePatch({ claimRef: null })) }];
}
function definitionHazard({ object, reason, release, conversion }) {
  const mayDelete = release !== void 0 && isUnwanted(reason);
  const harm = [
    conversion && `Its conversion webhook was served from the deleted namespace ${conversion}, so requests that need a conversion fail.`,
    release && `Its Helm annotations name the deleted namespace ${release}, so Helm will refuse to install the chart in any other, unless it is given --take-ownership.`,
    mayDelete && "Deleting the CRD mends that, and deletes every object of its kind."
  ];
  const withoutWebhook = kubectlOn("patch", object, ...mergePatch({ conversion: { strategy: "None", webhook: null } }));
  const fix = mayDelete ? kubectlOn("delete", object, "--ignore-not-found") : conversion ? withoutWebhook : void 0;
  return { object: referenceTo(object), harm: harm.filter(Boolean).join(" "), fix };
}
function withHazards(objects, volumes, definitions) {
  const all = [...volumes.flatMap(volumeHazards), ...definitions.map(definitionHazard)];
  const byObject = new Map(all.map((one) => [one.object, one]));
  const told = [];
  const amended = objects.map((one) => {
    const hazard = one.outcome === "kept" ? byObject.get(one.object) : void 0;
    if (!hazard) return one;
    told.push(hazard);
    const { outOfScope: _, ...rest } = one;
    return { ...rest, reason: `${one.reason} ${hazard.harm}`, ...hazard.fix && { fix: hazard.fix } };
  });
  const notes = [...Map.groupBy(told, ({ harm }) => harm)].map(([harm, alike]) => {
    const names = alike.map(({ object }) => object);
    return objectWarning(`The next run may fail on ${namesText(names, MOST_NAMED)}. ${harm}`);
  });
  return { objects: amended, notes };
}

// src/report/engine-report.ts
function reportOfRun({ state, plan, fault }) {
  const now = Date.now();
  const audience = audienceOf(state);
  const steps = stepsToTell(state, plan);
  const [inside, outside] = [conclude(state, plan, steps, now), concludeOutside(state, plan, steps, now)];
  const stuck = stuckIn(inside, outside);
  const concluded = outside.map((conclusion) => objectReport(conclusion, audience, stuck));
  const told = new Set(concluded.map(({ object }) => object));
  const volumes = strandedVolumes(state);
  const ofVolumes = volumes.map((volume) => {
    const report2 = volumeReport(volume, state.policy.wait !== false);
    return report2.outcome === "blocked" ? { ...report2, ...wayOutOfVolume(volume) } : report2;
  });
  const ofOperators = madeByOperators(state).map(operatorsObjectReport);
  const all = [...concluded, ...[...ofVolumes, ...ofOperators].filter(({ object }) => !told.has(object))];
  const { objects, notes: hazards } = audience.isOwnCluster ? { objects: all, notes: [] } : withHazards(all, volumes, staleDefinitions(state, plan.selection));
  const namespaces = inside.map((conclusion) => namespaceReport(conclusion, state, audience, stuck, now));
  const notes = fault ? [{ level: "error", message: `The teardown stopped on an error of its own: ${describeFault(fault)}` }] : [];
  const report = {
    ...emptyReport([...notes, ...outsideNotes(state, objects), ...hazards]),
    dryRun: state.policy.dryRun,
    seconds: secondsOf(now - state.startedAt),
    namespaces,
    objects
  };
  const unread = new Set(unreadEntries(state, plan.selection).map(({ entry }) => entry.uid));
  const results = resultsOf(plan.selection, [...inside, ...outside], unread);
  const held = plan.selection.held.filter(({ entry }) => !state.removed.has(entry.uid));
  return { results, report: withKept(report, { ...plan.selection, held }) };
}

export {
  reportOfRun
};
