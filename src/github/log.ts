import * as core from '@actions/core';
import { clip, messageLines, plain, plainLines } from '../report/render/plain.ts';
import type { Passage } from '../report/render/text.ts';

/** The runner cuts an annotation's message here. */
const ANNOTATION_CHARACTERS = 4096;

export interface Placement {
  title?: string;
  file?: string;
  startLine?: number;
}

export function info(text: string): void {
  core.info(messageLines(text).join('\n'));
}

/** For lines that are masked already. */
export function passage({ title, lines }: Passage): void {
  if (title) core.startGroup(plain(title));
  core.info(lines.join('\n'));
  if (title) core.endGroup();
}

export function notice(text: string, placement?: Placement): void {
  annotate('notice', messageLines(text).join('\n'), placement);
}

export function warning(text: string, placement?: Placement): void {
  annotate('warning', messageLines(text).join('\n'), placement);
}

export function error(text: string, placement?: Placement): void {
  annotate('error', messageLines(text).join('\n'), placement);
}

/** For a text that is masked already. Once more, and the names in its commands could be lost. */
export function annotate(level: 'notice' | 'warning' | 'error', text: string, placement: Placement = {}): void {
  const { title } = placement;
  const write = { notice: core.notice, warning: core.warning, error: core.error }[level];
  write(
    clip(plainLines(text).join('\n'), ANNOTATION_CHARACTERS),
    title ? { ...placement, title: clip(plain(title), 255) } : placement,
  );
}
