import { pause } from '../clock/pause.ts';
import { type Api, isNotFound } from '../cluster/client/api.ts';
import { type ConfigMapData, readConfigMap } from '../cluster/resources/kinds/config-maps.ts';
import type { Note } from '../report/model.ts';
import { namesText } from '../report/render/document.ts';
import { matchesGlob } from '../settings/glob.ts';
import { PROTECTIONS } from '../settings/names.ts';
import { mergeProtections, type Protections } from '../settings/settings.ts';
import { describeFault } from '../settings/usage-error.ts';
import { refuse } from '../settings/values.ts';

const CONFIG_MAP = { namespace: 'kube-public', name: 'kube-teardown' };
const TITLE = `cluster's policy (the ConfigMap ${CONFIG_MAP.namespace}/${CONFIG_MAP.name})`;
const TRIES = 8;

/** What the cluster's owner protects from every job and command. With a `fault`, that is unknown. */
export interface ClusterPolicy extends Protections {
  fault?: string;
  /** We may not read it, so it is unknown whether there is one. */
  isDenied?: boolean;
}

export const POLICY_DENIED: Note = {
  level: 'notice',
  message: `This account may not read the ${TITLE}. If there is one, it was not followed. The manifest rbac/policy.yaml lets every account read it.`,
};

const faulty = (what: string): ClusterPolicy => ({
  ...mergeProtections(),
  fault: `Nothing is deleted, because the ${TITLE} ${what}`,
});

/** Tells a team, which did not write the policy, why these namespaces are protected. */
export function notesOnProtected(names: string[], policy: Protections | undefined): Note[] {
  return (policy?.protect ?? []).flatMap((glob): Note[] => {
    const which = namesText(
      names.filter((name) => matchesGlob(name, glob)),
      1,
    );
    return which ? [{ level: 'notice', message: `The ${TITLE} protects ${which}, by the pattern ${glob}.` }] : [];
  });
}

/** A key that is not read may be a mistyped one, which was to protect something. */
export function parseClusterPolicy({ data: written = {}, binaryData = {} }: ConfigMapData): ClusterPolicy {
  const keyFor = (key: string): string =>
    Object.keys(PROTECTIONS).find((known) => known.replace('-', '') === key.replace(/[-_]/g, '').toLowerCase()) ?? key;
  const byKey = Map.groupBy(Object.keys(written), keyFor);
  const data = Object.fromEntries(
    [...byKey].map(([key, forms]) => [key, forms.map((form) => written[form]).join('\n')]),
  );
  const globs = (key: keyof typeof PROTECTIONS): string[] =>
    PROTECTIONS[key]({ label: `Its key ${key}`, text: data[key] ?? '' });
  try {
    for (const text of Object.keys(binaryData)) refuse({ label: 'Its binaryData', text }, 'no keys');
    const unknown = Object.keys(data).find((key) => !Object.hasOwn(PROTECTIONS, key));
    if (unknown !== undefined)
      return faulty(`has the unknown key ${JSON.stringify(unknown)}. Use protect, keep-objects or keep-finalizers.`);
    return { protect: globs('protect'), keepObjects: globs('keep-objects'), keepFinalizers: globs('keep-finalizers') };
  } catch (error) {
    return faulty(`is malformed. ${describeFault(error)}`);
  }
}

/** There is none if the API server says so. A gateway's 404 page proves nothing. A forecast tells only of a broken one. */
export async function readClusterPolicy(api: Api, signal: AbortSignal, isForecast = false): Promise<ClusterPolicy> {
  for (let tries = 1; ; tries++) {
    const read = await readConfigMap(api, CONFIG_MAP, signal);
    if (read.ok) return parseClusterPolicy(read.value);
    if (read.failure.status === 403) return { ...mergeProtections(), isDenied: true };
    if (isNotFound(read.failure) || isForecast) return mergeProtections();
    if (tries < TRIES) await pause(100 * tries, signal);
    if (tries === TRIES || signal.aborted) return faulty(`cannot be read: ${read.failure.message}`);
  }
}
