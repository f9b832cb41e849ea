import { MASK } from '../masking/by-key.ts';
import { type Block, type Limits, leftOut, list, type Phrase } from './document.ts';
import { linesOf } from './fix.ts';
import { fixBlocks } from './fix-blocks.ts';
import type { ChangeReport, FieldReport, Report } from './model.ts';
import { clip, plain } from './plain.ts';
import { nameOf } from './subjects.ts';

const LONGEST_VALUE = 120;

const valuePhrase = (value: unknown): Phrase[number] => ({ name: clip(plain(JSON.stringify(value)), LONGEST_VALUE) });

const REMARKS: Partial<Record<FieldReport['outcome'], string>> = {
  overwritten: ' Somebody else has written it since, so it stays.',
  secret: ' was changed. The values of a Secret are never stored, so they cannot be put back.',
};

function fieldPhrase({ path, before, after, outcome }: FieldReport, change: ChangeReport, hasValues: boolean): Phrase {
  if (outcome === 'secret') return [{ name: path }, REMARKS.secret ?? ''];
  const remark =
    REMARKS[outcome] ?? (outcome === 'restored' && change.outcome !== 'restored' ? ' It was put back.' : '');
  const verb = before === undefined ? 'added' : after === undefined ? 'removed' : 'changed';
  if (!hasValues || [before, after].includes(MASK)) return [{ name: path }, ` was ${verb}.${remark}`];
  if (before === undefined) return [{ name: path }, ' was added, as ', valuePhrase(after), `.${remark}`];
  if (after === undefined) return [{ name: path }, ' was removed. It had been ', valuePhrase(before), `.${remark}`];
  return [{ name: path }, ' went from ', valuePhrase(before), ' to ', valuePhrase(after), `.${remark}`];
}

const isUndone = ({ fields }: ChangeReport): boolean =>
  fields.length > 0 && fields.every(({ outcome }) => outcome === 'restored');

/** What the job did to objects that were there before. Values stay out of a comment, which the runner does not mask. */
export function changeSection({ changes = [] }: Report, limits: Limits): Block[] {
  if (changes.length === 0) return [];
  const shown = changes.toSorted((a, b) => Number(isUndone(a)) - Number(isUndone(b))).slice(0, limits.causes);
  const canRestore = changes.some(({ restorable }) => restorable);
  const setting = limits.forTerminal ? '--changes restore' : 'changes: restore';
  return [
    { kind: 'heading', level: 2, tone: 'neutral', text: ['Changes to what was there before'] },
    ...shown.flatMap((change): Block[] => [
      { kind: 'paragraph', text: [{ name: nameOf(change) }, `: ${change.reason}`] },
      ...list('What the job did', change.fields, limits.items, (field) => fieldPhrase(field, change, limits.logs)),
      ...fixBlocks(linesOf(change.fix), undefined, limits),
    ]),
    ...leftOut(changes.length, limits.causes, 'changed object'),
    ...(canRestore
      ? [
          {
            kind: 'paragraph',
            text: ['With ', { name: setting }, ', such fields are put back after the teardown.'],
          } satisfies Block,
        ]
      : []),
  ];
}
