import { linesOf } from '../fixes/fix.ts';
import { lineText } from '../fixes/fix-text.ts';
import { mergeFixes } from '../fixes/merge-fixes.ts';
import type { NamespaceReport, ObjectReport, Report } from '../model.ts';
import type { Block, Limits } from '../render/document.ts';
import { list, paragraph } from '../render/document.ts';
import { plain } from '../render/plain.ts';
import type { RootCause } from './root-causes.ts';
import { nameOf } from './subjects.ts';

const END_IT = 'To end it now:';
const ONCE_CLEARED = 'Once the cause is cleared, delete what is left:';

/** Without a cost, a dry run's causes have the whole command already, and so has an object's own entry. */
const blockedIn = ({ namespaces, objects = [], dryRun }: Report): (NamespaceReport | ObjectReport)[] =>
  [...namespaces, ...objects.filter(({ costs }) => costs)].filter(
    ({ outcome, fix, costs }) => outcome === 'blocked' && fix && (costs || !dryRun),
  );

/** The commands that remove all that is blocked, after what they cost. */
export function wayOutSection(report: Report, limits: Limits): Block[] {
  const blocked = blockedIn(report);
  const lines = mergeFixes(blocked.map(({ fix }) => fix)).map((line) => plain(lineText(line)));
  if (lines.length === 0) return [];
  // Half of these commands could do harm, so they are shown whole or not at all.
  if (blocked.length > limits.namespaces || lines.join('\n').length > limits.characters * 4)
    return [paragraph(['The commands that end this are too long to show here. The JSON report has them.'])];
  const costs = costList(blocked, limits);
  return [...costs, { kind: 'code', label: [costs.length > 0 ? END_IT : ONCE_CLEARED], language: 'sh', lines }];
}

export const costList = (subjects: { costs?: string[] }[], limits: Limits): Block[] =>
  list('Before you end it', [...new Set(subjects.flatMap(({ costs = [] }) => costs))], limits.items, (cost) => [cost]);

/** The way out has our `delete`, with the flags that it needs. */
export function withoutOurDelete(cause: RootCause, report: Report): RootCause {
  const told = new Set(blockedIn(report).map((subject) => ('name' in subject ? subject.name : nameOf(subject))));
  if (!cause.subjects.every((name) => told.has(name))) return cause;
  const fix = linesOf(cause.lead.fix).filter((line) => !lineText(line).startsWith('kube-teardown delete'));
  return { ...cause, lead: { ...cause.lead, fix } };
}
