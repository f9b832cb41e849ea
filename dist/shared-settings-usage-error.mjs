import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/settings/usage-error.ts
var UsageError = class extends Error {
};
function describeFault(error) {
  if (error instanceof UsageError) return error.message;
  return error instanceof Error ? error.stack ?? error.message : String(error);
}

export {
  UsageError,
  describeFault
};
