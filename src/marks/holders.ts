import * as v from 'valibot';
import type { JsonObject } from '../cluster/resources/documents.ts';
import { isJsonObject } from '../cluster/resources/documents.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import { HOLDER_PREFIX, type Holder, MARK_PREFIX } from '../cluster/resources/metadata.ts';
import { DEFAULT_SETTINGS } from '../settings/settings.ts';
import { type Marker, type Ownership, readMarks, standingReason } from './format.ts';
import { isSameRepository, type Origin } from './origin.ts';
import type { Marks } from './writer.ts';

// A stored format: see docs/formats.md.
export const HANDED_OVER_LABEL = `${MARK_PREFIX}handed-over`;
/** On a namespace: a job that held it has left objects to go with it. */
export const FOLLOWED_ANNOTATION = `${MARK_PREFIX}followed`;

const TEXT = v.optional(v.string());
const TIME = v.pipe(v.string(), v.isoTimestamp(), v.transform(Date.parse), v.number());
const NOTE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    ...{ ci: TEXT, server: TEXT, repository: TEXT, repositoryId: TEXT, run: TEXT, attempt: TEXT },
    ...{ job: TEXT, jobId: TEXT, started: TIME, expires: TIME, pullRequest: v.optional(v.number()) },
  }),
);

/** What a holder wrote of itself, for a sweep to read when it cannot be asked. */
export interface Hold {
  origin: Origin;
  startedAt: number;
  expiresAt: number;
  hasOwnTtl: boolean;
  /** It holds for this pull request's preview, and so outlasts its job. */
  pullRequest: number | undefined;
}

/** The label names the object's UID, so that a copy of it on another object holds nothing. */
export function marksForHolder(
  { id, origin, settings, startedAt }: Marker,
  uid: string,
  pullRequest?: number,
): Required<Marks> {
  const [started, expires] = [startedAt, startedAt + settings.ttlMs].map((at) => new Date(at).toISOString());
  const key = HOLDER_PREFIX + id;
  return {
    labels: { [key]: uid },
    annotations: { [key]: JSON.stringify({ ...origin, started, expires, pullRequest }) },
  };
}

export function marksWithoutHolders(ids: string[]): Required<Marks> {
  const none = Object.fromEntries(ids.map((id) => [HOLDER_PREFIX + id, null]));
  return { labels: none, annotations: { ...none } };
}

/** Undefined if its annotation is missing or damaged. */
export function readHold({ note }: Holder): Hold | undefined {
  const parsed = v.safeParse(NOTE, note);
  if (!parsed.success) return undefined;
  const { started: startedAt, expires: expiresAt, pullRequest, ...origin } = parsed.output;
  return { origin, startedAt, expiresAt, pullRequest, hasOwnTtl: expiresAt - startedAt !== DEFAULT_SETTINGS.ttlMs };
}

export const isSameRun = (a: Origin, b: Origin): boolean =>
  a.run !== undefined && a.run === b.run && isSameRepository(a, b);

/** GitHub starts an attempt only when all the jobs of the one before are over. */
export const isEarlierAttempt = (theirs: Origin, here: Origin): boolean =>
  isSameRun(theirs, here) && Number(theirs.attempt) < Number(here.attempt);

/** Whether an earlier attempt of this run left it without meaning to. */
export const isAbandoned = (marks: Ownership, here: Origin): boolean =>
  isEarlierAttempt(marks.origin, here) &&
  !standingReason(marks) &&
  marks.cleanup !== 'on-close' &&
  (marks.ending ?? 'due') === 'due';

/** It was about to go in any case: it is being deleted, or an earlier job of this repository left it to a teardown. */
export function isLeftover(
  { deletionTimestamp, labels = {}, annotations = {} }: RawMetadata,
  job: Pick<Marker, 'origin' | 'pullRequest'>,
): boolean {
  const marks = readMarks({ labels, annotations });
  if (deletionTimestamp || !marks) return Boolean(deletionTimestamp);
  const isDue = marks.cleanup === 'on-close' ? marks.pullRequest === job.pullRequest : marks.cleanup !== 'never';
  return isDue && isSameRepository(marks.origin, job.origin);
}

/** A run of this job's pull request made it for the preview that this job keeps. */
export function isOfPreview(
  { labels = {}, annotations = {} }: RawMetadata,
  { origin, pullRequest, settings }: Marker,
): boolean {
  const marks = settings.cleanup === 'on-close' ? readMarks({ labels, annotations }) : undefined;
  return marks?.cleanup === 'on-close' && marks.pullRequest === pullRequest && isSameRepository(marks.origin, origin);
}

/** Whether a preview of this job's pull request is among these holders. */
export const isHeldForPreview = (
  holders: Holder[],
  { origin, pullRequest }: Pick<Marker, 'origin' | 'pullRequest'>,
): boolean =>
  holders
    .map(readHold)
    .some((hold) => hold?.pullRequest && hold.pullRequest === pullRequest && isSameRepository(hold.origin, origin));

const UNDO_PREFIX = `${MARK_PREFIX}undo-`;
const PATCH = v.custom<JsonObject>(isJsonObject);
const UNDO = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ uid: v.string(), before: PATCH, after: PATCH, resourceVersion: TEXT }),
);

/** A change that a job has left on a standing object, for the last job that uses the object to put back. */
export type Undo = v.InferOutput<typeof UNDO>;

/** With no `undo`, it takes that job's off. */
export const marksForUndo = (id: string, undo?: Undo): Record<string, string | null> => ({
  [UNDO_PREFIX + id]: undo ? JSON.stringify(undo) : null,
});

/** By the id of its job. One that was copied from another object does not count. */
export function undosIn({ annotations = {}, uid }: RawMetadata): Map<string, Undo> {
  const undos = Object.entries(annotations).flatMap(([key, text]) => {
    const parsed = key.startsWith(UNDO_PREFIX) ? v.safeParse(UNDO, text) : undefined;
    return parsed?.success && parsed.output.uid === uid
      ? [[key.slice(UNDO_PREFIX.length), parsed.output] as const]
      : [];
  });
  return new Map(undos);
}
