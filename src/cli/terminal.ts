import { createInterface } from 'node:readline/promises';
import wrapAnsi from 'wrap-ansi';
import { shouldFail } from '../report/failure.ts';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import { type Block, ROOMY } from '../report/render/document.ts';
import { renderJson } from '../report/render/json.ts';
import { renderBlocks, renderMarkdown } from '../report/render/markdown.ts';
import { renderText, type TextOptions, textOf } from '../report/render/text.ts';
import type { Invocation } from './flags.ts';
import { clearProgress } from './progress.ts';

/** A word that is longer than the line, such as a URL, stays whole. */
const wrap = (text: string, columns: number): string => wrapAnsi(text, columns, { trim: !text.startsWith(' ') });

export function textOptions(env: NodeJS.ProcessEnv, { isTTY, columns }: NodeJS.WriteStream): TextOptions {
  const color = Boolean(isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
  return { color, forTerminal: true, wrapping: isTTY && columns ? { width: columns, wrap } : undefined };
}

/** Prints on stdout what is no report: `blocks` for people, or `json` for programs. */
export function printBlocks(blocks: Block[], json: string, { format, env }: Invocation): void {
  clearProgress();
  const render = {
    text: () => textOf(blocks, textOptions(env, process.stdout)),
    json: () => json,
    markdown: () => renderBlocks(blocks, ROOMY.characters),
  };
  process.stdout.write(`${render[format]()}\n`);
}

/** Prints the report on stdout, and returns the exit code that it calls for. */
export function printReport(report: Masked<Report>, { format, settings, env }: Invocation): number {
  clearProgress();
  const render = {
    text: () => renderText(report, textOptions(env, process.stdout)),
    json: () => renderJson(report),
    markdown: () => renderMarkdown(report),
  };
  process.stdout.write(`${render[format]()}\n`);
  return shouldFail(report, settings.failOn) ? 1 : 0;
}

export async function confirm(question: string, signal: AbortSignal): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const ended = new Promise<string>((resolve) => lines.once('close', () => resolve('')));
  const answer = await Promise.race([lines.question(`${question} [y/N] `, { signal }).catch(() => ''), ended]);
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}
