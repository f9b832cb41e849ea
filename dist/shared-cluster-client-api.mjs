import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/cluster/client/api.ts
var unusable = (message, code) => ({
  ok: false,
  failure: { status: 0, code, message }
});
function isNotFound(failure) {
  return failure.status === 404 && failure.reason === "NotFound";
}
function isDenied({ status, message }) {
  return status === 401 || status === 403 && / cannot \w+ resource /.test(message);
}
function mapResult(result, change) {
  return result.ok ? { ...result, value: change(result.value) } : result;
}
var orNone = (result) => result?.ok ? result.value : [];

export {
  unusable,
  isNotFound,
  isDenied,
  mapResult,
  orNone
};
