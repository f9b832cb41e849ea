import { setImmediate } from 'node:timers/promises';
import { vi } from 'vitest';
import { createSession } from '../../../src/session/session.ts';
import { connect } from '../simulation/network.ts';
import { createServer } from '../simulation/server.ts';
import { SERVER, SETTINGS, STEPS } from './steps.ts';

const OVERTIME_MS = 10_000;

/** `beforeDelete` is told the path of each delete as it reaches the server. */
function startStep({ store, ledger, env }, job, name, { network, killAtMs, beforeDelete }) {
  const server = createServer(store, network.pageSize);
  function serve(request) {
    if (request.method === 'DELETE' && !request.body?.dryRun) beforeDelete?.(request.path);
    return server.serve(request);
  }
  const { api, calls } = connect(store, { ...server, serve }, network);
  const kill = new AbortController();
  if (killAtMs !== undefined) setTimeout(() => kill.abort('SIGTERM'), killAtMs);
  const startedAt = Date.now();
  const step = {
    name,
    calls,
    deadline: startedAt + SETTINGS.timeoutMs,
    hasFaults: network.faultRate > 0 || network.burst !== undefined,
  };
  const session = createSession({
    env,
    startedAt,
    secrets: api.secrets,
    signal: kill.signal,
    token: '',
    emit: ({ is, steps }) => Object.assign(step, { isLoading: is === 'workload' && steps === undefined }),
    choiceFor() {},
  });
  STEPS[name](session, { api, server: SERVER }, job)
    .then(
      (report) => Object.assign(step, { report }),
      (error) => Object.assign(step, { error }),
    )
    .then(() => {
      const present = ledger.things.filter(ledger.exists);
      Object.assign(step, { endedAt: Date.now(), isKilled: kill.signal.aborted, present });
      api.close();
    });
  return step;
}

/** Runs steps side by side on the fake clock, each from its `afterMs` on. */
export async function runSteps(world, all) {
  const [startedAt, steps] = [Date.now(), new Map()];
  const tickMs = Math.min(...all.map(({ network }) => network.tickMs));
  for (;;) {
    const waiting = all.filter((one) => !steps.has(one));
    for (const one of waiting.filter(({ afterMs = 0 }) => Date.now() >= startedAt + afterMs)) {
      one.onStart?.();
      steps.set(one, startStep(world, one.job, one.name, one));
    }
    const running = [...steps.values()].filter(({ endedAt }) => !endedAt);
    if (running.length + waiting.length === 0) return [...steps.values()];
    if (running.some(({ deadline }) => Date.now() >= deadline + OVERTIME_MS))
      throw new Error(`No report ${OVERTIME_MS} ms after the deadline`);
    // The answers of one tick arrive together, as they do in one turn of a real event loop.
    vi.advanceTimersByTime(running.length > 0 ? tickMs : 1000);
    // The engine is imported in real time, during which the fake clock has to stand still.
    await (running.some(({ isLoading }) => isLoading) ? vi.dynamicImportSettled() : setImmediate());
  }
}

export const runStep = async (world, job, name, options) => (await runSteps(world, [{ job, name, ...options }]))[0];
