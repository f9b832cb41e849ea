import type { Binding } from '../../cluster/resources/kinds/rbac.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { nameKeyOf } from '../../cluster/resources/reference.ts';
import { wordsOf } from '../../finalizers/words.ts';
import { AROUND, queryKey } from '../../inventory/needs/usage-queries.ts';
import { valueOr } from '../lookup.ts';
import type { ClusterState } from '../state.ts';
/** A cluster-scoped object that pods of a job, running as this account, seem to have made. */
export interface OperatorsObject {
  object: ClusterObject;
  namespace: string;
  account: string;
}

/** The words that say which project made it. Many operators write as `manager`, and then its name and labels have to. */
function projectWordsOf({ creator = '', name, labelValues = [] }: ClusterObject): string[] {
  const own = wordsOf(creator);
  return own.length > 0 ? own : [...wordsOf(name).slice(0, 1), ...labelValues.flatMap(wordsOf)];
}

/** The words of the accounts that have cluster-wide rights outside our namespaces. */
const neighboursWords = (bindings: readonly Binding[], { namespaces }: ClusterState): Set<string> =>
  new Set(
    bindings
      .flatMap(({ subjects }) => subjects)
      .filter(({ kind, namespace = '' }) => kind === 'ServiceAccount' && !namespaces.has(namespace))
      .flatMap(({ name }) => wordsOf(name)),
  );

function isUnclaimed(object: ClusterObject, bindings: readonly Binding[], { removed }: ClusterState): boolean {
  const { labelValues, job, release, hasProtectLabel, deletedAt, resource, name, uid } = object;
  const isSpokenFor = job !== undefined || release !== undefined || hasProtectLabel;
  const isUnbound = resource.plural === 'clusterrolebindings' && !bindings.some((binding) => binding.name === name);
  const isGone = deletedAt !== undefined || removed.has(uid) || isUnbound;
  // Namespaces and volumes have their own place in the report.
  return (
    labelValues !== undefined && !isSpokenFor && !isGone && !['namespaces', 'persistentvolumes'].includes(resource.name)
  );
}

/** Names are no proof, so this is only for the report. It rests on what was read anyway. */
export function madeByOperators(state: ClusterState): OperatorsObject[] {
  const bindings = state.backReferences?.bindings ?? [];
  // Without them, a neighbour's copy of the operator could not be seen.
  if (bindings.length === 0) return [];
  const neighbours = neighboursWords(bindings, state);
  const operators = state.inventory.jobs.flatMap((job) =>
    job.namespaces.flatMap(({ name }) => {
      const ns = state.namespaces.get(name);
      const since = Math.max(job.since + 1, ns?.namespace?.createdAt ?? Infinity);
      return ns?.presence === 'gone'
        ? [...ns.accounts].map((account) => ({ namespace: name, account, since, job }))
        : [];
    }),
  );
  const around = valueOr(state.outside.usage.get(queryKey(AROUND)), []);
  return around
    .filter((object) => isUnclaimed(object, bindings, state))
    .flatMap((object) => {
      const words = projectWordsOf(object);
      const maker = operators.find(({ namespace, account, since, job }) => {
        const shared = wordsOf(account).filter((word) => words.includes(word));
        const isForIt = object.labelValues?.includes(namespace) || `-${object.name}-`.includes(`-${namespace}-`);
        const isNew = object.createdAt >= since && !job.wasThere.has(nameKeyOf(object));
        return isNew && shared.length > 0 && (isForIt || !shared.some((word) => neighbours.has(word)));
      });
      return maker ? [{ object, namespace: maker.namespace, account: maker.account }] : [];
    });
}
