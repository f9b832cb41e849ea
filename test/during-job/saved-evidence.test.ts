import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evidenceDirectory, readEvidence } from '../../src/during-job/saved-evidence.ts';

test('the evidence that release 1.0 saved is read, and a damaged file costs no other', ({ onTestFinished }) => {
  const directory = mkdtempSync(join(tmpdir(), 'evidence-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const all = Array.from({ length: 60 }, (_, index) => ({
    name: `test-${60 - index}`,
    at: new Date(index * 1000).toISOString(),
    diagnostics: [{ kind: 'crashed', summary: 'It crashed.', objects: ['pods/a'], count: 1 }],
    files: [],
    cut: [],
  }));
  for (const evidence of all) {
    mkdirSync(evidenceDirectory(directory, evidence), { recursive: true });
    writeFileSync(join(evidenceDirectory(directory, evidence), 'evidence.json'), JSON.stringify(evidence));
  }
  writeFileSync(join(evidenceDirectory(directory, all[59]), 'evidence.json'), '{"na');

  expect(readEvidence(directory)).toEqual(all.slice(0, 59).reverse());
});
