import { execaSync } from 'execa';
import * as fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import wrapAnsi from 'wrap-ansi';
import { annotationsFor } from '../../src/github/annotations.ts';
import { commentBody } from '../../src/github/comment-body.ts';
import { createSecrets } from '../../src/masking/secrets.ts';
import { shellWord } from '../../src/report/fixes/shell.ts';
import { masked } from '../../src/report/mask.ts';
import { renderJson } from '../../src/report/render/json.ts';
import { renderMarkdown } from '../../src/report/render/markdown.ts';
import { plain } from '../../src/report/render/plain.ts';
import { renderLog, renderPassages, renderText } from '../../src/report/render/text.ts';
import { layOutListing } from '../../src/report/sections/listing.ts';
import { blockerOf, namespaceOf, objectOf, reportOf } from '../support/reports.ts';

const PIECES = [
  ...[
    '<img src=x>',
    '</details>',
    '<!--',
    '[a](b)',
    '![a](b)',
    '**',
    '_',
    '~~',
    '`',
    '```',
    '|',
    '\\',
    '# ',
    '- ',
    '1. ',
    '> ',
    '&lt;',
  ],
  ...[
    '@octocat',
    '#12',
    'https://x.test',
    'www.x.test',
    ':tada:',
    '$x$',
    '::error::',
    '##[error]',
    '\u001b[2J',
    '\u202e',
  ],
  ...['\n', '\r', '\n\n', '    ', ' ', 'word', "'", '"', '$(id)', ';'],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''));
const SEEDED = { seed: 11, numRuns: 400 };

const reportWith = (text) => ({
  ...reportOf(
    namespaceOf('e2e', 'blocked', {
      reason: text,
      blockers: [
        blockerOf({
          object: text,
          finalizer: text,
          summary: text,
          said: [`said ${text}`],
          evidence: text,
          advice: text,
          fix: `kubectl get ${shellWord(text)}`,
        }),
      ],
      diagnostics: [
        {
          kind: 'crashed',
          summary: `${text} as well`,
          objects: [text],
          count: 1,
          pod: text,
          container: text,
          lines: text.split('\n'),
        },
      ],
      actions: [{ kind: 'remove-webhook', object: text, detail: text, manifest: text }],
      remaining: [{ object: text, finalizers: [text], deleting: true }],
      conditions: [{ type: text, status: text, message: text }],
      events: [{ object: text, reason: text, message: `event ${text}`, count: 1 }],
      logs: [{ pod: text, container: text, lines: text.split('\n') }],
      leftovers: [{ object: `leftover ${text}`, detail: text }],
    }),
  ),
  notes: [{ level: 'warning', message: text }],
  objects: [
    ...['repaired', 'left'].map((outcome) =>
      objectOf(text, outcome, {
        namespace: text,
        reason: text,
        fix: `kubectl delete ${shellWord(text)}`,
        blockers: [blockerOf({ object: text, summary: `${outcome} ${text}`, cleared: outcome === 'repaired' })],
        actions: [
          {
            kind: 'strip-finalizer',
            object: text,
            detail: text,
            manifest: text,
            receipt: { ids: [text], addresses: [text], spec: { text } },
          },
        ],
      }),
    ),
    objectOf(`${text}/${text}`, 'kept', { namespace: text, outOfScope: true }),
  ],
});

const toHtml = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

test('text from the cluster adds no markup, link or mention to the summary', async () => {
  const structure = (html) => html.match(/<\/?(?!(?:code|p|li|ul|strong)\b)[a-z!][\w-]*/g);
  const usual = structure(toHtml(renderMarkdown(reportWith('word'))));
  const property = fc.property(hostile, (text) => {
    const html = toHtml(renderMarkdown(reportWith(`word ${text}`)));
    expect(structure(html)).toEqual(usual);
    expect(html.replace(/<code.*?<\/code>/gs, '')).not.toMatch(/@octocat|#12|x\.test|:tada:|\$x\$/);
  });
  await fc.assert(property, SEEDED);
});

test('nor a workflow command or an escape to the log and the JSON', async () => {
  const property = fc.property(hostile, (text) => {
    const report = reportWith(text);
    for (const output of [
      renderText(report),
      renderLog(report)
        .flatMap(({ lines }) => lines)
        .join('\n'),
      renderJson(report),
    ]) {
      expect(output).not.toMatch(/^\s*::|##\[/m);
      expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    }
    expect(JSON.parse(renderJson(report))).toEqual(report);
  });
  await fc.assert(property, SEEDED);
});

test('a word of a suggested command reaches the program as it was', async () => {
  const words = await fc.sample(hostile, SEEDED);
  const { stdout } = execaSync('bash', [
    '-c',
    `printf '%s\\0' ${words.map((word) => plain(shellWord(word))).join(' ')}`,
  ]);
  expect(stdout.split('\0').slice(0, -1)).toEqual(words);
});

test('credentials are masked in every form of the report', () => {
  const known = createSecrets();
  known.hold('a-token-that-we-hold');
  const secrets = [
    'a-token-that-we-hold',
    `ghs_${'a1'.repeat(18)}`,
    'eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJ4In0.c2ln',
    'hunter2hunter2',
  ];
  const report = masked(
    known,
    reportWith(`${secrets.slice(0, 3).join(' ')} https://user:${secrets[3]}@db.test password=${secrets[3]}`),
  );
  const all = [renderText(report), renderMarkdown(report), renderJson(report), commentBody(report, {}, '')].join();
  for (const secret of secrets) expect(all).not.toContain(secret);
});

test('it opens with the tally, puts blocked first, and tells each root cause once', () => {
  const held = (name) =>
    namespaceOf(name, 'blocked', { blockers: [blockerOf(), blockerOf({ object: 'widgets.acme.io/b' })] });
  const repaired = namespaceOf('fixed', 'repaired', {
    blockers: [blockerOf({ summary: 'Its operator was gone.', cleared: true })],
  });
  const report = reportOf(namespaceOf('a', 'deleted'), repaired, held('x'), held('y'));

  const text = renderText(report);

  expect(text.split('\n')[0]).toBe('kube-teardown: 1 deleted, 1 repaired, 2 blocked, 14 s');
  expect(text.match(/The operator has not finished|Its operator was gone/g)).toEqual([
    'The operator has not finished',
    'Its operator was gone',
  ]);
  expect(annotationsFor(report).map(({ level }) => level)).toEqual(['error', 'warning']);
  expect(renderText(reportOf(namespaceOf('a', 'deleted')))).toBe('kube-teardown: 1 deleted, 14 s\nDeleted a.');
});

test.for([
  ['one cause', () => 'The same.'],
  ['a cause each', (index) => `Cause ${index} ${'é'.repeat(500)}`],
])('10,000 blocked objects with %s fit every limit, with a count of the rest', ([, summaryOf]) => {
  const blockers = Array.from({ length: 10_000 }, (_, index) =>
    blockerOf({ object: `widgets.acme.io/w${index}`, summary: summaryOf(index) }),
  );
  const remaining = blockers.map(({ object, finalizer }) => ({ object, finalizers: [finalizer], deleting: true }));
  const report = reportOf(namespaceOf('big', 'blocked', { blockers, remaining }));

  const [summary, comment, annotations] = [renderMarkdown(report), commentBody(report, {}, ''), annotationsFor(report)];

  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1024 * 1024);
  expect(comment.length).toBeLessThanOrEqual(65_536);
  for (const page of [summary, comment]) expect(page).toMatch(/9,9\d\d more/);
  expect(annotations.length).toBeLessThanOrEqual(10);
  expect(Math.max(...annotations.map(({ message }) => message.length))).toBeLessThanOrEqual(4096);
  expect(JSON.parse(renderJson(report)).namespaces[0].blockers).toHaveLength(10_000);
});

test('any mix of up to 6,000 objects outside fits every limit, and the JSON keeps them all', async () => {
  const batch = fc.record({
    outcome: fc.constantFrom('deleted', 'repaired', 'kept', 'left', 'blocked', 'skipped'),
    size: fc.constantFrom(1, 30, 2000),
    isAlike: fc.boolean(),
    isHeld: fc.boolean(),
    outOfScope: fc.boolean(),
  });
  const property = fc.property(fc.array(batch, { minLength: 1, maxLength: 3 }), (batches) => {
    const objects = batches.flatMap(({ outcome, size, isAlike, isHeld, outOfScope }) =>
      Array.from({ length: size }, (_, index) => {
        const object = `kinds${isAlike ? '' : index}.acme.io/${'n'.repeat(200)}${index}`;
        const reason = `Reason ${isAlike ? '' : index} ${'é'.repeat(300)}`;
        return objectOf(object, outcome, {
          reason,
          outOfScope: outOfScope && outcome === 'kept',
          fix: `kubectl delete ${object}`,
          blockers: isHeld ? [blockerOf({ object, summary: reason })] : [],
          actions: [{ kind: 'delete-object', object, detail: reason, manifest: reason }],
        });
      }),
    );
    const report = { ...reportOf(), objects };

    const [summary, comment] = [renderMarkdown(report), commentBody(report, {}, '')];

    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1024 * 1024);
    expect(comment.length).toBeLessThanOrEqual(65_536);
    for (const page of [summary, comment]) {
      expect(page).toContain('.acme.io');
      if (objects.length > 2000) expect(page).toMatch(/\d more/);
    }
    for (const ofLevel of Map.groupBy(annotationsFor(report), ({ level }) => level).values())
      expect(ofLevel.length).toBeLessThanOrEqual(9);
    expect(JSON.parse(renderJson(report)).objects).toHaveLength(objects.length);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 15 });
});

test('on the command line, an input to paste is shown as a flag', () => {
  const report = reportOf(
    namespaceOf('a', 'blocked', { blockers: [blockerOf({ fix: 'strip-finalizers: acme.io/x\nforce: true' })] }),
  );

  expect(renderText(report, { forTerminal: true })).toMatch(/As a flag:\n +--strip-finalizers acme.io\/x\n +--force\n/);
});

test('what holds nothing up is left out, and a finalizer is explained only where one blocks', () => {
  const rest = {
    phase: 'Terminating',
    remaining: [
      { object: 'widgets.acme.io/a', finalizers: ['acme.io/cleanup'], deleting: true },
      { object: 'configmaps/bystander', finalizers: [], deleting: false },
    ],
    conditions: [
      { type: 'NamespaceContentRemaining', status: 'True' },
      { type: 'NamespaceDeletionDiscoveryFailure', status: 'False' },
    ],
  };
  const blocked = renderText(reportOf(namespaceOf('a', 'blocked', { ...rest, blockers: [blockerOf()] })));
  const repaired = renderText(reportOf(namespaceOf('a', 'repaired', { blockers: [blockerOf({ cleared: true })] })));

  expect(blocked).toMatch(/A finalizer is a mark[\s\S]*1 object that holds nothing up[\s\S]*NamespaceContentRemaining/);
  expect(blocked).not.toMatch(/bystander|DiscoveryFailure/);
  expect(repaired).not.toContain('A finalizer is a mark');
});

test.for([40, 80])('on a terminal of %i columns, text wraps at words and commands stay whole', (width) => {
  const [sentence, fix] = ['some words '.repeat(30), `kubectl get ${'widgets,'.repeat(20)}pods`];
  const report = reportOf(
    namespaceOf('a', 'blocked', { reason: sentence, blockers: [blockerOf({ summary: sentence, fix })] }),
  );

  const lines = renderText(report, { forTerminal: true, wrapping: { width, wrap: wrapAnsi } }).split('\n');

  expect(lines.filter(({ length }) => length > width).map((line) => line.trim())).toEqual([fix]);
  expect(lines.join(' ').match(/\bwords\b/g)).toHaveLength(60);
});

test('a table that is wider than the terminal becomes a block for each row', () => {
  const [name, repository, sweep] = ['n'.repeat(45), 'r'.repeat(52), { when: 'now', reason: 'Its run is over.' }];
  const namespaces = [{ name, repository, run: '7', ageSeconds: 180, state: 'kept', sweep }];
  const blocks = layOutListing({ namespaces, repositories: [] }, '');

  const [{ lines }] = renderPassages(blocks, { wrapping: { width: 80, wrap: wrapAnsi } });

  expect(lines).toEqual([
    name,
    `  Repository: ${repository}`,
    '  Run: 7',
    '  Age: 3m',
    '  State: kept',
    '  Sweep: Now. Its run is over.',
  ]);
});

test('no namespace is called the slowest if one that was repaired during the job took longer', () => {
  const quick = namespaceOf('quick', 'deleted', { seconds: 1, time: { inspecting: 1, draining: 0, terminating: 0 } });
  const beside = (seconds) =>
    renderText(reportOf(quick, namespaceOf('early', 'repaired', { seconds, time: undefined })));

  expect(beside(0.5)).toContain('quick, the slowest');
  expect(beside(11)).not.toContain('the slowest');
});
