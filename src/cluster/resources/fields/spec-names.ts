import type { JsonObject } from '../documents.ts';
import { NAMESPACES, nameKey } from '../reference.ts';
import type { RawCustomResource } from './content.ts';
import { referencesIn, walk } from './content.ts';

const CLASS_KEY = /class(name)?$|^driver$/i;
const CLASS_ANNOTATIONS = ['kubernetes.io/ingress.class', 'volume.beta.kubernetes.io/storage-class'];

/** The words by which a field, or the kind that it gives, names a built-in resource. */
const WORDS: [RegExp, string][] = [
  [/secret/i, 'secrets'],
  [/config_?map|^paramRef/i, 'configmaps'],
  [/service_?account/i, 'serviceaccounts'],
  // A volume's `claimRef` says whom it serves, and not what it needs.
  [/claim(?!Ref $)/i, 'persistentvolumeclaims'],
  [/service/i, 'services'],
  [/deployment/i, 'deployments.apps'],
  [/statefulset/i, 'statefulsets.apps'],
];
const ANY_WORD = new RegExp(WORDS.map(([word]) => word.source).join('|'), 'i');
const MOST_NAMES = 1000;

export const isNamedByWord = (resource: string): boolean => WORDS.some(([, named]) => named === resource);

export const namespaceKey = (name: string): string => nameKey(NAMESPACES.name, '', name);

function* namesUnder(body: unknown, ownNamespace: string): Generator<string> {
  for (const { key, value } of walk(body, '')) {
    if (typeof value === 'string' && /namespaces?$/i.test(key)) yield namespaceKey(value);
    if (typeof value === 'string' && CLASS_KEY.test(key)) yield nameKey('class', '', value);
    const given = typeof value === 'string' ? { name: value } : (value as JsonObject | null | undefined);
    const words = `${key} ${given?.kind ?? ''}`;
    if (typeof given?.name !== 'string' || given.name.length > 253 || !ANY_WORD.test(words)) continue;
    const [, resource = ''] = WORDS.find(([word]) => word.test(words)) ?? [];
    const [name = '', prefix] = given.name.split('/').reverse();
    yield nameKey(resource, String(prefix ?? given.namespace ?? ownNamespace), name);
    if (prefix) yield namespaceKey(prefix);
  }
}

/** The namespaces, classes and built-in objects that an object of any kind seems to name. */
export function namesIn(
  { metadata, status: _, ...body }: RawCustomResource,
  namespace = metadata?.namespace ?? '',
): string[] {
  const classes = CLASS_ANNOTATIONS.flatMap((key) => metadata?.annotations?.[key] ?? []);
  const names = new Set([
    ...classes.map((name) => nameKey('class', '', name)),
    ...namesUnder(body.spec ?? body, namespace),
  ]);
  return [...names].slice(0, MOST_NAMES);
}

/** The same, with what may be custom resources. */
export const namesWithCustom = (raw: RawCustomResource): string[] => [
  ...referencesIn(raw.spec).flatMap(({ name, namespace = raw.metadata?.namespace ?? '' }) =>
    name ? [nameKey('custom', namespace, name), nameKey('custom', '', name)] : [],
  ),
  ...namesIn(raw),
];
