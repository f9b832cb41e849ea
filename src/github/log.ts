import * as core from '@actions/core';
import { clip, plain, plainLines } from '../report/plain.ts';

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
