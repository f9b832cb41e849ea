import { type Fix, isInput, linesOf } from '../fixes/fix.ts';
import { asFlag, lineText } from '../fixes/fix-text.ts';
import type { Block, Limits, Phrase } from '../render/document.ts';
import { paragraph } from '../render/document.ts';
import { printable } from '../render/plain.ts';

/** Commands and workflow inputs are pasted in different places, so each gets a block of its own. */
export function fixBlocks(fix: Fix, example: string | undefined, limits: Limits): Block[] {
  const lines = linesOf(fix);
  const commands = printable(lines.filter((line) => !isInput(line)).map(lineText));
  const inputs = printable(lines.filter(isInput).map(limits.forTerminal ? asFlag : lineText));
  // Half a command could do harm, so a fix is shown whole or not at all.
  if ([...commands, ...inputs].join('\n').length > limits.characters * 2) {
    return [paragraph(['The fix is too long to show here. The JSON report has it.'])];
  }
  const isLook = (line: string): boolean =>
    example !== undefined && line.includes(example) && / (describe|get) /.test(line);
  const blocks: Block[] = [];
  if (commands.length > 0) {
    const label: Phrase = [commands.every(isLook) ? 'To look at the first of them:' : 'In a terminal:'];
    blocks.push({ kind: 'code', label, language: 'sh', lines: commands });
  }
  if (inputs.length > 0 && limits.forTerminal) {
    blocks.push({ kind: 'code', label: ['As a flag:'], language: 'sh', lines: inputs });
  } else if (inputs.length > 0) {
    const label: Phrase = ["In the kube-teardown step's ", { name: 'with:' }, ' block:'];
    blocks.push({ kind: 'code', label, language: 'yaml', lines: inputs });
  }
  return blocks;
}
