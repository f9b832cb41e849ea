import { type Api, type ApiRequest, isDenied, type Result } from '../../client/api.ts';
import { readNamespaces } from '../namespaces.ts';
import { isAllowed } from './access.ts';

export const PROJECT_GROUP = 'project.openshift.io';
const ROOT = `/apis/${PROJECT_GROUP}/v1`;
const NAMESPACE_PATH = /^\/api\/v1\/namespaces(?:\/([^/]+))?$/;

const refusal = (status: number, reason: string, message: string): Result<never> => ({
  ok: false,
  failure: { status, reason, message },
});

/**
 * OpenShift lets its users list, create and delete projects, and not the namespaces that those stand for. A project
 * has the same fields, so a request on a namespace that is forbidden is made again on its project.
 */
export function throughProjects(api: Api): Api & { usesProjects(): boolean } {
  let isOpenShift: boolean | undefined;
  const self = { ...api, request, usesProjects: (): boolean => isOpenShift === true };

  async function hasProjects(signal: AbortSignal | undefined): Promise<boolean> {
    if (isOpenShift !== undefined) return isOpenShift;
    const answer = await api.request({ method: 'GET', path: ROOT, signal });
    if (answer.ok || [403, 404].includes(answer.failure.status)) isOpenShift = answer.ok;
    return answer.ok;
  }

  /** Some versions ignore a delete's options, and would take a dry run for the real thing and any UID for ours. */
  async function deleteProject<T>(original: ApiRequest, name: string, denial: Result<T>): Promise<Result<T>> {
    const { signal, query, body } = original;
    if (query?.dryRun) {
      const permission = { verb: 'delete', group: PROJECT_GROUP, resource: 'projects', namespace: name, name };
      const allowed = await isAllowed(api, permission, signal);
      return allowed.ok ? (allowed.value ? { ok: true, value: {} as T } : denial) : allowed;
    }
    const read = (await readNamespaces(self, [name], signal)).get(name);
    if (!read?.ok) return read ?? denial;
    if (!read.value) return refusal(404, 'NotFound', `the project ${name} was not found`);
    const isSame = read.value.uid === (body as { preconditions?: { uid: string } }).preconditions?.uid;
    return isSame
      ? api.request({ ...original, path: `${ROOT}/projects/${name}` })
      : refusal(409, 'Conflict', `${name} is another project now`);
  }

  /** A request for a project carries no labels, so they are set afterwards if that is allowed. */
  async function createProject<T>(original: ApiRequest): Promise<Result<T>> {
    const { name, ...marks } = (original.body as { metadata: { name: string } }).metadata;
    const body = { apiVersion: `${PROJECT_GROUP}/v1`, kind: 'ProjectRequest', metadata: { name } };
    const created = await api.request<T>({ ...original, path: `${ROOT}/projectrequests`, body });
    const patch = { method: 'PATCH', contentType: 'application/merge-patch+json', body: { metadata: marks } } as const;
    if (created.ok) await api.request({ ...patch, path: `${original.path}/${name}`, signal: original.signal });
    return created;
  }

  async function request<T>(original: ApiRequest): Promise<Result<T>> {
    const answer = await api.request<T>(original);
    const { method, path, signal } = original;
    const isForbidden = !answer.ok && answer.failure.status === 403 && isDenied(answer.failure);
    const match = isForbidden && method !== 'PATCH' && NAMESPACE_PATH.exec(path);
    if (!match || !(await hasProjects(signal))) return answer;
    const [, name] = match;
    if (method === 'POST') return createProject(original);
    if (method === 'DELETE' && name) return deleteProject(original, name, answer);
    return api.request({ ...original, path: `${ROOT}/projects${name ? `/${name}` : ''}` });
  }

  return self;
}
