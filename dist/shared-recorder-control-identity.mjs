import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readStoredFile
} from "./shared-store-stored-file.mjs";
import {
  leaveMark,
  recorderFiles
} from "./shared-recorder-control-files.mjs";
import {
  object,
  string
} from "./shared-valibot.mjs";

// src/recorder/control/identity.ts
var IDENTITY = object({ authority: string(), cert: string(), key: string() });
async function identityOf(directory) {
  const { identity } = recorderFiles(directory);
  const known = readStoredFile(identity, IDENTITY);
  if (known) return known;
  const issued = await (await import("./late-recorder-certificate.mjs")).issueCertificate();
  leaveMark(identity, JSON.stringify(issued));
  return issued;
}

export {
  identityOf
};
