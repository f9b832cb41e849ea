// Writes the settings into action.yml. They have no default there, so that a step can tell what was not given.
import { readFileSync, writeFileSync } from 'node:fs';
import { SETTINGS } from '../src/settings/settings.ts';

const inputs = Object.values(SETTINGS).map(
  ({ name, help, usual }) =>
    `  ${name}:\n    description: ${JSON.stringify(help + (usual && ` The default is ${usual}.`))}\n`,
);
writeFileSync(
  'action.yml',
  readFileSync('action.yml', 'utf8').replace(/(?<=^inputs:\n).*?(?=^ {2}mode:)/ms, () => inputs.join('')),
);
