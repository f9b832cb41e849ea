import type { Volume } from '../../cluster/resources/kinds/volumes.ts';
import { referenceTo } from '../../cluster/resources/reference.ts';
import type { StaleDefinition } from '../../engine/outside/stale-definitions.ts';
import type { Fix } from '../fixes/fix.ts';
import { kubectlOn } from '../fixes/fix.ts';
import type { Note, ObjectReport } from '../model.ts';
import { objectWarning } from '../model.ts';
import { namesText } from '../render/document.ts';
import { isUnwanted } from './kept.ts';

/** Something that stays in a state that can break the next run, and the command that mends it. */
interface Hazard {
  object: string;
  harm: string;
  /** Undefined if no command is safe. */
  fix: Fix | undefined;
}

const MOST_NAMED = 3;

const mergePatch = (spec: object): string[] => ['--type=merge', '-p', JSON.stringify({ spec })];

function volumeHazards(volume: Volume): Hazard[] {
  if (volume.reclaimPolicy === 'Delete' || volume.phase === 'Failed') return [];
  const harm = 'No claim can bind a Released volume. Without its claimRef any claim can, and gets the data on it.';
  return [{ object: referenceTo(volume), harm, fix: kubectlOn('patch', volume, ...mergePatch({ claimRef: null })) }];
}

function definitionHazard({ object, reason, release, conversion }: StaleDefinition): Hazard {
  const mayDelete = release !== undefined && isUnwanted(reason);
  const harm = [
    conversion &&
      `Its conversion webhook was served from the deleted namespace ${conversion}, so requests that need a conversion fail.`,
    release &&
      `Its Helm annotations name the deleted namespace ${release}, so Helm will refuse to install the chart in any other, unless it is given --take-ownership.`,
    mayDelete && 'Deleting the CRD mends that, and deletes every object of its kind.',
  ];
  const withoutWebhook = kubectlOn('patch', object, ...mergePatch({ conversion: { strategy: 'None', webhook: null } }));
  const fix = mayDelete ? kubectlOn('delete', object, '--ignore-not-found') : conversion ? withoutWebhook : undefined;
  return { object: referenceTo(object), harm: harm.filter(Boolean).join(' '), fix };
}

/** Adds to the entries of what stays how it can break the next run, with a warning for each way. */
export function withHazards(
  objects: ObjectReport[],
  volumes: Volume[],
  definitions: StaleDefinition[],
): { objects: ObjectReport[]; notes: Note[] } {
  const all = [...volumes.flatMap(volumeHazards), ...definitions.map(definitionHazard)];
  const byObject = new Map(all.map((one) => [one.object, one]));
  const told: Hazard[] = [];
  const amended = objects.map((one): ObjectReport => {
    const hazard = one.outcome === 'kept' ? byObject.get(one.object) : undefined;
    if (!hazard) return one;
    told.push(hazard);
    // What is merely out of scope is listed with no reason and no command.
    const { outOfScope: _, ...rest } = one;
    return { ...rest, reason: `${one.reason} ${hazard.harm}`, ...(hazard.fix && { fix: hazard.fix }) };
  });
  const notes = [...Map.groupBy(told, ({ harm }) => harm)].map(([harm, alike]): Note => {
    const names = alike.map(({ object }) => object);
    return objectWarning(`The next run may fail on ${namesText(names, MOST_NAMED)}. ${harm}`);
  });
  return { objects: amended, notes };
}
