import type { Blocker } from '../model.ts';
import { type Block, count, type Limits, list, names, type Phrase, paragraph, type Tone } from '../render/document.ts';
import { printable } from '../render/plain.ts';
import { fixBlocks } from './fix-blocks.ts';
import type { CauseStatus, RootCause } from './root-causes.ts';

const MOST_IN_LINE = 8;

const HEADINGS: Record<CauseStatus, { tone: Tone; words: string }> = {
  blocked: { tone: 'bad', words: 'What blocks ' },
  unconfirmed: { tone: 'warning', words: 'What may still hold ' },
  left: { tone: 'warning', words: 'What still holds ' },
  foreseen: { tone: 'warning', words: 'What would hold up ' },
  repaired: { tone: 'warning', words: 'What held up ' },
  noted: { tone: 'neutral', words: 'Found in ' },
};

/** Where the evidence does not tell, nothing is said. */
export const BLAME: Record<Blocker['blame'], string> = {
  job: "Possibly. The cause lies in this job's own tests or in what they deployed.",
  cluster: 'No. The cause lies in the cluster, outside this job.',
  unclear: '',
};

export function causeTitle({ standing, subjects }: RootCause): Phrase {
  return [HEADINGS[standing].words, ...names(subjects, 3)];
}

/** What held the namespace, whose doing it is and what to paste. The evidence is folded away. */
export function causeSection(cause: RootCause, limits: Limits, dryRun: boolean): Block[] {
  const { lead, held, said, done, standing } = cause;
  const spansNamespaces = held.some(({ namespace }) => namespace !== held[0]?.namespace);
  const evidence = printable(
    lead.evidence.split('\n').filter((line) => !lead.said?.some((text) => line.endsWith(text))),
  );
  const where = ({ namespace, object }: RootCause['held'][number]): Phrase =>
    spansNamespaces && namespace && object !== `namespaces/${namespace}`
      ? [{ name: object }, ' in ', { name: namespace }]
      : [{ name: object }];
  const labelled = (label: string, text: string): Block[] => (text ? [paragraph([text], label)] : []);
  const deeds = done.slice(0, 3).join(' ') + (done.length > 3 ? ` And ${count(done.length - 3, 'more step')}.` : '');
  const inLine = held.flatMap((one, index) => (index > 0 ? [', ', ...where(one)] : where(one)));
  const isInLine = limits.forTerminal && held.length <= MOST_IN_LINE;
  const opening: Block[] = [
    { kind: 'heading', level: 2, tone: HEADINGS[standing].tone, text: causeTitle(cause) },
    paragraph([lead.summary]),
  ];
  // Among many, what needs nothing from the reader is only named.
  if (limits.isBrief && dryRun && (standing === 'noted' || (standing === 'foreseen' && deeds)))
    return [...opening, ...labelled('What would be done', deeds)];
  const told = [
    ...opening,
    ...list(lead.cause === 'finalizer' ? 'What the object says' : 'The answer', said, limits.items, (one) =>
      held.length > 1 ? [...where(one), `: ${one.text}`] : [one.text],
    ),
    ...labelled(dryRun ? 'What would be done' : 'What was done', deeds),
    ...labelled('Is this change to blame?', standing === 'noted' || limits.forTerminal ? '' : BLAME[lead.blame]),
    ...labelled(standing === 'repaired' ? 'To prevent it' : 'What to do', lead.advice),
    ...fixBlocks(lead.fix, held.length > 1 ? lead.object : undefined, limits),
  ];
  // `explain` has the evidence for a namespace that is still there.
  if (limits.isBrief && standing !== 'repaired' && held.every(({ namespace }) => namespace)) return told;
  return [
    ...told,
    {
      kind: 'fold',
      title: `Evidence, and the ${held.length === 1 ? 'object' : count(held.length, 'object')} concerned`,
      blocks: [
        ...list(held.length > 1 ? 'Evidence, for the first' : 'Evidence', evidence, limits.items, (line) => [line]),
        ...(isInLine ? [paragraph(inLine, 'Objects')] : list('Objects', held, limits.items, where)),
      ],
    },
  ];
}
