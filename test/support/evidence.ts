import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from './until.ts';

/** All that the process which follows a job has stored. */
export const evidenceOf = (job) =>
  globSync(join(job.dir, '**/seen/*.jsonl'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('');

export const recordsOf = (job) =>
  evidenceOf(job)
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

/** That process may have to wait for a core. A pod's manifest does not count, as it has the words that the pod will log. */
export const untilKept = (job, ...texts) =>
  until(`the evidence of ${texts}`, () => {
    const kept = JSON.stringify(recordsOf(job), (key, value) =>
      ['manifest', 'program'].includes(key) ? undefined : value,
    );
    return texts.every((text) => kept.includes(text));
  });

/** Creates objects as the job's own steps would, so that its recorder sees them. */
export const createAs = (job, ...items) =>
  job.shell(
    `kubectl create --validate=false -f - <<'END'\n${JSON.stringify({ apiVersion: 'v1', kind: 'List', items })}\nEND`,
  );

/** The causes that a report gives for a namespace, whether or not that is the job's. */
export const causesIn = ({ namespaces, elsewhere = [] }, ns) =>
  [...namespaces, ...elsewhere].flatMap(({ name, diagnostics = [] }) => (name === ns ? diagnostics : []));
