import { isWithinLimits } from './glob.ts';
import { CHOICES, DEFAULT_SETTINGS, DURATIONS, SCOPES, type Settings } from './settings.ts';
import { LONGEST_TEXT, MOST_ENTRIES } from './values.ts';

export const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((entry) => typeof entry === 'string');

/** An earlier release took globs that match nothing, so only their size is checked. */
export const areStoredGlobs = (value: unknown): boolean =>
  isTextList(value) && value.length <= MOST_ENTRIES && value.every(isWithinLimits);

function fits(key: keyof Settings, value: unknown): boolean {
  const usual = DEFAULT_SETTINGS[key];
  const choices: readonly unknown[] | undefined = key === 'scope' ? SCOPES : CHOICES[key as keyof typeof CHOICES];
  const range = DURATIONS[key as keyof typeof DURATIONS] as { least: number; most: number } | undefined;
  if (choices) return choices.includes(value);
  if (range) return typeof value === 'number' && value >= range.least && value <= range.most;
  if (Array.isArray(usual)) return areStoredGlobs(value);
  return typeof value === typeof usual && String(value).length <= LONGEST_TEXT;
}

/** Whether stored settings are ones that the inputs could have given. */
export const areSettingsValid = (settings: Settings): boolean =>
  (Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]).every((key) => fits(key, settings[key]));
