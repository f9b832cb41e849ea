import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pathOfId } from '../../src/cluster/resources/reference.ts';
import { parseCall } from '../../src/recorder/api-call.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { holdShared } from '../../src/sharing/hold.ts';
import { appendEntry, readJournal } from '../../src/store/journal.ts';
import { holdsIn } from '../../src/store/remaining.ts';
import { at, KINDS } from '../support/decide.ts';

const ROLE = { resource: KINDS.role, version: 'v1', namespace: '', name: 'r', uid: 'u' };
const ownedBy = (owner, uid = 'u') => ({
  uid: 'u',
  labels: { 'kube-teardown/owner': owner },
  annotations: { 'kube-teardown/uid': uid },
});

/** `read` resolves to the marks that the recorder wants on an object that the job has read. */
function listen(settings = {}, later = { uid: 'u' }) {
  const directory = mkdtempSync(join(tmpdir(), 'hold-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const job = {
    id: 'us',
    directory,
    origin: {},
    leg: '',
    pin: {},
    startedAt: 0,
    settings: { ...DEFAULT_SETTINGS, scope: 'created', ...settings },
  };
  const [tapper, request] = [
    holdShared(job, { RUNNER_TEMP: directory }),
    vi.fn(async () => ({ ok: true, value: { metadata: later } })),
  ];
  function read(metadata, object = ROLE) {
    const body = { type: 'application/json', bytes: Buffer.from(JSON.stringify({ metadata })) };
    return tapper(parseCall('GET', pathOfId(object)), { request })?.after({ status: 200, body, now: 100_000 });
  }
  return { job, read, request };
}

test("another job's object is held, and the journal has it before the label is written", async () => {
  const { job, read } = listen();
  expect((await read(ownedBy('them'))).marks.labels).toEqual({ 'kube-teardown/holder-us': 'u' });
  expect(holdsIn(readJournal(job))).toEqual([{ ...ROLE, owner: 'them' }]);
});

test.for([
  ['has no owner', { uid: 'u' }],
  ["is the job's own", ownedBy('us')],
  ['has copied marks', ownedBy('them', 'another')],
  ['is being deleted', { ...ownedBy('them'), deletionTimestamp: at(1) }],
  ['is held already', { ...ownedBy('them'), labels: { ...ownedBy('them').labels, 'kube-teardown/holder-us': 'u' } }],
])('nothing is written to an object that %s', async ([, metadata]) => {
  expect(await listen().read(metadata)).toBeUndefined();
});

test('nothing is held in a dry run, after the job has let go, right after a refusal, or a second time', async () => {
  const [left, refused, cleared] = [listen(), listen(), listen()];
  appendEntry(left.job.directory, { leaving: true });
  (await refused.read(ownedBy('them'))).onWritten({ status: 403 });
  (await cleared.read(ownedBy('them'))).onWritten(undefined);

  for (const { read } of [listen({ dryRun: true }), left, refused, cleared])
    expect(await read(ownedBy('them'))).toBeUndefined();
});

test('a new object is looked at again, as its creator may be about to label it', async () => {
  const [fresh, old, inside] = [listen({}, ownedBy('them')), listen(), listen()];

  expect(await fresh.read({ uid: 'u', creationTimestamp: at(99) })).toMatchObject({ object: ROLE });
  await old.read({ uid: 'u', creationTimestamp: at(97) });
  await inside.read({ uid: 'u', creationTimestamp: at(99) }, { ...ROLE, namespace: 'default' });

  expect([fresh, old, inside].map(({ request }) => request.mock.calls.length)).toEqual([1, 0, 0]);
});
