import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { writeKubeconfig } from '../cluster/client/kubeconfig/files.ts';
import type { ContextTarget } from '../cluster/client/kubeconfig/target.ts';
import type { Cluster } from '../cluster/connection.ts';
import { isOnThisMachine, isThrowaway } from '../cluster/local-cluster.ts';
import type { DetourPlan } from '../recorder/control/detour.ts';
import { savePlan } from '../recorder/control/detour.ts';
import { leaveMark, recorderFiles } from '../recorder/control/files.ts';
import { identityOf } from '../recorder/control/identity.ts';
import { launchRecorder } from '../recorder/control/start.ts';
import { isRecording } from '../settings/settings.ts';
import type { Tracking } from '../store/tracking-file.ts';

/** Another plugin may give a certificate, which cannot pass through a proxy. That shows only once it has run. */
const TOKEN_PLUGIN = /(^|[\\/])(aws|aws-iam-authenticator|gke-gcloud-auth-plugin|gcloud|kubelogin|doctl|oci)$/;

/** Whether a login is likely to be recorded, as far as the kubeconfig alone can tell. */
export function isWorthRecordingAhead(target: ContextTarget, { settings }: Tracking): boolean {
  const mayBeOwn =
    settings.cluster === 'auto' ? isThrowaway(target.context) && isOnThisMachine(target) : settings.cluster === 'own';
  const { exec } = target.user;
  return isRecording(settings, mayBeOwn) && (!exec || TOKEN_PLUGIN.test(exec.command ?? ''));
}

/**
 * The command after a login starts long before its cluster can be taken up. So a port is opened at once, `lead` points
 * the kubeconfig there, and the recorder that takes the port over holds each request until the cluster is taken up.
 */
export async function recordAhead(
  directory: string,
  { config, target }: Pick<Cluster, 'config' | 'target'>,
  { secret = '' }: Tracking,
  env: NodeJS.ProcessEnv,
  lead: (plan: DetourPlan) => void,
): Promise<void> {
  const [{ original, held }, { context, server }] = [recorderFiles(directory), target];
  const { authority } = await identityOf(directory);
  const door = createServer().listen(0, '127.0.0.1');
  await once(door, 'listening');
  const recorder = { port: (door.address() as AddressInfo).port, certificate: authority };
  const plan = { context, server, usesCertificate: false, recorder, secret, original, ownContexts: [context] };
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  writeKubeconfig(original, { ...config, currentContext: context });
  lead(plan);
  leaveMark(held);
  savePlan(directory, plan);
  await launchRecorder(directory, env, door);
}
