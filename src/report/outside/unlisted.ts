import type { Search } from '../../cluster/resources/search.ts';
import type { Note } from '../model.ts';
import { namesText } from '../render/document.ts';

const MOST_NAMED = 3;

/** Says which kinds a search could not cover. `sought` is such as `stuck objects`. */
export function unlistedNotes(unread: Search<unknown>['unread'], sought: string, level: Note['level']): Note[] {
  if (!unread[0]) return [];
  const kinds = unread.map(({ resource }) => resource);
  const why = unread[0].failure.message;
  return [{ level, message: `The search for ${sought} could not cover ${namesText(kinds, MOST_NAMED)}: ${why}` }];
}
