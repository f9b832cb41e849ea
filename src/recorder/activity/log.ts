import type { ClientActivity } from '../../finalizers/client-activity.ts';
import { activityOf, agentOf, type Caller, type Client, type FinalizerNote, nameOf } from './clients.ts';
import { digest, type LocalProcess, type RunningProcess } from './processes.ts';
import { withRestart } from './restart.ts';
import { mayOperate, successorsAmong } from './successors.ts';
import { countRequest, departure, type Lane, newTraffic, processKey } from './traffic.ts';

/** What the recorder remembers of its clients. It does no I/O, and is told the time. */
export interface ActivityLog {
  /** Notes a request, which is a watch if it has a kind. Returns what to call when it ends. */
  begin(caller: Caller, watchedKind: string | undefined, now: number): (hasHungUp: boolean, now: number) => void;
  note(caller: Caller, note: FinalizerNote, now: number): void;
  /** Whether a request with this signature or agent may come from a client that is in the activity. */
  mayConcern(signature: string, agent?: string): boolean;
  isWatchedOrFinalized(kind: string): boolean;
  /** The programs of the clients that have changed a finalizer. */
  programs(): Set<string>;
  /** `running` has the processes that run those programs now. */
  activity(now: number, running?: RunningProcess[]): ClientActivity;
}

/** Clients, the kinds that each watched and the finalizers that each wrote, counted together. */
export const MOST_ENTRIES = 4000;
const MOST_PROCESSES = 64;
/** Of one client. */
export const MOST_LANES = 500;

const sizeOf = ({ watches, notes }: Client): number => 1 + watches.size + notes.size;

function laneOf(client: Client, { process, namespace = '' }: Caller, now: number): Lane | undefined {
  const key = `${processKey(process)} ${namespace}`;
  if (!client.lanes?.has(key)) client.lanes?.set(key, { ...newTraffic(now), process, namespace, finalized: new Set() });
  if (client.lanes && client.lanes.size > MOST_LANES) client.lanes = undefined;
  return client.lanes?.get(key);
}

export function createActivityLog(hasEnded: (process: LocalProcess) => boolean): ActivityLog {
  const clients = new Map<string, Client>();
  /** Those with a note. */
  const writers = new Set<Client>();
  const kinds = new Set<string>();
  let [size, isComplete] = [0, true];

  function dropEnded(client: Client, now: number): void {
    client.processes = client.processes.filter((process) => !hasEnded(process));
    if (client.program && client.processes.length === 0) client.endedAt ??= now;
  }

  function clientOf(caller: Caller, now: number): Client {
    const { process, signature, userAgent } = caller;
    const key = process ? digest(process.program, userAgent) : signature;
    const client: Client = clients.get(key) ?? {
      name: nameOf(caller),
      agent: agentOf(userAgent),
      signature,
      program: process?.program,
      processes: [],
      ...newTraffic(now),
      lanes: new Map(),
      notes: new Map(),
    };
    if (!clients.has(key)) size++;
    clients.set(key, client);
    client.signature = signature;
    client.kubeconfig = process?.kubeconfig;
    if (
      process &&
      !client.processes.some(({ pid, startTime }) => pid === process.pid && startTime === process.startTime)
    ) {
      dropEnded(client, now);
      client.processes = [...client.processes, process].slice(-MOST_PROCESSES);
      client.endedAt = undefined;
    }
    return client;
  }

  /** Frees a quarter of the room at a time, so that sorting is rare. Departed clients go first. */
  function forgetSome(now: number): void {
    if (size <= MOST_ENTRIES) return;
    const ranked = [...clients].map(([key, client]) => {
      dropEnded(client, now);
      const isIdle = client.openRequests + client.watches.size + client.notes.size === 0;
      const mayBeMissed = !isIdle && departure([client], [...client.watches.values()]) === undefined;
      return { key, client, mayBeMissed, rank: Number(mayBeMissed) * 2 + Number(client.notes.size > 0) };
    });
    ranked.sort((a, b) => a.rank - b.rank || a.client.lastSeenAt - b.client.lastSeenAt);
    for (const { key, client, mayBeMissed } of ranked) {
      if (size <= MOST_ENTRIES * 0.75) break;
      if (mayBeMissed) isComplete = false;
      clients.delete(key);
      writers.delete(client);
      size -= sizeOf(client);
    }
    kinds.clear();
    for (const { watches, notes } of clients.values()) {
      for (const kind of [...watches.keys(), ...notes.values().map((note) => note.kind)]) kinds.add(kind);
    }
  }

  return {
    begin(caller, kind, now) {
      const client = clientOf(caller, now);
      if (kind && !client.watches.has(kind)) size++;
      if (kind) kinds.add(kind);
      const both = [client, laneOf(client, caller, now)].filter((traffic) => traffic !== undefined);
      const ends = both.map((traffic) => countRequest(traffic, kind, now));
      for (const traffic of caller.isDeletingIt ? both : []) traffic.deletedAt = now;
      forgetSome(now);
      return (hasHungUp, endedAt) => {
        for (const end of ends) end(hasHungUp, endedAt);
      };
    },
    note(caller, note, now) {
      const client = clientOf(caller, now);
      const key = `${note.kind} ${note.finalizer}`;
      if (!client.notes.has(key)) size++;
      if (!client.notes.get(key)?.isCertain) client.notes.set(key, note);
      laneOf(client, caller, now)?.finalized.add(note.kind);
      writers.add(client);
      kinds.add(note.kind);
      forgetSome(now);
    },
    mayConcern: (signature, agent) =>
      writers.values().some(
        (client) =>
          client.signature === signature ||
          (client.agent === agent && agent !== '' && mayOperate(agent)) ||
          // Its program's other requests count too, and nothing but their process shows which those are.
          (client.processes.length > 0 && client.notes.values().some(({ kind }) => !client.watches.has(kind))),
      ),
    isWatchedOrFinalized: (kind) => kinds.has(kind),
    programs: () => new Set([...writers].flatMap(({ program }) => program ?? [])),
    activity(now, running = []) {
      const programs = Map.groupBy(clients.values(), (client) => client.program ?? client);
      const recorded = [...writers].flatMap((client) => {
        const program = programs.get(client.program ?? client) ?? [client];
        for (const one of program) {
          dropEnded(one, now);
          for (const lane of one.lanes?.values() ?? [])
            if (lane.process && lane.endedAt === undefined && hasEnded(lane.process)) lane.endedAt = now;
        }
        const others = { program, untraced: clients.get(client.signature) };
        return [...client.notes.values()]
          .flatMap((note) => activityOf(client, note, others, now))
          .map((one) => withRestart(one, client, program, running));
      });
      for (const client of clients.values()) dropEnded(client, now);
      const successors = successorsAmong([...clients.values()], now);
      return { clients: recorded, ...(successors.length > 0 && { successors }), isComplete };
    },
  };
}
