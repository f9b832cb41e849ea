import { expect, test } from 'vitest';
import { trackChanges } from '../../src/changes/track-changes.ts';
import { writtenPathsOf } from '../../src/changes/written-paths.ts';

const OBJECT = { resource: 'configmaps', version: 'v1', namespace: 'shared', name: 'settings' };
const version = (number, rest) => ({ metadata: { uid: 'u', resourceVersion: `${number}` }, ...rest });
const patch = (body, type = 'merge-patch') => ({
  paths: writtenPathsOf({ type: `application/${type}+json`, bytes: Buffer.from(JSON.stringify(body)) }),
});

function tracking(object = OBJECT, isRestoring = false) {
  const seen = { entry: undefined, leftOut: [], reads: 0 };
  const watcherOf = trackChanges(
    {
      save: (entry) => Object.assign(seen, { entry }),
      remove: () => Object.assign(seen, { entry: undefined }),
      putAside: (_, text) => () => text,
      load: () => undefined,
      leaveOut: (_, why) => seen.leftOut.push(why),
    },
    isRestoring,
  );
  function write(request, before, after, name = object.name) {
    const watcher = watcherOf({ ...object, name });
    if (watcher?.needsRead(request)) watcher.read(++seen.reads && before);
    watcher?.written(request, after);
  }
  return { seen, write };
}

test('only the first of many writes to single values needs a read, and a neighbour’s key is not the job’s', () => {
  const { seen, write } = tracking();

  write(patch({ data: { a: '1' } }), version(1, { data: { a: '0' } }), version(2, { data: { a: '1' } }));
  write(
    patch([{ op: 'add', path: '/data/b', value: '1' }], 'json-patch'),
    undefined,
    version(4, { data: { a: '1', b: '1', theirs: 'x' } }),
  );

  expect(seen.reads).toBe(1);
  expect(seen.entry).toMatchObject({ before: { data: { a: '0', b: null } }, after: { data: { a: '1', b: '1' } } });
  expect(seen.entry.after.data).not.toHaveProperty('theirs');
});

test.for([
  ['a list', patch({ items: [] }), 2],
  ['an element of a list', patch([{ op: 'add', path: '/items/-', value: 'x' }], 'json-patch'), 2],
  ['a whole map', patch({ data: null }), 2],
  ['the whole object, after somebody else', { paths: 'whole', resourceVersion: '3' }, 2],
  ['the whole object, at the version last seen', { paths: 'whole', resourceVersion: '2' }, 1],
])('a second write of %s makes for %i reads in all', ([, request, reads]) => {
  const { seen, write } = tracking();
  const at = (number, a) => version(number, { data: { a }, items: ['x'] });

  write(patch({ data: { a: '1' } }), at(1, '0'), at(2, '1'));
  write(request, at(3, '1'), at(4, '1'));

  expect(seen.reads).toBe(reads);
});

test('for a restore, a further field goes back to what a neighbour had made of it', () => {
  const { seen, write } = tracking(OBJECT, true);
  const at = (number, a, b) => version(number, { data: { a, b } });

  write(patch({ data: { a: '1' } }), at(1, '0', 'old'), at(2, '1', 'old'));
  write(patch({ data: { a: '2' } }), undefined, at(3, '2', 'old'));
  write(patch({ data: { b: 'ours' } }), at(4, '2', 'theirs'), at(5, '2', 'ours'));

  expect(seen.reads).toBe(2);
  expect(seen.entry.before).toEqual({ data: { a: '0', b: 'theirs' } });
});

test('a change that the job takes back leaves no entry', () => {
  const { seen, write } = tracking();

  write(patch({ data: { a: '1' } }), version(1, {}), version(2, { data: { a: '1' } }));
  write(patch({ data: { a: null } }), undefined, version(3, {}));

  expect(seen.entry).toBeUndefined();
});

test('of a Secret, neither a value nor a digest is stored', () => {
  const { seen, write } = tracking({ ...OBJECT, resource: 'secrets' });

  write(
    patch({ stringData: { a: 'new' } }),
    version(1, { data: { a: 'b2xk', b: 'eA==' } }),
    version(2, { data: { a: 'bmV3', b: 'eA==' } }),
  );

  expect([seen.entry.before.data, seen.entry.after.data]).toEqual([{ a: 'before' }, { a: 'after' }]);
});

test.for([
  ['before', undefined, version(2, { data: {} })],
  ['after', version(1, {}), undefined],
])('a write whose object cannot be read %s it is counted, and not guessed at', ([, before, after]) => {
  const { seen, write } = tracking();

  write(patch({ data: { a: '1' } }), before, after);

  expect(seen).toMatchObject({ entry: undefined, leftOut: ['unread'] });
});

test.for([[5002, 1, 2]])('of %i objects of %i bytes, %i are only counted', ([count, bytes, left]) => {
  const { seen, write } = tracking();
  const big = 'x'.repeat(bytes);

  for (let index = 0; index < count; index++)
    write(patch({ a: 1 }), version(1, { big }), version(2, { big, a: 1 }), `o${index}`);

  expect(seen.leftOut).toEqual(Array(left).fill('limit'));
});
