import type { Secrets } from '../masking/secrets.ts';
import { redact, redactCommand, redactName, redactSentence, redactWord } from '../masking/text.ts';

type TextMask = (secrets: Secrets, text: string, namespaces: string[]) => string;

declare const IS_MASKED: unique symbol;
/** Only this can be rendered. */
export type Masked<T> = T & { [IS_MASKED]: true };

const asItIs: TextMask = (_, text) => text;
const each = (mask: TextMask, keys: string): [string, TextMask][] => keys.split(' ').map((key) => [key, mask]);

/** How each field is masked. One that is not listed is a sentence, so a new field is safe by default. */
const FIELDS = new Map<string, TextMask>([
  // Our own fixed words, which a password must not be able to spoil.
  ...each(asItIs, 'outcome prediction phase cause verdict blame kind level jobStatus program input at'),
  ...each(redactName, 'name namespace unclaimed object objects pod container finalizer finalizers value'),
  ...each(redactCommand, 'fix manifest directory files artifact url timelineUrl kubeconfig context'),
  ['args', redactWord],
  ['evidence', redact],
]);

/** Below these, the keys are an object's own. */
const THEIR_OWN = ['receipt', 'before', 'after'];

/** The one place where a report or a listing is masked, while it is still known what is a name, a command or a sentence. */
export function masked<T extends object>(secrets: Secrets, root: T): Masked<T> {
  const namespaces = (root as { namespaces?: { name: string }[] }).namespaces?.map(({ name }) => name) ?? [];
  // Thousands of objects share most of their sentences, so each is masked once.
  const sentences = new Map<string, string>();
  const maskSentence = (text: string): string => {
    if (!sentences.has(text)) sentences.set(text, redactSentence(secrets, text));
    return sentences.get(text) as string;
  };
  /** The keys in a receipt are the object's own, and mean nothing to us. */
  function visit(value: unknown, key: string, isReceipt: boolean): unknown {
    if (typeof value === 'string')
      return (isReceipt ? undefined : FIELDS.get(key)?.(secrets, value, namespaces)) ?? maskSentence(value);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) {
      // A private key in a log spans many lines.
      const isLog = key === 'lines' && !isReceipt && value.length > 0;
      return isLog ? redact(secrets, value.join('\n')).split('\n') : value.map((entry) => visit(entry, key, isReceipt));
    }
    return Object.fromEntries(
      Object.entries(value).map(([field, inner]) => [
        isReceipt && key !== 'receipt' ? maskSentence(field) : field,
        visit(inner, field, isReceipt || THEIR_OWN.includes(field)),
      ]),
    );
  }
  return visit(root, '', false) as Masked<T>;
}
