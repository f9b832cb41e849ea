import type { ObjectReport, Report } from './model.ts';

const keyOfReported = ({ namespace = '', object }: Pick<ObjectReport, 'namespace' | 'object'>): string =>
  `${namespace}/${object}`;

/** Each object once. The last word on it counts, except that one which merely stays gives way to any other. */
export function mergeObjects(reports: Pick<Report, 'objects'>[]): ObjectReport[] | undefined {
  const merged = new Map<string, ObjectReport>();
  for (const one of reports.flatMap(({ objects = [] }) => objects)) {
    if (one.outcome !== 'kept' || !merged.has(keyOfReported(one))) merged.set(keyOfReported(one), one);
  }
  return reports.some(({ objects }) => objects) ? [...merged.values()] : undefined;
}

/** One step has one bundle, however many jobs and rounds add to it. */
export function mergeBundles(reports: Pick<Report, 'bundle'>[]): Report['bundle'] {
  const all = reports.flatMap(({ bundle }) => bundle ?? []);
  return (
    all[0] && { ...all[0], files: [...new Set(all.flatMap(({ files }) => files))], cut: all.flatMap(({ cut }) => cut) }
  );
}

export function mergeReports(reports: Report[]): Report {
  const namespaces = reports.flatMap((report) => report.namespaces);
  const named = new Set(namespaces.map(({ name }) => name));
  return {
    version: 1,
    seconds: Math.max(0, ...reports.map(({ seconds }) => seconds)),
    dryRun: reports.length > 0 && reports.every(({ dryRun }) => dryRun),
    namespaces,
    unclaimed: [...new Set(reports.flatMap(({ unclaimed }) => unclaimed))].filter((name) => !named.has(name)),
    notes: [...new Map(reports.flatMap(({ notes }) => notes.map((note) => [note.message, note] as const))).values()],
    objects: mergeObjects(reports),
    changes: reports.some(({ changes }) => changes) ? reports.flatMap(({ changes = [] }) => changes) : undefined,
    elsewhere: reports.some(({ elsewhere }) => elsewhere)
      ? reports.flatMap(({ elsewhere = [] }) => elsewhere)
      : undefined,
    jobStatus: reports.find(({ jobStatus }) => jobStatus)?.jobStatus,
    bundle: mergeBundles(reports),
  };
}
