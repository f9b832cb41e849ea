import { fixText } from '../fixes/fix-text.ts';
import type { ChangeReport, Note } from '../model.ts';
import { objectWarning, warning } from '../model.ts';
import { count, namesText } from '../render/document.ts';
import { nameOf } from '../sections/subjects.ts';

const NOT_FOLLOWED = 'Those changes are neither shown nor put back.';

/** For the annotations: what should have been put back and was not, and what will fail the next run. */
export function changeNotes(all: { report: ChangeReport; isOwed: boolean }[]): Note[] {
  const left = all.filter(
    ({ isOwed, report: { outcome, fields } }) =>
      isOwed && (outcome === 'unread' || fields.some((field) => !field.outcome.endsWith('restored'))),
  );
  const objects = left.map(({ report }) => nameOf(report));
  const unrestored = `Not all that this job changed could be put back. The report has more on ${namesText(objects, 5)}.`;
  const pending = all
    .filter(({ report }) => report.outcome === 'pending')
    .map(({ report }) => `${nameOf(report)}: ${report.reason} Run: ${fixText(report.fix ?? '')}`);
  return (left.length > 0 ? [unrestored, ...pending] : pending).map(objectWarning);
}

export function leftOutNotes({ limit, unread }: { limit: number; unread: number }): Note[] {
  const messages = [
    limit > 0 && `This job changed ${count(limit, 'more object')} than the 5,000, or 1 GiB, that are followed.`,
    unread > 0 &&
      `This job wrote to ${count(unread, 'object')} whose state before or after could not be read or saved.`,
  ];
  return messages.filter(Boolean).map((message) => warning(`${message} ${NOT_FOLLOWED}`));
}
