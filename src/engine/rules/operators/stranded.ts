import { finding } from '../../finding.ts';
import { isExtension } from '../../lookup.ts';
import type { Proposals, Situation } from '../../situation.ts';

/** Objects are older than their namespace, as after a forced /finalize. They go with it. */
export function* stranded({ state, present }: Situation): Proposals {
  for (const { name, ns } of present.filter((one) => !one.ns.remarks)) {
    const namespaceCreatedAt = ns.namespace?.createdAt ?? 0;
    for (const object of ns.objects.values()) {
      const { createdAt, resource } = object;
      // An extension API may make up its timestamps.
      if (createdAt === 0 || createdAt >= namespaceCreatedAt || isExtension(state, resource.group)) continue;
      yield finding('stranded', name, object, { createdAt, namespaceCreatedAt });
    }
  }
}
