import { MOST_TROUBLES } from '../../diagnostics/diagnosis.ts';
import { likeliestFirst } from '../../diagnostics/rank.ts';
import type { DiagnosisReport, Report } from '../model.ts';
import { type Block, count, firstOf, type Limits, names, type Phrase, paragraph } from '../render/document.ts';
import { clip, plainLines } from '../render/plain.ts';

export interface LikelyCause extends DiagnosisReport {
  namespaces: string[];
}

export const diagnosticsTitle = ({ jobStatus = 'success' }: Report): string =>
  jobStatus === 'success' ? 'What was wrong in the namespaces' : 'Why the job may have failed';

/** A terminal cannot fold, so it shows less of each log, and least of those that are less likely. */
const [FIRST_TAIL, OTHER_TAILS] = [10, 5];

/** Two crashes with one exit code differ in their last words. Times, ids and the namespace's name make no difference. */
function gistOf({ summary, lines = [] }: DiagnosisReport, namespace: string): string {
  const lastWords = (lines.at(-1) ?? '').replaceAll(namespace, '').split(/\s+/);
  return `${summary} ${lastWords.filter((word) => !/\d/.test(word))}`;
}

/** Likeliest first. Namespaces that were set up alike fail alike, and are told together. */
export function likelyCauses({ namespaces, elsewhere = [] }: Report): LikelyCause[] {
  const all = [...namespaces, ...elsewhere].map(({ name, diagnostics = [] }) =>
    diagnostics
      .filter(({ kind }) => kind !== 'log')
      .map((one, index) => {
        const gist = gistOf(one, name);
        const twins = diagnostics.slice(0, index).filter((other) => gistOf(other, name) === gist).length;
        return { kind: one.kind, isHealed: one.isHealed, name, one, key: `${twins} ${gist}` };
      }),
  );
  return [...Map.groupBy(likeliestFirst(all), ({ key }) => key).values()].map((alike) => ({
    ...(alike[0]?.one as DiagnosisReport),
    count: alike.reduce((sum, { one }) => sum + one.count, 0),
    namespaces: alike.map(({ name }) => name),
  }));
}

export function causeLine({ objects, count: total, namespaces, summary, restarts, at, isHealed }: LikelyCause): Phrase {
  const others = total > 1 ? ` and ${total - 1} more` : '';
  const again = restarts ? ` (${count(restarts, 'restart')})` : '';
  const when = at ? ` The tests deleted ${namespaces[0]} at ${at.slice(11, 19)} UTC.` : '';
  return [
    { name: objects[0] ?? '' },
    `${others} in `,
    ...names(namespaces, 2),
    `${again}.${when} ${summary}${isHealed ? ' That was over before the end.' : ''}`,
  ];
}

function tailOf({ kind, pod = '', container, lines = [] }: DiagnosisReport, rank: number, limits: Limits): Block[] {
  if (lines.length === 0) return [];
  const most = limits.forTerminal ? (rank === 0 ? FIRST_TAIL : OTHER_TAILS) : limits.items;
  const all = plainLines(lines.join('\n'));
  const shown = all.length > most + 1 ? [`(${count(all.length - most, 'earlier line')})`, ...all.slice(-most)] : all;
  const clipped = shown.map((line) => clip(line, limits.characters));
  const blocks: Block[] = [{ kind: 'code', label: [], language: 'text', lines: clipped }];
  if (limits.forTerminal) return blocks;
  return [
    {
      kind: 'fold',
      title: kind === 'logged-errors' ? 'Errors of' : 'Last lines of',
      name: `${pod} (${container})`,
      isOpen: rank === 0,
      blocks,
    },
  ];
}

/** The logs that the setting `logs` asks for. */
const askedLogs = ({ namespaces, elsewhere = [] }: Report, limits: Limits): Block[] =>
  [...namespaces, ...elsewhere].flatMap(({ name, diagnostics = [] }) =>
    diagnostics
      .filter(({ kind }) => kind === 'log')
      .flatMap((log) => [
        paragraph([{ name: log.objects[0] ?? '' }, ' in ', { name }, '.'], 'Log'),
        ...tailOf(log, 0, limits),
      ]),
  );

function bundleBlocks({ bundle }: Report, limits: Limits): Block[] {
  if (!bundle) return [];
  const [label, files] = ['Objects, events and logs', count(bundle.files.length, 'file')];
  const cut = bundle.cut.length > 0 ? ' Its index.md says what was cut.' : '';
  const { artifact, url, timelineUrl, directory } = bundle;
  const timeline: Block[] = timelineUrl
    ? [{ kind: 'link', label: 'Timeline', text: ['What each pod went through, with its log.'], url: timelineUrl }]
    : [];
  if (artifact && url)
    return [
      ...timeline,
      { kind: 'link', label, text: [`${files} in the artifact `, { name: artifact }, `.${cut}`], url },
    ];
  return limits.isInBundle ? [] : [paragraph([`${files} in `, { name: directory }, `.${cut}`], label)];
}

/** What was wrong in the namespaces before they went. None of it goes where the runner masks nothing. */
export function diagnosticsSection(report: Report, limits: Limits): Block[] {
  if (!limits.logs) return [];
  const causes = likelyCauses(report);
  const title = diagnosticsTitle(report);
  return [
    ...(causes.length > 0 ? [{ kind: 'heading', level: 2, tone: 'neutral', text: [title] } satisfies Block] : []),
    ...firstOf(causes, Math.min(MOST_TROUBLES, limits.causes), 'cause', (cause, rank) => [
      { kind: 'item', number: rank + 1, text: causeLine(cause) },
      ...tailOf(cause, rank, limits),
    ]),
    ...askedLogs(report, limits),
    ...bundleBlocks(report, limits),
  ];
}
