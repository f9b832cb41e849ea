import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import QuickLRU from 'quick-lru';
import type { ClientActivity } from '../../finalizers/client-activity.ts';
import type { ApiCall } from '../api-call.ts';
import { isWrite, namespaceRequestOf, selectedBy } from '../api-call.ts';
import { createPending } from '../pending.ts';
import type { Tapper } from '../tap.ts';
import { agentOf, type Caller } from './clients.ts';
import type { FinalizerChange } from './finalizer-change.ts';
import { tapFinalizers } from './finalizer-change.ts';
import { createActivityLog } from './log.ts';
import { digest, findProcess, findRunning, hasEnded, type LocalProcess } from './processes.ts';
import { hasSentCloseFirst } from './websocket-close.ts';

/** Follows the requests that pass through the recorder, and writes what matters into the log. */
export interface Observer {
  /** Without a response, it is an upgrade. Returns how to tap it, if it may change a finalizer. */
  observe(call: ApiCall | undefined, request: IncomingMessage, response?: ServerResponse): Tapper | undefined;
  activity(): Promise<ClientActivity>;
}

const LIKELY_PIDS = 4;
const LONGEST_KIND = 317;
const MOST_DELETERS = 1000;
const CATCH_UP_MS = 1000;

/** Resolves when the request is over, with whether it was the client that ended it. */
function ending(socket: Socket, response: ServerResponse | undefined): Promise<{ hasHungUp: boolean; at: number }> {
  return new Promise((resolve) => {
    function end(): void {
      // When the cluster's side ends or fails, we end or destroy ours before the client does.
      const isOurs = response ? response.writableEnded : socket.writableEnded;
      const hasHungUp = hasSentCloseFirst(socket) || (!isOurs && (socket.readableEnded || socket.errored !== null));
      resolve({ hasHungUp, at: Date.now() });
    }
    if (response) response.once('close', end);
    else socket.prependOnceListener('end', end).once('close', end);
  });
}

export function createObserver(): Observer {
  const log = createActivityLog(hasEnded);
  const lookups = new WeakMap<Socket, Promise<LocalProcess | undefined>>();
  const pending = createPending();
  let likelyPids: number[] = [];

  /** By namespace: the signature of its latest delete. */
  const deleters = new QuickLRU<string, string>({ maxSize: MOST_DELETERS });

  async function lookUp({ remotePort = 0, localPort = 0 }: Socket): Promise<LocalProcess | undefined> {
    const found = await findProcess(remotePort, localPort, likelyPids);
    if (found) likelyPids = [...new Set([found.pid, ...likelyPids])].slice(0, LIKELY_PIDS);
    return found;
  }

  function observe(call: ApiCall | undefined, request: IncomingMessage, response?: ServerResponse): Tapper | undefined {
    const { socket, headers } = request;
    const kind = call && !call.subresource && call.resource.length <= LONGEST_KIND ? call.resource : undefined;
    const watched = call?.verb === 'watch' ? kind : undefined;
    const written = call?.name && isWrite(call) ? kind : undefined;
    const userAgent = headers['user-agent'] ?? '';
    const signature = digest(userAgent, headers.authorization, headers['impersonate-user'], headers['kubectl-session']);
    const about = namespaceRequestOf(call);
    // Whoever has deleted a namespace, and now waits for it to go, is not at work in it.
    if (about?.verb === 'look' && deleters.get(about.name) === signature) return undefined;
    const deletion = about?.verb === 'delete' ? { namespace: about.name, isDeletingIt: true } : undefined;
    if (deletion) deleters.set(deletion.namespace, signature);
    const isOfInterest = watched || lookups.has(socket) || log.mayConcern(signature, agentOf(userAgent));
    if (!written && !isOfInterest) return undefined;
    const namespace = call && (call.namespace || selectedBy(call, 'namespace'));
    const [beganAt, ended] = [Date.now(), ending(socket, response)];
    let caller: Promise<Caller> | undefined;

    async function enter(): Promise<Caller> {
      const lookup = lookups.get(socket) ?? lookUp(socket);
      lookups.set(socket, lookup);
      const found = { userAgent, signature, process: await lookup, namespace, ...deletion };
      const end = log.begin(found, watched, beganAt);
      void ended.then(({ hasHungUp, at }) => end(hasHungUp, at));
      return found;
    }
    function identify(): Promise<Caller> {
      caller ??= pending.add(enter());
      return caller;
    }
    if (isOfInterest) void identify();

    if (!written) return undefined;
    const note = async (change: Promise<FinalizerChange | undefined>): Promise<void> => {
      const { finalizers = [], isCertain = false } = (await change) ?? {};
      for (const finalizer of finalizers)
        log.note(await identify(), { kind: written, finalizer, isCertain }, Date.now());
    };
    return (write, api) =>
      tapFinalizers(write, api, {
        mayDropFinalizer: write.verb !== 'patch' && log.isWatchedOrFinalized(written),
        identify,
        onChange: (change) => void pending.add(note(change)).catch(() => {}),
      });
  }

  return {
    observe,
    async activity() {
      const running = await findRunning(log.programs());
      const hasCaughtUp = await pending.settle(CATCH_UP_MS);
      const activity = log.activity(Date.now(), running);
      // A request that is not in the log yet may be that of a client that has come back.
      if (hasCaughtUp) return activity;
      return {
        ...activity,
        clients: activity.clients.map((client) => ({ ...client, leftAt: undefined })),
        isComplete: false,
      };
    },
  };
}
