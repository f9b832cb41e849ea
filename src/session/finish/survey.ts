import { pause } from '../../clock/pause.ts';
import type { Api } from '../../cluster/client/api.ts';
import { isTransient } from '../../cluster/client/retry.ts';
import {
  listNamespaces,
  type Namespace,
  type NamespaceId,
  readNamespaces,
} from '../../cluster/resources/namespaces.ts';
import type { Survey } from '../../inventory/proofs/claimed-namespaces.ts';
import type { Note } from '../../report/model.ts';
import type { Settings } from '../../settings/settings.ts';

export interface SurveyOutcome extends Pick<Survey, 'namespaces' | 'selected'> {
  /** Undefined if they could not be listed. */
  all: Namespace[] | undefined;
  /** No namespace of the job's can have been missed. */
  isComplete: boolean;
  notes: Note[];
}

/** Reads what claims are decided on. Without the right to list, that is just what the job is `known` to have. */
export async function survey(
  api: Api,
  { match, selector }: Settings,
  known: NamespaceId[],
  signal: AbortSignal,
): Promise<SurveyOutcome> {
  for (;;) {
    const [all, chosen] = await Promise.all([
      listNamespaces(api, undefined, signal),
      selector ? listNamespaces(api, selector, signal) : undefined,
    ]);
    const failure = all.ok ? (chosen?.ok === false ? chosen.failure : undefined) : all.failure;
    const selected = new Set(chosen?.ok && !failure ? chosen.value.map(({ uid }) => uid) : []);
    if (all.ok && !failure) return { namespaces: all.value, all: all.value, selected, isComplete: true, notes: [] };
    if (failure && !signal.aborted && (isTransient(failure) || failure.status >= 500)) {
      await pause(250, signal);
      continue;
    }
    const reads = await readNamespaces(api, [...new Set(known.map(({ name }) => name))], signal);
    const namespaces = [...reads.values()].flatMap((read) => (read.ok && read.value ? [read.value] : []));
    const isComplete = failure?.status === 403 && match.length === 0 && !selector;
    const message = `Namespaces could not be listed, so some of this job's may be left: ${failure?.message}`;
    return { namespaces, all: undefined, selected, isComplete, notes: isComplete ? [] : [{ level: 'error', message }] };
  }
}
