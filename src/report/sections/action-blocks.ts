import type { Action } from '../model.ts';
import { type Block, firstOf, type Limits, list, names, type Phrase, paragraph } from '../render/document.ts';
import { clip, plainLines } from '../render/plain.ts';

const MOST_RECEIPTS = 5;

/** What was done, each sentence once, and what someone would need to undo it or to clean up after it. */
export function actionBlocks(actions: Action[], limits: Limits, dryRun: boolean): Block[] {
  // A terminal cannot fold them, and the root causes have told those that matter.
  const steps = limits.forTerminal && !dryRun ? [] : [...Map.groupBy(actions, ({ detail }) => detail)];
  return [
    ...list(dryRun ? 'Plan' : 'Steps taken', steps, limits.items, ([detail, group]) => [
      `${detail} (`,
      ...names([...new Set(group.map(({ object }) => object))], 3),
      ')',
    ]),
    ...manifests(actions, limits),
    ...receipts(actions, limits),
  ];
}

function manifests(actions: Action[], limits: Limits): Block[] {
  const removed = actions.filter(({ manifest }) => manifest && !limits.forTerminal);
  return firstOf(removed, limits.items, 'manifest', ({ object, manifest = '' }) => {
    const label: Phrase = ['Removed from ', { name: object }];
    return manifest.length > limits.characters * 4
      ? [paragraph([...label, ': too long to show here. The JSON report has it.'])]
      : [{ kind: 'code', label: [...label, ':'], language: 'json', lines: plainLines(manifest) }];
  });
}

/** The ids and addresses first, as they are what someone would search for. */
function receipts(actions: Action[], limits: Limits): Block[] {
  const kept = actions.flatMap(({ object, receipt }) =>
    receipt && (receipt.spec || receipt.status) ? [{ object, ...receipt }] : [],
  );
  return firstOf(kept, Math.min(limits.items, MOST_RECEIPTS), 'receipt', ({ object, ids, addresses, spec, status }) => {
    const leads = [...ids, ...addresses];
    const label: Phrase = ['Last spec and status of ', { name: object }];
    if (leads.length > 0) label.push(', which names ', ...names(leads, 5));
    // The comment, which the runner does not mask, gets no more of an object than that. A terminal has no room.
    if (!limits.logs || limits.forTerminal) return leads.length > 0 ? [paragraph([...label, '.'])] : [];
    const lines = plainLines(JSON.stringify({ spec, status })).map((line) => clip(line, limits.characters));
    return [{ kind: 'code', label: [...label, ':'], language: 'json', lines }];
  });
}
