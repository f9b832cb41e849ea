import { writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { execInfo } from '../../cluster/client/exec-info.ts';
import {
  bypassRecorders,
  DETOUR_EXTENSION,
  DETOUR_TOKEN_PREFIX,
  type Detour,
  detourOf,
} from '../../cluster/client/kubeconfig/load.ts';
import type { ClusterEntry, Kubeconfig, UserEntry } from '../../cluster/client/kubeconfig/model.ts';
import { isSameConnection } from '../../cluster/client/kubeconfig/same-target.ts';
import { findTarget, impersonationOf } from '../../cluster/client/kubeconfig/target.ts';
import { readStoredFile } from '../../store/stored-file.ts';
import { recorderFiles } from './files.ts';
import { type Rerouting, reroute } from './reroute.ts';

export interface DetourPlan {
  /** The job's context, and whether its credential is a client certificate, which a plugin's may be. */
  context: string;
  usesCertificate: boolean;
  server: string;
  /** The contexts that lead to the job's cluster. */
  ownContexts: string[];
  recorder: { port: number; certificate: string };
  secret: string;
  original: string;
}

const tokenFor = (secret: string, user: string): string =>
  `${DETOUR_TOKEN_PREFIX}${secret}.${Buffer.from(user).toString('base64url')}`;

const hasCertificate = (user: UserEntry): boolean =>
  Boolean(user['client-certificate'] || user['client-certificate-data']);

/** A plugin may choose its login by the server, and kubectl would tell it the recorder's. */
function withRealCluster(user: UserEntry, cluster: ClusterEntry): UserEntry | undefined {
  const { exec } = user;
  if (!exec?.provideClusterInfo) return undefined;
  const args = [`KUBERNETES_EXEC_INFO=${execInfo(exec, cluster)}`, exec.command ?? '', ...(exec.args ?? [])];
  return { ...user, exec: { ...exec, command: 'env', args, provideClusterInfo: false } };
}

function throughRecorder(config: Kubeconfig, name: string, plan: DetourPlan): Rerouting {
  const context = config.contexts.get(name) ?? {};
  const { cluster: clusterName = '', user: userName = '' } = context;
  const [cluster, user] = [config.clusters.get(clusterName) ?? {}, config.users.get(userName) ?? {}];
  const server = `https://127.0.0.1:${plan.recorder.port}`;
  const authority = Buffer.from(plan.recorder.certificate).toString('base64');
  // Its signature comes last, just before the closing line.
  const detour: Detour = { server, authority: authority.slice(-80), original: plan.original, cluster: clusterName };
  const isOwnUser = context.user === config.contexts.get(plan.context)?.user;
  // A certificate cannot pass through a proxy. Over plain HTTP, kubectl would have sent no credential at all.
  const needsToken = hasCertificate(user) || (isOwnUser && plan.usesCertificate) || plan.server.startsWith('http:');
  return {
    context,
    cluster: {
      server,
      'certificate-authority-data': authority,
      ...(cluster['disable-compression'] && { 'disable-compression': true }),

      extensions: [...(cluster.extensions ?? []), { name: DETOUR_EXTENSION, extension: detour }],
    },
    user: needsToken
      ? { ...impersonationOf(user), token: tokenFor(plan.secret, userName) }
      : withRealCluster(user, cluster),
  };
}

/** An earlier use's detours, but for a context whose name means something else in `config`. */
function* earlierDetours(config: Kubeconfig, earlier: Kubeconfig): Generator<[string, Rerouting]> {
  const direct = bypassRecorders(earlier);
  for (const [name, context] of earlier.contexts) {
    const cluster = earlier.clusters.get(context.cluster ?? '');
    const [theirs, ours] = [findTarget(direct, name), findTarget(config, name)];
    if (!cluster || detourOf(cluster)?.server !== cluster.server || !theirs) continue;
    const isSame =
      ours &&
      isSameConnection(ours, theirs) &&
      [ours.user, withRealCluster(ours.user, ours.cluster)].some((user) => isDeepStrictEqual(user, theirs.user));
    if (isSame || !config.contexts.has(name))
      yield [name, { context, cluster, user: earlier.users.get(context.user ?? '') ?? {} }];
  }
}

/** Only the job's contexts change. */
export const withDetour = (config: Kubeconfig, plan: DetourPlan): Kubeconfig =>
  reroute(config, new Map(plan.ownContexts.map((name) => [name, throughRecorder(config, name, plan)])));

/** The kubeconfig to export. `earlier` is what an earlier use exported, whose recorder may serve another cluster. */
export function detourKubeconfig(config: Kubeconfig, plan: DetourPlan, earlier: Kubeconfig): Kubeconfig {
  const changes = new Map(plan.ownContexts.map((name) => [name, throughRecorder(config, name, plan)]));
  for (const [name, change] of earlierDetours(config, earlier)) if (!changes.has(name)) changes.set(name, change);
  return { ...reroute(config, changes), currentContext: config.currentContext || plan.context };
}

export const savePlan = (directory: string, plan: DetourPlan): void =>
  writeFileSync(recorderFiles(directory).route, JSON.stringify(plan), { mode: 0o600 });

/** Undefined if no recorder was started there. */
export const readPlan = (directory: string): DetourPlan | undefined =>
  readStoredFile(recorderFiles(directory).route, v.any());
