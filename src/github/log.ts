import type { AnnotationProperties } from '@actions/core';
import * as core from '@actions/core';
import type { Note } from '../report/model.ts';
import { clip, messageLines, plain, plainLines } from '../report/render/plain.ts';
import type { Passage } from '../report/render/text.ts';

/** The runner cuts an annotation's message here. */
const ANNOTATION_CHARACTERS = 4096;

export function info(text: string): void {
  core.info(messageLines(text).join('\n'));
}

/** For lines that are masked already. */
export function passage({ title, lines }: Passage): void {
  if (title) core.startGroup(plain(title));
  core.info(lines.join('\n'));
  if (title) core.endGroup();
}

/** An annotation whose text is no part of a report. */
const announce =
  (level: Note['level']) =>
  (text: string, placement?: AnnotationProperties): void =>
    annotate(level, messageLines(text).join('\n'), placement);

export const notice = announce('notice');
export const warning = announce('warning');
export const error = announce('error');

/** For a text that is masked already. Once more, and the names in its commands could be lost. */
export function annotate(level: Note['level'], text: string, placement: AnnotationProperties = {}): void {
  const { title } = placement;
  const write = { notice: core.notice, warning: core.warning, error: core.error }[level];
  write(
    clip(plainLines(text).join('\n'), ANNOTATION_CHARACTERS),
    title ? { ...placement, title: clip(plain(title), 255) } : placement,
  );
}
