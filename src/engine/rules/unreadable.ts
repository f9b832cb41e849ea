import { isDenied } from '../../cluster/client/api.ts';
import { finding } from '../finding.ts';
import { isOpen } from '../lookup.ts';
import type { Proposals, Situation } from '../situation.ts';
import { step } from '../step.ts';
import { HANG_MS, WARM_UP_MS } from '../timing.ts';
import { denial } from './permission.ts';

/** The namespace itself cannot be read, so whether it is gone is unknown. */
export function* unreadable({ state, now }: Situation): Proposals {
  for (const ns of state.namespaces.values().filter(isOpen)) {
    const { ref, presence, unansweredSince = now } = ns;
    const { failure, since = now } = ns.unreadable ?? {};
    const silentMs = now - unansweredSince;
    if (failure && isDenied(failure)) {
      yield denial(ref.name, ref, { verb: 'get', resources: ['namespaces'], message: failure.message });
      // Without the right to look, all that is safe is the delete itself, which names the UID.
      const isBlind = presence === 'unread' && failure.status === 403 && !state.policy.dryRun;
      if (isBlind) yield step('delete-namespace', ref, ref.name, { verb: 'delete' }, { notBefore: since + WARM_UP_MS });
    } else if (failure || silentMs >= HANG_MS || (presence === 'unread' && state.closedAt !== undefined)) {
      yield finding('cluster-unreachable', ref.name, ref, { failure, silentMs });
    }
  }
}
