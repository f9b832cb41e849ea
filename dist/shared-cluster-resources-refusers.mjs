import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isDenied
} from "./shared-cluster-client-api.mjs";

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
  const refusers = [];
  for (const [, how, name = ""] of webhooks) refusers.push({ by: "webhook", name, isUnreachable: how !== "admission" });
  for (const [, validating, name = "", binding] of policies)
    refusers.push({ by: "policy", isMutating: !validating, name, binding, lacksParameter });
  if (isConversionFailure(message)) refusers.push({ by: "conversion" });
  return refusers;
}
var refuserOf = (failure) => refusersIn(failure.message)[0] ?? { by: isDenied(failure) ? "rbac" : "other" };
var isRefusal = (failure) => failure !== void 0 && (refusersIn(failure.message).length > 0 || ![404, 409].includes(failure.status) && failure.code !== "ABORT_ERR");

export {
  isConversionFailure,
  isDryRunUnsupported,
  namespacesCalledIn,
  isResourceGone,
  mayListLater,
  refusersIn,
  refuserOf,
  isRefusal
};
