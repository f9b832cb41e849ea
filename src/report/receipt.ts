import type { Field } from '../cluster/resources/fields/content.ts';
import type { Judgement } from '../finalizers/judge.ts';
import type { Receipt } from './model.ts';

/** Whether stripping it is known to leave nothing that outlives the job's namespaces. */
export const isHarmless = ({ question, location, guard }: Judgement): boolean =>
  !guard && (question.entry?.risk === 'low' || location?.isInside === true);

const valuesOf = (fields: Field[]): string[] => [...new Set(fields.map(({ value }) => value))];

/** What someone would need to clean up by hand, once the object itself is gone. */
export function receiptFor(judgement: Judgement): Receipt | undefined {
  const { content } = judgement.object;
  if (!content || isHarmless(judgement)) return undefined;
  return {
    ids: valuesOf([...content.cloudIds, ...content.ids]),
    addresses: valuesOf(content.addresses),
    ...JSON.parse(content.excerpt),
    ...(content.isCut && { cut: true }),
  };
}
