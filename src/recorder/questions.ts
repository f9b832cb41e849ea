import { writeFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Contact, QUESTION_PREFIX, type RecorderQuestion } from './control/files.ts';
import { refuse } from './forward.ts';
import { isSecret, newSecret } from './secret.ts';

/**
 * Lets the job ask the recorder. The key is in a file that only the job's user can read, and is not the token of the
 * exported kubeconfig, which tests hand on.
 */
export function takeQuestions(
  contactFile: string,
  address: Omit<Contact, 'key'>,
  answers: Record<RecorderQuestion, () => Promise<unknown>>,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const key = newSecret();
  writeFileSync(contactFile, JSON.stringify({ ...address, key }), { mode: 0o600 });
  return async ({ url, headers }, response) => {
    const answer = Object.entries(answers).find(([question]) => url === QUESTION_PREFIX + question)?.[1];
    if (!answer || !isSecret(headers.authorization ?? '', `Bearer ${key}`)) {
      return refuse(response, 401, 'only its own job may ask');
    }
    const body = JSON.stringify(await answer());
    response.writeHead(200, { 'content-type': 'application/json' }).end(body);
  };
}
