import * as core from '@actions/core';
import type { Remembered } from '../session/finish/finish.ts';

/** State reaches the post step as variables, and Linux starts no process with one over 128 KiB. */
const PIECE = /.{1,30000}/gsu;

const keyOf = (index: number): string => (index === 0 ? 'job' : `job${index + 1}`);

/** What was there before may be too large for a variable, so only the job's file has it. */
export function saveState(remembered: Remembered): void {
  const text = JSON.stringify({
    ...remembered,
    secret: undefined,
    seen: undefined,
    baseline: undefined,
    standing: undefined,
  });
  for (const [index, piece] of (text.match(PIECE) ?? []).entries()) core.saveState(keyOf(index), piece);
}

export function readState(): Remembered | undefined {
  let text = '';
  for (let index = 0; core.getState(keyOf(index)); index++) text += core.getState(keyOf(index));
  return text ? JSON.parse(text) : undefined;
}
