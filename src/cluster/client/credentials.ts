import { createSecureContext } from 'node:tls';
import { rememberSecret } from '../../masking/secrets.ts';
import { UsageError } from '../../settings/usage-error.ts';
import type { ExecOptions } from './exec-plugin.ts';
import { readText } from './kubeconfig/files.ts';
import type { UserEntry } from './kubeconfig/model.ts';
import { readPem, type Target } from './kubeconfig/target.ts';

export interface ClientCertificate {
  cert: string;
  key: string;
}

export interface Credential {
  authorization?: string | undefined;
  certificate?: ClientCertificate | undefined;
  expiresAt?: number | undefined;
}

export interface Credentials {
  /** Rejects with a UsageError when none can be had. */
  current(): Promise<Credential>;
  /** Looks for a successor to one that the server refused, and says whether there is one. */
  renew(refused: Credential): Promise<boolean>;
}

/** After a renewal that brought nothing, a burst of refused calls must not run the plugin once each. */
const REST_MS = 1000;

function bearer(text: string | undefined): string | undefined {
  const token = text?.trim();
  rememberSecret(token);
  if (token && /[^\x20-\x7e]/.test(token)) throw new UsageError('The token has a line break or a non-ASCII character.');
  return token ? `Bearer ${token}` : undefined;
}

function certificateOf(cert: string | undefined, key: string | undefined): ClientCertificate | undefined {
  if (!cert) return undefined;
  if (!key) throw new UsageError('The kubeconfig has a client certificate without its client-key.');
  rememberSecret(key.trim());
  try {
    createSecureContext({ cert, key });
  } catch (error) {
    throw new UsageError(`The client certificate and key cannot be used: ${(error as Error).message}.`);
  }
  return { cert, key };
}

function readToken({ token, tokenFile }: UserEntry): string | undefined {
  try {
    return (tokenFile && readText(tokenFile, 'the tokenFile').trim()) || token;
  } catch (error) {
    if (token) return token;
    throw error;
  }
}

function readAuthorization(user: UserEntry): string | undefined {
  const token = bearer(readToken(user));
  if (token) return token;
  if (user.username) {
    const pair = Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64');
    rememberSecret(pair);
    return `Basic ${pair}`;
  }
  const provider = user['auth-provider'];
  if (!provider) return undefined;
  // Never refreshed here: a refresh token may be good for one use, and kubectl's copy would be spent.
  if (provider.name === 'oidc' && provider.config?.['id-token']) return bearer(provider.config['id-token']);
  throw new UsageError('Of auth-provider entries only oidc with an id-token is supported. Use an exec plugin instead.');
}

function readCertificate(user: UserEntry): ClientCertificate | undefined {
  return certificateOf(readPem(user, 'client-certificate'), readPem(user, 'client-key'));
}

async function obtain({ user, cluster }: Target, options: ExecOptions): Promise<Credential> {
  const written = { authorization: readAuthorization(user), certificate: readCertificate(user) };
  // As in kubectl, a credential in the file wins over the plugin.
  if (!user.exec || written.authorization || written.certificate) return written;
  // Loaded only now: execa would slow the start of every step.
  const { runExecPlugin } = await import('./exec-plugin.ts');
  const status = await runExecPlugin(user.exec, cluster, options);
  return {
    authorization: bearer(status.token),
    certificate: certificateOf(status.clientCertificateData, status.clientKeyData),
    expiresAt: Date.parse(status.expirationTimestamp ?? '') || undefined,
  };
}

const isSame = (a: Credential, b: Credential): boolean =>
  a.authorization === b.authorization && a.certificate?.cert === b.certificate?.cert;

/** Obtains one credential at a time, however many calls wait. `reread` gives the target as its files have it now. */
export function credentialsFor(target: Target, options: ExecOptions, reread = (): Target => target): Credentials {
  let held: Credential | undefined;
  let pending: Promise<Credential> | undefined;
  let restUntil = 0;

  function fetch(): Promise<Credential> {
    pending ??= obtain(held ? reread() : target, options)
      .then((credential) => {
        held = credential;
        return credential;
      })
      .finally(() => {
        pending = undefined;
      });
    return pending;
  }

  return {
    async current() {
      if (held && Date.now() < (held.expiresAt ?? Infinity)) return held;
      return fetch();
    },
    async renew(refused) {
      if (held && !isSame(held, refused)) return true;
      if (Date.now() < restUntil) return false;
      const isNew = !isSame(await fetch().catch(() => refused), refused);
      if (!isNew) restUntil = Date.now() + REST_MS;
      return isNew;
    },
  };
}
