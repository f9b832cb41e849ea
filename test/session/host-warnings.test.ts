import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hostWarnings } from '../../src/session/start/host-warnings.ts';

const ALL = { record: true, beforeDelete: 'true', provideClusterInfo: true };

test.for([
  ['linux', ['sh', 'env'], ALL, []],
  ['darwin', ['bash', 'env'], ALL, []],
  ['linux', [], ALL, ['bash or sh', 'program env']],
  ['linux', [], { record: true }, []],
  ['linux', [], { provideClusterInfo: true }, []],
  ['linux', ['sh'], { ...ALL, usesCertificate: true }, []],
  ['win32', ['bash.exe', 'env.exe'], ALL, ['Windows']],
  ['win32', ['bash', 'env'], ALL, ['Windows', 'bash or sh', 'program env']],
])('on %s with %j and %j, it warns of %j', ([platform, programs, job, expected], { onTestFinished }) => {
  const PATH = mkdtempSync(join(tmpdir(), 'host-'));
  onTestFinished(() => rmSync(PATH, { recursive: true }));
  for (const name of programs) writeFileSync(join(PATH, name), '');
  const { provideClusterInfo, usesCertificate } = job;
  const cluster = { target: { user: { exec: { provideClusterInfo } } }, usesCertificate };

  expect(hostWarnings(cluster, job, { PATH }, platform)).toEqual(
    expected.map((words) => expect.stringContaining(words)),
  );
});
