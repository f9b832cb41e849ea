import { MASK } from '../../masking/by-key.ts';
import { linesOf } from '../fixes/fix.ts';
import type { ChangeReport, FieldReport, Report } from '../model.ts';
import { type Block, count, firstOf, type Limits, list, type Phrase, paragraph } from '../render/document.ts';
import { clip, plain } from '../render/plain.ts';
import { fixBlocks } from './fix-blocks.ts';
import { nameOf } from './subjects.ts';

const LONGEST_VALUE = 120;

const valuePhrase = (value: unknown): Phrase[number] => ({ name: clip(plain(JSON.stringify(value)), LONGEST_VALUE) });

const REMARKS: Partial<Record<FieldReport['outcome'], string>> = {
  overwritten: ' Somebody else has written it since, so it stays.',
  secret: ' was changed. The values of a Secret are never stored, so they cannot be put back.',
};

function fieldPhrase(field: FieldReport, change: ChangeReport, hasValues: boolean): Phrase {
  const { path, before, after, outcome, count: number } = field;
  if (outcome === 'secret') return [{ name: path }, REMARKS.secret ?? ''];
  const remark =
    REMARKS[outcome] ?? (outcome === 'restored' && change.outcome !== 'restored' ? ' It was put back.' : '');
  if (number) return [`${count(number, 'field')} below `, { name: path }, ` were changed.${remark}`];
  const verb = before === undefined ? 'added' : after === undefined ? 'removed' : 'changed';
  if (!hasValues || [before, after].includes(MASK)) return [{ name: path }, ` was ${verb}.${remark}`];
  if (before === undefined) return [{ name: path }, ' was added, as ', valuePhrase(after), `.${remark}`];
  if (after === undefined) return [{ name: path }, ' was removed. It had been ', valuePhrase(before), `.${remark}`];
  return [{ name: path }, ' went from ', valuePhrase(before), ' to ', valuePhrase(after), `.${remark}`];
}

/** One line, and a list below it if there are several fields and room for them. */
function linesOn(change: ChangeReport, hasRoom: boolean, { items, logs }: Limits): Block[] {
  const [only, another] = change.fields;
  const head: Phrase = [{ name: nameOf(change) }, `: ${change.reason}`];
  const tell = (field: FieldReport): Phrase => fieldPhrase(field, change, logs);
  if (only && !another) return [paragraph([...head, ' ', ...tell(only)])];
  return [paragraph(head), ...list('What the job did', hasRoom ? change.fields : [], items, tell)];
}

const isUndone = ({ fields }: ChangeReport): boolean =>
  fields.length > 0 && fields.every(({ outcome }) => outcome === 'restored');

/** What the job did to objects that were there before. Values stay out of a comment, which the runner does not mask. */
export function changeSection({ changes = [] }: Report, limits: Limits): Block[] {
  if (changes.length === 0) return [];
  const sorted = changes.toSorted((a, b) => Number(isUndone(a)) - Number(isUndone(b)));
  const canRestore = changes.some(({ restorable }) => restorable);
  const setting = limits.forTerminal ? '--changes restore' : 'changes: restore';
  return [
    { kind: 'heading', level: 2, tone: 'neutral', text: ['Changes to what was there before'] },
    ...firstOf(sorted, limits.namespaces, 'changed object', (change, index) => [
      ...linesOn(change, index < limits.causes, limits),
      ...fixBlocks(linesOf(change.fix), undefined, limits),
    ]),
    ...(canRestore ? [paragraph(['With ', { name: setting }, ', such fields are put back after the teardown.'])] : []),
  ];
}
