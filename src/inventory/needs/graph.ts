/** The one kind of edge: `from` needs `to`. Nodes are UIDs. */
export interface Need {
  from: string;
  to: string;
}

/** Those of `going` that can still go: nothing that stays needs them, directly or through others. */
export function withoutNeeded(going: ReadonlySet<string>, needs: Need[]): Set<string> {
  const neededBy = Map.groupBy(needs, ({ from }) => from);
  const staying = new Set(neededBy.keys()).difference(going);
  // A Set's iterator also visits what is added on the way, so this runs to a fixed point.
  // Stryker disable next-line ArrayDeclaration: a need that leads nowhere keeps nothing.
  for (const node of staying) for (const { to } of neededBy.get(node) ?? []) staying.add(to);
  return new Set(going).difference(staying);
}
