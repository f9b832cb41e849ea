import type { Blocker, Report } from '../model.ts';
import type { Fix } from './fix.ts';

/** The same report, with each of its fixes changed. */
export function mapFixes(report: Report, change: (fix: Fix) => Fix): Report {
  const own = <T extends { fix?: Fix }>(one: T): T => (one.fix ? { ...one, fix: change(one.fix) } : one);
  const all = <T extends { fix?: Fix; blockers: Blocker[] }>(one: T): T => ({
    ...own(one),
    blockers: one.blockers.map(own),
  });
  return {
    ...report,
    namespaces: report.namespaces.map((namespace) => ({
      ...all(namespace),
      ...(namespace.hints && { hints: namespace.hints.map(own) }),
    })),
    objects: report.objects?.map(all),
    changes: report.changes?.map(own),
  };
}
