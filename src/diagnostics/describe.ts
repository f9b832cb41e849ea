import pLimit from 'p-limit';
import type { Api } from '../cluster/client/api.ts';
import { readNodeTroubles } from '../cluster/resources/kinds/nodes.ts';
import { listNamespaces } from '../cluster/resources/namespaces.ts';
import type { Secrets } from '../masking/secrets.ts';
import { isGlob, matchesAnyGlob } from '../settings/glob.ts';
import type { Bundle } from './bundle/bundle.ts';
import { saveBundle } from './bundle/save-bundle.ts';
import { readContainerLog } from './container-log.ts';
import type { Crash, Diagnosis } from './diagnosis.ts';
import { MOST_TROUBLES, runOf } from './diagnosis.ts';
import type { Episode } from './episodes.ts';
import { diagnosesOf, episodesOf } from './episodes.ts';
import type { JobHistory } from './history.ts';
import type { LogOf } from './log-cases.ts';
import { logCases, TAIL_LINES } from './log-cases.ts';
import { likeliestFirst, rank } from './rank.ts';
import type { Gap, SnapshotReading } from './read-snapshots.ts';
import { readSnapshots } from './read-snapshots.ts';
import type { Sight } from './sight.ts';
import { narrowed } from './sight.ts';
import { workloadName } from './snapshot.ts';
import { withoutUnmaskable } from './unmaskable.ts';
export interface Description {
  /** For each namespace at most ten, likeliest first, and the logs that were asked for. */
  diagnoses: Diagnosis[];
  episodes: Episode[];
  gaps: Gap[];
  /** The globs of the setting `logs` for which no log was found. */
  missingLogs: string[];
  bundle: Bundle | undefined;
}

export interface DescribeOrder {
  /** Undefined if the cluster has gone. */
  api: Api | undefined;
  secrets: Secrets;
  sight: Sight;
  history: JobHistory;
  signal: AbortSignal;
}

/** Of the namespaces that have gone in trouble, only this many of the latest are told. */
const MOST_GONE = 50;

/** The namespaces that are to be read: the job's, and those in which it may see something. */
async function namespacesIn(
  api: Api,
  { isWholeCluster, namespaces, objects, logs }: Sight,
  signal: AbortSignal,
): Promise<string[]> {
  const asked = logs.map((glob) => glob.split('/')[0] ?? '');
  const all = isWholeCluster || asked.some(isGlob) ? await listNamespaces(api, undefined, signal) : undefined;
  const found = (all?.ok ? all.value : [])
    .map(({ name }) => name)
    .filter((name) => isWholeCluster || matchesAnyGlob(name, asked));
  return [...new Set([...namespaces, ...objects.keys(), ...asked.filter((name) => !isGlob(name)), ...found])];
}

async function readNow({ api, sight, signal }: DescribeOrder): Promise<SnapshotReading & { unmaskable: Set<string> }> {
  if (!api) return { snapshots: [], resources: [], gaps: [], unmaskable: new Set() };
  const [reading, nodes] = await Promise.all([
    namespacesIn(api, sight, signal).then((names) => readSnapshots(api, names, signal)),
    sight.isWholeCluster ? readNodeTroubles(api, signal) : [],
  ]);
  const snapshots = reading.snapshots.map((snapshot) => narrowed(sight, snapshot));
  // That is where Kubernetes keeps the events of nodes.
  snapshots.find(({ name }) => name === 'default')?.events.push(...nodes);
  const unmaskable = await pLimit(MOST_TROUBLES).map(snapshots, (snapshot) => withoutUnmaskable(api, snapshot, signal));
  return { ...reading, snapshots, unmaskable: new Set(unmaskable.flat()) };
}

function logFinder({ api, signal }: DescribeOrder, gaps: Gap[]): LogOf {
  return async ({ snapshot, present, histories }, run) => {
    const log = api && present.has(run.pod.uid) ? await readContainerLog(api, snapshot.name, run, signal) : undefined;
    if (log?.ok && log.value.lines.length > 0) return log.value;
    const kept = histories.get(run.pod.uid)?.logs.filter(({ container }) => container === run.container.name) ?? [];
    const found = kept.findLast(({ endedAt }) => endedAt === run.exit?.endedAt) ?? kept.at(-1);
    if (!found && log?.ok === false && log.failure.status !== 404)
      gaps.push({ resource: 'pods/log', failure: log.failure, isCustom: false });
    return found;
  };
}

/** Finds what is wrong, and was, wherever the job may look. With a `directory`, it also saves all that there. */
export async function describe(order: DescribeOrder, directory?: string): Promise<Description> {
  const now = await readNow(order);
  const { gaps } = now;
  const [episodes, logOf] = [episodesOf(now.snapshots, order.history), logFinder(order, gaps)];
  const ofLogs = await logCases(episodes, order.sight, logOf);
  let gone = 0;
  const found = episodes.flatMap((episode) => {
    const ranked = rank([...diagnosesOf(episode), ...(ofLogs.get(episode) ?? [])]);
    const told = ranked.filter(({ kind }, index) => index < MOST_TROUBLES || kind === 'log');
    if (told.length === 0 || (episode.isGone && ++gone > MOST_GONE)) return [];
    return [told.map((diagnosis) => ({ kind: diagnosis.kind, isHealed: diagnosis.isHealed, episode, diagnosis }))];
  });
  const ranked = likeliestFirst(found);
  const withoutLines = ranked.filter(({ diagnosis }) => runOf(diagnosis) && !diagnosis.lines);
  await pLimit(MOST_TROUBLES).map(withoutLines.slice(0, 5 * MOST_TROUBLES), async ({ episode, diagnosis }) => {
    diagnosis.lines = (await logOf(episode, runOf(diagnosis) as Crash))?.lines.slice(-TAIL_LINES);
  });
  const diagnoses = ranked.map(({ episode, diagnosis }) => ({ ...diagnosis, deletedAt: episode.deletedAt }));
  const troubled = new Set(ranked.map(({ episode }) => episode));
  const saved = episodes.filter((episode) => !episode.isGone || troubled.has(episode));
  const bundle =
    directory === undefined ? undefined : await saveBundle(order, directory, { ...now, episodes: saved, diagnoses });
  const shown = diagnoses.flatMap((found) =>
    found.kind === 'log' ? [`${found.namespace}/${workloadName(found.pod)}`] : [],
  );
  const missingLogs = order.sight.logs.filter((glob) => !shown.some((name) => matchesAnyGlob(name, [glob])));
  return { diagnoses, episodes, gaps, missingLogs, bundle };
}
