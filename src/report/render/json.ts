import { fixText } from '../fixes/fix-text.ts';
import { mapFixes } from '../fixes/map-fixes.ts';
import type { Masked } from '../mask.ts';
import type { Report } from '../model.ts';
import type { NamespaceListing } from '../sections/listing.ts';
import { UNPRINTABLE } from './plain.ts';

const UNPRINTABLE_IN_LINE = new RegExp(`(?!\\n)${UNPRINTABLE.source}`, 'gu');

/** The whole report, in its stored format. */
export const renderJson = (report: Masked<Report>): string => printableJson(mapFixes(report, fixText));

export const renderListingJson = (listing: Masked<NamespaceListing>): string => printableJson(listing);

/** Escapes keep it safe to print, without changing what a parser reads. */
function printableJson(value: object): string {
  return JSON.stringify(value, null, 2)
    .replace(UNPRINTABLE_IN_LINE, unicodeEscape)
    .replaceAll('##[', `##${unicodeEscape('[')}`);
}

function unicodeEscape(character: string): string {
  return character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
