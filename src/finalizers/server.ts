import { isIP } from 'node:net';
import type { ApiResource } from '../cluster/resources/discovery.ts';
import type { Content, Field, Reference } from '../cluster/resources/fields/content.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import type { Entry } from './catalogue.ts';
import { squash } from './words.ts';

/** Where an object's server is, and what shows it: an address, or an object that stands for the server. */
export interface Location {
  isInside: boolean;
  address?: Field;
  server?: { kind: string; namespace: string; name: string };
}

/** Addresses under these keys are a server's own public name, or belong to something that it uses. */
const INCIDENTAL =
  /\.(\w*(ingress|route|config|template|backup|metrics|monitor|image|repositor|registry|storage|proxy|listener|plugin|env)\w*|s3|tls)\./i;
/** Such a kind only leads to a server, so its own namespace does not show where that is. */
const CONNECTION = /(connection|context|binding|instance)s$/;
const LONGEST_CHAIN = 4;

/** The kinds that could stand for this object's server: the catalogue's, and those that its references are named for. */
export function serverKindsOf(
  { resource, content }: ClusterObject,
  { servers = [] }: Entry,
  resources: ApiResource[],
): ApiResource[] {
  const fields = (content?.references ?? []).map(({ field }) =>
    squash(field).replace(/selector|reference|ref|name/g, ' '),
  );
  const stems = fields.flatMap((field) => field.split(' ')).filter((stem) => stem.length > 3);
  const isNamed = ({ group, plural, name }: ApiResource): boolean =>
    group === resource.group && name !== resource.name && stems.some((stem) => plural.includes(stem.replace(/y$/, '')));
  return resources.filter((one) => servers.includes(one.name) || isNamed(one));
}

function locateAddress(address: Field, ns: string, job: ReadonlySet<string>): Location[] {
  const { path, value } = address;
  if (!path.startsWith('spec.') || INCIDENTAL.test(path)) return [];
  const host = URL.parse(`x://${value.replace(/^[\w:+-]+:\/\//, '').split(',')[0]}`)
    ?.hostname.toLowerCase()
    .replace(/^\[|\]$|\.$/g, '');
  if (!host || !/^[\w.:-]+$/.test(host) || /^(localhost|127\..*|0\.0\.0\.0|::1?)$/.test(host)) return [];
  if (isIP(host)) return [{ isInside: false, address }];
  const labels = host.split('.');
  if (labels.length === 1) return job.has(ns) ? [{ isInside: true, address }] : [];
  const namespace = labels.includes('svc')
    ? labels[labels.indexOf('svc') - 1]
    : labels.length === 2
      ? labels[1]
      : undefined;
  return [{ isInside: job.has(namespace ?? ''), address }];
}

function referentsOf(object: ClusterObject, content: Content, servers: ClusterObject[]): ClusterObject[] {
  const isNear = (server: ClusterObject, namespace = object.namespace): boolean =>
    !server.namespace || server.namespace === namespace;
  const fits = (server: ClusterObject, { name, namespace, matchLabels }: Reference): boolean =>
    matchLabels
      ? (content.isCrossNamespace || isNear(server)) &&
        Object.entries(matchLabels).every(([key, value]) => server.content?.labels[key] === value)
      : (server.name === name && isNear(server, namespace)) || `${server.namespace}/${server.name}` === name;
  // Some projects name the server in a label of their own.
  const labelled = Object.entries(content.labels).flatMap(([key, name]) =>
    /\/cluster$/.test(key) ? [{ field: key, name }] : [],
  );
  const references = [...content.references, ...labelled];
  return servers.filter((server) => server.uid !== object.uid && references.some((one) => fits(server, one)));
}

function locateAll(
  object: ClusterObject,
  servers: ClusterObject[],
  job: ReadonlySet<string>,
  depth: number,
): Location[] {
  const { content, namespace, name, resource } = object;
  if (!content || depth > LONGEST_CHAIN) return [];
  const addresses = content.addresses.flatMap((address) => locateAddress(address, namespace, job));
  const isServer = depth > 0;
  if (isServer && addresses.length > 0) return addresses;
  const server = { kind: resource.name, namespace, name };
  if (isServer && (content.isExternal || resource.plural.startsWith('external'))) return [{ isInside: false, server }];
  const referred = referentsOf(object, content, servers).flatMap((one) => locateAll(one, servers, job, depth + 1));
  if (referred.length > 0) return referred;
  const abroad = content.references.flatMap(({ field, name = '', namespace }): Location[] =>
    namespace && !job.has(namespace)
      ? [{ isInside: false, server: { kind: field.split(' ')[0] ?? '', namespace, name } }]
      : [],
  );
  if (!isServer) return [...abroad, ...addresses];
  const isInside = job.has(namespace);
  return isInside && CONNECTION.test(resource.plural) ? [] : [{ isInside, server }];
}

/** Undefined if neither the object nor what it refers to shows. Any sign of elsewhere outweighs the rest. */
export function locateServer(
  object: ClusterObject,
  servers: ClusterObject[],
  job: ReadonlySet<string>,
): Location | undefined {
  const all = locateAll(object, servers, job, 0);
  return all.find(({ isInside }) => !isInside) ?? all[0];
}
