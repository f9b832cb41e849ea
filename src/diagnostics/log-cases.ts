import pLimit from 'p-limit';
import type { ContainerLog } from './container-log.ts';
import { currentRuns } from './container-log.ts';
import type { Crash, Diagnosis } from './diagnosis.ts';
import { MOST_TROUBLES } from './diagnosis.ts';
import type { Episode } from './episodes.ts';
import { isJobsPodIn } from './episodes.ts';
import { LONG_AGO_MS } from './pod-cases.ts';
import type { Sight } from './sight.ts';
import { isAskedFor } from './sight.ts';
import { isNamedLikeOperator, mayBeOperator, workloadName } from './snapshot.ts';
/** The log of one run: read now if its pod is there, and else as it was kept. */
export type LogOf = (episode: Episode, run: Crash) => Promise<ContainerLog | undefined>;

export const TAIL_LINES = 20;
const MOST_OPERATORS = 30;

interface WantedLog {
  episode: Episode;
  run: Crash;
  isAsked: boolean;
}

/** Replicas that lead no election log nothing, so a few of each workload are read. */
function candidatesIn(episode: Episode, sight: Sight): WantedLog[] {
  const { name, pods } = episode.snapshot;
  const wanted = pods.filter(
    (pod) => isAskedFor(sight, name, pod) || (mayBeOperator(pod) && isJobsPodIn(episode, sight, pod)),
  );
  return [...Map.groupBy(wanted, workloadName).values()]
    .flatMap((replicas) => replicas.slice(-3))
    .flatMap((pod) => {
      const isAsked = isAskedFor(sight, name, pod);
      const ended = isAsked
        ? pod.containers.flatMap((container) =>
            container.exit && !container.isInit ? [{ pod, container, exit: container.exit }] : [],
          )
        : [];
      return [...currentRuns(pod), ...ended].map((run) => ({ episode, run, isAsked }));
    });
}

function casesOf(
  { episode, run: { pod, container }, isAsked }: WantedLog,
  { errors, lines }: ContainerLog,
  endedAt: number,
): Diagnosis[] {
  const common = { namespace: episode.snapshot.name, objects: [`pods/${pod.name}`], pod, container };
  const isHealed = errors.every(({ lastAt = Infinity }) => (pod.seenUntil ?? endedAt) - lastAt > 5 * LONG_AGO_MS);
  const counted = errors.map(({ count, line }) => `${count}× ${line}`);
  return [
    ...(errors.length > 0 ? [{ ...common, kind: 'logged-errors' as const, errors, lines: counted, isHealed }] : []),
    ...(isAsked && lines.length > 0 ? [{ ...common, kind: 'log' as const, lines }] : []),
  ];
}

/** The errors that the job's operators have logged, and the logs that the setting `logs` asks for. */
export async function logCases(episodes: Episode[], sight: Sight, logOf: LogOf): Promise<Map<Episode, Diagnosis[]>> {
  const weight = ({ isAsked, run }: WantedLog): number => (isAsked ? 2 : Number(isNamedLikeOperator(run.pod)));
  const candidates = episodes.flatMap((episode) => candidatesIn(episode, sight)).sort((a, b) => weight(b) - weight(a));
  const cases = new Map<Episode, Diagnosis[]>();
  const logs = await pLimit(MOST_TROUBLES).map(candidates.slice(0, MOST_OPERATORS), ({ episode, run }) =>
    logOf(episode, run),
  );
  for (const [index, log] of logs.entries()) {
    const candidate = candidates[index] as WantedLog;
    const { episode } = candidate;
    if (log) cases.set(episode, [...(cases.get(episode) ?? []), ...casesOf(candidate, log, episode.snapshot.takenAt)]);
  }
  return cases;
}
