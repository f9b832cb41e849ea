import type { Failure, Result } from '../cluster/client/api.ts';
import type { ApiResource, Discovery } from '../cluster/resources/discovery.ts';
import type { Self } from '../cluster/resources/kinds/access.ts';
import type { AdmissionRule } from '../cluster/resources/kinds/admission.ts';
import type { ApiService } from '../cluster/resources/kinds/api-services.ts';
import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import type { NodeState } from '../cluster/resources/kinds/nodes.ts';
import type { Volume } from '../cluster/resources/kinds/volumes.ts';
import type { WebhookConfiguration } from '../cluster/resources/kinds/webhooks.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import type { List } from '../cluster/resources/pages.ts';
import type { ObjectRef } from '../cluster/resources/reference.ts';
import type { SightedObject } from '../cluster/resources/sightings.ts';
import type { Usage } from '../cluster/resources/usage.ts';
import type { Change } from '../cluster/resources/watch.ts';
import type { Written } from '../cluster/resources/writes.ts';
import type { Source } from '../finalizers/evidence.ts';
import type { UsageQuery } from '../inventory/needs/usage-queries.ts';
import type { Plan } from './plan.ts';
import type { BackReferences, LogTail } from './state.ts';
import type { Step } from './step.ts';

/** For each thing that can be read: what to say when asking for it, and what comes back. */
interface Readable {
  discovery: [object, Result<Discovery>];
  webhooks: [object, Result<WebhookConfiguration[]>];
  policyRules: [{ resource: ApiResource }, Result<AdmissionRule[]>];
  apiServices: [object, Result<ApiService[]>];
  self: [object, Result<Self>];
  volumes: [object, Result<Volume[]>];
  /** These four are outside our namespaces. */
  named: [{ resource: ApiResource; names: string[]; hasContent: boolean }, List<ClusterObject>];
  released: [{ resource: ApiResource }, List<ClusterObject>];
  sightings: [{ resource: ApiResource }, List<SightedObject>];
  usage: [{ query: UsageQuery; resources: ApiResource[] }, Usage];

  node: [object, Result<NodeState>];
  definition: [object, List<ClusterObject>];
  namespace: [object, Result<Namespace | undefined>];
  /** Nothing is read: it marks the time after which every resource is listed anew. */
  'full-list': [object, undefined];
  objects: [
    {
      resource: ApiResource;
      hasContent: boolean;
      /** What rests on someone's pod may hang for good, and other lists must not wait through every retry. */
      isOnce: boolean;
      /** Behind a dead conversion webhook, only the version that the objects are stored at can be read. */
      conversion?: { failure: Failure | undefined; hasFailed: boolean } | undefined;
    },
    { list: List<ClusterObject>; conversionFailure: Failure | undefined },
  ];
  watch: [{ resource: ApiResource; query: Record<string, string | undefined> }, Result<void>];
  evidence: [
    { source: Source; resource?: ApiResource | undefined },
    Result<unknown> & { at?: number; isMirrored?: boolean },
  ];
  right: [{ resource: ApiResource }, Result<boolean>];
  warnings: [object, Result<ClusterEvent[]>];
  preDeleteHooks: [{ record: ObjectRef; release: string }, string[]];
  log: [{ pod: { namespace: string; pod: string; container: string }; isShared: boolean }, LogTail];
  backReferences: [{ hasVolumes: boolean; definitions: string[] }, BackReferences];
}

export type ReadKind = keyof Readable;

/** `name` says which of its sort, such as a resource or a node. `scope` is a namespace, or '' for the cluster. */
export type Read<S extends ReadKind = ReadKind> = {
  [One in S]: { type: 'read'; of: One; name: string; scope: string; notBefore: number } & Readable[One][0];
}[S];

export type Answer<S extends ReadKind> = Readable[S][1];

export const read = <S extends ReadKind>(
  of: S,
  rest: Partial<Pick<Read, 'name' | 'scope' | 'notBefore'>> & Readable[S][0],
): Read => ({ type: 'read', of, name: '', scope: '', notBefore: 0, ...rest }) as Read;

export const readKey = ({ of, name, scope }: Pick<Read, 'of' | 'name' | 'scope'>): string => `${of} ${name} ${scope}`;

export type Answered<S extends ReadKind = ReadKind> = {
  [One in S]: { is: 'read'; of: One; read: Read<One>; askedAt: number; result: Answer<One> };
}[S];

/** With the time at which the answer came. Where that is a `Result`, this is a `Reading`. */
export type Observed<S extends ReadKind = ReadKind> = Answered<S> & { at: number };

export type EngineEvent =
  | Answered
  | { is: 'asked' | 'watching'; read: Read }
  | { is: 'change'; change: Change }
  | { is: 'sent'; step: Step }
  | { is: 'written'; step: Step; result: Written }
  | { is: 'planned'; plan: Plan }
  | { is: 'closed' };

/** One thing that happened, with our time and how far the server's clock was then ahead of it. */
export type Observation = EngineEvent & { at: number; skew: number };
