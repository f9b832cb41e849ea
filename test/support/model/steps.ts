import { join } from 'node:path';
import { sweep } from '../../../src/commands/sweep.ts';
import { marksFor } from '../../../src/marks/format.ts';
import { findNamed } from '../../../src/session/find/namespaces.ts';
import { createListener } from '../../../src/session/listener.ts';
import { DEFAULT_SETTINGS } from '../../../src/settings/settings.ts';
import { saveJob } from '../../../src/store/job-file.ts';
import { appendEntry, startJournal } from '../../../src/store/journal.ts';
import { settingsOf } from '../../../src/store/related-jobs.ts';
import { US } from '../simulation/server.ts';
import { mergePatch } from '../simulation/store.ts';
import { createClient } from './client.ts';
import { manifest, resourceFor } from './kinds.ts';

export const SERVER = 'https://cluster.test';
export const SETTINGS = { ...DEFAULT_SETTINGS, diagnostics: 'never', timeoutMs: 120_000 };

export const protectionsOf = ({ protect, keepObjects }) => ({
  protect: [...protect],
  keepObjects: keepObjects.map(({ kind, name }) => `${resourceFor(kind).name}/${name}`),
  keepFinalizers: [],
});

/** Does what `startJob` does, without a process for the recorder. */
export function startJob({ store, ledger, env }, job) {
  const { id, scope, records, ttlMs, namespaces } = job;
  const directory = join(env.RUNNER_TEMP, 'kube-teardown', id);
  const tracked = {
    version: 1,
    id,
    directory,
    origin: job.origin ?? {},
    leg: '',
    settings: { ...SETTINGS, ...protectionsOf(job), scope, ttlMs, record: records, create: [...namespaces] },
    pin: { files: [], snapshot: 'snapshot', context: 'test', server: SERVER },
    startedAt: store.now(),
    baseline: store.list('Namespace').map(({ metadata }) => metadata.uid),
  };
  saveJob(tracked);
  startJournal(directory, records);
  for (const name of namespaces) {
    const metadata = marksFor(tracked, name, store.now());
    const created = store.create(mergePatch(manifest('Namespace', undefined, name), { metadata }), US);
    appendEntry(directory, { namespace: { name, uid: ledger.add(created, { maker: job.name }).uid } });
  }
  Object.assign(job, { tracked, client: createClient(store, records ? createListener(tracked, env) : undefined) });
}

const POLICY = { settings: SETTINGS, related: [] };

/** The ways to end a job. Each resolves to its report. */
export const STEPS = {
  async finish(cluster, { tracked }, context) {
    const job = { ...tracked, settings: settingsOf(tracked) };
    const turn = { tracked, job, related: [tracked], kept: undefined, isLast: false };
    const { results, hasFailed, report } = await tearDownJob(cluster, turn, context);
    if (!context.signal.aborted && !hasFailed) appendEntry(job.directory, { results });
    return report;
  },
  sweep: async (cluster, _, context) => (await sweep(cluster, POLICY, context)).report,
  async delete(cluster, { namespaces, protect }, context) {
    const names = namespaces.filter((name) => !protect.includes(name));
    return deleteFound(cluster, await findNamed(cluster.api, names, 'name', context.signal), POLICY, context);
  },
};
