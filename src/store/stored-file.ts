import { readFileSync } from 'node:fs';
import * as v from 'valibot';

/** Undefined if the file is missing or damaged, as it is when its writer was killed. */
export function readStoredFile<T>(path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(schema, JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

/** For parts of a report that we stored ourselves. They are only shown, so their fields are not checked. */
export const reportParts = <T>(): v.GenericSchema<T[]> => v.array(v.looseObject({})) as unknown as v.GenericSchema<T[]>;
