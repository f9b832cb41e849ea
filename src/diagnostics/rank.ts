import { type Diagnosis, type DiagnosisKind, runOf } from './diagnosis.ts';
import type { PodState } from './snapshot.ts';

/** No other pod's failure brings these about. */
const ORIGINS: DiagnosisKind[] = ['out-of-memory', 'pod-refused', 'cannot-start', 'cannot-set-up', 'unschedulable'];
/** A program does these when something that it needs is down, too. */
const SYMPTOMS: DiagnosisKind[] = ['crashed', 'probe-failed', 'job-failed', 'init-unfinished', 'not-ready'];
/** These may be over, or harm nothing. */
const ASIDES: DiagnosisKind[] = [
  'pod-failed',
  'claim-pending',
  'resource-failed',
  'logged-errors',
  'restarted',
  'warning-event',
  'log',
];

const KINDS: DiagnosisKind[] = [...ORIGINS, ...SYMPTOMS, ...ASIDES];

type Ranked = { kind: DiagnosisKind; isHealed?: boolean | undefined };
const placeOf = ({ kind, isHealed }: Ranked): number => KINDS.indexOf(kind) + (isHealed ? KINDS.length : 0);

const podIn = (one: Diagnosis): PodState | undefined => ('pod' in one ? one.pod : runOf(one)?.pod);
const restartsOf = (one: Diagnosis): number => ('container' in one ? one.container.restarts : 0);

/** A Service is mostly named as its workload is, or with a word more, as in `db-headless`. */
function calls(caller: PodState | undefined, callee: PodState | undefined): boolean {
  const name = callee?.workload?.split('/')[1] ?? callee?.name;
  return caller?.hosts.some((host) => host === name || host.startsWith(`${name}-`)) ?? false;
}

function followsFrom(effect: Diagnosis, cause: Diagnosis): boolean {
  const [pod, other] = [podIn(effect), podIn(cause)];
  if (cause.kind === 'claim-pending')
    return pod?.claims.some((claim) => cause.objects.includes(`persistentvolumeclaims/${claim}`)) ?? false;
  if (!SYMPTOMS.includes(effect.kind) || !SYMPTOMS.includes(cause.kind)) return false;
  return calls(pod, other) && !calls(other, pod);
}

/** Orders the diagnoses of one namespace by their kind, but each after those that it may follow from. */
export function rank(diagnoses: Diagnosis[]): Diagnosis[] {
  // What has crashed most often has been failing longest.
  const byKind = diagnoses.toSorted((a, b) => placeOf(a) - placeOf(b) || restartsOf(b) - restartsOf(a));
  const causes = byKind.filter(
    ({ kind, isHealed }) => !isHealed && (kind === 'claim-pending' || SYMPTOMS.includes(kind)),
  );
  const [ranked, met] = [[] as Diagnosis[], new Set<Diagnosis>()];
  function place(one: Diagnosis): void {
    if (met.has(one)) return;
    met.add(one);
    for (const cause of causes) if (followsFrom(one, cause)) place(cause);
    ranked.push(one);
  }
  byKind.forEach(place);
  return ranked;
}

/** Merges the ranked lists of several namespaces. Each keeps its order: a cause is as urgent as what follows it. */
export function likeliestFirst<T extends Ranked>(lists: T[][]): T[] {
  const urgencyOf = (some: T[]): number => Math.min(...some.map(placeOf));
  const weighed = lists.flatMap((list) => list.map((one, index) => ({ one, place: urgencyOf(list.slice(index)) })));
  return weighed.sort((a, b) => a.place - b.place).map(({ one }) => one);
}
