import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Secrets } from '../masking/secrets.ts';
import { masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { warning } from '../report/model.ts';
import { renderJson } from '../report/render/json.ts';
import { renderIndex } from '../report/sections/bundle-index.ts';
/** Completes the bundle, if there is one, with the report and an index. */
export function closeBundle(secrets: Secrets, report: Report): Report {
  const { bundle } = report;
  if (!bundle) return report;
  try {
    const safe = masked(secrets, report);
    mkdirSync(bundle.directory, { recursive: true });
    writeFileSync(join(bundle.directory, 'report.json'), `${renderJson(safe)}\n`);
    writeFileSync(join(bundle.directory, 'index.md'), renderIndex(safe, safe.bundle ?? bundle));
    return { ...report, bundle: { ...bundle, files: ['index.md', 'report.json', ...bundle.files] } };
  } catch (error) {
    const note = warning(`The diagnostics could not be saved: ${(error as Error).message}`);
    return { ...report, bundle: undefined, notes: [...report.notes, note] };
  }
}
