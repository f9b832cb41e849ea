import { UsageError } from '../../../settings/usage-error.ts';
import { readText } from './files.ts';
import type { ClusterEntry, Kubeconfig, UserEntry } from './model.ts';

/** One context, resolved. */
export interface ContextTarget {
  context: string;
  /** The URL without credentials or a trailing slash. */
  server: string;
  cluster: ClusterEntry;
  user: UserEntry;
  namespace?: string;
}

const MOST_NAMES = 10;

function listContexts({ contexts }: Kubeconfig): string {
  if (contexts.size === 0) return 'It has no contexts at all.';
  const names = [...contexts.keys()].sort().map((name) => JSON.stringify(name));
  const rest = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return `Its contexts are ${names.slice(0, MOST_NAMES).join(', ')}${rest}.`;
}

/** Undefined when the entry has no usable server. Like kubectl, takes a bare host:port for plain HTTP. */
function serverOf({ server = '' }: ClusterEntry): string | undefined {
  const url = URL.parse(server.includes('://') ? server : `http://${server}`);
  return url && /^https?:$/.test(url.protocol) ? url.origin + url.pathname.replace(/\/+$/, '') : undefined;
}

export function selectTarget(config: Kubeconfig, wanted?: string): ContextTarget {
  const name = wanted || config.currentContext;
  if (!name) throw new UsageError(`The kubeconfig has no current context, and none was named. ${listContexts(config)}`);
  const quoted = JSON.stringify(name);
  const context = config.contexts.get(name);
  if (!context) throw new UsageError(`The kubeconfig has no context ${quoted}. ${listContexts(config)}`);
  const cluster = config.clusters.get(context.cluster ?? '');
  if (!cluster) throw new UsageError(`Context ${quoted} names a cluster that the kubeconfig does not define.`);
  const server = serverOf(cluster);
  if (!server) throw new UsageError(`The cluster of context ${quoted} needs a server that is an http(s) URL.`);
  // kubectl sends no credentials over plain HTTP, and goes on without any when the user is not defined.
  const user = config.users.get(context.user ?? '') ?? {};
  return {
    context: name,
    server,
    cluster,
    user: server.startsWith('https:') ? user : impersonationOf(user),
    ...(context.namespace && { namespace: context.namespace }),
  };
}

/** Undefined for a context that cannot be used. */
export function findTarget(config: Kubeconfig, name = config.currentContext): ContextTarget | undefined {
  const cluster = config.clusters.get(config.contexts.get(name)?.cluster ?? '');
  return name && config.contexts.has(name) && cluster && serverOf(cluster) ? selectTarget(config, name) : undefined;
}

const isImpersonation = ([field]: [string, unknown]): boolean => /^as($|-)/.test(field);

export const impersonationOf = (user: UserEntry): UserEntry =>
  Object.fromEntries(Object.entries(user).filter(isImpersonation));

export const credentialOf = (user: UserEntry): UserEntry =>
  Object.fromEntries(Object.entries(user).filter((field) => !isImpersonation(field)));

type PemField = 'certificate-authority' | 'client-certificate' | 'client-key';

/** Reads PEM text that an entry holds either inline or as a path. */
export function readPem(entry: ClusterEntry & UserEntry, field: PemField): string | undefined {
  const [path, data] = [entry[field], entry[`${field}-data`]];
  if (path && data) throw new UsageError(`The kubeconfig sets both ${field} and ${field}-data; keep one.`);
  const pem = data ? Buffer.from(data, 'base64').toString() : path ? readText(path, `the ${field}`) : undefined;
  if (pem === undefined || pem.includes('-----BEGIN ')) return pem;
  throw new UsageError(
    `The kubeconfig's ${data ? `${field}-data is not PEM in base64` : `${field} ${path} is not PEM`}.`,
  );
}

/** A kubeconfig for this target alone, which outlives the certificate files that it names. */
export function isolateTarget({ context, cluster, user }: ContextTarget): Kubeconfig {
  function inline<T extends ClusterEntry & UserEntry>(entry: T, field: PemField): T {
    const pem = readPem(entry, field);
    return pem ? { ...entry, [field]: undefined, [`${field}-data`]: Buffer.from(pem).toString('base64') } : entry;
  }
  return {
    currentContext: context,
    contexts: new Map([[context, { cluster: context, user: context }]]),
    clusters: new Map([[context, inline(cluster, 'certificate-authority')]]),
    users: new Map([[context, inline(inline(user, 'client-certificate'), 'client-key')]]),
  };
}
