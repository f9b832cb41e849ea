import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { commentBody } from '../../src/github/comment-body.ts';
import { createSecrets } from '../../src/masking/secrets.ts';
import { masked } from '../../src/report/mask.ts';
import { renderMarkdown } from '../../src/report/render/markdown.ts';
import { plain } from '../../src/report/render/plain.ts';
import { renderLog, renderText } from '../../src/report/render/text.ts';
import { pictureIn } from '../support/pictures.ts';
import { blockerOf, namespaceOf, objectOf, reportOf } from '../support/reports.ts';

const RUNNING = { what: 'Deployment ops/widgets', state: 'Operator is running' };
const held = (rest = {}) => blockerOf({ waitsFor: RUNNING, ...rest });
const blocked = (name, ...blockers) => namespaceOf(name, 'blocked', { blockers });
const summaryOf = (report, options = {}) => renderMarkdown(report, { hasPicture: true, ...options });
const draw = (report) => pictureIn(summaryOf(report));

test('it leads from the namespace to the operator or the webhook, in the comment too', async () => {
  const waitsFor = { what: 'guard.acme.io', state: 'Webhook refuses' };
  const report = reportOf(
    blocked('e2e', held(), held({ cause: 'webhook', object: 'namespaces/e2e', finalizer: null, waitsFor })),
  );

  expect((await pictureIn(commentBody(report, {}, ''))).edges.sort()).toEqual([
    'Finalizer | acme.io/cleanup -> Operator is running | Deployment ops/widgets',
    'Namespace, blocked | e2e -> Object | widgets.acme.io/a',
    'Namespace, blocked | e2e -> Webhook refuses | guard.acme.io',
    'Object | widgets.acme.io/a -> Finalizer | acme.io/cleanup',
  ]);
  expect(renderText(report) + JSON.stringify(renderLog(report))).not.toMatch(/flowchart|picture/);
});

test('an object outside the namespaces starts a path of its own', async () => {
  const objects = [objectOf('widgets.acme.io/a', 'repaired', { blockers: [held({ cleared: true })] })];

  expect((await draw({ ...reportOf(), objects })).nodes).toEqual([
    'Object, repaired | widgets.acme.io/a',
    'Finalizer, removed | acme.io/cleanup',
    'Operator is running | Deployment ops/widgets',
  ]);
});

test.for(['deleted', 'deleting', 'kept', 'skipped'])(
  'a namespace that is %s with no repair draws nothing',
  async (outcome) => {
    const blockers = [held(), held({ cause: 'pod-grace', cleared: true })];
    expect(await draw(reportOf(namespaceOf('e2e', outcome, { blockers })))).toBeUndefined();
  },
);

test('things that are alike share a box', async () => {
  const all = Array.from({ length: 200 }, (_, index) =>
    blocked(`e2e-${index}`, held({ object: `widgets.acme.io/w${index}` })),
  );

  expect((await draw(reportOf(...all))).nodes).toEqual([
    '200 namespaces, blocked | e2e-0 | e2e-1 | and 198 more',
    '200 objects | widgets.acme.io',
    'Finalizer | acme.io/cleanup',
    'Operator is running | Deployment ops/widgets',
  ]);
});

test('of many causes, those that still block are drawn, and the rest are counted', async () => {
  const blockers = Array.from({ length: 20 }, (_, index) =>
    held({ object: `widgets.acme.io/w${index}`, cleared: index < 10, waitsFor: { ...RUNNING, what: `op-${index}` } }),
  );
  const summary = summaryOf(reportOf(blocked('e2e', ...blockers)));

  const { nodes } = await pictureIn(summary);

  expect(nodes).toHaveLength(13);
  expect(nodes.join()).not.toContain('removed');
  expect(summary).toContain('leaves out 16 more causes');
});

test('it gives way before any text does', () => {
  const report = reportOf(...Array.from({ length: 150 }, (_, index) => blocked(`e2e-${index}`, held())));
  const maxBytes = Buffer.byteLength(summaryOf(report)) - 1;

  expect(summaryOf(report, { maxBytes })).toBe(renderMarkdown(report));
});

const reportWith = (text) =>
  reportOf(blocked(text, held({ object: text, finalizer: text, waitsFor: { ...RUNNING, what: text } })));
const PIECES = [
  ...[
    '"',
    "'",
    '`',
    '```',
    '"]',
    '[',
    ')',
    '{',
    '|',
    '\\',
    ';',
    '#',
    '#60;',
    '&lt;',
    '-->',
    '---',
    ':::x',
    '%%',
    '%%{init:{}}%%',
  ],
  ...[
    '<b>',
    '<br>',
    '<img src=x>',
    '**',
    '_',
    '$$x$$',
    'fa:fa-car',
    '@{',
    'www.x.test',
    '1. ',
    '- ',
    'ﬂ°°60¶ß',
    'é',
    '😀',
  ],
  ...['end', 'direction TB', 'click n0', 'style n0 a:#b', '\n', '\r', ' ', '\u202e'],
];

test('a name stays text, whatever is in it', async () => {
  const tagsOf = ({ svg }) => svg.match(/<\w+/g);
  const usual = tagsOf(await draw(reportWith('a')));
  const names = fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 })
    .map((pieces) => `${pieces.join('')}a`);
  const property = fc.asyncProperty(names, async (name) => {
    const picture = await draw(reportWith(name));
    const titles = ['Namespace, blocked', 'Object', 'Finalizer', RUNNING.state];
    expect(picture.nodes).toEqual(titles.map((title) => `${title} | ${plain(name).replace(/ +/g, ' ')}`));
    expect(tagsOf(picture)).toEqual(usual);
  });
  await fc.assert(property, { seed: 27, numRuns: 300 });
});

test('a secret is masked, also where a long name is cut', async () => {
  const [secrets, secret] = [createSecrets(), 'Hunter2_is+long'];
  secrets.hold(secret);

  const { nodes } = await draw(masked(secrets, reportWith(`${'a'.repeat(60)}${secret}`)));

  expect(nodes).toEqual(Array(4).fill(expect.stringMatching(/a\*{3}$/)));
});
