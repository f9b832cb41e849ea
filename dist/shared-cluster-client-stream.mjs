import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { readFileSync, writeFileSync } = require("node:fs");
const { createSecureContext } = require("node:tls");
const { existsSync } = require("node:fs");
const { dirname } = require("node:path");
const { resolve } = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { buffer } = require("node:stream/consumers");
import {
  errorWith,
  exchange,
  stampOf
} from "./shared-cluster-client-kubeconfig-proxy.mjs";
import {
  extensionOf,
  mergeKubeconfigs
} from "./shared-cluster-client-kubeconfig-model.mjs";
import {
  readPem,
  readText
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  CORE_SCHEMA,
  loadAll,
  mergeTag
} from "./shared-js-yaml.mjs";
import {
  MOST_ATTEMPTS,
  mayHaveHadEffect,
  patienceFor,
  retryDelay
} from "./shared-cluster-client-retry.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  UsageError,
  readAnswer
} from "./shared-cluster-client-answer.mjs";
import {
  array,
  boolean,
  custom,
  looseObject,
  partial,
  pipe,
  record,
  safeParse,
  string,
  transform,
  unknown
} from "./shared-valibot.mjs";
import {
  unusable
} from "./shared-cluster-client-api.mjs";

// src/cluster/client/oidc-tokens.ts
var oidcConfigOf = ({ "auth-provider": provider }) => provider?.name === "oidc" ? provider.config : void 0;
function expiryOf(token) {
  try {
    return token ? Number(JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString()).exp) * 1e3 || Infinity : 0;
  } catch {
    return Infinity;
  }
}
function tokensAfter(was, now) {
  const [old = {}, fresh = {}] = [oidcConfigOf(was), oidcConfigOf(now ?? {})];
  const { "id-token": idToken, "refresh-token": refreshToken } = fresh;
  const isSameLogin = ["idp-issuer-url", "client-id"].every((key) => old[key] === fresh[key]);
  if (!isSameLogin || !idToken || !refreshToken || refreshToken === old["refresh-token"]) return void 0;
  return { "id-token": idToken, "refresh-token": refreshToken };
}
function saveTokens(files, old, fresh) {
  for (const file of files) {
    try {
      const text2 = readFileSync(file, "utf8");
      const updated = text2.replace(
        /((id-token|refresh-token)"?:\s*(?:[>|]-?\s+)?["']?)([^\s"',}]+)/g,
        (whole, lead, key, value) => value === old[key] ? lead + fresh[key] : whole
      );
      if (updated !== text2) writeFileSync(file, updated);
    } catch {
    }
  }
}

// package.json
var package_default = {
  name: "kube-teardown",
  version: "1.1.0",
  description: "Deletes the Kubernetes namespaces that a CI job created, safely, and says what held them up.",
  license: "MIT",
  repository: {
    type: "git",
    url: "git+https://github.com/your-org/kube-teardown.git"
  },
  type: "module",
  engines: {
    node: ">=22.19"
  },
  bin: {
    "kube-teardown": "bin/kube-teardown.cjs",
    "kubectl-teardown": "bin/kube-teardown.cjs"
  },
  files: [
    "bin",
    "dist",
    "hooks",
    "rbac",
    "schema",
    "action.yml"
  ],
  devDependencies: {
    "@actions/artifact": "~6.1.0",
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@biomejs/biome": "^2.6.11",
    "@dagrejs/graphlib": "^4.1.0",
    "@dot-i/k8s-operator": "^1.3.9",
    "@exodus/bytes": "^1.16.0",
    "@kubernetes/client-node": "^2.0.2",
    "@peculiar/x509": "^3.1.0",
    "@secretlint/secretlint-rule-preset-recommend": "^13.1.0",
    "@stryker-mutator/core": "^10.1.1",
    "@stryker-mutator/vitest-runner": "^10.1.1",
    "@types/json-merge-patch": "^1.0.0",
    "@types/node": "^24.19.5",
    ajv: "^8.20.0",
    "artifact-unzipped": "npm:@actions/artifact@^6.3.1",
    commander: "^15.1.0",
    echarts: "^6.1.0",
    esbuild: "^0.28.2",
    execa: "^10.2.1",
    "fast-check": "^5.0.1",
    fflate: "^0.8.4",
    "https-proxy-agent": "^9.1.0",
    "js-yaml": "^5.6.1",
    "json-merge-patch": "^1.0.2",
    knip: "^6.56.0",
    "log-update": "^8.0.0",
    mermaid: "^13.0.0",
    micromark: "^4.0.3",
    "micromark-extension-gfm": "^3.0.0",
    "openid-client": "^6.9.1",
    "p-limit": "^7.3.3",
    "parse-duration": "^2.1.11",
    pbf: "^5.2.1",
    picomatch: "^4.0.7",
    "playwright-core": "^1.66.1",
    "quick-lru": "^8.0.0",
    "reflect-metadata": "^0.2.2",
    "socks-proxy-agent": "^10.1.0",
    typescript: "^7.1.2",
    valibot: "^1.6.0",
    vitest: "^5.1.2",
    "wrap-ansi": "^11.0.0",
    yaml: "^2.9.1"
  }
};

// src/cluster/client/credentials.ts
var EARLY_MS = 1e4;
var REST_MS = 1e3;
function bearer(text2) {
  const token = text2?.trim();
  if (token && /[^\x20-\x7e]/.test(token)) throw new UsageError("The token has a line break or a non-ASCII character.");
  return token ? `Bearer ${token}` : void 0;
}
function certificateOf(cert, key) {
  if (!cert) return void 0;
  if (!key) throw new UsageError("The kubeconfig has a client certificate without its client-key.");
  try {
    createSecureContext({ cert, key });
  } catch (error) {
    throw new UsageError(`The client certificate and key cannot be used: ${error.message}.`);
  }
  return { cert, key };
}
function readToken({ token, tokenFile }) {
  try {
    return tokenFile && readText(tokenFile, "the tokenFile").trim() || token;
  } catch (error) {
    if (token) return token;
    throw error;
  }
}
function readAuthorization(user) {
  const token = bearer(readToken(user));
  if (token) return token;
  if (user.username) return `Basic ${Buffer.from(`${user.username}:${user.password ?? ""}`).toString("base64")}`;
  const provider = user["auth-provider"];
  if (!provider || provider.name === "oidc") return void 0;
  throw new UsageError("Of auth-provider entries only oidc is supported. Use an exec plugin instead.");
}
async function obtainIdToken(config, options) {
  const canRefresh = options.saveTokens && config["refresh-token"] && config["idp-issuer-url"] && config["client-id"];
  if (canRefresh && expiryOf(config["id-token"]) < Date.now() + EARLY_MS) {
    const { refreshOidc } = await import("./late-cluster-client-oidc.mjs");
    const fresh = await refreshOidc(config, options);
    options.secrets.hold(fresh["refresh-token"]);
    options.saveTokens?.({ ...config }, fresh);
    Object.assign(config, fresh);
  }
  if (!config["id-token"])
    throw new UsageError("The kubeconfig's oidc entry has no id-token, and nothing to get one with.");
  return {
    authorization: bearer(config["id-token"]),
    expiresAt: canRefresh ? expiryOf(config["id-token"]) : void 0
  };
}
async function obtain({ user, cluster }, options) {
  const written = {
    authorization: readAuthorization(user),
    certificate: certificateOf(readPem(user, "client-certificate"), readPem(user, "client-key"))
  };
  const oidc = oidcConfigOf(user);
  if (oidc && !written.authorization) return { ...written, ...await obtainIdToken(oidc, options) };
  if (!user.exec || written.authorization || written.certificate) return written;
  const { runExecPlugin } = await import("./late-cluster-client-exec-plugin.mjs");
  const status = await runExecPlugin(user.exec, cluster, options);
  return {
    authorization: bearer(status.token),
    certificate: certificateOf(status.clientCertificateData, status.clientKeyData),
    expiresAt: Date.parse(status.expirationTimestamp ?? "") || void 0
  };
}
var isSame = (a, b) => a.authorization === b.authorization && a.certificate?.cert === b.certificate?.cert;
var filesStamp = (user) => stampOf(user.tokenFile, user["client-certificate"], user["client-key"]);
function credentialsFor(target, options, reread = () => target) {
  let held;
  let pending;
  let restUntil = 0;
  let read = { user: target.user, stamp: "" };
  function fetch() {
    if (pending) return pending;
    const latest = held ? reread() : target;
    read = { user: latest.user, stamp: filesStamp(latest.user) };
    pending = obtain(latest, options).then((credential) => {
      held = credential;
      options.secrets.hold(credential.authorization?.replace(/^\w+ /, ""));
      options.secrets.hold(credential.certificate?.key.trim());
      return credential;
    }).finally(() => {
      pending = void 0;
    });
    return pending;
  }
  return {
    async current() {
      const last = held;
      if (!last || Date.now() >= (last.expiresAt ?? Infinity)) return fetch();
      return filesStamp(read.user) === read.stamp ? last : fetch().catch(() => last);
    },
    async renew(refused) {
      if (held && !isSame(held, refused)) return true;
      if (Date.now() < restUntil) return false;
      const isNew = !isSame(await fetch().catch(() => refused), refused);
      if (!isNew) restUntil = Date.now() + REST_MS;
      return isNew;
    }
  };
}

// src/cluster/client/kubeconfig/load.ts

// src/cluster/client/kubeconfig/parse.ts

// src/cluster/client/kubeconfig/schema.ts
var isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var anyMapping = pipe(
  custom(isMapping, "a mapping"),
  transform((fields) => Object.fromEntries(Object.entries(fields).filter(([, field]) => field !== null)))
);
var mapping = (fields) => pipe(anyMapping, partial(looseObject(fields)));
var mappingOf = (value) => pipe(anyMapping, record(string(), value));
var listOf = (item) => array(item, "a list");
var text = string("text");
var flag = pipe(
  unknown(),
  transform(
    (value) => typeof value === "string" && /^(y|yes|on|n|no|off)$/i.test(value) ? /^(y|on)/i.test(value) : value
  ),
  boolean("true or false")
);
var CLUSTER = mapping({
  server: text,
  "certificate-authority": text,
  "certificate-authority-data": text,
  "insecure-skip-tls-verify": flag,
  "tls-server-name": text,
  "proxy-url": text,
  "disable-compression": flag,
  extensions: listOf(mapping({ name: text, extension: unknown() }))
});
var EXEC = mapping({
  apiVersion: text,
  command: text,
  args: listOf(text),
  env: listOf(mapping({ name: text, value: text })),
  installHint: text,
  interactiveMode: text,
  provideClusterInfo: flag
});
var USER = mapping({
  token: text,
  tokenFile: text,
  username: text,
  password: text,
  "client-certificate": text,
  "client-certificate-data": text,
  "client-key": text,
  "client-key-data": text,
  exec: EXEC,
  "auth-provider": mapping({ name: text, config: mappingOf(text) }),
  as: text,
  "as-uid": text,
  "as-groups": listOf(text),
  "as-user-extra": mappingOf(listOf(text))
});
var CONTEXT = mapping({ cluster: text, user: text, namespace: text });
var DOCUMENT = mapping({
  kind: text,
  "current-context": text,
  clusters: listOf(mapping({ name: text, cluster: CLUSTER })),
  users: listOf(mapping({ name: text, user: USER })),
  contexts: listOf(mapping({ name: text, context: CONTEXT }))
});
var FREE_KEYS = ["config", "as-user-extra"];
function fieldOf({ path }) {
  if (!path) return "the document";
  const steps = path.map(
    ({ type, key }, index) => type === "array" ? `[${key}]` : `.${FREE_KEYS.includes(path[index - 1]?.key) ? "*" : key}`
  );
  return steps.join("").slice(1);
}
function kindOf(value) {
  if (value === null) return "nothing";
  if (Array.isArray(value)) return "a list";
  return typeof value === "string" ? "text" : `a ${isMapping(value) ? "mapping" : typeof value}`;
}
function checkDocument(document) {
  const result = safeParse(DOCUMENT, document, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new UsageError(`${fieldOf(issue)} should be ${issue.message}, but is ${kindOf(issue.input)}`);
}

// src/cluster/client/kubeconfig/parse.ts
var SCHEMA = CORE_SCHEMA.withTags(mergeTag);
var LARGEST_EXPANSION = 64 * 1024 * 1024;
function checkExpansion(document) {
  let size = 0;
  for (const pending = [document]; pending.length > 0; ) {
    const value = pending.pop();
    const inner = typeof value === "object" && value !== null ? Object.values(value) : [];
    size += 16 * inner.length + (typeof value === "string" ? value.length : 0);
    if (size > LARGEST_EXPANSION) throw new UsageError("it has a YAML alias that expands too far");
    for (const one of inner) pending.push(one);
  }
}
function parseYaml(text2) {
  let document;
  try {
    [document] = loadAll(text2, { schema: SCHEMA, json: true, maxTotalMergeKeys: 1e6 });
  } catch (error) {
    throw new UsageError(`line ${(error.mark?.line ?? 0) + 1} is not valid YAML or JSON`);
  }
  checkExpansion(document);
  return document;
}
function byName(list, items = [], read) {
  const entries = /* @__PURE__ */ new Map();
  for (const [index, item] of items.entries()) {
    const name = item.name ?? "";
    if (entries.has(name)) throw new UsageError(`${list}[${index}] repeats the name of an earlier entry`);
    entries.set(name, read(item));
  }
  return entries;
}
function anchor(entry, fields, directory) {
  const paths = fields.flatMap((field) => entry[field] ? [[field, resolve(directory, entry[field])]] : []);
  return { ...entry, ...Object.fromEntries(paths) };
}
function readUser(user, directory) {
  const provider = user["auth-provider"]?.config ?? {};
  if (provider["idp-certificate-authority"])
    provider["idp-certificate-authority"] = resolve(directory, provider["idp-certificate-authority"]);
  const anchored = anchor(user, ["tokenFile", "client-certificate", "client-key"], directory);
  if (!user.exec?.command?.match(/[\\/]/)) return anchored;
  return { ...anchored, exec: anchor(user.exec, ["command"], directory) };
}
function parseKubeconfig(text2, origin, directory) {
  try {
    const document = checkDocument(parseYaml(text2) ?? {});
    if (document.kind && document.kind !== "Config") throw new UsageError("its kind is not Config");
    return {
      currentContext: document["current-context"] ?? "",
      clusters: byName(
        "clusters",
        document.clusters,
        ({ cluster = {} }) => anchor(cluster, ["certificate-authority"], directory)
      ),
      users: byName("users", document.users, ({ user = {} }) => readUser(user, directory)),
      contexts: byName("contexts", document.contexts, ({ context = {} }) => context)
    };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`${origin} is not a valid kubeconfig: ${error.message}.`);
  }
}

// src/cluster/client/kubeconfig/load.ts
var DETOUR_EXTENSION = "kube-teardown/recorder";
var DETOUR_TOKEN_PREFIX = "kube-teardown.";
function detourOf(cluster) {
  const detour = extensionOf(cluster, DETOUR_EXTENSION);
  return existsSync(detour?.original ?? "") ? detour : void 0;
}
function realCluster(cluster, detour, was) {
  if (cluster.server === detour.server) return was;
  if (detour.authority && cluster["certificate-authority-data"]?.includes(detour.authority))
    return { ...was, server: cluster.server };
  return { ...cluster, extensions: cluster.extensions?.filter(({ name }) => name !== DETOUR_EXTENSION) };
}
var readKubeconfig = (path) => parseKubeconfig(readText(path, "the kubeconfig"), path, dirname(path));
function realUser(user, original) {
  if (!user.token?.startsWith(DETOUR_TOKEN_PREFIX)) return user;
  const was = original.users.get(Buffer.from(user.token.split(".")[2] ?? "", "base64url").toString());
  if (!was) return user;
  const { token: _, ...since } = user;
  return since["client-certificate"] || since["client-certificate-data"] ? since : { ...was, ...since };
}
function bypassRecorders(config, only) {
  const clusters = new Map(config.clusters);
  const users = new Map(config.users);
  const originals = /* @__PURE__ */ new Map();
  const contexts = Map.groupBy(config.contexts.values(), ({ cluster }) => cluster);
  for (const [name, cluster] of config.clusters) {
    const detour = detourOf(cluster);
    if (!detour || only && detour.original !== only) continue;
    const original = originals.get(detour.original) ?? readKubeconfig(detour.original);
    originals.set(detour.original, original);
    clusters.set(name, realCluster(cluster, detour, original.clusters.get(detour.cluster) ?? cluster));
    for (const { user: userName = "" } of contexts.get(name) ?? []) {
      const user = config.users.get(userName);
      if (user) users.set(userName, realUser(user, original));
    }
  }
  return { ...config, clusters, users };
}
function loadAsWritten(source) {
  return "content" in source ? parseKubeconfig(source.content, "The content given", process.cwd()) : mergeKubeconfigs(source.files.filter(existsSync).map(readKubeconfig));
}
function loadKubeconfig(source) {
  return bypassRecorders(loadAsWritten(source));
}

// src/cluster/client/transport.ts

// src/cluster/client/server-clock.ts
var RESOLUTION_MS = 1e3;
function correctOffset(offset, date, sentAt, receivedAt) {
  const second = Date.parse(date ?? "");
  if (Number.isNaN(second)) return offset;
  const fits = (candidate, slack) => candidate >= second - receivedAt - slack && candidate <= second + RESOLUTION_MS - sentAt + slack;
  if (offset === 0 && fits(0, RESOLUTION_MS / 2)) return 0;
  return Math.min(Math.max(offset, second - receivedAt), second + RESOLUTION_MS - sentAt);
}

// src/cluster/client/stream.ts
function stream(request, on, limitMs, signal) {
  const { promise, resolve: resolve2, reject } = Promise.withResolvers();
  const stop = (code) => () => reject(errorWith(code, "the watch was cut off"));
  const [timer, abort] = [setTimeout(stop("ETIMEDOUT"), limitMs), stop("ABORT_ERR")];
  signal.addEventListener("abort", abort);
  function take(line) {
    const event = JSON.parse(line);
    if (event.type === "ERROR") {
      const { code: status, reason, message } = event.object;
      resolve2({ ok: false, failure: { status, reason, message } });
    } else on.event(event);
  }
  request.on("error", reject).on("response", async (response) => {
    const { statusCode: status = 0, headers } = response;
    try {
      if (status !== 200) return resolve2(readAnswer({ status, headers, body: await buffer(response) }, ""));
      on.open();
      const { createInterface } = process.getBuiltinModule("node:readline");
      for await (const line of createInterface({ input: response.on("error", reject) })) (on.line ?? take)(line);
      if (response.complete) resolve2({ ok: true, value: void 0 });
      else stop("ECONNRESET")();
    } catch (error) {
      reject(error);
    }
  });
  request.end();
  return promise.finally(() => {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
    request.destroy();
  });
}

// src/cluster/client/transport.ts
var USER_AGENT = `kube-teardown/${package_default.version}`;
var NO_CREDENTIALS = "ECREDENTIALS";
var MOST_SOCKETS = 64;
var CANCELLED = unusable("the call was cancelled before an answer came", "ABORT_ERR");
function impersonationHeaders(user) {
  const extras = Object.entries(user["as-user-extra"] ?? {});
  const headers = [
    ["impersonate-user", user.as],
    ["impersonate-uid", user["as-uid"]],
    ["impersonate-group", user["as-groups"]],
    ...extras.map(([key, values]) => [`impersonate-extra-${encodeURIComponent(key)}`, values])
  ];
  return Object.fromEntries(headers.filter(([, value]) => value?.length));
}
function pathWithQuery({ path, query = {} }) {
  const pairs = Object.entries(query).filter((pair) => pair[1] !== void 0);
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}
function describeError(error) {
  const { code, message, errors } = error;
  return unusable((message || errors?.[0]?.message || code || String(error)).trim(), code);
}
function createApi(route, credentials, user, closer, secrets) {
  const common = { "user-agent": USER_AGENT, "accept-encoding": "gzip", ...impersonationHeaders(user) };
  const limit = pLimit(MOST_SOCKETS);
  const calls = /* @__PURE__ */ new Set();
  let [clockOffset, throttledUntil] = [0, 0];
  const serverNow = () => Date.now() + clockOffset;
  function open(request, { authorization, certificate }, own) {
    const { method, accept = "application/json" } = request;
    const headers = { ...common, accept, ...authorization && { authorization }, ...own };
    return route.open({ method, path: pathWithQuery(request), headers, certificate });
  }
  async function attempt(request, number, signal) {
    if (signal.aborted) return { result: CANCELLED };
    let credential;
    try {
      credential = await credentials.current();
    } catch (error) {
      return { result: unusable(error.message, NO_CREDENTIALS) };
    }
    if (signal.aborted) return { result: CANCELLED };
    try {
      const { method, accept = "application/json", contentType = "application/json" } = request;
      const body = request.body === void 0 ? void 0 : JSON.stringify(request.body);
      const headers = {};
      if (request.enough) headers["accept-encoding"] = "identity";
      if (body !== void 0) {
        headers["content-type"] = contentType;
        headers["content-length"] = Buffer.byteLength(body);
      }
      const sentAt = Date.now();
      const outgoing = open(request, credential, headers);
      const answer = await exchange(outgoing, body, patienceFor(method, number), signal, request.enough);
      const result = request.isRaw && answer.status === 200 ? { ok: true, value: answer } : readAnswer(answer, accept);
      if (result.ok || result.failure.reason !== void 0) {
        clockOffset = correctOffset(clockOffset, answer.headers.date, sentAt, Date.now());
      }
      return { result, credential, retryAfter: answer.headers["retry-after"] };
    } catch (error) {
      return { result: describeError(error) };
    }
  }
  async function persist(request, signal) {
    let renewed = false;
    let unsure = false;
    for (let [number, throttled] = [1, 0]; ; ) {
      const { result, credential, retryAfter } = await limit(() => attempt(request, number, signal));
      if (result.ok || signal.aborted) return result;
      const { failure } = result;
      unsure ||= request.method !== "GET" && mayHaveHadEffect(failure);
      if (failure.status === 401 && credential && !renewed) {
        renewed = await credentials.renew(credential);
        if (renewed && number++ < MOST_ATTEMPTS) continue;
      }
      const delay = retryDelay(
        { number: failure.status === 429 ? ++throttled : number++, once: request.once ?? false, failure, retryAfter },
        serverNow(),
        Math.random()
      );
      if (delay === void 0) return unsure ? { ok: false, failure: { ...failure, unsure } } : result;
      if (failure.status === 429) throttledUntil = Math.max(throttledUntil, Date.now() + delay);
      await sleep(delay, void 0, { signal }).catch(() => {
      });
    }
  }
  async function watch(request, on) {
    const signal = AbortSignal.any([closer.signal, ...request.signal ? [request.signal] : []]);
    const credential = await credentials.current();
    if (signal.aborted) return CANCELLED;
    const limitMs = Number(request.query?.timeoutSeconds) * 1e3 + patienceFor("GET", 1);
    return stream(open(request, credential, { "accept-encoding": "identity" }), on, limitMs, signal);
  }
  return {
    secrets,
    serverNow,
    throttledUntil: () => throttledUntil,
    watch: (request, on) => watch(request, on).catch(describeError),
    request(request) {
      if (closer.signal.aborted || request.signal?.aborted) return Promise.resolve(CANCELLED);
      const { promise, resolve: resolve2 } = Promise.withResolvers();
      const call = new AbortController();
      function cancel() {
        resolve2(CANCELLED);
        call.abort();
      }
      calls.add(cancel);
      request.signal?.addEventListener("abort", cancel);
      persist(request, call.signal).catch(describeError).then(resolve2);
      return promise.finally(() => {
        calls.delete(cancel);
        request.signal?.removeEventListener("abort", cancel);
      });
    },
    close() {
      closer.abort();
      for (const cancel of calls) cancel();
      route.close();
    }
  };
}

export {
  package_default,
  oidcConfigOf,
  expiryOf,
  tokensAfter,
  saveTokens,
  credentialsFor,
  DETOUR_EXTENSION,
  DETOUR_TOKEN_PREFIX,
  detourOf,
  bypassRecorders,
  loadAsWritten,
  loadKubeconfig,
  NO_CREDENTIALS,
  createApi
};
