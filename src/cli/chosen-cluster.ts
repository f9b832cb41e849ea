import { delimiter } from 'node:path';
import { loadKubeconfig } from '../cluster/client/kubeconfig/load.ts';
import { locateKubeconfig } from '../cluster/client/kubeconfig/locate.ts';
import { selectTarget } from '../cluster/client/kubeconfig/target.ts';
import type { ClusterChoice } from '../cluster/connection.ts';
import type { Job } from '../store/job-file.ts';

/** The server that a command with these flags would use. Undefined if it would find none. */
export function serverFor({ kubeconfig, context }: ClusterChoice, env: NodeJS.ProcessEnv): string | undefined {
  try {
    return selectTarget(loadKubeconfig(locateKubeconfig(kubeconfig, env)), context).server;
  } catch {
    return undefined;
  }
}

/** The choice as a command can repeat it: a kubeconfig's content must not be printed. */
export function printableChoice(choice: ClusterChoice, env: NodeJS.ProcessEnv): ClusterChoice {
  const source = choice.kubeconfig?.trim() ? locateKubeconfig(choice.kubeconfig, env) : undefined;
  return { ...choice, kubeconfig: source && 'files' in source ? source.files.join(delimiter) : undefined };
}

/** The job's own choice, unless here and now that leads to another cluster than the job's. */
export function choiceFor({ choice = {}, pin }: Job, env: NodeJS.ProcessEnv): ClusterChoice {
  const isRight = choice.inCluster || (serverFor(choice, env) ?? pin.server) === pin.server;
  return isRight ? choice : { kubeconfig: pin.files.join(delimiter), context: pin.context };
}
