import type { ApiResource } from '../../cluster/resources/discovery.ts';
import type { Secrets } from '../../masking/secrets.ts';
import { redact } from '../../masking/text.ts';
import type { DescribeOrder } from '../describe.ts';
import type { Diagnosis } from '../diagnosis.ts';
import { runOf } from '../diagnosis.ts';
import type { Episode } from '../episodes.ts';
import { seesAll } from '../sight.ts';
import type { Bundle } from './bundle.ts';
import { openBundle, reserve, save } from './bundle.ts';
import { dumpEvents, dumpLogs, dumpObjects } from './dump.ts';

interface BundleContents {
  episodes: Episode[];
  diagnoses: Diagnosis[];
  resources: ApiResource[];
  /** The UIDs of the pods whose output cannot be masked. */
  unmaskable: ReadonlySet<string>;
}

/** The job may have used one name many times, so the time is part of the name of one that has gone. */
const folderOf = ({ snapshot: { name }, isGone, deletedAt }: Episode): string =>
  isGone && deletedAt ? `${name}.deleted-${new Date(deletedAt).toISOString().replace(/[-:]/g, '')}` : name;

/** What was kept of the pods that have gone. */
function savePast(secrets: Secrets, bundle: Bundle, episode: Episode): void {
  const folder = folderOf(episode);
  const gone = [...episode.histories.values()].filter(({ pod }) => !episode.present.has(pod.uid));
  const keep = (path: string[], text: string): void =>
    save(bundle, path, reserve(bundle, redact(secrets, text), path.join('/')));
  for (const { pod, logs } of gone)
    for (const [container, runs] of Map.groupBy(logs, (log) => log.container))
      for (const [age, { lines }] of runs.toReversed().slice(0, 2).entries())
        keep([folder, 'logs', pod.name, `${container}${age > 0 ? '.previous' : ''}.log`], `${lines.join('\n')}\n`);
  keep(
    [folder, 'objects', episode.isGone ? 'pods.yaml' : 'pods.gone.yaml'],
    gone.map(({ manifest = '' }) => manifest).join(''),
  );
}

/** What explains a failure is saved first, should time or room run out. */
export async function saveBundle(
  { api, secrets, sight, signal }: DescribeOrder,
  directory: string,
  contents: BundleContents,
): Promise<Bundle> {
  const { episodes, diagnoses, resources, unmaskable } = contents;
  const bundle = openBundle(directory);
  const suspects = new Set(diagnoses.flatMap((diagnosis) => runOf(diagnosis)?.pod.uid ?? []));
  const pods = episodes.flatMap(({ snapshot: { name, pods }, present }) =>
    pods.filter(({ uid }) => present.has(uid)).map((pod) => ({ namespace: name, pod })),
  );
  const { first = [], rest = [] } = Object.groupBy(pods, ({ pod }) => (suspects.has(pod.uid) ? 'first' : 'rest'));
  const whole = episodes.flatMap(({ snapshot: { name }, isGone }) => (!isGone && seesAll(sight, name) ? [name] : []));
  const configuration = resources.filter(({ name }) => name === 'configmaps');
  if (api) await dumpObjects(api, bundle, whole, configuration, signal);
  for (const episode of episodes) {
    dumpEvents(secrets, bundle, folderOf(episode), episode.snapshot.events);
    savePast(secrets, bundle, episode);
  }
  if (!api) return bundle;
  await dumpLogs(api, bundle, first, signal);
  await dumpObjects(
    api,
    bundle,
    whole,
    resources.filter((resource) => !configuration.includes(resource)),
    signal,
    unmaskable,
  );
  await dumpLogs(api, bundle, rest, signal);
  return bundle;
}
