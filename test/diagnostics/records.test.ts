import { globSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readHistory } from '../../src/evidence/read-history.ts';
import { openRecords, readEvidenceRecords } from '../../src/evidence/records.ts';
import { droppedNotes } from '../../src/report/diagnoses.ts';

const [FILE_BYTES, MOST_FILES] = [1000, 16];

/** Keeps a record a second, each with the worth that `worthOf` gives it. */
function keepAll(count, worthOf) {
  const directory = mkdtempSync(join(tmpdir(), 'records-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const keep = openRecords(directory, FILE_BYTES);
  for (let second = 1; second <= count; second++)
    keep(worthOf(second), { is: 'pod-gone', at: second * 1000, namespace: worthOf(second), uid: 'a' });
  const { routine = [], trouble = [] } = Object.groupBy(
    readEvidenceRecords(directory).records,
    ({ namespace }) => namespace,
  );
  const bytes = globSync(join(directory, 'seen/*')).reduce((sum, path) => sum + statSync(path).size, 0);
  expect(bytes).toBeLessThanOrEqual(MOST_FILES * FILE_BYTES);
  return { routine, trouble, notes: droppedNotes(readHistory(directory)).map(({ message }) => message) };
}
const timeOf = ({ at }) => new Date(at).toISOString().slice(11, 19);

test('within the limit nothing is dropped, and nothing is said', () => {
  const { routine, notes } = keepAll(100, () => 'routine');

  expect([routine.length, notes]).toEqual([100, []]);
});

test('early trouble outlasts any amount of routine, and the report says what went', () => {
  const { routine, trouble, notes } = keepAll(2000, (second) => (second <= 150 ? 'trouble' : 'routine'));

  expect([trouble.length, routine.at(-1).at]).toEqual([150, 2_000_000]);
  expect(notes).toEqual([
    `The evidence reached its limit of 64 MiB, so healthy pods and normal events from before ${timeOf(routine[0])} UTC were dropped.`,
  ]);
});

test('once trouble fills the room its oldest goes, and the latest routine stays', () => {
  const { routine, trouble, notes } = keepAll(2000, (second) => (second % 2 ? 'trouble' : 'routine'));

  expect(trouble.length).toBeGreaterThan(5 * routine.length);
  expect([trouble.at(-1).at, routine.at(-1).at]).toEqual([1_999_000, 2_000_000]);
  expect(notes[0]).toContain(`troubled pods and warnings from before ${timeOf(trouble[0])} UTC`);
});
