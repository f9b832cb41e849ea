import { createLogUpdate } from 'log-update';
import type { Progress } from '../report/model.ts';
import { clip, messageLines, progressLine } from '../report/render/plain.ts';

const MOST_LIVE_LINES = 15;
const REDRAW_MS = 200;
/** In a log, more namespaces than this are only counted, and no more often than this. */
const [MOST_ONE_BY_ONE, RECOUNT_MS] = [5, 5000];

const statuses = new Map<string, string>();
const gone = new Set<string>();
let countedAt = 0;
let live: { timer: NodeJS.Timeout; update: ReturnType<typeof createLogUpdate> } | undefined;

/** Takes the block off the screen. Whatever is printed below it would leave it there for good. */
export function clearProgress(): void {
  if (!live) return;
  clearInterval(live.timer);
  live.update.clear();
  live = undefined;
  statuses.clear();
  gone.clear();
}

export function say(text: string): void {
  clearProgress();
  process.stderr.write(`${messageLines(text).join('\n')}\n`);
}

function draw(since: number): void {
  const open = [...statuses].filter(([name]) => !gone.has(name));
  // A block that is taller than the screen cannot be erased.
  const lines = open
    .slice(0, Math.max(0, Math.min(MOST_LIVE_LINES, process.stderr.rows - 3)))
    .map(([name, status]) => clip(`  ${progressLine(name, status)}`, (process.stderr.columns || 80) - 1));
  live?.update(
    [`${open.length} of ${statuses.size} left, ${Math.round((Date.now() - since) / 1000)} s`, ...lines].join('\n'),
  );
}

function logChange({ namespace, status, isHeldUp }: Progress): void {
  // Every namespace starts so, before it is known how many there are.
  if (status === 'inspecting') return;
  if (isHeldUp || statuses.size <= MOST_ONE_BY_ONE) process.stderr.write(`${progressLine(namespace, status)}\n`);
  else if (Date.now() >= countedAt + RECOUNT_MS) {
    countedAt = Date.now();
    process.stderr.write(`${statuses.size - gone.size} of ${statuses.size} left\n`);
  }
}

/** On a terminal one block that is redrawn, and elsewhere a line for each change. Both go to stderr. */
export function showProgress(progress: Progress, env: NodeJS.ProcessEnv): void {
  const { namespace, status, outcome, isGone } = progress;
  if (outcome) {
    clearProgress();
    return;
  }
  const isNews = statuses.get(namespace) !== status;
  statuses.set(namespace, status);
  if (isGone) gone.add(namespace);
  if (process.stderr.isTTY && process.stderr.rows && env.TERM !== 'dumb')
    live ??= {
      timer: setInterval(draw, REDRAW_MS, Date.now()).unref(),
      update: createLogUpdate(process.stderr, { showCursor: true }),
    };
  else if (isNews) logChange(progress);
}
