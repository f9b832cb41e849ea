import type { ClusterChoice } from '../../cluster/connection.ts';
import type { ObjectName, ObjectRef } from '../../cluster/resources/reference.ts';
import { isNamespace, objectNameOf } from '../../cluster/resources/reference.ts';

export interface ShellCommand {
  program: 'kubectl' | 'helm' | 'kube-teardown';
  args: string[];
  /** The cluster that it is aimed at, if the user chose one. */
  cluster?: ClusterChoice;
}

/** A line for the step's `with:` block, or the flag of the same name. */
export interface InputLine {
  input: string;
  value: string;
}

/** A string is a finished command, from a stored report. */
export type FixLine = ShellCommand | InputLine | string;

/** What to paste. It is data until it is rendered; the JSON report has it as one string. */
export type Fix = FixLine | FixLine[];

export const kubeTeardown = (...args: string[]): ShellCommand => ({ program: 'kube-teardown', args });

export const kubectl = (...args: string[]): ShellCommand => ({ program: 'kubectl', args });

/** A command on one object. The kind in front keeps a name from passing for a flag. */
export const kubectlBy = (verb: string, { resource, namespace, name }: ObjectName, ...rest: string[]): ShellCommand =>
  kubectl(...(namespace ? ['-n', namespace] : []), verb, `${resource}/${name}`, ...rest);

export const kubectlOn = (verb: string, ref: ObjectRef, ...rest: string[]): ShellCommand =>
  kubectlBy(verb, { ...objectNameOf(ref), namespace: isNamespace(ref) ? '' : ref.namespace }, ...rest);

export const removeWebhooks = (configuration: ObjectRef, names: string[]): ShellCommand =>
  kubectlOn(
    'patch',
    configuration,
    '-p',
    JSON.stringify({ webhooks: names.map((name) => ({ name, $patch: 'delete' })) }),
  );

export const inputLine = (input: string, value: string): InputLine => ({ input, value });

export const isCommand = (line: Fix | undefined): line is ShellCommand => typeof line === 'object' && 'program' in line;
export const isInput = (line: FixLine): line is InputLine => typeof line === 'object' && 'input' in line;

/** No command starts with a word and a colon. */
function readStoredLine(line: string): FixLine {
  const [, input, value = ''] = /^([a-z-]+): "?(.*?)"?$/.exec(line) ?? [];
  return input ? { input, value } : line;
}

export const linesOf = (fix: Fix = []): FixLine[] =>
  typeof fix === 'string' ? fix.split('\n').filter(Boolean).map(readStoredLine) : [fix].flat();

/** It fails, and changes nothing, if the finalizer is no longer in that position. */
export function removeFinalizer(object: ObjectRef & { finalizers: string[] }, finalizer: string): ShellCommand {
  const path = `/metadata/finalizers/${object.finalizers.indexOf(finalizer)}`;
  const patch = [
    { op: 'test', path, value: finalizer },
    { op: 'remove', path },
  ];
  return kubectlOn('patch', object, '--type=json', '-p', JSON.stringify(patch));
}
