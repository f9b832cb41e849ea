import { readFileSync } from 'node:fs';
import { stampOf } from '../../cluster/client/file-stamp.ts';
import { expiryOf, oidcConfigOf, saveTokens, tokensAfter } from '../../cluster/client/oidc-tokens.ts';
import type { ClusterPin } from '../../cluster/connection.ts';
import { askToShareTokens } from './ask.ts';
import { loadIfValid } from './exported.ts';
import { recorderFiles } from './files.ts';

const CHECK_MS = 250;

/** Spares most jobs the parsing, which takes long for a large kubeconfig. */
function mayHaveTokens(path: string): boolean {
  try {
    return readFileSync(path).includes('refresh-token');
  } catch {
    return false;
  }
}

/**
 * kubectl saves refreshed OIDC tokens only in the file that it was given, and the old refresh token may be spent. So
 * they are carried between the exported kubeconfig and the user's own. The job's original says which of them changed.
 */
function copyTokens(directory: string, pin: ClusterPin): void {
  const { original, exported } = recorderFiles(directory);
  if (!mayHaveTokens(original)) return;
  const logins = [...loadIfValid([original]).users].filter(([, user]) => oidcConfigOf(user));
  const [ours, theirs] = [loadIfValid([exported]), loadIfValid(pin.files)];
  for (const [name, user] of logins) {
    const old = oidcConfigOf(user) ?? {};
    const [copy, own] = [ours, theirs].map(({ users }) => tokensAfter(user, users.get(name)));
    // A file also differs by being behind: it may be read-only, or have been written back from an earlier reading.
    const isBehind = expiryOf(copy?.['id-token']) < expiryOf(old['id-token']);
    const isAhead = expiryOf(own?.['id-token']) > expiryOf(old['id-token']);
    const fresh = (isBehind ? undefined : copy) ?? (isAhead ? own : undefined);
    if (fresh) saveTokens([...pin.files, exported, pin.snapshot, original], old, fresh);
  }
}

/** Does so whenever one of the files has changed. Returns the function that looks at once. */
export function keepSharingTokens(directory: string, pin: ClusterPin): () => void {
  let seen: string | undefined;
  function check(): void {
    const stamp = stampOf(recorderFiles(directory).exported, ...pin.files);
    if (stamp !== seen) copyTokens(directory, pin);
    seen = stamp;
  }
  setInterval(check, CHECK_MS).unref();
  return check;
}

/** Two processes that copy at once can leave a spent token behind. So while the recorder runs, it alone copies. */
export async function shareTokens(directory: string, pin: ClusterPin, signal: AbortSignal): Promise<void> {
  if (!mayHaveTokens(recorderFiles(directory).original)) return;
  if ((await askToShareTokens(directory, signal)) === 'no-recorder') copyTokens(directory, pin);
}
