import { on } from 'node:events';
import { collectGarbageSooner, tuneForWorkload } from './cli/v8-flags.ts';
import type { ChildMessage, ChildTask } from './during-job/child-process.ts';
import { serveTasks } from './during-job/serve-tasks.ts';
import { loadJob } from './store/job-file.ts';

/** The recorder's child. An error ends it, and the report then says so. */
async function work(directory: string): Promise<void> {
  collectGarbageSooner();
  tuneForWorkload(0);
  const job = loadJob(directory);
  if (!job) throw new Error('its tracking file is gone');
  const stop = new AbortController();
  const ready = serveTasks(job, process.env, stop.signal);
  const open = new Set<Promise<void>>();
  let given = 0;
  for await (const [task] of on(process, 'message', { close: ['disconnect'] }) as AsyncIterable<[ChildTask | 'stop']>) {
    if (task === 'stop') break;
    given++;
    const done = ready
      .then((perform) => perform(task))
      .then(() => {
        open.delete(done);
        if (open.size === 0) process.send?.({ idleAfter: given } satisfies ChildMessage, () => {});
      });
    open.add(done);
  }
  stop.abort();
  await Promise.all(open);
}

await work(process.argv[2] ?? '');
process.exit(0);
