import type { Note, Report } from '../model.ts';
import { type Block, count, list, names, paragraph, ROOMY } from '../render/document.ts';
import { age } from './listing.ts';

/** A namespace that `delete` is about to take. */
export interface SignsOfLife {
  name: string;
  ageSeconds: number;
  phase: 'Active' | 'Terminating';
  /** The names of its running pods; undefined if they could not be listed. */
  pods: string[] | undefined;
}

const rankOf = ({ pods }: SignsOfLife): number => (pods ? pods.length : 0.5);

/** Those with running pods come last, where they are still on the screen when the question is asked. */
export function layOutSignsOfLife(
  all: SignsOfLife[],
  inUse: { name: string; reason: string }[],
  notes: Note[],
): Block[] {
  const going = new Set(all.map(({ name }) => name));
  const users = (label: string, isGoing: boolean): Block[] => {
    const some = inUse.filter(({ name }) => going.has(name) === isGoing);
    return list(label, [...Map.groupBy(some, ({ reason }) => reason)], ROOMY.items, ([reason, alike]) => [
      ...names(
        alike.map(({ name }) => name),
        5,
      ),
      `: ${reason}`,
    ]);
  };
  const rows = all
    .toSorted((a, b) => rankOf(a) - rankOf(b) || b.ageSeconds - a.ageSeconds)
    .map(({ name, ageSeconds, phase, pods }) => ({
      tone: pods?.length === 0 ? ('neutral' as const) : ('warning' as const),
      cells: [
        [{ name }],
        [age(ageSeconds)],
        [phase],
        pods?.length ? [`${pods.length}: `, ...names(pods, 3)] : [pods ? '0' : 'unknown'],
      ],
    }));
  const live = all.flatMap(({ name, pods }) => (pods?.length ? [name] : []));
  const unknown = all.filter(({ pods }) => !pods).length;
  const running = [`Pods are running in ${count(live.length, 'namespace')}: `, ...names(live, 10), '.'];
  return [
    { kind: 'table', head: ['Namespace', 'Age', 'Phase', 'Running pods'], rows },
    ...users('In use, and passed over', false),
    ...users('In use, and to be deleted because you named it', true),
    ...notes.map(({ message }) => paragraph([message])),
    ...(live.length > 0 ? [paragraph(running)] : []),
    ...(unknown > 0 ? [paragraph([`The pods of ${count(unknown, 'namespace')} could not be listed.`])] : []),
  ];
}

export function withSignsOfLife<T extends Report>(report: T, all: SignsOfLife[]): T {
  const byName = new Map(all.map((one) => [one.name, one]));
  const namespaces = report.namespaces.map((one) => {
    const signs = byName.get(one.name);
    return signs ? { phase: signs.phase, ...one, ageSeconds: signs.ageSeconds, runningPods: signs.pods?.length } : one;
  });
  return { ...report, namespaces };
}
