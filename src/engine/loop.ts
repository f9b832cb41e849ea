import { setMaxListeners } from 'node:events';
import { hostname } from 'node:os';
import { pause } from '../clock/pause.ts';
import type { Api } from '../cluster/client/api.ts';
import { isOpen } from './lookup.ts';
import type { EngineEvent } from './observation.ts';
import type { TeardownOrder } from './order.ts';
import { withLeftToHolders } from './outside/left-to-holders.ts';
import { type Plan, plan } from './plan.ts';
import { createReader } from './read.ts';
import { newRecord } from './reduce/start.ts';
import { reduce } from './reduce.ts';
import type { ClusterState } from './state.ts';
import { LAST_LOOK_MS, POLL_LATEST_MS } from './timing.ts';
import { createWriter } from './writes/write.ts';

export interface EngineRun {
  state: ClusterState;
  plan: Plan;
  /** An error of our own that cut the work short. */
  fault?: unknown;
}

/** Answers that come close together are planned on together: the more so, the more there is to plan for. */
const restAfter = (planningMs: number, namespaces: number): number =>
  Math.min(Math.max(2, namespaces, (planningMs - 15) * 10), POLL_LATEST_MS);

/** A watch does not count: it is never answered in full. */
function requestsAddedBy(event: EngineEvent): number {
  if (event.is === 'sent' || event.is === 'written') return event.is === 'sent' ? 1 : -1;
  if ((event.is !== 'asked' && event.is !== 'read') || event.read.of === 'watch') return 0;
  return event.is === 'asked' ? 1 : -1;
}

/** Reads, plans and writes, for all namespaces at once, until they are gone or time is up. */
export async function runEngine(
  api: Api,
  order: TeardownOrder,
  onPlan: (state: ClusterState, plan: Plan) => void,
): Promise<EngineRun> {
  const state = newRecord(order, { host: hostname(), namespace: order.inventory.ownNamespace }, Date.now());
  let fault: unknown;
  let lastOpen: Plan | undefined;

  function apply(event: EngineEvent): void {
    const at = Date.now();
    reduce(state, { ...event, at, skew: api.serverNow() - at });
  }

  async function runUntil(deadline: number, outer?: AbortSignal): Promise<void> {
    const stop = new AbortController();
    const signal = outer ? AbortSignal.any([stop.signal, outer]) : stop.signal;
    setMaxListeners(0, signal);
    const timer = setTimeout(() => stop.abort(), Math.max(0, deadline - Date.now()));
    let [news, allAnswered] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    let unanswered = 0;
    function fail(error: unknown): void {
      fault ??= error;
      stop.abort();
    }
    function note(event: EngineEvent): void {
      // What was cut off says less than what came before it.
      if (signal.aborted) return;
      apply(event);
      if (event.is !== 'asked' && event.is !== 'sent') news.resolve();
      const change = requestsAddedBy(event);
      unanswered += change;
      if (change < 0 && unanswered === 0) allAnswered.resolve();
    }
    const [read, write] = [
      createReader(api, order.inventory, new Set(state.namespaces.keys()), note, signal),
      createWriter(api, state, note, signal),
    ];
    try {
      while (!signal.aborted) {
        const began = Date.now();
        const next = plan(state, began);
        apply({ is: 'planned', plan: next });
        if (state.closedAt === undefined) lastOpen = next;
        onPlan(state, next);
        if (next.isDone) break;
        [news, allAnswered] = [Promise.withResolvers(), Promise.withResolvers()];
        const { wakeAt } = next;
        const open = state.namespaces.values().filter(isOpen).toArray();
        const rest = restAfter(Date.now() - began, open.length);
        write(next.steps).catch(fail);
        read(next.reads).catch(fail);
        await pause(rest, signal, allAnswered.promise);
        await pause(Math.min(wakeAt - Date.now(), POLL_LATEST_MS), signal, news.promise);
      }
    } catch (error) {
      fail(error);
    }
    clearTimeout(timer);
    stop.abort();
  }

  await runUntil(order.deadline, order.signal);
  apply({ is: 'closed' });
  await runUntil(Date.now() + LAST_LOOK_MS);
  const last = plan(state, Date.now());
  return { state, plan: { ...last, selection: withLeftToHolders(last.selection, lastOpen?.selection) }, fault };
}
