import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  maskByKey
} from "./shared-masking-by-key.mjs";
import {
  isJsonObject,
  listPages,
  nameKey,
  parseTime
} from "./shared-cluster-resources-metadata.mjs";

// src/cluster/resources/fields/content.ts
var MOST_FIELDS = 20;
var LONGEST_FIELD = 512;
var LONGEST_EXCERPT = 4096;
var DEEPEST = 16;
var CLOUD_ID = new RegExp(
  [
    "arn:aws[a-z-]{0,10}:[a-z0-9-]{1,60}:[a-z0-9-]{0,30}:\\w{0,12}:",
    "/subscriptions/[\\w-]{1,40}/(resourcegroups|providers)/",
    "//[\\w.-]{1,60}\\.googleapis\\.com/([\\w.-]{1,30}/){0,3}(projects|b)/",
    "^projects/[\\w.:-]{1,60}/(locations|regions|zones|global)/",
    "^ocid1\\.[a-z]{1,60}\\.",
    "^crn:v1:",
    "^https://sqs\\.[\\w-]{1,30}\\.amazonaws\\.com/",
    "^(vol|snap|i|vpc|subnet|sg|eni|eipalloc|fs)-[0-9a-f]{17}$"
  ].join("|"),
  "i"
);
var ID_KEY = /^(id|ID|Id|uuid|guid)$|[a-z0-9](Id|ID|UUID|Uuid|GUID|Guid)$|[_-]id$|^external(Name|Ref)$/;
var INNER_ID_KEY = /uid$|^(last|observed|current|next)|(container|image|pod|node|member|job|run|task|trace|request|operation|revision|reconcile|trigger|system|leader|timeline)_?id$/i;
var ADDRESS_KEY = /(host|hosts|hostname|hostapi|address|addresses|addr|url|urls|uri|endpoint|endpoints|server|servers|brokers|fqdn)$/i;
var POLICY_KEY = /^(deletion|delete|reclaim|cleanup|removal|termination|destroy)_?policy$|reclaim_?policy$/i;
var SWITCH_KEY = /^(drop|destroy|deprovision|delete|remove|purge|wipe|clean[uU]p|release|revoke)\w*On(Delete|Deletion|Finalize|Termination)$/;
var DESTROY_KEY = /^(drop|destroy|deprovision)/;
var SETTING = /^[\w*,-]{0,64}$/;
var REFERENCE_KEY = /(ref|reference|instance|cluster|server|connection|realm|name)$/i;
var LOCAL_KEY = /secret|configmap|serviceaccount|class|volume|claim|storage|persistence|\.target\./i;
var textOr = (value) => typeof value === "string" && value ? value : void 0;
function* walk(value, path, key = "", depth = 0) {
  yield { path, key, depth, value };
  if (depth > DEEPEST) return;
  if (Array.isArray(value)) for (const entry of value) yield* walk(entry, path, key, depth + 1);
  else if (isJsonObject(value))
    for (const [name, inner] of Object.entries(value)) yield* walk(inner, `${path}.${name}`, name, depth + 1);
}
function fieldsOf(nodes, isWanted) {
  return nodes.filter((node) => typeof node.value !== "object" && node.value !== "" && isWanted(node, String(node.value))).slice(0, MOST_FIELDS).map(({ path, value }) => ({ path, value: String(value).slice(0, LONGEST_FIELD) }));
}
function referenceAt({ key, depth, value, path }) {
  if (depth === 0 || depth > 3 || LOCAL_KEY.test(path)) return [];
  if (isJsonObject(value) && /selector$/i.test(key) && !/^node/.test(key)) {
    const matchLabels = isJsonObject(value.matchLabels) ? value.matchLabels : {};
    return [{ field: key, matchLabels }];
  }
  const name = isJsonObject(value) && textOr(value.name);
  if (name && (depth === 1 || REFERENCE_KEY.test(key)))
    return [{ field: `${key} ${textOr(value.kind) ?? ""}`, name, namespace: textOr(value.namespace) }];
  return typeof value === "string" && key !== "name" && REFERENCE_KEY.test(key) ? [{ field: key, name: value }] : [];
}
var referencesIn = (spec) => [
  ...walk(spec, "spec").flatMap(referenceAt).take(MOST_FIELDS)
];
function shorten(value, most, depth) {
  if (typeof value === "string") return value.length > most * 16 ? "\u2026" : value;
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return "\u2026";
  const entries = Object.entries(value).slice(0, most);
  const inner = entries.map(([key, entry]) => [key, shorten(entry, most, depth - 1)]);
  return Array.isArray(value) ? inner.map(([, entry]) => entry) : Object.fromEntries(inner);
}
function excerptOf(body) {
  const whole = JSON.stringify(body);
  let excerpt = whole;
  for (let most = 32, depth = 8; excerpt.length > LONGEST_EXCERPT; depth--) {
    excerpt = JSON.stringify(shorten(body, most, depth));
    most = Math.ceil(most * 0.7);
  }
  return { excerpt, isCut: excerpt !== whole };
}
function settingsOf(spec, annotations) {
  if (!isJsonObject(spec)) return void 0;
  const under = (prefix, values) => Object.entries(values ?? {}).map(([key, value]) => {
    const text = [value].flat().map((part) => typeof part === "object" ? "\u2026" : part).join();
    return [`${prefix}.${key}`, SETTING.test(text) ? text : "\u2026"];
  });
  return Object.fromEntries([...under("spec", spec), ...under("annotations", annotations)]);
}
function reduceContent(raw) {
  const body = maskByKey({ spec: raw.spec, status: raw.status });
  const [spec, status] = [[...walk(body.spec, "spec")], [...walk(body.status, "status")]];
  const cloudIds = fieldsOf(
    [...walk(raw.status, "status")],
    ({ key }, text) => key !== "message" && CLOUD_ID.test(text)
  );
  const isDeleting = ({ key, depth, path }, text) => depth <= 2 && !LOCAL_KEY.test(path) && (POLICY_KEY.test(key) ? /^(delete|destroy|wipe|purge|drop|remove)/i.test(text) : SWITCH_KEY.test(key) && text === "true");
  return {
    cloudIds,
    ids: fieldsOf(
      status,
      ({ key, depth }, text) => depth <= 2 && ID_KEY.test(key) && (/uuid$|guid$/i.test(key) || !INNER_ID_KEY.test(key)) && text !== "0"
    ),
    addresses: fieldsOf([...spec, ...status], ({ key, value }) => typeof value === "string" && ADDRESS_KEY.test(key)),
    deletionPolicy: fieldsOf(spec, isDeleting)[0],
    destroySwitch: fieldsOf(
      spec,
      (node, text) => node.value === true && DESTROY_KEY.test(node.key) && isDeleting(node, text)
    )[0],
    settings: settingsOf(body.spec, maskByKey(raw.metadata?.annotations)),
    references: referencesIn(body.spec),
    isCrossNamespace: spec.some(({ key, value }) => value === true && /crossnamespace/i.test(key)),
    isExternal: spec.some(({ key, depth, value }) => depth === 1 && key === "external" && Boolean(value)),
    labels: raw.metadata?.labels ?? {},
    ...excerptOf(body)
  };
}

// src/cluster/resources/kinds/claim-templates.ts
var [STATEFUL_SETS, CLAIMS] = ["statefulsets.apps", "persistentvolumeclaims"];
function claimTemplatesOf({ metadata, spec }) {
  const stems = (spec?.volumeClaimTemplates ?? []).map((template) => `${template.metadata?.name}-${metadata?.name}`);
  const since = parseTime(metadata?.creationTimestamp) ?? 0;
  return stems.length > 0 ? { stems, labels: spec?.selector?.matchLabels ?? {}, since } : void 0;
}
var stemOf = (claim) => /^(.+)-\d+$/.exec(claim)?.[1];
var stemKey = (namespace, stem) => nameKey("claim-stem", namespace, stem);

// src/cluster/resources/across.ts
var FEWEST_FOR_ONE_LIST = 4;
var OBJECTS_PER_NAMESPACE = 100;
var pathIn = ({ root, resource }, namespace) => `${root}${namespace && `/namespaces/${encodeURIComponent(namespace)}`}/${encodeURIComponent(resource)}`;
async function listAcross(api, collection, namespaces, reduce, options) {
  const path = pathIn(collection, "");
  if (namespaces.length >= FEWEST_FOR_ONE_LIST && !namespaces.includes("") && !options.oneByOne?.has(path)) {
    const wanted = new Set(namespaces);
    const keep = (raw) => {
      const namespace = raw.metadata?.namespace ?? "";
      return wanted.has(namespace) ? [namespace, reduce(raw)] : void 0;
    };
    const all = await listPages(api, path, keep, {
      ...options,
      mirrorKey: String(namespaces),
      most: namespaces.length * OBJECTS_PER_NAMESPACE
    });
    if (all.ok) {
      const found = new Map(namespaces.map((namespace) => [namespace, []]));
      for (const [namespace, one] of all.value) found.get(namespace)?.push(one);
      return new Map([...found].map(([namespace, value]) => [namespace, { ...all, value }]));
    }
    if (all.failure.reason === "TooLarge" || all.failure.status === 403) options.oneByOne?.add(path);
  }
  const lists = namespaces.map(
    async (namespace) => [namespace, await listPages(api, pathIn(collection, namespace), reduce, options)]
  );
  return new Map(await Promise.all(lists));
}
function joinLists(lists) {
  const all = [...lists];
  const failed = all.find(({ ok }) => !ok);
  if (failed) return failed;
  const at = Math.min(Date.now(), ...all.map((list) => list.at ?? Infinity));
  const value = all.flatMap((list) => list.ok ? list.value : []);
  return { ok: true, value, at, isMirrored: all.some(({ isMirrored }) => isMirrored) };
}

// src/finalizers/timing.ts
var TIMESTAMP_RESOLUTION_MS = 1e3;
var LONG_STUCK_MS = 6e4;
var RECONNECT_MS = 3e3;
var WATCH_BACK_OFF_MS = 6e4;
var TAKEOVER_MS = 3e4;
var FIRST_BACK_OFF_MS = 1e4;
var LONGEST_BACK_OFF_MS = 5 * 6e4;
var BACK_OFF_RESET_MS = 10 * 6e4;
var LATE_RESTART_MS = 2e4;
var LONGEST_START_MS = 10 * 6e4;

export {
  walk,
  referencesIn,
  reduceContent,
  STATEFUL_SETS,
  CLAIMS,
  claimTemplatesOf,
  stemOf,
  stemKey,
  FEWEST_FOR_ONE_LIST,
  listAcross,
  joinLists,
  TIMESTAMP_RESOLUTION_MS,
  LONG_STUCK_MS,
  RECONNECT_MS,
  WATCH_BACK_OFF_MS,
  TAKEOVER_MS,
  FIRST_BACK_OFF_MS,
  LONGEST_BACK_OFF_MS,
  BACK_OFF_RESET_MS,
  LATE_RESTART_MS,
  LONGEST_START_MS
};
