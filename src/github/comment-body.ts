import { createHash } from 'node:crypto';
import { createSecrets } from '../masking/secrets.ts';
import { shouldFail } from '../report/failure.ts';
import type { Masked } from '../report/mask.ts';
import { masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { renderMarkdown } from '../report/render/markdown.ts';
import { inline } from '../report/render/markdown-escape.ts';
import { hasOutcomes } from '../report/sections/subjects.ts';
import { type Author, authorLine } from './comment-author.ts';

export type CommentMode = 'blocked' | 'always' | 'never';

// GitHub's limit is in characters, so as many bytes are always within it.
const COMMENT_BYTES = 65_536;

/** How the comment of this job and matrix leg starts. A stored format: see docs/formats.md. */
export function markerFor(env: NodeJS.ProcessEnv, leg: string): string {
  // Workflows can share a name but not a file.
  const workflow = env.GITHUB_WORKFLOW_REF?.split('@')[0] ?? env.GITHUB_WORKFLOW ?? '';
  const key = createHash('sha256').update(JSON.stringify([workflow, env.GITHUB_JOB ?? '', leg]));
  return `<!-- kube-teardown:v1 key=${key.digest('hex').slice(0, 32)} `;
}

/** `update`: only a comment that is there already. A run that deleted nothing proves nothing, and leaves it alone. */
export function commentIntent(report: Masked<Report>, mode: CommentMode): 'write' | 'update' | 'none' {
  if (mode === 'never') return 'none';
  if (shouldFail(report, ['blocked'])) return 'write';
  if (!hasOutcomes(report)) return 'none';
  if (mode === 'always') return 'write';
  return isClean(report) ? 'update' : 'none';
}

export function commentBody(
  report: Masked<Report>,
  env: NodeJS.ProcessEnv,
  leg: string,
  previous = '',
  author?: Author,
): string {
  const marker = markerFor(env, leg);
  const wasBlocked = /^state=(?:blocked|resolved) /.test(previous.slice(marker.length));
  const isResolved = wasBlocked && isClean(report);
  const state = shouldFail(report, ['blocked']) ? 'blocked' : isResolved ? 'resolved' : 'reported';
  const resolved = state === 'resolved' ? '**Resolved.** The latest run left nothing blocked.\n\n' : '';
  const head = `${marker}state=${state} -->\n${author ? authorLine(author) : ''}${resolved}`;
  const foot = `\n\n---\n\n${origin(env, leg)}`;
  const maxBytes = COMMENT_BYTES - Buffer.byteLength(head + foot);
  return head + renderMarkdown(report, { logs: false, hasPicture: true, maxBytes }) + foot;
}

/** An object that is kept or `left` may be so in every run, and must not keep a comment open for ever. */
function isClean({ dryRun, namespaces, objects = [] }: Report): boolean {
  const meantToGo = objects.filter(({ outcome }) => outcome !== 'kept' && outcome !== 'left');
  const all = [...namespaces, ...meantToGo].filter(({ outcome }) => outcome !== 'skipped');
  return !dryRun && all.length > 0 && all.every(({ outcome }) => ['deleted', 'repaired', 'deleting'].includes(outcome));
}

/** Tells the comments of several jobs apart, for the reader. */
function origin(env: NodeJS.ProcessEnv, leg: string): string {
  const { job, variant } = masked(createSecrets(), {
    job: [env.GITHUB_WORKFLOW, env.GITHUB_JOB].filter(Boolean).join(' / ') || 'unnamed',
    variant: leg.replace(/\s+/g, ' ').trim(),
  });
  const from = inline(['From the job ', { name: job }, ...(variant ? [' ', { name: variant }] : []), '.'], 200);
  const server = env.GITHUB_SERVER_URL ?? 'https://github.com';
  const run = `${server}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
  return env.GITHUB_RUN_ID ? `${from} [Full summary and log](${run}/attempts/${env.GITHUB_RUN_ATTEMPT ?? 1})` : from;
}
