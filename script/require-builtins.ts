import { isBuiltin } from 'node:module';

/** Bundled CommonJS packages call require() for Node's own modules too. */
const PRELUDE = [
  "import { createRequire as __createRequire } from 'node:module';",
  'const require = __createRequire(import.meta.url);',
];

/** One import, as esbuild prints it. Any other form stays an import, which is only slower. */
const IMPORT = /^import (?:\* as )?(\w+|\{[^}]*\}) from "([^"]+)";\n/gm;

/**
 * Makes a bundle require Node's own modules. An import reads every export of such a module, and so loads the parts
 * that require() leaves for later, such as a second HTTP client for `node:http`. An esbuild plugin could do the same,
 * but each module would become a chunk, and loading those costs more than is saved.
 */
export function requireBuiltins(bundle: string): string {
  // Imports are bound before any code runs, so what replaces them goes to the top.
  const top = [...PRELUDE];
  const rest = bundle.replace(IMPORT, (line, names: string, module: string) => {
    if (!isBuiltin(module)) return line;
    top.push(`const ${names.replaceAll(' as ', ': ')} = require("${module}");`);
    return '';
  });
  return [...top, rest].join('\n');
}
