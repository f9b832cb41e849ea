import { finding } from '../../finding.ts';
import type { Proposals, Situation } from '../../situation.ts';

/** An admission policy denies a write. The drain runs before its parameter goes; there is no other remedy. */
export function* admissionPolicy({ everywhere }: Situation): Proposals {
  for (const { name, refusals } of everywhere) {
    for (const refusal of refusals) {
      if (refusal.by === 'policy')
        yield finding('admission-policy', name, refusal.subject, { refusal }, `${refusal.name} ${refusal.binding}`);
    }
  }
}
