import { expect, test } from 'vitest';
import { likelyCauses } from '../../src/report/sections/diagnostics-section.ts';
import { namespaceOf, reportOf } from '../support/reports.ts';

const crashed = (name, line) =>
  namespaceOf(name, 'deleted', {
    diagnostics: [{ kind: 'crashed', summary: 'It crashed.', objects: ['pods/api'], count: 1, lines: [line] }],
  });

test('crashes in several namespaces are one cause only if their last words are alike', () => {
  const report = reportOf(
    crashed('one', '10:01:02 licence for one expired'),
    crashed('two', '10:01:07 migration failed'),
    crashed('six', '10:01:09 licence for six expired'),
  );

  expect(likelyCauses(report).map(({ namespaces }) => namespaces)).toEqual([['one', 'six'], ['two']]);
});
