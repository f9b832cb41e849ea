import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';

/** The recorder's files in the job's directory, all 0600. */
export function recorderFiles(
  directory: string,
): Record<
  'original' | 'exported' | 'pidFile' | 'contact' | 'traffic' | 'unlabelled' | 'stopped' | 'pointedBack',
  string
> {
  return {
    original: join(directory, 'original.kubeconfig'),
    exported: join(directory, 'recorded.kubeconfig'),
    /** Holds its pid. It runs for as long as this is there. */
    pidFile: join(directory, 'recorder.pid'),
    contact: join(directory, 'recorder.contact'),
    traffic: join(directory, 'recorder.used'),
    /** Names an object that it could not label. */
    unlabelled: join(directory, 'recorder.unlabelled'),
    stopped: join(directory, 'recorder.stopped'),
    /** A `finish` has given later steps their own kubeconfig back. */
    pointedBack: join(directory, 'recorder.pointed-back'),
  };
}

/** Such a file only spares or adds a warning, so a full disk must fail nothing for it. */
export function leaveMark(path: string, text = ''): void {
  try {
    writeFileSync(path, text, { mode: 0o600 });
  } catch {
    // The warning is then wrong, or missing.
  }
}

/** From the job to the recorder, over IPC, so that the token is in no argument list. */
export interface Orders {
  directory: string;
  secret: string;
  /** A process whose end is the job's end. */
  watchPid: number | undefined;
}

/** How the job reaches its recorder. The first release's recorder leaves no such file. */
export const CONTACT = v.object({ port: v.number(), certificate: v.string(), key: v.string() });
export type Contact = v.InferOutput<typeof CONTACT>;

export type RecorderQuestion = 'testimony' | 'claims' | 'ending' | 'tokens';
export const QUESTION_PREFIX = '/kube-teardown/recorder/';

export type Greeting = { port: number; certificate: string } | { error: string };
