import type { LaneSubject, TimelineCause } from '../model.ts';
import { byId, clockTime, element, LOOKS, signOf } from './elements.ts';
import type { LaneRow } from './rows.ts';

function textBlock(title: string, text: string): HTMLElement[] {
  const block = element('pre', '', text);
  block.tabIndex = 0;
  return [element('h2', '', title), block];
}

function historyOf({ spans, moments }: LaneSubject): HTMLElement[] {
  return [
    ...spans.map(({ from, phase, detail }) => ({ at: from, kind: phase, detail: detail || LOOKS[phase].label })),
    ...moments,
  ]
    .sort((a, b) => a.at - b.at)
    .map(({ at, kind, detail }) =>
      element('div', 'entry', element('time', '', clockTime(at)), signOf(kind), element('span', '', detail)),
    );
}

/** Fills the side of the page with one subject's causes, logs, history and object. */
export function showDetails(row: LaneRow | undefined, subject: LaneSubject | undefined, causes: TimelineCause[]): void {
  const [details, choice] = [byId('details'), byId<HTMLSelectElement>('subjects')];
  choice.hidden = !subject;
  choice.replaceChildren();
  for (const other of row?.subjects ?? [])
    choice.add(new Option(`${other.object}${other.isTroubled ? ' (trouble)' : ''}`, '', false, other === subject));
  if (!row || !subject) {
    details.replaceChildren(element('p', '', row ? 'Choose a lane to see its logs and objects.' : 'Nothing to show.'));
    return;
  }
  const { id, object, logs, manifest } = subject;
  const place = `Namespace ${row.namespace}, ${row.subjects.indexOf(subject) + 1} of ${row.subjects.length} in this lane`;
  const history = historyOf(subject);
  details.replaceChildren(
    element('p', '', row.isNamespace ? '' : place),
    ...causes.filter((cause) => cause.subject === id).map(({ summary }) => element('p', 'cause', summary)),
    ...logs.flatMap(({ label, lines }) => textBlock(`Log: ${label}`, lines.join('\n'))),
    ...(logs.length === 0 && object.startsWith('pod/') ? [element('p', '', 'This page has no log of this pod.')] : []),
    ...(history.length > 0 ? [element('h2', '', 'History'), ...history] : []),
    ...(manifest ? textBlock('Object', manifest.replace(/^---\n/, '')) : []),
  );
  details.scrollTop = 0;
  // A log's last lines are the ones that explain.
  for (const log of [...details.querySelectorAll('pre')].slice(0, logs.length)) log.scrollTop = log.scrollHeight;
}
