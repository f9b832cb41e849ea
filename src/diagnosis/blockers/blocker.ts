import { type Item, referenceTo } from '../../cluster/resources/objects.ts';
import type { Blocker } from '../../report/model.ts';
import { shellCommand } from '../../report/shell.ts';
import { NAMESPACE_KIND } from '../snapshot.ts';

type Draft = Pick<Blocker, 'cause' | 'object' | 'summary' | 'advice' | 'blame'> &
  Partial<Pick<Blocker, 'finalizer' | 'verdict'>> & { evidence: (string | false | undefined)[]; fix: string[] };

export function blocker({ cause, object, finalizer, verdict, summary, evidence, advice, fix, blame }: Draft): Blocker {
  return {
    cause,
    object,
    finalizer: finalizer ?? null,
    verdict: verdict ?? null,
    summary,
    evidence: evidence.filter(Boolean).join('\n'),
    advice,
    fix: fix.join('\n'),
    blame,
    cleared: false,
  };
}

export const kubectl = (...words: string[]): string => shellCommand(['kubectl', ...words]);

/** A command on one object. The kind in front keeps a name from passing for a flag. */
export function kubectlOn(verb: string, item: Item, ...rest: string[]): string {
  return kubectl(...(item.kind === NAMESPACE_KIND ? [] : ['-n', item.namespace]), verb, referenceTo(item), ...rest);
}

/** A line for the step's `with:` block. A value that YAML or our list syntax would misread is quoted. */
export function inputLine(name: string, value: string): string {
  return `${name}: ${/^\w[\w./-]*$/.test(value) ? value : JSON.stringify(value)}`;
}

/** The same for a blocker however often it is found. */
export const identityOf = ({ cause, object, finalizer, summary }: Blocker): string =>
  `${cause} ${object} ${finalizer} ${summary}`;
