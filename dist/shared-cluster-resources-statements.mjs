import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  walk
} from "./shared-cluster-resources-workloads.mjs";
import {
  isDenied
} from "./shared-cluster-resources-metadata.mjs";

// src/cluster/resources/refusers.ts
var isConversionFailure = (message) => /conversion webhook for .* failed/s.test(message);
var isDryRunUnsupported = ({ message }) => /does not support dry run/.test(message);
var namespacesCalledIn = (message) => [...message.matchAll(/\.([a-z0-9-]{1,63})\.svc\b/g)].map(([, namespace = ""]) => namespace);
var isResourceGone = ({ status, reason, message }) => status === 404 && (reason !== void 0 || message.endsWith(": 404 page not found"));
var mayListLater = ({ status, message }) => (status >= 500 || [0, 401, 410, 429].includes(status)) && !isConversionFailure(message);
function refusersIn(message) {
  const webhooks = message.matchAll(/(failed calling|admission) webhook "([^"]+)"/g);
  const policies = message.matchAll(
    /(?:(Validating)AdmissionPolicy|^policy) ['"]([^'"]+)['"](?: with binding '([^']+)')? denied/g
  );
  const lacksParameter = /no params found/.test(message);
  return [
    ...[...webhooks].map(
      ([, how, name = ""]) => ({ by: "webhook", name, isUnreachable: how !== "admission" })
    ),
    ...[...policies].map(
      ([, validating, name = "", binding]) => ({
        by: "policy",
        isMutating: !validating,
        name,
        binding,
        lacksParameter
      })
    ),
    ...isConversionFailure(message) ? [{ by: "conversion" }] : []
  ];
}
var refuserOf = (failure) => refusersIn(failure.message)[0] ?? { by: isDenied(failure) ? "rbac" : "other" };
var isRefusal = (failure) => failure !== void 0 && (refusersIn(failure.message).length > 0 || ![404, 409].includes(failure.status) && failure.code !== "ABORT_ERR");

// src/cluster/resources/statements.ts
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
    const [type = "", status = "", reason = "", message = ""] = ["type", "status", "reason", "message"].map(
      (key) => textOf(condition?.[key])
    );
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
  const isTelling = ([key, value]) => (PAUSE_KEY.test(key) || /(error|failure)s?([-_.]?(message|reason))?$/i.test(key)) && !OFF.test(value) || /reconcile(-policy)?$/.test(key) && /^(disabled|skip|false)$/i.test(value);
  const paused = ["paused", "suspend"].filter((key) => spec?.[key] === true);
  return [
    ...Object.entries(metadata?.annotations ?? {}).filter(isTelling).map(([key, value]) => ({ label: `annotation ${key}`, text: textOf(value), isFailure: false })),
    ...paused.map((key) => ({ label: `spec.${key}`, text: "true", isFailure: false }))
  ];
}
function statementsOf(raw) {
  const { conditions } = raw.status ?? {};
  const all = [...ofConditions(conditions), ...ofStatus(raw.status), ...ofSwitches(raw)];
  const weightOf = ({ isFailure, isAllClear }) => isFailure ? 2 : isAllClear ? 0 : 1;
  return all.sort((a, b) => weightOf(b) - weightOf(a)).filter(({ text }, index) => text.length < 8 || all.findIndex((other) => other.text === text) === index).slice(0, MOST_STATEMENTS);
}

export {
  isConversionFailure,
  isDryRunUnsupported,
  namespacesCalledIn,
  isResourceGone,
  mayListLater,
  refusersIn,
  refuserOf,
  isRefusal,
  statementsOf
};
