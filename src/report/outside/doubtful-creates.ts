import type { Failure } from '../../cluster/client/api.ts';
import type { ObjectName } from '../../cluster/resources/reference.ts';
import type { Note } from '../model.ts';
import { warning } from '../model.ts';
import { namesText } from '../render/document.ts';
import { titleOfName } from '../sections/subjects.ts';

/** What a create without an answer may have made. With a `failure`, it could not be looked up. */
export interface DoubtfulCreate extends ObjectName {
  isPrefix?: boolean;
  failure?: Failure;
}

const MOST_NAMED = 20;

function titlesOf(all: DoubtfulCreate[]): string {
  const titles = all.map((one) => titleOfName({ ...one, name: one.isPrefix ? `${one.name}*` : one.name }));
  return namesText([...new Set(titles)].sort(), MOST_NAMED);
}

export function doubtfulCreateNotes(all: DoubtfulCreate[]): Note[] {
  const [found, unread] = [all.filter(({ failure }) => !failure), all.filter(({ failure }) => failure)];
  const messages = [
    found[0] && `What it may have made cannot be told from a neighbour's, and is left: ${titlesOf(found)}.`,
    unread[0] && `Whether it made ${titlesOf(unread)} could not be checked: ${unread[0].failure?.message}`,
  ];
  return messages
    .filter(Boolean)
    .map((message) => warning(`The answer to a create of this job's was lost. ${message}`));
}
