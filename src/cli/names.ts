import { isGlob } from '../settings/glob.ts';
import { checkNamespaceName } from '../settings/names.ts';
import { UsageError } from '../settings/usage-error.ts';

/** Takes the `namespace/NAME` that `kubectl get -o name` prints. */
export function parseNames(args: string[]): string[] {
  const glob = args.find(isGlob);
  if (glob)
    throw new UsageError(
      `NAME: expected an exact name; received the pattern ${JSON.stringify(glob)}. Patterns go after --match, which delete and list take.`,
    );
  return args.map((arg) => checkNamespaceName('NAME', arg.replace(/^(ns|namespaces?)\//, '')));
}
