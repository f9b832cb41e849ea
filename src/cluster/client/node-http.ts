/** An import of node:http evaluates its lazy exports, which load a second HTTP client: 50 ms and 5 MB. */
export const http: typeof import('node:http') = process.getBuiltinModule('http');
