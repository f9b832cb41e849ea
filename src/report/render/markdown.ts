import type { Masked } from '../mask.ts';
import type { Report } from '../model.ts';
import { headline } from '../sections/overview.ts';
import { type Block, type Limits, ROOMY, type Tone } from './document.ts';
import { layOut } from './layout.ts';
import { fenced, html, inline } from './markdown-escape.ts';
import { mermaidLines } from './mermaid.ts';
import { clip, plain } from './plain.ts';

export interface MarkdownOptions {
  /** The report shows less, and counts what it left out, until it fits. */
  maxBytes?: number;
  /** Whether diagnostics and log tails are shown. */
  logs?: boolean;
  /** Whether it draws what blocks. That only repeats the text, so it is the first thing to give way. */
  hasPicture?: boolean;
}

/** The runner discards a larger job summary whole. */
export const SUMMARY_BYTES: number = 1024 * 1024;

const EVER_TIGHTER: Omit<Limits, 'logs'>[] = [
  ROOMY,
  { namespaces: 100, causes: 20, details: 20, items: 10, characters: 1000 },
  { namespaces: 30, causes: 10, details: 5, items: 5, characters: 600 },
  { namespaces: 10, causes: 3, details: 2, items: 3, characters: 300 },
  { namespaces: 3, causes: 1, details: 1, items: 1, characters: 150 },
];

const ICONS: Record<Tone, string> = { bad: '❌ ', warning: '⚠️ ', good: '✅ ', neutral: '' };

/** For the job summary and the pull request comment. There is no line break at the end. */
export function renderMarkdown(report: Masked<Report>, options: MarkdownOptions = {}): string {
  const { maxBytes = SUMMARY_BYTES, logs = true, hasPicture } = options;
  for (const limits of hasPicture ? [{ ...ROOMY, hasPicture }, ...EVER_TIGHTER] : EVER_TIGHTER) {
    const markdown = renderBlocks(layOut(report, { ...limits, logs }), limits.characters);
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  return `kube-teardown: ${headline(report)}. The rest does not fit here; the job's log has it.`;
}

export function renderBlocks(blocks: Block[], characters: number): string {
  return blocks.map((block) => render(block, characters)).join('\n\n');
}

function render(block: Block, characters: number): string {
  switch (block.kind) {
    case 'heading':
      return `${block.level === 1 ? '###' : '####'} ${ICONS[block.tone]}${inline(block.text, characters)}`;
    case 'paragraph':
      return (block.label ? `**${block.label.replace(/(?<!\?)$/, ':')}** ` : '') + inline(block.text, characters);
    case 'item':
      return `**${block.number}.** ${inline(block.text, characters)}`;
    case 'link':
      return `**[${block.label}](<${encodeURI(block.url)}>):** ${inline(block.text, characters)}`;
    case 'list':
      return [`**${block.label}:**`, '', ...block.items.map((item) => `- ${inline(item, characters)}`)].join('\n');
    case 'code':
      return `${inline(block.label, characters)}\n\n${fenced(block.lines, block.language)}`.trimStart();
    case 'picture':
      return fenced(mermaidLines(block), 'mermaid');
    case 'table': {
      const rows = block.rows.map(({ tone = 'neutral', cells }) =>
        cells.map((cell, column) => (column === 0 ? ICONS[tone] : '') + inline(cell, characters)),
      );
      return [block.head, block.head.map(() => ':--'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
    }
    case 'fold': {
      const name = block.name === undefined ? '' : ` <code>${html(clip(plain(block.name), characters))}</code>`;
      const summary = `<summary>${html(block.title)}${name}</summary>`;
      // A list that the title has named already needs no label.
      const body = renderBlocks(block.blocks, characters).replace(/^\*\*(.*):\*\*\n\n/, (line, label) =>
        block.title.startsWith(label) ? '' : line,
      );
      return `<details${block.isOpen ? ' open' : ''}>${summary}\n\n${body}\n\n</details>`;
    }
  }
}
