import { type Fix, type FixLine, isCommand, isInput, linesOf } from './fix.ts';
import { lineText } from './fix-text.ts';

const LOOKS = ['describe', 'get', 'logs', 'auth'];

/** What it is about: the verb of a kubectl command comes after its namespace. */
const verbOf = (args: string[]): string => args[args[0] === '-n' ? 2 : 0] ?? '';

/** For a line that can name many things at once: what it has besides those, and those. */
function split(line: FixLine): { rest: FixLine; items: string[] } {
  if (isInput(line)) return { rest: { ...line, value: '' }, items: [line.value] };
  if (!isCommand(line) || line.program === 'helm' || verbOf(line.args) !== 'delete') return { rest: line, items: [] };
  const from = line.args.indexOf('delete') + 1;
  const isItem = (word: string, index: number): boolean => index >= from && !word.startsWith('-');
  return {
    rest: { ...line, args: line.args.filter((word, index) => !isItem(word, index)) },
    items: line.args.filter(isItem),
  };
}

function join(rest: FixLine, items: string[]): FixLine {
  if (isInput(rest)) return { ...rest, value: items.join(',') };
  if (!isCommand(rest) || items.length === 0) return rest;
  return { ...rest, args: rest.args.toSpliced(rest.args.indexOf('delete') + 1, 0, ...items) };
}

/** One fix for all of these. What mends something covers them all, and what only looks is shown for the first. */
export function mergeFixes([first, ...others]: (Fix | undefined)[]): FixLine[] {
  const mends = (line: FixLine): boolean => !isCommand(line) || !LOOKS.includes(verbOf(line.args));
  const parts = [...linesOf(first), ...others.flatMap((fix) => linesOf(fix).filter(mends))].map(split);
  const merged = [...Map.groupBy(parts, ({ rest }) => lineText(rest)).values()].map((alike) =>
    join(alike[0]?.rest ?? '', [...new Set(alike.flatMap(({ items }) => items))]),
  );
  // Our own delete comes after whatever clears the way for it.
  const isOurs = (line: FixLine): number => Number(isCommand(line) && line.program === 'kube-teardown');
  return merged.sort((a, b) => isOurs(a) - isOurs(b));
}
