import { createSecrets } from '../../../src/masking/secrets.ts';
import { seeded } from '../fault-proxy.ts';
import { refusal } from './server.ts';

const noAnswer = (code, rest) => ({ ok: false, failure: { status: 0, code, message: code, ...rest } });
const unsure = ({ method }) => (method === 'GET' ? {} : { unsure: true });

/** What may become of a call, as its caller sees it after the transport's retries. `hang` is never answered. */
export const FAULTS = {
  throttle: { answer: () => refusal(429, 'TooManyRequests') },
  error: { answer: () => refusal(500, 'InternalError', 'etcdserver: leader changed') },
  gateway: {
    answer: (request) => ({ ok: false, failure: { status: 502, message: 'Bad Gateway', ...unsure(request) } }),
  },
  lostAnswer: {
    answer(request, serve) {
      serve();
      return noAnswer('ECONNRESET', unsure(request));
    },
  },
  sentTwice: {
    answer(request, serve) {
      serve();
      const second = serve();
      return second.ok ? second : { ok: false, failure: { ...second.failure, ...unsure(request) } };
    },
  },
  slowRequest: { thereMs: 4000 },
  slowAnswer: { backMs: 4000 },
  hang: { answer: () => undefined },
};

/** `breaks` and `expires` end within seconds; `silent` opens and then says nothing; `hangs` never opens. */
export const WATCHES = ['works', 'refused', 'breaks', 'expires', 'silent', 'hangs'];

/**
 * An `Api` that reaches a simulated server. Each way takes up to `latencyMs`, so answers overtake each other, and
 * `faultRate` of the calls meet one of `faults`. During a `burst`, all are throttled. `calls` records every request, with the changes that it made.
 */
export function connect(
  store,
  server,
  { seed = 1, latencyMs = 0, faults = [], faultRate = 0, watches = 'works', burst } = {},
) {
  const random = seeded(seed);
  const [calls, underWay, openedAt] = [[], new Set(), Date.now()];
  const isThrottled = () =>
    burst && Date.now() >= openedAt + burst.afterMs && Date.now() < openedAt + burst.afterMs + burst.ms;
  const travel = (extraMs = 0) => 1 + Math.floor(random() * (latencyMs + extraMs));

  function call({ signal }, start) {
    if (signal?.aborted) return Promise.resolve(noAnswer('ABORT_ERR'));
    const { promise, resolve } = Promise.withResolvers();
    const abort = () => end(noAnswer('ABORT_ERR'));
    function end(result) {
      underWay.delete(abort);
      signal?.removeEventListener('abort', abort);
      resolve(result);
    }
    underWay.add(abort);
    signal?.addEventListener('abort', abort);
    start(end, () => underWay.has(abort));
    return promise;
  }

  const request = (sent) =>
    call(sent, (end, isOpen) => {
      const chance = random() < faultRate ? faults[Math.floor(random() * faults.length)] : undefined;
      const fault = isThrottled() ? 'throttle' : chance;
      const { answer = (_, serve) => serve(), thereMs, backMs } = FAULTS[fault] ?? {};
      const { signal, ...rest } = sent;
      const record = { ...rest, fault, sentAt: Date.now(), changes: [] };
      calls.push(record);
      // A request that is on its way arrives even if its caller has given up.
      setTimeout(() => {
        const from = store.changes.length;
        const result = answer(sent, () => server.serve(sent));
        record.changes = store.changes.slice(from);
        if (!result) return;
        setTimeout(() => {
          if (isOpen()) Object.assign(record, { answeredAt: Date.now(), failure: result.failure });
          end(result);
        }, travel(backMs));
      }, travel(thereMs));
    });

  const watch = (sent, on) =>
    call(sent, (end, isOpen) => {
      calls.push({ method: 'WATCH', path: sent.path, sentAt: Date.now(), changes: [] });
      let lastAt = 0;
      // One stream keeps its order, however long each part of it takes.
      function deliver(action) {
        lastAt = Math.max(lastAt, Date.now() + travel());
        setTimeout(() => isOpen() && action(), lastAt - Date.now());
      }
      function accept() {
        if (watches === 'refused') {
          const message = 'User "ci" cannot watch resource "any" in API group ""';
          return deliver(() => end(refusal(403, 'Forbidden', message)));
        }
        if (!server.serves(sent)) return deliver(() => end(refusal(404, 'NotFound')));
        deliver(() => on.open());
        if (watches === 'silent') return;
        const stop = server.watch(sent, (event) => isOpen() && deliver(() => on.event(event)));
        const ending = {
          breaks: noAnswer('ECONNRESET'),
          expires: refusal(410, 'Expired', 'too old resource version'),
        }[watches];
        setTimeout(
          () => {
            stop();
            deliver(() => end(ending ?? { ok: true, value: undefined }));
          },
          ending ? random() * 6000 : Number(sent.query.timeoutSeconds ?? 1800) * 1000,
        );
      }
      if (watches !== 'hangs') setTimeout(accept, travel());
    });

  function close() {
    for (const abort of underWay) abort();
  }
  return { api: { request, watch, close, serverNow: store.now, secrets: createSecrets() }, calls };
}
