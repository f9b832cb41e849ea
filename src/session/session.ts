import type { ClusterChoice, Surroundings } from '../cluster/connection.ts';
import { redact, redactSentence } from '../masking/text.ts';
import type { Masked } from '../report/mask.ts';
import { masked } from '../report/mask.ts';
import type { Progress, Report } from '../report/model.ts';
import type { Settings } from '../settings/settings.ts';
import type { Job } from '../store/job-file.ts';
import type { Tracking } from '../store/tracking-file.ts';
import type { Described } from '../timeline/lanes.ts';
import { closeBundle } from './close-bundle.ts';
/** What a session tells the action or the command line while it works. All text in it is masked. */
export type SessionEvent =
  | ({ is: 'progress' } & Progress)
  /** Heavy work is about to begin, or a plan has so many steps. */
  | { is: 'workload'; steps?: number }
  | { is: 'info' | 'warning'; message: string }
  /** A kubeconfig was given as content, and the session's secrets now have its credentials. */
  | { is: 'credentials' }
  /** A stuck namespace had to be cleared before the job could start, whether or not that worked. */
  | { is: 'cleared'; report: Masked<Report> }
  /** The job can be finished from now on, even if starting it fails. */
  | { is: 'tracked'; tracking: Tracking; job: Job | undefined };

export interface SessionOptions extends Surroundings {
  /** When the time that `timeout` allows began. */
  startedAt: number;
  /** Stops the work; there is still a report. */
  signal: AbortSignal;
  /** For asking GitHub. */
  token: string;
  /** A pull request comment may follow, and needs some of the time. */
  mayComment: boolean;
  /** The file descriptor for the output of `before-delete`. */
  commandOutput: 1 | 2;
  /** How the commands in a report are to choose the cluster. That of a job may differ from this step's. */
  choiceFor(job?: Job): ClusterChoice | undefined;
  /** Where to save the diagnostics bundle, if anywhere. */
  bundleDirectory(settings: Settings): string | undefined;
  emit(event: SessionEvent): void | Promise<void>;
}

/** One step of the action, or one command. */
export interface Session extends SessionOptions {
  /** Undefined until something has been described. */
  describingMs?: number;
  /** For the bundle's timeline. */
  described?: Described[];
}

export function createSession(options: SessionOptions): Session {
  const { secrets, token, emit } = options;
  secrets.hold(token);
  function maskedEvent(event: SessionEvent): SessionEvent {
    if (event.is === 'progress') return { ...event, status: redactSentence(secrets, event.status) };
    return 'message' in event ? { ...event, message: redact(secrets, event.message) } : event;
  }
  return { ...options, emit: (event) => emit(maskedEvent(event)) };
}

/** The only way in which a report leaves a session: masked, and with its bundle complete. */
export const seal = async ({ secrets, described = [] }: Session, report: Report): Promise<Masked<Report>> =>
  masked(secrets, await closeBundle(secrets, described, report));
