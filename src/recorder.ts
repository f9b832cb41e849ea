import { collectGarbageSooner } from './cli/v8-flags.ts';
import type { Greeting, Orders } from './recorder/control/files.ts';
import { keepSharingTokens } from './recorder/control/share-tokens.ts';
import { serve } from './recorder/serve.ts';
import { createListener } from './session/listener.ts';
import { loadJob } from './store/job-file.ts';

async function record(orders: Orders): Promise<void> {
  collectGarbageSooner();
  const job = loadJob(orders.directory);
  if (!job) throw new Error('its tracking file is gone');
  const checkTokens = keepSharingTokens(job.directory, job.pin);
  const greet = (greeting: Greeting): void => void process.send?.(greeting, () => {});
  await serve(
    { ...orders, context: job.pin.context, checkTokens },
    createListener(job, process.env),
    process.env,
    greet,
  );
}

process.once('message', (orders: Orders) => {
  record(orders).then(
    () => process.exit(0),
    (error: Error) => process.send?.({ error: error.message }, () => process.exit(1)),
  );
});
