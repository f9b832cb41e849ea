import type { RecordedClient, Successor } from '../client-activity.ts';
import { readingOf } from '../evidence.ts';
import {
  CONFIDENCE,
  type Operator,
  type Question,
  type Setting,
  type Signal,
  type Standing,
  whoIs,
} from '../signal.ts';
import { RECONNECT_MS, WATCH_BACK_OFF_MS } from '../timing.ts';

function standingOf(client: RecordedClient, at: number, { graceMs, startedAt }: Setting): Standing | undefined {
  const { isWatching, hasWatched, lastSeenAt, leftAt } = client;
  const seen = { facts: { is: 'client', isWatching, lastSeenAt }, aliveAt: lastSeenAt } as const;
  if (isWatching) return { ...seen, state: 'live' };
  // One that never watched the kind and has ended was a script, such as `kubectl patch`.
  if (leftAt !== undefined)
    return hasWatched ? { ...seen, state: 'absent', provenAt: leftAt + RECONNECT_MS } : undefined;
  // One that polls makes no request while it cleans up.
  const patience = hasWatched || lastSeenAt > startedAt ? WATCH_BACK_OFF_MS : Math.max(graceMs, RECONNECT_MS);
  if (at < lastSeenAt + patience) return { ...seen, state: 'live' };
  return hasWatched ? { ...seen, state: 'idle' } : undefined;
}

/** For a field manager, or the first word of a finalizer. */
const isOperatorsName = (manager: string): boolean => /^kopf$|(manager|operator|controller)$/i.test(manager);

/** `go run` calls an operator's program `main`, where its image calls it `manager`. */
const programOf = (agent: string): string => agent.toLowerCase().replace(/^main$/, 'manager');

/**
 * Those that go by the name of whoever added the finalizer, in a pod or here, and are ready to work on its object. If it
 * came with the manifest, any program that watches the kind may be its operator.
 */
function successorsOf(
  { resource, namespace, finalizer, managers }: Question,
  adders: RecordedClient[],
  all: Successor[],
): RecordedClient[] {
  const recorded = new Set(adders.flatMap(({ agent }) => agent ?? []));
  const programs = new Set(
    [...recorded, ...[...managers, finalizer.split('.', 1)[0] ?? ''].filter(isOperatorsName)].map(programOf),
  );
  return all
    .filter(({ kind, agent }) =>
      kind ? kind === resource.name && (programs.size === 0 || programs.has(programOf(agent))) : recorded.has(agent),
    )
    .filter((one) => (one.namespace ?? namespace) === namespace)
    .map((one) => ({
      ...one,
      ...{ kind: resource.name, finalizer, isWatching: one.kind !== undefined, hasWatched: true },
      // A standby may never get to lead, so its time runs from when the leader was last seen.
      lastSeenAt: one.kind
        ? one.lastSeenAt
        : Math.min(one.lastSeenAt, Math.max(...adders.map((adder) => adder.lastSeenAt))),
    }));
}

/** The clients on this machine that were seen to add this finalizer, or took over from them, and that work in its namespace. */
export function recordedOperators(question: Question, setting: Setting): Operator[] {
  const { resource, finalizer, namespace } = question;
  const { value, at } = readingOf(setting.evidence, 'recorder');
  const clients = (value?.clients ?? []).filter(
    (one) => one.kind === resource.name && one.finalizer === finalizer && (one.namespace ?? namespace) === namespace,
  );
  const signals: [Signal] = [{ source: 'recorder', confidence: CONFIDENCE.named }];
  const operatorOf = (name: string, standing: Standing): Operator => ({
    ...whoIs('Client', undefined, name),
    ...standing,
    grants: [],
    signals,
  });
  const known = [...clients, ...successorsOf(question, clients, value?.successors ?? [])].flatMap((client, index) => {
    const standing = standingOf(client, at, setting);
    return standing ? [{ ...operatorOf(client.name, standing), id: `Client ${index}/${client.name}` }] : [];
  });
  for (const name of new Set(value?.connected))
    known.push(operatorOf(name, { state: 'live', facts: { is: 'connected' } }));
  if (value?.isComplete === false)
    known.push(operatorOf('that the recorder lost count of', { state: 'unseen', facts: { is: 'remote' } }));
  return known;
}
