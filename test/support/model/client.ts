import { setImmediate } from 'node:timers/promises';
import { vi } from 'vitest';
import { pathOfId } from '../../../src/cluster/resources/reference.ts';
import { createMarkWriter } from '../../../src/marks/writer.ts';
import { createSecrets } from '../../../src/masking/secrets.ts';
import { parseCall } from '../../../src/recorder/api-call.ts';
import { createServer } from '../simulation/server.ts';
import { mergePatch } from '../simulation/store.ts';
import { resourceFor } from './kinds.ts';

const bodyOf = (object) => ({ type: 'application/merge-patch+json', bytes: Buffer.from(JSON.stringify(object ?? {})) });

function pathTo({ kind, metadata: { namespace = '', name } }, isCollection) {
  const { name: resource, version } = resourceFor(kind);
  return pathOfId({ resource, version, namespace, name: isCollection ? '' : name });
}

/** The recorder may pause, and then the fake clock has to go on. */
async function onTheClock(work) {
  let isDone = false;
  const done = work.finally(() => {
    isDone = true;
  });
  for (await setImmediate(); !isDone; await setImmediate()) vi.advanceTimersByTime(50);
  return done;
}

/** A job's or the platform's requests. With a `listener`, they pass its taps as they would in the recorder. */
export function createClient(store, listener) {
  const server = createServer(store);
  const api = { request: async (request) => server.serve(request), serverNow: store.now, secrets: createSecrets() };

  async function tapped(method, path, sent, act, statusOf) {
    const call = parseCall(method, path);
    const taps = listener.tappers.flatMap((tapper) => tapper(call, api) ?? []);
    let body = bodyOf(sent);
    for (const tap of taps) body = { ...body, bytes: (await tap.before?.(body)) ?? body.bytes };
    const object = act(JSON.parse(body.bytes));
    for (const tap of taps) {
      const marking = await tap.after?.(
        { status: statusOf(object), body: bodyOf(object), now: store.now() + 1000 },
        body,
      );
      if (!marking) continue;
      const { failure } = await createMarkWriter(api, false)(marking.object, marking.marks);
      marking.onWritten?.(failure);
    }
    return object && (store.current(object) ?? object);
  }

  const send = (method, path, sent, act, statusOf = (object) => (object ? 200 : 404)) =>
    listener ? onTheClock(tapped(method, path, sent, act, statusOf)) : act(sent);

  return {
    create: (wanted, program) =>
      send(
        'POST',
        pathTo(wanted, true),
        wanted,
        () => store.create(wanted, program),
        (made) => (made ? 201 : 409),
      ),
    /** By name. Undefined if it is not there. */
    read: (wanted) => send('GET', pathTo(wanted), undefined, () => store.current(wanted)),
    patch: (object, patch, program) =>
      send('PATCH', pathTo(object), patch, (sent) => store.patch(object, sent, program)),
    /** An update that gives this patch's result. */
    update: (object, patch, program) =>
      send('PUT', pathTo(object), mergePatch(object, patch), () => store.patch(object, patch, program)),
    /** It is gone at once: a client that replaces an object waits for that. */
    delete: (object, program) => send('DELETE', pathTo(object), undefined, () => store.erase(object, program)),
  };
}
