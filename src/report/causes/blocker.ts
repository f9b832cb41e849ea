import type { ClusterEvent } from '../../cluster/resources/events.ts';
import { isNamespace, type ObjectRef, referenceTo } from '../../cluster/resources/reference.ts';
import type { Policy } from '../../settings/settings.ts';
import type { Blocker } from '../model.ts';
import { shellCommand } from '../shell.ts';

/** What the words for a finding depend on, besides the finding. */
export interface Audience {
  policy: Pick<Policy, 'dryRun' | 'force' | 'keepFinalizers'>;
  /** The names of the namespaces in this teardown. */
  ours: ReadonlySet<string | undefined>;
  /** Those of them that no command may delete. */
  spared: ReadonlySet<string>;
  /** The Warning events in them, by the UID of their object or else by its kind and name. */
  warnings: ReadonlyMap<string, ClusterEvent[]>;
}

/** `object` is the finding's subject unless it is given. */
export type Words = Pick<Blocker, 'summary' | 'advice' | 'blame'> &
  Partial<Pick<Blocker, 'object' | 'finalizer' | 'verdict' | 'said'>> & {
    evidence: (string | false | undefined)[];
    fix: string[];
    /** What still works once the object is gone. */
    fixOnceCleared?: string[];
  };

export const kubectl = (...words: string[]): string => shellCommand(['kubectl', ...words]);

/** A command on one object. The kind in front keeps a name from passing for a flag. */
export function kubectlOn(verb: string, ref: ObjectRef, ...rest: string[]): string {
  return kubectl(...(ref.namespace && !isNamespace(ref) ? ['-n', ref.namespace] : []), verb, referenceTo(ref), ...rest);
}

/** A line for the step's `with:` block. A value that YAML or our list syntax would misread is quoted. */
export function inputLine(name: string, value: string): string {
  return `${name}: ${/^\w[\w./-]*$/.test(value) ? value : JSON.stringify(value)}`;
}
