import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isAllowed
} from "./shared-cluster-resources-kinds-access.mjs";
import {
  createApi,
  credentialsFor,
  loadKubeconfig,
  oidcConfigOf,
  saveTokens
} from "./shared-cluster-client-stream.mjs";
import {
  openRoute,
  proxyFor
} from "./shared-cluster-client-kubeconfig-proxy.mjs";
import {
  selectTarget
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  readNamespace,
  readNamespaces
} from "./shared-cluster-resources-namespaces.mjs";
import {
  isDenied
} from "./shared-cluster-client-api.mjs";

// src/cluster/resources/kinds/projects.ts
var PROJECT_GROUP = "project.openshift.io";
var ROOT = `/apis/${PROJECT_GROUP}/v1`;
var NAMESPACE_PATH = /^\/api\/v1\/namespaces(?:\/([^/]+))?$/;
var refusal = (status, reason, message) => ({
  ok: false,
  failure: { status, reason, message }
});
function throughProjects(api) {
  let isOpenShift;
  const self = { ...api, request, usesProjects: () => isOpenShift === true };
  async function hasProjects(signal) {
    if (isOpenShift !== void 0) return isOpenShift;
    const answer = await api.request({ method: "GET", path: ROOT, signal });
    if (answer.ok || [403, 404].includes(answer.failure.status)) isOpenShift = answer.ok;
    return answer.ok;
  }
  async function deleteProject(original, name, denial) {
    const { signal, query, body } = original;
    if (query?.dryRun) {
      const permission = { verb: "delete", group: PROJECT_GROUP, resource: "projects", namespace: name, name };
      const allowed = await isAllowed(api, permission, signal);
      return allowed.ok ? allowed.value ? { ok: true, value: {} } : denial : allowed;
    }
    const read = (await readNamespaces(self, [name], signal)).get(name);
    if (!read?.ok) return read ?? denial;
    if (!read.value) return refusal(404, "NotFound", `the project ${name} was not found`);
    const isSame = read.value.uid === body.preconditions?.uid;
    return isSame ? api.request({ ...original, path: `${ROOT}/projects/${name}` }) : refusal(409, "Conflict", `${name} is another project now`);
  }
  async function createProject(original) {
    const { name, ...marks } = original.body.metadata;
    const body = { apiVersion: `${PROJECT_GROUP}/v1`, kind: "ProjectRequest", metadata: { name } };
    const created = await api.request({ ...original, path: `${ROOT}/projectrequests`, body });
    const patch = { method: "PATCH", contentType: "application/merge-patch+json", body: { metadata: marks } };
    if (created.ok) await api.request({ ...patch, path: `${original.path}/${name}`, signal: original.signal });
    return created;
  }
  async function request(original) {
    const answer = await api.request(original);
    const { method, path, signal } = original;
    const isForbidden = !answer.ok && answer.failure.status === 403 && isDenied(answer.failure);
    const match = isForbidden && method !== "PATCH" && NAMESPACE_PATH.exec(path);
    if (!match || !await hasProjects(signal)) return answer;
    const [, name] = match;
    if (method === "POST") return createProject(original);
    if (method === "DELETE" && name) return deleteProject(original, name, answer);
    return api.request({ ...original, path: `${ROOT}/projects${name ? `/${name}` : ""}` });
  }
  return self;
}

// src/cluster/connect-target.ts
function keepTokens({ target, source }, old, fresh) {
  saveTokens("files" in source ? source.files : [], old, fresh);
  const held = oidcConfigOf(target.user);
  if (held && held["refresh-token"] === old["refresh-token"]) Object.assign(held, fresh);
}
async function connectTarget({ target, source }, { env, secrets, spendsNoToken }) {
  function reread() {
    if ("content" in source) return target;
    try {
      const fresh = selectTarget(loadKubeconfig(source), target.context);
      return fresh.server === target.server ? fresh : target;
    } catch {
      return target;
    }
  }
  const closer = new AbortController();
  const save = (old, fresh) => keepTokens({ target, source }, old, fresh);
  const options = { env, secrets, signal: closer.signal };
  const credentials = credentialsFor(target, spendsNoToken ? options : { ...options, saveTokens: save }, reread);
  secrets.hold(proxyFor(target, env)?.password);
  const api = createApi(await openRoute(target, env), credentials, target.user, closer, secrets);
  const routed = throughProjects(api);
  return { api: routed, usesProjects: routed.usesProjects, credentials, throttledUntil: api.throttledUntil };
}
async function identify(api, signal) {
  const result = await readNamespace(api, "kube-system", signal);
  if (result.ok) return { kind: "known", uid: result.value?.uid };
  const { failure } = result;
  if (failure.status === 401) return { kind: "rejected", failure };
  if (failure.status !== 403 || failure.reason === void 0) return { kind: "failed", failure };
  const isNobody = /"system:anonymous"|cannot impersonate/.test(failure.message);
  return isNobody ? { kind: "rejected", failure } : { kind: "known", uid: void 0 };
}
var isUntrusted = ({ code = "" }) => /SELF_SIGNED|SIGNATURE|ISSUER_CERT/.test(code);

export {
  PROJECT_GROUP,
  keepTokens,
  connectTarget,
  identify,
  isUntrusted
};
