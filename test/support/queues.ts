import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { issueCertificate } from './certificates.ts';
import { unique } from './cluster.ts';
import { FRAMEWORKS } from './frameworks.ts';
import { definition, plain } from './objects.ts';
import { until } from './until.ts';

/** A CRD for the operators of test/operators, in a group that resembles no other test's. */
export const queueDefinition = () => definition(`${unique('g').replace('-', '')}.test`, 'Queue', 'queues');

/** A certificate for an operator's webhook, as `tls.crt` and `tls.key` in `dir`. A given cluster has no authority to ask. */
export function servingCertificate(stage, altNames = undefined) {
  const dir = mkdtempSync(join(stage.cluster.dir, 'certificate-'));
  return { dir, ca: issueCertificate(dir, 'ca').cert, ...issueCertificate(dir, 'tls', { altNames }) };
}

/** What an operator needs wherever it runs: its CRD, its variables, and a namespace for its proof. */
export async function prepareQueues(stage, framework, { ns, cleanupSeconds, spec = undefined }) {
  const [crd, proofs] = await Promise.all([stage.create(queueDefinition()), stage.namespace('proofs')]);
  const { group } = crd.spec;
  await until('the kind in discovery', async () => (await stage.api.discovery()).includes(group));
  const { command, finalizer, env } = FRAMEWORKS[framework];
  const queue = (name) => ({ apiVersion: `${group}/v1`, kind: 'Queue', metadata: { namespace: ns, name } });
  const object = { ...queue('orders'), spec };
  return {
    group,
    proofs,
    queue,
    object,
    finalizer: finalizer(group),
    command: command(ns),
    env: {
      ...env,
      GROUP: group,
      WATCH_NAMESPACE: ns,
      PROOF_NAMESPACE: proofs,
      CLEANUP_SECONDS: String(cleanupSeconds),
    },
    /** Creates the Queue, and waits for the operator's finalizer. `log` explains a failure. */
    async createQueue(log) {
      await until('a Queue to be admitted', () => stage.create(object));
      stage.onClear(() => stage.api.patch(object, { metadata: { finalizers: null } }));
      await until('its finalizer', async () => (await stage.finalizersOf(object)).includes(finalizer(group))).catch(
        async (cause) => Promise.reject(new Error(`The operator added no finalizer:\n${await log()}`, { cause })),
      );
    },
    /** Whether the operator has finished its cleanup of that Queue. */
    hasProof: () => stage.exists(plain('ConfigMap', proofs, object.metadata.name)),
  };
}
