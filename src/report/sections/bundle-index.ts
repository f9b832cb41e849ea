import type { Masked } from '../mask.ts';
import type { BundleReport, Report } from '../model.ts';
import { type Block, list, paragraph, ROOMY } from '../render/document.ts';
import { renderBlocks } from '../render/markdown.ts';
import { plainLines } from '../render/plain.ts';
import { diagnosticsSection } from './diagnostics-section.ts';
import { headline } from './overview.ts';

const MASKING =
  'Secrets are here without their data. Values that are labelled or shaped like a credential are masked, and any others are not: look before you share this.';

/** The page to read first in a diagnostics bundle. */
export function renderIndex(report: Masked<Report>, { files, cut }: BundleReport): string {
  const blocks: Block[] = [
    { kind: 'heading', level: 1, tone: 'neutral', text: [`kube-teardown: ${headline(report)}`] },
    paragraph([MASKING]),
    ...diagnosticsSection(report, { ...ROOMY, isInBundle: true }),
    ...list('Cut', cut, cut.length, (line) => [line]),
    { kind: 'code', label: ['Files:'], language: 'text', lines: plainLines(['report.json', ...files].join('\n')) },
  ];
  return `${renderBlocks(blocks, ROOMY.characters)}\n`;
}
