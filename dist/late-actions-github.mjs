import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  context,
  getOctokit
} from "./shared-actions-github.mjs";
import "./shared-runtime.mjs";
export {
  context,
  getOctokit
};
