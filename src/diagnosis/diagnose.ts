import { isDenied } from '../cluster/client/api.ts';
import type { Blocker } from '../report/model.ts';
import { policyBlocker } from './blockers/admission-policy.ts';
import { apiBlockers } from './blockers/api-service.ts';
import { identityOf } from './blockers/blocker.ts';
import { conversionBlocker } from './blockers/conversion-webhook.ts';
import { crdBlocker, isCrdDeleting } from './blockers/crd-deleting.ts';
import { listBlocker, writeBlocker } from './blockers/failing-kind.ts';
import { finalizerBlocker } from './blockers/finalizer.ts';
import { isOnLostNode, lostNodeBlocker } from './blockers/lost-node.ts';
import { permissionBlocker } from './blockers/permission.ts';
import { isSlowToStop, podBlocker } from './blockers/pod-grace.ts';
import { storageBlocker } from './blockers/storage.ts';
import { strandedBlockers } from './blockers/stranded.ts';
import { webhookBlocker } from './blockers/webhook.ts';
import { isConversionFailure, type Refusal, refusalsIn } from './refusals.ts';
import type { NamespaceState, Snapshot } from './snapshot.ts';
import type { Judgement } from './verdict.ts';

function refusalBlocker(refusal: Refusal, snapshot: Snapshot, { target }: NamespaceState): Blocker {
  const { object, item, verb, message } = refusal;
  switch (refusal.by) {
    case 'webhook':
      return webhookBlocker(refusal, snapshot);
    case 'policy':
      return policyBlocker(refusal);
    case 'conversion':
      return conversionBlocker(object, item?.kind.name, message);
    case 'rbac':
      return permissionBlocker(target.name, object, verb, object.split('/', 1), message);
    case 'other':
      return writeBlocker(target.name, refusal);
  }
}

function listingBlockers({ target, listings }: NamespaceState): Blocker[] {
  const failures = [...listings].flatMap(([kind, { failure }]) => (failure ? [{ kind, failure }] : []));
  const denied = failures.filter(({ failure }) => isDenied(failure));
  const others = failures
    .filter(({ failure }) => !isDenied(failure) && failure.code !== 'ABORT_ERR')
    .map(({ kind, failure }) =>
      isConversionFailure(failure.message)
        ? conversionBlocker(kind, kind, failure.message)
        : listBlocker(target.name, kind, failure),
    );
  const message = denied[0]?.failure.message;
  const kinds = denied.map(({ kind }) => kind);
  return message
    ? [...others, permissionBlocker(target.name, `namespaces/${target.name}`, 'list', kinds, message)]
    : others;
}

/** What holds the namespace now. In a dry run, also what would once it is deleted. */
export function diagnose(snapshot: Snapshot, state: NamespaceState, judgements: Judgement[]): Blocker[] {
  const { dryRun } = snapshot.policy;
  const holding = judgements.filter(
    ({ item, verdict }) => item.deletedAt !== undefined || (dryRun && verdict !== 'built-in'),
  );
  // Kubernetes' own finalizers wait for other objects, so they are causes only when nothing else is.
  const isDerived = ({ finalizer }: Judgement): boolean =>
    finalizer === 'foregroundDeletion' && holding.some(({ verdict }) => verdict !== 'built-in');
  const pods = [...state.items.values()].filter(({ pod }) => pod);
  // Read-only credentials are enough to explain, and must not be taken for a blocker.
  const refusals = refusalsIn(state).filter(({ by }) => !dryRun || by !== 'rbac');
  const all = [
    ...refusals.map((refusal) => refusalBlocker(refusal, snapshot, state)),
    ...holding
      .filter((one) => !isDerived(one))
      .map((one) => storageBlocker(one, state) ?? finalizerBlocker(one, snapshot)),
    ...pods.flatMap((pod) => {
      if (isOnLostNode(pod, snapshot)) return [lostNodeBlocker(pod, snapshot)];
      return isSlowToStop(pod, snapshot) ? [podBlocker(pod, snapshot)] : [];
    }),
    ...apiBlockers(snapshot, state),
    ...listingBlockers(state),
  ];
  return [...new Map(all.map((one) => [identityOf(one), one])).values()];
}

/** What is worth telling of a namespace as it was found, even if it then goes without help. */
export function remarks(snapshot: Snapshot, { namespace, items }: NamespaceState): Blocker[] {
  const heldKinds = new Set(
    [...items.values()].filter(({ finalizers }) => finalizers.length > 0).map(({ kind }) => kind),
  );
  return [
    ...(namespace ? strandedBlockers(namespace, items.values(), snapshot) : []),
    ...[...heldKinds].filter(isCrdDeleting).map(crdBlocker),
  ];
}
