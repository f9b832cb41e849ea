import { fixText } from '../report/fixes/fix-text.ts';
import type { Masked } from '../report/mask.ts';
import type { Note, Report } from '../report/model.ts';
import { count, flatten, namesText } from '../report/render/document.ts';
import { clip, plain, plainLines } from '../report/render/plain.ts';
import { BLAME, causeTitle } from '../report/sections/cause-section.ts';
import { causeLine, diagnosticsTitle, likelyCauses } from '../report/sections/diagnostics-section.ts';
import { type CauseStatus, type RootCause, rootCauses } from '../report/sections/root-causes.ts';
import { type ReportSubject, subjectsOf } from '../report/sections/subjects.ts';

export interface Annotation extends Note {
  title: string;
}

// The runner keeps ten of each level for a step. One is left for whatever else the step has to say.
const PER_LEVEL = 9;
// With the six lines before it, a fix of this length keeps the message within the runner's 4,096 characters.
const LONGEST_LINE = 470;
const LONGEST_FIX = 1200;
const TAIL_LINES = 3;

const STATES: Record<CauseStatus, { level: Note['level']; words: string }> = {
  blocked: { level: 'error', words: 'Blocked' },
  unconfirmed: { level: 'warning', words: 'Not seen gone' },
  left: { level: 'warning', words: 'Left' },
  repaired: { level: 'warning', words: 'Repaired' },
  foreseen: { level: 'notice', words: 'Dry run' },
  noted: { level: 'notice', words: 'Found in' },
};

/** One for each root cause and each note, errors first, within the runner's limits. */
export function annotationsFor(report: Masked<Report>): Annotation[] {
  const causes = rootCauses(report);
  const all = [
    ...likeliestCause(report),
    ...causes.map(forCause),
    ...unexplained(report, causes),
    ...report.notes.map(({ level, message }) => ({ level, title: 'kube-teardown', message })),
  ];
  return (['error', 'warning', 'notice'] as const).flatMap((level) => {
    const ofLevel = all.filter((annotation) => annotation.level === level);
    if (ofLevel.length <= PER_LEVEL) return ofLevel;
    const shown = ofLevel.slice(0, PER_LEVEL - 1);
    const message = `Left out: ${count(ofLevel.length - shown.length, `more ${level}`)}. See the job summary.`;
    return [...shown, { level, title: 'kube-teardown', message }];
  });
}

function likeliestCause(report: Report): Annotation[] {
  const [cause] = likelyCauses(report);
  if (!cause) return [];
  const { kind, lines = [] } = cause;
  // Errors come most frequent first, and the summary has the first.
  const telling = kind === 'logged-errors' ? lines.slice(1, TAIL_LINES) : lines.slice(-TAIL_LINES);
  const tail = plainLines(telling.join('\n')).map((line) => clip(line, LONGEST_LINE));
  const message = [flatten(causeLine(cause)), ...tail].join('\n').trim();
  return [{ level: 'notice', title: diagnosticsTitle(report), message }];
}

function forCause(cause: RootCause): Annotation {
  const { standing, subjects, lead, held, said, done } = cause;
  const objects = namesText([...new Set(held.map(({ object }) => object))], 3);
  const where = namesText(subjects, 5);
  const fix = plainLines(fixText(lead.fix)).join('\n');
  const lines = [
    `${STATES[standing].words}: ${where}${objects === where ? '' : ` (${objects})`}.`,
    lead.summary,
    said
      .slice(0, 2)
      .map(({ text }) => text)
      .join(' '),
    done.join(' '),
    standing === 'noted' || !BLAME[lead.blame] ? '' : `Is this change to blame? ${BLAME[lead.blame]}`,
    lead.advice,
  ].map((line) => clip(plain(line), LONGEST_LINE));
  return {
    level: STATES[standing].level,
    title: flatten(causeTitle(cause)),
    message: [...lines, fix.length > LONGEST_FIX ? 'The job summary has the fix.' : fix].filter(Boolean).join('\n'),
  };
}

/** Outcomes that call for an annotation, and that no root cause has given one. An object that is `left` has a note. */
function unexplained(report: Report, causes: RootCause[]): Annotation[] {
  const subjects = subjectsOf(report);
  return (['blocked', 'unconfirmed', 'repaired'] as const).flatMap((outcome) => {
    const explained = new Set(causes.flatMap(({ standing, subjects }) => (standing === outcome ? subjects : [])));
    const coveredElsewhere = ({ blockers }: ReportSubject): boolean => outcome === 'repaired' && blockers.length > 0;
    const rest = subjects.filter(
      (subject) => subject.outcome === outcome && !explained.has(subject.name) && !coveredElsewhere(subject),
    );
    return [...Map.groupBy(rest, ({ reason }) => reason ?? 'See the job summary.')].map(([reason, group]) => {
      const all = group.map(({ name }) => name);
      const title = `${STATES[outcome].words}: ${namesText(all, 5)}`;
      return { level: STATES[outcome].level, title, message: `${title}. ${reason}` };
    });
  });
}
