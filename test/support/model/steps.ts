import { join } from 'node:path';
import { deleteNamespaces } from '../../../src/commands/delete.ts';
import { sweep } from '../../../src/commands/sweep.ts';
import { marksFor, OWNER_LABEL } from '../../../src/marks/format.ts';
import { tearDownClaimed } from '../../../src/session/finish/tear-down-claimed.ts';
import { createListener } from '../../../src/session/listener.ts';
import { runPhases } from '../../../src/session/phases.ts';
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
  const { id, scope, records, ttlMs, namespaces, changes = 'report' } = job;
  const directory = join(env.RUNNER_TEMP, 'kube-teardown', id);
  const tracked = {
    version: 1,
    id,
    directory,
    origin: job.origin ?? {},
    leg: '',
    settings: { ...SETTINGS, ...protectionsOf(job), scope, ttlMs, changes, record: records, create: [...namespaces] },
    pin: { files: [], snapshot: 'snapshot', context: 'test', server: SERVER },
    startedAt: store.now(),
    baseline: store.list('Namespace').map(({ metadata }) => metadata.uid),
    standing: store.list('Namespace').flatMap(({ metadata }) => (metadata.labels[OWNER_LABEL] ? [] : [metadata.name])),
    resourceVersion: `${store.changes.length}`,
    reported: [],
  };
  saveJob(tracked);
  startJournal(directory, records);
  for (const name of namespaces) {
    const metadata = marksFor({ ...tracked, isRecorded: records }, name, store.now());
    const created = store.create(mergePatch(manifest('Namespace', undefined, name), { metadata }), US);
    appendEntry(directory, { namespace: { name, uid: ledger.add(created, { maker: job.name }).uid } });
  }
  Object.assign(job, { tracked, client: createClient(store, records ? createListener(tracked, env) : undefined) });
}

/** The ways to end a job. Each resolves to its report. */
export const STEPS = {
  async finish(session, cluster, { tracked }) {
    const job = { ...tracked, settings: settingsOf(tracked) };
    const end = { tracked, job, kept: undefined, isLast: false };
    const turn = { session, cluster, settings: job.settings, related: [tracked], end };
    const { results, hasFailed, report } = await runPhases(turn, () => tearDownClaimed(turn, end, new Set()));
    if (!session.signal.aborted && !hasFailed) appendEntry(job.directory, { results });
    return report;
  },
  sweep: (session, cluster) => sweep(session, cluster, SETTINGS),
  delete: (session, cluster, { namespaces, protect }) =>
    deleteNamespaces(session, cluster, SETTINGS, {
      names: namespaces.filter((name) => !protect.includes(name)),
      globs: [],
    }),
};
