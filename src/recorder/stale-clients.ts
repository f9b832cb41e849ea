import { statSync } from 'node:fs';
import type { Socket } from 'node:net';
import type { CredentialOptions, Credentials } from '../cluster/client/credentials.ts';
import { credentialsFor } from '../cluster/client/credentials.ts';
import { stampOf } from '../cluster/client/file-stamp.ts';
import { digestsOf } from '../cluster/client/kubeconfig/digests.ts';
import { bypassRecorders } from '../cluster/client/kubeconfig/load.ts';
import { isSameAddress } from '../cluster/client/kubeconfig/same-target.ts';
import type { ContextTarget } from '../cluster/client/kubeconfig/target.ts';
import { findTarget } from '../cluster/client/kubeconfig/target.ts';
import type { Outgoing, Route } from '../cluster/client/route.ts';
import { openRoute } from '../cluster/client/route.ts';
import type { Tracking } from '../store/tracking-file.ts';
import { findProcess, startOf } from './activity/processes.ts';
import { loadIfValid } from './control/exported.ts';
import { recorderFiles } from './control/files.ts';

/** /proc tells when a process started only to some hundredths of a second. */
const SLACK_MS = 30;
/** Without /proc: a client connects within this time of reading its kubeconfig. */
const CONNECT_MS = 1000;

export interface Redirection {
  route: Route;
  credentials: Credentials;
}

const changedAt = (files: string[]): number =>
  Math.max(0, ...files.map((file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0));

/**
 * A login to another cluster, into the job's own kubeconfig, takes some milliseconds to reach the exported one. A program
 * that starts just then comes here, and meant the other cluster. Returns the function that says where such a connection
 * belongs, and throws if that cannot be told.
 */
export function findStaleClients(
  { files, seen, directory }: Tracking,
  own: ContextTarget,
  login: CredentialOptions,
): (socket: Socket) => Promise<Redirection | undefined> {
  const known = new WeakMap<Socket, Promise<Redirection | undefined>>();
  let [stamp, before] = ['', seen];
  let moved: { at: number; to: Promise<Redirection> } | undefined;

  function look(): void {
    const config = stampOf(...files) === stamp ? undefined : bypassRecorders(loadIfValid(files));
    const target = config && findTarget(config);
    if (!config || !target) return;
    const [now, name] = [digestsOf(config), config.contexts.get(target.context)?.cluster ?? ''];
    if (isSameAddress(target, own)) moved = undefined;
    else if (now.currentContext !== before.currentContext || now.clusters[name] !== before.clusters[name]) {
      const to = openRoute(target, login.env).then((route) => ({ route, credentials: credentialsFor(target, login) }));
      to.catch(() => {});
      moved = { at: changedAt(files), to };
    }
    [stamp, before] = [stampOf(...files), now];
  }

  async function judge({ remotePort = 0, localPort = 0 }: Socket): Promise<Redirection | undefined> {
    look();
    if (!moved) return undefined;
    const { at, to } = moved;
    const startedAt = startOf((await findProcess(remotePort, localPort, []))?.pid);
    const exportedAt = changedAt([recorderFiles(directory).exported]);
    const until = exportedAt >= at ? exportedAt : Infinity;
    if (startedAt !== undefined) return startedAt >= at - SLACK_MS && startedAt <= until + SLACK_MS ? to : undefined;
    if (Date.now() > until + CONNECT_MS) return undefined;
    throw new Error('the kubeconfig has just been changed to lead to another cluster. Run the command again.');
  }

  return (socket) => {
    if (!known.has(socket)) known.set(socket, judge(socket));
    return known.get(socket) as Promise<Redirection | undefined>;
  };
}

/** The same request, with the other cluster's login. */
export async function redirected(outgoing: Outgoing, { credentials }: Redirection): Promise<Outgoing> {
  const { authorization, certificate } = await credentials.current();
  const { authorization: _, ...headers } = outgoing.headers;
  return { ...outgoing, certificate, headers: { ...headers, ...(authorization && { authorization }) } };
}
