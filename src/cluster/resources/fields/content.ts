import { maskByKey } from '../../../masking/by-key.ts';
import { isJsonObject } from '../documents.ts';
import type { RawMetadata } from '../metadata.ts';

export interface Field {
  /** Such as `spec.connection.address`. */
  path: string;
  value: string;
}

/** What a spec says of another object. It has a name or a selector. */
export interface Reference {
  /** The field's name, and the kind if it gives one. */
  field: string;
  name?: string | undefined;
  namespace?: string | undefined;
  matchLabels?: Record<string, string> | undefined;
}

/** What is kept of a custom resource that was read whole. */
export interface Content {
  /** An ARN or the like in its status. */
  cloudIds: Field[];
  /** Other ids in its status. */
  ids: Field[];
  addresses: Field[];
  /** A field that asks for something to be deleted with it. */
  deletionPolicy: Field | undefined;
  /** The same, in words that are only used of databases and infrastructure, such as `dropOnDelete`. */
  destroySwitch: Field | undefined;
  /** Its annotations and the top of its spec, by keys such as `spec.type`. Undefined if it has no spec. */
  settings: Record<string, string> | undefined;
  references: Reference[];
  /** Its selectors reach beyond its namespace. */
  isCrossNamespace: boolean;
  /** Its spec says that it stands for something that runs elsewhere. */
  isExternal: boolean;
  labels: Record<string, string>;
  /** Spec and status as JSON, masked and shortened. */
  excerpt: string;
  isCut: boolean;
}

export interface RawCustomResource {
  metadata?: RawMetadata;
  spec?: unknown;
  status?: unknown;
}

const MOST_FIELDS = 20;
const LONGEST_FIELD = 512;
const LONGEST_EXCERPT = 4096;
const DEEPEST = 16;

const CLOUD_ID = new RegExp(
  [
    'arn:aws[a-z-]{0,10}:[a-z0-9-]{1,60}:[a-z0-9-]{0,30}:\\w{0,12}:',
    '/subscriptions/[\\w-]{1,40}/(resourcegroups|providers)/',
    '//[\\w.-]{1,60}\\.googleapis\\.com/([\\w.-]{1,30}/){0,3}(projects|b)/',
    '^projects/[\\w.:-]{1,60}/(locations|regions|zones|global)/',
    '^ocid1\\.[a-z]{1,60}\\.',
    '^crn:v1:',
    '^https://sqs\\.[\\w-]{1,30}\\.amazonaws\\.com/',
    '^(vol|snap|i|vpc|subnet|sg|eni|eipalloc|fs)-[0-9a-f]{17}$',
  ].join('|'),
  'i',
);
const ID_KEY = /^(id|ID|Id|uuid|guid)$|[a-z0-9](Id|ID|UUID|Uuid|GUID|Guid)$|[_-]id$|^external(Name|Ref)$/;
/** Ids of things inside the cluster, or of a run of the operator's own. */
const INNER_ID_KEY =
  /uid$|^(last|observed|current|next)|(container|image|pod|node|member|job|run|task|trace|request|operation|revision|reconcile|trigger|system|leader|timeline)_?id$/i;
const ADDRESS_KEY =
  /(host|hosts|hostname|hostapi|address|addresses|addr|url|urls|uri|endpoint|endpoints|server|servers|brokers|fqdn)$/i;
const POLICY_KEY = /^(deletion|delete|reclaim|cleanup|removal|termination|destroy)_?policy$|reclaim_?policy$/i;
/** Not `prune`, which is said of objects in the cluster. */
const SWITCH_KEY =
  /^(drop|destroy|deprovision|delete|remove|purge|wipe|clean[uU]p|release|revoke)\w*On(Delete|Deletion|Finalize|Termination)$/;
const DESTROY_KEY = /^(drop|destroy|deprovision)/;
const SETTING = /^[\w*,-]{0,64}$/;
const REFERENCE_KEY = /(ref|reference|instance|cluster|server|connection|realm|name)$/i;
/** These lead to configuration or to storage in the cluster, never to a server. */
const LOCAL_KEY = /secret|configmap|serviceaccount|class|volume|claim|storage|persistence|\.target\./i;

const textOr = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);

interface Node {
  path: string;
  key: string;
  depth: number;
  value: unknown;
}

/** Every value under `root`. A list's entries take the list's key, and count as lying deeper. */
export function* walk(value: unknown, path: string, key = '', depth = 0): Generator<Node> {
  yield { path, key, depth, value };
  if (depth > DEEPEST) return;
  if (Array.isArray(value)) for (const entry of value) yield* walk(entry, path, key, depth + 1);
  else if (isJsonObject(value))
    for (const [name, inner] of Object.entries(value)) yield* walk(inner, `${path}.${name}`, name, depth + 1);
}

function fieldsOf(nodes: Node[], isWanted: (node: Node, text: string) => boolean): Field[] {
  return nodes
    .filter((node) => typeof node.value !== 'object' && node.value !== '' && isWanted(node, String(node.value)))
    .slice(0, MOST_FIELDS)
    .map(({ path, value }) => ({ path, value: String(value).slice(0, LONGEST_FIELD) }));
}

function referenceAt({ key, depth, value, path }: Node): Reference[] {
  if (depth === 0 || depth > 3 || LOCAL_KEY.test(path)) return [];
  if (isJsonObject(value) && /selector$/i.test(key) && !/^node/.test(key)) {
    const matchLabels = isJsonObject(value.matchLabels) ? (value.matchLabels as Reference['matchLabels']) : {};
    return [{ field: key, matchLabels }];
  }
  const name = isJsonObject(value) && textOr(value.name);
  if (name && (depth === 1 || REFERENCE_KEY.test(key)))
    return [{ field: `${key} ${textOr(value.kind) ?? ''}`, name, namespace: textOr(value.namespace) }];
  return typeof value === 'string' && key !== 'name' && REFERENCE_KEY.test(key) ? [{ field: key, name: value }] : [];
}

export const referencesIn = (spec: unknown): Reference[] => [
  ...walk(spec, 'spec').flatMap(referenceAt).take(MOST_FIELDS),
];

function shorten(value: unknown, most: number, depth: number): unknown {
  if (typeof value === 'string') return value.length > most * 16 ? '…' : value;
  if (typeof value !== 'object' || value === null) return value;
  if (depth === 0) return '…';
  const entries = Object.entries(value).slice(0, most);
  const inner = entries.map(([key, entry]) => [key, shorten(entry, most, depth - 1)] as const);
  return Array.isArray(value) ? inner.map(([, entry]) => entry) : Object.fromEntries(inner);
}

/** A long text is dropped and not cut: half a credential would no longer be recognised as one. */
function excerptOf(body: unknown): Pick<Content, 'excerpt' | 'isCut'> {
  const whole = JSON.stringify(body);
  let excerpt = whole;
  for (let most = 32, depth = 8; excerpt.length > LONGEST_EXCERPT; depth--) {
    excerpt = JSON.stringify(shorten(body, most, depth));
    most = Math.ceil(most * 0.7);
  }
  return { excerpt, isCut: excerpt !== whole };
}

/** A list is joined by commas. Of anything but a few plain words, only the fact that it is set is kept. */
function settingsOf(spec: unknown, annotations: unknown): Content['settings'] {
  if (!isJsonObject(spec)) return undefined;
  const under = (prefix: string, values: unknown): [string, string][] =>
    Object.entries(values ?? {}).map(([key, value]) => {
      const text = [value]
        .flat()
        .map((part) => (typeof part === 'object' ? '…' : part))
        .join();
      return [`${prefix}.${key}`, SETTING.test(text) ? text : '…'];
    });
  return Object.fromEntries([...under('spec', spec), ...under('annotations', annotations)]);
}

export function reduceContent(raw: RawCustomResource): Content {
  const body = maskByKey({ spec: raw.spec, status: raw.status }) as RawCustomResource;
  const [spec, status] = [[...walk(body.spec, 'spec')], [...walk(body.status, 'status')]];
  // Unmasked, since an id may be that of a secret at the provider.
  const cloudIds = fieldsOf(
    [...walk(raw.status, 'status')],
    ({ key }, text) => key !== 'message' && CLOUD_ID.test(text),
  );
  const isDeleting = ({ key, depth, path }: Node, text: string): boolean =>
    depth <= 2 &&
    !LOCAL_KEY.test(path) &&
    (POLICY_KEY.test(key)
      ? /^(delete|destroy|wipe|purge|drop|remove)/i.test(text)
      : SWITCH_KEY.test(key) && text === 'true');
  return {
    cloudIds,
    ids: fieldsOf(
      status,
      ({ key, depth }, text) =>
        depth <= 2 && ID_KEY.test(key) && (/uuid$|guid$/i.test(key) || !INNER_ID_KEY.test(key)) && text !== '0',
    ),
    addresses: fieldsOf([...spec, ...status], ({ key, value }) => typeof value === 'string' && ADDRESS_KEY.test(key)),
    deletionPolicy: fieldsOf(spec, isDeleting)[0],
    destroySwitch: fieldsOf(
      spec,
      (node, text) => node.value === true && DESTROY_KEY.test(node.key) && isDeleting(node, text),
    )[0],
    settings: settingsOf(body.spec, maskByKey(raw.metadata?.annotations)),
    references: referencesIn(body.spec),
    isCrossNamespace: spec.some(({ key, value }) => value === true && /crossnamespace/i.test(key)),
    isExternal: spec.some(({ key, depth, value }) => depth === 1 && key === 'external' && Boolean(value)),
    labels: raw.metadata?.labels ?? {},
    ...excerptOf(body),
  };
}
