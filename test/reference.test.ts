import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { SETTINGS } from '../src/settings/settings.ts';
import { ROOT } from './support/runner.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const action = parse(read('action.yml'));
const rows = new Map(Object.values(SETTINGS).map((row) => [row.name, row]));
const defaults = Object.fromEntries(
  Object.entries(action.inputs).map(([name, input]) => [name, rows.get(name)?.usual ?? input.default ?? '']),
);

function rowsUnder(heading) {
  const section = read('docs/reference.md').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  return [...section.matchAll(/^\| `([\w-]+)` \| (?:`([^`]*)` )?\|?/gm)].map(([, name, value = '']) => [name, value]);
}

test('action.yml, the parser and the reference agree on inputs, defaults and outputs', () => {
  expect(rowsUnder('Inputs')).toEqual(Object.entries(defaults));
  expect(rowsUnder('Outputs').map(([name]) => name)).toEqual(Object.keys(action.outputs));
  // With a default there, a step could not tell that an input was not given.
  for (const { name, help } of rows.values())
    expect(action.inputs[name]).toEqual({ description: expect.stringContaining(help) });
});

test('the examples use only inputs that exist', () => {
  const jobs = readdirSync(join(ROOT, 'examples'))
    .filter((name) => name.endsWith('.yml'))
    .flatMap((name) => Object.values(parse(read(`examples/${name}`)).jobs));
  const used = jobs
    .flatMap(({ steps }) => steps)
    .filter(({ uses }) => uses?.includes('kube-teardown'))
    .flatMap((step) => Object.keys(step.with ?? {}));
  expect(used.length).toBeGreaterThan(5);
  expect(Object.keys(defaults)).toEqual(expect.arrayContaining(used));
});

test('every cause in the model is in the page on blockers', () => {
  const causes = [
    .../interface FindingFacts \{(.*?)\n\}/s.exec(read('src/engine/finding.ts'))[1].matchAll(/^ {2}'?([a-z-]+)'?:/gm),
  ].map(([, cause]) => cause);
  expect(causes.length).toBeGreaterThan(15);
  for (const cause of causes) expect(read('docs/blockers.md')).toContain(`\`${cause}\``);
});

test.for([
  'README.md',
  'CHANGELOG.md',
  'SECURITY.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
])('the links in %s lead somewhere', (page) => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\(([^)#:]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
