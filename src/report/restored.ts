import type { ChangeReport, Report } from './model.ts';
import { nameOf } from './sections/subjects.ts';

/** Releases and deleted objects come before changed fields. */
export const byImportance = (a: ChangeReport, b: ChangeReport): number =>
  Math.sign(a.fields.length) - Math.sign(b.fields.length) || (nameOf(a) < nameOf(b) ? -1 : 1);

/** Adds the last word on the job's changes, and takes back what was said of objects that have been put back since. */
export function withChanges(report: Report, later: ChangeReport[]): Report {
  const early = report.changes ?? [];
  const told = new Set(later.map(nameOf));
  const undone = early.filter((one) => !told.has(nameOf(one)));
  const changes = [...later, ...undone].sort(byImportance);
  if (changes.length === 0) return report;
  const restored = new Set(changes.filter(({ outcome }) => outcome === 'restored').map(nameOf));
  const namespaces = report.namespaces.map((one) =>
    one.leftovers ? { ...one, leftovers: one.leftovers.filter(({ object }) => !restored.has(object)) } : one,
  );
  return { ...report, namespaces, changes };
}
