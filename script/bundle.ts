import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundlePage } from './bundle-page.ts';
import { requireBuiltins } from './require-builtins.ts';
import { withStableNames } from './stable-names.ts';
import { thirdPartyNotices } from './third-party-notices.ts';

const PRUNED = /[\\/](@actions[\\/](core|http-client|exec|io)|tunnel|undici)[\\/]/;

const outdir = process.argv[2] ?? 'dist';
const { metafile, outputFiles } = await build({
  // Every file at the top of src/ is an entry.
  entryPoints: readdirSync('src')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `src/${file}`),
  outdir,
  outExtension: { '.js': '.mjs' },
  bundle: true,
  write: false,
  metafile: true,
  // What is imported late is then not even parsed by a step that has no use for it.
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node22',
  legalComments: 'eof',
  plugins: [
    {
      // Azure's client cuts a query's value at its first "=", which spoils the signed URLs of act's artifact server.
      name: 'keep-padding',
      setup: (bundler) =>
        bundler.onLoad({ filter: /@azure[\\/]core-client[\\/].*urlHelpers\.js$/ }, ({ path }) => ({
          contents: readFileSync(path, 'utf8').replace('pair.split("=", 2)', 'pair.split(/=(.*)/s, 2)'),
        })),
    },
    {
      // @actions/artifact needs these only to download and to list. One of the first's parts has no licence.
      name: 'upload-only',
      setup(bundler) {
        bundler.onResolve({ filter: /^(unzip-stream|apache-arrow)$/ }, ({ path }) => ({ path, namespace: 'unused' }));
        bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
      },
    },
    {
      // Lets esbuild leave out the parts that go unused, among them an HTTP client that every step would have to load.
      name: 'prune-actions-core',
      setup: (bundler) =>
        bundler.onResolve({ filter: /./ }, async ({ path, importer, resolveDir, kind, pluginData }) => {
          if (pluginData || !(PRUNED.test(importer) || PRUNED.test(`/${path}/`))) return undefined;
          const found = await bundler.resolve(path, { resolveDir, kind, pluginData: true });
          // By the file and not by its importer: esbuild keeps whichever answer for a file comes first.
          return found.external || PRUNED.test(found.path) ? { ...found, sideEffects: false } : found;
        }),
    },
  ],
  logLevel: 'warning',
});

const page = await bundlePage();

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir, { recursive: true });
for (const [name, text] of withStableNames(outputFiles, metafile))
  writeFileSync(join(outdir, name), requireBuiltins(text));
for (const [name, text] of page.files) writeFileSync(join(outdir, name), text);
writeFileSync(join(outdir, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices(metafile, page.metafile));
