import { setTimeout as sleep } from 'node:timers/promises';
import { pathOf, pluralOf } from './api-client.ts';
import { unique } from './cluster.ts';
import { definition } from './objects.ts';
import { endProcessesOf, newJob } from './runner.ts';
import { until } from './until.ts';

/** Sets things up on a cluster, and takes them down in `clear`, so that stuck namespaces do not slow later tests. */
export function newStage(cluster) {
  const undo = [];
  const stage = {
    cluster,
    api: cluster.api,
    onClear: (step) => undo.push(step),
    async clear() {
      for (const step of undo.splice(0).reverse()) await (async () => step())().catch(() => {});
    },

    /** Creates objects in order, and returns the last. */
    async create(...objects) {
      let created: unknown;
      for (const object of objects) {
        // A pod needs its namespace's default account, which comes a moment after the namespace.
        if (object.kind === 'Pod') {
          await until('an account', () =>
            cluster.api.get(`/api/v1/namespaces/${object.metadata.namespace}/serviceaccounts/default`),
          );
        }
        created = await cluster.api.create(object);
        const path = pathOf({ ...object, metadata: created.metadata });
        undo.push(async () => {
          if (object.metadata.finalizers) await cluster.api.patch(path, { metadata: { finalizers: null } });
          await cluster.api.delete(path, { gracePeriodSeconds: 0 });
        });
      }
      return created;
    },

    /** A namespace that no job has claimed. */
    async namespace(prefix = 'other', metadata = {}) {
      const name = unique(prefix);
      await stage.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, ...metadata } });
      return name;
    },

    /** A custom kind, by default with a name that resembles nothing else on the cluster. */
    async kind({
      kind = unique('K').replace('-', ''),
      group = `${unique('g').replace('-', '')}.test`,
      ...options
    } = {}) {
      const plural = pluralOf(kind);
      const apiVersion = `${group}/${options.versions?.[0] ?? 'v1'}`;
      const crd = await stage.create(definition(group, kind, plural, options));
      await until('the kind in discovery', async () => (await cluster.api.discovery()).includes(`"${plural}"`));
      const finalizer = `${group}/cleanup`;
      return {
        crd,
        group,
        plural,
        finalizer,
        name: `${plural}.${group}`,
        path: (namespace) => `/apis/${apiVersion}${namespace ? `/namespaces/${namespace}` : ''}/${plural}`,
        object: (namespace, name = 'a', metadata = {}, rest = {}) => ({
          apiVersion,
          kind,
          metadata: { namespace, name, finalizers: [finalizer], ...metadata },
          ...rest,
        }),
      };
    },

    /** Runs the action's main step, by default creating one namespace. `end()` runs the post step. */
    async track(inputs = {}, env = {}) {
      const job = newJob(cluster, env);
      undo.push(() => endProcessesOf([job.dir]));
      const step = job.uses({ create: 'e2e-*', grace: '3s', ...inputs });
      const main = await step.main();
      if (main.exitCode !== 0) throw new Error(`The main step failed:\n${main.log}`);
      // What is made in the second of a job's start is not newer than the job, which would leave results to chance.
      const [, startedAt] = /"startedAt":(\d+)/.exec(Object.values(step.state).join(''));
      await sleep(Math.max(0, Math.floor(startedAt / 1000) * 1000 + 1010 - Date.now()));
      const names = JSON.parse(main.outputs.namespaces);
      async function end(status) {
        const post = await step.post(status);
        if (!post.report) throw new Error(`The post step left no report:\n${post.log}`);
        const of = (name) => post.report.namespaces.find((namespace) => namespace.name === name);
        return { ...post, of, ...of(names[0]) };
      }
      return { job, step, main, names, ns: names[0], id: main.outputs.id, end };
    },

    exists: async (target) => (await cluster.api.get(target)) !== undefined,
    isGone: async (name) => (await cluster.namespace(name)) === undefined,
    finalizersOf: async (target) => (await cluster.api.get(target))?.metadata.finalizers,
    /** The product's patches of objects in a namespace, which is how finalizers are stripped. */
    patches: (namespace) =>
      cluster.writes(namespace).filter(({ verb, resource }) => verb === 'patch' && resource !== 'namespaces'),
  };
  return stage;
}
