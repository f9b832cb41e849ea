import { redactWord } from '../masking/text.ts';
import { shellCommand } from '../report/fixes/shell.ts';
import { printableChoice } from './chosen-cluster.ts';
import type { Invocation } from './flags.ts';

/** The same command again, without its token, and without a kubeconfig that was given as content. */
function commandAgain({ words, choice, env, secrets, args }: Invocation): string {
  const { kubeconfig } = printableChoice(choice, env);
  const kept = words.filter(
    (word, index) => !/^--(token|kubeconfig)(=|$)/.test(word) && !/^--(token|kubeconfig)$/.test(words[index - 1] ?? ''),
  );
  const [name = '', ...rest] = kept.map((word) => redactWord(secrets, word, args));
  return shellCommand(['kube-teardown', name, ...(kubeconfig ? ['--kubeconfig', kubeconfig] : []), ...rest]);
}

/** After Ctrl-C. It is not wrapped, so that it can be pasted. */
export function sayHowToGoOn(call: Invocation): void {
  const token = call.token ? ', with your --token' : '';
  process.stderr.write(`To go on, run this${token}:\n    ${commandAgain(call)}\n`);
}
