import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from './until.ts';

/** All that the process which follows a job has stored. */
export const evidenceOf = (job) =>
  globSync(join(job.dir, '**/seen/*.jsonl'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('');

/** Beside other tests, that process may have to wait for a core. */
export const untilKept = (job, ...texts) =>
  until(`the evidence of ${texts}`, () => texts.every((text) => evidenceOf(job).includes(text)));

/** Creates objects as the job's own steps would, so that its recorder sees them. */
export const createAs = (job, ...items) =>
  job.shell(`kubectl create -f - <<'END'\n${JSON.stringify({ apiVersion: 'v1', kind: 'List', items })}\nEND`);

/** The causes that a report gives for a namespace, whether or not that is the job's. */
export const causesIn = ({ namespaces, elsewhere = [] }, ns) =>
  [...namespaces, ...elsewhere].flatMap(({ name, diagnostics = [] }) => (name === ns ? diagnostics : []));
