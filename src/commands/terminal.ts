import { createInterface } from 'node:readline/promises';
import wrapAnsi from 'wrap-ansi';
import { closeBundle } from '../operations/diagnose.ts';
import { abortOnSignals, type RunContext } from '../operations/run-context.ts';
import { shouldFail } from '../report/failure.ts';
import { renderJson } from '../report/json.ts';
import { renderMarkdown } from '../report/markdown.ts';
import type { Report } from '../report/model.ts';
import { renderText } from '../report/text.ts';
import type { Flags } from './flags.ts';
import { clearProgress, showProgress } from './progress.ts';

export function terminalContext({ bundleDirectory }: Flags, env: NodeJS.ProcessEnv): RunContext {
  return {
    env,
    startedAt: Date.now(),
    signal: abortOnSignals(),
    onProgress: (progress) => showProgress(progress, env),
    mayComment: false,
    commandOutput: 2,
    bundleDirectory: () => bundleDirectory,
    spent: {},
  };
}

/** A word that is longer than the line, such as a URL, stays whole. */
const wrap = (text: string, columns: number): string => wrapAnsi(text, columns, { trim: !text.startsWith(' ') });

/** Prints the report on stdout, and returns the exit code that it calls for. */
export function printReport(
  found: Report,
  { format, settings }: Pick<Flags, 'format' | 'settings'>,
  env: NodeJS.ProcessEnv,
): number {
  clearProgress();
  const report = closeBundle(found);
  const { isTTY, columns } = process.stdout;
  const wrapping = isTTY && columns ? { width: columns, wrap } : undefined;
  const color = Boolean(isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
  const render = {
    text: () => renderText(report, { color, forTerminal: true, wrapping }),
    json: () => renderJson(report),
    markdown: () => renderMarkdown(report),
  };
  process.stdout.write(`${render[format]()}\n`);
  return shouldFail(report, settings.failOn) ? 1 : 0;
}

export async function confirm(question: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const ended = new Promise<string>((resolve) => lines.once('close', () => resolve('')));
  const answer = await Promise.race([lines.question(`${question} [y/N] `).catch(() => ''), ended]);
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}
