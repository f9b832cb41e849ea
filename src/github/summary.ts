import { appendFileSync, statSync } from 'node:fs';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { renderMarkdown, SUMMARY_BYTES } from '../report/render/markdown.ts';

// The runner's own masking can make a summary longer before it is measured.
const HEADROOM = 16 * 1024;

/** Adds to the step's summary, which `before-delete` may have written to already. */
export function writeSummary(report: Masked<Report>, path: string): void {
  const used = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const markdown = renderMarkdown(report, { maxBytes: SUMMARY_BYTES - HEADROOM - used });
  appendFileSync(path, `${used > 0 ? '\n\n' : ''}${markdown}\n`);
}
