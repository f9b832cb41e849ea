import type { Picture, Tone } from './document.ts';
import { clip, plain } from './plain.ts';

const LONGEST_LINE = 70;
/** Mermaid's own width breaks most names at a hyphen. */
const LABEL_PIXELS = 280;
/** Only borders are coloured, so that the text suits a light page and a dark one. */
const BORDERS: Partial<Record<Tone, string>> = { bad: '#e5484d', warning: '#d29922' };
// Mermaid finds its word "direction" inside quotes too, and its Markdown makes links, lists and rules.
const MEANINGFUL = /[^A-Za-z\d ,./-]|(?<=direction) |(?<=www|^\d+)\.|^-/giu;

const asText = (line: string): string =>
  clip(plain(line), LONGEST_LINE).replace(MEANINGFUL, (character) => `#${character.codePointAt(0)};`);

/** The lines of a flowchart. Text is only ever a label, and never an id. */
export function mermaidLines({ nodes, edges }: Picture): string[] {
  return [
    '---',
    `config: { flowchart: { wrappingWidth: ${LABEL_PIXELS}, rankSpacing: 30, nodeSpacing: 20 } }`,
    '---',
    'flowchart LR',
    ...nodes.map(
      ({ title, lines }, id) => `  n${id}["${[`<b>${asText(title)}</b>`, ...lines.map(asText)].join('<br>')}"]`,
    ),
    ...edges.map(([from, to]) => `  n${from} --> n${to}`),
    ...nodes.flatMap(({ tone }, id) =>
      BORDERS[tone] ? [`  style n${id} stroke:${BORDERS[tone]},stroke-width:3px`] : [],
    ),
  ];
}
