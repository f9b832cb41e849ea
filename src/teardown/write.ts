import { type Api, mapResult, type Result } from '../cluster/client/api.ts';
import { deleteApiService } from '../cluster/resources/api-services.ts';
import {
  deleteNamespace,
  markNamespace,
  type Namespace,
  probeNamespaceStatus,
  readNamespace,
  removeMetadataFinalizer,
  removeSpecFinalizer,
} from '../cluster/resources/namespaces.ts';
import { deleteItem, type Item, patchItem } from '../cluster/resources/objects.ts';
import { removeWebhooks } from '../cluster/resources/webhooks.ts';
import { CONTROLLER_FINALIZER, NAMESPACE_KIND } from '../diagnosis/snapshot.ts';
import type { Step } from './plan/step.ts';

/** What the answer to a write tells of the cluster. `item: undefined` means that it is gone. */
export type Effect = { item: Item | undefined } | { namespace: Namespace } | undefined;

const WAKE_ANNOTATION = 'kube-teardown/wake';
const OUT_OF_DATE = { ok: false, failure: { status: 409, message: 'the namespace has changed' } } as const;

const noEffect = (result: Result<unknown>): Result<Effect> => mapResult(result, () => undefined);
const onItem = (result: Result<Item | undefined>): Result<Effect> => mapResult(result, (item) => ({ item }));

/** A webhook with side effects refuses every dry run, which says nothing on the real thing. */
const probed = (result: Result<unknown>): Result<Effect> =>
  !result.ok && /does not support dry run/.test(result.failure.message)
    ? { ok: true, value: undefined }
    : noEffect(result);

/** Sends one step to the cluster. Every write names the UID, or the very version, that it was decided on. */
export async function write(api: Api, step: Step, signal: AbortSignal): Promise<Result<Effect>> {
  const { target, namespace } = step.state;
  switch (step.do) {
    case 'probe-namespace':
      return probed(await deleteNamespace(api, target, { dryRun: true, signal }));
    case 'probe-status':
      return probed(await probeNamespaceStatus(api, target, signal));
    case 'delete-namespace':
      return mapResult(await deleteNamespace(api, target, { signal }), (now) =>
        now.uid ? { namespace: now } : undefined,
      );
    case 'wake':
      return noEffect(
        await markNamespace(api, target, { annotations: { [WAKE_ANNOTATION]: new Date().toISOString() } }, signal),
      );
    case 'force-finalize':
      return namespace
        ? noEffect(await removeSpecFinalizer(api, namespace, CONTROLLER_FINALIZER, signal))
        : OUT_OF_DATE;
    case 'probe-delete':
      // As the kubelet ends a pod: a mere repeat of its delete would not reach admission.
      return probed(await deleteItem(api, step.item, { gracePeriodSeconds: 0 }, { dryRun: true, signal }));
    case 'delete':
      return onItem(await deleteItem(api, step.item, step.options, { signal }));
    case 'hold-owners': {
      const ownerReferences = step.item.owners.map((owner) =>
        step.state.items.has(owner.uid) ? { ...owner, blockOwnerDeletion: true } : owner,
      );
      return onItem(await patchItem(api, step.item, { ownerReferences }, { signal }));
    }
    case 'probe-strip':
    case 'strip': {
      const { item, finalizer } = step;
      const finalizers = item.finalizers.filter((one) => one !== finalizer);
      if (step.do === 'probe-strip')
        return probed(await patchItem(api, item, { finalizers }, { dryRun: true, signal }));
      if (item.kind !== NAMESPACE_KIND) return onItem(await patchItem(api, item, { finalizers }, { signal }));
      if (namespace?.resourceVersion !== item.resourceVersion) return OUT_OF_DATE;
      const remove = namespace.finalizers.includes(finalizer) ? removeMetadataFinalizer : removeSpecFinalizer;
      return noEffect(await remove(api, namespace, finalizer, signal));
    }
    case 'remove-webhooks':
    case 'remove-api-service': {
      // Ours may have been gone for a while, and the name taken by someone else.
      const backend = await readNamespace(api, target.name, signal);
      if (!backend.ok) return backend;
      if (backend.value && backend.value.uid !== target.uid) return OUT_OF_DATE;
      return noEffect(
        await (step.do === 'remove-webhooks'
          ? removeWebhooks(api, step.configuration, step.entries, signal)
          : deleteApiService(api, step.service, signal)),
      );
    }
  }
}
