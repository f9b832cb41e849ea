import * as v from 'valibot';
import { isWithinLimits } from './glob.ts';
import type { Given } from './values.ts';
import { LONGEST_TEXT, MOST_ENTRIES, parseAge, parseBoolean, parseChoice, parseDuration, refuse } from './values.ts';

/** How one sort of value is written, and stored. */
export interface Form<T> {
  /** Stands for the value in a flag's help. A switch has none. */
  placeholder: string;
  /** Its flag may be repeated. */
  isList?: boolean;
  parse(given: Given): T;
  stored: v.GenericSchema;
}

export interface SettingRow<T> extends Form<T> {
  /** That of its input, and of its flag. */
  name: string;
  /** Its default, as a user would write it. */
  usual: string;
  help: string;
}

export const row = <T>(name: string, form: Form<T>, usual: string, help: string): SettingRow<T> => ({
  ...form,
  name,
  usual,
  help,
});

/** An earlier release took globs that match nothing, so only their size is checked. */
export const STORED_GLOBS = v.pipe(v.array(v.pipe(v.string(), v.check(isWithinLimits))), v.maxLength(MOST_ENTRIES));

export const SWITCH: Form<boolean> = { placeholder: '', parse: parseBoolean, stored: v.boolean() };

export const list = (placeholder: string, parse: (given: Given) => string[]): Form<string[]> => ({
  placeholder,
  isList: true,
  parse,
  stored: STORED_GLOBS,
});

export const text = (placeholder: string, parse: (given: Given) => string): Form<string> => ({
  placeholder,
  parse,
  stored: v.pipe(v.string(), v.maxLength(LONGEST_TEXT)),
});

export const choice = <const T extends string>(choices: readonly T[]): Form<T> => ({
  placeholder: 'choice',
  parse: (given) => parseChoice(given, choices),
  stored: v.picklist(choices),
});

export const timeSpan = (range: { least: number; most: number; words: string }): Form<number> => ({
  placeholder: 'duration',
  parse: (given) => parseDuration(given, range),
  stored: v.pipe(v.number(), v.minValue(range.least), v.maxValue(range.most)),
});

const AGES = { least: 0, most: 10 * 366 * 86_400_000, words: 'of up to 10 years' };

export const AGE: Form<number> = { ...timeSpan(AGES), parse: (given) => parseAge(given, AGES) };

export const optional = <T>(form: Form<T>): Form<T | undefined> => ({
  ...form,
  parse: (given) => (given.text ? form.parse(given) : undefined),
  stored: v.undefinedable(form.stored),
});

/** `auto` becomes undefined. */
export const orAuto = (form: Form<boolean>): Form<boolean | undefined> => ({
  ...optional(form),
  placeholder: 'choice',
  parse: (given) => (parseChoice(given, ['auto', 'true', 'false']) === 'auto' ? undefined : form.parse(given)),
});

/** People also give it as `#42`, or as its address. */
export const PULL_REQUEST: Form<number> = {
  placeholder: 'number',
  parse: (given) =>
    Number(
      /^(?:#|https?:\/\/\S+\/pull\/)?([1-9]\d{0,11})\/?$/.exec(given.text)?.[1] ??
        refuse(given, "a pull request's number, such as 42"),
    ),
  stored: v.number(),
};
