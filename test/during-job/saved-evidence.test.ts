import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evidenceDirectory, readEvidence, saveEvidence } from '../../src/during-job/saved-evidence.ts';

test('the latest 50 namespaces are kept, and a damaged one costs no other', ({ onTestFinished }) => {
  const directory = mkdtempSync(join(tmpdir(), 'evidence-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const all = Array.from({ length: 60 }, (_, index) => ({
    name: `test-${60 - index}`,
    at: new Date(index * 1000).toISOString(),
    diagnostics: [{ kind: 'crashed', summary: 'It crashed.', objects: ['pods/a'], count: 1 }],
    files: [],
    cut: [],
  }));
  for (const one of all) saveEvidence(directory, one);
  writeFileSync(join(evidenceDirectory(directory, all[59]), 'evidence.json'), '{"na');

  expect(readEvidence(directory)).toEqual(all.slice(10, 59).reverse());
});
