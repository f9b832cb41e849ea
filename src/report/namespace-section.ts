import { actionBlocks } from './action-blocks.ts';
import { type Block, type Limits, leftOut, list, names, type Phrase } from './document.ts';
import type { NamespaceReport } from './model.ts';
import { clip, plain, plainLines } from './plain.ts';

/** Deleting a namespace that then simply went is not worth a section. */
export function hasDetails(namespace: NamespaceReport, dryRun: boolean): boolean {
  if (namespace.outcome === 'blocked') return true;
  if (namespace.outcome === 'deleted' && !dryRun) return false;
  const { actions, remaining, conditions, events, logs } = namespace;
  return [actions, remaining, conditions, events, logs].some((items) => items?.length);
}

/** The raw facts on one namespace, folded away. */
export function namespaceSection(namespace: NamespaceReport, limits: Limits, dryRun: boolean): Block {
  const { name, outcome, actions, events = [] } = namespace;
  return {
    kind: 'fold',
    title: outcome === 'blocked' ? 'What remains in' : dryRun ? 'The plan for' : 'What happened in',
    name,
    blocks: [
      ...state(namespace, limits),
      ...actionBlocks(actions, limits, dryRun),
      ...list('Warning events', events, limits.items, ({ object, reason, message, count }) => [
        { name: object },
        ` ${reason}${count > 1 ? ` (${count} times)` : ''}: ${message}`,
      ]),
      ...(limits.logs ? logTails(namespace, limits) : []),
    ],
  };
}

function state({ outcome, phase, remaining = [], conditions = [] }: NamespaceReport, limits: Limits): Block[] {
  const absent = (label: string, items: unknown[], text: string): Block[] =>
    outcome === 'blocked' && items.length === 0 ? [{ kind: 'paragraph', label, text: [text] }] : [];
  // Those with finalizers are the likely culprits, so they must not be the ones left out.
  const objects = remaining.toSorted((a, b) => Math.sign(b.finalizers.length) - Math.sign(a.finalizers.length));
  const raised = conditions.toSorted((a, b) => Number(b.status === 'True') - Number(a.status === 'True'));
  return [
    ...(phase ? [{ kind: 'paragraph', label: 'Phase', text: [phase] } satisfies Block] : []),
    ...list('Remaining objects', objects, limits.items, ({ object, finalizers, deleting }): Phrase => {
      const held = finalizers.length > 0 ? [', held by ', ...names(finalizers, 5)] : [', no finalizers'];
      return [{ name: object }, deleting ? ': being deleted' : ': not yet deleted', ...held];
    }),
    ...absent('Remaining objects', remaining, 'None were seen.'),
    ...list('Conditions', raised, Math.max(limits.items, 5), ({ type, status, reason, message }) => [
      { name: type },
      ` is ${status}${message || reason ? `: ${message || reason}` : ''}`,
    ]),
    ...absent('Conditions', conditions, 'None were seen.'),
  ];
}

function logTails({ logs = [] }: NamespaceReport, limits: Limits): Block[] {
  const shown = logs.slice(0, limits.items).map(
    ({ pod, container, lines }): Block => ({
      kind: 'code',
      label: ['Last lines logged by ', { name: plain(`${pod} (${container})`) }, ':'],
      language: 'text',
      lines: plainLines(lines.join('\n'))
        .slice(-limits.items)
        .map((line) => clip(line, limits.characters)),
    }),
  );
  return [...shown, ...leftOut(logs.length, limits.items, 'log')];
}
