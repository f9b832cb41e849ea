import pLimit from 'p-limit';
import type { Api, Result } from '../cluster/client/api.ts';
import { readLogTail } from '../cluster/resources/kinds/pods.ts';
import { learnPodSecrets } from '../cluster/resources/written-credentials.ts';
import { learnFromContent } from '../masking/learn.ts';
import { redact } from '../masking/text.ts';
import { type Bundle, openBundle } from './bundle.ts';
import { type Diagnosis, MOST_TROUBLES, runOf } from './diagnosis.ts';
import { dumpEvents, dumpLogs, dumpObjects } from './dump.ts';
import { findDiagnoses } from './find-diagnoses.ts';
import { likeliestFirst } from './rank.ts';
import { type Gap, readSnapshots } from './read-snapshots.ts';
import type { PodState, Snapshot } from './snapshot.ts';

export interface Description {
  /** For each namespace at most ten, likeliest first. */
  diagnoses: Diagnosis[];
  gaps: Gap[];
  bundle: Bundle | undefined;
}

const TAIL_LINES = 20;
const LONGEST_LINE = 1000;

/** The kubelet answers in these words, and with no error, when a run's log is gone. */
const hasLines = (log: Result<{ text: string }>): boolean =>
  log.ok && !/^\s*$|^unable to retrieve container logs/.test(log.value.text);

async function readTail(api: Api, diagnosis: Diagnosis, gaps: Gap[], signal: AbortSignal): Promise<void> {
  const run = runOf(diagnosis);
  if (!run) return;
  const source = { namespace: diagnosis.namespace, pod: run.pod.name, container: run.container.name };
  // A key that spans many lines is recognised only by its first, so more is read than is shown.
  const read = (previous: boolean) => readLogTail(api, source, 5 * TAIL_LINES, signal, { previous });
  const isEarlier = run.exit !== run.container.exit;
  const first = await read(isEarlier);
  // The container may have been started again since the snapshot, or its earlier run been cleared away.
  const second = hasLines(first) || !run.exit || !(first.ok || isEarlier) ? undefined : await read(!isEarlier);
  const log = second && (isEarlier || hasLines(second)) ? second : first;
  if (!log.ok && log.failure.status !== 404) gaps.push({ resource: 'pods/log', failure: log.failure, isCustom: false });
  if (!log.ok || !hasLines(log)) return;
  learnFromContent(api.secrets, log.value.text);
  // Masked before it is cut, as half a credential is no longer recognised.
  const lines = redact(api.secrets, log.value.text).split(/\r?\n/);
  diagnosis.lines = lines
    .filter((line) => line.trim())
    .slice(-TAIL_LINES)
    .map((line) => line.slice(0, LONGEST_LINE));
}

/** A container's last words and what its probes got are output too. They go if the pod's Secrets cannot be masked. */
async function withoutUnmaskable(api: Api, snapshot: Snapshot, signal: AbortSignal): Promise<string[]> {
  const warned = new Set(snapshot.events.flatMap(({ isWarning, object }) => (isWarning ? [object] : [])));
  const hasSpoken = ({ name, containers }: PodState): boolean =>
    containers.some(
      ({ hasRun, exit, lastExit }) =>
        (exit?.message ?? lastExit?.message) || ((hasRun || lastExit) && warned.has(`pod/${name}`)),
    );
  const pods = snapshot.pods.filter((pod) => pod.hasSecrets && hasSpoken(pod));
  const failures = await pLimit(MOST_TROUBLES).map(pods, ({ name }) =>
    learnPodSecrets(api, snapshot.name, name, signal),
  );
  const unmaskable = pods.filter((_, index) => failures[index]);
  for (const pod of unmaskable) {
    for (const exit of pod.containers.flatMap(({ exit, lastExit }) => [exit, lastExit]))
      if (exit) exit.message = undefined;
    for (const event of snapshot.events.filter(({ object }) => object === `pod/${pod.name}`))
      event.message = event.message.replace(/((?:probe|hook) (?:failed|errored|warning)|lifecycle hook).*/is, '$1');
  }
  return unmaskable.map(({ uid }) => uid);
}

/** Finds what is wrong in these namespaces. With a `directory`, it also saves there all that they hold. */
export async function describe(
  api: Api,
  names: string[],
  directory: string | undefined,
  signal: AbortSignal,
  mostBytes?: number,
): Promise<Description> {
  const { snapshots, resources, gaps } = await readSnapshots(api, names, signal);
  const unmaskable = await pLimit(MOST_TROUBLES).map(snapshots, (snapshot) => withoutUnmaskable(api, snapshot, signal));
  const diagnoses = likeliestFirst(snapshots.map((snapshot) => findDiagnoses(snapshot).slice(0, MOST_TROUBLES)));
  const withLogs = diagnoses.filter(runOf).slice(0, 5 * MOST_TROUBLES);
  await pLimit(MOST_TROUBLES).map(withLogs, (one) => readTail(api, one, gaps, signal));
  if (directory === undefined) return { diagnoses, gaps, bundle: undefined };

  // What explains a failure is saved first, should time or room run out.
  const bundle = openBundle(directory, mostBytes);
  const suspects = new Set(diagnoses.flatMap((one) => runOf(one)?.pod ?? []));
  const pods = snapshots.flatMap(({ name, pods }) => pods.map((pod) => ({ namespace: name, pod })));
  const [first, rest] = [pods.filter(({ pod }) => suspects.has(pod)), pods.filter(({ pod }) => !suspects.has(pod))];
  const configuration = resources.filter(({ name }) => name === 'configmaps');
  const otherKinds = resources.filter((one) => !configuration.includes(one));
  await dumpObjects(api, bundle, names, configuration, signal);
  dumpEvents(api, bundle, snapshots);
  await dumpLogs(api, bundle, first, signal);
  await dumpObjects(api, bundle, names, otherKinds, signal, new Set(unmaskable.flat()));
  await dumpLogs(api, bundle, rest, signal);
  return { diagnoses, gaps, bundle };
}
