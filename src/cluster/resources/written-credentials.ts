import type { V1Pod, V1PodSpec, V1Secret } from '@kubernetes/client-node';
import { learnFromContent, learnFromSecret, learnFromSettings } from '../../masking/learn.ts';
import type { Secrets } from '../../masking/secrets.ts';
import type { Api, Failure, Result } from '../client/api.ts';
import { isNotFound } from '../client/api.ts';
import { walk } from './fields/content.ts';
import { groupOf, isBuiltInGroup } from './groups.ts';
import type { RawPodSpec } from './kinds/pods.ts';
import type { Wire } from './wire.ts';

/** Has every output mask the credentials that are written into this pod's environment, commands and probes. */
function learnPodCredentials(secrets: Secrets, spec: RawPodSpec = {}): void {
  const { initContainers = [], containers = [], volumes = [] } = spec;
  const settings = [...initContainers, ...containers].flatMap((container) => {
    const { env, command = [], args = [], startupProbe, livenessProbe, readinessProbe, lifecycle } = container;
    const handlers = [startupProbe, livenessProbe, readinessProbe, lifecycle?.postStart, lifecycle?.preStop];
    const programs = [[...command, ...args], ...handlers.map((one) => one?.exec?.command ?? [])];
    // Only the whole line shows that `-pX` is meant for mysql.
    const lines = programs.filter((words) => words.length > 1).map((words) => words.join(' '));
    return [env, programs, lines, handlers.map((one) => one?.httpGet)];
  });
  // `--tls-secret=webhook-cert` names a Secret, and a message that it is missing must name it too.
  const publicNames = volumes.map(({ secret }) => secret?.secretName);
  learnFromSettings(secrets, settings, publicNames);
}

/** Notes the credentials in a pod or a custom resource that a report may tell of. Returns the object. */
export function learnFrom<Raw extends { spec?: unknown }>({ secrets }: Api, resource: string, raw: Raw): Raw {
  if (resource === 'pods') learnPodCredentials(secrets, raw.spec as Wire<V1PodSpec>);
  else if (!isBuiltInGroup(groupOf(resource))) learnFromContent(secrets, raw.spec);
  return raw;
}

/** By name: whether the pod can run without it. Pull secrets never reach a container. */
function secretsUsedBy({ imagePullSecrets: _, ...spec }: RawPodSpec = {}): Map<string, boolean> {
  const references = walk(spec, 'spec')
    .filter(({ key }) => /^secret(Key)?(Ref)?$/.test(key))
    .map(({ value }) => value as { name?: string; secretName?: string; optional?: boolean });
  return new Map(references.map(({ name, secretName, optional }) => [secretName ?? name ?? '', optional === true]));
}

export const UNMASKABLE = 'Unmaskable';
const FRESH_MS = 5000;

/** Many pods share their Secrets, so an answer serves for a few seconds. */
const answers = new WeakMap<Api, Map<string, Promise<Failure | undefined>>>();

function readOnce(api: Api, path: string, read: () => Promise<Failure | undefined>): Promise<Failure | undefined> {
  const known = answers.get(api) ?? new Map<string, Promise<Failure | undefined>>();
  const answer = known.get(path) ?? read();
  answers.set(api, known.set(path, answer));
  return answer.finally(() => setTimeout(() => known.delete(path), FRESH_MS).unref());
}

/** The paths of the Secrets that have been read. An uninstall deletes them while their pod's log is still there. */
const learned = new WeakMap<Api, Set<string>>();

/**
 * Reads the Secrets that a pod uses, in memory only, so that its output can be masked. Returns why that could not be
 * done. The output must then be left out.
 */
export function learnPodSecrets(
  api: Api,
  namespace: string,
  pod: string,
  signal: AbortSignal,
  seen?: Wire<V1Pod>,
): Promise<Failure | undefined> {
  const pathTo = (plural: string, name: string): string =>
    `/api/v1/namespaces/${encodeURIComponent(namespace)}/${plural}/${encodeURIComponent(name)}`;
  const learn = (path: string): Promise<Failure | undefined> =>
    readOnce(api, path, async () => {
      const secret = await api.request<Wire<V1Secret>>({ method: 'GET', path, signal });
      const known = learned.get(api) ?? new Set<string>();
      if (!secret.ok) return isNotFound(secret.failure) && known.has(path) ? undefined : secret.failure;
      learned.set(api, known.add(path));
      for (const value of Object.values(secret.value.data ?? {}))
        learnFromSecret(api.secrets, Buffer.from(value, 'base64').toString());
    });

  return readOnce(api, pathTo('pods', pod), async () => {
    const read: Result<Wire<V1Pod>> = seen
      ? { ok: true, value: seen }
      : await api.request<Wire<V1Pod>>({ method: 'GET', path: pathTo('pods', pod), signal });
    if (!read.ok) return read.failure;
    learnFrom(api, 'pods', read.value);
    const failures = [...secretsUsedBy(read.value.spec)].map(
      async ([name, isOptional]): Promise<Failure | undefined> => {
        const failure = await learn(pathTo('secrets', name));
        if (!failure || (isOptional && isNotFound(failure))) return undefined;
        const message = `the output of the pod ${namespace}/${pod} is left out, as it may repeat the Secret ${name}, which could not be read (${failure.message})`;
        return { status: 0, reason: UNMASKABLE, code: failure.code, message };
      },
    );
    return (await Promise.all(failures)).find(Boolean);
  });
}
