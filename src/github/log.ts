import * as core from '@actions/core';
import { clip, plain, plainLines } from '../report/plain.ts';
import type { Passage } from '../report/text.ts';

/** The runner cuts an annotation's message here. */
const ANNOTATION_CHARACTERS = 4096;

export interface Placement {
  title?: string;
  file?: string;
  startLine?: number;
}

export function info(text: string): void {
  core.info(plainLines(text).join('\n'));
}

export function passage({ title, lines }: Passage): void {
  if (title) core.startGroup(plain(title));
  // They are masked already. Once more, and a name that ends in "token" would pass for a label.
  core.info(lines.join('\n'));
  if (title) core.endGroup();
}

export function notice(text: string, placement?: Placement): void {
  core.notice(...annotation(text, placement));
}

export function warning(text: string, placement?: Placement): void {
  core.warning(...annotation(text, placement));
}

export function error(text: string, placement?: Placement): void {
  core.error(...annotation(text, placement));
}

function annotation(text: string, placement: Placement = {}): [string, Placement] {
  const { title } = placement;
  return [
    clip(plainLines(text).join('\n'), ANNOTATION_CHARACTERS),
    title ? { ...placement, title: clip(plain(title), 255) } : placement,
  ];
}
