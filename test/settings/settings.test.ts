import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesGlob } from '../../src/settings/glob.ts';
import {
  DEFAULT_SETTINGS,
  isRecording,
  overrideSettings,
  parseSettings,
  SETTINGS,
  withDefaults,
} from '../../src/settings/settings.ts';
import { UsageError } from '../../src/settings/usage-error.ts';

const parse = (inputs) => withDefaults(given(inputs));
const given = (inputs) =>
  parseSettings(
    (name) => inputs[name],
    (name) => `Input "${name}"`,
  );
const SEEDED = { seed: 7, numRuns: 500 };

test.for([
  ['90', 90],
  ['90s', 90],
  ['1m30s', 90],
  ['2 minutes', 120],
  ['1 Hour, 30 mins', 5400],
  [' 1.5m\n', 90],
  ['1500ms', 1.5],
  ['', 180],
])('the duration %j is %f s', ([timeout, seconds]) => {
  expect(parse({ timeout }).timeoutMs).toBe(seconds * 1000);
});

test.for(['soon', '-5', '0', '1m30', '5 parsecs', '1e3', '1,5m', '3 months', '25h', '١٢'])(
  'the duration %j is refused',
  (timeout) => {
    expect(() => parse({ timeout })).toThrow(new RegExp(`^Input "timeout": expected .*; received "${timeout}"\\.$`));
  },
);

test('hours, minutes and seconds add up', async () => {
  const property = fc.property(
    fc.nat(20),
    fc.nat(59),
    fc.nat(59),
    fc.constantFrom('', ' '),
    (hours, minutes, seconds, gap) => {
      expect(parse({ grace: `${hours}${gap}h${gap}${minutes}m${gap}${seconds}${gap}seconds` }).graceMs).toBe(
        (hours * 3600 + minutes * 60 + seconds) * 1000,
      );
    },
  );
  await fc.assert(property, SEEDED);
});

test('a list is the same in any mix of separators and comments', async () => {
  const name = fc.stringMatching(/^[a-z][a-z0-9-]{0,8}(z|\*|\{a,b\})$/);
  const gap = fc.constantFrom(' ', ',', ', ', '\n', '\r\n', '\n\n', '\t', ' # a, b\n', '\n#c\n', ',\n');
  const property = fc.property(fc.uniqueArray(fc.tuple(name, gap), { selector: ([one]) => one }), (pairs) => {
    const names = pairs.map(([one]) => one);
    expect(parse({ protect: pairs.flat().join('') }).protect).toEqual(names);
    expect(parse({ protect: JSON.stringify(names) }).protect).toEqual(names);
  });
  await fc.assert(property, SEEDED);
});

test('any text gives settings that can be used, or an error that names the input', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'a1-*?{},[]/ #\n\\(!') }));
  const property = fc.property(
    fc.constantFrom(...Object.values(SETTINGS).map(({ name }) => name)),
    text,
    (name, value) => {
      try {
        const { match, protect, keepFinalizers, stripFinalizers, keepObjects } = parse({ [name]: value });
        for (const glob of [match, protect, keepFinalizers, stripFinalizers, keepObjects].flat())
          matchesGlob('a', glob);
      } catch (error) {
        expect(error).toBeInstanceOf(UsageError);
        expect(error.message).toMatch(new RegExp(`^Input "${name}": expected `));
      }
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 5000 });
});

test.for([
  ['create', 'Upper'],
  ['create', 'a*b'],
  ['create', `${'a'.repeat(54)}*`],
  ['protect', 'Prod-*'],
  ['protect', 'prod - staging'],
  ['keep-finalizers', 'a.io/{x'],
  ['match', '*a*a*a*a*a*a*a*b'],
  ['match', '{a,?}'.repeat(40)],
  ['diagnostics-artifact', 'false'],
  ['diagnostics-artifact', 'a/b'],
  ['force', 'yes'],
  ['scope', 'all'],
  ['keep-objects', 'viewer'],
  ['keep-objects', 'ClusterRole/viewer'],
  ['keep-objects', 'configmaps/default/shared'],
  ['keep-objects', 'configmaps/'],
  ['match', 'a '.repeat(1001)],
  ['selector', 'a'.repeat(70_000)],
])('%s refuses what could not work (%#)', ([name, value]) => {
  expect(() => parse({ [name]: value })).toThrow(`Input "${name}": expected`);
});

test.for([
  ...['match', 'protect', 'keep-finalizers', 'strip-finalizers'].flatMap((name) =>
    ['[a-Z]*', 'a[9-0]', '[a-z9-0]*', '{a,[z-a]}', '*-', '[_]*', '{,}'].map((glob) => [name, glob]),
  ),
  ['protect', '[A-Z]*'],
  ['protect', 'prod, [staging]'],
  ['protect', `${'?'.repeat(64)}*`],
  ['keep-finalizers', 'example.com/'],
  ['keep-finalizers', 'Example.com/*'],
  ['keep-finalizers', '*/*/*'],
  ['keep-finalizers', 'example.com:*'],
])('%s refuses %s, which can match nothing', ([name, glob]) => {
  expect(() => parse({ [name]: glob })).toThrow(`Input "${name}": expected`);
});

test.for([
  ['protect', `* pr-[0-9]* e2e{,-*} {a-,b} *-?-* [a-zA-Z]* ${'a'.repeat(63)}* ${'{a,b}'.repeat(40)}`],
  ['keep-objects', '* */* *shared* clusterroles.*/system:foo */system:* {secrets,configmaps}/a_B *.k8s.io/a@b.c'],
  ['keep-finalizers', '* */* *.example.com/* [A-Z]* kopf.zalando.org/Kopf* a.io/b_[0-9] foregroundDeletion a.io?b'],
])('%s takes globs that can match', ([name, globs]) => {
  expect(() => parse({ [name]: globs })).not.toThrow();
});

test('the recorder is on by itself only when nothing else claims', () => {
  const records = [
    {},
    { create: 'a' },
    { match: 'a' },
    { selector: 'a' },
    { create: 'a', record: 'TRUE' },
    { record: 'False' },
  ];
  expect(records.map((inputs) => isRecording(parse(inputs)))).toEqual([true, false, false, false, true, false]);
});

test('a later step may change settings, but not take a protection away', () => {
  const tracked = parse({ protect: 'a', 'keep-finalizers': 'x', 'dry-run': 'true', grace: '1m' });
  expect(overrideSettings(tracked, given({ 'dry-run': 'false' }))).toEqual(tracked);
  expect(overrideSettings(tracked, given({ grace: '10s' })).graceMs).toBe(DEFAULT_SETTINGS.graceMs);
  expect(overrideSettings(tracked, given({ protect: 'b', timeout: '5' }))).toEqual({
    ...tracked,
    protect: ['a', 'b'],
    timeoutMs: 5000,
  });
});

test('scope: created turns the recorder on, and refuses to go without', () => {
  expect(isRecording(parse({ create: 'a', scope: 'Created' }))).toBe(true);
  expect(isRecording(parse({ create: 'a', scope: 'dependents' }))).toBe(false);
  expect(() => parse({ scope: 'created', record: 'false' })).toThrow('Input "record": expected auto or true');
});

test('a later step may set any scope, the default one too, and keep-objects add up', () => {
  const tracked = parse({ scope: 'created', 'keep-objects': 'secrets/a' });
  expect(overrideSettings(tracked, given({})).scope).toBe('created');
  expect(overrideSettings(tracked, given({ scope: 'dependents', 'keep-objects': 'secrets/b' }))).toMatchObject({
    scope: 'dependents',
    keepObjects: ['secrets/a', 'secrets/b'],
  });
});

test.for([
  ['restarted, leftovers', ['restarted', 'leftovers']],
  ['restarted,leftovers,', ['restarted', 'leftovers']],
  ['restarted leftovers', ['restarted', 'leftovers']],
  ['restarted # crashes\nleftovers\n', ['restarted', 'leftovers']],
  ['["restarted", "leftovers"]', ['restarted', 'leftovers']],
  ['Repaired, repaired', ['repaired']],
  ['never', ['never']],
  ['', ['blocked']],
])('fail-on: %j is %j', ([text, reasons]) => {
  expect(parse({ 'fail-on': text }).failOn).toEqual(reasons);
});

test.for(['never, leftovers', 'leftover', ','])('fail-on: %j is refused', (text) => {
  expect(() => parse({ 'fail-on': text })).toThrow(/Input "fail-on".*leftovers/);
});
