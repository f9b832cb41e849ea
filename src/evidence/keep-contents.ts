import type { CoreV1Event } from '@kubernetes/client-node';
import pLimit from 'p-limit';
import type { ApiResource } from '../cluster/resources/discovery.ts';
import { discover } from '../cluster/resources/discovery.ts';
import type { RawCustomResource } from '../cluster/resources/fields/content.ts';
import { isBuiltInGroup } from '../cluster/resources/groups.ts';
import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import { reduceEvent } from '../cluster/resources/kinds/events.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import type { NamespaceId } from '../cluster/resources/namespaces.ts';
import { listPages, METADATA_LIST } from '../cluster/resources/pages.ts';
import { CRDS, collectionPath } from '../cluster/resources/reference.ts';
import type { Wire } from '../cluster/resources/wire.ts';
import { learnFrom, learnPodSecrets } from '../cluster/resources/written-credentials.ts';
import { readContents } from '../diagnostics/read-snapshots.ts';
import { seesEvent } from '../diagnostics/sight.ts';
import { hasOutput, withoutOutput } from '../diagnostics/unmaskable.ts';
import { redactSentence } from '../masking/text.ts';
import { readJournal } from '../store/journal.ts';
import type { Following, PodKeeper } from './keep-pods.ts';
export interface ContentKeeper {
  onEvent(type: string, raw: Wire<CoreV1Event>): void;
  /** Keeps what a namespace holds besides pods, in the seconds before Kubernetes empties it. */
  onDeleted(namespace: NamespaceId): void;
  forget(namespace: string): void;
}

/** With no recorder to say which kinds the job uses, this many of the newest are read. */
const NEWEST_KINDS = 10;
const FRESH_KINDS_MS = 10_000;
/** A probe that fails once or twice is a pod that is starting. */
const UNHEALTHY_TIMES = 3;

/** Keeps events, and the Jobs, claims and custom resources of a namespace that the tests delete. */
export function createContentKeeper({ api, job, keep, signal, sight }: Following, pods: PodKeeper): ContentKeeper {
  /** By namespace: the kinds that its events were about, as `kind.group`. */
  const [mentioned, limit] = [new Map<string, Set<string>>(), pLimit(8)];
  let kinds: { at: number; all: Promise<ApiResource[]>; newest?: Promise<string[]> } | undefined;
  const kindKey = (kind = '', group = ''): string => `${kind}.${group}`;

  function readKinds(): NonNullable<typeof kinds> {
    if (!kinds || Date.now() > kinds.at + FRESH_KINDS_MS)
      kinds = { at: Date.now(), all: discover(api, signal).then((found) => (found.ok ? found.value.namespaced : [])) };
    return kinds;
  }

  async function readNewest(): Promise<string[]> {
    const list = await listPages(
      api,
      collectionPath(CRDS),
      ({ metadata }: { metadata?: RawMetadata }) => metadata ?? {},
      { signal, accept: METADATA_LIST },
    );
    const byAge = (list.ok ? list.value : []).toSorted((a, b) =>
      (b.creationTimestamp ?? '').localeCompare(a.creationTimestamp ?? ''),
    );
    return byAge.slice(0, NEWEST_KINDS).map(({ name = '' }) => name);
  }

  /** An operator's warning may repeat a credential from its object's spec. */
  async function learnFromSubject(namespace: string, key: string, name: string): Promise<void> {
    const resource = (await readKinds().all).find(({ kind, group }) => kindKey(kind, group) === key);
    const object =
      resource &&
      (await api.request<RawCustomResource>({
        method: 'GET',
        path: `${collectionPath(resource, namespace)}/${encodeURIComponent(name)}`,
        signal,
      }));
    if (resource && object?.ok) learnFrom(api, resource.name, object.value);
  }

  async function keepEvent(
    namespace: string,
    raw: Wire<CoreV1Event>,
    event: ClusterEvent,
    group: string,
  ): Promise<void> {
    const [at, { kind, name = '' }] = [Date.now(), raw.involvedObject ?? {}];
    let { message } = event;
    if (hasOutput(event)) {
      const isUnmaskable = await limit(() => learnPodSecrets(api, namespace, name, signal));
      if (isUnmaskable) message = withoutOutput(message);
    } else if (event.isWarning && event.count === 1 && !isBuiltInGroup(group))
      await limit(() => learnFromSubject(namespace, kindKey(kind, group), name));
    const record = {
      at,
      namespace,
      id: raw.metadata?.uid ?? '',
      event: { ...event, message: redactSentence(api.secrets, message) },
    };
    keep(event.isWarning ? 'trouble' : 'routine', { is: 'event', ...record });
  }

  async function keepContents({ name, uid }: NamespaceId, told: Set<string>): Promise<void> {
    const [journal, known] = [readJournal(job), readKinds()];
    if (!journal.isRecorded) known.newest ??= readNewest();
    const used = new Set([...journal.kinds, ...((await known.newest) ?? [])]);
    const wanted = (await known.all).filter(
      (resource) => used.has(resource.name) || told.has(kindKey(resource.kind, resource.group)),
    );
    const contents = await readContents(api, name, wanted, signal);
    if (Object.values(contents).flat().length === 0) return;
    const isText = (key: string): boolean => key === 'message' || key === 'text';
    const masked = JSON.stringify(contents, (key, value) =>
      isText(key) && value ? redactSentence(api.secrets, value) : value,
    );
    keep('trouble', { is: 'contents', at: Date.now(), namespace: name, uid, contents: JSON.parse(masked) });
  }

  return {
    onEvent(type, raw) {
      const [event, namespace] = [reduceEvent(raw), raw.metadata?.namespace ?? ''];
      if (type === 'DELETED' || !seesEvent(sight(), namespace, event, (uid) => pods.stateOf(uid) !== undefined)) return;
      if (event.reason === 'Unhealthy' && event.count >= UNHEALTHY_TIMES) pods.stateOf(event.uid, true);
      const { kind, apiVersion = '' } = raw.involvedObject ?? {};
      const group = apiVersion.includes('/') ? (apiVersion.split('/')[0] ?? '') : '';
      mentioned.set(namespace, (mentioned.get(namespace) ?? new Set()).add(kindKey(kind, group)));
      void keepEvent(namespace, raw, event, group);
    },
    onDeleted(namespace) {
      const told = mentioned.get(namespace.name) ?? new Set();
      void limit(() => keepContents(namespace, told));
    },
    forget: (namespace) => mentioned.delete(namespace),
  };
}
