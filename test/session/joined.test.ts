import { expect, test } from 'vitest';
import { spentWords } from '../../src/marks/joined.ts';

test('a word is removed only once no running job can have overlapped with it', () => {
  const annotations = {
    'kube-teardown/joined-old': '2026-01-01T05:59:00.000Z',
    'kube-teardown/joined-recent': '2026-01-01T06:01:00.000Z',
    'kube-teardown/joined-damaged': 'soon',
    'example.com/since': '2020-01-01T00:00:00.000Z',
  };

  expect(spentWords(annotations, Date.UTC(2026, 0, 1, 12))).toEqual({ 'kube-teardown/joined-old': null });
});
