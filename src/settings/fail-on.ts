import * as v from 'valibot';
import type { Form } from './forms.ts';
import type { Given } from './values.ts';
import { parseChoice, parseList, refuse } from './values.ts';

const REASONS = ['blocked', 'repaired', 'restarted', 'leftovers', 'never'] as const;
export type FailReason = (typeof REASONS)[number];

function parse(given: Given): FailReason[] {
  const reasons = [...new Set(parseList(given).map((text) => parseChoice({ ...given, text }, REASONS)))];
  const isClear = reasons.length === 1 || (reasons.length > 1 && !reasons.includes('never'));
  return isClear ? reasons : refuse(given, 'never, or any of blocked, repaired, restarted and leftovers');
}

export const FAIL_ON: Form<FailReason[]> = {
  placeholder: 'reasons',
  isList: true,
  parse,
  // Release 1.0 stored one word.
  stored: v.pipe(
    v.unknown(),
    v.transform((stored) => [stored].flat()),
    v.array(v.picklist(REASONS)),
  ),
};
