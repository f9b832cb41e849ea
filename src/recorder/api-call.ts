import type { IncomingHttpHeaders } from 'node:http';
import { unescape as unescapePart } from 'node:querystring';
import { isCommandLine } from '../cluster/resources/fields/field-managers.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { NAMESPACES } from '../cluster/resources/reference.ts';
import { agentOf } from './activity/clients.ts';
/** What a request asks of the API server. A project counts as its namespace, and an eviction as its pod's delete. */
export interface ApiCall extends Omit<ObjectId, 'uid'> {
  verb: 'get' | 'list' | 'watch' | 'create' | 'update' | 'patch' | 'apply' | 'delete';
  subresource: string;
  query: URLSearchParams;
  /** It came through OpenShift's Project API, whose answers are no namespaces. */
  isProject: boolean;
  /** A person's tool sends a whole object without looking at what it had. That is no wish to take our marks off. */
  isOverwrite: boolean;
}

const PATH =
  /^\/+(?:api|apis\/([^/]+))\/([^/]+)\/(watch\/)?(?:namespaces\/([^/]+)\/(?!(?:status|finalize)\/?$)(?=.))?([^/]+)(?:\/([^/]+))?(?:\/(.+?))?\/?$/;
const PROJECTS = /^project(request)?s\.project\.openshift\.io$/;
const VERBS: Record<string, ApiCall['verb']> = {
  GET: 'get',
  POST: 'create',
  PUT: 'update',
  PATCH: 'patch',
  DELETE: 'delete',
};

/** The one parser of requests. Undefined for a dry run, and for a request that is on no resource. */
export function parseCall(method = 'GET', url = '/', headers: IncomingHttpHeaders = {}): ApiCall | undefined {
  const [path = '', search] = url.split('?', 2);
  const [, group, version, watchPrefix, namespace = '', plural, name = '', subresource = ''] =
    PATH.exec(path)?.map((part) => part && unescapePart(part)) ?? [];
  const [query, plain] = [new URLSearchParams(search), VERBS[method]];
  if (!version || !plural || !plain || query.has('dryRun')) return undefined;
  const resource = group ? `${plural}.${group}` : plural;
  const call = {
    verb: plain,
    resource,
    version,
    namespace,
    name,
    subresource,
    query,
    isProject: PROJECTS.test(resource),
    isOverwrite: plain === 'update' && isCommandLine(agentOf(headers['user-agent'] ?? '')),
  };
  if (call.isProject) call.resource = NAMESPACES.name;
  if (plain === 'create' && subresource === 'eviction') return { ...call, verb: 'delete', subresource: '' };
  if (plain === 'patch' && headers['content-type']?.includes('apply-patch')) return { ...call, verb: 'apply' };
  if (plain !== 'get' || (name && !watchPrefix)) return call;
  // The API server takes any value but these two for true, and ignores it on a single object.
  return { ...call, verb: watchPrefix || !/^(0|false)$/i.test(query.get('watch') ?? 'false') ? 'watch' : 'list' };
}

/** Their requests are questions, which are answered 201 and store nothing, or they expire by themselves. */
const NO_OBJECTS =
  /\.(authentication|authorization)\.k8s\.io$(?<!rbac\.authorization\.k8s\.io)|^(bindings|events|events\.events\.k8s\.io)$/;

export const isOnObjects = ({ resource, subresource }: ApiCall): boolean => !subresource && !NO_OBJECTS.test(resource);

export const isWrite = ({ verb }: ApiCall): boolean => ['update', 'patch', 'apply'].includes(verb);

/** Whether a 201 would mean a new object. */
export const mayCreate = (call: ApiCall): boolean =>
  isOnObjects(call) && (call.name ? call.verb === 'apply' || call.verb === 'update' : call.verb === 'create');

/** The one value that its field selector allows for `metadata.name` or `metadata.namespace`. */
export function selectedBy({ query }: ApiCall, field: 'name' | 'namespace'): string | undefined {
  const selector = query.get('fieldSelector') ?? '';
  // After a backslash, a comma is part of a value.
  return selector.includes('\\')
    ? undefined
    : new RegExp(`(?:^|,)metadata\\.${field}==?([a-z0-9-]{1,63})(?:,|$)`).exec(selector)?.[1];
}

/** A request that deletes one namespace, that asks whether one is still there, or that lists them. */
export type NamespaceRequest = { verb: 'delete' | 'look'; name: string } | { verb: 'list' };

export function namespaceRequestOf(call: ApiCall | undefined): NamespaceRequest | undefined {
  if (call?.resource !== NAMESPACES.name || call.subresource || call.verb === 'create' || isWrite(call))
    return undefined;
  const name = call.name || selectedBy(call, 'name');
  if (name) return { verb: call.verb === 'delete' ? 'delete' : 'look', name };
  // Any operator may watch all namespaces, so such a watch shows no waiting.
  return call.verb === 'list' ? { verb: 'list' } : undefined;
}
