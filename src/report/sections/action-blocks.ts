import type { Action } from '../model.ts';
import { type Block, type Limits, leftOut, list, names, type Phrase } from '../render/document.ts';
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
      'Last spec and status of ',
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
