import { styleText } from 'node:util';
import type { Masked } from '../mask.ts';
import type { Report } from '../model.ts';
import { type Block, MOST_IN_DETAIL, type Phrase, ROOMY, type Tone } from './document.ts';
import { layOut } from './layout.ts';
import { clip, plain } from './plain.ts';

type Style = 'bold' | 'red' | 'yellow' | 'green';

export interface TextOptions {
  color?: boolean;
  forTerminal?: boolean;
  /** The terminal's width, and how to break a text into lines of at most so many columns. */
  wrapping?: { width: number; wrap(text: string, columns: number): string } | undefined;
}

/** Lines of text. With a `title`, they may be folded away behind it. */
export interface Passage {
  title?: string;
  lines: string[];
}

const COLORS: Record<Tone, Style[]> = { bad: ['red'], warning: ['yellow'], good: ['green'], neutral: [] };
/** With less room than this beside it, a table's last column goes below. */
const NARROWEST_COLUMN = 30;

const paint = ({ color }: TextOptions, styles: Style[], text: string): string =>
  color ? styleText(styles, text, { validateStream: false }) : text;

function words(phrase: Phrase): string {
  const parts = phrase.map((part) =>
    typeof part === 'string'
      ? `${part.startsWith(' ') ? ' ' : ''}${plain(part)}${/\S $/.test(part) ? ' ' : ''}`
      : plain(part.name),
  );
  return clip(inert(parts.join('').trim()), ROOMY.characters);
}

/** Parts that were harmless apart may spell a workflow command together. */
const inert = (line: string): string => line.replaceAll('##[', '## [').replace(/^:(?=:)/, ': ');

/** The first line starts with `lead`, and the others line up under its end. */
function flow({ wrapping }: TextOptions, lead: string, text: string, indent = lead.length): string[] {
  const lines = wrapping ? wrapping.wrap(text, Math.max(20, wrapping.width - indent)).split('\n') : [text];
  return lines.map((line, index) => (index === 0 ? lead : ' '.repeat(indent)) + line);
}

/** Cuts a text that has no room, and refers to a footnote. Rows that say the same share one. */
function withFootnote(text: string, room: number, footnotes: Map<string, string>): string {
  if (text.length <= room) return text;
  const mark = footnotes.get(text) ?? `[${footnotes.size + 1}]`;
  footnotes.set(text, mark);
  const start = text
    .slice(0, Math.max(0, room - mark.length - 1))
    .replace(/\S*$/, '')
    .trimEnd();
  return `${start}${start && (start.endsWith('.') ? ' ' : '… ')}${mark}`;
}

function table(
  { head, rows, isTight }: Extract<Block, { kind: 'table' }>,
  indent: string,
  options: TextOptions,
): string[] {
  const titles = head.map((title) => title.toUpperCase());
  const body = rows.map(({ tone = 'neutral', cells }) => ({ styles: COLORS[tone], cells: cells.map(words) }));
  const widthOf = ({ length }: string, column: number): number =>
    body.reduce((widest, { cells }) => Math.max(widest, cells[column]?.length ?? 0), length);
  const widths = titles.slice(0, -1).map(widthOf);
  const used = widths.reduce((sum, width) => sum + width + 2, indent.length);
  const width = options.wrapping?.width ?? Infinity;
  if (used - 2 > width && !isTight) {
    return body.flatMap(({ styles, cells: [first = '', ...others] }) => [
      indent + paint(options, ['bold', ...styles], first),
      ...others.flatMap((cell, column) => (cell ? flow(options, `${indent}  ${head[column + 1]}: `, cell) : [])),
    ]);
  }
  const isBelow = used + NARROWEST_COLUMN > width;
  const footnotes = new Map<string, string>();
  const lines = [{ styles: [], cells: titles }, ...body].flatMap(({ styles, cells }, row) => {
    const [first = '', ...others] = widths.map((width, column) => (cells[column] ?? '').padEnd(width));
    const [lead, last = ''] = [indent + [paint(options, styles, first), ...others, ''].join('  '), cells.at(-1)];
    if (isTight) return lead + (last && row > 0 ? withFootnote(last, width - used, footnotes) : last);
    if (!isBelow) return flow(options, lead, last, used);
    return [lead, ...(last && row > 0 ? flow(options, `${indent}  `, last) : [])];
  });
  return [...lines, ...[...footnotes].flatMap(([text, mark]) => flow(options, `${indent}${mark} `, text))];
}

function render(block: Block, indent: string, options: TextOptions): string[] {
  const bold = (text: string): string => paint(options, ['bold'], text);
  const labelled = (label: string | undefined, text: Phrase): string =>
    label ? `${bold(label.replace(/(?<!\?)$/, ':'))} ${words(text)}` : words(text);
  switch (block.kind) {
    case 'heading':
      return flow(options, indent, paint(options, ['bold', ...COLORS[block.tone]], words(block.text)));
    case 'paragraph':
      return flow(options, indent, labelled(block.label, block.text));
    case 'link':
      return flow(options, indent, labelled(block.label, [...block.text, ` ${block.url}`]));
    case 'item':
      return flow(options, `${indent}${block.number}. `, words(block.text));
    case 'list':
      return [
        ...flow(options, indent, bold(`${block.label}:`)),
        ...block.items.flatMap((item) => flow(options, `${indent}  - `, words(item))),
      ];
    case 'code': {
      // A command that was broken into lines would not paste.
      const isPasted = block.language !== 'text';
      const lines = block.lines.flatMap((line) =>
        isPasted ? `${indent}    ${line}` : flow(options, `${indent}    `, line),
      );
      return [...(block.label.length > 0 ? flow(options, indent, words(block.label)) : []), ...lines];
    }
    case 'picture':
      return [];
    case 'table':
      return table(block, indent, options);
    case 'fold': {
      const inner = block.name === undefined ? indent : `${indent}  `;
      const title = block.name === undefined ? [] : flow(options, indent, bold(`${titleOf(block)}:`));
      return [...title, ...block.blocks.flatMap((one) => render(one, inner, options))];
    }
  }
}

const titleOf = ({ title, name }: Extract<Block, { kind: 'fold' }>): string =>
  words(name === undefined ? [title] : [`${title} `, { name }]);

export function renderPassages(blocks: Block[], options: TextOptions, mayFold = false): Passage[] {
  let indent = '';
  return blocks.map((block): Passage => {
    // A first-level heading that is not first has the totals.
    const opensSection = block.kind === 'heading' && (block.level === 2 || block !== blocks[0]);
    const isFolded = mayFold && block.kind === 'fold';
    const lines = (isFolded ? block.blocks : [block]).flatMap((one) =>
      render(one, opensSection ? '' : indent, options),
    );
    if (isFolded && titleOf(block).startsWith(lines[0]?.trim() || '\n')) lines.shift();
    if (opensSection) indent = block.level === 2 ? '  ' : '';
    return {
      ...(isFolded && { title: titleOf(block) }),
      lines: [...(opensSection ? [''] : []), ...lines.map((line) => line.trimEnd())],
    };
  });
}

const blocksOf = (report: Masked<Report>, forTerminal: boolean): Block[] =>
  layOut(report, {
    ...ROOMY,
    namespaces: Number.POSITIVE_INFINITY,
    forTerminal,
    isBrief: forTerminal && report.namespaces.length > MOST_IN_DETAIL,
  });

/** For the runner's log, which can fold. */
export const renderLog = (report: Masked<Report>): Passage[] => renderPassages(blocksOf(report, false), {}, true);

/** For terminals and pipes. There is no line break at the end. */
export const textOf = (blocks: Block[], options: TextOptions): string =>
  renderPassages(blocks, options)
    .flatMap(({ lines }) => lines)
    .join('\n');

export const renderText = (report: Masked<Report>, options: TextOptions = {}): string =>
  textOf(blocksOf(report, options.forTerminal ?? false), options);
