import { outliveErrors } from './cli/outlive-errors.ts';
import { collectGarbageSooner, tuneForWorkload } from './cli/v8-flags.ts';
import { follow } from './follower/follow.ts';
import { loadTracking } from './store/tracking-file.ts';

collectGarbageSooner();
tuneForWorkload(0);
// This process also restarts the recorder, which the job needs more than any evidence.
outliveErrors();
try {
  const tracking = loadTracking(process.argv[2] ?? '');
  if (tracking) await follow(tracking, process.env, () => process.send?.({}, () => {}));
} catch {
  process.exit(1);
}
process.exit(0);
