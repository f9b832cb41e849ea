import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { adoptEntries, appendEntry, readJournal, startJournal } from '../../src/store/journal.ts';
import { addPolicy, settingsOf } from '../../src/store/related-jobs.ts';
import { isFinished, untouchedIn, wasLeftUnfinished } from '../../src/store/remaining.ts';

const test = base.extend('job', ({ task }, { onCleanup }) => {
  const directory = mkdtempSync(join(tmpdir(), `journal-${task.id}-`));
  onCleanup(() => rmSync(directory, { recursive: true, force: true }));
  startJournal(directory, true);
  return { directory, settings: { ...DEFAULT_SETTINGS, scope: 'created', protect: ['first'] } };
});

const [A, B] = [
  { name: 'a', uid: 'uid-a' },
  { name: 'b', uid: 'uid-b' },
];
const NOTHING = { protect: [], keepObjects: [], keepFinalizers: [] };

test('a line that a kill cut short costs only itself', ({ job }) => {
  appendEntry(job.directory, { namespace: A });
  appendFileSync(join(job.directory, 'claims.jsonl'), '{"name":"cu');
  appendEntry(job.directory, { namespace: B });

  const journal = readJournal(job);

  expect([[...journal.namespaces.values()], [...journal.damaged]]).toEqual([[A, B], ['claims.jsonl']]);
});

test('each read goes on from where the last one ended', ({ job }) => {
  appendEntry(job.directory, { namespace: A });
  readJournal(job);
  const file = join(job.directory, 'claims.jsonl');
  writeFileSync(file, 'x'.repeat(statSync(file).size));
  appendEntry(job.directory, { namespace: B });

  const { namespaces, damaged } = readJournal(job);

  expect([[...namespaces.values()], damaged.size]).toEqual([[A, B], 0]);
});

test('an entry of a later release is passed over without a warning', ({ job }) => {
  appendFileSync(join(job.directory, 'journal.jsonl'), '{"restored":{"name":"x"}}\n');

  expect(readJournal(job).damaged.size).toBe(0);
});

test('what cannot be written is still known, and is handed over once', ({ job }) => {
  const gone = { directory: join(job.directory, 'gone') };
  appendEntry(gone.directory, { namespace: A });
  adoptEntries(gone.directory, [{ namespace: A }, { namespace: B }]);
  adoptEntries(gone.directory, [{ namespace: { name: '../x', uid: 'u' } }]);

  expect([...readJournal(gone).namespaces.values()]).toEqual([A, B]);
});

test('a job is unfinished from a begun delete until its result, and again after a later create', ({ job }) => {
  const states = [{ namespace: A }, { begun: [A] }, { results: [{ uid: A.uid, outcome: 'deleted' }] }, { namespace: B }]
    .values()
    .map((entry) => appendEntry(job.directory, entry) ?? readJournal(job))
    .map((journal) => [wasLeftUnfinished(journal), isFinished(journal, 'dependents')]);

  expect([...states]).toEqual([
    [false, false],
    [true, false],
    [false, true],
    [false, false],
  ]);
  expect(untouchedIn(readJournal(job), 'dependents').namespaces).toEqual([B]);
});

test('what a step adds can only make later steps keep more', ({ job }) => {
  addPolicy([job], { ...NOTHING, protect: ['second'], cleanup: 'never', scope: 'namespaces' });
  addPolicy([job], { ...NOTHING, keepFinalizers: ['a.io/*'], cleanup: 'always', scope: 'created' });

  expect(settingsOf(job)).toMatchObject({
    protect: ['first', 'second'],
    keepFinalizers: ['a.io/*'],
    cleanup: 'never',
    scope: 'namespaces',
  });
});
