import { setMaxListeners } from 'node:events';
import { reconnect } from '../cluster/connect-again.ts';
import { builtIn, collectionPath } from '../cluster/resources/reference.ts';
import { keepWatching } from '../cluster/resources/watch.ts';
import type { Sight } from '../diagnostics/sight.ts';
import { createSecrets } from '../masking/secrets.ts';
import { recorderFiles } from '../recorder/control/files.ts';
import type { Job } from '../store/job-file.ts';
import { followNamespaces } from './follow-namespaces.ts';
import { sightOf } from './job-sight.ts';
import type { ContentKeeper } from './keep-contents.ts';
import { createContentKeeper } from './keep-contents.ts';
import type { Following, PodKeeper } from './keep-pods.ts';
import { createPodKeeper } from './keep-pods.ts';
import { openRecords } from './records.ts';

const CONNECT_MS = 30_000;
/** With more namespaces than this, two watches on the whole cluster cost less. Without that right, no more than the second are followed. */
const [MOST_SINGLE, MOST_WITHOUT_RIGHT] = [20, 200];
/** How often the journal is asked what else the job has created. */
const [LOOK_MS, FRESH_SIGHT_MS] = [500, 20];

/** Two watches: on the pods and the events of one namespace, or of all. Returns the function that ends them. */
function watchPlace(
  following: Following,
  namespace: string,
  keepers: { pods: PodKeeper; contents: ContentKeeper },
  denied: () => boolean,
): () => void {
  const { pods, contents } = keepers;
  const stop = new AbortController();
  const signal = AbortSignal.any([following.signal, stop.signal]);
  const pathTo = (plural: string): string => collectionPath(builtIn(plural), namespace);
  const onPods = { event: pods.onPod, denied, held: () => pods.uidsIn(namespace), lost: pods.onGone };
  void keepWatching(following.api, { path: pathTo('pods') }, onPods, signal);
  void keepWatching(following.api, { path: pathTo('events') }, { event: contents.onEvent, denied }, signal);
  return () => stop.abort();
}

function followJob(base: Omit<Following, 'sight'>): void {
  const { job, signal } = base;
  const places = new Map<string, () => void>();
  let [known, mayWatchAll] = [undefined as { at: number; sight: Sight } | undefined, true];
  const namespaces = followNamespaces(base, (namespace, state) => {
    known = undefined;
    if (state === 'deleted') keepers.contents.onDeleted(namespace);
    if (state === 'gone') {
      pods.uidsIn(namespace.name).forEach(pods.onGone);
      keepers.contents.forget(namespace.name);
    }
    if (!places.has('')) look();
  });
  function sight(): Sight {
    if (!known || Date.now() > known.at + FRESH_SIGHT_MS)
      known = { at: Date.now(), sight: sightOf(job, namespaces.names(), job.isOwnCluster === true) };
    return known.sight;
  }
  const following = { ...base, sight };
  const pods = createPodKeeper(following);
  const keepers = { pods, contents: createContentKeeper(following, pods) };

  function denied(namespace: string): boolean {
    mayWatchAll &&= namespace !== '';
    return namespace === '';
  }
  function look(): void {
    if (signal.aborted || (places.has('') && mayWatchAll)) return;
    const single = [...sight().namespaces, ...sight().objects.keys()];
    const isAll = mayWatchAll && (job.isOwnCluster || single.length > MOST_SINGLE);
    const wanted = new Set(isAll ? [''] : single.slice(-MOST_WITHOUT_RIGHT));
    for (const name of new Set(places.keys()).difference(wanted)) {
      places.get(name)?.();
      places.delete(name);
    }
    for (const name of wanted.difference(places))
      places.set(
        name,
        watchPlace(following, name, keepers, () => denied(name)),
      );
  }
  look();
  setInterval(look, LOOK_MS).unref();
}

/** Keeps the evidence on one cluster of the job's, until the signal. It only reads, and never through the recorder. */
export async function followCluster(job: Job, env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<void> {
  setMaxListeners(0, signal);
  const extraFiles = [recorderFiles(job.directory).exported];
  const options = {
    env,
    secrets: createSecrets(),
    choice: job.choice,
    extraFiles,
    spendsNoToken: true,
    deadline: Date.now() + CONNECT_MS,
    signal,
  };
  const connection = await reconnect(job.pin, options);
  if (connection.kind === 'connected')
    followJob({ api: connection.api, job, keep: openRecords(job.directory), signal });
}
