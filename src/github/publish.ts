import { appendFileSync, statSync } from 'node:fs';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { renderMarkdown, SUMMARY_BYTES } from '../report/render/markdown.ts';
import { renderLog } from '../report/render/text.ts';
import { hasOutcomes } from '../report/sections/subjects.ts';
import { annotationsFor } from './annotations.ts';
import { type CommentOptions, syncComment } from './comment.ts';
import * as log from './log.ts';

// The runner's own masking can make a summary longer before it is measured.
const HEADROOM = 16 * 1024;

/** Shows a report on the step itself. An output that fails costs a message, never the others or the job. */
export async function showReport(report: Masked<Report>, env: NodeJS.ProcessEnv): Promise<void> {
  const isEmpty = !hasOutcomes(report) && report.unclaimed.length + report.notes.length === 0;
  // The summary goes first, so that a kill loses least.
  await attempt('The job summary', () => {
    if (env.GITHUB_STEP_SUMMARY && !isEmpty) writeSummary(report, env.GITHUB_STEP_SUMMARY);
  });
  await attempt('The log', () => renderLog(report).forEach(log.passage));
  await attempt('The annotations', () => annotate(report, env));
}

/** Shows a report everywhere that GitHub can. */
export async function publishReport(report: Masked<Report>, options: CommentOptions): Promise<void> {
  await showReport(report, options.env);
  await attempt('The pull request comment', () => syncComment(report, options));
}

/** Adds to the step's summary, which `before-delete` may have written to already. */
function writeSummary(report: Masked<Report>, path: string): void {
  const used = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const markdown = renderMarkdown(report, { hasPicture: true, maxBytes: SUMMARY_BYTES - HEADROOM - used });
  appendFileSync(path, `${used > 0 ? '\n\n' : ''}${markdown}\n`);
}

async function annotate(report: Masked<Report>, env: NodeJS.ProcessEnv): Promise<void> {
  const annotations = annotationsFor(report);
  const line = annotations.length > 0 ? (await import('./workflow-line.ts')).findWorkflowLine(env) : undefined;
  for (const { level, title, message } of annotations) log.annotate(level, message, { title, ...line });
}

export async function attempt(output: string, write: () => void | Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    log.notice(`${output} could not be written. ${error instanceof Error ? error.message : String(error)}`);
  }
}
