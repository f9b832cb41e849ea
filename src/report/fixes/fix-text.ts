import { type Fix, type FixLine, type InputLine, isInput, linesOf, type ShellCommand } from './fix.ts';
import { shellCommand } from './shell.ts';

function wordsOf({ program, args, cluster: { kubeconfig, context, inCluster } = {} }: ShellCommand): string[] {
  const flags = [...(kubeconfig ? [`--kubeconfig=${kubeconfig}`] : []), ...(context ? [`--context=${context}`] : [])];
  // kubectl's flags go first, as its arguments may have a `--` in them.
  if (program === 'kubectl') return [program, ...flags, ...args];
  if (program === 'helm')
    return [program, ...args, ...flags.map((flag) => flag.replace(/^--context/, '--kube-context'))];
  return [program, ...args, ...(inCluster ? ['--in-cluster'] : flags)];
}

/** A value that YAML or our list syntax would misread is quoted. */
const asYaml = ({ input, value }: InputLine): string =>
  `${input}: ${/^\w[\w./-]*$/.test(value) ? value : JSON.stringify(value)}`;

export const asFlag = ({ input, value }: InputLine): string =>
  shellCommand([`--${input}`, ...(value === 'true' ? [] : [value])]);

export function lineText(line: FixLine): string {
  if (typeof line === 'string') return line;
  return isInput(line) ? asYaml(line) : shellCommand(wordsOf(line));
}

export const fixText = (fix: Fix): string => (typeof fix === 'string' ? fix : linesOf(fix).map(lineText).join('\n'));
