import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  count,
  namesText
} from "./shared-report-render-document.mjs";
import {
  UNPRINTABLE
} from "./shared-report-render-plain.mjs";
import {
  isCommand,
  isInput,
  kept,
  kubectlBy,
  linesOf,
  untouched,
  untouchedObject,
  warning
} from "./shared-report-model.mjs";
import {
  accountOf,
  anchoredBy,
  borrows,
  byproductOf,
  contraryEvidence,
  hasOperatorFinalizer,
  isEnding,
  isGeneratedName,
  isMadeFor,
  isNewer,
  isOthersNamespace,
  isReleased,
  isStandingVolume,
  kindsOperatedOnlyWith,
  linkReader,
  mayWrite,
  namesAsParent,
  namespacesNamedBy,
  namespacesOf,
  proofOf,
  readHold,
  servesOnly,
  volumeKey,
  whyTakenOver
} from "./shared-inventory-needs-taken-along.mjs";
import {
  ALL_LINKED,
  ALL_NAMESPACES,
  ALL_OWNED,
  ALL_VOLUMES,
  AROUND,
  failureOf,
  helmStoresIn,
  holdsLabelled,
  indexBy,
  isClass,
  isKeptByName,
  linksOf,
  mayBeNamedBySpec,
  namersOf,
  namespaceKey,
  objectsOf,
  ownerKey,
  releaseOf,
  releaseRecordedIn,
  usersIn,
  whyLabelKeepsNamespace,
  whyNamespaceIsProtected,
  whyNearlyProtected,
  whyObjectIsProtected
} from "./shared-inventory-filters-protected.mjs";
import {
  mergeProtections
} from "./shared-settings-settings.mjs";
import {
  reduceNamespace
} from "./shared-cluster-resources-namespaces.mjs";
import {
  learnFrom,
  reducePod,
  statementsOf
} from "./shared-cluster-resources-kinds-pods.mjs";
import {
  CLAIMS,
  joinLists,
  listAcross,
  reduceContent,
  stemKey,
  stemOf
} from "./shared-finalizers-timing.mjs";
import {
  ADMISSION,
  CRDS,
  METADATA,
  METADATA_LIST,
  NAMESPACES,
  collectionPath,
  customKeyOf,
  groupPath,
  isBuiltInGroup,
  isCommandLine,
  isNamespace,
  keyOfName,
  listPages,
  nameKey,
  nameKeyOf,
  objectNameOf,
  pathOf,
  reduceMetadata,
  referenceTo
} from "./shared-cluster-resources-metadata.mjs";
import {
  mapResult
} from "./shared-cluster-client-api.mjs";

// src/finalizers/signal.ts
var CONFIDENCE = {
  /** It goes by the very name of the finalizer's operator, or was seen to add the finalizer. */
  named: 4,
  /** Something ties it to this finalizer in particular. */
  particular: 3,
  /** The same would be true of any other operator of the object. */
  shared: 2,
  /** Counts only when nobody has a stronger signal. */
  fallback: 1
};
function whoIs(kind, namespace, name) {
  return { id: `${kind} ${namespace ?? ""}/${name}`, kind, namespace, name };
}
var confidenceOf = ({ signals }) => signals[0].confidence;

// src/inventory/delete-reasons.ts
var isLeftover = ({ state, facts }) => state === "lapsed" || ["deleted", "account-deleted", "namespace-deleted"].includes(facts.is);
var hasOnlyBlanketRights = ({ signals }) => signals.every((signal) => signal.source === "rights" && signal.on === "everything-in-job");
function losesItsOperator({ going, job }, { object, operators }) {
  const ours = operators.filter((one) => going.has(one.namespace ?? "") && !hasOnlyBlanketRights(one));
  const best = Math.max(...ours.map(confidenceOf));
  const ownGrants = ours.flatMap(({ grants }) => grants).filter(({ role }) => job.created.has(role));
  const onlyBorrows = ({ grants }) => grants.length > 0 && grants.every((grant) => !mayWrite(grant, object.resource) || borrows(grant, ownGrants));
  const isRival = (one) => !going.has(one.namespace ?? "") && !isLeftover(one) && confidenceOf(one) >= best && !onlyBorrows(one);
  return ours.length > 0 && !operators.some(isRival);
}
var namesEnding = (scope, object) => namespacesNamedBy(object).some((name) => isEnding(scope, name));
function candidatesOf(scope) {
  const { job, view, entries } = scope;
  const isInScope = (object, proof = proofOf(scope, object)) => job.scope === "namespaces" ? proof === "controller" || entries.get(object.uid)?.source === "follower" : proof !== void 0;
  const bindings = [...view.objects, ...view.gone].filter(
    (object) => (servesOnly(scope, object) || object.resource.group === ADMISSION && namesEnding(scope, object)) && isInScope(object)
  );
  const bound = new Set(bindings.map(({ names }) => names?.[0]));
  return view.objects.flatMap(
    (object) => isInScope(object) ? [{ object, scope, isBoundForJob: bound.has(nameKeyOf(object)) }] : []
  );
}
function reasonToDelete({ object, scope, isBoundForJob }, judgements) {
  const { job, view, going, entries } = scope;
  const made = byproductOf(scope, object)?.is;
  if (made === "owned") return made;
  if (made && job.scope === "namespaces") return void 0;
  const tried = view.triedFor(object);
  if (tried === "operator" || tried === "anchor") return tried;
  if (judgements.some((one) => losesItsOperator(scope, one))) return "operator";
  if (going.has(object.name) && view.refused.has(object.name) && !isBuiltInGroup(object.resource.group))
    return "anchor";
  if (isReleased(scope, object)) return "release";
  if (servesOnly(scope, object)) return "binding";
  if (isBoundForJob) return "role";
  const mayBeMachinery = entries.get(object.uid)?.source === "age" && !isCommandLine(object.creator) && object.resource.group !== ADMISSION;
  if (namesEnding(scope, object) && !mayBeMachinery) return "names";
  if (entries.get(object.uid)?.source === "follower") return "follower";
  if (made === "lease") return made;
  return job.scope === "created" ? made ?? "created" : void 0;
}

// src/inventory/filters/not-held.ts
function whyHeld({ lapsedHolders }, object) {
  const by = object.holders?.filter(({ id }) => !lapsedHolders?.has(id)) ?? [];
  return by.length > 0 && object.deletedAt === void 0 ? { is: "held", by } : void 0;
}

// src/inventory/needs/graph.ts
function withoutNeeded(going, needs) {
  const neededBy = Map.groupBy(needs, ({ from }) => from);
  const staying = new Set(neededBy.keys()).difference(going);
  for (const node of staying) for (const { to } of neededBy.get(node) ?? []) staying.add(to);
  return new Set(going).difference(staying);
}

// src/inventory/filters/not-needed.ts
function whyNeeded(holding, shown = holding) {
  const byKey = new Map(shown.map((need) => [keyOfName(need.by), need]));
  const first = byKey.get([...byKey.keys()].sort()[0]);
  const jobs = holding.flatMap(({ job }) => job ?? []);
  return first && {
    is: "needed",
    by: first.by,
    count: byKey.size,
    isTakenAlong: first.as === "dependent",
    ...jobs.length > 0 && { jobs }
  };
}
function whyItStays(holding, { nodes }, failure) {
  const roots = holding.filter(({ from }) => !nodes.has(from));
  if (roots.length > 0) return whyNeeded(holding, roots);
  return failure ? { is: "use-unknown", failure } : whyNeeded(holding);
}
function filterNeeded(reach, view) {
  const { nodes } = reach;
  const needs = reach.needs.filter(({ to }) => nodes.get(to)?.object.deletedAt === void 0);
  const failures = new Map(
    nodes.entries().map(([uid, { queries }]) => [uid, queries.map((query) => failureOf(view, query)).find(Boolean)])
  );
  const able = nodes.entries().filter(([uid, { object }]) => !failures.get(uid) && !view.isGivenUp(object));
  const going = withoutNeeded(new Set(able.map(([uid]) => uid)), needs);
  const holders = Map.groupBy(
    needs.filter(({ from }) => !going.has(from)),
    ({ to }) => to
  );
  return {
    outcomes: new Map(
      nodes.entries().map(([uid, { queries, goes }]) => [
        uid,
        { queries, goes, stays: whyItStays(holders.get(uid) ?? [], reach, failures.get(uid)) }
      ])
    ),
    // What would only go along is deleted first all the same, on a last look of its own.
    needs: needs.filter(({ from, as }) => as !== "owner" && going.has(from)).map(({ from, to }) => ({ from, to }))
  };
}

// src/inventory/filters/own-rights.ts
var EVERYONE = ["system:authenticated", "system:serviceaccounts"];
function isReliedOn(self, { binding, resource, namespace, name }) {
  if (!self) return false;
  const { user, groups } = self;
  const own = accountOf(user);
  if (resource.name === "serviceaccounts") return own?.namespace === namespace && own.name === name;
  if (!binding || groups.includes("system:masters")) return false;
  return binding.subjects.some((subject) => {
    if (subject.kind === "Group") return groups.includes(subject.name) && !EVERYONE.includes(subject.name);
    const account = `system:serviceaccount:${subject.namespace ?? namespace}:${subject.name}`;
    return user === (subject.kind === "User" ? subject.name : account);
  });
}

// src/inventory/filters/still-the-jobs.ts
function whyNoLongerTheJobs(scope, object) {
  const { pointsAt, release, isRewritten, createdAt, uid } = object;
  const atFirst = new Set(scope.entries.get(uid)?.pointsAt ?? (isRewritten ? void 0 : pointsAt));
  const isSomebody = (party) => party.includes(":") || isOthersNamespace(scope, party);
  const isNewcomer = (party) => (scope.namespaces?.get(party)?.createdAt ?? 0) > createdAt || scope.view.ours.get(party)?.presence === "replaced";
  const at = pointsAt?.find((party) => isSomebody(party) && (isNewcomer(party) || !atFirst.has(party)));
  if (at !== void 0) return { is: "repointed", at };
  const isTakenOver = release && isSomebody(release.namespace) && isNewcomer(release.namespace);
  return isTakenOver ? { is: "other-release", release } : void 0;
}

// src/inventory/needs/needs.ts
var ACCOUNT = "serviceaccounts ";
var NOBODY = { objects: [], queries: [] };
var runsAs = ({ names, resource }) => isBuiltInGroup(resource.group) ? names?.find((one) => one.startsWith(ACCOUNT))?.slice(ACCOUNT.length) : void 0;
function keysOf(object) {
  const { resource, namespace, name, binding, selectedAs = [] } = object;
  const accounts = (binding?.subjects ?? []).filter(({ kind }) => kind === "ServiceAccount");
  const stem = resource.name === CLAIMS && stemOf(name);
  return [
    nameKeyOf(object),
    ...selectedAs,
    ...isClass(resource) ? [nameKey("class", "", name)] : [],
    ...isBuiltInGroup(resource.group) ? [] : [customKeyOf(object)],
    ...stem ? [stemKey(namespace, stem)] : [],
    ...runsAs(object) ? [`workloads ${namespace}`] : [],
    ...accounts.map((account) => `rights ${account.namespace ?? namespace}/${account.name}`)
  ];
}
var backendNeeds = ({ names = [], binding, pointsAt = [] }) => binding ? names : [...names, ...pointsAt.map((namespace) => `workloads ${namespace}`)];
function ownNeeds(object) {
  const account = object.resource.name === "serviceaccounts" ? `${object.namespace}/${object.name}` : runsAs(object);
  return [...backendNeeds(object), ...account ? [`rights ${account}`] : []];
}
function createNeedFinder(view, own, judgements, scan) {
  const ownByNeed = indexBy(own.values(), ownNeeds);
  const backendsByNeed = indexBy(view.backends, backendNeeds);
  const byOperator = indexBy(judgements, ({ operators }) => operators.flatMap(({ workload }) => workload?.uid ?? []));
  function naming(keys, queries) {
    return keys.flatMap((key) => [
      ...ownByNeed.get(key) ?? [],
      // The job's own were read more lately than any list of them.
      ...[...queries.flatMap((query) => usersIn(view, query, key)), ...backendsByNeed.get(key) ?? []].filter(
        ({ uid }) => !own.has(uid)
      )
    ]);
  }
  function boundToKind(crd, queries) {
    const [plural, ...group] = crd.name.split(".");
    const rules = [plural, "*"].map((resource) => nameKey("rule", group.join("."), resource));
    const roles = naming(rules, queries).filter(({ uid, createdAt }) => own.has(uid) || createdAt >= crd.createdAt);
    const aggregated = roles.flatMap(keysOf).flatMap((key) => ownByNeed.get(key) ?? []);
    return naming([...roles, ...aggregated].map(nameKeyOf), queries).filter(
      // Stryker disable next-line OptionalChaining: only a binding names a role, and each has this list.
      (binding) => binding.pointsAt?.some((party) => !view.ours.has(party)) && !isReliedOn(view.self, binding)
    );
  }
  function operatedBy(workload, account) {
    const grants = view.grants.get(account) ?? [];
    const others = () => [...view.grants].filter(([holder]) => holder !== account).flatMap(([, some]) => some);
    const queries = kindsOperatedOnlyWith(grants, others, view.resources).map(({ name }) => objectsOf(name));
    const isInReach = ({ namespace }) => grants.some(({ binding }) => (binding.namespace ?? namespace) === namespace);
    const operated = queries.flatMap((query) => usersIn(view, query)).filter(isInReach).filter(hasOperatorFinalizer);
    return { objects: [...operated, ...(byOperator.get(workload.uid) ?? []).map(({ object }) => object)], queries };
  }
  function revising(object) {
    const release = releaseOf(object);
    if (!release || view.ours.has(release.namespace)) return NOBODY;
    const queries = helmStoresIn(release.namespace);
    const isRevision = ({ uid, resource, name }) => !own.has(uid) && releaseRecordedIn(resource.name, name) === release.name;
    return { objects: queries.flatMap((query) => usersIn(view, query)).filter(isRevision), queries };
  }
  function leading({ uid }) {
    const found = view.byproducts.get(uid);
    if (found?.is !== "lease") return NOBODY;
    const queries = isGeneratedName(found.pod) ? [] : [objectsOf("pods")];
    const namesakes = queries.flatMap((query) => usersIn(view, query)).filter(({ name }) => name === found.pod);
    const workload = "workload" in found.home && own.get(found.home.workload);
    return { objects: workload ? [workload, ...namesakes] : namesakes, queries };
  }
  return (object) => {
    const namers = namersOf(object, view.resources);
    const account = runsAs(object);
    const all = [
      { objects: naming(keysOf(object), [scan, ...namers]), queries: namers },
      object.resource.name === CRDS.name ? { ...NOBODY, objects: boundToKind(object, namers) } : NOBODY,
      account ? operatedBy(object, account) : NOBODY,
      revising(object),
      leading(object)
    ];
    return { objects: all.flatMap(({ objects }) => objects), queries: all.flatMap(({ queries }) => queries) };
  };
}

// src/inventory/needs/reach.ts
var isInOurs = ({ ours }, name) => (ours.get(name)?.presence ?? "replaced") !== "replaced";
var isLeaving = (view, one) => view.removed.has(one.uid) || isInOurs(view, isNamespace(one) ? one.name : one.namespace);
function isAsGoodAsGone({ removed }, { deletedAt, finalizers, owners }) {
  const isGarbage = owners.length > 0 && owners.every(({ uid }) => removed.has(uid));
  return (deletedAt !== void 0 || isGarbage) && finalizers.length === 0;
}
function isSpared(scope, object, scan) {
  if (!isNamespace(object)) return (whyObjectIsProtected(scope, object) ?? whyHeld(scope, object)) !== void 0;
  const entry = { name: object.name, source: "search", seen: object };
  return scope.staying.has(object.name) || holdsLabelled(scope.view, scan, object.name) || whyNamespaceIsProtected(entry, scope.protections.protect, scope.ownNamespace) !== void 0;
}
var use = (from, to, by) => ({ from, to, by, as: "user" });
function* needOfClaim(view, { claim }, to) {
  const { uid, namespace, name } = claim ?? {};
  if (!uid || !namespace || !name) return;
  if (!isInOurs(view, namespace) && !view.removed.has(uid))
    yield use(uid, to, { resource: "persistentvolumeclaims", namespace, name });
}
function* needsOfUsers({ object, scope }, needers) {
  const [{ view }, to] = [scope, object.uid];
  for (const needer of needers) {
    if (isLeaving(view, needer) || isAsGoodAsGone(view, needer) || needer.uid === to) continue;
    const { volume, uid } = needer;
    if (volume?.reclaimPolicy === "Delete" && volume.claim && !scope.entries.has(uid))
      yield* needOfClaim(view, volume, to);
    else yield { ...use(uid, to, objectNameOf(needer)), job: needer.job };
  }
  if (object.volume?.phase === "Bound") yield* needOfClaim(view, object.volume, to);
  for (const name of new Set(namespacesOf(object))) {
    if (scope.staying.has(name) || scope.shared.has(name))
      yield use(name, to, { resource: NAMESPACES.name, namespace: "", name });
  }
}
function reachOf(candidates, judgements, view) {
  const own = new Map(candidates.entries().map(([uid, { object }]) => [uid, object]));
  const scan = [...view.objects, ...view.gone].some(mayBeNamedBySpec) ? ALL_LINKED : ALL_OWNED;
  const needersOf = createNeedFinder(view, own, judgements, scan);
  const [nodes, needs] = [/* @__PURE__ */ new Map(), []];
  for (const [uid, { object, scope, goes, stays }] of candidates)
    if (goes && !stays) nodes.set(uid, { object, scope, goes, queries: [] });
  let ownedNamespaces;
  function takeAlong(node, dependent, owners, goes) {
    const [{ uid }, { scope }] = [dependent, node];
    const candidate = candidates.get(uid);
    if (isLeaving(view, dependent)) return;
    for (const to of owners)
      needs.push({ ...use(uid, to, objectNameOf(dependent)), ...goes === "owned" && { as: "dependent" } });
    const id = scope.entries.has(node.object.uid) && node.object.job || scope.job.marker.id;
    const passes = candidate ? !candidate.goes && !candidate.stays : goes === "owned" && isMadeFor(id, dependent, node.object) && !isSpared(scope, dependent, scan);
    if (!passes) return;
    for (const from of owners) needs.push({ from, to: uid, by: objectNameOf(node.object), as: "owner" });
    nodes.set(
      uid,
      nodes.get(uid) ?? {
        object: own.get(uid) ?? dependent,
        scope,
        goes,
        queries: candidate ? [] : node.queries,
        root: node.root ?? node.object.uid
      }
    );
  }
  for (const [uid, node] of nodes) {
    const { object, scope, queries } = node;
    if (object.deletedAt === void 0) {
      const needers = needersOf(object);
      const instances = object.resource.name === CRDS.name ? [objectsOf(object.name)] : [];
      queries.push(ALL_NAMESPACES, scan, ...needers.queries, ...instances);
      for (const need of needsOfUsers(node, needers.objects)) needs.push(need);
      for (const owner of object.hasAdmittedOwners ? [] : object.owners.flatMap(({ uid: uid2 }) => own.get(uid2) ?? []))
        if (owner.deletedAt === void 0)
          needs.push({ from: owner.uid, to: uid, by: objectNameOf(owner), as: "owner" });
      for (const disk of usersIn(view, ALL_VOLUMES, volumeKey(uid)))
        if (disk.volume?.reclaimPolicy === "Delete" && (isSpared(scope, disk, scan) || isStandingVolume(disk.volume, scope.job.marker.startedAt)))
          needs.push({ from: disk.uid, to: uid, by: objectNameOf(disk), as: "dependent" });
      for (const one of instances.flatMap((query) => usersIn(view, query))) takeAlong(node, one, [uid], "definition");
    }
    ownedNamespaces ??= indexBy(scope.namespaces?.values() ?? [], linksOf);
    const anchored = anchoredBy(object, scope.namespaces);
    const owned = [...usersIn(view, scan, ownerKey(uid)), ...ownedNamespaces.get(ownerKey(uid)) ?? []];
    for (const dependent of [...anchored ? [anchored] : [], ...owned].filter(
      ({ deletedAt }) => deletedAt === void 0
    )) {
      const others = dependent === anchored ? [] : dependent.owners.map((owner) => owner.uid);
      const owners = [.../* @__PURE__ */ new Set([uid, ...others])].filter((owner) => !view.removed.has(owner));
      if (owners.every((owner) => nodes.has(owner))) takeAlong(node, dependent, owners, "owned");
    }
  }
  return { nodes, needs };
}

// src/inventory/inventory.ts
var namesOfJob = (id, inventories) => inventories.flatMap(({ jobs }) => jobs.filter(({ marker }) => marker.id === id)).flatMap(({ namespaces, others }) => [...namespaces.map(({ name }) => name), ...others]);
var isClaimed = ({ source }) => source === "job" || source === "marks";

// src/inventory/needs/namespace-reach.ts
function anchoredIn({ seen }, view, namespaces, isSpared2) {
  const contents = (view.ours.get(seen.name)?.objects ?? /* @__PURE__ */ new Map()).values();
  return [
    ...contents.flatMap((object) => {
      const child = anchoredBy(object, namespaces);
      const isAnchor = child && (namesAsParent(child, seen.name) || isSpared2(child) && child.createdAt >= seen.createdAt);
      return isAnchor ? [[child, object]] : [];
    })
  ];
}
var isPersons = (job, object) => job.isRecorded && isCommandLine(object.creator) && object.job === void 0 && !job.created.has(nameKeyOf(object));
function ownedByIt({ seen, job, protections, isClaimed: isClaimed2 }, view) {
  const owned = [
    ...usersIn(view, AROUND, ownerKey(seen.uid)),
    ...view.objects.filter(({ owners }) => owners.some(({ uid }) => uid === seen.uid))
  ];
  return owned.filter(
    (object) => object.hasProtectLabel || isKeptByName(protections.keepObjects, object) || isClaimed2 && (object.createdAt < seen.createdAt || isPersons(job, object) || (object.job ?? job.marker.id) !== job.marker.id)
  );
}
function namingIt({ seen, job, isClaimed: isClaimed2 }, view) {
  const isOthers = (object) => object.markedAs ? object.job !== job.marker.id && !object.markedFor?.includes(seen.name) : isPersons(job, object);
  return usersIn(view, AROUND, namespaceKey(seen.name)).filter(
    (object) => isClaimed2 && isOthers(object) && isNewer(job, object) && object.deletedAt === void 0
  );
}
var volumesOf = ({ seen, protections, isClaimed: isClaimed2 }, volumes = []) => volumes.filter(
  (volume) => volume.reclaimPolicy === "Delete" && (volume.hasProtectLabel || isKeptByName(protections.keepObjects, volume) || isClaimed2 && isStandingVolume(volume, seen.createdAt))
);
function reachOfNamespaces(wanted, inventory, view, namespaces) {
  const [needs, queries] = [[], /* @__PURE__ */ new Map()];
  const owned = indexBy(namespaces.values(), linksOf);
  const volumes = Map.groupBy(view.volumes, ({ claim }) => claim?.namespace);
  const claimed = new Set(inventory.jobs.flatMap((job) => job.namespaces.map(({ uid }) => uid)));
  for (const { entry, job } of wanted) {
    const { name, uid, seen } = entry;
    if (!seen || (view.ours.get(name)?.namespace ?? seen).deletedAt !== void 0) continue;
    const protections = mergeProtections(inventory.policy, job);
    const going = { seen, job, protections, isClaimed: isClaimed(entry) };
    const isSpared2 = (child) => (whyNamespaceIsProtected(
      { name: child.name, source: "search", seen: child },
      protections.protect,
      inventory.ownNamespace
    ) ?? whyHeld(inventory, child)) !== void 0;
    const children = [
      ...anchoredIn(going, view, namespaces, isSpared2),
      ...(owned.get(ownerKey(uid)) ?? []).map((child) => [child, seen])
    ].filter(([child]) => child.deletedAt === void 0);
    const followers = children.filter(
      ([child, owner]) => !claimed.has(child.uid) && !isSpared2(child) && isMadeFor(job.marker.id, child, owner)
    );
    const kept2 = children.filter((pair) => !followers.includes(pair) || holdsLabelled(view, ALL_OWNED, pair[0].name));
    queries.set(uid, followers.length > 0 ? [AROUND, ALL_OWNED] : [AROUND]);
    const need = (as) => (object) => ({ from: object.uid, to: uid, by: objectNameOf(object), as });
    const takenAlong = [
      ...kept2.map(([child]) => child),
      ...ownedByIt(going, view),
      ...volumesOf(going, volumes.get(name))
    ];
    needs.push(...takenAlong.map(need("dependent")));
    needs.push(...namingIt(going, view).map(need("user")));
  }
  return { needs, queries };
}

// src/inventory/select-namespaces.ts
var NOT_DELETED = { is: "not-due", note: "The job has not deleted it." };
function whyNotTheJobs(entry, job, { namespaces }) {
  const { name, source, seen } = entry;
  if (!isClaimed(entry)) return void 0;
  if (!seen) return job.wasThere.has(namespaceKey(name)) ? { is: "was-there" } : void 0;
  if (source === "job" && (seen.job ?? job.marker.id) !== job.marker.id) return { is: "other-job" };
  return contraryEvidence(job, seen, {
    isOthersNamespace: (other) => ![...job.namespaces.map((own) => own.name), ...job.others].includes(other) && (namespaces?.some((listed) => listed.name === other) ?? true),
    isJobs: (uid) => [...job.namespaces, ...job.objects].some((own) => own.uid === uid),
    isMarked: source === "marks"
  });
}
function whyItStays2(entry, job, inventory) {
  const { source, seen, notDue } = entry;
  const { protect } = source === "job" ? mergeProtections(inventory.policy, job) : inventory.policy;
  const reason = whyNamespaceIsProtected(entry, protect, inventory.ownNamespace) ?? whyNearlyProtected(entry.name, protect, inventory.namespaces) ?? whyNotTheJobs(entry, job, inventory);
  if (reason) return reason;
  if (job.isRunning && seen?.deletedAt === void 0) return NOT_DELETED;
  if (notDue) return { is: "not-due", note: notDue };
  if (job.kept) return { is: "cleanup", note: job.kept };
  return inventory.policyFault ? { is: "unreadable-policy" } : void 0;
}
var decided = /* @__PURE__ */ new WeakMap();
function byThemselves(inventory) {
  const known = decided.get(inventory) ?? inventory.jobs.flatMap(
    (job) => job.namespaces.map((entry) => {
      const [reason, on] = [whyItStays2(entry, job, inventory), { entry, job, queries: [] }];
      if (!reason) return { ...on, is: "delete" };
      const isExplained = entry.source === "explain" && ["protected", "protect-label"].includes(reason.is);
      return isExplained ? { ...on, is: "explain" } : { ...on, is: "keep", reason };
    })
  );
  decided.set(inventory, known);
  return known;
}
function selectNamespaces(inventory, view, namespaces = /* @__PURE__ */ new Map()) {
  const all = byThemselves(inventory).map((decision) => {
    const { entry, is } = decision;
    const latest = view.ours.get(entry.name)?.namespace ?? entry.seen;
    const held = latest && !["name", "explain"].includes(entry.source) ? whyHeld(inventory, latest) : void 0;
    const reason = view.spared.get(entry.uid) ?? (is === "delete" ? whyLabelKeepsNamespace(entry, view) ?? held : void 0);
    return reason ? { ...decision, is: "keep", reason } : decision;
  });
  const wanted = all.filter(({ is }) => is === "delete");
  const { needs, queries } = reachOfNamespaces(wanted, inventory, view, namespaces);
  const going = withoutNeeded(new Set(wanted.map(({ entry }) => entry.uid)), needs);
  const holding = Map.groupBy(
    needs.filter(({ from }) => !going.has(from)),
    ({ to }) => to
  );
  return all.map((decision) => {
    const reason = whyNeeded(holding.get(decision.entry.uid) ?? []);
    return reason ? { ...decision, is: "keep", reason } : { ...decision, queries: queries.get(decision.entry.uid) ?? [] };
  });
}

// src/inventory/view.ts
var NOTHING_READ = {
  ours: /* @__PURE__ */ new Map(),
  spared: /* @__PURE__ */ new Map(),
  refused: /* @__PURE__ */ new Set(),
  namespaces: void 0,
  objects: [],
  gone: [],
  backends: [],
  volumes: [],
  byproducts: /* @__PURE__ */ new Map(),
  resources: [],
  self: void 0,
  usage: /* @__PURE__ */ new Map(),
  grants: /* @__PURE__ */ new Map(),
  removed: /* @__PURE__ */ new Set(),
  judge: () => [],
  triedFor: () => void 0,
  isGivenUp: () => false
};

// src/inventory/select.ts
var indexes = /* @__PURE__ */ new WeakMap();
function byName(all) {
  const index = indexes.get(all) ?? new Map(all.map((one) => [one.name, one]));
  indexes.set(all, index);
  return index;
}
function whyEntryStays({ source, notDue, follows }, job, staying, isAnyOwnStaying) {
  if (job.kept)
    return { is: "cleanup", note: job.kept, ...job.marker.settings.cleanup === "on-close" && { isPreview: true } };
  if (notDue) return { is: "not-due", note: notDue };
  const isMarked = source === "marks" || source === "follower";
  const hasStaying = follows?.some((name) => staying.has(name)) ?? isAnyOwnStaying;
  return job.isAwaitingNamespace || isMarked && hasStaying ? { is: "namespace-stays" } : void 0;
}
function scopeOf(job, decisions, rest) {
  const { view, namespaces, policy, ownNamespace } = rest;
  const namesOf = (isGoing) => decisions.flatMap(({ is, entry }) => is !== "keep" === isGoing ? [entry.name] : []);
  const going = new Set(namesOf(true).filter((name) => view.ours.get(name)?.presence !== "replaced"));
  const staying = new Set([...namesOf(false), ...job.others].filter((name) => namespaces?.has(name) ?? true));
  const shared = /* @__PURE__ */ new Set([
    ...decisions.flatMap(
      (decision) => decision.is === "keep" && decision.reason.is === "held" ? [decision.entry.name] : []
    ),
    // Under the widest scope a job removes its own part of another's namespace itself.
    ...job.scope === "created" ? [] : job.holds ?? []
  ]);
  const isAnyOwnStaying = staying.values().some((name) => (namespaces?.get(name)?.job ?? job.marker.id) === job.marker.id);
  const [entries, held] = [/* @__PURE__ */ new Map(), []];
  const inside = /* @__PURE__ */ new Set([...job.namespaces.map(({ name }) => name), ...job.others, ...shared]);
  for (const entry of job.objects.filter(({ namespace, source }) => source === "stuck" || !inside.has(namespace))) {
    const isCovered = job.scope !== "namespaces" || entry.source === "follower";
    const reason = rest.policyFault ? { is: "unreadable-policy" } : whyEntryStays(entry, job, staying, isAnyOwnStaying);
    if (!reason) entries.set(entry.uid, entry);
    else if (isCovered) held.push({ entry, is: "keep", reason });
  }
  return {
    job,
    view,
    namespaces,
    ownNamespace,
    lapsedHolders: rest.lapsedHolders,
    protections: mergeProtections(policy, job),
    clusterPolicy: rest.clusterPolicy,
    entries,
    going,
    staying,
    shared,
    held
  };
}
function whyNotTheJobs2(scope, object, own) {
  return contraryEvidence(scope.job, object, {
    isOthersNamespace: (name) => isOthersNamespace(scope, name),
    isJobs: (uid) => own.has(uid) || scope.view.removed.has(uid) || scope.view.byproducts.get(uid)?.is === "owned",
    isMarked: false
  });
}
function whyItStays3({ object, scope }, own) {
  if (scope.entries.get(object.uid)?.source === "stuck")
    return whyObjectIsProtected({ ...scope, staying: /* @__PURE__ */ new Set() }, object);
  const protection = whyObjectIsProtected(scope, object);
  if (protection) return protection;
  if (isReliedOn(scope.view.self, object)) return { is: "relied-on" };
  if (object.release?.isKept && scope.job.scope !== "created" && isReleased(scope, object)) return { is: "helm-keep" };
  return whyNotTheJobs2(scope, object, own) ?? whyNoLongerTheJobs(scope, object) ?? whyTakenOver(scope, object) ?? whyHeld(scope, object);
}
function backendsOf(scope) {
  const { job, view, going, namespaces } = scope;
  return view.backends.flatMap(
    (object) => [...going.intersection(new Set(object.pointsAt))].map((namespace) => {
      const isOwn = proofOf(scope, object) !== void 0;
      const isOwner = (namespaces?.values() ?? Iterator.from([])).some(
        ({ name, owners }) => !going.has(name) && owners.some(({ uid }) => uid === object.uid)
      );
      const isShared = isOwner || whyNotTheJobs2(scope, { ...object, owners: [] }, /* @__PURE__ */ new Set()) !== void 0;
      const is = whyObjectIsProtected(scope, object) ? "keep-objects" : isOwn ? "own" : "foreign";
      return { object, job, namespace, is, isShared };
    })
  );
}
function filterAll(scopes) {
  const candidates = /* @__PURE__ */ new Map();
  const judgements = /* @__PURE__ */ new Map();
  for (const scope of scopes) {
    const own = candidatesOf(scope);
    const uids = new Set(
      [...own.map(({ object }) => object), ...scope.job.objects, ...scope.job.namespaces].map(({ uid }) => uid)
    );
    const judged = Map.groupBy(
      scope.view.judge(
        own.map(({ object }) => object),
        scope.job
      ),
      ({ object }) => object
    );
    for (const candidate of own) {
      const { object } = candidate;
      const [its, stays] = [judged.get(object) ?? [], whyItStays3(candidate, uids)];
      if (candidates.has(object.uid) && !stays) continue;
      candidates.set(object.uid, { ...candidate, stays, goes: reasonToDelete(candidate, its) });
      judgements.set(object, its);
    }
  }
  return { candidates, judgements: [...judgements.values()].flat() };
}
function select(inventory, view = NOTHING_READ) {
  const listed = view.namespaces ?? inventory.namespaces;
  const known = listed && byName(listed);
  const namespaces = selectNamespaces(inventory, view, known);
  const byJob = Map.groupBy(namespaces, ({ job }) => job);
  const scopes = inventory.jobs.map(
    (job) => scopeOf(job, byJob.get(job) ?? [], { ...inventory, view, namespaces: known })
  );
  const { candidates, judgements } = filterAll(scopes);
  const reach = reachOf(candidates, judgements, view);
  const { outcomes, needs } = filterNeeded(reach, view);
  const objects = candidates.values().map(({ object, scope: { job }, goes, stays }) => {
    const outcome = outcomes.get(object.uid);
    const common = { object, job, queries: outcome?.queries ?? [] };
    if (outcome && !outcome.stays) return { ...common, is: "delete", reason: outcome.goes };
    return {
      ...common,
      is: "keep",
      isCovered: goes !== void 0,
      reason: stays ?? (goes && outcome?.stays) ?? { is: "out-of-scope" }
    };
  });
  return {
    namespaces,
    held: scopes.flatMap(({ held }) => held),
    due: scopes.flatMap(
      ({ job, entries }) => [...entries.values()].flatMap(
        (entry) => job.scope !== "namespaces" || entry.source === "follower" ? [{ entry, job }] : []
      )
    ),
    objects: [...objects],
    backends: scopes.flatMap(backendsOf),
    takenAlong: [...reach.nodes.values()].flatMap(
      ({ object, root, scope: { job } }) => root ? [{ object, root, job }] : []
    ),
    needs,
    judgements
  };
}

// src/cluster/resources/objects.ts
var DETAILS = {
  pods: (raw) => ({ pod: reducePod(raw) }),
  "endpointslices.discovery.k8s.io": ({ metadata, endpoints }) => ({
    backs: endpoints?.length ? metadata?.labels?.["kubernetes.io/service-name"] : void 0
  }),
  "volumesnapshots.snapshot.storage.k8s.io": ({ spec, status }) => ({
    snapshot: {
      claim: spec?.source?.persistentVolumeClaimName,
      ready: status?.readyToUse ?? false,
      error: status?.error?.message
    }
  })
};
function reduceObject(resource, version, raw, { isWhole, hasContent }) {
  const object = {
    ...reduceMetadata(raw.metadata),
    resource,
    version,
    namespace: raw.metadata?.namespace ?? ""
  };
  if (object.finalizers.length === 0) object.writers = [];
  const said = object.finalizers.length > 0 && !["secrets", "pods"].includes(resource.name) ? statementsOf(raw) : [];
  if (said.length > 0) object.statements = said;
  if (hasContent) Object.assign(object, { content: reduceContent(raw) }, linkReader(resource)?.(raw));
  return isWhole ? Object.assign(object, DETAILS[resource.name]?.(raw)) : object;
}
function listResource(api, resource, keep, { namespace, isWhole, ...options }) {
  const [version = ""] = resource.versions;
  const reduce = (raw) => keep(reduceObject(resource, version, raw, { isWhole: false, hasContent: false }), raw);
  const accept = isWhole ? void 0 : METADATA_LIST;
  return listPages(api, collectionPath(resource, namespace), reduce, { ...options, accept });
}
var collectionOf = ({ group, plural }, version) => ({
  root: groupPath(group, version),
  resource: plural
});
function listObjects(api, resource, version, namespaces, options) {
  const isWhole = options.hasContent || resource.name in DETAILS;
  function reduce(raw) {
    const isHeld = Boolean(raw.metadata?.finalizers?.length);
    if (isHeld || resource.name === "pods") learnFrom(api, resource.name, raw);
    return reduceObject(resource, version, raw, { isWhole, hasContent: options.hasContent && isHeld });
  }
  const accept = isWhole ? void 0 : METADATA_LIST;
  return listAcross(api, collectionOf(resource, version), namespaces, reduce, { ...options, accept });
}
async function listEverywhere(api, resource, namespaces, options) {
  const [version = ""] = resource.versions;
  const reduce = (raw) => reduceObject(resource, version, learnFrom(api, resource.name, raw), { isWhole: true, hasContent: true });
  const all = await listPages(api, collectionPath(resource), reduce, options);
  if (all.ok || all.failure.status !== 403 || resource.isClusterScoped) return all;
  return joinLists((await listAcross(api, collectionOf(resource, version), namespaces, reduce, options)).values());
}

// src/report/sections/subjects.ts
var nameOf = ({ object, namespace }) => namespace ? `${object} in ${namespace}` : object;
var titleOfName = ({ resource, namespace, name }) => nameOf({ object: `${resource}/${name}`, namespace });
function subjectsOf({ namespaces, objects = [] }) {
  return [
    ...namespaces.map((one) => ({ ...one, namespace: one.name })),
    ...objects.map((one) => ({ ...one, name: nameOf(one), namespace: one.namespace }))
  ];
}
var hasOutcomes = ({ namespaces, objects = [], changes = [], elsewhere = [] }) => namespaces.length + objects.length + changes.length + elsewhere.length > 0;
var simplyWent = ({ outcome, wasRepaired }) => (outcome === "deleted" || outcome === "deleting") && !wasRepaired;

// src/report/outside/kept.ts
var [MOST_HOLDERS, MOST_SLIPS] = [5, 5];
function titleOfHolder(holder) {
  const { job, repository, run, attempt = "1" } = readHold(holder)?.origin ?? {};
  const facts = [job, repository, run && `run ${run}`, attempt !== "1" && `attempt ${attempt}`].filter(Boolean);
  return `${holder.id}${facts.length > 0 ? ` (${facts.join(", ")})` : ""}`;
}
function reasonText(reason) {
  switch (reason.is) {
    case "protected":
      return "It is protected.";
    case "protected-by-marks":
      return "Its own marks protect it.";
    case "protect-label": {
      const label = `${reason.on ? `Deleting it would also delete ${titleOfName(reason.on)}, which` : "It"} has ${reason.spelling ? `${reason.spelling}, which is taken for ` : ""}the label kube-teardown/protect.`;
      return reason.isDeleting ? `${label} Its deletion had begun, and Kubernetes may still complete that.` : label;
    }
    case "nearly-protected":
      return `It stays, as ${reason.setting} has ${reason.glob}, which nearly fits it. Mend that spelling.`;
    case "cluster-policy":
      return "The cluster's policy names it in keep-objects.";
    case "unreadable-policy":
      return "It is unknown whether the cluster's policy protects it.";
    case "keep-objects":
      return "keep-objects names it.";
    case "helm-keep":
      return "Its chart marks it helm.sh/resource-policy: keep.";
    case "relied-on":
      return "This account's own rights rest on it.";
    case "out-of-scope":
      return "The job created it, and it does not depend on a namespace.";
    case "was-there":
      return "It took the place of one that was there before.";
    case "other-job":
      return "It carries the owner label of another job.";
    case "taken-over":
      return "A pod of the job held it, and somebody else has taken it over since.";
    case "namespace-stays":
      return "A namespace of its job stays.";
    case "in-protected-namespace":
      return `It is in the namespace ${reason.namespace}, which is protected.`;
    case "other-release":
      return `It belongs to the Helm release ${reason.release.name} in ${reason.release.namespace}, which is not the job's own.`;
    case "repointed":
      return `It now serves ${reason.at.includes(":") ? reason.at : `the namespace ${reason.at}`}, which is not the job's.`;
    case "other-owner":
      return `It is owned by the ${reason.owner.kind} ${reason.owner.name}, which is not the job's.`;
    case "held":
      return `It is held by the job${reason.by.length > 1 ? "s" : ""} ${namesText(reason.by.map(titleOfHolder), MOST_HOLDERS)}.`;
    case "needed": {
      const who = `${titleOfName(reason.by)}${reason.count > 1 ? `, and ${count(reason.count - 1, "more object")}` : ""}`;
      return reason.isTakenAlong ? `Deleting it would also delete ${who}, which is protected, in use, or not proven to be the job's.` : `It is still used by ${who}.`;
    }
    case "use-unknown":
      return `Whether someone else uses it could not be checked: ${reason.failure.message}`;
    default:
      return reason.note;
  }
}
var isUnwanted = ({ is }) => ["keep-objects", "helm-keep", "relied-on", "out-of-scope"].includes(is);
function keptFix(object, reason) {
  if (reason.is === "needed") return kubectlBy("get", reason.by);
  return isUnwanted(reason) ? kubectlBy("delete", object, "--ignore-not-found") : kubectlBy("get", object);
}
function withKept(report, { namespaces, held, objects }) {
  const once = new Map(
    namespaces.flatMap((decision) => decision.is === "keep" ? [[decision.entry.uid, decision]] : [])
  );
  const staying = [...once.values()].flatMap(({ entry, reason }) => {
    if (reason.is === "cleanup") return entry.seen ? [kept(entry.name, reason.note)] : [];
    return [untouched(entry.name, "skipped", reasonText(reason))];
  });
  const told = new Set(objects.map(({ object }) => object.uid));
  const unread = held.filter(({ entry }) => !told.has(entry.uid)).map(({ entry, reason }) => {
    const isWanted = reason.is === "cleanup" ? reason.isPreview : ["not-due", "unreadable-policy"].includes(reason.is);
    const verb = isWanted ? "get" : "delete";
    return untouchedObject(entry, "kept", reasonText(reason), kubectlBy(verb, entry));
  });
  const slips = [...namespaces, ...objects].flatMap(
    (decision) => decision.is === "keep" && decision.reason.is === "nearly-protected" ? [
      warning(
        `${"entry" in decision ? decision.entry.name : referenceTo(decision.object)} was not deleted. ${reasonText(decision.reason)}`
      )
    ] : []
  );
  return {
    ...report,
    notes: [...report.notes, ...slips.slice(0, MOST_SLIPS)],
    namespaces: [...report.namespaces, ...staying],
    ...unread.length > 0 && { objects: [...report.objects ?? [], ...unread] }
  };
}

// src/cluster/resources/writes.ts
async function send(api, ref, method, subresource, body, options) {
  const { isDryRun, isWhole = false, signal } = options;
  const answer = await api.request({
    method,
    path: pathOf(ref) + subresource,
    query: { dryRun: isDryRun ? "All" : void 0 },
    accept: isWhole || isNamespace(ref) ? void 0 : METADATA,
    contentType: method === "PATCH" ? "application/merge-patch+json" : void 0,
    body,
    signal
  });
  return mapResult(answer, (raw) => {
    if (!raw.metadata?.name) return void 0;
    if (isNamespace(ref)) return reduceNamespace({ ...raw });
    const object = reduceObject(ref.resource, ref.version, raw, { isWhole, hasContent: isWhole });
    const isGoing = method === "DELETE" || object.deletedAt !== void 0;
    return isGoing && object.finalizers.length === 0 && object.graceSeconds === 0 ? void 0 : object;
  });
}
function deleteObject(api, ref, how, options) {
  const preconditions = ref.uid ? { uid: ref.uid, resourceVersion: options.resourceVersion } : void 0;
  const body = {
    apiVersion: "v1",
    kind: "DeleteOptions",
    preconditions,
    dryRun: options.isDryRun ? ["All"] : void 0,
    ...how
  };
  return send(api, ref, "DELETE", "", body, options);
}
function patchObject(api, ref, patch, options, subresource = "") {
  const metadata = { uid: ref.uid, resourceVersion: options.resourceVersion, ...patch.metadata };
  return send(api, ref, "PATCH", subresource, { ...patch, metadata }, options);
}
async function finalizeNamespace(api, ref, finalizers, options) {
  const current = await api.request({ method: "GET", path: pathOf(ref), signal: options.signal });
  if (!current.ok) return current;
  const metadata = { ...current.value.metadata, uid: ref.uid, resourceVersion: options.resourceVersion };
  return send(api, ref, "PUT", "/finalize", { ...current.value, metadata, spec: { finalizers } }, options);
}

// src/report/fixes/shell.ts
var BARE = /^[\w@%+:,./-][\w@%+=:,./-]*$/;
var WORKFLOW_COMMAND = /##\[|(?:^|\s)::/;
function shellWord(text) {
  if (text.search(UNPRINTABLE) >= 0 || WORKFLOW_COMMAND.test(text)) return `$'${text.replace(/[^\w ./-]/gu, octal)}'`;
  return BARE.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
var shellCommand = (words) => words.map(shellWord).join(" ");
function octal(character) {
  return [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}

// src/report/fixes/fix-text.ts
function wordsOf({ program, args, cluster: { kubeconfig, context, inCluster } = {} }) {
  const flags = [...kubeconfig ? [`--kubeconfig=${kubeconfig}`] : [], ...context ? [`--context=${context}`] : []];
  if (program === "kubectl") return [program, ...flags, ...args];
  if (program === "helm")
    return [program, ...args, ...flags.map((flag) => flag.replace(/^--context/, "--kube-context"))];
  return [program, ...args, ...inCluster ? ["--in-cluster"] : flags];
}
var asYaml = ({ input, value }) => `${input}: ${/^\w[\w./-]*$/.test(value) ? value : JSON.stringify(value)}`;
var asFlag = ({ input, value }) => shellCommand([`--${input}`, ...value === "true" ? [] : [value]]);
function lineText(line) {
  if (typeof line === "string") return line;
  return isInput(line) ? asYaml(line) : shellCommand(wordsOf(line));
}
var fixText = (fix) => typeof fix === "string" ? fix : linesOf(fix).map(lineText).join("\n");

// src/report/fixes/merge-fixes.ts
var LOOKS = ["describe", "get", "logs", "auth"];
var verbOf = (args) => args[args[0] === "-n" ? 2 : 0] ?? "";
function split(line) {
  if (isInput(line)) return { rest: { ...line, value: "" }, items: [line.value] };
  if (!isCommand(line) || line.program === "helm" || verbOf(line.args) !== "delete") return { rest: line, items: [] };
  const from = line.args.indexOf("delete") + 1;
  const isItem = (word, index) => index >= from && !word.startsWith("-");
  return {
    rest: { ...line, args: line.args.filter((word, index) => !isItem(word, index)) },
    items: line.args.filter(isItem)
  };
}
function join(rest, items) {
  if (isInput(rest)) return { ...rest, value: items.join(",") };
  if (!isCommand(rest) || items.length === 0) return rest;
  return { ...rest, args: rest.args.toSpliced(rest.args.indexOf("delete") + 1, 0, ...items) };
}
function mergeFixes([first, ...others]) {
  const mends = (line) => !isCommand(line) || !LOOKS.includes(verbOf(line.args));
  const parts = [...linesOf(first), ...others.flatMap((fix) => linesOf(fix).filter(mends))].map(split);
  const merged = [...Map.groupBy(parts, ({ rest }) => lineText(rest)).values()].map(
    (alike) => join(alike[0]?.rest ?? "", [...new Set(alike.flatMap(({ items }) => items))])
  );
  const isOurs = (line) => Number(isCommand(line) && line.program === "kube-teardown");
  return merged.sort((a, b) => isOurs(a) - isOurs(b));
}

export {
  CONFIDENCE,
  whoIs,
  confidenceOf,
  whyHeld,
  runsAs,
  keysOf,
  namesOfJob,
  NOTHING_READ,
  select,
  nameOf,
  titleOfName,
  subjectsOf,
  hasOutcomes,
  simplyWent,
  reasonText,
  isUnwanted,
  keptFix,
  withKept,
  reduceObject,
  listResource,
  listObjects,
  listEverywhere,
  deleteObject,
  patchObject,
  finalizeNamespace,
  shellWord,
  shellCommand,
  asFlag,
  lineText,
  fixText,
  mergeFixes
};
