import { css, html, svg, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { StrategyMap } from '../../../../engine/pig/types.ts';
import { vars } from '../../../ui/format.ts';
import { View } from '../../../ui/view.ts';
import { describeCell, goesForGoal, type Cell } from './reading.ts';
import { colourOf } from './scale.ts';

/** The edge of the region where best play rolls on to the goal. */
function frontier(map: StrategyMap): string {
  const goal = map.length;
  const isIn = (score: number, opponent: number): boolean => goesForGoal(map, { score, opponent });
  let path = '';
  for (let score = 0; score < goal; score++) {
    for (let opponent = 0; opponent < goal; opponent++) {
      const corner = `M${score} ${goal - opponent}`;
      if (score > 0 && isIn(score, opponent) !== isIn(score - 1, opponent)) path += `${corner}v-1`;
      if (opponent > 0 && isIn(score, opponent) !== isIn(score, opponent - 1)) path += `${corner}h1`;
    }
  }
  return path;
}

/** The strategy map as a picture. It fires `point` with the cell under the pointer, and null when that leaves. */
@customElement('dh-pig-heat-map')
export class HeatMap extends View {
  static override styles = css`
    .chart {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 7px;
    }
    .plot {
      position: relative;
      aspect-ratio: 1;
      outline: 1px solid var(--edge);
    }
    canvas,
    svg {
      position: absolute;
      width: 100%;
      height: 100%;
      image-rendering: pixelated;
    }
    path {
      stroke: #fff;
      stroke-width: 1.5px;
      vector-effect: non-scaling-stroke;
    }
    .axis {
      display: flex;
      justify-content: space-between;
      color: var(--ink-soft);
      font-size: 0.72rem;
    }
    .up {
      writing-mode: sideways-lr;
    }
    .across {
      grid-column: 2;
    }
    .mark,
    .probe {
      position: absolute;
      bottom: var(--y);
      left: var(--x);
      width: 14px;
      height: 14px;
      translate: -50% 50%;
      border: 2px solid #fff;
      box-shadow: 0 0 0 2px #1c1210;
    }
    .mark {
      border-radius: 50%;
      background: #1c1210;
      transition:
        left calc(var(--beat) * 2),
        bottom calc(var(--beat) * 2);
    }
  `;

  @property({ attribute: false }) map: StrategyMap = [];
  /** The position in play. */
  @property({ attribute: false }) mark: Cell | null = null;
  /** The cell being read. */
  @property({ attribute: false }) probe: Cell | null = null;
  @query('canvas') private canvas!: HTMLCanvasElement;

  override updated(changed: PropertyValues<this>): void {
    if (!changed.has('map')) return;
    const goal = this.map.length;
    const image = new ImageData(goal, goal);
    const colours = Array.from({ length: goal + 13 }, (_colour, turnTotal) => [...colourOf(turnTotal), 255]);
    this.map.forEach((column, score) =>
      column.forEach((turnTotal, opponent) =>
        image.data.set(colours[turnTotal], 4 * ((goal - 1 - opponent) * goal + score)),
      ),
    );
    this.canvas.getContext('2d')?.putImageData(image, 0, 0);
  }

  private point({ clientX, clientY }: PointerEvent): void {
    const { left, bottom, width } = this.canvas.getBoundingClientRect();
    const goal = this.map.length;
    const cellAt = (pixels: number): number => Math.max(0, Math.min(goal - 1, Math.floor((pixels / width) * goal)));
    this.emit<Cell>('point', { score: cellAt(clientX - left), opponent: cellAt(bottom - clientY) });
  }

  override render(): TemplateResult {
    const { map, mark, probe } = this;
    const goal = map.length;
    const along = (score: number): string => `${(100 * (score + 0.5)) / goal}%`;
    const pin = (cell: Cell | null, kind: string): unknown =>
      cell && html`<div class=${kind} .style=${vars({ x: along(cell.score), y: along(cell.opponent) })}></div>`;
    return html`<div class="chart" role="img" aria-label="Strategy map. ${mark ? describeCell(map, mark) : ''}">
      <div class="axis up"><span>0</span><span>Opponent's score</span><span>${goal - 1}</span></div>
      <div class="plot" @pointermove=${this.point} @pointerleave=${() => this.emit('point', null)}>
        <canvas width=${goal} height=${goal}></canvas>
        <svg viewBox="0 0 ${goal} ${goal}">${guard([map], () => svg`<path d=${frontier(map)} />`)}</svg>
        ${pin(mark, 'mark')} ${pin(probe, 'probe')}
      </div>
      <div class="axis across"><span>0</span><span>Roller's score</span><span>${goal - 1}</span></div>
    </div>`;
  }
}
