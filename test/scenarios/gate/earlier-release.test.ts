import { cli } from '../../support/cli.ts';
import { plain } from '../../support/objects.ts';
import { clusterRole } from '../../support/outside.ts';
import { ownRepository } from '../../support/own-repository.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { storedSamples } from '../../support/stored-samples.ts';
import { expectGone, expectStanding, namespaceNamed } from '../../support/survival.ts';

/** The sampled job protects `staging-*`, and keeps the roles `shared-*` and the finalizers `backup.example.com/*`. */
async function sampledJob(stage, directory = 'format-1-a28ab47') {
  const repository = await ownRepository(stage);
  const job = newJob(cluster, repository.env);
  const samples = await storedSamples(stage, job, directory);
  job.env.GITHUB_RUN_ID = samples.run;
  repository.github.setRun(samples.run, '1', 'completed');
  return { repository, job, samples };
}

const COMMANDS = {
  sweep: ({ repository }, timeout) => repository.sweep({ timeout }),
  async finish({ job, samples }, timeout) {
    samples.writeTrackingFiles();
    const { exitCode, stdout, stderr } = await cli(job, ['finish', '--grace', '1s', '--timeout', timeout]);
    return { exitCode, log: stdout + stderr };
  },
};

test.for(Object.keys(COMMANDS))(
  '%s tears down what release a28ab47 stored, but for what that job protected',
  async (command, { stage, expect }) => {
    const sampled = await sampledJob(stage);
    const { id, create, createMarked } = sampled.samples;
    const due = [await createMarked('namespace.json'), await createMarked('object.json')];
    const spared = [
      await createMarked('object.json', { name: `shared-later-${id}` }),
      await create(namespaceNamed(`staging-${id}`)),
      await create(clusterRole(`unmarked-${id}`)),
    ];

    const { exitCode, log } = await COMMANDS[command](sampled, '60s');

    expect(exitCode, log).toBe(0);
    await expectGone(stage, ...due);
    await expectStanding(stage, ...spared);
  },
);

test.for(Object.keys(COMMANDS))(
  '%s honours the keep-finalizers that release a28ab47 stored',
  async (command, { stage, expect }) => {
    const sampled = await sampledJob(stage);
    const { name } = (await sampled.samples.createMarked('namespace.json')).metadata;
    const held = await stage.create(plain('ConfigMap', name, 'held', { finalizers: ['backup.example.com/hold'] }));
    const orphan = await stage.create(plain('ConfigMap', name, 'orphan', { finalizers: ['orphan.test/hold'] }));

    const { exitCode, log } = await COMMANDS[command](sampled, '60s');

    expect(await stage.finalizersOf(held), log).toEqual(['backup.example.com/hold']);
    await expectGone(stage, orphan);
    expect(exitCode, log).toBe(1);
  },
);

test('a sweep leaves a namespace that the protect in its own marks of release a28ab47 names', async ({
  stage,
  expect,
}) => {
  const { repository, samples } = await sampledJob(stage);
  const staging = await samples.createMarked('namespace.json', { name: `staging-${samples.id}` });

  const { exitCode, log } = await repository.sweep();

  await expectStanding(stage, staging);
  expect(exitCode, log).toBe(0);
});

test('finish leaves what a finish of release a28ab47 kept, and takes what the id has claimed since', async ({
  stage,
  expect,
}) => {
  const sampled = await sampledJob(stage, 'format-1-a28ab47/finished');
  const { id, create } = sampled.samples;
  const [kept, since] = [await create(clusterRole(`shared-first-${id}`)), await create(namespaceNamed(`since-${id}`))];

  const { exitCode, log } = await COMMANDS.finish(sampled, '60s');

  expect(exitCode, log).toBe(0);
  await expectGone(stage, since);
  await expectStanding(stage, kept);
});
