import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { ROOT } from './runner.ts';

const VALIDATORS = [
  'schema',
  'test/fixtures/released',
  'test/fixtures/format-1-a28ab47',
  'test/fixtures/format-1-8652e22',
].map((directory) =>
  new Ajv2020().compile(JSON.parse(readFileSync(join(ROOT, directory, 'report.schema.json'), 'utf8'))),
);

/** What today's schema, and those that earlier releases shipped, find wrong with a report. */
export const schemaErrors = (report) => VALIDATORS.flatMap((validate) => (validate(report) ? [] : validate.errors));
