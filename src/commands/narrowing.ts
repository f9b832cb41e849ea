import type { Namespace } from '../cluster/resources/namespaces.ts';
import type { Found } from '../session/find/namespaces.ts';

/** What `--older-than` and `--terminating` ask for. They only ever leave namespaces out. */
export interface Narrowing {
  olderThanMs: number | undefined;
  isTerminating: boolean;
}

export const isNarrowing = ({ olderThanMs, isTerminating }: Narrowing): boolean =>
  isTerminating || olderThanMs !== undefined;

export const ageSecondsOf = ({ createdAt }: Namespace, serverNow: number): number =>
  Math.max(0, Math.round((serverNow - createdAt) / 1000));

export function whyLeftOut(
  { createdAt, deletedAt }: Namespace,
  { olderThanMs, isTerminating }: Narrowing,
  serverNow: number,
): string | undefined {
  if (isTerminating && deletedAt === undefined) return 'It is not Terminating.';
  const isYoung = olderThanMs !== undefined && serverNow - createdAt < olderThanMs;
  return isYoung ? 'It is younger than --older-than.' : undefined;
}

/** One that was asked for by name is reported as left out. One that a search found is dropped. */
export function narrow({ entries, missing }: Found, narrowing: Narrowing, serverNow: number): Found {
  const left = entries.flatMap((entry) => {
    const notDue = whyLeftOut(entry.seen, narrowing, serverNow);
    if (!notDue) return [entry];
    return entry.source === 'search' ? [] : [{ ...entry, notDue }];
  });
  return { entries: left, missing };
}
