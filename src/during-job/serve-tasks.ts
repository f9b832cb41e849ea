import { reconnect } from '../cluster/connect-again.ts';
import { createSecrets } from '../masking/secrets.ts';
import { recorderFiles } from '../recorder/control/files.ts';
import type { Job } from '../store/job-file.ts';
import { inBatches } from './batches.ts';
import type { ChildTask, NamespaceTask } from './child-process.ts';
import { keepEvidence } from './evidence.ts';
import type { ChildContext } from './inventories.ts';

const CONNECT_MS = 15_000;

/**
 * In the recorder's child: returns the function that does one task. `stop` ends repairs at once, while evidence that
 * is being read is still saved.
 */
export async function serveTasks(
  job: Job,
  env: NodeJS.ProcessEnv,
  stop: AbortSignal,
): Promise<(task: ChildTask) => Promise<void>> {
  const extraFiles = [recorderFiles(job.directory).exported];
  const connection = await reconnect(job.pin, {
    env,
    secrets: createSecrets(),
    choice: job.choice,
    extraFiles,
    deadline: Date.now() + CONNECT_MS,
  });
  if (connection.kind !== 'connected') throw new Error(connection.message);
  const cluster = { ...connection, server: job.pin.server, uid: job.pin.uid, ownNamespace: job.ownNamespace };
  const context: ChildContext = { cluster, job, env, signal: stop };
  const unhurried = { ...context, signal: new AbortController().signal };

  const describe = inBatches((tasks: NamespaceTask[]) => keepEvidence(unhurried, tasks), stop);
  const explain = inBatches(
    async (tasks: NamespaceTask[]) => (await import('./explain.ts')).explainAwaited(unhurried, tasks),
    stop,
  );
  const repair = inBatches(
    async (names: string[]) => (await import('./repair.ts')).repairDeleted(context, names),
    stop,
  );

  // By name and time of the delete, as the job may use a name again.
  const underWay = new Map<string, Promise<void>>();
  const keyOf = (given: ChildTask): string =>
    given.task === 'free' ? given.uid : `${given.task} ${given.name} ${given.since}`;
  async function perform(one: ChildTask): Promise<void> {
    if (one.task === 'free') return (await import('./free-definition.ts')).freeDefinition(context, one.uid);
    if (one.task !== 'repair') return (one.task === 'describe' ? describe : explain)(one);
    // A repair stops the pods, and their logs go with them.
    await underWay.get(keyOf({ ...one, task: 'describe' }));
    if (!stop.aborted) await repair(one.name);
  }
  return (one) => {
    const done = underWay.get(keyOf(one)) ?? perform(one).finally(() => underWay.delete(keyOf(one)));
    underWay.set(keyOf(one), done);
    return done;
  };
}
