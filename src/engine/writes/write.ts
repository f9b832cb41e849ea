import type { Api } from '../../cluster/client/api.ts';
import { readNamespace } from '../../cluster/resources/namespaces.ts';
import { keyOf } from '../../cluster/resources/reference.ts';
import { isDryRunUnsupported } from '../../cluster/resources/refusers.ts';
import { deleteObject, finalizeNamespace, patchObject, type Written } from '../../cluster/resources/writes.ts';
import { contentsOf } from '../lookup.ts';
import type { EngineEvent } from '../observation.ts';
import type { ClusterState } from '../state.ts';
import { isServerDryRun, type Step } from '../step.ts';

const WRITES_AT_ONCE = 16;
const OUT_OF_DATE = { ok: false, failure: { status: 409, message: 'the namespace has changed' } } as const;

/** A watch has shown a later version than the one that it names, so it could only meet a conflict. */
const isOvertaken = (state: ClusterState, { subject, resourceVersion }: Step): boolean =>
  Number(contentsOf(state, subject).changes.get(keyOf(subject))?.resourceVersion) >
  Number(resourceVersion || Number.NaN);

async function send(api: Api, step: Step, isWhole: boolean, signal: AbortSignal): Promise<Written> {
  const { subject, write, resourceVersion, backend } = step;
  if (backend) {
    const read = await readNamespace(api, backend.name, signal);
    if (!read.ok) return read;
    if (read.value && read.value.uid !== backend.uid) return OUT_OF_DATE;
  }
  const options = { resourceVersion, isDryRun: isServerDryRun(step), isWhole, signal };
  const result = await (write.verb === 'delete'
    ? deleteObject(api, subject, write.options ?? {}, options)
    : write.verb === 'patch'
      ? patchObject(api, subject, write.patch, options, write.subresource)
      : finalizeNamespace(api, subject, write.finalizers, options));
  return !result.ok && options.isDryRun && isDryRunUnsupported(result.failure)
    ? { ok: true, value: undefined }
    : result;
}

/**
 * Returns the function that takes a plan's steps. They replace whatever is still queued of the plan before, so that
 * nothing is sent on grounds that have gone.
 */
export function createWriter(
  api: Api,
  state: ClusterState,
  note: (event: EngineEvent) => void,
  signal: AbortSignal,
): (steps: Step[]) => Promise<unknown> {
  function createQueue(): (steps: Step[]) => Promise<unknown> {
    let queued: Step[] = [];
    let workers = 0;
    async function work(): Promise<void> {
      workers++;
      for (let step = queued.pop(); step && !signal.aborted; step = queued.pop()) {
        if (Date.now() > (step.expiresAt ?? Infinity) || isOvertaken(state, step)) continue;
        note({ is: 'sent', step });
        const result = await send(api, step, state.readWhole.has(step.subject.resource.name), signal);
        note({ is: 'written', step, result });
      }
      workers--;
    }
    return (steps) => {
      queued = steps.toReversed();
      return Promise.all(Array.from({ length: Math.min(steps.length, WRITES_AT_ONCE - workers) }, work));
    };
  }
  // Two queues, so that ten thousand objects in one namespace do not keep the other namespaces waiting.
  const [namespaced, clusterScoped] = [createQueue(), createQueue()];
  return (steps) =>
    Promise.all([
      clusterScoped(steps.filter(({ subject }) => !subject.namespace)),
      namespaced(steps.filter(({ subject }) => subject.namespace)),
    ]);
}
