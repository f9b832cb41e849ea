import type { ObjectRef } from '../cluster/resources/reference.ts';

/** Something that holds nothing up, and that whoever reads the report should know. Once made, it is kept. */
export type Advice =
  | { is: 'cycle'; objects: ObjectRef[] }
  /** `objects` are the first few of `count`. */
  | { is: 'loses-operator'; namespace: string; objects: ObjectRef[]; count: number };

export type Advisory = Advice & { type: 'advisory'; key: string };

export const advisory = (advice: Advice, detail: string): Advisory => ({
  ...advice,
  type: 'advisory',
  key: `${advice.is} ${detail}`,
});
