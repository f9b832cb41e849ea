import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/clock/pause.ts
function pause(ms, signal, until) {
  return new Promise((resolve) => {
    function end() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    }
    const timer = setTimeout(end, signal?.aborted ? 0 : Math.max(0, ms));
    signal?.addEventListener("abort", end);
    until?.then(end);
  });
}

export {
  pause
};
