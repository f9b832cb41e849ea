import type { ObjectName } from '../../cluster/resources/reference.ts';
import { kubectl } from '../causes/blocker.ts';
import type { ObjectReport } from '../model.ts';

/** An object that stays, and that no teardown was run on. */
export function untouchedObject(
  { resource, namespace, name }: ObjectName,
  outcome: 'kept' | 'left',
  reason: string,
): ObjectReport {
  const object = `${resource}/${name}`;
  const fix = kubectl(...(namespace ? ['-n', namespace] : []), 'delete', object);
  return { object, ...(namespace && { namespace }), outcome, reason, fix, blockers: [], actions: [] };
}
