import { setFlagsFromString } from 'node:v8';

/** Left to itself, V8 lets garbage grow to several times what is live. */
export function collectGarbageSooner(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}

/** A runner's pod may have little memory, and a teardown mostly waits for the server. */
export function spareMemory(): void {
  collectGarbageSooner();
  // The optimizing compilers cost up to 20 MB, and save little time on a few thousand objects.
  setFlagsFromString('--no-turbofan');
  setFlagsFromString('--no-maglev');
}

/** From here on the compilers pay: on 10,000 objects they save a third of the processor time. */
const MANY_STEPS = 4000;

export function optimizeIfMany(steps: number): void {
  if (steps < MANY_STEPS) return;
  setFlagsFromString('--turbofan');
  setFlagsFromString('--maglev');
}
