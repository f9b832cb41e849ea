import { readFileSync } from 'node:fs';
import { unique } from './cluster.ts';
import { recordedJob } from './recorded-job.ts';
import { until } from './until.ts';

/** A recorded job whose tests each make a namespace, delete it, and wait. */
export async function startSuite(stage, inputs = { repair: 'during-job' }, env = {}) {
  const job = await recordedJob(stage, env, inputs);
  async function request(method, path, body) {
    const { status, bytes } = await job.send(method, `/api/v1/namespaces${path}`, body);
    if (status >= 300) throw new Error(String(bytes));
  }
  return {
    ...job,
    async create(name = unique('test')) {
      await request('POST', '', { metadata: { name } });
      return name;
    },
    delete: (name) => request('DELETE', `/${name}`),
    untilGone: (name) =>
      until(`${name} to go`, async () => (await job.send('GET', `/api/v1/namespaces/${name}`)).status === 404),
    /** The pids of the recorder's children. */
    children: () => readFileSync(`/proc/${job.pid}/task/${job.pid}/children`, 'utf8').match(/\d+/g)?.map(Number) ?? [],
  };
}
