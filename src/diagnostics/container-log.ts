import { stripVTControlCharacters } from 'node:util';
import type { Api, Result } from '../cluster/client/api.ts';
import { mapResult } from '../cluster/client/api.ts';
import { readLogTail } from '../cluster/resources/kinds/pods.ts';
import { parseTime } from '../cluster/resources/metadata.ts';
import { learnFromContent } from '../masking/learn.ts';
import type { Secrets } from '../masking/secrets.ts';
import { redact, redactSentence } from '../masking/text.ts';
import { LOG_BYTES, LOG_LINES } from './bundle/bundle.ts';
import type { Crash } from './diagnosis.ts';
import type { LoggedError } from './log-errors.ts';
import { createErrorTally } from './log-errors.ts';
import type { PodState } from './snapshot.ts';
import { mayBeOperator } from './snapshot.ts';
/** What is kept of one run of a container. It is masked. */
export interface ContainerLog {
  container: string;
  /** When the run ended, if it has. */
  endedAt?: number | undefined;
  lines: string[];
  errors: LoggedError[];
}

const KEPT_LINES = 200;
const LONGEST_LINE = 1000;
const STAMP = /^(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+)) /;

/** The kubelet answers in these words, and with no error, when a run's log is gone. */
const hasLines = (log: Result<{ text: string }>): boolean =>
  log.ok && !/^\s*$|^unable to retrieve container logs/.test(log.value.text);

export interface LogReader {
  /** A line may start with the time that the kubelet adds. */
  add(line: string): void;
  kept(secrets: Secrets): Pick<ContainerLog, 'lines' | 'errors'>;
}

/** Keeps the end of a log of any length, and its distinct errors. */
export function createLogReader(): LogReader {
  const tally = createErrorTally();
  let tail: string[] = [];
  return {
    add(stamped) {
      const [stamp = '', time] = STAMP.exec(stamped) ?? [];
      const line = stripVTControlCharacters(stamped.slice(stamp.length, 16 * LONGEST_LINE));
      tally.add(line, parseTime(time));
      if (line.trim() && tail.push(line) >= 4 * KEPT_LINES) tail = tail.slice(-2 * KEPT_LINES);
    },
    kept(secrets) {
      const [text, errors] = [tail.slice(-2 * KEPT_LINES).join('\n'), tally.top()];
      learnFromContent(secrets, [text, ...errors.map(({ line }) => line)]);
      // Masked before it is cut, as half a credential is no longer recognised. A key of many lines is known by its first.
      const lines = text ? redact(secrets, text).split('\n').slice(-KEPT_LINES) : [];
      return {
        lines: lines.map((line) => line.slice(0, LONGEST_LINE)),
        errors: errors.map((error) => ({
          ...error,
          line: redactSentence(secrets, error.line).replace(/\s+/g, ' ').slice(0, LONGEST_LINE),
        })),
      };
    },
  };
}

/** Reads the run that ended with `exit`, or else the current one. An operator's is read further back, for its errors. */
export async function readContainerLog(
  api: Api,
  namespace: string,
  { pod, container, exit }: Crash,
  signal: AbortSignal,
): Promise<Result<ContainerLog>> {
  const source = { namespace, pod: pod.name, container: container.name };
  const [most, bytes] = mayBeOperator(pod) ? [LOG_LINES, LOG_BYTES] : [2 * KEPT_LINES, undefined];
  const read = (previous: boolean) => readLogTail(api, source, most, signal, { previous, bytes, hasTimes: true });
  const isEarlier = exit !== container.exit;
  const first = await read(isEarlier);
  // The container may have been started again since, or its earlier run been cleared away.
  const second = hasLines(first) || !exit || !(first.ok || isEarlier) ? undefined : await read(!isEarlier);
  const log = second && (isEarlier || hasLines(second)) ? second : first;
  return mapResult(log, ({ text }) => {
    const reader = createLogReader();
    for (const line of hasLines(log) ? text.split(/\r?\n/) : []) reader.add(line);
    return { container: container.name, endedAt: exit && (exit.endedAt ?? 0), ...reader.kept(api.secrets) };
  });
}

/** The runs that are going on now. */
export const currentRuns = (pod: PodState): Crash[] =>
  pod.containers.flatMap((container) => (container.running ? [{ pod, container, exit: undefined }] : []));
