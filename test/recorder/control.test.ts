import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { excuseSilence, notePointedBack, stopRecorder } from '../../src/recorder/control/control.ts';
import { recorderFiles } from '../../src/recorder/control/files.ts';

vi.mock('node:fs', { spy: true });

test('on a full disk the recorder is still excused and stopped', async ({ onTestFinished }) => {
  const root = mkdtempSync(join(tmpdir(), 'jobs-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const directory = join(root, 'bcdfghjklm');
  const { pidFile, stopped, traffic, exported } = recorderFiles(directory);
  mkdirSync(directory);
  for (const path of [pidFile, stopped, traffic]) writeFileSync(path, String(process.pid));
  writeFileSync(exported, `# ${directory}\n`);
  vi.mocked(writeFileSync)
    .mockClear()
    .mockImplementation(() => {
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    });

  excuseSilence({ directory });
  notePointedBack({ directory });

  expect(await stopRecorder({ directory })).toEqual([]);
  expect(writeFileSync).toHaveBeenCalledTimes(3);
});
