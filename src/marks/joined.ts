import { MARK_PREFIX } from '../cluster/resources/metadata.ts';
import type { Marks } from './writer.ts';

// On a cluster that may be a job's own, each job leaves word that it uses it. A stored format: see docs/formats.md.

const PREFIX = `${MARK_PREFIX}joined-`;

/** A word says until when its job may be there. */
export const marksForJoining = (id: string, until: number): Marks => ({
  annotations: { [PREFIX + id]: new Date(until).toISOString() },
});

/** The jobs, other than `own`, that were there at any time after `since`. A word that cannot be read counts. */
export const othersJoined = (annotations: Record<string, string> = {}, own: string[], since: number): string[] =>
  Object.entries(annotations)
    .filter(([key, until]) => key.startsWith(PREFIX) && !(Date.parse(until) <= since))
    .map(([key]) => key.slice(PREFIX.length))
    .filter((id) => !own.includes(id));
