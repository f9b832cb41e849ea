import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  claimTemplatesOf,
  reduceBinding,
  roleKeyOf,
  stemKey,
  subjectNamespace
} from "./shared-finalizers-timing.mjs";
import {
  isBuiltInGroup,
  referencesIn,
  usesOf,
  walk
} from "./shared-cluster-resources-workloads.mjs";
import {
  hasProtectLabel,
  listPages,
  nameKey,
  parseTime
} from "./shared-cluster-resources-metadata.mjs";

// src/cluster/resources/leases.ts
var LEASES = "leases.coordination.k8s.io";
var NO_HEARTBEATS = { fieldSelector: "metadata.namespace!=kube-node-lease" };
function listLeases(api, options) {
  const reduce = ({ metadata, spec }) => ({
    namespace: metadata?.namespace ?? "",
    name: metadata?.name ?? "",
    holder: spec?.holderIdentity ?? "",
    renewedAt: parseTime(spec?.renewTime ?? spec?.acquireTime) ?? 0,
    seconds: spec?.leaseDurationSeconds ?? 15
  });
  return listPages(api, "/apis/coordination.k8s.io/v1/leases", reduce, { ...options, query: NO_HEARTBEATS });
}

// src/cluster/resources/volumes.ts
var reduceVolume = ({ metadata, spec, status }) => ({
  name: metadata?.name ?? "",
  claim: spec?.claimRef,
  phase: status?.phase ?? "Pending",
  reclaimPolicy: spec?.persistentVolumeReclaimPolicy ?? "Retain",
  ...hasProtectLabel(metadata ?? {}) && { hasProtectLabel: true }
});
var listVolumes = (api, signal, most) => listPages(api, "/api/v1/persistentvolumes", reduceVolume, { signal, most });

// src/cluster/resources/spec-names.ts
var CLASS_KEY = /class(name)?$|^driver$/i;
var CLASS_ANNOTATIONS = ["kubernetes.io/ingress.class", "volume.beta.kubernetes.io/storage-class"];
function classesIn({ spec, metadata }) {
  return [
    ...walk(spec, "spec").flatMap(
      ({ key, value }) => typeof value === "string" && CLASS_KEY.test(key) ? [value] : []
    ),
    ...CLASS_ANNOTATIONS.flatMap((key) => metadata?.annotations?.[key] ?? [])
  ].map((name) => nameKey("class", "", name));
}
var BUILT_IN_WORDS = [
  [/secret/i, "secrets"],
  [/config_?map/i, "configmaps"],
  [/service_?account/i, "serviceaccounts"],
  [/claim/i, "persistentvolumeclaims"],
  [/service/i, "services"],
  [/deployment/i, "deployments.apps"],
  [/statefulset/i, "statefulsets.apps"]
];
var MOST_NAMES = 200;
function* builtInsIn(spec, ownNamespace) {
  for (const { key, value } of walk(spec, "spec")) {
    if (typeof value === "string" && /namespaces?$/i.test(key)) yield nameKey("namespaces", "", value);
    const given = typeof value === "string" ? { name: value } : value;
    if (typeof given?.name !== "string" || given.name.length > 253) continue;
    const [, resource] = BUILT_IN_WORDS.find(([word]) => word.test(`${key} ${given.kind ?? ""}`)) ?? [];
    const [name = "", prefix] = given.name.split("/").reverse();
    if (resource) yield nameKey(resource, String(prefix ?? given.namespace ?? ownNamespace), name);
    if (resource && prefix) yield nameKey("namespaces", "", prefix);
  }
}
function namesInSpec(raw) {
  const own = raw.metadata?.namespace ?? "";
  const custom = referencesIn(raw.spec).flatMap(
    ({ name, namespace = own }) => name ? [nameKey("custom", namespace, name), nameKey("custom", "", name)] : []
  );
  return [.../* @__PURE__ */ new Set([...custom, ...classesIn(raw), ...builtInsIn(raw.spec, own)])].slice(0, MOST_NAMES);
}

// src/cluster/resources/links.ts
var RBAC = "rbac.authorization.k8s.io";
var ADMISSION = "admissionregistration.k8s.io";
function ofPodSpec(raw, spec) {
  const used = usesOf(spec).map((one) => one.replace("/", ` ${raw.metadata?.namespace}/`));
  return { names: [...classesIn(raw), ...used] };
}
function isRewritten({ managedFields = [], creationTimestamp = "" } = {}, field) {
  const owning = (name) => managedFields.filter(({ fieldsV1 }) => JSON.stringify(fieldsV1 ?? {}).includes(`"f:${name}"`));
  const installers = owning("meta.helm.sh/release-name").map(({ manager }) => manager);
  return owning(field).some(
    ({ manager, time = "" }) => installers.length > 0 ? !installers.includes(manager) : time > creationTimestamp
  );
}
function ofBinding(raw) {
  const binding = reduceBinding(raw);
  const { subjects, namespace } = binding;
  return {
    binding,
    names: [roleKeyOf(binding)],
    pointsAt: subjects.map((subject) => subjectNamespace(subject, namespace) ?? `${subject.kind}:${subject.name}`),
    isRewritten: isRewritten(raw.metadata, "subjects")
  };
}
function ofRole({ rules, aggregationRule }) {
  const names = (!aggregationRule && rules || []).flatMap(
    ({ apiGroups = [], resources = [] }) => apiGroups.filter((group) => !isBuiltInGroup(group)).flatMap((group) => resources.map((resource) => nameKey("rule", group, resource.split("/", 1)[0] ?? "")))
  );
  return { names };
}
var labelKey = (key, value = "*") => nameKey("role-label", key, value);
function ofClusterRole(raw) {
  const labels = raw.metadata?.labels ?? {};
  const selected = (raw.aggregationRule?.clusterRoleSelectors ?? []).flatMap(
    ({ matchLabels = {}, matchExpressions = [] }) => {
      const pairs = Object.entries(matchLabels);
      const pair = pairs.find(([key, value]) => labels[key] !== value) ?? pairs[0];
      return pair ? [labelKey(...pair)] : matchExpressions.map(({ key }) => labelKey(key));
    }
  );
  return {
    names: [...ofRole(raw).names ?? [], ...selected],
    selectedAs: Object.entries(labels).flatMap(([key, value]) => [labelKey(key, value), labelKey(key)])
  };
}
var inNamespaceOf = ({ metadata }, resource, names) => names.flatMap((name) => name ? [nameKey(resource, metadata?.namespace ?? "", name)] : []);
var ofAccount = (raw) => ({
  names: inNamespaceOf(
    raw,
    "secrets",
    (raw.imagePullSecrets ?? []).map(({ name }) => name)
  )
});
function ofVolume(raw) {
  const secrets = walk(raw.spec, "spec").flatMap(({ key, value }) => {
    const { namespace = raw.spec?.claimRef?.namespace, name } = /secretRef$/i.test(key) ? Object(value) : {};
    return name ? [nameKey("secrets", namespace, name)] : [];
  });
  return { names: [...classesIn(raw), ...secrets], volume: reduceVolume(raw) };
}
var ofPolicyBinding = (policies) => ({ spec }) => ({
  names: [nameKey(`${policies}.${ADMISSION}`, "", spec?.policyName ?? "")]
});
function ofServices(raw, all) {
  const services = all.flatMap((service) => service ?? []);
  return {
    names: services.map(({ namespace = "", name = "" }) => nameKey("services", namespace, name)),
    pointsAt: services.map(({ namespace = "" }) => namespace),
    isRewritten: isRewritten(raw.metadata, "service")
  };
}
function ofIngress(raw) {
  const { tls = [], rules = [], defaultBackend } = raw.spec ?? {};
  const backends = [defaultBackend, ...rules.flatMap(({ http }) => http?.paths.map(({ backend }) => backend) ?? [])];
  return {
    names: [
      ...classesIn(raw),
      ...inNamespaceOf(
        raw,
        "secrets",
        tls.map(({ secretName }) => secretName)
      ),
      ...inNamespaceOf(
        raw,
        "services",
        backends.map((backend) => backend?.service?.name)
      )
    ]
  };
}
var podLabelKeys = ({ metadata }, labels = {}) => Object.entries(labels).map(([key, value]) => nameKey("pod-label", metadata?.namespace ?? "", `${key}=${value}`));
var ofService = (raw) => ({ names: podLabelKeys(raw, raw.spec?.selector).slice(0, 1) });
var ofWorkload = (raw) => ({
  ...ofPodSpec(raw, raw.spec?.template?.spec),
  selectedAs: podLabelKeys(raw, raw.spec?.template?.metadata?.labels)
});
function ofStatefulSet(raw) {
  const [{ names = [], ...links }, claims] = [ofWorkload(raw), claimTemplatesOf(raw)];
  const stems = claims?.stems.map((stem) => stemKey(raw.metadata?.namespace ?? "", stem)) ?? [];
  return { ...links, names: [...names, ...stems], claims };
}
var ofLease = ({ spec }) => ({
  lease: { holder: spec?.holderIdentity ?? "", transitions: spec?.leaseTransitions ?? 0 }
});
var ofClasses = (raw) => ({ names: classesIn(raw) });
var ofWebhooks = (raw) => ofServices(raw, raw.webhooks?.map(({ clientConfig }) => clientConfig?.service) ?? []);
var ofCustomResource = (raw) => ({ names: namesInSpec(raw) });
var POINTING = {
  [`clusterrolebindings.${RBAC}`]: ofBinding,
  [`rolebindings.${RBAC}`]: ofBinding,
  "validatingwebhookconfigurations.admissionregistration.k8s.io": ofWebhooks,
  "mutatingwebhookconfigurations.admissionregistration.k8s.io": ofWebhooks,
  "apiservices.apiregistration.k8s.io": (raw) => ofServices(raw, [raw.spec?.service])
};
var BUILT_IN = {
  ...POINTING,
  [`clusterroles.${RBAC}`]: ofClusterRole,
  [`roles.${RBAC}`]: ofRole,
  pods: (raw) => ["Succeeded", "Failed"].includes(raw.status?.phase ?? "") ? {} : ofPodSpec(raw, raw.spec),
  "deployments.apps": ofWorkload,
  "replicasets.apps": ofWorkload,
  "statefulsets.apps": ofStatefulSet,
  [LEASES]: ofLease,
  "daemonsets.apps": ofWorkload,
  "jobs.batch": ofWorkload,
  "cronjobs.batch": (raw) => ofPodSpec(raw, raw.spec?.jobTemplate?.spec?.template?.spec),
  serviceaccounts: ofAccount,
  services: ofService,
  [`validatingadmissionpolicybindings.${ADMISSION}`]: ofPolicyBinding("validatingadmissionpolicies"),
  [`mutatingadmissionpolicybindings.${ADMISSION}`]: ofPolicyBinding("mutatingadmissionpolicies"),
  persistentvolumes: ofVolume,
  persistentvolumeclaims: ofClasses,
  "ingresses.networking.k8s.io": ofIngress,
  "resourceclaims.resource.k8s.io": ofClasses,
  "resourceclaimtemplates.resource.k8s.io": ofClasses
};
var isPointing = (resource) => resource in POINTING;
function linkReader(resource) {
  return isBuiltInGroup(resource.group) ? BUILT_IN[resource.name] : ofCustomResource;
}

export {
  LEASES,
  NO_HEARTBEATS,
  listLeases,
  listVolumes,
  isPointing,
  linkReader
};
