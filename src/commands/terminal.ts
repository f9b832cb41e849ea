import { createInterface } from 'node:readline/promises';
import { createLogUpdate } from 'log-update';

import type { RunContext } from '../operations/run-context.ts';
import { shouldFail } from '../report/failure.ts';
import { renderJson } from '../report/json.ts';
import { renderMarkdown } from '../report/markdown.ts';
import type { Progress, Report } from '../report/model.ts';
import { clip, plain, plainLines } from '../report/plain.ts';
import { renderText } from '../report/text.ts';
import type { Flags } from './flags.ts';

const MOST_LIVE_LINES = 15;
const REDRAW_MS = 200;

export function say(text: string): void {
  process.stderr.write(`${plainLines(text).join('\n')}\n`);
}

/** On a terminal one block that is redrawn, and elsewhere a line for each change. Both go to stderr. */
function showProgress(env: NodeJS.ProcessEnv): (progress: Progress) => void {
  const statuses = new Map<string, string>();
  if (!process.stderr.isTTY || !process.stderr.rows || env.TERM === 'dumb') {
    return ({ namespace, status, outcome }) => {
      if (!outcome && statuses.get(namespace) !== status) say(`${namespace}: ${status}`);
      statuses.set(namespace, status);
    };
  }
  const update = createLogUpdate(process.stderr, { showCursor: true });
  const gone = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  function draw(since: number): void {
    const open = [...statuses].filter(([name]) => !gone.has(name));
    const lines = open
      .slice(0, MOST_LIVE_LINES)
      .map(([name, status]) => clip(`  ${name}: ${plain(status)}`, process.stderr.columns || 80));
    update(
      [`${open.length} of ${statuses.size} left, ${Math.round((Date.now() - since) / 1000)} s`, ...lines].join('\n'),
    );
  }
  return ({ namespace, status, outcome, isGone }) => {
    if (isGone) gone.add(namespace);
    if (outcome) {
      clearInterval(timer);
      timer = undefined;
      statuses.clear();
      gone.clear();
      return update.clear();
    }
    statuses.set(namespace, status);
    timer ??= setInterval(draw, REDRAW_MS, Date.now()).unref();
  };
}

export function terminalContext(env: NodeJS.ProcessEnv, signal: AbortSignal): RunContext {
  return { env, startedAt: Date.now(), signal, onProgress: showProgress(env), mayComment: false, commandOutput: 2 };
}

/** Prints the report on stdout, and returns the exit code that it calls for. */
export function printReport(
  report: Report,
  { format, settings }: Pick<Flags, 'format' | 'settings'>,
  env: NodeJS.ProcessEnv,
): number {
  const color = Boolean(process.stdout.isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
  const render = {
    text: () => renderText(report, { color, forTerminal: true }),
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
