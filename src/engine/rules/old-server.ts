import { OLDEST_KUBERNETES, predatesOldest } from '../../cluster/resources/server-age.ts';
import { resourcesIn } from '../lookup.ts';
import type { Proposals, Situation } from '../situation.ts';
import { warning } from '../warning.ts';

/** Only a warning: to stop would leave the job's namespaces behind, and a newer server can turn that API off. */
export function* oldServer({ state }: Situation): Proposals {
  if (predatesOldest(resourcesIn(state))) yield warning({ is: 'old-server', oldest: OLDEST_KUBERNETES }, '');
}
