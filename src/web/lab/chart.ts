// The plot and the heat map. uPlot gives the axes, the cursor and the selection; draw.ts draws the values.
import uPlot from 'uplot';
import { type CellBitmaps, draw, FONT_SIZE, fontOf, type PlotContent, themed } from './draw.js';
import type { AxisRange, Viewport } from './zoom.js';

export interface ChartContent extends PlotContent {
  onSelect(view: Viewport): void;
  onPoint(x: number, y: number): void;
}

const PLOT_HEIGHT = 300;
const LARGEST_MAP = 520;
const LEAST_DRAG = 8;
const DIGIT_WIDTH = 7.5;
const WHOLE_STEPS = Array.from({ length: 16 }, (_, power) => [1, 2, 5].map(step => step * 10 ** power)).flat();

function axis(extra: uPlot.Axis): uPlot.Axis {
  const line = { stroke: () => themed('--line'), width: 1 };
  return {
    stroke: () => themed('--muted'),
    grid: line,
    ticks: { ...line, size: 4 },
    incrs: WHOLE_STEPS,
    font: fontOf(FONT_SIZE),
    labelFont: fontOf(FONT_SIZE, 600),
    labelSize: FONT_SIZE + 6,
    ...extra,
  };
}

function selected(plot: uPlot): Viewport {
  const { left, top, width, height } = plot.select;
  return {
    x: [plot.posToVal(left, 'x'), plot.posToVal(left + width, 'x')],
    y: [plot.posToVal(top, 'y'), plot.posToVal(top + height, 'y')],
  };
}

export class Chart {
  private readonly plot: uPlot;
  private readonly parent: HTMLElement;
  private readonly cellBitmaps: CellBitmaps = new WeakMap();
  private content: ChartContent;

  /** Every later table must have the dimensions of this one: a plot cannot become a heat map. */
  constructor(parent: HTMLElement, content: ChartContent) {
    this.parent = parent;
    this.content = content;
    const isMap = content.table.dimensions === 2;
    const labelWidth = (span: AxisRange): number => DIGIT_WIDTH * Math.round(span[1]).toLocaleString('en').length;
    const options: uPlot.Options = {
      ...this.size(),
      legend: { show: false },
      padding: [
        () => 10 + this.content.bands.length * (FONT_SIZE + 5),
        () => labelWidth(this.content.view.x) / 2 + 4,
        0,
        0,
      ],
      cursor: { y: isMap, points: { show: false }, drag: { x: true, y: isMap, setScale: false, dist: LEAST_DRAG } },
      scales: {
        x: { time: false, range: () => [...this.content.view.x] },
        y: { dir: isMap ? -1 : 1, range: () => [...this.content.view.y] },
      },
      axes: [
        axis({ label: isMap ? 'b' : 'n', size: 24, space: () => labelWidth(this.content.view.x) + 24 }),
        axis({ label: isMap ? 'a' : 'g(n)', size: () => labelWidth(this.content.view.y) + 16 }),
      ],
      series: [{}, { paths: () => null, points: { show: false } }],
      hooks: {
        draw: [plot => draw(plot, this.content, this.cellBitmaps)],
        setCursor: [plot => this.point(plot)],
        setSelect: [plot => this.select(plot)],
      },
    };
    this.plot = new uPlot(options, this.corners(), parent);
  }

  show(content: ChartContent = this.content): void {
    this.content = content;
    this.plot.setSize(this.size());
    this.plot.setData(this.corners());
  }

  destroy(): void {
    this.plot.destroy();
  }

  private corners(): uPlot.AlignedData {
    return [[...this.content.view.x], [...this.content.view.y]];
  }

  private size(): { width: number; height: number } {
    const width = this.parent.clientWidth;
    const side = Math.min(width, LARGEST_MAP);
    return this.content.table.dimensions === 1 ? { width, height: PLOT_HEIGHT } : { width: side, height: side };
  }

  private point(plot: uPlot): void {
    const { left = -1, top = -1 } = plot.cursor;
    if (left >= 0) this.content.onPoint(Math.round(plot.posToVal(left, 'x')), Math.round(plot.posToVal(top, 'y')));
  }

  private select(plot: uPlot): void {
    if (plot.select.width > 0) this.content.onSelect(selected(plot));
    plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
  }
}
