import { expect, test } from 'vitest';
import { jobsFromMarks } from '../../src/inventory/jobs-from-marks.ts';
import {
  jobKey,
  marksFor,
  marksForCreated,
  marksForFollower,
  marksForObject,
  readObjectOwnership,
  readOwnership,
} from '../../src/marks/format.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';

const job = (settings = {}, rest = {}) => ({
  id: 'one',
  origin: {},
  startedAt: 50_000,
  settings: { ...DEFAULT_SETTINGS, scope: 'dependents', ...settings },
  ...rest,
});
const present = (marks) => Object.fromEntries(Object.entries(marks).filter(([, value]) => value));
const stored = ({ labels, annotations }) => ({ labels: present(labels), annotations: present(annotations) });
const namespace = (name, by, createdAt = 60_000) => ({
  name,
  uid: `uid-${name}`,
  createdAt,
  ...(by ? stored(marksFor(by, name, createdAt)) : { labels: {}, annotations: {} }),
});
const jobsOf = (namespaces, objects = [], given = {}) =>
  jobsFromMarks(
    namespaces.map((seen) => ({ name: seen.name, seen })),
    objects,
    { here: {}, ...given },
  );
const claimOf = (namespaces, given) => jobsOf(namespaces, [], given)[0];

test('there is one job for each id, and one for each unmarked namespace', () => {
  const all = [
    namespace('a', job()),
    namespace('b', job({}, { id: 'two' })),
    namespace('c', job()),
    namespace('d'),
    namespace('e'),
  ];
  expect(jobsOf(all).map(({ namespaces }) => namespaces.map(({ name }) => name))).toEqual([
    ['a', 'c'],
    ['b'],
    ['d'],
    ['e'],
  ]);
});

test('the scope is the given one, else the narrowest in the marks, else namespaces', () => {
  const [wide, usual] = [namespace('a', job({ scope: 'created' })), namespace('b', job())];
  const [released, unmarked] = [namespace('c', job({ scope: undefined })), namespace('d')];

  expect([[wide], [wide, usual], [released], [unmarked]].map((some) => claimOf(some).scope)).toEqual([
    'created',
    'dependents',
    'namespaces',
    'namespaces',
  ]);
  for (const one of [wide, released, unmarked])
    expect(claimOf([one], { scope: 'dependents' }).scope).toBe('dependents');
});

test('a start in the marks cannot reach back before the namespaces', () => {
  const backdated = job({}, { startedAt: 0 });

  expect(claimOf([namespace('a', backdated, 70_000), namespace('b', backdated, 60_000)]).since).toBe(59_000);
  expect(claimOf([namespace('a', job({}, { startedAt: 90_000 }))]).since).toBe(90_000);
  expect(claimOf([namespace('unmarked')]).since).toBe(60_000);
});

test("the job's protections hold whoever deletes, from a namespace's marks or an object's", () => {
  const careful = job({ scope: 'created', keepObjects: ['roles/system:a'], keepFinalizers: ['x/*'], graceMs: 60_000 });
  const ownership = readObjectOwnership({ uid: 'u', ...stored(marksForObject(careful, 'u')) });
  const object = { resource: 'nodes', namespace: '', name: 'n', uid: 'u' };
  const marked = { ...object, owner: 'one', job: jobKey('one', ownership), ownership };
  const held = {
    scope: 'created',
    keepObjects: ['roles/system:a'],
    keepFinalizers: ['x/*'],
    graceMs: 60_000,
  };

  expect(jobsOf([namespace('a', careful)])).toMatchObject([held]);
  expect(jobsOf([], [marked])).toMatchObject([{ ...held, namespaces: [], objects: [object] }]);
  expect(jobsOf([namespace('a', careful)], [marked])).toMatchObject([
    { namespaces: [{ name: 'a' }], objects: [object] },
  ]);
});

test("an object's marks count only on that object, and only under scope: created", () => {
  const wide = job({ scope: 'created' });
  const marks = stored(marksForObject(wide, 'u'));

  expect(readObjectOwnership({ uid: 'u', ...marks })).toMatchObject({ scope: 'created', startedAt: 50_000 });
  expect(readObjectOwnership({ uid: 'copy', ...marks })).toBeUndefined();
  expect(readObjectOwnership({ uid: 'u', ...stored(marksForObject(job(), 'u')) })).toBeUndefined();
  expect(readObjectOwnership(namespace('a', wide))).toBeUndefined();
  expect(readOwnership({ name: 'a', uid: 'u', ...marks })).toBeUndefined();
});

test('a job keeps its objects for a namespace that stays, but not for a copy of one', () => {
  const [going, staying] = [namespace('a', job()), namespace('b', job())];
  const [copy, bare] = [
    { ...going, name: 'copy', uid: 'copy' },
    { ...staying, annotations: {} },
  ];

  expect([staying, bare, copy].map((other) => claimOf([going], { all: [going, other] }).others.length > 0)).toEqual([
    true,
    true,
    false,
  ]);
});

test("a follower's marks count under any scope, and say that it is due", () => {
  const marks = stored(marksForFollower(job({ cleanup: 'never' }), 'u', ['a', 'b']));

  expect(readObjectOwnership({ uid: 'u', ...marks })).toMatchObject({ follows: ['a', 'b'], cleanup: 'always' });
  expect(readObjectOwnership({ uid: 'copy', ...marks })).toBeUndefined();
});

test.for([[['Group:a b', 'other']], [[]], [undefined]])('marks keep whom an object pointed at: %j', ([pointsAt]) => {
  const marks = stored(marksForCreated(job({ scope: 'created' }), { uid: 'u', pointsAt }));

  expect(readObjectOwnership({ uid: 'u', ...marks }).pointsAt).toEqual(pointsAt);
});
