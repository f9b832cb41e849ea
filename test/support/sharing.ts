import { rmSync } from 'node:fs';
import { schemaErrors } from './report-schemas.ts';
export const apply = ({ job }, items, ...flags) =>
  job.run('kubectl', ['apply', '--validate=false', ...flags, '-f', '-'], {
    input: JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
  });

export async function holdersOf(stage, object) {
  const { labels = {} } = (await stage.api.get(object)).metadata;
  return Object.keys(labels)
    .flatMap((key) => key.split('kube-teardown/holder-').slice(1))
    .sort();
}

/** As a runner that dies: its recorder ends, and no post step runs. */
export const kill = ({ job }) => rmSync(job.env.RUNNER_TEMP, { recursive: true });

export async function endWell(run, expect) {
  const post = await run.end();
  expect([post.exitCode, post.annotations.filter(({ level }) => level !== 'notice')], post.log).toEqual([0, []]);
  expect(schemaErrors(post.report)).toEqual([]);
  return post;
}
