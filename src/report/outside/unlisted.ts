import type { Failure } from '../../cluster/client/api.ts';
import type { Note } from '../model.ts';
import { namesText } from '../render/document.ts';

const MOST_NAMED = 3;

/** Says which kinds a search could not cover. `sought` is such as `stuck objects`. */
export function unlistedNotes(
  unread: { resource: string; failure: Failure }[],
  sought: string,
  level: Note['level'],
): Note[] {
  const [first] = unread;
  if (!first) return [];
  const kinds = namesText(
    unread.map(({ resource }) => resource),
    MOST_NAMED,
  );
  return [{ level, message: `The search for ${sought} could not cover ${kinds}: ${first.failure.message}` }];
}
