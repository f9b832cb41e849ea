import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  listPages
} from "./shared-cluster-resources-refusers.mjs";

// src/cluster/resources/across.ts
var FEWEST_FOR_ONE_LIST = 4;
var OBJECTS_PER_NAMESPACE = 100;
var pathIn = ({ root, resource }, namespace) => `${root}${namespace && `/namespaces/${encodeURIComponent(namespace)}`}/${encodeURIComponent(resource)}`;
async function listAcross(api, collection, namespaces, reduce, options) {
  const path = `${collection.root}/${encodeURIComponent(collection.resource)}`;
  if (namespaces.length >= FEWEST_FOR_ONE_LIST && !namespaces.includes("") && !options.oneByOne?.has(path)) {
    const wanted = new Set(namespaces);
    const keep = (raw) => {
      const namespace = raw.metadata?.namespace ?? "";
      return wanted.has(namespace) ? [namespace, reduce(raw)] : void 0;
    };
    const all = await listPages(api, path, keep, {
      ...options,
      mirrorKey: String(namespaces),
      most: namespaces.length * OBJECTS_PER_NAMESPACE
    });
    if (all.ok) {
      const found = new Map(namespaces.map((namespace) => [namespace, []]));
      for (const pair of all.value) if (pair) found.get(pair[0])?.push(pair[1]);
      return new Map([...found].map(([namespace, value]) => [namespace, { ...all, value }]));
    }
    if (all.failure.reason === "TooLarge" || all.failure.status === 403) options.oneByOne?.add(path);
  }
  const lists = namespaces.map(
    async (namespace) => [namespace, await listPages(api, pathIn(collection, namespace), reduce, options)]
  );
  return new Map(await Promise.all(lists));
}
function joinLists(lists) {
  const all = [...lists];
  const failed = all.find(({ ok }) => !ok);
  if (failed) return failed;
  const at = Math.min(Date.now(), ...all.map((list) => list.at ?? Infinity));
  return {
    ok: true,
    value: all.flatMap((list) => list.ok ? list.value : []),
    at,
    isMirrored: all.some(({ isMirrored }) => isMirrored)
  };
}

export {
  FEWEST_FOR_ONE_LIST,
  listAcross,
  joinLists
};
