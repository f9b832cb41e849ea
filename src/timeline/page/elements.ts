import type { LaneMoment, LaneSpan } from '../model.ts';

export type LookName = LaneSpan['phase'] | LaneMoment['kind'];

/** Each has a colour of its name in the style sheet. */
export const LOOKS: Record<LookName, { label: string; sign: string }> = {
  exists: { label: 'Exists', sign: '■' },
  starting: { label: 'Starting', sign: '■' },
  unready: { label: 'Not ready', sign: '■' },
  ready: { label: 'Ready', sign: '■' },
  trouble: { label: 'In trouble', sign: '■' },
  done: { label: 'Completed', sign: '■' },
  stopping: { label: 'Terminating', sign: '■' },
  warning: { label: 'Warning', sign: '▲' },
  delete: { label: 'Deleted by tests', sign: '✖' },
  step: { label: 'kube-teardown', sign: '◆' },
};

export const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;

/** Strings become text nodes, so nothing from the cluster is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (string | Node)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function signOf(look: LookName): HTMLElement {
  const sign = element('span', '', LOOKS[look].sign);
  sign.style.color = `var(--${look})`;
  sign.ariaHidden = 'true';
  return sign;
}

export const clockTime = (at: number): string => new Date(at).toISOString().slice(11, 19);
