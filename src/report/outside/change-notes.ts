import { fixText } from '../fixes/fix-text.ts';
import type { ChangeReport, Note } from '../model.ts';
import { count, namesText } from '../render/document.ts';
import { nameOf } from '../sections/subjects.ts';

const warning = (message: string): Note => ({ level: 'warning', message });

/** For the annotations: what should have been put back and was not, and what will fail the next run. */
export function changeNotes(all: { report: ChangeReport; isOwed: boolean }[]): Note[] {
  const left = all.filter(
    ({ isOwed, report: { outcome, fields } }) =>
      isOwed && (outcome === 'unread' || fields.some((field) => !field.outcome.endsWith('restored'))),
  );
  const objects = namesText(
    left.map(({ report }) => nameOf(report)),
    5,
  );
  const pending = all.filter(({ report }) => report.outcome === 'pending');
  return [
    ...(left.length > 0
      ? [warning(`Not all that this job changed could be put back. The report has more on ${objects}.`)]
      : []),
    ...pending.map(({ report }) => warning(`${nameOf(report)}: ${report.reason} Run: ${fixText(report.fix ?? '')}`)),
  ].map((note) => ({ ...note, repeatsObjects: true }));
}

export const leftOutNotes = ({ limit, unread }: { limit: number; unread: number }): Note[] => [
  ...(limit > 0
    ? [
        warning(
          `This job changed ${count(limit, 'more object')} than the 5,000, or 1 GiB, that are followed. Those changes are neither shown nor put back.`,
        ),
      ]
    : []),
  ...(unread > 0
    ? [
        warning(
          `This job wrote to ${count(unread, 'object')} whose state before or after could not be read or saved. Those changes are neither shown nor put back.`,
        ),
      ]
    : []),
];
