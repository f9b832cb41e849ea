import type { Origin } from '../../marks/origin.ts';
import type { Masked } from '../mask.ts';
import { type Block, count, MOST_IN_DETAIL, names, paragraph } from '../render/document.ts';

/** What `list` prints. A stored format: fields may be added, never renamed or removed. */
export interface NamespaceListing {
  version: 1;
  namespaces: (Origin & {
    name: string;
    pullRequest?: number | undefined;
    cleanup?: string | undefined;
    createdAt: string;
    ageSeconds: number;
    /** It has a job's owner label. */
    marked: boolean;
    protected: boolean;
    state: 'active' | 'kept' | 'terminating';
    sweep: { when: 'now' | 'later' | 'never'; at?: string | undefined; reason: string };
  })[];
  /** What pull requests keep outside namespaces of their own, such as a Helm release in a standing one. */
  previews?: (Pick<Origin, 'server' | 'repository' | 'repositoryId'> & {
    pullRequest: number;
    namespaces: string[];
    objects: number;
    deployedAt: string;
    sweep: NamespaceListing['namespaces'][number]['sweep'];
  })[];
  /** Largest first. The entry without a repository counts the namespaces that name none. */
  repositories: {
    server?: string | undefined;
    repository?: string | undefined;
    namespaces: number;
    kept: number;
    terminating: number;
    due: number;
    oldestSeconds: number;
  }[];
  /** What is wrong with the cluster's policy. */
  error?: string | undefined;
}

export function totalsOf(all: NamespaceListing['namespaces']): NamespaceListing['repositories'] {
  const groups = Map.groupBy(all, ({ server, repository }) => repository && `${server} ${repository}`);
  const totals = [...groups].map(([key, some]) => ({
    ...(key && { server: some[0]?.server, repository: some[0]?.repository }),
    namespaces: some.length,
    kept: some.filter(({ state }) => state === 'kept').length,
    terminating: some.filter(({ state }) => state === 'terminating').length,
    due: some.filter(({ sweep }) => sweep.when === 'now').length,
    oldestSeconds: some.reduce((oldest, { ageSeconds }) => Math.max(oldest, ageSeconds), 0),
  }));
  return totals.sort((a, b) => b.namespaces - a.namespaces);
}

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['m', 60],
] as const;
const WHEN = { now: 'Now.', later: 'Later.', never: 'Never.' };

/** As kubectl has it. */
export function age(seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ['s', 1];
  return `${Math.floor(seconds / size)}${unit}`;
}

function layOutTotals(repositories: NamespaceListing['repositories']): Block {
  const rows = repositories.map(({ repository, namespaces, kept, terminating, due, oldestSeconds }) => ({
    cells: [
      [repository ? { name: repository.slice(0, 100) } : '(none)'],
      ...[namespaces, kept, terminating, due].map((number) => [String(number)]),
      [age(oldestSeconds)],
    ],
  }));
  return { kind: 'table', head: ['Repository', 'Namespaces', 'Kept', 'Terminating', 'Due', 'Oldest'], rows };
}

const runOf = ({ run, attempt = '1', job, jobId }: Origin): string =>
  [run && (attempt === '1' ? run : `${run}/${attempt}`), job, jobId && `job ${jobId}`].filter(Boolean).join(', ') ||
  '-';

function layOutPreviews(previews: NonNullable<NamespaceListing['previews']>): Block[] {
  const rows = previews.map(({ repository = '-', pullRequest, namespaces, objects, deployedAt, sweep }) => ({
    cells: [
      [{ name: `${repository.slice(0, 100)}#${pullRequest}` }],
      names(namespaces, 2),
      [String(objects)],
      [deployedAt.slice(0, 16).replace('T', ' ')],
      [`${WHEN[sweep.when]} ${sweep.reason}`],
    ],
  }));
  return rows.length > 0
    ? [{ kind: 'table', head: ['Preview', 'In', 'Objects', 'Deployed (UTC)', 'Sweep'], rows }]
    : [];
}

/** `ifEmpty` is what to say if there are no namespaces. */
export function layOutListing(listing: Masked<NamespaceListing>, ifEmpty: string): Block[] {
  const { namespaces, repositories, error } = listing;
  const errors = error ? [paragraph([error], 'Error')] : [];
  const previews = layOutPreviews(listing.previews ?? []);
  if (namespaces.length === 0) return [...(previews.length > 0 ? previews : [paragraph([ifEmpty])]), ...errors];
  const rows = namespaces.map(({ name, repository = '-', ageSeconds, state, sweep, ...origin }) => {
    const names = [name, repository, runOf(origin)].map((text) => [{ name: text.slice(0, 100) }]);
    return { cells: [...names, [age(ageSeconds)], [state], [`${WHEN[sweep.when]} ${sweep.reason}`]] };
  });
  const due = namespaces.filter(({ sweep }) => sweep.when === 'now').length;
  return [
    {
      kind: 'table',
      head: ['Namespace', 'Repository', 'Run', 'Age', 'State', 'Sweep'],
      rows,
      isTight: rows.length > MOST_IN_DETAIL,
    },
    ...previews,
    ...(repositories.some(({ repository }) => repository) ? [layOutTotals(repositories)] : []),
    paragraph([`${count(namespaces.length, 'namespace')}, of which a sweep would now take ${due}.`]),
    ...errors,
  ];
}
