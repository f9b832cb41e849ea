import type { Namespace } from '../../cluster/resources/namespaces.ts';
import { type Item, referenceTo } from '../../cluster/resources/objects.ts';
import type { Blocker } from '../../report/model.ts';
import { shellCommand } from '../../report/shell.ts';
import { isExtension, type Snapshot } from '../snapshot.ts';
import { blocker } from './blocker.ts';

/** Only for kinds stored by the API server itself: an extension API may make up its timestamps. */
export function strandedBlockers(namespace: Namespace, items: Iterable<Item>, snapshot: Snapshot): Blocker[] {
  const iso = (time: number): string => new Date(time).toISOString();
  return [...items]
    .filter(({ createdAt, kind }) => createdAt > 0 && createdAt < namespace.createdAt && !isExtension(snapshot, kind))
    .map((item) =>
      blocker({
        cause: 'stranded',
        object: referenceTo(item),
        summary:
          'Some objects are older than the namespace: an earlier one of this name was finalized by force, and left them behind.',
        evidence: [`The object was created at ${iso(item.createdAt)}, the namespace at ${iso(namespace.createdAt)}.`],
        advice:
          'They go with the namespace. Find the script that empties spec.finalizers through /finalize, and use this in its place.',
        fix: [shellCommand(['kube-teardown', 'delete', namespace.name])],
        blame: 'cluster',
      }),
    );
}
