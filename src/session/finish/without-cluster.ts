import type { Reconnection } from '../../cluster/connection.ts';
import { emptyReport, kept, type NamespaceReport, type Note, untouched } from '../../report/model.ts';
import { unreachableBlocker } from '../../report/unreachable.ts';
import type { Job } from '../../store/job-file.ts';
import type { Journal } from '../../store/journal.ts';
import { isFinished, untouchedIn } from '../../store/remaining.ts';
import type { Session } from '../session.ts';
import type { Teardown } from '../turn.ts';
import { NOTHING_DONE, withNotes } from '../turn.ts';

const SLOW_CONNECTION_MS = 5000;

const FINISHED: Note = {
  level: 'notice',
  message: 'An earlier finish has done the teardown. The cluster can no longer be asked what was created since.',
};

export async function sayIfSlow(
  { pin }: Job,
  { emit }: Session,
  connecting: Promise<Reconnection>,
): Promise<Reconnection> {
  const progress = {
    is: 'progress',
    namespace: pin.server,
    status: 'waiting for the cluster to answer',
    isHeldUp: true,
  } as const;
  const timer = setTimeout(emit, SLOW_CONNECTION_MS, progress);
  return connecting.finally(() => {
    clearTimeout(timer);
    emit({ ...progress, isHeldUp: false, outcome: 'skipped' });
  });
}

/** The end of a job whose cluster could not be used. */
export function withoutCluster(
  job: Job,
  journal: Journal,
  { kind, message }: Exclude<Reconnection, { kind: 'connected' }>,
  keep: string | undefined,
): Teardown {
  const { scope, dryRun } = job.settings;
  if (isFinished(journal, scope)) return withNotes(NOTHING_DONE, FINISHED);
  const { namespaces } = untouchedIn(journal, scope);
  const outcomeOf = (name: string): NamespaceReport => {
    if (kind === 'gone' || kind === 'swapped') return untouched(name, 'skipped', 'Its cluster is no longer there.');
    if (keep) return kept(name, keep);
    if (kind === 'away')
      return untouched(name, 'skipped', 'Its cluster did not answer. A finish or a sweep can take it later.');
    return {
      ...untouched(name, 'blocked', 'Nothing was deleted.'),
      blockers: [unreachableBlocker(name, message)],
    };
  };
  const level = kind === 'gone' ? 'notice' : keep || kind === 'away' ? 'warning' : 'error';
  const note: Note = { level, message: kind === 'gone' ? message : `${message} Nothing was deleted.` };
  return {
    ...NOTHING_DONE,
    results: namespaces.map(({ uid }) => ({ uid, outcome: kind === 'unreachable' && !keep ? 'blocked' : 'kept' })),
    hasFailed: level === 'error',
    report: { ...emptyReport([note]), dryRun, namespaces: namespaces.map(({ name }) => outcomeOf(name)) },
  };
}
