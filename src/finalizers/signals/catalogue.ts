import { matchesAnyGlob } from '../../settings/glob.ts';
import { type Candidate, CONFIDENCE, type Operator, type Question, type Signal, whoIs } from '../signal.ts';

/** Helm puts the release's name in front. */
export function isUsualName(names: string[], { entry }: Question): boolean {
  const globs = (entry?.owners ?? []).flatMap((owner) => [owner, `*-${owner}`]);
  return names.some((name) => matchesAnyGlob(name, globs));
}

export function catalogueSignals({ name, workload }: Candidate, question: Question): Signal[] {
  // A project's workloads share their labels, so only the name singles one out.
  const confidence = isUsualName([name], question)
    ? CONFIDENCE.named
    : isUsualName(workload?.labels ?? [], question) && CONFIDENCE.particular;
  return confidence ? [{ source: 'catalogue', confidence }] : [];
}

/** A controller that runs inside the distribution's server, as those of k3s do. */
export function controlPlaneOperators({ entry }: Question): Operator[] {
  if (!entry?.hasNoPod) return [];
  const who = whoIs('ControlPlane', undefined, '');
  const signal: Signal = { source: 'catalogue', confidence: CONFIDENCE.named };
  return [{ ...who, grants: [], state: 'unseen', facts: { is: 'no-pod' }, signals: [signal] }];
}
