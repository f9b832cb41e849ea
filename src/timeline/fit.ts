import type { Secrets } from '../masking/secrets.ts';
import { count } from '../report/render/document.ts';
import type { PlacedSubject } from './lanes.ts';
import type { LaneSubject, Timeline, TimelineCause } from './model.ts';
import type { SavedOf } from './saved-files.ts';

/** The room for what is drawn, and for logs and objects. */
const [CHART_BYTES, TEXT_BYTES] = [6 * 2 ** 20, 6 * 2 ** 20];
const [MOST_ENTRIES, MOST_LOGS, MOST_LINES, LONGEST_LINE] = [100, 6, 200, 1000];

/** JSON that cannot end the element that holds it. */
export const inlineJson = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');
const sizeOf = (value: unknown): number => Buffer.byteLength(inlineJson(value));

/** Half a secret is no longer recognised, so the known ones go before anything is cut. */
const tailOf = (secrets: Secrets, lines: string[]): string[] =>
  secrets
    .mask(lines.slice(-2 * MOST_LINES).join('\n'))
    .split('\n')
    .slice(-MOST_LINES)
    .map((line) => line.slice(0, LONGEST_LINE));

function textsOf(placed: PlacedSubject, savedOf: SavedOf, secrets: Secrets): Pick<LaneSubject, 'logs' | 'manifest'> {
  const saved = placed.isPresent ? savedOf(placed) : { logs: [] };
  const all = [...placed.subject.logs, ...saved.logs].map(({ label, lines }) => ({
    label,
    lines: tailOf(secrets, lines),
  }));
  // A run may have been kept on the way, and saved again at the end.
  const texts = all.map(({ lines }) => lines.join('\n'));
  const isRepeat = (text: string, index: number): boolean =>
    texts.some((other, at) => (other === text ? at > index : other.endsWith(text)));
  const logs = all.filter((_, index) => !isRepeat(texts[index] ?? '', index)).slice(0, MOST_LOGS);
  return { logs, manifest: saved.manifest ?? placed.subject.manifest };
}

function namespacesOf(placed: PlacedSubject[]): Timeline['namespaces'] {
  return [...Map.groupBy(placed, ({ namespace }) => namespace)].map(([name, inside]) => {
    const own = `namespace/${name}`;
    const lanes = new Map([[own, []], ...Map.groupBy(inside, ({ lane }) => lane)]);
    return {
      name,
      lanes: [...lanes].map(([lane, all]) => ({ name: lane, subjects: all.map(({ subject }) => subject) })),
    };
  });
}

/** Fills the page's room, and orders its lanes: the causes first, then other trouble, then the rest. */
export function fitPage(
  all: PlacedSubject[],
  causes: TimelineCause[],
  savedOf: SavedOf,
  secrets: Secrets,
): Pick<Timeline, 'namespaces' | 'cut'> {
  const suspects = causes.map(({ subject }) => subject);
  const rankOf = ({ subject: { id, isTroubled } }: PlacedSubject): number =>
    suspects.includes(id) ? suspects.indexOf(id) : suspects.length + (isTroubled ? 0 : 1);
  const kept: PlacedSubject[] = [];
  let [chartRoom, textRoom, bare] = [CHART_BYTES, TEXT_BYTES, 0];
  for (const placed of all.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const { spans, moments } = placed.subject;
    const subject: LaneSubject = {
      ...placed.subject,
      spans: spans.slice(-MOST_ENTRIES),
      moments: moments.toSorted((a, b) => a.at - b.at).slice(-MOST_ENTRIES),
      logs: [],
      manifest: undefined,
    };
    chartRoom -= sizeOf({ ...placed, subject });
    if (chartRoom < 0) break;
    const texts = textRoom > 0 ? textsOf(placed, savedOf, secrets) : {};
    textRoom -= sizeOf(texts);
    if (textRoom < 0) bare++;
    kept.push({ ...placed, subject: textRoom < 0 ? subject : { ...subject, ...texts } });
  }
  const lost = all.length - kept.length;
  const cut = [
    ...(lost > 0 ? [`For lack of room, this page leaves out ${count(lost, 'object')}, healthy ones first.`] : []),
    ...(bare > 0 ? [`For ${count(bare, 'object')}, look for logs and YAML in the bundle's files.`] : []),
  ];
  return { namespaces: namespacesOf(kept), cut };
}
