import { MARK_PREFIX } from '../cluster/resources/metadata.ts';
import type { Marks } from './writer.ts';

// On a cluster that may be a job's own, each job leaves word that it uses it. A stored format: see docs/formats.md.

const PREFIX = `${MARK_PREFIX}joined-`;

/** A job's word counts for this long, if the job is killed. No hosted job runs longer. */
export const LONGEST_JOB_MS = 6 * 3_600_000;

/** A word says until when its job may be there. */
export const marksForJoining = (id: string, until: number): Marks => ({
  annotations: { [PREFIX + id]: new Date(until).toISOString() },
});

/** Removes the words that ran out before any running job began, or a standing cluster would fill up with them. */
export const spentWords = (annotations: Record<string, string> = {}, now: number): Record<string, null> =>
  Object.fromEntries(
    Object.entries(annotations)
      .filter(([key, until]) => key.startsWith(PREFIX) && Date.parse(until) < now - LONGEST_JOB_MS)
      .map(([key]) => [key, null]),
  );

/** The jobs, other than `own`, that were there at any time after `since`. A word that cannot be read counts. */
export const othersJoined = (annotations: Record<string, string> = {}, own: string[], since: number): string[] =>
  Object.entries(annotations)
    .filter(([key, until]) => key.startsWith(PREFIX) && !(Date.parse(until) <= since))
    .map(([key]) => key.slice(PREFIX.length))
    .filter((id) => !own.includes(id));
