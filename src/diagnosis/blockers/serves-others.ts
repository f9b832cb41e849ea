import { referenceTo } from '../../cluster/resources/objects.ts';
import type { Operator } from '../../engine/operators/signal.ts';
import type { Blocker } from '../../report/model.ts';
import { titleOf } from '../../report/operator-words.ts';
import { shellCommand } from '../../report/shell.ts';
import type { Judgement } from '../verdict.ts';
import { blocker } from './blocker.ts';

export function servingBlocker(namespace: string, owner: Operator, { item, finalizer }: Judgement): Blocker {
  return blocker({
    cause: 'serves-others',
    object: `namespaces/${namespace}`,
    summary: `The namespace hosts ${titleOf(owner)}, which has not finished its work in another namespace.`,
    evidence: [`${referenceTo(item)} in ${item.namespace} still has the finalizer ${finalizer}.`],
    advice: 'Clear what holds the other namespace, and then delete both.',
    fix: [shellCommand(['kube-teardown', 'delete', item.namespace, namespace])],
    blame: 'job',
  });
}
