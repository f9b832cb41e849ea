import { dump } from 'js-yaml';
import pLimit from 'p-limit';
import type { Api, Failure } from '../../cluster/client/api.ts';
import { listAcross } from '../../cluster/resources/across.ts';
import type { ApiResource } from '../../cluster/resources/discovery.ts';
import type { ClusterEvent } from '../../cluster/resources/kinds/events.ts';
import { readLogTail } from '../../cluster/resources/kinds/pods.ts';
import type { RawMetadata } from '../../cluster/resources/metadata.ts';
import { METADATA_LIST } from '../../cluster/resources/pages.ts';
import { isResourceGone } from '../../cluster/resources/refusers.ts';
import { MASK, maskByKey } from '../../masking/by-key.ts';
import { learnFromSettings } from '../../masking/learn.ts';
import type { Secrets } from '../../masking/secrets.ts';
import { redact, redactSentence, redactWord } from '../../masking/text.ts';
import { collectionOf } from '../read-snapshots.ts';
import type { PodState } from '../snapshot.ts';
import { type Bundle, LOG_BYTES, LOG_LINES, noteLoss, OBJECT_BYTES, reserve, save } from './bundle.ts';

interface RawObject {
  apiVersion?: string;
  kind?: string;
  metadata?: RawMetadata;
  data?: unknown;
  binaryData?: Record<string, string>;
}

const [LISTS_AT_ONCE, LOGS_AT_ONCE] = [8, 8];
/** A ConfigMap can be a megabyte. */
const PAGE_SIZE = 20;
/** These repeat the whole object as text, where its keys no longer show what is a credential. */
const COPIES = /last-applied|\/applied$|\/original(-diff-md5)?$/;

function noteUnread(bundle: Bundle, what: string, { code, message }: Failure): void {
  noteLoss(bundle, code === 'ABORT_ERR' ? 'no-time' : 'unread', code === 'ABORT_ERR' ? what : `${what}: ${message}`);
}

/** A Secret arrives as metadata alone, and its annotations may repeat its data. */
function withoutCopies({ name, group, kind, versions }: ApiResource, raw: RawObject): RawObject {
  const { managedFields: _, annotations = {}, ...metadata } = raw.metadata ?? {};
  const { apiVersion: __, kind: ___, binaryData, ...body } = raw;
  const head = { apiVersion: [group, versions[0]].filter(Boolean).join('/'), kind };
  if (name === 'secrets') return { ...head, metadata };
  const kept = Object.entries(annotations).filter(([key]) => !COPIES.test(key));
  return {
    ...head,
    ...body,
    metadata: { ...metadata, ...(kept.length > 0 && { annotations: Object.fromEntries(kept) }) },
    ...(binaryData && { binaryData: Object.fromEntries(Object.keys(binaryData).map((key) => [key, '(binary)'])) }),
  };
}

/** One object as a masked YAML document. One that is too large is its metadata alone. `names` are namespaces. */
export function manifestOf(
  secrets: Secrets,
  resource: ApiResource,
  raw: RawObject,
  names: string[],
  isUnmaskable: boolean,
): { text: string; isCut: boolean } {
  const whole = withoutCopies(resource, raw);
  const isCut = JSON.stringify(whole).length > OBJECT_BYTES;
  const object = isCut ? { apiVersion: whole.apiVersion, kind: whole.kind, metadata: whole.metadata } : whole;
  const masked = JSON.stringify(maskByKey(object), (key, value) => {
    if (typeof value !== 'string') return value;
    if (key === 'message' && isUnmaskable) return MASK;
    return key === 'name' || key === 'namespace' ? redactWord(secrets, value, names) : redact(secrets, value);
  });
  return { text: `---\n${dump(JSON.parse(masked), { lineWidth: -1 })}`, isCut };
}

/** Saves every object of these kinds as YAML. The credentials in a ConfigMap are masked from then on. */
export async function dumpObjects(
  api: Api,
  bundle: Bundle,
  names: string[],
  resources: ApiResource[],
  signal: AbortSignal,
  unmaskablePods: ReadonlySet<string> = new Set(),
): Promise<void> {
  const listed = resources.filter(({ name }) => name !== 'events');
  await pLimit(LISTS_AT_ONCE).map(listed, async (resource) => {
    function asYaml(raw: RawObject): string {
      const what = `${resource.name}/${raw.metadata?.name} in ${raw.metadata?.namespace}`;
      if (resource.name === 'configmaps') learnFromSettings(api.secrets, raw.data);
      if (signal.aborted) return noteLoss(bundle, 'no-time', what) ?? '';
      const { text, isCut } = manifestOf(
        api.secrets,
        resource,
        raw,
        names,
        unmaskablePods.has(raw.metadata?.uid ?? ''),
      );
      if (isCut) noteLoss(bundle, 'object-too-large', what);
      return reserve(bundle, text, what) ?? '';
    }
    const accept = resource.name === 'secrets' ? METADATA_LIST : undefined;
    const pageSize = resource.name === 'configmaps' ? PAGE_SIZE : 5 * PAGE_SIZE;
    // An API that rests on one of the job's dead pods hangs.
    const options = { signal, accept, pageSize, once: true };
    for (const [name, list] of await listAcross(api, collectionOf(resource), names, asYaml, options)) {
      if (list.ok) save(bundle, [name, 'objects', `${resource.name}.yaml`], list.value.join(''));
      else if (!isResourceGone(list.failure)) noteUnread(bundle, `${resource.name} in ${name}`, list.failure);
    }
  });
}

export function dumpEvents(secrets: Secrets, bundle: Bundle, name: string, events: ClusterEvent[]): void {
  const lines = events
    .toSorted((a, b) => a.at - b.at)
    .map(({ at, isWarning, object, reason, count, message }) => {
      const said = redactSentence(secrets, message).replace(/\s+/g, ' ');
      return `${[new Date(at).toISOString(), isWarning ? 'Warning' : 'Normal', object, reason, `x${count}`, said].join('\t')}\n`;
    });
  save(bundle, [name, 'events.txt'], reserve(bundle, lines.join(''), `the events in ${name}`));
}

/** Saves the end of each container's log, and of its previous run's. */
export async function dumpLogs(
  api: Api,
  bundle: Bundle,
  pods: { namespace: string; pod: PodState }[],
  signal: AbortSignal,
): Promise<void> {
  const runs = pods.flatMap(({ namespace, pod }) =>
    pod.containers.flatMap(({ name, hasRun, lastExit, restarts }) =>
      [...(hasRun || lastExit ? [false] : []), ...(lastExit || restarts > 0 ? [true] : [])].map((previous) => ({
        source: { namespace, pod: pod.name, container: name },
        previous,
      })),
    ),
  );
  await pLimit(LOGS_AT_ONCE).map(runs, async ({ source, previous }) => {
    const path = [source.namespace, 'logs', source.pod, `${source.container}${previous ? '.previous' : ''}.log`];
    const what = path.join('/');
    if (bundle.room < LOG_BYTES) return noteLoss(bundle, 'no-room', what);
    const log = await readLogTail(api, source, LOG_LINES, signal, { previous, bytes: LOG_BYTES });
    if (!log.ok) return noteUnread(bundle, what, log.failure);
    const { text, isCut } = log.value;
    if (isCut) noteLoss(bundle, 'log-too-long', what);
    save(bundle, path, reserve(bundle, redact(api.secrets, text), what));
  });
}
