import type { Episode } from '../diagnostics/episodes.ts';
import { type JobHistory, type PodHistory, phaseOf } from '../diagnostics/history.ts';
import type { PodState } from '../diagnostics/snapshot.ts';
import type { Action, Report } from '../report/model.ts';
import type { LikelyCause } from '../report/sections/diagnostics-section.ts';
import type { LaneMoment, LaneSpan, LaneSubject, TimelineCause } from './model.ts';

export interface Described {
  history: JobHistory;
  episodes: Episode[];
}

/** A subject, with the lane that it belongs in. */
export interface PlacedSubject {
  namespace: string;
  lane: string;
  subject: LaneSubject;
  /** It was there at the end, so the bundle's files may tell of it. */
  isPresent: boolean;
}

interface Board {
  all: PlacedSubject[];
  /** Adds one, even if an earlier one had its name. */
  add(namespace: string, object: string, lane: string): PlacedSubject;
  /** The latest of that name, or else a new one. */
  find(namespace: string, object: string): PlacedSubject;
}

function createBoard(): Board {
  const [all, latest, lanes] = [[] as PlacedSubject[], new Map<string, PlacedSubject>(), new Map<string, string>()];
  function add(namespace: string, object: string, lane: string): PlacedSubject {
    const subject = { id: all.length, object, isTroubled: false, spans: [], moments: [], logs: [] };
    const placed = { namespace, lane, subject, isPresent: true };
    all.push(placed);
    latest.set(`${namespace} ${object.toLowerCase()}`, placed);
    lanes.set(`${namespace} ${lane.toLowerCase()}`, lane);
    return placed;
  }
  function find(namespace: string, object: string): PlacedSubject {
    const owner = object.toLowerCase().replace(/^replicaset\/(.*)-\w+$/, 'deployment/$1');
    const lane = lanes.get(`${namespace} ${owner}`) ?? object;
    return latest.get(`${namespace} ${object.toLowerCase()}`) ?? add(namespace, object, lane);
  }
  return { all, add, find };
}

/** Of a pod that nobody followed, only its age and its present state are known. */
function spansOf(pod: PodState, history: PodHistory | undefined, isPresent: boolean, seenAt: number): LaneSpan[] {
  const now = phaseOf(pod);
  const unfollowed = {
    at: Math.min(pod.createdAt ?? seenAt, seenAt),
    phase: now.phase,
    detail: `Created; at the end: ${now.detail || (now.phase === 'unready' ? 'not ready' : now.phase)}`,
  };
  const starts = [...(history?.spans ?? [unfollowed])];
  const last = starts.at(-1);
  if (isPresent && last?.phase !== now.phase) starts.push({ at: Math.max(seenAt, last?.at ?? 0), ...now });
  return starts.map(({ at, phase, detail }, index) => {
    const to = starts[index + 1]?.at ?? history?.goneAt ?? seenAt;
    return { from: at, to: Math.max(at, to), phase, detail };
  });
}

function addEpisode(board: Board, { snapshot, histories, replaced, present, isGone }: Episode): void {
  const byUid = new Map<string, LaneSubject>();
  for (const pod of [...replaced, ...snapshot.pods]) {
    const [history, object] = [histories.get(pod.uid), `pod/${pod.name}`];
    const placed = board.add(snapshot.name, object, pod.workload ?? object);
    const { subject } = placed;
    placed.isPresent = present.has(pod.uid);
    subject.spans = spansOf(pod, history, placed.isPresent && !pod.seenUntil, snapshot.takenAt);
    subject.isTroubled = subject.spans.some(({ phase }) => phase === 'trouble');
    subject.manifest = history?.manifest;
    subject.logs = (history?.logs ?? []).toReversed().map(({ container, endedAt, lines }) => ({
      label: endedAt ? `${container}, until ${new Date(endedAt).toISOString().slice(11, 19)}` : container,
      lines,
    }));
    byUid.set(pod.uid, subject);
  }
  for (const { isWarning, uid, object, reason, message, count, at } of snapshot.events) {
    if (!isWarning) continue;
    const subject = byUid.get(uid) ?? board.find(snapshot.name, object).subject;
    const detail = `${reason}${count > 1 ? ` (${count} times)` : ''}: ${message}`;
    subject.moments.push({ at, kind: 'warning', detail });
    subject.isTroubled = true;
  }
  if (isGone) return;
  const { spans } = board.find(snapshot.name, `namespace/${snapshot.name}`).subject;
  const open = spans.at(-1);
  if (open) open.to = Math.max(open.to, snapshot.takenAt);
}

function addLives(board: Board, { namespaces, lastAt }: JobHistory): void {
  for (const { name, firstAt, deletedAt, goneAt } of namespaces) {
    const { spans, moments } = board.find(name, `namespace/${name}`).subject;
    spans.push({ from: firstAt, to: deletedAt ?? goneAt ?? lastAt, phase: 'exists', detail: '' });
    if (deletedAt === undefined) continue;
    spans.push({ from: deletedAt, to: goneAt ?? lastAt, phase: 'stopping', detail: '' });
    moments.push({ at: deletedAt, kind: 'delete', detail: 'The tests deleted the namespace.' });
  }
}

/** What was done alike to many objects is one moment. */
const stepMoments = (actions: Action[]): LaneMoment[] =>
  [...Map.groupBy(actions, ({ detail }) => detail)].flatMap(([detail, [first, ...rest]]) => {
    const objects = `${first?.object}${rest.length > 0 ? ` and ${rest.length} more` : ''}`;
    return first?.at ? [{ at: Date.parse(first.at), kind: 'step', detail: `${objects}: ${detail}` }] : [];
  });

function addSteps(board: Board, { namespaces, objects = [] }: Report): void {
  for (const { name, actions, time, outcome } of namespaces) {
    if (actions.length === 0) continue;
    const { subject } = board.find(name, `namespace/${name}`);
    subject.moments.push(...stepMoments(actions));
    subject.isTroubled ||= outcome === 'blocked' || outcome === 'repaired';
    const from = Date.parse(actions.findLast(({ kind }) => kind === 'delete-namespace')?.at ?? '');
    if (!from || !time) continue;
    const last = subject.spans.at(-1);
    if (last?.phase === 'exists') last.to = from;
    subject.spans.push({ from, to: from + time.terminating * 1000, phase: 'stopping', detail: '' });
  }
  const outside = stepMoments(objects.flatMap(({ actions }) => actions));
  if (outside.length > 0) board.find('Outside the namespaces', 'Other objects').subject.moments.push(...outside);
}

function addCause(board: Board, { namespaces, pod, objects, summary, lines, kind }: LikelyCause): TimelineCause {
  const [namespace = '', object] = [namespaces[0], pod ? `pod/${pod}` : (objects[0] ?? '')];
  const found = board.find(namespace, object).subject;
  // A StatefulSet's healthy pod has the name of the one that crashed.
  const isNamesake = (other: PlacedSubject): boolean =>
    other.subject.isTroubled && other.namespace === namespace && other.subject.object === object;
  const subject = found.isTroubled ? found : (board.all.findLast(isNamesake)?.subject ?? found);
  subject.isTroubled = true;
  if (lines && kind === 'logged-errors') subject.logs.unshift({ label: 'its distinct errors', lines });
  else if (lines && subject.logs.length === 0) subject.logs.push({ label: 'last lines', lines });
  return { summary, subject: subject.id };
}

/** Puts all that is known of a job into lanes. */
export function placeSubjects(
  described: Described[],
  report: Report,
  likely: LikelyCause[],
): { placed: PlacedSubject[]; causes: TimelineCause[] } {
  const board = createBoard();
  for (const { history, episodes } of described) {
    addLives(board, history);
    for (const episode of episodes.toReversed()) addEpisode(board, episode);
  }
  addSteps(board, report);
  const causes = likely.map((cause) => addCause(board, cause));
  const isTold = ({ subject: { spans, moments, isTroubled } }: PlacedSubject): boolean =>
    isTroubled || spans.length + moments.length > 0;
  return { placed: board.all.filter(isTold), causes };
}
