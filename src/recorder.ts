import { collectGarbageSooner } from './cli/v8-flags.ts';
import { trackingDirectoryOf } from './recorder/control/files.ts';
import { serve } from './recorder/serve.ts';
import { createListener } from './session/listener.ts';
import { loadTracking } from './store/tracking-file.ts';

async function record(directory: string): Promise<void> {
  collectGarbageSooner();
  const tracking = loadTracking(trackingDirectoryOf(directory));
  if (!tracking) throw new Error('its tracking file is gone');
  await serve(directory, tracking, createListener, process.env, (greeting) => void process.send?.(greeting, () => {}));
}

record(process.argv[2] ?? '').then(
  () => process.exit(0),
  (error: Error) => process.send?.({ error: error.message }, () => process.exit(1)),
);
