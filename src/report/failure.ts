import type { Report } from './model.ts';
import { subjectsOf } from './sections/subjects.ts';

export function shouldFail(report: Report, failOn: 'blocked' | 'repaired' | 'never'): boolean {
  if (failOn === 'never') return false;
  if (subjectsOf(report).some(({ outcome }) => outcome === 'blocked')) return true;
  if (report.dryRun) return false;
  if (report.notes.some(({ level }) => level === 'error')) return true;
  const { namespaces, objects = [] } = report;
  return (
    failOn === 'repaired' &&
    (namespaces.some(({ outcome }) => outcome === 'repaired') ||
      [...namespaces, ...objects].some(({ wasRepaired }) => wasRepaired))
  );
}
