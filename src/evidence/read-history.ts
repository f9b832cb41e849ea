import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { JobHistory, NamespaceHistory, PodHistory, SeenEvent } from '../diagnostics/history.ts';
import { phaseOf } from '../diagnostics/history.ts';
import type { Sight } from '../diagnostics/sight.ts';
import { seesEvent, seesPod } from '../diagnostics/sight.ts';
import { leaveMark } from '../recorder/control/files.ts';
import type { EvidenceRecord } from './records.ts';
import { readEvidenceRecords } from './records.ts';

function notePod(
  pods: Map<string, PodHistory>,
  { at, namespace, pod, manifest }: EvidenceRecord & { is: 'pod' },
): void {
  const history = pods.get(pod.uid) ?? { namespace, pod, spans: [], firstAt: at, logs: [] };
  const [span, last] = [phaseOf(pod), history.spans.at(-1)];
  if (last?.phase !== span.phase || last.detail !== span.detail) history.spans.push({ at, ...span });
  if (pod.isDeleting) history.stoppingAt ??= at;
  else history.pod = pod;
  history.manifest = manifest ?? history.manifest;
  pods.set(pod.uid, history);
}

/** Adds the records up. Of a run whose log was kept twice, and of an event that was repeated, the last counts. */
function historyOf(records: EvidenceRecord[], dropped: JobHistory['dropped'] = {}): JobHistory {
  const [pods, events, namespaces] = [
    new Map<string, PodHistory>(),
    new Map<string, SeenEvent>(),
    new Map<string, NamespaceHistory>(),
  ];
  for (const record of records) {
    const { at, namespace } = record;
    if (record.is === 'pod') notePod(pods, record);
    if (record.is === 'event')
      events.set(record.id, { ...record.event, namespace, firstAt: events.get(record.id)?.firstAt ?? at });
    if (record.is === 'namespace' && !namespaces.has(record.uid))
      namespaces.set(record.uid, { name: namespace, firstAt: at });
    const [pod, life] = 'uid' in record ? [pods.get(record.uid), namespaces.get(record.uid)] : [];
    if (record.is === 'pod-gone' && pod) pod.goneAt = at;
    if (record.is === 'log' && pod)
      pod.logs = [
        ...pod.logs.filter(
          ({ container, endedAt }) => container !== record.log.container || endedAt !== record.log.endedAt,
        ),
        record.log,
      ];
    if (record.is === 'contents' && life) life.contents = record.contents;
    if (record.is === 'namespace' && life && record.state !== 'there') life.deletedAt ??= at;
    if (record.is === 'namespace' && life && record.state === 'gone') life.goneAt = at;
  }
  return {
    pods: [...pods.values()],
    events: [...events.values()],
    namespaces: [...namespaces.values()],
    dropped,
    lastAt: records.at(-1)?.at ?? 0,
  };
}

const toldFile = (directory: string): string => join(directory, 'seen.told');

/** What has been seen, less what an earlier step has told of. */
export function readHistory(directory: string): JobHistory {
  const { records, dropped } = readEvidenceRecords(directory);
  const { pods, events, namespaces, lastAt } = historyOf(records, dropped);
  const toldAt = statSync(toldFile(directory), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const isNews = ({ firstAt }: { firstAt: number }): boolean => firstAt > toldAt;
  const past = namespaces.filter((life) => life.deletedAt !== undefined && !isNews(life));
  const isOver = ({ namespace, firstAt }: SeenEvent): boolean =>
    past.some(({ name, goneAt = Infinity }) => name === namespace && firstAt <= goneAt);
  return {
    pods: pods.filter(isNews),
    events: events.filter((event) => isNews(event) && !isOver(event)),
    namespaces: namespaces.filter((life) => !past.includes(life)),
    dropped,
    lastAt,
  };
}

export const markTold = (directory: string): void => leaveMark(toldFile(directory));

/** For a cluster that was taken for the job's own, and that another job has joined since. */
export function narrowedHistory(history: JobHistory, sight: Sight): JobHistory {
  const pods = history.pods.filter(({ namespace, pod }) => seesPod(sight, namespace, pod));
  const uids = new Set(pods.map(({ pod }) => pod.uid));
  return {
    ...history,
    pods,
    events: history.events.filter((event) => seesEvent(sight, event.namespace, event, (uid) => uids.has(uid))),
    namespaces: history.namespaces.filter(({ name }) => sight.namespaces.has(name)),
  };
}
