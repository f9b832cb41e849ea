import type { Failure } from '../cluster/client/api.ts';
import type { Note } from './model.ts';

const MOST_NAMED = 3;

/** Says which kinds a search could not cover. `sought` is such as `stuck objects`. */
export function unlistedNotes(
  unread: { resource: string; failure: Failure }[],
  sought: string,
  level: Note['level'],
): Note[] {
  const [first] = unread;
  if (!first) return [];
  const names = unread.slice(0, MOST_NAMED).map(({ resource }) => resource);
  const more = unread.length > MOST_NAMED ? ` and ${unread.length - MOST_NAMED} more` : '';
  return [
    { level, message: `The search for ${sought} could not cover ${names.join(', ')}${more}: ${first.failure.message}` },
  ];
}
