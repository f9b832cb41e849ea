import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  SocksProxyAgent
} from "./shared-socks-proxy-agent.mjs";
import "./shared-agent-base.mjs";
import "./shared-debug.mjs";
import "./shared-runtime.mjs";
export {
  SocksProxyAgent
};
