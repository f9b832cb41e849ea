import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  mapResult
} from "./shared-cluster-resources-metadata.mjs";

// src/cluster/resources/kinds/access.ts
async function isAllowed(api, permission, signal) {
  const result = await api.request({
    method: "POST",
    path: "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews",
    body: {
      apiVersion: "authorization.k8s.io/v1",
      kind: "SelfSubjectAccessReview",
      spec: { resourceAttributes: permission }
    },
    signal
  });
  return mapResult(result, (review) => review.status?.allowed === true);
}
async function readSelf(api, signal) {
  const result = await api.request({
    method: "POST",
    path: "/apis/authentication.k8s.io/v1/selfsubjectreviews",
    body: { apiVersion: "authentication.k8s.io/v1", kind: "SelfSubjectReview" },
    signal
  });
  return mapResult(result, ({ status }) => ({
    user: status?.userInfo?.username ?? "",
    groups: status?.userInfo?.groups ?? []
  }));
}

export {
  isAllowed,
  readSelf
};
