import { X509Certificate } from 'node:crypto';
import http, { type Agent, type ClientRequest, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { type ConnectionOptions, checkServerIdentity, createSecureContext, getCACertificates } from 'node:tls';
import { UsageError } from '../../settings/usage-error.ts';
import type { ClientCertificate } from './credentials.ts';
import { stampOf } from './file-stamp.ts';
import { hostOf, proxyFor } from './kubeconfig/proxy.ts';
import { type ContextTarget, readPem } from './kubeconfig/target.ts';

export interface Outgoing {
  method: string;
  /** From the API root, with the query. */
  path: string;
  headers: OutgoingHttpHeaders;
  certificate?: ClientCertificate | undefined;
}

/** The way to one API server: its TLS settings, its proxy and the connections kept open to it. */
export interface Route {
  open(request: Outgoing): ClientRequest;
  close(): void;
}

const POOL = { keepAlive: true, maxFreeSockets: 64, noDelay: true };

type AgentMaker = (tls: ConnectionOptions & { signal: AbortSignal }) => Agent;

async function agentMaker(url: URL, proxy: URL | undefined): Promise<AgentMaker> {
  if (!proxy) return () => (url.protocol === 'https:' ? new https.Agent(POOL) : new http.Agent(POOL));
  if (proxy.protocol.startsWith('socks')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent');
    // kubectl leaves name resolution to the proxy.
    return () => new SocksProxyAgent(proxy.href.replace(/^socks5:/, 'socks5h:'), POOL);
  }
  const { HttpsProxyAgent } = await import('https-proxy-agent');
  return (tls) => new HttpsProxyAgent(proxy.href, { ...POOL, ...tls });
}

/** The cluster's own authority, as its file has it now. While that cannot be read, the last one holds. */
function followAuthority(cluster: ContextTarget['cluster']): () => string | undefined {
  let stamp = stampOf(cluster['certificate-authority']);
  let authority = readPem(cluster, 'certificate-authority');
  return () => {
    const last = stamp;
    stamp = stampOf(cluster['certificate-authority']);
    try {
      if (stamp !== last) authority = readPem(cluster, 'certificate-authority');
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
    }
    return authority;
  };
}

export async function openRoute(
  target: Pick<ContextTarget, 'server' | 'cluster'>,
  env: NodeJS.ProcessEnv,
): Promise<Route> {
  const { cluster } = target;
  const url = new URL(target.server);
  const secure = url.protocol === 'https:';
  const ownAuthority = followAuthority(secure ? cluster : {});
  const own = ownAuthority();
  const rejectUnauthorized = !cluster['insecure-skip-tls-verify'];
  if (own && !rejectUnauthorized) {
    throw new UsageError('The kubeconfig sets both a certificate-authority and insecure-skip-tls-verify; keep one.');
  }
  // With no authority of its own, kubectl trusts the system's, which SSL_CERT_FILE and SSL_CERT_DIR can name.
  const system =
    !own && secure && rejectUnauthorized ? [...getCACertificates('system'), ...getCACertificates()] : undefined;
  const closed = new AbortController();
  const newAgent = await agentMaker(url, proxyFor(target, env));
  const name = cluster['tls-server-name'] || hostOf(url);
  const common: https.RequestOptions = {
    protocol: url.protocol,
    host: hostOf(url),
    port: url.port || (secure ? 443 : 80),
    rejectUnauthorized,
    servername: isIP(name) ? '' : name,
    checkServerIdentity: // Node 24.17 to 24.19 refuse every IPv6 address: nodejs/node#64144.
      (_, certificate) =>
        isIP(name) === 6 && new X509Certificate(certificate.raw).checkIP(name)
          ? undefined
          : checkServerIdentity(name, certificate),
  };
  const root = url.pathname.replace(/\/$/, '');

  // A connection keeps its client certificate and its authority for life, so each pair has a pool of its own.
  const pools = new Map<string, ConnectionOptions & { agent: Agent }>();
  return {
    open({ method, path, headers, certificate }) {
      const authority = ownAuthority();
      const key = `${certificate?.cert} ${authority}`;
      let pool = pools.get(key);
      if (!pool) {
        const ca = authority ?? system;
        // Go trusts an intermediate certificate given as the authority; OpenSSL has to be told.
        const context = { ca, ...certificate, allowPartialTrustChain: true };
        // The signal ends connections to a proxy that has not answered yet, which no agent owns.
        const agent = newAgent({ ca, rejectUnauthorized, signal: closed.signal });
        pool = { agent, secureContext: secure ? createSecureContext(context) : undefined };
        pools.set(key, pool);
      }
      return (secure ? https : http).request({ ...common, ...pool, method, path: root + path, headers });
    },
    close() {
      for (const { agent } of pools.values()) agent.destroy();
      closed.abort();
    },
  };
}
