import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runExecPlugin } from '../../src/cluster/client/exec-plugin.ts';
import { isRunning } from '../../src/recorder/control/lifetime.ts';

function run([command, ...args], options = {}) {
  const exec = { apiVersion: 'client.authentication.k8s.io/v1', command, args };
  return runExecPlugin(exec, {}, { env: { PATH: process.env.PATH }, signal: new AbortController().signal, ...options });
}

function pidFile(onTestFinished) {
  const directory = mkdtempSync(join(tmpdir(), 'plugin-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const path = join(directory, 'pid');
  return { path, read: () => (existsSync(path) ? Number(readFileSync(path, 'utf8')) : 0) };
}

test.for([
  ['is not installed', ['no-such-plugin'], 'was not found. Install it'],
  ['fails', ['sh', '-c', 'echo expired >&2; exit 3'], 'failed (3): expired'],
  ['is killed', ['sh', '-c', 'kill $$'], 'failed (SIGTERM).'],
  ['prints without end', ['yes'], 'printed more than 1 MiB.'],
  ['prints no credential', ['cat'], 'did not print an ExecCredential'],
])('a plugin that %s is reported as such', async ([, words, message]) => {
  await expect(run(words)).rejects.toThrow(message);
});

test('a plugin that is cancelled is stopped with its children', async ({ onTestFinished }) => {
  const [child, controller] = [pidFile(onTestFinished), new AbortController()];
  const plugin = run(['sh', '-c', 'sleep 30 & echo $! > "$0"; wait', child.path], { signal: controller.signal });
  await expect.poll(child.read, { timeout: 10_000 }).toBeGreaterThan(0);

  controller.abort();

  await expect(plugin).rejects.toThrow('gave no answer');
  await expect.poll(() => isRunning(child.read()), { timeout: 10_000 }).toBe(false);
});

test("a daemon that holds a plugin's output open does not hold up the timeout", async ({ onTestFinished }) => {
  const daemon = pidFile(onTestFinished);
  const script = `const { pid } = child_process.spawn('sleep', ['120'], { detached: true, stdio: 'inherit' });
    fs.writeFileSync(process.argv[1], String(pid));`;
  onTestFinished(() => void (daemon.read() && process.kill(daemon.read())));

  await expect(run([process.execPath, '-e', script, daemon.path], { timeoutMs: 3000 })).rejects.toThrow(
    'gave no answer in 3 s.',
  );
});
