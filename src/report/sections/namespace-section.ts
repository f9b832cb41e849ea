import type { NamespaceReport } from '../model.ts';
import { type Block, count, firstOf, type Limits, list, names, type Phrase, paragraph } from '../render/document.ts';
import { clip, plain, plainLines } from '../render/plain.ts';
import { actionBlocks } from './action-blocks.ts';
import { simplyWent } from './subjects.ts';

/** Deleting a namespace that then simply went is not worth a section. */
export function hasDetails(namespace: NamespaceReport, dryRun: boolean): boolean {
  if (namespace.outcome === 'blocked') return true;
  if (simplyWent(namespace) && !dryRun) return false;
  const { actions, remaining, conditions, events, logs } = namespace;
  return [actions, remaining, conditions, events, logs].some((items) => items?.length);
}

/** The raw facts on one namespace, folded away. */
export function namespaceSection(namespace: NamespaceReport, limits: Limits, dryRun: boolean): Block[] {
  const { name, outcome, actions, blockers, diagnostics = [] } = namespace;
  const told = [
    ...blockers.flatMap(({ said = [] }) => said),
    ...(limits.logs ? diagnostics.map(({ summary }) => summary) : []),
  ];
  const events = (namespace.events ?? []).filter(
    ({ message }) => !message || !told.some((text) => text.includes(message)),
  );
  const blocks = [
    ...state(namespace, limits),
    ...actionBlocks(actions, limits, dryRun),
    ...list('Warning events', events, limits.items, ({ object, reason, message, count: times }) => [
      { name: object },
      ` ${reason}${times > 1 ? ` (${times} times)` : ''}: ${message}`,
    ]),
    ...(limits.logs ? logTails(namespace, limits) : []),
  ];
  const title = outcome === 'blocked' ? 'What remains in' : dryRun ? 'The plan for' : 'What happened in';
  return blocks.length > 0 ? [{ kind: 'fold', title, name, blocks }] : [];
}

function state({ outcome, phase, remaining = [], conditions = [] }: NamespaceReport, limits: Limits): Block[] {
  const holders = remaining.filter(({ finalizers, deleting }) => deleting || finalizers.length > 0);
  // Those with finalizers are the likely culprits, so they must not be the ones left out.
  const held = remaining.filter(({ finalizers }) => finalizers.length > 0);
  const isUnexplained = phase === 'Terminating' && holders.length === 0;
  const objects = isUnexplained ? remaining : [...new Set([...held, ...holders])];
  const others = outcome === 'blocked' ? remaining.length - objects.length : 0;
  const unlisted = `Not listed: ${count(others, 'object')} that ${others === 1 ? 'holds' : 'hold'} nothing up.`;
  const raised = conditions.filter(({ status }) => status !== 'False');
  return [
    ...(phase ? [paragraph([phase], 'Phase')] : []),
    ...list('Remaining objects', objects, limits.items, ({ object, finalizers, deleting }): Phrase => {
      const held =
        finalizers.length > 0
          ? [deleting ? ', held by ' : ', finalizers: ', ...names(finalizers, 5)]
          : [', no finalizers'];
      return [{ name: object }, deleting ? ': being deleted' : ': its deletion has not begun', ...held];
    }),
    ...(others > 0 ? [paragraph([unlisted])] : []),
    ...list('Conditions', raised, Math.max(limits.items, 5), ({ type, status, reason, message }) => [
      { name: type },
      ` is ${status}${message || reason ? `: ${message || reason}` : ''}`,
    ]),
  ];
}

function logTails({ name, logs: all = [], diagnostics = [] }: NamespaceReport, limits: Limits): Block[] {
  const logs = all.filter(({ pod }) => !diagnostics.some((one) => one.lines && pod === `${name}/${one.pod}`));
  return firstOf(logs, limits.items, 'log', ({ pod, container, lines }) => {
    const label: Phrase = ['Last lines logged by ', { name: plain(`${pod} (${container})`) }, ':'];
    const tail = plainLines(lines.join('\n')).slice(-limits.items);
    return [{ kind: 'code', label, language: 'text', lines: tail.map((line) => clip(line, limits.characters)) }];
  });
}
