import { finding } from '../finding.ts';
import type { Proposals, Situation } from '../situation.ts';

/** An API answers a write with an error of its own. The drain then deletes that namespace's objects one by one. */
export function* deleteFailure({ everywhere }: Situation): Proposals {
  for (const { name, refusals } of everywhere) {
    for (const refusal of refusals) {
      if (refusal.by === 'other') yield finding('delete-failure', name, refusal.subject, { refusal }, refusal.verb);
    }
  }
}
