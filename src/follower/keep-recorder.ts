import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { undoDetour } from '../recorder/control/exported.ts';
import { recorderFiles } from '../recorder/control/files.ts';
import { launchRecorder } from '../recorder/control/start.ts';

/** One that dies this often is not worth the tests' trouble. */
const MOST_RESTARTS = 10;

/** Resolves with whether anybody was listening, once nobody is connected any more. */
function whileListening(port: number): Promise<boolean> {
  let wasConnected = false;
  const socket = connect(port, '127.0.0.1', () => {
    wasConnected = true;
  });
  return new Promise((resolve) =>
    socket
      .on('error', () => {})
      .on('close', () => resolve(wasConnected))
      .resume(),
  );
}

/** Starts a recorder that dies again, on its port. Resolves when the job has stopped it, or it is given up. */
export async function keepRecorder(directory: string, port: number, env: () => NodeJS.ProcessEnv): Promise<void> {
  const { pidFile, stopped } = recorderFiles(directory);
  for (let restarts = 0; restarts < MOST_RESTARTS; ) {
    const wasListening = await whileListening(port);
    if (!existsSync(pidFile) || existsSync(stopped)) return;
    if (wasListening) continue;
    restarts++;
    await launchRecorder(directory, env());
  }
  undoDetour(directory);
}
