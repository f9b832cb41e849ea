import { isCredentialKey } from '../masking/by-key.ts';
import type { LogEntry } from './log-formats/entry.ts';
import { readEntry } from './log-formats/entry.ts';

/** One error that a program has logged, however often. */
export interface LoggedError {
  /** Its message and error, as last logged. It keeps their line breaks, which may be part of a secret. */
  line: string;
  count: number;
  lastAt: number | undefined;
}

export interface ErrorTally {
  add(line: string, at?: number): void;
  /** The few that matter most, the most frequent first. */
  top(): LoggedError[];
}

/** An error that the next lines may add to. */
interface OpenError extends LogEntry {
  at: number | undefined;
  /** The exception at the root of its stack trace. */
  cause?: string;
  awaits?: 'exception' | 'value' | undefined;
}

export const MOST_ERRORS_SHOWN = 5;
const [MOST_DISTINCT, LONGEST_INPUT, LONGEST_LINE] = [200, 16_000, 4000];
const JAVA_EXCEPTION = /^(?:Caused by: )?((?:[\w$]+\.)+[\w$]*(?:Exception|Error|Throwable)(?::.*)?)$/;
const NAME_KEYS = ['name', 'namespace', 'object.name', 'object.namespace'];
/** A quoted kind or resource says what is wrong, where a quoted name only says with which object. */
const QUOTED_NAME = /(?<!(?:resource|kind|group) )(["'])[^\s"']{1,253}\1/g;

function continueError(error: OpenError, line: string): void {
  const isIndented = /^\s/.test(line);
  if (error.awaits === 'value') {
    // klog puts a value of several lines between "<" and " >".
    if (!line.startsWith('\t')) error.awaits = undefined;
    else if ((error.cause?.length ?? 0) < LONGEST_LINE)
      error.cause = `${error.cause ? `${error.cause}\n` : ''}${line.slice(1)}`;
  } else if (line.startsWith('Traceback (most recent call last)')) error.awaits = 'exception';
  else if (error.awaits && line && !isIndented) [error.cause, error.awaits] = [line, undefined];
  else error.cause = JAVA_EXCEPTION.exec(line)?.[1] ?? error.cause;
}

/** What stays of an error without its times, ids, numbers and the names of objects. */
function gistOf(text: string, { fields }: LogEntry): string {
  const names = new Set(NAME_KEYS.map((key) => fields?.get(key)));
  return text
    .replace(QUOTED_NAME, '_')
    .replace(/\b(name|namespace)(=|: ?)[\w.-]+/gi, '$1$2_')
    .replace(/[\w/-]+/g, (word) => (/[\d/]/.test(word) || names.has(word) ? '_' : word))
    .replace(/_(?:[.:]_)+/g, '_');
}

/** A credential that the text repeats is known only by its field, so that field is shown, and masked, with it. */
function credentialsIn(text: string, { fields }: LogEntry): string {
  const repeated = [...(fields ?? [])]
    .filter(([key]) => isCredentialKey(key))
    .slice(0, 20)
    .filter(([, value]) => value && text.includes(value));
  return repeated.map(([key, value]) => `${key}=${JSON.stringify(value)} `).join('');
}

function tally(errors: Map<string, LoggedError>, error: OpenError): void {
  const { text, cause, at } = error;
  const whole = cause && !text.includes(cause) ? `${text.replace(/[.:]$/, '')}: ${cause}` : text;
  const said = whole.trim().slice(0, LONGEST_LINE);
  const gist = gistOf(said, error);
  const count = (errors.get(gist)?.count ?? 0) + 1;
  // The rarest makes room, so that an error which begins late is still counted.
  if (count === 1 && errors.size >= MOST_DISTINCT)
    errors.delete(errors.entries().reduce((rarest, next) => (next[1].count < rarest[1].count ? next : rarest))[0]);
  errors.set(gist, { line: (credentialsIn(said, error) + said).slice(0, LONGEST_LINE), count, lastAt: at });
}

export function createErrorTally(): ErrorTally {
  const errors = new Map<string, LoggedError>();
  let open: OpenError | undefined;
  return {
    add(whole, at) {
      const line = whole.slice(0, LONGEST_INPUT);
      const entry = readEntry(line);
      if (!entry) return open && continueError(open, line);
      if (open) tally(errors, open);
      open = entry.isError ? { ...entry, at } : undefined;
      if (open && line.endsWith(' err=<'))
        Object.assign(open, { text: open.text.replace(/: <$/, ''), awaits: 'value' });
    },
    top() {
      // The last error's stack trace may be yet to come.
      const all = new Map(errors);
      if (open) tally(all, open);
      return [...all.values()].sort((a, b) => b.count - a.count).slice(0, MOST_ERRORS_SHOWN);
    },
  };
}
