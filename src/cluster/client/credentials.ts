import { createSecureContext } from 'node:tls';
import type { Secrets } from '../../masking/secrets.ts';
import { UsageError } from '../../settings/usage-error.ts';
import type { ExecOptions } from './exec-plugin.ts';
import { stampOf } from './file-stamp.ts';
import { readText } from './kubeconfig/files.ts';
import type { UserEntry } from './kubeconfig/model.ts';
import { type ContextTarget, readPem } from './kubeconfig/target.ts';
import { expiryOf, type OidcTokens, oidcConfigOf } from './oidc-tokens.ts';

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

export interface CredentialOptions extends ExecOptions {
  secrets: Secrets;
  /** Keeps refreshed OIDC tokens. Without it none is refreshed, as that may spend the one in the kubeconfig. */
  saveTokens?(old: Partial<OidcTokens>, fresh: OidcTokens): void;
}

/** An id token that ends within this is refreshed before it is sent. */
const EARLY_MS = 10_000;
/** After a renewal that brought nothing, a burst of refused calls must not run the plugin once each. */
const REST_MS = 1000;

function bearer(text: string | undefined): string | undefined {
  const token = text?.trim();

  if (token && /[^\x20-\x7e]/.test(token)) throw new UsageError('The token has a line break or a non-ASCII character.');
  return token ? `Bearer ${token}` : undefined;
}

function certificateOf(cert: string | undefined, key: string | undefined): ClientCertificate | undefined {
  if (!cert) return undefined;
  if (!key) throw new UsageError('The kubeconfig has a client certificate without its client-key.');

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
  if (user.username) return `Basic ${Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64')}`;
  const provider = user['auth-provider'];
  if (!provider || provider.name === 'oidc') return undefined;
  throw new UsageError('Of auth-provider entries only oidc is supported. Use an exec plugin instead.');
}

/** The entry is updated in place, so that the job's copies of the kubeconfig are written with the new tokens. */
async function obtainIdToken(config: Record<string, string>, options: CredentialOptions): Promise<Credential> {
  const canRefresh = options.saveTokens && config['refresh-token'] && config['idp-issuer-url'] && config['client-id'];
  if (canRefresh && expiryOf(config['id-token']) < Date.now() + EARLY_MS) {
    const { refreshOidc } = await import('./oidc.ts');
    const fresh = await refreshOidc(config, options);
    options.secrets.hold(fresh['refresh-token']);
    options.saveTokens?.({ ...config }, fresh);
    Object.assign(config, fresh);
  }
  if (!config['id-token'])
    throw new UsageError("The kubeconfig's oidc entry has no id-token, and nothing to get one with.");
  return {
    authorization: bearer(config['id-token']),
    expiresAt: canRefresh ? expiryOf(config['id-token']) : undefined,
  };
}

async function obtain({ user, cluster }: ContextTarget, options: CredentialOptions): Promise<Credential> {
  const written = {
    authorization: readAuthorization(user),
    certificate: certificateOf(readPem(user, 'client-certificate'), readPem(user, 'client-key')),
  };
  const oidc = oidcConfigOf(user);
  if (oidc && !written.authorization) return { ...written, ...(await obtainIdToken(oidc, options)) };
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

const filesStamp = (user: UserEntry): string => stampOf(user.tokenFile, user['client-certificate'], user['client-key']);

/**
 * Obtains one credential at a time, however many calls wait, and again when a file that it came from has changed.
 * `reread` gives the target as its kubeconfig has it now.
 */
export function credentialsFor(
  target: ContextTarget,
  options: CredentialOptions,
  reread = (): ContextTarget => target,
): Credentials {
  let held: Credential | undefined;
  let pending: Promise<Credential> | undefined;
  let restUntil = 0;
  let read = { user: target.user, stamp: '' };

  function fetch(): Promise<Credential> {
    if (pending) return pending;
    const latest = held ? reread() : target;
    read = { user: latest.user, stamp: filesStamp(latest.user) };
    pending = obtain(latest, options)
      .then((credential) => {
        held = credential;
        options.secrets.hold(credential.authorization?.replace(/^\w+ /, ''));
        options.secrets.hold(credential.certificate?.key.trim());
        return credential;
      })
      .finally(() => {
        pending = undefined;
      });
    return pending;
  }

  return {
    async current() {
      const last = held;
      if (!last || Date.now() >= (last.expiresAt ?? Infinity)) return fetch();
      // A certificate and its key are replaced one after the other, and until both are, the old pair has to do.
      return filesStamp(read.user) === read.stamp ? last : fetch().catch(() => last);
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
