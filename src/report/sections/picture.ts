import type { Blocker, Report } from '../model.ts';
import type { Block, Picture, PictureNode, Tone } from '../render/document.ts';
import { count, paragraph } from '../render/document.ts';
import type { ReportSubject } from './subjects.ts';
import { subjectsOf } from './subjects.ts';

const MOST_NODES = 15;
const MOST_NAMES = 3;

interface Holdup {
  subject: ReportSubject;
  blocker: Blocker;
}

/** Nodes with one key are drawn once. */
type ChainLink = PictureNode & { key: string };

function isDrawn({ subject: { outcome, wasRepaired }, blocker: { cleared, cause } }: Holdup): boolean {
  if (cause === 'stranded') return false;
  return outcome === 'blocked' || (cleared && (outcome === 'repaired' || wasRepaired === true));
}

const distinct = (texts: string[]): string[] => [...new Set(texts)];
const some = (texts: string[]): string[] =>
  texts.length > MOST_NAMES ? [...texts.slice(0, MOST_NAMES - 1), `and ${texts.length - MOST_NAMES + 1} more`] : texts;
const counted = (number: number, noun: string): string =>
  number === 1 ? noun.charAt(0).toUpperCase() + noun.slice(1) : count(number, noun);

function subjectLink(subjects: ReportSubject[]): ChainLink {
  const names = subjects.map(({ name }) => name);
  const isBlocked = subjects.some(({ outcome }) => outcome === 'blocked');
  const noun = subjects.every(isNamespace) ? 'namespace' : 'object';
  return {
    key: `subjects ${names}`,
    title: `${counted(names.length, noun)}, ${isBlocked ? 'blocked' : 'repaired'}`,
    lines: some(names),
    tone: isBlocked ? 'bad' : 'warning',
  };
}

const isNamespace = ({ name, namespace }: ReportSubject): boolean => name === namespace;

/** What is held in the namespaces. Many objects are told by their kinds. */
function objectLinks(holds: Holdup[]): ChainLink[] {
  const inside = holds.filter(
    ({ subject, blocker }) => isNamespace(subject) && !/^(?:namespaces|apiservices[\w.]*)\//.test(blocker.object),
  );
  const objects = new Map(inside.map(({ subject, blocker }) => [`${subject.name} ${blocker.object}`, blocker.object]));
  if (objects.size === 0) return [];
  const names = distinct([...objects.values()]);
  const lines = names.length <= MOST_NAMES ? names : some(distinct(names.map((name) => name.split('/')[0] as string)));
  return [{ key: `objects ${[...objects.keys()]}`, title: counted(objects.size, 'object'), lines, tone: 'neutral' }];
}

/** From the namespaces to what they all wait for. */
function chainOf(holds: Holdup[], key: string): ChainLink[] {
  const { waitsFor, cleared, cause } = (holds[0] as Holdup).blocker;
  const finalizers = distinct(holds.flatMap(({ blocker }) => blocker.finalizer ?? []));
  const tone: Tone = cleared ? 'warning' : 'bad';
  const title = `${counted(finalizers.length, 'finalizer')}${cleared ? ', removed' : ''}`;
  const end = { title: waitsFor?.state ?? cause, lines: waitsFor?.what ? [waitsFor.what] : [] };
  return [
    subjectLink([...new Set(holds.map(({ subject }) => subject))]),
    ...objectLinks(holds),
    ...(finalizers.length > 0 ? [{ key, title, lines: some(finalizers), tone: 'neutral' as const }] : []),
    { ...end, key: JSON.stringify(end), tone },
  ];
}

const likenessOf = ({ subject, blocker: { cleared, cause, waitsFor } }: Holdup): string =>
  JSON.stringify([isNamespace(subject), subject.outcome === 'blocked', cleared, cause, waitsFor]);

/** What was blocked or repaired, and by what. Causes that still block get the room first. */
export function pictureSection(report: Report): Block[] {
  const holds = subjectsOf(report)
    .flatMap((subject) => subject.blockers.map((blocker) => ({ subject, blocker })))
    .filter(isDrawn)
    .sort((a, b) => Number(a.blocker.cleared) - Number(b.blocker.cleared));
  const groups = [...Map.groupBy(holds, likenessOf)];
  const picture: Picture = { nodes: [], edges: [] };
  const ids = new Map<string, number>();
  let drawn = 0;
  for (const [likeness, alike] of groups) {
    const chain = chainOf(alike, likeness);
    const added = chain.filter(({ key }) => !ids.has(key));
    if (ids.size + added.length > MOST_NODES) break;
    for (const { key, ...node } of added) ids.set(key, picture.nodes.push(node) - 1);
    const path = chain.map(({ key }) => ids.get(key) as number);
    for (const [index, to] of path.slice(1).entries()) {
      const from = path[index] as number;
      if (!picture.edges.some((edge) => edge[0] === from && edge[1] === to)) picture.edges.push([from, to]);
    }
    drawn++;
  }
  if (drawn === 0) return [];
  const rest = groups.length - drawn;
  return [
    { kind: 'picture', ...picture },
    ...(rest > 0 ? [paragraph([`The picture leaves out ${count(rest, 'more cause')}.`])] : []),
  ];
}
