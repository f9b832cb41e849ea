import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  mapResult
} from "./shared-cluster-client-api.mjs";

// src/cluster/resources/kinds/access.ts
function review(api, group, kind, spec, signal) {
  const path = `/apis/${group}.k8s.io/v1/${kind.toLowerCase()}s`;
  return api.request({ method: "POST", path, body: { apiVersion: `${group}.k8s.io/v1`, kind, spec }, signal });
}
async function isAllowed(api, permission, signal) {
  const spec = { resourceAttributes: permission };
  const result = await review(api, "authorization", "SelfSubjectAccessReview", spec, signal);
  return mapResult(result, ({ status }) => status?.allowed === true);
}
async function readSelf(api, signal) {
  const result = await review(api, "authentication", "SelfSubjectReview", void 0, signal);
  return mapResult(result, ({ status }) => ({
    user: status?.userInfo?.username ?? "",
    groups: status?.userInfo?.groups ?? []
  }));
}

export {
  isAllowed,
  readSelf
};
