import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { stripVTControlCharacters } = require("node:util");
import {
  maskShapes
} from "./shared-masking-vendor-tokens.mjs";
import {
  walk
} from "./shared-cluster-resources-across.mjs";
import {
  MASK,
  maskByKey
} from "./shared-masking-by-key.mjs";
import {
  groupOf,
  isBuiltInGroup,
  parseTime,
  valueAt
} from "./shared-cluster-resources-metadata.mjs";
import {
  isNotFound
} from "./shared-cluster-client-api.mjs";

// src/masking/learn.ts
var MAY_HOLD_CREDENTIAL = /pass|pw|token|secret|key|auth|cred|dsn|bearer|identified|curl|mysql|redis|sig=|@/i;
var NO_CREDENTIAL = /^[a-z]{1,10}$|^\/[a-z\d_./-]*$|^\$[({]|^\$[A-Z_]+$|\*{3}/;
var isMixed = (value) => /\d/.test(value) && /[a-z]/i.test(value);
var isDistinct = (value) => /^\S.{4,510}\S$/.test(value) && (value.length >= 8 || isMixed(value)) && !NO_CREDENTIAL.test(value);
function credentialsInText(text) {
  if (!MAY_HOLD_CREDENTIAL.test(text)) return [];
  const [head = "", ...rest] = maskShapes(text).split(MASK);
  let start = head.length;
  return rest.flatMap((kept, index) => {
    const end = index === rest.length - 1 ? text.length - kept.length : text.indexOf(kept, start + 1);
    const value = text.slice(start, Math.max(start, end));
    start += value.length + kept.length;
    return [value, value.split(/[&;|,]/, 1)[0] ?? "", unescapeAddress(value)];
  });
}
var keyBefore = (text, value) => /([\w-]+)\W*$/.exec(text.slice(0, Math.max(0, text.indexOf(value))).slice(-80))?.[1] ?? "";
function unescapeAddress(value) {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}
var MAY_NAME_A_SECRET = /(secrets?|credentials?|auth|secret_?key|^name|^key)$/i;
function credentialsIn(data, isName) {
  const found = [];
  maskByKey(
    data,
    false,
    (text, isCredential, key) => found.push(
      ...isCredential && !isName(text, key) ? [text] : [],
      ...credentialsInText(text).filter((value) => !isName(value, keyBefore(text, value)))
    )
  );
  return found.filter(isDistinct);
}
function learnFromSettings(secrets, data, publicNames = []) {
  for (const value of credentialsIn(data, (text) => publicNames.includes(text))) secrets.see(value);
}
function learnFromContent(secrets, data) {
  const isName = (value, key) => MAY_NAME_A_SECRET.test(key) && (!isMixed(value) || /^[a-z\d]+([./-][a-z\d]+)+$/.test(value));
  for (const value of credentialsIn(data, isName)) secrets.see(value);
}
var isTelling = (value) => value.length >= 4 && !/^(true|false|\d{1,5}|\W+)$/i.test(value);
function learnFromSecret(secrets, value) {
  const lines = value.split("\n").map((line) => line.trim());
  for (const text of lines.length > 2 ? lines.filter((line) => line.length >= 16) : lines)
    if (isTelling(text)) secrets.see(text);
  learnFromSettings(secrets, value);
}

// src/cluster/resources/written-credentials.ts
function learnPodCredentials(secrets, spec = {}) {
  const { initContainers = [], containers = [], volumes = [] } = spec;
  const settings = [...initContainers, ...containers].flatMap((container) => {
    const { env, command = [], args = [], startupProbe, livenessProbe, readinessProbe, lifecycle } = container;
    const handlers = [startupProbe, livenessProbe, readinessProbe, lifecycle?.postStart, lifecycle?.preStop];
    const programs = [[...command, ...args], ...handlers.map((one) => one?.exec?.command ?? [])];
    const lines = programs.filter((words) => words.length > 1).map((words) => words.join(" "));
    return [env, programs, lines, handlers.map((one) => one?.httpGet)];
  });
  const publicNames = volumes.map(({ secret }) => secret?.secretName);
  learnFromSettings(secrets, settings, publicNames);
}
function learnFrom({ secrets }, resource, raw) {
  if (resource === "pods") learnPodCredentials(secrets, raw.spec);
  else if (!isBuiltInGroup(groupOf(resource))) learnFromContent(secrets, raw.spec);
  return raw;
}
function secretsUsedBy({ imagePullSecrets: _, ...spec } = {}) {
  const references = walk(spec, "spec").filter(({ key }) => /^secret(Key)?(Ref)?$/.test(key)).map(({ value }) => value);
  return new Map(references.map(({ name, secretName, optional }) => [secretName ?? name ?? "", optional === true]));
}
var UNMASKABLE = "Unmaskable";
var FRESH_MS = 5e3;
var answers = /* @__PURE__ */ new WeakMap();
function readOnce(api, path, read) {
  const known = answers.get(api) ?? /* @__PURE__ */ new Map();
  const answer = known.get(path) ?? read();
  answers.set(api, known.set(path, answer));
  return answer.finally(() => setTimeout(() => known.delete(path), FRESH_MS).unref());
}
function learnPodSecrets(api, namespace, pod, signal) {
  const pathTo = (plural, name) => `/api/v1/namespaces/${encodeURIComponent(namespace)}/${plural}/${encodeURIComponent(name)}`;
  const learn = (path) => readOnce(api, path, async () => {
    const secret = await api.request({ method: "GET", path, signal });
    if (!secret.ok) return secret.failure;
    for (const value of Object.values(secret.value.data ?? {}))
      learnFromSecret(api.secrets, Buffer.from(value, "base64").toString());
  });
  return readOnce(api, pathTo("pods", pod), async () => {
    const read = await api.request({ method: "GET", path: pathTo("pods", pod), signal });
    if (!read.ok) return read.failure;
    learnFrom(api, "pods", read.value);
    const failures = [...secretsUsedBy(read.value.spec)].map(
      async ([name, isOptional]) => {
        const failure = await learn(pathTo("secrets", name));
        if (!failure || isOptional && isNotFound(failure)) return void 0;
        const message = `the output of the pod ${namespace}/${pod} is left out, as it may repeat the Secret ${name}, which could not be read (${failure.message})`;
        return { status: 0, reason: UNMASKABLE, code: failure.code, message };
      }
    );
    return (await Promise.all(failures)).find(Boolean);
  });
}

// src/cluster/resources/kinds/pods.ts
function backOffIn(message = "") {
  const [, minutes = 0, seconds] = /^back-off (?:(\d+)m)?(\d+)s /.exec(message) ?? [];
  return seconds === void 0 ? void 0 : (Number(minutes) * 60 + Number(seconds)) * 1e3;
}
function reduceContainer({ name, ready, restartCount, state, lastState }, isInit) {
  const ended = state?.terminated ?? lastState?.terminated;
  const endedAt = parseTime(ended?.finishedAt);
  const startedAt = parseTime(state?.terminated?.startedAt);
  const waitedFrom = parseTime(lastState?.terminated?.finishedAt);
  return {
    name,
    isInit,
    ready: ready ?? false,
    restarts: restartCount ?? 0,
    reason: state?.waiting?.reason ?? (state?.terminated && (state.terminated.reason ?? "Error")),
    message: state?.waiting?.message,
    exitCode: ended?.exitCode,
    // One that could not be started at all has no time for its start.
    lastRun: endedAt ? { startedAt: parseTime(ended?.startedAt) || endedAt, endedAt } : void 0,
    backOffMs: backOffIn(state?.waiting?.message),
    lastWaitMs: startedAt && waitedFrom && startedAt >= waitedFrom ? startedAt - waitedFrom : void 0
  };
}
function reducePod({ metadata, spec, status }) {
  const [ready, containersReady, scheduled] = ["Ready", "ContainersReady", "PodScheduled"].map(
    (wanted) => status?.conditions?.find(({ type }) => type === wanted)
  );
  return {
    node: spec?.nodeName,
    account: spec?.serviceAccountName ?? "default",
    phase: status?.phase ?? "Pending",
    ready: ready?.status === "True",
    // A kubelet always gives a reason. The node controller gives none, and leaves the rest of the status as it was.
    isNodeUnready: ready?.status === "False" && (ready.reason ? ready.reason === "NodeNotReady" : containersReady?.status === "True"),
    ownGraceSeconds: spec?.terminationGracePeriodSeconds ?? 0,
    unschedulable: scheduled?.reason === "Unschedulable" ? scheduled.message ?? "no node fits" : void 0,
    containers: [
      ...(status?.initContainerStatuses ?? []).map((container) => reduceContainer(container, true)),
      ...(status?.containerStatuses ?? []).map((container) => reduceContainer(container, false))
    ],
    claims: (spec?.volumes ?? []).flatMap(
      ({ name, persistentVolumeClaim, ephemeral }) => ephemeral ? [`${metadata?.name}-${name}`] : persistentVolumeClaim?.claimName ?? []
    )
  };
}
var LOG_MS = 3e3;
async function readLogTail(api, { namespace, pod, container }, lines, signal, { previous = false, bytes = 256 * 1024 } = {}) {
  const read = (tailLines) => api.request({
    method: "GET",
    path: `/api/v1/namespaces/${encodeURIComponent(namespace)}/pods/${encodeURIComponent(pod)}/log`,
    query: {
      container,
      tailLines: String(tailLines),
      limitBytes: String(bytes),
      previous: previous ? "true" : void 0
    },
    accept: "application/json, text/plain",
    enough: { bytes, ms: LOG_MS },
    once: true,
    signal
  });
  const unmaskable = await learnPodSecrets(api, namespace, pod, signal);
  if (unmaskable) return { ok: false, failure: unmaskable };
  const first = await read(lines);
  if (!first.ok) return first;
  const [count, isFull] = [first.value.split("\n").length - 1, Buffer.byteLength(first.value) >= bytes];
  const last = isFull && count < lines ? await read(Math.max(1, Math.floor(count / 2))) : first;
  const text = stripVTControlCharacters((last.ok ? last : first).value.slice(0, bytes));
  return { ok: true, value: { text, isCut: isFull || count >= lines } };
}

// src/cluster/resources/fields/statements.ts
var MOST_STATEMENTS = 12;
var LONGEST_TEXT = 1024;
var GOOD_TYPE = /(?<!not|un|in)(ready|available|synced|reconciled|healthy|succe\w+|accepted|programmed|established|valid|released)$/i;
var BAD_WORD = /fail|error|degraded|stalled|stuck|blocked|invalid|denied|unhealthy|unavailable|notready/i;
var DONE_REASON = /^(\w*completed|succeeded|finished|suspended|disabled|paused)$/i;
var DELETION_WORD = /delet|terminat|finaliz|cleanup|paused/i;
var MESSAGE_KEY = /^(\w*(message|error|errors)|reason|failureReason)$/i;
var PAUSE_KEY = /paused?$|suspend(ed)?$|skip[-_.]?reconcil|pause[-_.]?reconcil|reconcil\w*[-_.]?(paused|disabled|skip)/i;
var OFF = /^(false|0|no|)$/i;
var textOf = (value) => typeof value === "string" ? value.trim().slice(0, LONGEST_TEXT) : "";
var namesFault = (word) => BAD_WORD.test(word) && !/^no(?!t)/i.test(word);
function isFailing(type, status, reason) {
  if (namesFault(type)) return status === "True";
  if (status !== "False" || DONE_REASON.test(reason)) return false;
  return GOOD_TYPE.test(type) || namesFault(reason);
}
function ofConditions(conditions) {
  return (Array.isArray(conditions) ? conditions : []).flatMap((condition) => {
    const field = (key) => textOf(valueAt(condition, key));
    const [type = "", status = "", reason = "", message = ""] = ["type", "status", "reason", "message"].map(field);
    const isFailure = isFailing(type, status, reason);
    const isOnDeletion = message && (DELETION_WORD.test(reason) || DELETION_WORD.test(type) && status === "True");
    const text = [reason, message].filter(Boolean).join(": ");
    const statement = { label: `${type}=${status}`, text, isFailure };
    if (isFailure || isOnDeletion) return [statement];
    return status === "False" && message ? [{ ...statement, isAllClear: namesFault(type) }] : [];
  });
}
function ofStatus(status) {
  const fields = walk(status, "status").filter(({ depth, path, value }) => depth <= 2 && !path.startsWith("status.conditions") && textOf(value) !== "").toArray();
  const failed = fields.find(
    ({ key, depth, value }) => depth === 1 && /^(phase|state|status)$/.test(key) && /^\w*(fail|error|degraded)\w*$/i.test(textOf(value))
  );
  const messages = fields.filter(({ key }) => MESSAGE_KEY.test(key));
  return [...failed ? [failed] : [], ...messages].map(({ key, path, value }) => ({
    label: path,
    text: textOf(value),
    isFailure: failed !== void 0 || /error|failure/i.test(key) && !/^last/.test(key)
  }));
}
function ofSwitches({ metadata, spec }) {
  const isTelling2 = ([key, value]) => (PAUSE_KEY.test(key) || /(error|failure)s?([-_.]?(message|reason))?$/i.test(key)) && !OFF.test(value) || /reconcile(-policy)?$/.test(key) && /^(disabled|skip|false)$/i.test(value);
  const paused = ["paused", "suspend"].filter((key) => valueAt(spec, key) === true);
  return [
    ...Object.entries(metadata?.annotations ?? {}).filter(isTelling2).map(([key, value]) => ({ label: `annotation ${key}`, text: textOf(value), isFailure: false })),
    ...paused.map((key) => ({ label: `spec.${key}`, text: "true", isFailure: false }))
  ];
}
function statementsOf(raw) {
  const all = [...ofConditions(valueAt(raw.status, "conditions")), ...ofStatus(raw.status), ...ofSwitches(raw)];
  const weightOf = ({ isFailure, isAllClear }) => isFailure ? 2 : isAllClear ? 0 : 1;
  return all.sort((a, b) => weightOf(b) - weightOf(a)).filter(({ text }, index) => text.length < 8 || all.findIndex((other) => other.text === text) === index).slice(0, MOST_STATEMENTS);
}

export {
  learnFromSettings,
  learnFromContent,
  learnFrom,
  UNMASKABLE,
  learnPodSecrets,
  reducePod,
  readLogTail,
  statementsOf
};
