import type { NamespaceId } from '../cluster/resources/namespaces.ts';
import { reduceNamespace } from '../cluster/resources/namespaces.ts';
import { METADATA } from '../cluster/resources/pages.ts';
import { collectionPath, NAMESPACES } from '../cluster/resources/reference.ts';
import { keepWatching } from '../cluster/resources/watch.ts';
import { namespacesOfJob } from '../inventory/proofs/claimed-namespaces.ts';
import { readJournal } from '../store/journal.ts';
import type { Following } from './keep-pods.ts';

type RawNamespace = Parameters<typeof reduceNamespace>[0];

export interface NamespaceFollower {
  /** Those of the job's that have not gone. */
  names(): Set<string>;
}

/** Follows which namespaces are the job's, and keeps when each came and went. `onChange` is told of each of those. */
export function followNamespaces(
  { api, job, keep, signal }: Omit<Following, 'sight'>,
  onChange: (namespace: NamespaceId, state: 'there' | 'deleted' | 'gone') => void,
): NamespaceFollower {
  const baseline = new Set(job.baseline);
  /** By UID: how each of the job's was last seen. By name: the UID of every namespace. */
  const [own, current] = [new Map<string, { name: string; state: string }>(), new Map<string, string>()];
  const isByAge = job.isOwnCluster === true;

  function note(type: string, raw: RawNamespace, isSelected: boolean): void {
    const { name = '', uid = '' } = raw.metadata ?? {};
    if (type === 'DELETED') current.delete(name);
    else current.set(name, uid);
    if (baseline.has(uid)) return;
    const namespace = reduceNamespace(raw);
    const survey = {
      namespaces: [namespace],
      selected: new Set(isSelected ? [uid] : []),
      created: [],
      begun: [],
      isByAge,
    };
    if (!own.has(uid) && !readJournal(job).namespaces.has(uid) && namespacesOfJob(job, survey).entries.length === 0)
      return;
    const state = type === 'DELETED' ? 'gone' : namespace.deletedAt === undefined ? 'there' : 'deleted';
    if (own.get(uid)?.state === state) return;
    own.set(uid, { name, state });
    keep('trouble', { is: 'namespace', at: Date.now(), namespace: name, uid, state });
    onChange({ name, uid }, state);
  }

  const request = { path: collectionPath(NAMESPACES), accept: METADATA };
  void keepWatching<RawNamespace>(
    api,
    request,
    { event: (type, raw) => note(type, raw, false), denied: () => true },
    signal,
  );
  const labelSelector = job.settings.selector;
  // One that loses the label is reported as deleted, so this watch only adds.
  const onSelected = (type: string, raw: RawNamespace): unknown => type === 'ADDED' && note(type, raw, true);
  if (labelSelector)
    void keepWatching(api, { ...request, query: { labelSelector } }, { event: onSelected, denied: () => true }, signal);

  return {
    names() {
      const recorded = readJournal(job)
        .namespaces.values()
        .filter(({ uid }) => !own.has(uid));
      const watched = own.entries().flatMap(([uid, { name, state }]) => (state === 'gone' ? [] : [{ name, uid }]));
      return new Set(
        [...recorded, ...watched].flatMap(({ name, uid }) => ((current.get(name) ?? uid) === uid ? [name] : [])),
      );
    },
  };
}
