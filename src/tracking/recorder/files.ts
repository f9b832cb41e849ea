import { join } from 'node:path';

/** The recorder's files in the job's directory, all 0600. */
export function recorderFiles(
  directory: string,
): Record<'original' | 'exported' | 'lease' | 'traffic' | 'stopped', string> {
  return {
    original: join(directory, 'original.kubeconfig'),
    exported: join(directory, 'recorded.kubeconfig'),
    /** Holds its pid. It runs for as long as this is there. */
    lease: join(directory, 'recorder.pid'),
    traffic: join(directory, 'recorder.used'),
    stopped: join(directory, 'recorder.stopped'),
  };
}

/** From the job to the recorder, over IPC, so that the token is in no argument list. */
export interface Orders {
  directory: string;
  secret: string;
  /** A process whose end is the job's end. */
  watchPid: number | undefined;
}

export type Greeting = { port: number; certificate: string } | { error: string };
