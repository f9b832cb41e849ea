import { accessSync, constants, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { ClusterChoice, Surroundings } from '../cluster/connection.ts';
import type { Narrowing } from '../commands/narrowing.ts';
import type { GivenSettings, SettingKey } from '../settings/settings.ts';
import { parseSettings, SETTINGS, type Settings, withDefaults } from '../settings/settings.ts';
import { type Given, parseAge, parseChoice, refuse } from '../settings/values.ts';

type Format = 'text' | 'json' | 'markdown';

/** What a command was called with. */
export interface Invocation extends Surroundings {
  /** Names, or the command to run. */
  args: string[];
  /** All that followed `kube-teardown`. */
  words: string[];
  given: GivenSettings;
  settings: Settings;
  choice: ClusterChoice;
  format: Format;
  narrowing: Narrowing;
  bundleDirectory: string | undefined;
  token: string | undefined;
  isSure: boolean;
  isAll: boolean;
  jobStatus: string;
}

export const JUDGING: SettingKey[] = [
  'scope',
  'keepObjects',
  'timeoutMs',
  'graceMs',
  'stripFinalizers',
  'keepFinalizers',
  'force',
  'failOn',
];
export const DELETING: SettingKey[] = [
  ...JUDGING,
  'wait',
  'podGraceMs',
  'protect',
  'dryRun',
  'beforeDelete',
  'diagnostics',
  'logs',
  'expectRestarts',
];

export function addFlags(command: Command, keys: SettingKey[]): Command {
  for (const { name, placeholder, usual, help, isList } of keys.map((key) => SETTINGS[key])) {
    const flags = `${name === 'selector' ? '-l, ' : ''}--${name}${placeholder && ` <${placeholder}>`}`;
    const option = new Option(flags, help + (placeholder && usual && ` (default: ${usual})`));
    if (isList) option.argParser((text: string, earlier?: string) => (earlier ? `${earlier}\n${text}` : text));
    command.addOption(option);
  }
  if (keys.includes('diagnostics'))
    command.option('--diagnostics-dir <path>', 'Then also save their objects, events and logs there.');
  return command
    .option('--kubeconfig <path>', 'kubeconfig to use (default: as kubectl)')
    .option('--context <name>', 'context to use (default: the current one)')
    .option('--in-cluster', "use this pod's own ServiceAccount")
    .option('-o, --output <format>', 'text, json or markdown (default: text)');
}

export const addNarrowing = (command: Command): Command =>
  command
    .option('--older-than <duration>', 'only namespaces that were created at least this long ago, such as 30d')
    .option('--terminating', 'only namespaces that are Terminating');

/** Elsewhere a bare number is seconds. Where people think in days, that would be far too short. */
export function requireUnit(given: Given): Given {
  return /[a-z]/i.test(given.text) ? given : refuse(given, 'a duration with its unit, such as 30d or 12h');
}

function parseOlderThan(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const given = requireUnit({ label: 'Flag --older-than', text });
  return parseAge(given, { least: 1000, most: Infinity, words: 'of 1s or more' });
}

/** Lets a switch be written `--force=false` or `--dry-run=true`, as with kubectl. What follows `--` is not ours. */
export function expandSwitches(args: string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.flatMap((arg, index) => {
    // This one is on by default, so it is always passed on with its value.
    if (index < end && arg === '--no-wait') return ['--wait=false'];
    if (index < end && arg === '--wait' && !/^(true|false|auto)$/i.test(args[index + 1] ?? '')) return ['--wait=true'];
    const [, flag, text = ''] =
      (index < end && /^(--force|--dry-run|--yes|--in-cluster|--all|--terminating)=(.*)$/s.exec(arg)) || [];
    if (!flag) return [arg];
    return parseChoice({ label: `Flag ${flag}`, text }, ['true', 'false']) === 'true' ? [flag] : [];
  });
}

/** Checked before the tests run, and not made until there is something to save. */
function parseDirectory(text: string | undefined): string | undefined {
  if (!text?.trim()) return undefined;
  const directory = resolve(text.replace(/^~(?=\/|$)/, homedir));
  let nearest = directory;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(`${nearest}/.`, constants.W_OK);
    return directory;
  } catch {
    return refuse({ label: 'Flag --diagnostics-dir', text }, 'a directory that this user can create or write to');
  }
}

export function readInvocation(command: Command, surroundings: Surroundings): Invocation {
  const read = (name: string): string | undefined => {
    const option = command.options.find(({ long }) => long === `--${name}`);
    return option && command.getOptionValue(option.attributeName())?.toString();
  };
  const label = (name: string): string => `Flag --${name}`;
  const bundleDirectory = parseDirectory(read('diagnostics-dir'));
  // These commands end no job that could have failed, so asking for a bundle is asking for it now.
  const isImplied = bundleDirectory && !read('diagnostics') && ['delete', 'sweep'].includes(command.name());
  const given: GivenSettings = { ...parseSettings(read, label), ...(isImplied && { diagnostics: 'always' }) };
  return {
    ...surroundings,
    args: command.processedArgs[0] ?? [],
    words: command.parent?.args ?? [],
    given,
    settings: withDefaults(given),
    bundleDirectory,
    narrowing: { olderThanMs: parseOlderThan(read('older-than')), isTerminating: read('terminating') === 'true' },
    choice: { kubeconfig: read('kubeconfig'), context: read('context'), inCluster: read('in-cluster') === 'true' },
    token: read('token'),
    isSure: read('yes') === 'true',
    isAll: read('all') === 'true',
    jobStatus: read('job-status')?.toLowerCase() ?? '',
    format: parseChoice({ label: label('output'), text: read('output') ?? 'text' }, ['text', 'json', 'markdown']),
  };
}
