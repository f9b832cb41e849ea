import { createHash } from 'node:crypto';
import type { Settings } from '../settings/settings.ts';

/**
 * Two calls of one reusable workflow have the same marker, and nothing that a job can see names its caller. So the
 * second line of a comment says who wrote it. A stored format: see docs/formats.md.
 */
export interface Author {
  /** The run and its attempt. */
  run: string;
  /** Unique to one job of that attempt. */
  job: string;
  /** The same from run to run, and different for calls that claim differently named namespaces. */
  call: string;
}

export function authorOf(job: string, { create, match, selector }: Settings, env: NodeJS.ProcessEnv): Author {
  // A word with a digit in it may be a run's number or a commit's hash.
  const words = [...create, ...match, selector]
    .join(' ')
    .split(/[^A-Za-z\d]+/)
    .filter((word) => /^\D+$/.test(word));
  const call = createHash('sha256').update(words.join(' ')).digest('hex').slice(0, 12);
  return { run: `${env.GITHUB_RUN_ID ?? 0}.${env.GITHUB_RUN_ATTEMPT ?? 1}`, job, call };
}

export const authorLine = ({ run, job, call }: Author): string =>
  `<!-- kube-teardown:by run=${run} job=${job} call=${call} -->\n`;

function readHead(body = ''): Partial<Author> & { state?: string | undefined } {
  const [, state, run, job, call] =
    /^.* state=(\w+) -->(?:\r?\n<!-- kube-teardown:by run=(\S+) job=(\S+) call=(\S+) -->)?/.exec(body) ?? [];
  return { state, run, job, call };
}

/** Which of the comments with our marker is this job's to update. None, if all are its siblings'. */
export function chooseComment<T extends { body?: string | undefined }>(
  comments: T[],
  author: Author | undefined,
  isBlocked: boolean,
): T | undefined {
  if (!author) return comments[0];
  const heads = comments
    .map((comment) => ({ comment, ...readHead(comment.body) }))
    .filter(({ call = author.call }) => call === author.call);
  const earlier = heads.filter(({ run }) => run !== author.run);
  const chosen =
    heads.find(({ run, job }) => run === author.run && job === author.job) ??
    earlier.find(({ state }) => state === 'blocked') ??
    earlier[0] ??
    // A sibling that finished first may have taken our earlier comment for its own.
    heads.find(({ state }) => isBlocked && state === 'resolved');
  return chosen?.comment;
}
