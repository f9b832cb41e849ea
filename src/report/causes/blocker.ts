import type { ClusterEvent } from '../../cluster/resources/kinds/events.ts';
import { isNamespace, type ObjectRef, referenceTo } from '../../cluster/resources/reference.ts';
import type { Policy } from '../../settings/settings.ts';
import type { FixLine, InputLine, ShellCommand } from '../fixes/fix.ts';
import type { Blocker } from '../model.ts';

/** What the words for a finding depend on, besides the finding. */
export interface Audience {
  policy: Pick<Policy, 'dryRun' | 'force' | 'keepFinalizers'>;
  /** The names of the namespaces in this teardown. */
  ours: ReadonlySet<string | undefined>;
  /** Those of them that no command may delete. */
  spared: ReadonlySet<string>;
  /** Those that a job created. Only for these is there advice on tests. */
  ofJobs: ReadonlySet<string | undefined>;
  /** Those whose pods were running until this teardown deleted them. */
  stoppedByUs: ReadonlySet<string | undefined>;
  /** The Warning events in them, by the UID of their object or else by its kind and name. */
  warnings: ReadonlyMap<string, ClusterEvent[]>;
}

/** `object` is the finding's subject unless it is given. */
export type Words = Pick<Blocker, 'summary' | 'advice' | 'blame'> &
  Partial<Pick<Blocker, 'object' | 'finalizer' | 'verdict' | 'said' | 'operator'>> & {
    evidence: (string | false | undefined)[];
    fix: FixLine[];
    /** What still works once the object is gone. */
    fixOnceCleared?: FixLine[];
  };

export const kubectl = (...words: string[]): ShellCommand => ({ program: 'kubectl', args: words });

/** A command on one object. The kind in front keeps a name from passing for a flag. */
export function kubectlOn(verb: string, ref: ObjectRef, ...rest: string[]): ShellCommand {
  return kubectl(...(ref.namespace && !isNamespace(ref) ? ['-n', ref.namespace] : []), verb, referenceTo(ref), ...rest);
}

export const inputLine = (name: string, value: string): InputLine => ({ input: name, value });
