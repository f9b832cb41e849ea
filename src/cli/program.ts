import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { Surroundings } from '../cluster/connection.ts';
import { createSecrets } from '../masking/secrets.ts';
import { redact } from '../masking/text.ts';
import { describeFault } from '../settings/usage-error.ts';
import { deleteCommand } from './delete.ts';
import type { Invocation } from './flags.ts';
import { addFlags, addNarrowing, DELETING, expandSwitches, JUDGING, readInvocation, requireUnit } from './flags.ts';
import { explainCommand, extendCommand, finishCommand, listCommand, sweepCommand } from './handlers.ts';
import { say } from './progress.ts';
import { collectGarbageSooner } from './v8-flags.ts';

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  kube-teardown ${line}`).join('\n')}`;

const TOKEN_HELP = 'GitHub token, to ask about runs and pull requests (default: GITHUB_TOKEN or GH_TOKEN)';
const EXIT_CODES = '\n\nExit codes: 0 done, 1 something is blocked, 2 bad usage or no cluster.';

function buildProgram(surroundings: Surroundings, finish: (exitCode: number) => void): Command {
  // Commander calls an action with its command as `this`.
  const perform = (handler: (call: Invocation) => Promise<number>) =>
    async function (this: Command): Promise<void> {
      finish(await handler(readInvocation(this, surroundings)));
    };
  const program = new Command('kube-teardown')
    .description('Deletes Kubernetes namespaces safely, and says what holds the ones that stay.')
    .version(manifest.version)
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({ outputError: (text) => say(text.trimEnd()) })
    .addHelpText('after', examples('explain', 'delete e2e-1234', 'run -- make e2e') + EXIT_CODES);

  addFlags(addNarrowing(program.command('delete [NAME...]')), ['match', 'selector', ...DELETING])
    .description('tear namespaces down now, even ones that are stuck already')
    .option('--token <token>', TOKEN_HELP)
    .option('-y, --yes', 'do not ask before deleting what --match, --selector or --terminating finds')
    .addHelpText(
      'after',
      examples(
        'delete e2e-1234',
        "delete --match 'pr-42-*' --yes",
        "delete --match 'e2e-*' --older-than 30d",
        'delete old --strip-finalizers example.com/cleanup',
      ),
    )
    .action(perform(deleteCommand));

  addFlags(addNarrowing(program.command('explain [NAME...]')), JUDGING)
    .description(
      'say what holds, or would hold, namespaces (default: all that is stuck on the cluster); changes nothing',
    )
    .option('--token <token>', TOKEN_HELP)
    .addHelpText('after', examples('explain', 'explain e2e-1234 -o json'))
    .action(perform(explainCommand));

  addFlags(program.command('run <COMMAND...>'), [
    'create',
    'match',
    'selector',
    'record',
    'cluster',
    'repair',
    'changes',
    'cleanup',
    'pullRequest',
    'ttlMs',
    ...DELETING,
  ])
    .description('run a command, and then tear down the namespaces that it created')
    .usage('[options] -- COMMAND...')
    .passThroughOptions()
    .addHelpText(
      'after',
      examples('run -- make e2e', `run --create 'e2e-*' -- sh -c 'pytest --namespace "$KUBE_TEARDOWN_NAMESPACE"'`),
    )
    .action(perform(async (call) => (await import('./run.ts')).runTracked(call)));

  addFlags(program.command('sweep'), ['match', 'selector', 'pullRequest', 'ttlMs', 'idleMs', ...DELETING])
    .description('tear down what finished jobs and closed pull requests left')
    .option('--token <token>', TOKEN_HELP)
    .addHelpText('after', examples('sweep --dry-run', 'sweep --ttl 2h'))
    .action(perform(sweepCommand));

  addFlags(addNarrowing(program.command('list')), ['match', 'selector', 'ttlMs', 'idleMs', 'protect', 'timeoutMs'])
    .description('show every marked namespace and preview, and when a sweep will take it; changes nothing')
    .option('--token <token>', TOKEN_HELP)
    .option('--all', 'also show the namespaces that no job has marked')
    .addHelpText('after', examples('list', 'list --all --older-than 30d', "list --match 'pr-*' -o json"))
    .action(perform(listCommand));

  addFlags(program.command('extend [NAME...]'), ['pullRequest', 'timeoutMs'])
    .description("keep a failed job's namespaces, or a pull request's preview, for longer")
    .requiredOption('--ttl <duration>', 'how long from now no sweep may take them')
    .addHelpText('after', examples('extend e2e-1234 --ttl 2d', 'extend --pull-request 42 --ttl 1w'))
    .hook('preAction', (command) => void requireUnit({ label: 'Flag --ttl', text: String(command.opts().ttl) }))
    .action(perform(extendCommand));

  addFlags(program.command('finish'), ['cleanup', 'changes', ...DELETING])
    .description('tear down what this job tracked and has not torn down')
    .option('--job-status <status>', 'success, for a job with cleanup: on-success that passed')
    .addHelpText('after', "\nIt uses the job's own settings. A flag overrides one, but takes no protection away.")
    .addHelpText('after', examples('finish', 'finish --fail-on never'))
    .action(perform(finishCommand));
  return program;
}

/** kubectl takes these before the command too. */
function moveGlobalFlags(args: string[]): string[] {
  let end = 0;
  while (/^(--kubeconfig|--context|--in-cluster|--output|-o)(=|$)/.test(args[end] ?? ''))
    end += /=|^--in-cluster$/.test(args[end] ?? '') ? 1 : 2;
  return [...args.slice(end, end + 1), ...args.slice(0, end), ...args.slice(end + 1)];
}

/** Returns the exit code. */
export async function runProgram(args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  collectGarbageSooner();
  // A reader that has gone away, such as `head`, must not stop a teardown halfway.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  let exitCode = 0;
  const secrets = createSecrets();
  try {
    const program = buildProgram({ env, secrets }, (code) => {
      exitCode = code;
    });
    await program.parseAsync(expandSwitches(moveGlobalFlags(args)), { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    say(`kube-teardown: ${redact(secrets, describeFault(error))}`);
    return 2;
  }
}
