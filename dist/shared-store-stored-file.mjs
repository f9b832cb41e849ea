import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { readFileSync } = require("node:fs");
import {
  array,
  looseObject,
  parse
} from "./shared-valibot.mjs";

// src/store/stored-file.ts
function readStoredFile(path, schema) {
  try {
    return parse(schema, JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return void 0;
  }
}
var reportParts = () => array(looseObject({}));

export {
  readStoredFile,
  reportParts
};
