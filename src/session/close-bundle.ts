import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Secrets } from '../masking/secrets.ts';
import { masked } from '../report/mask.ts';
import type { BundleReport, Report } from '../report/model.ts';
import { warning } from '../report/model.ts';
import { renderJson } from '../report/render/json.ts';
import { renderIndex } from '../report/sections/bundle-index.ts';
import type { Described } from '../timeline/lanes.ts';

/** The rest of the bundle is of use without the page. */
async function withTimeline(
  secrets: Secrets,
  described: Described[],
  report: Report,
  bundle: BundleReport,
): Promise<BundleReport> {
  try {
    const { renderTimeline } = await import('../timeline/render-timeline.ts');
    writeFileSync(join(bundle.directory, 'timeline.html'), renderTimeline(secrets, described, report, bundle));
    return { ...bundle, files: ['timeline.html', ...bundle.files] };
  } catch (error) {
    return { ...bundle, cut: [...bundle.cut, `timeline.html could not be written: ${(error as Error).message}`] };
  }
}

/** Completes the bundle, if there is one, with the timeline, the report and an index. */
export async function closeBundle(secrets: Secrets, described: Described[], report: Report): Promise<Report> {
  if (!report.bundle) return report;
  try {
    mkdirSync(report.bundle.directory, { recursive: true });
    const bundle = await withTimeline(secrets, described, report, report.bundle);
    const safe = masked(secrets, { ...report, bundle });
    writeFileSync(join(bundle.directory, 'report.json'), `${renderJson(safe)}\n`);
    writeFileSync(join(bundle.directory, 'index.md'), renderIndex(safe, safe.bundle));
    return { ...report, bundle: { ...bundle, files: ['index.md', 'report.json', ...bundle.files] } };
  } catch (error) {
    const note = warning(`The diagnostics could not be saved: ${(error as Error).message}`);
    return { ...report, bundle: undefined, notes: [...report.notes, note] };
  }
}
