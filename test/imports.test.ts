import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../src');

/** From the top down. A file is in the nearest of these folders, and `.` holds only the entries. */
const LAYERS = [
  ['.'],
  ['action'],
  ['cli', 'follower'],
  ['commands'],
  ['session', 'creates', 'sharing', 'changes', 'during-job', 'evidence'],
  ['recorder', 'github', 'timeline'],
  ['report'],
  ['store'],
  ['engine', 'diagnostics'],
  ['inventory'],
  ['marks'],
  ['finalizers'],
  ['cluster'],
  ['cluster/resources'],
  ['cluster/client'],
  ['settings', 'masking', 'clock'],
];

function layerOf(file) {
  const isIn = (folder) =>
    ['.', 'cluster'].includes(folder) ? dirname(file) === folder : file.startsWith(`${folder}/`);
  return LAYERS.findIndex((folders) => folders.some(isIn));
}

const files = globSync('**/*.ts', { cwd: SOURCE });
/** Static, dynamic and type-only ones, and re-exports. */
const imports = files.flatMap((file) =>
  [...readFileSync(join(SOURCE, file), 'utf8').matchAll(/\b(?:from|import)\s*\(?\s*'(\.[^']*\.ts)'/g)].map(
    ([, path]) => [file, join(dirname(file), path)],
  ),
);

test('every source file is in a layer', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('imports point down only', () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(([from, to]) => layerOf(to) < layerOf(from)).map((pair) => pair.join(' -> '))).toEqual([]);
});

const sourceOf = (file) => readFileSync(join(SOURCE, file), 'utf8');

test('no type name means two things', () => {
  const names = files.flatMap((file) =>
    [...sourceOf(file).matchAll(/^(?:export )?(?:type|interface) (\w+)/gm)].map(([, name]) => name),
  );
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test("only the action and the command line handle signals and set V8's flags", () => {
  const owners = files.filter((file) => /node:v8|process\.on\(/.test(sourceOf(file)));
  expect(owners.length).toBeGreaterThan(1);
  expect(owners.filter((file) => !/^(action|cli)\//.test(file))).toEqual([]);
});

const filesWith = (pattern) => files.filter((file) => pattern.test(sourceOf(file))).sort();

test('only the entries and the action read the environment', () => {
  expect(filesWith(/process\.env|\{ env \} = process\b/).filter((file) => !/^(action\/|[^/]+$)/.test(file))).toEqual(
    [],
  );
});

test('few files can write to the cluster, and each has its own callers', () => {
  const callersOf = (name) => filesWith(new RegExp(`import \\{[^}]*\\b${name}\\b`));

  expect(filesWith(/method: '(POST|PUT|PATCH|DELETE)'/)).toEqual([
    'cluster/resources/kinds/access.ts',
    'cluster/resources/kinds/projects.ts',
    'cluster/resources/namespaces.ts',
    'cluster/resources/writes.ts',
    'marks/writer.ts',
  ]);
  expect(callersOf('markRequest')).toEqual(['recorder/relay.ts']);
  expect(callersOf('finalizeNamespace')).toEqual(['engine/writes/write.ts']);
  expect(callersOf('createNamespace')).toEqual(['session/start/create-namespaces.ts']);
  expect(callersOf('deleteObject')).toEqual(['engine/writes/write.ts']);
  expect(callersOf('patchObject')).toEqual(['changes/settle-changes.ts', 'engine/writes/write.ts']);
  expect(callersOf('runEngine')).toEqual(['during-job/explain.ts', 'during-job/repair.ts', 'session/run-engine.ts']);
});

test('no folder has more than 20 files of its own', () => {
  expect([...Map.groupBy(files, dirname)].filter(([, some]) => some.length > 20)).toEqual([]);
});
