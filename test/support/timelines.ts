import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { episodesOf } from '../../src/diagnostics/episodes.ts';
import { createSecrets } from '../../src/masking/secrets.ts';
import { namespaceOf, reportOf } from './reports.ts';

const START = Date.parse('2030-01-01T10:00:00Z');

/** A pod that started at `second` and ran for a minute. */
function historyOf(namespace, workload, name, second, lines) {
  const at = START + second * 1000;
  const spans = [
    { at, phase: 'starting', detail: '' },
    { at: at + 5000, ...(lines ? { phase: 'trouble', detail: 'CrashLoopBackOff' } : { phase: 'ready', detail: '' }) },
    { at: at + 55_000, phase: 'stopping', detail: '' },
  ];
  const pod = { name, uid: `${namespace}/${name}`, workload, phase: 'Running', containers: [], claims: [] };
  const logs = lines ? [{ container: 'app', lines, errors: [] }] : [];
  return { namespace, pod, spans, firstAt: at, goneAt: at + 60_000, logs, manifest: lines && 'kind: Pod\n' };
}

/**
 * Writes the page of a job with ten pods in each namespace, of which one crashed and logged `lines`. The cause is in
 * the last namespace. The page is made by dist/, beside which its script lies.
 */
export async function writeLargeTimeline(parent, namespaceCount, lines, secrets = createSecrets()) {
  const { renderTimeline } = await import(join(import.meta.dirname, '../../dist/late-timeline-render-timeline.mjs'));
  const names = Array.from({ length: namespaceCount }, (_, index) => `test-${index}`);
  const pods = names.flatMap((name, index) =>
    Array.from({ length: 10 }, (_, n) =>
      historyOf(name, `Deployment/app${n % 5}`, `app${n % 5}-${n}`, index + n, n === 9 ? lines : undefined),
    ),
  );
  const lastAt = START + (namespaceCount + 80) * 1000;
  const history = { pods, events: [], namespaces: [], dropped: {}, lastAt };
  const diagnostics = [{ kind: 'crashed', summary: 'It crashed.', objects: ['pod/app4-9'], count: 1 }];
  const report = reportOf(namespaceOf(names.at(-1), 'deleted', { diagnostics }));
  const directory = mkdtempSync(join(parent, 'timeline-'));
  const described = [{ history, episodes: episodesOf([], history) }];
  const path = join(directory, 'timeline.html');
  writeFileSync(path, renderTimeline(secrets, described, report, { directory, files: [], cut: [] }));
  return path;
}
