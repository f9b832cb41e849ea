import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { assumedNeeds } from '../../src/inventory/needs/assumed-needs.ts';
import { withoutNeeded } from '../../src/inventory/needs/graph.ts';
import { orderOf } from '../../src/inventory/needs/graph-order.ts';
import { object, ofRelease, webhook } from '../support/decide.ts';

/** From such as `ab bc`: a needs b, and b needs c. */
const needs = (text) => text.split(' ').map(([from, to]) => ({ from, to }));

test('what stays keeps what it needs, through any chain, and a cycle of what goes keeps nothing', () => {
  expect(withoutNeeded(new Set('abcde'), needs('bc ab xa de ed'))).toEqual(new Set('de'));
});

test('needs on a cycle go together, and the others keep their order', () => {
  expect(orderOf(needs('ab ba bc dd ea'), [])).toEqual({
    known: needs('bc ea'),
    together: needs('ab ba dd'),
    assumed: [],
  });
});

test('an assumed need gives way to a known one, however long the way back is', () => {
  const { known, assumed } = orderOf(needs('ab bn'), [{ from: ['n'], to: ['a', 'b', 'c'] }]);

  expect(known).toEqual(needs('ab bn'));
  expect(assumed).toEqual([needs('nc')]);
});

test('nothing is assumed to need itself', () => {
  expect(orderOf([], [{ from: ['a'], to: ['a'] }]).assumed).toEqual([[]]);
});

test('of several that are assumed to need something, one that is on no cycle with it is waited for', () => {
  const groups = [
    { from: ['a'], to: ['b'] },
    { from: ['c'], to: ['d'] },
  ];

  expect(orderOf(needs('bc'), groups).assumed).toEqual([needs('ab'), needs('cd')]);
  expect(orderOf(needs('ca'), [{ from: ['a', 'b'], to: ['c'] }]).assumed).toEqual([needs('bc')]);
});

test('whatever needs what, nothing waits for itself', () => {
  const [node, nodes] = [fc.constantFrom(...'abcdef'), fc.subarray([...'abcdef'])];
  const graphs = fc.tuple(
    fc.array(fc.record({ from: node, to: node })),
    fc.array(fc.record({ from: nodes, to: nodes }), { maxLength: 3 }),
  );
  const property = fc.property(graphs, ([known, assumed]) => {
    const order = orderOf(known, assumed);
    let waits = [...order.known, ...order.assumed.flat()];
    for (let round = 0; round < 6; round++) waits = waits.filter(({ from }) => waits.some(({ to }) => to === from));
    expect(waits).toEqual([]);
  });
  fc.assert(property, { seed: 17, numRuns: 300 });
});

test("what a job's objects are assumed to need of each other", () => {
  const verdicts = { live: ['gone', 'live'], orphan: ['gone'], 'a/held': ['live'], hooks: ['live'] };
  const objects = [
    webhook('hooks', []),
    ...['live', 'orphan', 'bare'].map((name) => object('widget', name)),
    object('secrets', 'a/held'),
    object('claim', 'a/claim'),
    object('volume', 'disk'),
    object('deployment', 'a/app', ofRelease('a'), { spec: { template: { spec: {} } } }),
    object('secrets', 'a/sh.helm.release.v1.app.v1'),
  ];
  const uids = objects.map(({ uid }) => uid);

  expect(assumedNeeds(objects, ({ uid }) => verdicts[uid] ?? [])).toEqual([
    { from: ['hooks'], to: uids.slice(1), mayLapse: false },
    { from: ['live'], to: uids.slice(3), mayLapse: false },
    { from: ['live', 'orphan'], to: uids.slice(3), mayLapse: true },
    { from: ['a/claim', 'disk'], to: ['a/app'], mayLapse: false },
    { from: ['a/app'], to: [uids.at(-1)], mayLapse: false },
  ]);
});
