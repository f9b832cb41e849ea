import type { LaneSubject, Timeline } from '../model.ts';
import { ABOVE, BELOW, createChart, ROW } from './chart.ts';
import { showDetails } from './details.ts';
import { byId, element, LOOKS, type LookName, signOf } from './elements.ts';
import { type LaneRow, rowsOf, timesOf } from './rows.ts';

const LEAD_MS = 10 * 60_000;

const timeline: Timeline = JSON.parse(byId('data').textContent);
const [lanes, labels, search] = [byId('lanes'), byId('labels'), byId<HTMLInputElement>('search')];
const [filter, choice] = [byId<HTMLSelectElement>('filter'), byId<HTMLSelectElement>('subjects')];
const everyRow = rowsOf(timeline, false, '');

let rows = everyRow;
let chosenRow = 0;
let chosen: LaneSubject | undefined;

/** A pod that has merely been there for days must not squeeze the job into a corner. */
function wholeTime(): [number, number] {
  const earliest = (times: number[]): number => times.reduce((a, b) => Math.min(a, b), Infinity);
  const all = everyRow.flatMap(({ subjects }) => subjects.flatMap(timesOf));
  const changes = everyRow.flatMap(({ subjects, isNamespace }) =>
    subjects.flatMap((subject) => timesOf(subject).slice(isNamespace || subject.spans.length === 0 ? 0 : 1)),
  );
  if (all.length === 0) return [0, 1000];
  const [first, last] = [Math.max(earliest(all), earliest(changes) - LEAD_MS), all.reduce((a, b) => Math.max(a, b))];
  const margin = Math.max(500, (last - first) / 100);
  return [first - margin, last + margin];
}

const chart = createChart(byId('chart'), wholeTime(), choose, (index) => chooseRow(firstInView() + index));
const rowsInView = (): number => Math.max(1, Math.floor((lanes.clientHeight - ABOVE - BELOW) / ROW));
const firstInView = (): number => Math.round(lanes.scrollTop / ROW);
const clamp = (index: number, length: number): number => Math.max(0, Math.min(length - 1, index));

function labelOf({ name, namespace, isNamespace, subjects }: LaneRow, index: number): HTMLElement {
  const label = element('div', isNamespace ? 'namespace' : '', name);
  const isTroubled = subjects.some((subject) => subject.isTroubled);
  label.classList.toggle('troubled', isTroubled);
  Object.assign(label.style, { height: `${ROW}px`, lineHeight: `${ROW}px` });
  const title = isNamespace ? name : `${name} in ${namespace}`;
  return Object.assign(label, {
    id: `lane-${index}`,
    role: 'option',
    title,
    ariaLabel: `${title}${isTroubled ? ', with trouble' : ''}`,
    ariaSelected: String(index === chosenRow),
    ariaPosInSet: String(index + 1),
    ariaSetSize: String(rows.length),
    onclick: () => chooseRow(index),
  });
}

/** Only the lanes in view exist, so thousands cost no more than ten. */
function draw(): void {
  const first = firstInView();
  const shown = rows.slice(first, first + rowsInView());
  labels.replaceChildren(...shown.map((row, index) => labelOf(row, first + index)));
  chart.draw(shown, chosen);
}

function layOut(): void {
  byId('rest').style.height = `${Math.max(0, rows.length - rowsInView()) * ROW}px`;
}

function chooseRow(index: number, subject?: LaneSubject): void {
  chosenRow = clamp(index, rows.length);
  chosen = subject ?? rows[chosenRow]?.subjects[0];
  layOut();
  lanes.scrollTop = Math.min(chosenRow, Math.max(firstInView(), chosenRow - rowsInView() + 1)) * ROW;
  lanes.setAttribute('aria-activedescendant', `lane-${chosenRow}`);
  for (const [rank, button] of byId('causes').querySelectorAll('button').entries())
    button.ariaCurrent = String(timeline.causes[rank]?.subject === chosen?.id);
  showDetails(rows[chosenRow], chosen, timeline.causes);
  draw();
}

/** If it is not among the rows, the first workload is chosen. */
function choose(subject: LaneSubject | undefined): void {
  const index = rows.findIndex(({ subjects }) => subject && subjects.includes(subject));
  if (index >= 0) chooseRow(index, subject);
  else chooseRow(rows[1]?.isNamespace ? 0 : 1);
}

function chooseInLane(index: number): void {
  const subjects = rows[chosenRow]?.subjects ?? [];
  chooseRow(chosenRow, subjects[clamp(index, subjects.length)]);
}

function narrow(subject: LaneSubject | undefined): void {
  rows = rowsOf(timeline, filter.value === 'trouble', search.value);
  byId('status').textContent = `${rows.length} of ${everyRow.length} lanes`;
  choose(subject);
}

function listCauses(): (LaneSubject | undefined)[] {
  return timeline.causes.map(({ subject: id, summary }) => {
    const row = everyRow.find(({ subjects }) => subjects.some((subject) => subject.id === id));
    const subject = row?.subjects.find((other) => other.id === id);
    const button = element('button', '', element('b', '', subject?.object ?? ''), ` in ${row?.namespace}. ${summary}`);
    button.onclick = () => {
      search.value = '';
      narrow(subject);
    };
    byId('causes').append(element('li', '', button));
    return subject;
  });
}

/** Where the chosen one's trouble began, or else where it ended. */
const timeOfChosen = (): number | undefined =>
  chosen && (chosen.spans.find(({ phase }) => phase === 'trouble')?.from ?? timesOf(chosen).at(-1));

const KEYS: Record<string, (event: KeyboardEvent) => void> = {
  ArrowDown: () => chooseRow(chosenRow + 1),
  ArrowUp: () => chooseRow(chosenRow - 1),
  PageDown: () => chooseRow(chosenRow + rowsInView()),
  PageUp: () => chooseRow(chosenRow - rowsInView()),
  Home: () => chooseRow(0),
  End: () => chooseRow(rows.length),
  ArrowRight: ({ shiftKey }) => (shiftKey ? chart.zoom(1, 0.25) : chooseInLane(choice.selectedIndex + 1)),
  ArrowLeft: ({ shiftKey }) => (shiftKey ? chart.zoom(1, -0.25) : chooseInLane(choice.selectedIndex - 1)),
  '+': () => chart.zoom(0.5, 0, timeOfChosen()),
  '=': () => chart.zoom(0.5, 0, timeOfChosen()),
  '-': () => chart.zoom(2, 0),
  0: () => chart.zoom(Infinity, 0),
};

function refresh(): void {
  chart.refresh();
  layOut();
  draw();
}

lanes.onkeydown = (event) => {
  const act = KEYS[event.key];
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act(event);
};
document.onkeydown = (event) => {
  const isSearching = event.target === search;
  if (event.key !== (isSearching ? 'Enter' : '/')) return;
  event.preventDefault();
  (isSearching ? lanes : search).focus();
};
lanes.onscroll = draw;
choice.onchange = () => chooseInLane(choice.selectedIndex);
search.oninput = filter.onchange = () => narrow(chosen);
matchMedia('(prefers-color-scheme: dark)').onchange = window.onresize = refresh;

labels.style.top = `${ABOVE}px`;
byId('title').textContent = timeline.title;
byId('cut').textContent = timeline.cut.join(' ');
for (const [look, { label }] of Object.entries(LOOKS))
  byId('legend').append(element('li', '', signOf(look as LookName), ` ${label}`));
const [likeliest] = listCauses();
// The text above has changed the room that the chart has.
chart.refresh();
narrow(likeliest);
lanes.focus();
