import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import * as v from 'valibot';
import type { Result } from '../../cluster/client/api.ts';
import type { ClientActivity, RecorderClient } from '../../finalizers/client-activity.ts';
import { CONTACT, QUESTION_PREFIX, type RecorderQuestion, recorderFiles } from './files.ts';
import { isRunning } from './lifetime.ts';

const ANSWER_MS = 3000;

/** Its idle connections do not keep the process running. */
const agent = new https.Agent({ keepAlive: true });

/** The value is undefined if there is no recorder to ask: it was stopped, or has died. */
async function ask<T>(
  directory: string,
  question: RecorderQuestion,
  signal: AbortSignal,
): Promise<Result<T | undefined>> {
  const files = recorderFiles(directory);
  let pid: number | undefined;
  try {
    pid = Number(readFileSync(files.pidFile, 'utf8'));
    const { port, certificate, key } = v.parse(CONTACT, JSON.parse(readFileSync(files.contact, 'utf8')));
    const request = https.get(`https://127.0.0.1:${port}${QUESTION_PREFIX}${question}`, {
      agent,
      ca: certificate,
      headers: { authorization: `Bearer ${key}` },
      signal: AbortSignal.any([signal, AbortSignal.timeout(ANSWER_MS)]),
    });
    const [answer] = (await once(
      request.on('error', () => {}),
      'response',
    )) as [IncomingMessage];
    const value = (await json(answer)) as T;
    if (answer.statusCode !== 200) throw new Error(`status ${answer.statusCode}`);
    return { ok: true, value };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const isAbsent = ['ENOENT', 'ECONNREFUSED'].includes(code) || (pid !== undefined && !isRunning(pid));
    if (isAbsent) return { ok: true, value: undefined };
    return { ok: false, failure: { status: 0, code, message: `the recorder did not answer: ${message}` } };
  }
}

/** Undefined for a job that never had a recorder. */
export function recorderClientOf({ directory }: { directory: string }): RecorderClient | undefined {
  if (!existsSync(recorderFiles(directory).original)) return undefined;
  return async (signal) => {
    const answer = await ask<ClientActivity>(directory, 'testimony', signal);
    // One that should run and does not has forgotten whom it saw.
    const nothing = { clients: [], isComplete: !existsSync(recorderFiles(directory).pidFile) };
    return answer.ok ? { ok: true, value: answer.value ?? nothing } : answer;
  };
}

/** Has the listener end what it has begun. Returns what it has to tell. */
export async function announceEnding(directory: string, signal: AbortSignal): Promise<unknown> {
  const answer = await ask(directory, 'ending', signal);
  return answer.ok ? answer.value : undefined;
}

/** Waits until the listener has heard of the creates that are being forwarded now. Returns what it could not write down. */
export async function awaitCreates(directory: string, signal: AbortSignal): Promise<unknown> {
  const answer = await ask(directory, 'claims', signal);
  return answer.ok ? answer.value : undefined;
}

/** Waits until the recorder has carried refreshed tokens between the kubeconfigs. One that does not answer still will. */
export async function askToShareTokens(directory: string, signal: AbortSignal): Promise<'asked' | 'no-recorder'> {
  const answer = await ask(directory, 'tokens', signal);
  return answer.ok && answer.value === undefined ? 'no-recorder' : 'asked';
}
