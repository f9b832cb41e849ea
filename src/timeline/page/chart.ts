import type { CustomSeriesRenderItem } from 'echarts';
import { CustomChart } from 'echarts/charts';
import { DataZoomSliderComponent, GridSimpleComponent } from 'echarts/components';
import { init, use } from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import type { LaneSubject } from '../model.ts';
import { clockTime, LOOKS, type LookName } from './elements.ts';
import { type LaneRow, tracksOf } from './rows.ts';

/** In pixels: a lane, the axis above the lanes, and the slider below them. */
export const [ROW, ABOVE, BELOW] = [36, 28, 36];
/** Signs sit on the upper edge of a lane's bars, where they hide no words. */
const [MOST_TRACKS, OVER_BARS, UNDER_BARS, SIDE] = [5, 8, 2, 30];

interface ChartShape {
  subject: LaneSubject;
  look: LookName;
  detail: string;
  from: number;
  /** A moment has none. */
  to?: number;
  y: number;
  height: number;
}

export interface LaneChart {
  /** It is given only the lanes that are in view. */
  draw(rows: LaneRow[], chosen: LaneSubject | undefined): void;
  /** Scales the time in view around `at`, and then moves it by a share of its width. */
  zoom(factor: number, shift: number, at?: number): void;
  /** Takes up a new size or colour scheme. */
  refresh(): void;
}

function shapesOf({ subjects }: LaneRow, top: number, grain: number, chosen: LaneSubject | undefined): ChartShape[] {
  const tracks = tracksOf(subjects, MOST_TRACKS);
  const height = (ROW - OVER_BARS - UNDER_BARS) / Math.max(1, tracks.count);
  const weightOf = (subject: LaneSubject): number => (subject === chosen ? 2 : Number(subject.isTroubled));
  // Of shapes that would hide each other, only the topmost is drawn.
  const [bars, signs] = [new Map<string, ChartShape>(), new Map<string, ChartShape>()];
  for (const subject of subjects.toSorted((a, b) => weightOf(a) - weightOf(b))) {
    const y = top + OVER_BARS + (tracks.of.get(subject) ?? 0) * height;
    for (const { from, to, phase, detail } of subject.spans) {
      const key = [y, phase, Math.round(from / grain), Math.round(to / grain), weightOf(subject)].join();
      bars.set(key, { subject, look: phase, detail, from, to, y, height: height - 1 });
    }
    for (const { at, kind, detail } of subject.moments)
      signs.set(`${kind} ${Math.round(at / grain)}`, {
        subject,
        look: kind,
        detail,
        from: at,
        y: top,
        height: 2 * OVER_BARS,
      });
  }
  return [...bars.values(), ...signs.values()];
}

export function createChart(
  host: HTMLElement,
  [start, end]: [number, number],
  onPick: (subject: LaneSubject) => void,
  onPickLane: (indexInView: number) => void,
): LaneChart {
  use([CustomChart, GridSimpleComponent, DataZoomSliderComponent, CanvasRenderer]);
  const chart = init(host);
  const theme = getComputedStyle(document.documentElement);
  const colour = (name: string): string => theme.getPropertyValue(`--${name}`).trim();
  let shapes: ChartShape[] = [];
  let outlined: LaneSubject | undefined;

  const renderItem: CustomSeriesRenderItem = ({ dataIndex }, api) => {
    const { subject, look, detail, from, to, y, height } = shapes[dataIndex] as ChartShape;
    const xOf = (at: number): number => api.coord([at, 0])[0] ?? 0;
    const [x, right] = [Math.max(SIDE, xOf(from)), Math.min(api.getWidth() - SIDE, xOf(to ?? from))];
    if (right < x - 1) return undefined;
    if (to === undefined) {
      const style = { text: LOOKS[look].sign, fill: colour(look), stroke: colour('paper'), lineWidth: 3, fontSize: 15 };
      return {
        type: 'text',
        x,
        y: y + height / 2,
        z2: 9,
        style: { ...style, align: 'center', verticalAlign: 'middle' },
      };
    }
    const width = Math.max(3, right - x);
    const words = detail || LOOKS[look].label;
    const text = height >= 12 && width > words.length * 6.5 + 20 ? words : '';
    return {
      type: 'rect',
      shape: { x, y, width, height, r: 2 },
      style: { fill: colour(look), stroke: colour('ink'), lineWidth: subject === outlined ? 1 : 0 },
      emphasisDisabled: true,
      textConfig: { position: 'insideLeft', distance: 12 },
      textContent: { type: 'text', style: { text, fontSize: 11, fill: colour(look === 'trouble' ? 'paper' : 'ink') } },
    };
  };

  function refresh(): void {
    chart.resize();
    chart.setOption({
      animation: false,
      useUTC: true,
      grid: { top: ABOVE, bottom: BELOW, left: SIDE, right: SIDE, outerBoundsMode: 'none' },
      xAxis: {
        type: 'time',
        position: 'top',
        min: start,
        max: end,
        minInterval: 1000,
        axisLine: { show: false },
        axisTick: { show: false },
        axisLabel: { color: colour('faint'), formatter: clockTime, hideOverlap: true },
        splitLine: { show: true, lineStyle: { color: colour('line'), opacity: 0.6 } },
      },
      yAxis: { show: false, min: 0, max: 1 },
      dataZoom: {
        type: 'slider',
        filterMode: 'none',
        bottom: 10,
        height: 16,
        showDetail: false,
        showDataShadow: false,
        brushSelect: false,
        borderColor: colour('line'),
        fillerColor: colour('chosen'),
      },
    });
  }

  function zoom(factor: number, shift: number, at?: number): void {
    const [view] = chart.getOption().dataZoom as [{ startValue: number; endValue: number }];
    const width = Math.min(end - start, Math.max(1000, (view.endValue - view.startValue) * factor));
    const middle = (at ?? (view.startValue + view.endValue) / 2) + shift * width;
    const startValue = Math.max(start, Math.min(end - width, middle - width / 2));
    chart.dispatchAction({ type: 'dataZoom', startValue, endValue: startValue + width });
  }

  function draw(rows: LaneRow[], chosen: LaneSubject | undefined): void {
    outlined = chosen;
    shapes = rows.flatMap((row, index) => shapesOf(row, ABOVE + index * ROW, (end - start) / 2000, chosen));
    const data = shapes.map(({ from }) => [from, 0]);
    chart.setOption({ series: { type: 'custom', renderItem, data, progressive: 0 } }, { replaceMerge: 'series' });
  }

  chart.on('click', ({ dataIndex }) => onPick((shapes[dataIndex] as ChartShape).subject));
  chart.getZr().on('click', ({ target, offsetY }) => {
    if (!target && offsetY >= ABOVE && offsetY < chart.getHeight() - BELOW)
      onPickLane(Math.floor((offsetY - ABOVE) / ROW));
  });
  chart.on('mouseover', ({ dataIndex }) => {
    const { subject, look, detail, from } = shapes[dataIndex] as ChartShape;
    host.title = `${subject.object}\n${clockTime(from)} ${detail || LOOKS[look].label}`;
  });
  chart.on('mouseout', () => host.removeAttribute('title'));
  refresh();
  return { draw, zoom, refresh };
}
