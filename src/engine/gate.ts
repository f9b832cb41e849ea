import { keyOf } from '../cluster/resources/reference.ts';
import type { Selection } from '../inventory/select.ts';
import { namespaceOf } from './lookup.ts';
import { isServerDryRun, type Step } from './step.ts';

/** Returns the test that every step has to pass, whichever rule proposed it: a decision lets its subject go. */
export function gateOf({ namespaces, objects, backends }: Selection): (step: Step) => boolean {
  const going = new Set(namespaces.filter(({ is }) => is === 'delete').map(({ entry }) => entry.name));
  const outside = new Set(objects.filter(({ is }) => is === 'delete').map(({ object }) => keyOf(object)));
  const served = new Set(
    backends.filter(({ is }) => is !== 'keep-objects').map(({ object, namespace }) => `${object.uid} ${namespace}`),
  );

  return (step) =>
    isServerDryRun(step) ||
    going.has(namespaceOf(step.subject)) ||
    outside.has(keyOf(step.subject)) ||
    (going.has(step.namespace) && served.has(`${step.subject.uid} ${step.namespace}`));
}
