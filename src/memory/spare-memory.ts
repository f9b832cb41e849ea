import { setFlagsFromString } from 'node:v8';

/** Left to itself, V8 lets garbage grow to several times what is live. */
export function collectGarbageSooner(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}

/** A runner's pod may have little memory, and a teardown mostly waits for the server. */
export function spareMemory(): void {
  collectGarbageSooner();
  // The optimizing compilers cost 20 MB on a large teardown, and save no time.
  setFlagsFromString('--no-turbofan');
  setFlagsFromString('--no-maglev');
}
