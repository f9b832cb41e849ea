import { bundleReport, diagnosisReport, gapNotes } from '../report/diagnoses.ts';
import { mergeBundles } from '../report/merge.ts';
import type { Report } from '../report/model.ts';
import { warning } from '../report/model.ts';
import type { Settings } from '../settings/settings.ts';
import { describeFault } from '../settings/usage-error.ts';
import type { Turn } from './turn.ts';

/** The share of `timeout` that describing may take. */
const SHARE = 1 / 5;

const withNote = (report: Report, message: string): Report => ({
  ...report,
  notes: [...report.notes, warning(message)],
});

export const isDescribing = ({ diagnostics }: Settings, jobStatus: string | undefined): boolean =>
  diagnostics === 'always' || (diagnostics === 'on-failure' && jobStatus !== undefined && jobStatus !== 'success');

/**
 * Describes these namespaces, if the settings ask for that, while they still hold the evidence. Returns the function
 * that adds what was found to the report of their teardown.
 */
export async function diagnose(
  { cluster: { api }, settings, session, jobStatus }: Turn,
  names: string[],
): Promise<(report: Report) => Report> {
  const { startedAt, signal } = session;
  // One share serves all the rounds of a teardown.
  const leftMs = Math.min(
    settings.timeoutMs * SHARE - (session.describingMs ?? 0),
    startedAt + settings.timeoutMs - Date.now(),
  );
  if (!isDescribing(settings, jobStatus) || names.length === 0 || signal.aborted) return (report) => report;
  const began = Date.now();
  try {
    session.emit({ is: 'workload' });
    const { describe } = await import('../diagnostics/describe.ts');
    const limit = AbortSignal.any([signal, AbortSignal.timeout(Math.max(0, Math.floor(leftMs)))]);
    const description = await describe(api, names, session.bundleDirectory(settings), limit);
    const { diagnoses, bundle } = description;
    const byNamespace = Map.groupBy(diagnoses, ({ namespace }) => namespace);
    return (report) => ({
      ...report,
      ...(jobStatus && { jobStatus }),
      namespaces: report.namespaces.map((one) => {
        const own = byNamespace.get(one.name);
        return own ? { ...one, diagnostics: own.map(diagnosisReport) } : one;
      }),
      notes: [...report.notes, ...(signal.aborted ? [] : gapNotes(description))],
      bundle: mergeBundles([report, { bundle: bundle && bundleReport(bundle) }]),
    });
  } catch (error) {
    return (report) => withNote(report, `The namespaces could not be described: ${describeFault(error)}`);
  } finally {
    session.describingMs = (session.describingMs ?? 0) + Date.now() - began;
  }
}
