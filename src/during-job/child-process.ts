import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** `since` is when the job deleted the namespace. */
export interface NamespaceTask {
  task: 'describe' | 'repair' | 'explain';
  name: string;
  since: number;
}

/** What the recorder asks of its child. `uid` is that of a CRD which the job may have deleted. */
export type ChildTask = NamespaceTask | { task: 'free'; uid: string };

/** The child says how many tasks it has had whenever it has done them all. Only the recorder ends it, so none is lost. */
export type ChildMessage = { idleAfter: number };

export interface RecorderChild {
  give(task: ChildTask): void;
  /** Ends the child, which still saves the evidence that it is reading. Says whether one has died since the last call. */
  stop(): Promise<{ hasDied: boolean }>;
}

/** Tests often delete the next namespace within this time, and each start costs a login. */
const LINGER_MS = 3000;
/** The recorder must answer the post step within 3 s. */
const STOP_MS = 2500;

/** One child serves all namespaces. It is started when there is work, and ended when there has been none for a while. */
export function createChild(directory: string, env: NodeJS.ProcessEnv): RecorderChild {
  let current: { child: ChildProcess; given: number } | undefined;
  let hasDied = false;

  function release(child: ChildProcess): void {
    if (current?.child === child) current = undefined;
    if (child.connected) child.disconnect();
  }

  function start(): NonNullable<typeof current> {
    // Every bundle lies in one directory.
    const args = ['--max-semi-space-size=4', join(dirname(import.meta.filename), 'during-job.mjs'), directory];
    const child = spawn(process.execPath, args, {
      env,
      windowsHide: true,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const started = { child, given: 0 };
    function onEnd(): void {
      hasDied ||= current === started;
      release(child);
    }
    child.on('error', onEnd).on('exit', onEnd);
    child.on('message', ({ idleAfter }: ChildMessage) =>
      setTimeout(() => started.given === idleAfter && release(child), LINGER_MS),
    );
    return started;
  }

  return {
    give(task) {
      try {
        current ??= start();
        current.given++;
        current.child.send(task, () => {});
      } catch {
        // With no process to be had, the proxy must still go on.
        hasDied = true;
      }
    },
    async stop() {
      const child = current?.child;
      if (child) {
        current = undefined;
        // Tasks that are still in the pipe would be lost with a disconnect.
        child.send('stop', () => {});
        await Promise.race([once(child, 'exit').catch(() => {}), sleep(STOP_MS)]);
        child.kill('SIGKILL');
      }
      const answer = { hasDied };
      hasDied = false;
      return answer;
    },
  };
}
