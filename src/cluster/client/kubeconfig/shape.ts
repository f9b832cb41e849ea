import { UsageError } from '../../../settings/usage-error.ts';

/** A list shape holds the shape of its items; `*` in a mapping shape stands for every key. */
export type Shape = 'text' | 'boolean' | [Shape] | { [field: string]: Shape };

type Mapping = Record<string, unknown>;

export const isMapping = (value: unknown): value is Mapping =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function kindOf(value: unknown): string {
  if (value === null) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'string' ? 'text' : `a ${isMapping(value) ? 'mapping' : typeof value}`;
}

/** Checks the fields that `shape` names and drops those that are null. Errors name the field, never its value. */
export function conform(value: unknown, shape: Shape, path: string): unknown {
  const refuse = (expected: string): never => {
    throw new UsageError(`${path || 'the document'} should be ${expected}, but is ${kindOf(value)}`);
  };
  if (shape === 'text') return typeof value === 'string' ? value : refuse('text');
  if (shape === 'boolean') {
    // kubectl reads YAML 1.1, where these words are booleans too. The parser's own 1.1 mode would apply to every
    // field, and turn a name such as `no` or `2024-01-01` into a boolean or a date.
    if (typeof value === 'string' && /^(y|yes|on|n|no|off)$/i.test(value)) return /^(y|on)/i.test(value);
    return typeof value === 'boolean' ? value : refuse('true or false');
  }
  if (Array.isArray(shape)) {
    if (!Array.isArray(value)) return refuse('a list');
    return value.map((item, index) => conform(item, shape[0], `${path}[${index}]`));
  }
  if (!isMapping(value)) return refuse('a mapping');
  const fields = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(
    fields.map(([key, field]) => {
      const name = Object.hasOwn(shape, key) ? key : '*';
      const inner = shape[name];
      return [key, inner ? conform(field, inner, path ? `${path}.${name}` : name) : field];
    }),
  );
}
