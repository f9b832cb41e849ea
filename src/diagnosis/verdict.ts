import { kindsOf } from '../cluster/resources/discovery.ts';
import { type Judgement, judge } from '../engine/operators/judge.ts';
import { isTerminating, keyOf, type NamespaceState, namespaceItem, type Snapshot } from './snapshot.ts';

export type { Judgement };

const BINDINGS = 'rolebindings.rbac.authorization.k8s.io';

/** The judgements of each namespace that is still there. */
export function judgeAll(snapshot: Snapshot): Map<NamespaceState, Judgement[]> {
  const { now, skew, evidence, policy, hasRecorder, host, self = '' } = snapshot;
  const present = snapshot.namespaces.filter(({ presence }) => presence === 'present');
  const terminating = new Set(present.filter(isTerminating).map(({ target }) => target.name));
  const common = {
    now,
    skew,
    evidence,
    hasRecorder,
    terminating,
    kinds: kindsOf(snapshot.discovery),
    self: { user: self, ...host },
  };
  return new Map(
    present.map((state) => {
      const { target, items, listings, namespace, history, inventoryAt } = state;
      const all = [...items.values(), ...(namespace ? [namespaceItem(namespace)] : [])];
      const held = all.filter(({ finalizers }) => finalizers.length > 0);
      if (held.length === 0) return [state, []];
      const judgements = judge(
        held.map((item) => [item, history.get(keyOf(item))]),
        {
          ...common,
          job: new Set([target.name, ...(target.siblings ?? [])]),
          graceMs: Math.max(policy.graceMs, target.graceMs ?? 0),
          mayHaveBindings:
            inventoryAt === undefined ||
            Boolean(listings.get(BINDINGS)?.failure) ||
            all.some(({ kind }) => kind.name === BINDINGS),
          stripFinalizers: policy.stripFinalizers,
          keepFinalizers: [...policy.keepFinalizers, ...(target.keepFinalizers ?? [])],
        },
      );
      return [state, judgements];
    }),
  );
}
