import type { NamespaceId, RawNamespace } from '../cluster/resources/namespaces.ts';
import { reduceNamespace } from '../cluster/resources/namespaces.ts';
import { METADATA } from '../cluster/resources/pages.ts';
import { collectionPath, NAMESPACES } from '../cluster/resources/reference.ts';
import { keepWatching } from '../cluster/resources/watch.ts';
import { namespacesOfJob } from '../inventory/proofs/claimed-namespaces.ts';
import { readJournal } from '../store/journal.ts';
import type { Following } from './keep-pods.ts';

type State = 'there' | 'deleted' | 'gone';

export interface NamespaceFollower {
  /** Those of the job's that have not gone. */
  names(): Set<string>;
}

/** Follows which namespaces are the job's, and keeps when each came and went. `onChange` is told of each of those. */
export function followNamespaces(
  { api, job, keep, signal }: Omit<Following, 'sight'>,
  onChange: (namespace: NamespaceId, state: State) => void,
): NamespaceFollower {
  const [baseline, gone] = [new Set(job.baseline), new Set<string>()];
  /** By UID: how each of the job's was last seen. By name: the UID of every namespace. */
  const [own, current] = [new Map<string, { name: string; state: string }>(), new Map<string, string>()];
  const isByAge = job.isOwnCluster === true;

  function noteState({ name, uid }: NamespaceId, state: State): void {
    if (own.get(uid)?.state === state) return;
    own.set(uid, { name, state });
    if (state === 'gone') {
      own.delete(uid);
      gone.add(uid);
    }
    keep('trouble', { is: 'namespace', at: Date.now(), namespace: name, uid, state });
    onChange({ name, uid }, state);
  }

  function note(type: string, raw: RawNamespace, isSelected: boolean): void {
    const { name = '', uid = '' } = raw.metadata ?? {};
    if (type === 'DELETED') current.delete(name);
    else current.set(name, uid);
    if (baseline.has(uid) || gone.has(uid)) return;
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
    noteState({ name, uid }, type === 'DELETED' ? 'gone' : namespace.deletedAt === undefined ? 'there' : 'deleted');
  }

  function onLost(uid: string): void {
    const name = own.get(uid)?.name ?? '';
    current.delete(name);
    noteState({ name, uid }, 'gone');
  }

  const request = { path: collectionPath(NAMESPACES), accept: METADATA };
  void keepWatching<RawNamespace>(
    api,
    request,
    { event: (type, raw) => note(type, raw, false), denied: () => true, held: () => [...own.keys()], lost: onLost },
    signal,
  );
  const labelSelector = job.settings.selector;
  // One that loses the label is reported as deleted, so this watch only adds.
  const onSelected = (type: string, raw: RawNamespace): unknown => type === 'ADDED' && note(type, raw, true);
  if (labelSelector)
    void keepWatching(api, { ...request, query: { labelSelector } }, { event: onSelected, denied: () => true }, signal);

  return {
    names() {
      const names = new Set<string>();
      function add({ name }: { name: string }, uid: string): void {
        if (!gone.has(uid) && (current.get(name) ?? uid) === uid) names.add(name);
      }
      readJournal(job).namespaces.forEach(add);
      own.forEach(add);
      return names;
    },
  };
}
