import { type Block, type Limits, leftOut, list, names, type Phrase } from './document.ts';
import type { Action, NamespaceReport } from './model.ts';
import { clip, plain, plainLines } from './plain.ts';

const MOST_RECEIPTS = 5;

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
  const steps = [...Map.groupBy(actions, ({ detail }) => detail)];
  return {
    kind: 'fold',
    title: outcome === 'blocked' ? 'What remains in' : dryRun ? 'The plan for' : 'What happened in',
    name,
    blocks: [
      ...state(namespace, limits),
      ...list(dryRun ? 'Plan' : 'Steps taken', steps, limits.items, ([detail, group]) => [
        `${detail} (`,
        ...names([...new Set(group.map(({ object }) => object))], 3),
        ')',
      ]),
      ...manifests(actions, limits),
      ...receipts(actions, limits),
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

function manifests(actions: Action[], limits: Limits): Block[] {
  const removed = actions.filter(({ manifest }) => manifest);
  const shown = removed.slice(0, limits.items).map(({ object, manifest = '' }): Block => {
    const label: Phrase = ['Removed from ', { name: object }];
    return manifest.length > limits.characters * 4
      ? { kind: 'paragraph', text: [...label, ': too long to show here. The JSON report has it.'] }
      : { kind: 'code', label: [...label, ':'], language: 'json', lines: plainLines(manifest) };
  });
  return [...shown, ...leftOut(removed.length, limits.items, 'manifest')];
}

/** The ids and addresses first, as they are what someone would search for. */
function receipts(actions: Action[], limits: Limits): Block[] {
  const kept = actions.flatMap(({ object, receipt }) =>
    receipt && (receipt.spec || receipt.status) ? [{ object, ...receipt }] : [],
  );
  const most = Math.min(limits.items, MOST_RECEIPTS);
  const shown = kept.slice(0, most).flatMap(({ object, ids, addresses, spec, status }): Block[] => {
    const leads = [...ids, ...addresses];
    const label: Phrase = [
      'Receipt for ',
      { name: object },
      ...(leads.length > 0 ? [', which names ', ...names(leads, 5)] : []),
    ];
    // The comment, which the runner does not mask, gets no more of an object than that.
    if (!limits.logs) return leads.length > 0 ? [{ kind: 'paragraph', text: [...label, '.'] }] : [];
    const lines = plainLines(JSON.stringify({ spec, status })).map((line) => clip(line, limits.characters));
    return [{ kind: 'code', label: [...label, ':'], language: 'json', lines }];
  });
  return [...shown, ...leftOut(kept.length, most, 'receipt')];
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
