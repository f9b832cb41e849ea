import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  __commonJS
} from "./shared-runtime.mjs";

// unused:apache-arrow
var require_apache_arrow = __commonJS({
  "unused:apache-arrow"(exports, module) {
    module.exports = {};
  }
});
export default require_apache_arrow();
