import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import { listChanges } from '../../src/changes/change-store.ts';
import { holdersOf } from '../../src/cluster/resources/metadata.ts';
import { markerFor } from '../../src/github/comment-body.ts';
import { readMarks, readObjectOwnership, readOwnership } from '../../src/marks/format.ts';
import { readHold } from '../../src/marks/holders.ts';
import { renderText } from '../../src/report/render/text.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { loadJob, parseJob } from '../../src/store/job-file.ts';
import { readJournal } from '../../src/store/journal.ts';
import { holdsIn, isFinished, untouchedIn } from '../../src/store/remaining.ts';
import { schemaErrors } from '../support/report-schemas.ts';
import { ROOT } from '../support/runner.ts';

// What users have stored. These files are never rewritten: a new version gets a directory of its own.
const STORED = join(ROOT, 'test/fixtures/format-1');
const read = (name) => readFileSync(join(STORED, name), 'utf8');

test('labels and annotations of format 1 are read whole', () => {
  const namespace = JSON.parse(read('namespace.json'));

  expect(readOwnership(namespace)).toEqual({
    origin: {
      server: 'https://github.com',
      repository: 'acme/widgets',
      repositoryId: '4242',
      run: '1001',
      attempt: '1',
    },
    expiresAt: Date.parse(namespace.annotations['kube-teardown/expires']),
    hasOwnTtl: true,
    cleanup: 'always',
    dryRun: false,
    isRecorded: false,
    scope: 'namespaces',
    keepObjects: [],
    protect: ['staging-*'],
    keepFinalizers: ['backup.example.com/*'],
  });
  expect(
    readOwnership({ ...namespace, annotations: { ...namespace.annotations, 'kube-teardown/format': '2' } }),
  ).toBeUndefined();
});

test('tracking files of format 1 are read whole, wherever they lie now', () => {
  const job = loadJob(STORED);

  expect(Object.keys(job.settings).sort()).toEqual(Object.keys(DEFAULT_SETTINGS).sort());
  expect(job).toMatchObject({
    settings: { timeoutMs: 45_000, protect: ['staging-*'], scope: 'namespaces', keepObjects: [] },
    pin: { snapshot: join(STORED, 'pinned.kubeconfig') },
  });
  expect([...readJournal(job).namespaces.values()].map(({ name }) => name).sort()).toEqual([
    'e2e-api',
    'e2e-queues',
    'e2e-widgets',
  ]);
  expect(() => parseJob('{"version":2}', 'It')).toThrow('written by a later release');
  expect(() => parseJob(read('job.json').slice(0, 50), 'It')).toThrow('is damaged');
});

test('a report of format 1 fits the schema, and renders', () => {
  const report = JSON.parse(read('report.json'));
  const validate = new Ajv2020().compile(JSON.parse(readFileSync(join(ROOT, 'schema/report.schema.json'), 'utf8')));

  expect(validate(report) || validate.errors).toBe(true);
  expect(renderText(report)).toContain('1 deleted, 1 repaired, 1 blocked');
});

test('a comment of format 1 is found again', () => {
  const env = { GITHUB_WORKFLOW_REF: 'acme/widgets/.github/workflows/e2e.yml@refs/pull/8/merge', GITHUB_JOB: 'e2e' };

  expect(read('comment.txt')).toBe(`${markerFor(env, '{"kubernetes":"1.34"}')}state=blocked -->\n`);
});

describe('what release 0.2 stored', () => {
  const directory = join(ROOT, 'test/fixtures/format-1-a28ab47');
  const sample = (name) => JSON.parse(readFileSync(join(directory, name), 'utf8'));

  test.for([
    ['namespace.json', readOwnership, '2026-12-29T08:52:41.000Z'],
    ['object.json', readMarks, '2026-12-29T08:52:27.946Z'],
  ])('the marks in %s are read whole', ([name, readFrom, expires]) => {
    expect(readFrom(sample(name).metadata)).toEqual({
      origin: {
        server: 'https://github.com',
        repository: 'acme/widgets',
        repositoryId: '4242',
        run: '1001',
        attempt: '1',
        job: 'e2e',
      },
      expiresAt: Date.parse(expires),
      startedAt: Date.parse('2026-12-29T06:52:27.946Z'),
      hasOwnTtl: true,
      cleanup: 'always',
      dryRun: false,
      isRecorded: false,
      scope: 'created',
      keepObjects: ['clusterroles.rbac.authorization.k8s.io/shared-*'],
      protect: ['staging-*'],
      keepFinalizers: ['backup.example.com/*'],
    });
  });

  test('a job whose finish left work is taken up where that stopped', () => {
    const job = loadJob(directory);
    const journal = readJournal(job);
    const { namespaces, objects } = untouchedIn(journal, 'created');

    expect(job.settings).toMatchObject({ ...sample('job.json').settings, failOn: ['blocked'] });
    expect([[...journal.damaged], journal.isRecorded, isFinished(journal, 'created')]).toEqual([[], true, false]);
    expect([...namespaces, ...objects].map(({ name }) => name.replace(`-${job.id}`, ''))).toEqual([
      'later',
      'held',
      'later',
      'shared-later',
    ]);
  });

  test('a job that a finish saw through has nothing left to do', () => {
    expect(isFinished(readJournal(loadJob(join(directory, 'finished'))), 'created')).toBe(true);
  });

  test('its report fits the schema, and renders', () => {
    expect(schemaErrors(sample('report.json'))).toEqual([]);
    expect(renderText(sample('report.json'))).toContain('held-lctxhpqrk6');
  });
});

describe('what release 1.0 stored', () => {
  const directory = join(ROOT, 'test/fixtures/format-1-8652e22');
  const sample = (name) => JSON.parse(readFileSync(join(directory, name), 'utf8'));
  const marks = {
    scope: 'created',
    protect: ['staging-*'],
    hasOwnTtl: true,
    isRecorded: false,
    origin: { run: '1001', job: 'e2e' },
  };

  test('the marks of a namespace, an object and its holder are read whole', () => {
    const { metadata } = sample('object.json');

    expect(readOwnership(sample('namespace.json').metadata)).toMatchObject(marks);
    expect(readObjectOwnership(metadata)).toMatchObject(marks);
    expect(holdersOf(metadata).map(readHold)).toMatchObject([{ origin: { run: '1002' }, hasOwnTtl: false }]);
  });

  test('its tracking files give the settings, what was created and changed, and what is held', () => {
    const job = loadJob(directory);
    const journal = readJournal(job);
    const { namespaces, objects } = untouchedIn(journal, 'created');

    expect(job.settings).toMatchObject({
      scope: 'created',
      changes: 'restore',
      record: true,
      wait: true,
      ttlMs: 7_200_000,
    });
    expect([journal.damaged.size, ...[...namespaces, ...objects].map(({ name }) => name.split('-')[0])]).toEqual([
      0,
      'e2e',
      'viewer',
      'viewer',
    ]);
    expect(listChanges(directory).map(({ read }) => read())).toMatchObject([
      { name: 'standing', before: { data: { level: 'info' } } },
    ]);
    expect(holdsIn(readJournal({ directory: join(directory, 'holder') }))).toMatchObject([{ owner: job.id }]);
  });

  test('its report fits the schema, and renders', () => {
    expect(schemaErrors(sample('report.json'))).toEqual([]);
    expect(renderText(sample('report.json'))).toContain('1 deleted');
  });
});

test.for(['blocked', 'repaired', 'never'])('fail-on: %s opens as release 1.0 stored it, in one word', (word) => {
  const text = read('job.json').replace('"failOn": "blocked"', `"failOn": "${word}"`);
  expect(parseJob(text, STORED).settings.failOn).toEqual([word]);
});
