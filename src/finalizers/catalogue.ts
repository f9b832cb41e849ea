import { domainOf, groupOf, isBuiltInGroup, isWithin } from '../cluster/resources/groups.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { isGlob, matchesGlob } from '../settings/glob.ts';
import cloudDomains from './catalogue/cloud-domains.json' with { type: 'json' };
import databases from './catalogue/databases.json' with { type: 'json' };
import dnsAndTunnels from './catalogue/dns-and-tunnels.json' with { type: 'json' };
import identityAndSecrets from './catalogue/identity-and-secrets.json' with { type: 'json' };
import kubernetes from './catalogue/kubernetes.json' with { type: 'json' };
import machines from './catalogue/machines.json' with { type: 'json' };
import messageBrokers from './catalogue/message-brokers.json' with { type: 'json' };
import monitoring from './catalogue/monitoring.json' with { type: 'json' };
import platforms from './catalogue/platforms.json' with { type: 'json' };
import saas from './catalogue/saas.json' with { type: 'json' };
import storage from './catalogue/storage.json' with { type: 'json' };

/**
 * What stripping a finalizer would cost.
 * - `external`: something outside the cluster, or data.
 * - `server`: something on a server, which matters if the object is seen to point outside the job's namespaces.
 * - `depends`: the same, unless the object is seen to point inside them.
 * - `cluster`: objects or effects elsewhere in the cluster.
 * - `low`: next to nothing.
 * - `none`: the object tells its operator to delete nothing. No row has this risk: see `unless`.
 */
type Risk = 'built-in' | 'external' | 'server' | 'depends' | 'cluster' | 'low' | 'none';

/** The values that each of `Content.settings` may have, with null for not set. All must fit. */
type Exemption = Record<string, (string | null)[]>;

export interface Entry {
  risk: Risk;
  /** What stays behind. */
  leaves: string;
  /** Globs for the default name of its operator's workload. */
  owners?: string[];
  /** The kinds that stand for the server, or for a connection to it. */
  servers?: string[];
  /** Its controller is part of the distribution's own server. */
  hasNoPod?: boolean;
  /** If any of these fits the object, its operator would remove the finalizer and delete nothing outside. */
  unless?: Exemption[];
}

/** `finalizer` and `kinds` are globs. `repository` and `path` say where its cleanup, or else its name, was read. */
export interface Row extends Entry {
  finalizer: string;
  kinds?: string;
  repository?: string;
  path?: string;
}

/** The first row that fits decides. */
export const ROWS = [
  platforms,
  databases,
  dnsAndTunnels,
  identityAndSecrets,
  machines,
  messageBrokers,
  monitoring,
  saas,
  storage,
].flat() as Row[];

const KUBERNETES: Entry = { risk: 'built-in', leaves: "work that Kubernetes' own controllers have not finished" };
const CLOUD: Entry = { risk: 'external', leaves: 'whatever it stands for at the cloud provider' };

const fits = (text: string, glob = '*'): boolean =>
  glob === '*' || (isGlob(glob) ? matchesGlob(text, glob) : text === glob);

/** Later versions of Kubernetes add finalizers under the domains of its own API groups. */
function isKubernetesOwn(domain: string, kind: string): boolean {
  if (domain === 'kubernetes.io' || (domain.includes('.') && isBuiltInGroup(domain))) return true;
  return /^[a-z]+\.(k8s|kubernetes)\.io$/.test(domain) && isBuiltInGroup(groupOf(kind));
}

/** Their controllers often run in a managed control plane, where no pod of theirs can be seen. */
const isCloud = (domain: string): boolean => cloudDomains.some((cloud) => isWithin(domain, cloud));

/** That no operator is seen then says nothing. */
export const isCloudProviders = (entry: Entry | undefined): boolean => entry === CLOUD;

const found = new Map<string, Entry | undefined>();

function search(finalizer: string, kind: string): Entry | undefined {
  const row = [...(kubernetes as Row[]), ...ROWS].find(
    (one) => fits(kind, one.kinds) && fits(finalizer, one.finalizer),
  );
  if (row) return row;
  if (isKubernetesOwn(domainOf(finalizer), kind)) return KUBERNETES;
  return isCloud(domainOf(finalizer)) || isCloud(kind) ? CLOUD : undefined;
}

/** `kind` is such as `widgets.example.com`. */
export function lookUp(finalizer: string, kind: string): Entry | undefined {
  const key = `${kind} ${finalizer}`;
  if (!found.has(key)) found.set(key, search(finalizer, kind));
  return found.get(key);
}

/** What an entry means for one object. One whose spec was not read keeps the whole risk. */
export function entryFor({ content }: ClusterObject, entry: Entry | undefined): Entry | undefined {
  const settings = content?.settings;
  if (!settings || !entry?.unless) return entry;
  const exemption = entry.unless.find((fields) =>
    Object.entries(fields).every(([key, values]) => values.includes(settings[key] ?? null)),
  );
  if (!exemption) return entry;
  const [key = ''] = Object.keys(exemption);
  const reason = `${key.replace(/^annotations\./, 'annotation ')} is ${settings[key] ?? 'not set'}`;
  return { ...entry, risk: 'none', leaves: `only what its operator would leave too, since its ${reason}` };
}
