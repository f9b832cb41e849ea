import * as core from '@actions/core';

/** State reaches the post step as variables, and Linux starts no process with one over 128 KiB. */
const PIECE = /.{1,30000}/gsu;

const keyOf = (index: number): string => (index === 0 ? 'job' : `job${index + 1}`);

export function saveState(text: string): void {
  for (const [index, piece] of (text.match(PIECE) ?? []).entries()) core.saveState(keyOf(index), piece);
}

export function readState(): string {
  let text = '';
  for (let index = 0; core.getState(keyOf(index)); index++) text += core.getState(keyOf(index));
  return text;
}
