import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from './package.ts';
import { ROOT } from './runner.ts';

const PRELUDE = `const fs = require('node:fs'), { env } = process;
const exportVariable = (name, value) => fs.appendFileSync(env.GITHUB_ENV, name + '=' + value + '\\n');\n`;

/** What the examples' other actions do that bears on ours, post steps included. */
const ACTIONS = (cluster) => ({
  'helm/kind-action@v1': {
    main: `const path = env.RUNNER_TEMP + '/kind'; fs.copyFileSync('${cluster.kubeconfigFor({ context: 'kind-chart-testing' })}', path); exportVariable('KUBECONFIG', path);`,
    post: `fs.writeFileSync(env.RUNNER_TEMP + '/kind', ''); console.log('kind cluster deleted');`,
  },
  'aws-actions/configure-aws-credentials@v6': {
    main: `exportVariable('AWS_SESSION_TOKEN', 'session');`,
    post: `exportVariable('AWS_SESSION_TOKEN', ''); console.log('AWS login cleared');`,
  },
  'actions/upload-artifact@v6': {
    main: `console.log('uploaded ' + JSON.parse(fs.readFileSync(env.INPUT_PATH)).namespaces.length + ' namespace');`,
    post: '',
  },
});

/** Flags that make act take our action from this checkout, and the others from stand-ins. */
export function localActions(cluster) {
  const standIns = Object.entries(ACTIONS(cluster)).map(([name, { main, post }]) => {
    const directory = mkdtempSync(join(cluster.dir, 'action-'));
    const runs = { using: 'node20', main: 'main.cjs', post: 'post.cjs', 'post-if': 'always()' };
    const files = {
      'action.yml': JSON.stringify({ name, description: name, runs }),
      'main.cjs': PRELUDE + main,
      'post.cjs': PRELUDE + post,
    };
    for (const [file, text] of Object.entries(files)) writeFileSync(join(directory, file), text);
    return `${name}=${directory}`;
  });
  const own = mkdtempSync(join(cluster.dir, 'action-'));
  for (const name of ['action.yml', 'dist']) cpSync(join(ROOT, name), join(own, name), { recursive: true });
  return [...standIns, `${REPOSITORY}@v1=${own}`].flatMap((pair) => ['--local-repository', pair]);
}

/** A PATH with these shell scripts in front. */
export function pathWith(cluster, scripts) {
  const directory = join(mkdtempSync(join(cluster.dir, 'programs-')), 'bin');
  mkdirSync(directory);
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(directory, name), `#!/bin/sh\nset -e\n${script}\n`, { mode: 0o700 });
  return `${directory}:${process.env.PATH}`;
}
