import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { gunzipSync } = require("node:zlib");
const { X509Certificate } = require("node:crypto");
const http = require("node:http");
const https = require("node:https");
const { isIP: isIP2 } = require("node:net");
const { checkServerIdentity, createSecureContext, getCACertificates } = require("node:tls");
const { statSync } = require("node:fs");
const { BlockList, isIP } = require("node:net");
import {
  readPem
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  BAD_ANSWER,
  UsageError
} from "./shared-cluster-client-answer.mjs";

// src/cluster/client/exchange.ts
var LARGEST_BODY = 256 * 1024 * 1024;
var errorWith = (code, message) => Object.assign(new Error(message), { code });
function decode({ statusCode = 0, headers }, chunks) {
  const body = Buffer.concat(chunks);
  const isZipped = headers["content-encoding"] === "gzip" && body.length > 0;
  return { status: statusCode, headers, body: isZipped ? gunzipSync(body, { maxOutputLength: LARGEST_BODY }) : body };
}
function exchange(request, body, patienceMs, signal, enough) {
  const { promise, resolve, reject } = Promise.withResolvers();
  function fail(error) {
    reject(error);
    request.destroy();
  }
  const abort = () => fail(errorWith("ABORT_ERR", "the call was cancelled"));
  const timer = setTimeout(() => fail(errorWith("ETIMEDOUT", `no answer in ${patienceMs / 1e3} s`)), patienceMs);
  let cutter;
  signal?.addEventListener("abort", abort);
  request.on("error", fail).on("response", (response) => {
    const chunks = [];
    let length = 0;
    timer.refresh();
    function cutShort() {
      resolve(decode(response, chunks));
      request.destroy();
    }
    cutter = enough && setTimeout(cutShort, enough.ms);
    response.on("error", () => fail(errorWith("ECONNRESET", "the answer was cut short")));
    response.on("data", (chunk) => {
      timer.refresh();
      chunks.push(chunk);
      length += chunk.length;
      if (enough && length >= enough.bytes) cutShort();
      else if (length > LARGEST_BODY) fail(errorWith("EMSGSIZE", "the answer is larger than 256 MiB"));
    });
    response.on("end", () => {
      try {
        resolve(decode(response, chunks));
      } catch {
        reject(errorWith(BAD_ANSWER, "the answer was not valid gzip of at most 256 MiB"));
      }
    });
  });
  request.end(body);
  return promise.finally(() => {
    clearTimeout(timer);
    clearTimeout(cutter);
    signal?.removeEventListener("abort", abort);
  });
}

// src/cluster/client/route.ts

// src/cluster/client/file-stamp.ts
function stampOf(...paths) {
  const stamps = paths.map((path) => {
    try {
      const stats = path ? statSync(path) : void 0;
      return stats?.isFile() ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "";
    } catch {
      return "";
    }
  });
  return stamps.join();
}

// src/cluster/client/kubeconfig/proxy.ts
var hostOf = (url) => url.hostname.replace(/^\[|\]$/g, "");
function inRange(host, network, bits) {
  if (!isIP(host) || isIP(host) !== isIP(network)) return false;
  const [family, width] = isIP(host) === 6 ? ["ipv6", 128] : ["ipv4", 32];
  if (Number(bits) > width) return false;
  const range = new BlockList();
  range.addSubnet(network, Number(bits ?? width), family);
  return range.check(host, family);
}
function isLoopback(server) {
  const host = hostOf(new URL(server));
  return host === "localhost" || host === "::1" || /^127(\.\d+){3}$/.test(host);
}
function exempts(entry, url) {
  const host = hostOf(url);
  if (entry === "*") return true;
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network) return inRange(host, network, bits);
  const [, name = entry, port] = isIP(entry) ? [] : /^\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? [];
  if (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  if (isIP(name) || isIP(host)) return inRange(host, name);
  const domain = name.replace(/^\*\./, ".");
  return domain.startsWith(".") ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`);
}
function parseProxy(text, setting) {
  const url = URL.parse(text.includes("://") ? text : `http://${text}`);
  if (!url || !/^(https?|socks5h?):$/.test(url.protocol)) {
    throw new UsageError(`${setting} should be an http, https or socks5 URL.`);
  }
  return url;
}
function proxyFor({ server, cluster }, env) {
  if (cluster["proxy-url"]) return parseProxy(cluster["proxy-url"], "The kubeconfig's proxy-url");
  const read = (name) => env[name] || env[name.toLowerCase()] || "";
  const url = new URL(server);
  const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  if (!read(variable) || isLoopback(server)) return void 0;
  const entries = read("NO_PROXY").toLowerCase().split(",");
  if (entries.some((entry) => entry.trim() && exempts(entry.trim(), url))) return void 0;
  return parseProxy(read(variable), variable);
}

// src/cluster/client/route.ts
var POOL = { keepAlive: true, maxFreeSockets: 64, noDelay: true };
async function agentMaker(url, proxy) {
  if (!proxy) return () => url.protocol === "https:" ? new https.Agent(POOL) : new http.Agent(POOL);
  if (proxy.protocol.startsWith("socks")) {
    const { SocksProxyAgent } = await import("./late-socks-proxy-agent.mjs");
    return () => new SocksProxyAgent(proxy.href.replace(/^socks5:/, "socks5h:"), POOL);
  }
  const { HttpsProxyAgent } = await import("./late-https-proxy-agent.mjs");
  return (tls) => new HttpsProxyAgent(proxy.href, { ...POOL, ...tls });
}
function followAuthority(cluster) {
  let stamp = stampOf(cluster["certificate-authority"]);
  let authority = readPem(cluster, "certificate-authority");
  return () => {
    const last = stamp;
    stamp = stampOf(cluster["certificate-authority"]);
    try {
      if (stamp !== last) authority = readPem(cluster, "certificate-authority");
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
    }
    return authority;
  };
}
async function openRoute(target, env) {
  const { cluster } = target;
  const url = new URL(target.server);
  const secure = url.protocol === "https:";
  const ownAuthority = followAuthority(secure ? cluster : {});
  const own = ownAuthority();
  const rejectUnauthorized = !cluster["insecure-skip-tls-verify"];
  if (own && !rejectUnauthorized) {
    throw new UsageError("The kubeconfig sets both a certificate-authority and insecure-skip-tls-verify; keep one.");
  }
  const system = !own && secure && rejectUnauthorized ? [...getCACertificates("system"), ...getCACertificates()] : void 0;
  const closed = new AbortController();
  const newAgent = await agentMaker(url, proxyFor(target, env));
  const name = cluster["tls-server-name"] || hostOf(url);
  const common = {
    protocol: url.protocol,
    host: hostOf(url),
    port: url.port || (secure ? 443 : 80),
    rejectUnauthorized,
    servername: isIP2(name) ? "" : name,
    checkServerIdentity: (
      // Node 24.17 to 24.19 refuse every IPv6 address: nodejs/node#64144.
      (_, certificate) => isIP2(name) === 6 && new X509Certificate(certificate.raw).checkIP(name) ? void 0 : checkServerIdentity(name, certificate)
    )
  };
  const root = url.pathname.replace(/\/$/, "");
  const pools = /* @__PURE__ */ new Map();
  return {
    open({ method, path, headers, certificate }) {
      const authority = ownAuthority();
      const key = `${certificate?.cert} ${authority}`;
      let pool = pools.get(key);
      if (!pool) {
        const ca = authority ?? system;
        const context = { ca, ...certificate, allowPartialTrustChain: true };
        const agent = newAgent({ ca, rejectUnauthorized, signal: closed.signal });
        pool = { agent, secureContext: secure ? createSecureContext(context) : void 0 };
        pools.set(key, pool);
      }
      return (secure ? https : http).request({ ...common, ...pool, method, path: root + path, headers });
    },
    close() {
      for (const { agent } of pools.values()) agent.destroy();
      closed.abort();
    }
  };
}

export {
  stampOf,
  errorWith,
  exchange,
  hostOf,
  inRange,
  isLoopback,
  proxyFor,
  openRoute
};
