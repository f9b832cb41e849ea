import { BlockList, isIP } from 'node:net';
import { UsageError } from '../../../settings/usage-error.ts';
import type { ContextTarget } from './target.ts';

export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, '');

export function inRange(host: string, network: string, bits?: string): boolean {
  if (!isIP(host) || isIP(host) !== isIP(network)) return false;
  const [family, width] = isIP(host) === 6 ? (['ipv6', 128] as const) : (['ipv4', 32] as const);
  if (Number(bits) > width) return false;
  const range = new BlockList();
  range.addSubnet(network, Number(bits ?? width), family);
  return range.check(host, family);
}

export function isLoopback(server: string): boolean {
  const host = hostOf(new URL(server));
  return host === 'localhost' || host === '::1' || /^127(\.\d+){3}$/.test(host);
}

/** Go's reading of a NO_PROXY entry. Unlike Node's packages it has ranges, and a bare domain covers its subdomains. */
function exempts(entry: string, url: URL): boolean {
  const host = hostOf(url);
  if (entry === '*') return true;
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network) return inRange(host, network, bits);
  const [, name = entry, port] = isIP(entry) ? [] : (/^\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? []);
  if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  if (isIP(name) || isIP(host)) return inRange(host, name);
  const domain = name.replace(/^\*\./, '.');
  return domain.startsWith('.') ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`);
}

function parseProxy(text: string, setting: string): URL {
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (!url || !/^(https?|socks5h?):$/.test(url.protocol)) {
    throw new UsageError(`${setting} should be an http, https or socks5 URL.`);
  }

  return url;
}

/** The proxy that kubectl would use, if any. */
export function proxyFor(
  { server, cluster }: Pick<ContextTarget, 'server' | 'cluster'>,
  env: NodeJS.ProcessEnv,
): URL | undefined {
  if (cluster['proxy-url']) return parseProxy(cluster['proxy-url'], "The kubeconfig's proxy-url");
  const read = (name: string): string => env[name] || env[name.toLowerCase()] || '';
  const url = new URL(server);
  const variable = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  if (!read(variable) || isLoopback(server)) return undefined;
  const entries = read('NO_PROXY').toLowerCase().split(',');
  if (entries.some((entry) => entry.trim() && exempts(entry.trim(), url))) return undefined;
  return parseProxy(read(variable), variable);
}
