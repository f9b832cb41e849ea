import type { Block, Limits, Phrase } from './document.ts';
import { plainLines } from './plain.ts';
import { shellWord } from './shell.ts';

const INPUT_LINE = /^(?:strip-finalizers|keep-finalizers|keep-objects|force|cleanup|scope): /;

const asFlag = (line: string): string =>
  `--${line.replace(/: true$/, '').replace(/: "?(.*?)"?$/, (_, value: string) => ` ${shellWord(value)}`)}`;

/** Commands and workflow inputs are pasted in different places, so each gets a block of its own. */
export function fixBlocks(fix: string, example: string | undefined, limits: Limits): Block[] {
  const lines = plainLines(fix).filter(Boolean);
  // Half a command could do harm, so a fix is shown whole or not at all.
  if (lines.join('\n').length > limits.characters * 2) {
    return [{ kind: 'paragraph', text: ['The fix is too long to show here. The JSON report has it.'] }];
  }
  const inputs = lines.filter((line) => INPUT_LINE.test(line));
  const commands = lines.filter((line) => !INPUT_LINE.test(line));
  const named = example && commands.some((line) => line.includes(example));
  const blocks: Block[] = [];
  if (commands.length > 0) {
    const label: Phrase = [named ? 'In a terminal (shown for the first object):' : 'In a terminal:'];
    blocks.push({ kind: 'code', label, language: 'sh', lines: commands });
  }
  if (inputs.length > 0 && limits.forTerminal) {
    blocks.push({ kind: 'code', label: ['As a flag:'], language: 'sh', lines: inputs.map(asFlag) });
  } else if (inputs.length > 0) {
    const label: Phrase = ["In the kube-teardown step's ", { name: 'with:' }, ' block:'];
    blocks.push({ kind: 'code', label, language: 'yaml', lines: inputs });
  }
  return blocks;
}
