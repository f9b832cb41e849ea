import type { RecorderClient } from '../../finalizers/client-activity.ts';
import type { Job } from '../../store/job-file.ts';
import { findConnected } from './processes.ts';

/** The cluster's own parts, what carries its traffic, and what only looks. */
const NO_OPERATOR =
  /^(kube-(apiserver|controller-manager|scheduler|proxy)|kubelet|kubelite|k3s.*|containerd.*|docker.*|rootless.*|socat|ssh|kubectl.*|oc|helm|k9s|stern|curl)$/;
const OURS = /[\\/](follower|recorder|during-job|main|post)\.mjs$|kube-teardown(\.cjs)?$/;

/** With no recorder to ask, any program of the job's that is connected to the API server may be an operator. */
export function connectedClientOf(
  { id, pin, isLate, startedAt }: Job,
  { RUNNER_TEMP }: NodeJS.ProcessEnv,
): RecorderClient {
  const variables = [`KUBE_TEARDOWN_ID=${id}`, ...(RUNNER_TEMP ? [`RUNNER_TEMP=${RUNNER_TEMP}`] : [])];
  return async () => {
    const all = await findConnected(Number(new URL(pin.server).port || 443), variables);
    // What ran before the cluster's kubeconfig was written came with the cluster.
    const programs = all.filter(
      (one) =>
        !NO_OPERATOR.test(one.name) &&
        !OURS.test(one.words.find((word, index) => index > 0 && !word.startsWith('-')) ?? '') &&
        !(isLate && one.startedAt < startedAt - 100),
    );
    return { ok: true, value: { clients: [], isComplete: true, connected: programs.map(({ name }) => name) } };
  };
}
