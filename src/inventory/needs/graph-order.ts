import { alg, Graph } from '@dagrejs/graphlib';
import type { Need } from './graph.ts';

/** Without evidence, each of `from` is taken to need each of `to`. That sets an order, and keeps nothing. */
export interface AssumedNeeds {
  from: string[];
  to: string[];
}

/** Returns the test of whether two nodes lie on a cycle together. */
function cyclesIn(needs: Need[]): (a: string, b: string) => boolean {
  const [graph, needing] = [new Graph(), new Set(needs.map(({ from }) => from))];
  // What needs nothing is on no cycle, and that is nearly everything.
  // Stryker disable next-line ConditionalExpression: leaving those out only saves time.
  for (const { from, to } of needs) if (needing.has(to)) graph.setEdge(from, to);
  const components = new Map(alg.tarjan(graph).flatMap((nodes) => nodes.map((node) => [node, nodes] as const)));
  return (a, b) => components.has(a) && components.get(a) === components.get(b);
}

/**
 * The order of what goes: each `to` waits for its `from`. On a cycle an assumed need gives way to the others, and what
 * is still a cycle then goes together. Those needs come back as `together`.
 */
export function orderOf<Known extends Need>(
  known: Known[],
  assumed: AssumedNeeds[],
): { known: Known[]; assumed: Need[][]; together: Known[] } {
  const viaHubs = assumed.flatMap(({ from, to }, index) => [
    ...from.map((node) => ({ from: node, to: `hub ${index}` })),
    ...to.map((node) => ({ from: `hub ${index}`, to: node })),
  ]);
  const [isKnownCycle, isCycle] = [cyclesIn(known), cyclesIn([...known, ...viaHubs])];
  return {
    known: known.filter(({ from, to }) => !isKnownCycle(from, to)),
    together: known.filter(({ from, to }) => isKnownCycle(from, to)),
    assumed: assumed.map((needs) =>
      needs.to.flatMap((to) => {
        const from = needs.from.find((node) => !isCycle(node, to));
        return from === undefined ? [] : [{ from, to }];
      }),
    ),
  };
}
