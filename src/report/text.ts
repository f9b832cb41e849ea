import { styleText } from 'node:util';
import { type Block, flatten, type Phrase, ROOMY, type Tone } from './document.ts';
import { layOut } from './layout.ts';
import type { Report } from './model.ts';
import { clip, plain } from './plain.ts';

type Style = 'bold' | 'red' | 'yellow' | 'green';
type Paint = (styles: Style[], text: string) => string;

const COLORS: Record<Tone, Style[]> = { bad: ['red'], warning: ['yellow'], good: ['green'], neutral: [] };

/** For the runner's log and for terminals. There is no line break at the end. */
export function renderText(report: Report, { color = false, forTerminal = false } = {}): string {
  const paint: Paint = (styles, text) => (color ? styleText(styles, text, { validateStream: false }) : text);
  const lines: string[] = [];
  let indent = '';
  for (const block of layOut(report, { ...ROOMY, namespaces: Number.POSITIVE_INFINITY, forTerminal })) {
    const opensSection = block.kind === 'heading' && block.level === 2;
    if (opensSection) lines.push('');
    for (const line of render(block, paint)) lines.push(opensSection ? line : indent + line);
    if (opensSection) indent = '  ';
  }
  return lines.map((line) => line.trimEnd()).join('\n');
}

function render(block: Block, paint: Paint): string[] {
  switch (block.kind) {
    case 'heading':
      return [paint(['bold', ...COLORS[block.tone]], words(block.text))];
    case 'paragraph':
      return [
        block.label
          ? `${paint(['bold'], block.label.replace(/(?<!\?)$/, ':'))} ${words(block.text)}`
          : words(block.text),
      ];
    case 'list':
      return [paint(['bold'], `${block.label}:`), ...block.items.map((item) => `  - ${words(item)}`)];
    case 'code':
      return [words(block.label), ...block.lines.map((line) => `    ${line}`)];
    case 'table':
      return table(block, paint);
    case 'fold': {
      const lines = block.blocks.flatMap((inner) => render(inner, paint));
      if (block.name === undefined) return lines;
      return [paint(['bold'], words([`${block.title} ${block.name}:`])), ...lines.map((line) => `  ${line}`)];
    }
  }
}

function table({ head, rows }: Extract<Block, { kind: 'table' }>, paint: Paint): string[] {
  const titles = head.map((title) => title.toUpperCase());
  const body = rows.map(({ tone, cells }) => ({ styles: COLORS[tone], cells: cells.map(words) }));
  const widths = titles.map(({ length }, column) =>
    body.reduce((widest, { cells }) => Math.max(widest, cells[column]?.length ?? 0), length),
  );
  return [{ styles: [], cells: titles }, ...body].map(({ styles, cells }) => {
    const [first = '', ...others] = cells.map((cell, column) => cell.padEnd(widths[column] ?? 0));
    return [paint(styles, first), ...others].join('  ');
  });
}

function words(phrase: Phrase): string {
  return clip(plain(flatten(phrase)), ROOMY.characters);
}
