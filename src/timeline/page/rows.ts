import type { LaneSubject, Timeline } from '../model.ts';

/** A lane as it is shown. */
export interface LaneRow {
  namespace: string;
  name: string;
  isNamespace: boolean;
  subjects: LaneSubject[];
}

const texts = new Map<LaneSubject, string>();

function textOf(subject: LaneSubject): string {
  const { object, spans, moments, logs } = subject;
  const parts = () => [
    object,
    ...[...spans, ...moments].map(({ detail }) => detail),
    ...logs.flatMap((log) => log.lines),
  ];
  if (!texts.has(subject)) texts.set(subject, parts().join('\n').toLowerCase());
  return texts.get(subject) ?? '';
}

/** The lanes with something that passes the filter and has every word. A namespace stays above any of its own. */
export function rowsOf({ namespaces }: Timeline, isTroubleOnly: boolean, search: string): LaneRow[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return namespaces.flatMap(({ name: namespace, lanes }) => {
    const [own, ...others] = lanes.map(({ name, subjects }, index): LaneRow => {
      const wanted = words.filter((word) => !`${namespace} ${name}`.toLowerCase().includes(word));
      const passes = (subject: LaneSubject): boolean =>
        (subject.isTroubled || !isTroubleOnly) && wanted.every((word) => textOf(subject).includes(word));
      return { namespace, name, isNamespace: index === 0, subjects: subjects.filter(passes) };
    });
    const shown = others.filter(({ subjects }) => subjects.length > 0);
    if (!own || own.subjects.length + shown.length === 0) return [];
    return [{ ...own, name: namespace, subjects: lanes[0]?.subjects ?? [] }, ...shown];
  });
}

export const timesOf = ({ spans, moments }: LaneSubject): number[] => [
  ...spans.flatMap(({ from, to }) => [from, to]),
  ...moments.map(({ at }) => at),
];

/** Pods that ran at the same time lie side by side, on at most `most` tracks. Beyond that they overlap. */
export function tracksOf(subjects: LaneSubject[], most: number): { count: number; of: Map<LaneSubject, number> } {
  const [ends, of] = [[] as number[], new Map<LaneSubject, number>()];
  const startOf = ({ spans }: LaneSubject): number => spans[0]?.from ?? 0;
  for (const subject of subjects.filter(({ spans }) => spans.length > 0).sort((a, b) => startOf(a) - startOf(b))) {
    const free = ends.findIndex((end) => end <= startOf(subject));
    const track = free >= 0 ? free : ends.length < most ? ends.length : of.size % most;
    ends[track] = Math.max(ends[track] ?? 0, subject.spans.at(-1)?.to ?? 0);
    of.set(subject, track);
  }
  return { count: ends.length, of };
}
