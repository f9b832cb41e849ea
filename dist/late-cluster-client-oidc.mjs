import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ClientSecretPost,
  Configuration,
  None,
  OpenIDConnectAuth,
  ResponseBodyError,
  customFetch,
  discovery,
  refreshTokenGrant
} from "./shared-kubernetes-client-node.mjs";
import "./shared-socks-proxy-agent.mjs";
import "./shared-agent-base.mjs";
import {
  exchange,
  openRoute
} from "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-js-yaml.mjs";
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";
import "./shared-debug.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/cluster/client/oidc.ts
var PATIENCE_MS = 15e3;
function fetchFor(config, { env, signal }) {
  const cluster = {
    "certificate-authority": config["idp-certificate-authority"],
    "certificate-authority-data": config["idp-certificate-authority-data"]
  };
  return async (address, { method, headers, body }) => {
    const { origin, pathname, search } = new URL(address);
    const route = await openRoute({ server: origin, cluster }, env);
    const request = route.open({ method, path: pathname + search, headers });
    const answer = await exchange(request, body?.toString(), PATIENCE_MS, signal).finally(route.close);
    return new Response(answer.body.toString(), {
      status: answer.status,
      headers: { "content-type": answer.headers["content-type"] ?? "" }
    });
  };
}
function basicAuth(secret) {
  const encode = (text) => encodeURIComponent(text).replaceAll("%20", "+");
  return (_server, { client_id }, _body, headers) => headers.set("authorization", `Basic ${btoa(`${encode(client_id)}:${encode(secret)}`)}`);
}
var isRefusal = (error) => error instanceof ResponseBodyError || error.cause?.ok === false;
async function grant(config, token, options) {
  const { "idp-issuer-url": issuer = "", "client-id": id = "", "client-secret": secret = "" } = config;
  const fetch = fetchFor(config, options);
  const found = await discovery(new URL(issuer), id, void 0, void 0, { [customFetch]: fetch });
  function ask(auth) {
    const client = new Configuration(found.serverMetadata(), id, void 0, auth);
    client[customFetch] = fetch;
    return refreshTokenGrant(client, token);
  }
  return ask(basicAuth(secret)).catch((first) => {
    if (!isRefusal(first)) throw first;
    return ask(secret ? ClientSecretPost(secret) : None()).catch((second) => {
      throw first.error === "invalid_grant" ? first : second;
    });
  });
}
async function refreshOidc(config, options) {
  const issuer = config["idp-issuer-url"];
  async function refresh(token) {
    const { id_token, refresh_token = token } = await grant(config, token, options);
    if (!id_token) throw new Error("its answer had no id_token");
    return { id_token, refresh_token, expires_at: 0 };
  }
  const user = { name: "", authProvider: { name: "oidc", config: { ...config, "id-token": "expired" } } };
  try {
    await new OpenIDConnectAuth().applyAuthentication(user, { headers: {} }, { refresh });
  } catch (error) {
    const { error: code, cause, message } = error;
    const why = code ?? (cause instanceof Error ? cause.message : message);
    throw new UsageError(`The OIDC token has expired, and ${issuer} did not refresh it: ${why}. Log in again.`);
  }
  const { "id-token": idToken, "refresh-token": refreshToken } = user.authProvider.config;
  return { "id-token": idToken, "refresh-token": refreshToken };
}
export {
  refreshOidc
};
