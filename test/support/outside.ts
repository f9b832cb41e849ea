import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { pathOf, pluralOf } from './api-client.ts';
import { RBAC } from './objects.ts';

export const clusterRole = (name, rules = []) => ({
  apiVersion: `${RBAC}/v1`,
  kind: 'ClusterRole',
  metadata: { name },
  rules,
});

export const priorityClass = (name) => ({
  apiVersion: 'scheduling.k8s.io/v1',
  kind: 'PriorityClass',
  metadata: { name },
  value: 1000,
});

export const ingressClass = (name) => ({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'IngressClass',
  metadata: { name },
  spec: { controller: 'example.test/ingress' },
});

/** As the report names an object. */
export function referenceOf({ apiVersion, kind, metadata }) {
  const group = apiVersion.includes('/') ? `.${apiVersion.split('/')[0]}` : '';
  return `${pluralOf(kind)}${group}/${metadata.name}`;
}

export const entryFor = ({ objects }, object) =>
  objects.find((one) => one.object === referenceOf(object) && one.namespace === object.metadata.namespace);

/** The references of those objects that are on the cluster. */
export async function present(stage, objects) {
  const found = await Promise.all(objects.map(stage.exists));
  return objects.filter((_, index) => found[index]).map(referenceOf);
}

/** Any write to one of the objects changes this. */
export const versionsOf = (stage, objects) =>
  Promise.all(
    objects.map(async (object) => `${referenceOf(object)} ${(await stage.api.get(object)).metadata.resourceVersion}`),
  );

export function clearLater(stage, objects) {
  for (const object of objects) {
    stage.onClear(async () => {
      if (object.metadata.finalizers) await stage.api.patch(object, { metadata: { finalizers: null } });
      await stage.api.delete(pathOf(object));
    });
  }
}

/** Creates objects in a step of the job, so that a recorder sees them. */
export async function createInJob(stage, { job }, ...objects) {
  clearLater(stage, objects);
  const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects });
  await job.run('kubectl', ['create', '--validate=false', '-f', '-'], { input });
}

/** Installs a chart with Helm, in a step of the job. Its templates may use Helm's `{{ }}` in any string. */
export async function helmInstall({ job }, namespace, release, { templates, crds = [] }, ...flags) {
  const chart = mkdtempSync(join(job.dir, 'chart-'));
  const files = [
    ['Chart.yaml', { apiVersion: 'v2', name: release, version: '1.0.0' }],
    ...templates.map((object, index) => [`templates/${index}.yaml`, object]),
    ...crds.map((object, index) => [`crds/${index}.yaml`, object]),
  ];
  for (const [path, content] of files) {
    mkdirSync(dirname(join(chart, path)), { recursive: true });
    writeFileSync(join(chart, path), JSON.stringify(content));
  }
  await job.run('helm', ['install', release, chart, '--namespace', namespace, '--create-namespace', ...flags]);
}

/** Every object of every kind that can be listed, but for Events, which expire by themselves. */
export async function everything({ cluster }) {
  const kinds = (await cluster.kubectl(['api-resources', '--verbs=list', '-o', 'name'])).stdout.split('\n');
  const listed = kinds.filter((kind) => !/^(events|componentstatuses)\b/.test(kind)).join();
  const { items } = JSON.parse((await cluster.kubectl(['get', listed, '-A', '-o', 'json'])).stdout);
  return items.map(({ kind, metadata: { namespace = '', name, uid } }) => `${kind} ${namespace}/${name} ${uid}`).sort();
}
