import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { BundleReport } from '../report/model.ts';
import type { PlacedSubject } from './lanes.ts';
import type { LaneSubject } from './model.ts';

export type SavedOf = (placed: PlacedSubject) => Pick<LaneSubject, 'logs' | 'manifest'>;

/** Finds the logs and the object that the bundle has of something that was there at the end. */
export function savedFiles({ directory, files }: BundleReport): SavedOf {
  const folders = Map.groupBy(files, (path) => dirname(path));
  const read = (path: string): string => readFileSync(join(directory, path), 'utf8');
  const manifests = new Map<string, Map<string, string>>();

  /** By kind and name, as in an event, and by resource and name, as in a report. */
  function readManifests(namespace: string): Map<string, string> {
    const found = new Map<string, string>();
    for (const path of folders.get(`${namespace}/objects`) ?? [])
      for (const text of path.endsWith('/pods.gone.yaml') ? [] : read(path).split(/^---\n/m)) {
        const name = /^ {2}name: ['"]?([^'"\n]*)/m.exec(text.slice(text.search(/^metadata:/m)))?.[1];
        for (const kind of [/^kind: (.*)/m.exec(text)?.[1], basename(path, '.yaml')])
          found.set(`${kind}/${name}`.toLowerCase(), text);
      }
    manifests.set(namespace, found);
    return found;
  }

  return ({ namespace, subject: { object } }) => ({
    manifest: (manifests.get(namespace) ?? readManifests(namespace)).get(object.toLowerCase()),
    logs: (folders.get(`${namespace}/${object.replace(/^pod\//, 'logs/')}`) ?? []).map((path) => ({
      label: basename(path, '.log').replace(/\.previous$/, ', previous run'),
      lines: read(path).trimEnd().split('\n'),
    })),
  });
}
