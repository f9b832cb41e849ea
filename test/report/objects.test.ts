import { expect, test } from 'vitest';
import { annotationsFor } from '../../src/github/annotations.ts';
import { commentBody, commentIntent } from '../../src/github/comment-body.ts';
import { shouldFail } from '../../src/report/failure.ts';
import { renderJson } from '../../src/report/render/json.ts';
import { renderMarkdown } from '../../src/report/render/markdown.ts';
import { renderText } from '../../src/report/render/text.ts';
import { schemaErrors } from '../support/report-schemas.ts';
import { blockerOf, namespaceOf, objectOf, reportOf } from '../support/reports.ts';

const beside = (...objects) => ({ ...reportOf(namespaceOf('e2e', 'deleted')), objects });
const alone = (...objects) => ({ ...reportOf(), objects });

test('what was removed is folded, by reason, under a green tick', () => {
  const report = beside(
    objectOf('roles/a', 'deleted', { reason: 'Helm made it.' }),
    objectOf('bindings/b', 'deleted', { reason: 'Its accounts are gone.' }),
    objectOf('roles/c', 'deleted', { reason: 'Helm made it.', namespace: 'default' }),
  );

  expect(renderText(report).split('\n')).toEqual([
    'kube-teardown: 1 deleted, 14 s',
    'Deleted e2e.',
    'Removed outside the namespaces:',
    '  - 2 roles (a and c in default). For each of them: Helm made it.',
    '  - bindings/b. Its accounts are gone.',
  ]);
  expect(renderMarkdown(report)).toMatch(
    /^### ✅.*\n\nDeleted `e2e`.\n\n<details>.*3 objects<\/summary>\n\n- .*<\/details>$/s,
  );
  expect(annotationsFor(report)).toEqual([]);
});

test('what stays is named with its reason and its command', () => {
  const kept = (name) => objectOf(name, 'kept', { reason: 'Others use it.', fix: `kubectl describe ${name}` });

  expect(renderText(beside(kept('roles/a'), kept('roles/b')))).toContain(
    'Kept: 2 roles (a and b). For each of them: Others use it.\nIn a terminal:\n    kubectl describe roles/a\n    kubectl describe roles/b',
  );
});

test('what is out of scope takes one line for each kind, with a hint that fits the place', () => {
  const report = beside(
    ...['roles/a', 'classes/b', 'roles/c'].map((name) => objectOf(name, 'kept', { outOfScope: true })),
  );

  expect(renderText(report)).toContain(
    '  - 2 roles (a and c)\n  - classes/b\nWith scope: created, those that nobody else uses would go too.',
  );
  expect(renderText(report, { forTerminal: true })).toContain('With --scope created, those');
});

test.for([
  ['left', '⚠️', 'warning', false],
  ['blocked', '❌', 'error', true],
])('an object that is %s counts in the headline, and its blocker is a root cause', ([outcome, icon, level, fails]) => {
  const report = beside(objectOf('widgets.acme.io/a', outcome, { blockers: [blockerOf()] }));

  expect(renderMarkdown(report)).toContain(`### ${icon} `);
  expect(renderText(report)).toContain(`1 deleted, 1 object ${outcome}, 14 s`);
  expect(annotationsFor(report)).toMatchObject([
    {
      level,
      title: expect.stringContaining('widgets.acme.io/a'),
      message: expect.stringContaining('has not finished'),
    },
  ]);
  expect(commentBody(report, {}, '')).toContain('The operator has not finished.');
  expect([shouldFail(report, ['blocked']), shouldFail(report, ['never'])]).toEqual([fails, false]);
  expect(commentIntent(report, 'blocked')).toBe(fails ? 'write' : 'update');
});

test('a blocked object with no blocker still gets an error', () => {
  expect(annotationsFor(alone(objectOf('roles/a', 'blocked')))).toMatchObject([
    { level: 'error', message: 'Blocked: roles/a. It is blocked for a reason.' },
  ]);
});

test('a strip outside shares its root cause with one inside, and keeps its receipt out of the comment', () => {
  const blockers = [blockerOf({ summary: 'Its operator was gone.', cleared: true })];
  const receipt = { ids: ['db-17'], addresses: [], spec: { size: 'enormous' } };
  const strip = { kind: 'strip-finalizer', object: 'widgets.acme.io/a', finalizer: 'acme.io/cleanup', receipt };
  const actions = [{ ...strip, detail: 'Stripped it.' }];
  const report = {
    ...reportOf(namespaceOf('e2e', 'repaired', { blockers })),
    objects: [objectOf('widgets.acme.io/a', 'repaired', { namespace: 'default', blockers, actions })],
  };

  const [text, comment] = [renderText(report), commentBody(report, {}, '')];

  expect(text.match(/Its operator was gone/g)).toHaveLength(1);
  expect(text).toContain('What held up e2e and widgets.acme.io/a in default');
  expect(text).toContain('What was done: Stripped it.');
  expect(text).toMatch(/Last spec and status of widgets.acme.io\/a in default, which names db-17:\n.*enormous/);
  expect([comment.includes('db-17'), comment.includes('enormous')]).toEqual([true, false]);
});

test('objects with no namespace beside them are a report', () => {
  const report = alone(objectOf('roles/a', 'deleted'));

  expect(renderText(report).split('\n')[0]).toBe('kube-teardown: 1 object deleted, 14 s');
  expect([commentIntent(report, 'always'), commentIntent(report, 'blocked')]).toEqual(['write', 'update']);
});

test('a dry run says what would go and what would not', () => {
  const foreseen = (name, prediction) => objectOf(name, 'skipped', { prediction, reason: 'Why.' });
  const objects = [foreseen('roles/a', 'deleted'), foreseen('roles/b', 'blocked'), objectOf('roles/c', 'kept')];

  const text = renderText({ ...alone(...objects), dryRun: true });

  expect(text).toContain('Would be removed outside the namespaces:\n  - roles/a. Why.');
  expect(text).toMatch(/Would be blocked: roles\/b.*\nWould be kept: roles\/c/);
});

test('a leftover that is also among the objects is shown once', () => {
  const leftovers = ['bindings/a', 'bindings/b'].map((object) => ({ object, detail: 'points here' }));
  const report = {
    ...reportOf(namespaceOf('e2e', 'deleted', { leftovers })),
    objects: [objectOf('bindings/a', 'kept')],
  };

  expect(renderText(report).match(/bindings\/./g)).toEqual(['bindings/a', 'bindings/b']);
});

test('objects fit the schema, and the released one', () => {
  const rest = { namespace: 'default', prediction: 'waits', outOfScope: true, fix: 'x', blockers: [blockerOf()] };
  const outcomes = ['deleted', 'repaired', 'kept', 'left', 'blocked', 'skipped'];

  expect(schemaErrors(JSON.parse(renderJson(beside(...outcomes.map((one) => objectOf('a/b', one, rest))))))).toEqual(
    [],
  );
  // Release 0.1 knew nothing of objects, so only the three later schemas refuse it.
  expect(schemaErrors(beside(objectOf('a/b', 'lost')))).toMatchObject(
    Array(3).fill({ instancePath: '/objects/0/outcome' }),
  );
});
