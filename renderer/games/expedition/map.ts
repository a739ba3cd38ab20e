import { css, html, svg, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import doneIcon from '~icons/lucide/check';
import { enemyFigure } from '../../../cast/monsters/expedition.ts';
import type { StopView } from '../../../engine/expedition/view/view.ts';
import { portraitOf } from '../../ui/cast/figure.ts';
import { vars } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { frame, frameStyles } from './frame.ts';
import { partyCards } from './hero-card.ts';
import { PLACE_ICONS } from './icons/places.ts';
import { SUPPLY_ICONS } from './icons/supplies.ts';
import { ARROWS, Scene } from './scene.ts';

/** A region's branching road. */
@customElement('dh-expedition-map')
export class MapScene extends Scene {
  static override styles = [
    frameStyles,
    css`
      .scenery {
        filter: brightness(0.6);
      }
      .map {
        --figure: 2.9em;
        position: relative;
        flex: 1;
        margin: 0.2em 0.6em;
      }
      .map > svg {
        position: absolute;
        width: 100%;
        height: 100%;
      }
      line {
        stroke: currentColor;
        stroke-width: 0.18em;
        stroke-dasharray: 0.1em 0.5em;
        stroke-linecap: round;
        opacity: 0.6;
      }
      line.taken,
      line.open {
        stroke: var(--gold);
        opacity: 1;
      }
      line.taken {
        stroke-dasharray: none;
      }
      line.passed {
        opacity: 0.15;
      }
      button.stop {
        --ring: #b9ad92;
        position: absolute;
        top: calc(var(--y) * 1%);
        left: calc(var(--x) * 1%);
        width: 3.1em;
        height: 3.1em;
        min-height: 0;
        padding: 0;
        border: 0.16em solid var(--ring);
        border-radius: 50%;
        background: radial-gradient(circle at 35% 25%, #4a4036, #1f1a15);
        color: var(--ring);
        box-shadow: 0 0.2em 0.5em rgb(0 0 0 / 0.5);
        opacity: 1;
        transform: translate(-50%, -50%);
      }
      .stop > .icon {
        font-size: 1.7em;
      }
      button.stop.elite,
      button.stop.boss {
        --ring: #ff9a86;
        border-radius: 22%;
      }
      button.stop.camp {
        --ring: #ffc46b;
      }
      button.stop.event {
        --ring: #a9c8ff;
      }
      button.stop.trader {
        --ring: #9fe0b0;
      }
      button.stop.boss {
        width: 5.2em;
        height: 5.2em;
      }
      .boss {
        --figure: 5.6em;
      }
      button.stop.roped {
        border-color: var(--gold);
        border-style: dashed;
      }
      button.stop.open {
        border-color: var(--gold);
        background: #fff6df;
        color: #3a2a14;
        box-shadow: 0 0 1.1em 0.2em rgb(242 193 78 / 0.7);
      }
      button.stop.taken {
        background: var(--gold);
        color: var(--on-gold);
      }
      button.stop.passed {
        filter: brightness(0.5);
      }
      .passed .label {
        display: none;
      }
      .label {
        position: absolute;
        top: calc(100% + 0.25em);
        padding: 0 0.45em;
        border-radius: 1em;
        background: #17130f;
        color: var(--on-felt);
        font-size: 0.85em;
      }
      .label kbd {
        border: 0;
        padding: 0;
        color: var(--gold);
        font: inherit;
      }
      .prompt {
        margin: 0 auto;
        padding: 0 0.8em;
        border-radius: 1em;
        background: var(--ground);
        text-align: center;
      }
    `,
  ];

  constructor() {
    super();
    const travel = (key: string): void => {
      const lane = this.lanes.at(Number(key) - 1);
      if (lane !== undefined) this.act({ type: 'travel', lane });
    };
    useShortcuts(this, () =>
      this.stage.controls
        ? [
            { keys: ['1', '2', '3'], label: 'Take that road', run: travel },
            { keys: ARROWS, label: 'Look at each road', run: (key) => this.stepFocus('.stop:is(.open, .roped)', key) },
          ]
        : [],
    );
  }

  private get lanes(): number[] {
    const { scene } = this.stage.view;
    return scene.type === 'map' ? scene.lanes : [];
  }

  private get roped(): number[] {
    const { scene } = this.stage.view;
    return scene.type === 'map' ? scene.roped : [];
  }

  override firstUpdated(): void {
    this.enter('.prompt');
  }

  private spot(row: number, lane: number): { x: number; y: number } {
    const { map } = this.stage.view;
    const isBoss = row === map.length - 1;
    return {
      x: isBoss ? 92 : 6 + row * 13.6 + (((row + lane) % 3) - 1) * 0.9,
      y: isBoss ? 46 : 15 + lane * 31 + (row % 2) * 3,
    };
  }

  /** By row, the lanes that the party has taken or can still reach. */
  private get reach(): number[][] {
    const { map, path } = this.stage.view;
    const reach = [...path.map((lane) => [lane]), this.lanes];
    for (let row = path.length; row < map.length - 1; row++)
      reach.push(reach[row].flatMap((lane) => map[row][lane].next));
    return reach;
  }

  private standing(row: number, lane: number): string {
    const { length } = this.stage.view.path;
    if (row === length && this.roped.includes(lane)) return 'roped';
    return !this.reach[row].includes(lane) ? 'passed' : row < length ? 'taken' : row === length ? 'open' : '';
  }

  private renderStop({ kind, title, text, chief }: StopView, row: number, lane: number): TemplateResult {
    const standing = this.standing(row, lane);
    const isRoped = standing === 'roped';
    const isOpen = isRoped || standing === 'open';
    const picture =
      chief && standing !== 'taken'
        ? portraitOf(enemyFigure(chief))
        : icon(standing === 'taken' ? doneIcon : PLACE_ICONS[kind]);
    return html`<button
      class="stop ${kind} ${standing}"
      .style=${vars(this.spot(row, lane))}
      aria-disabled=${!isOpen}
      aria-label="${isRoped ? 'Use a rope to reach' : isOpen ? 'Go to' : `Row ${row + 1}:`} ${title}. ${text}"
      data-tip="${title}. ${text}${isRoped ? ' No path leads here, so it takes a rope.' : ''}"
      @click=${() => isOpen && this.act({ type: 'travel', lane })}
    >
      ${picture}
      <span class="label"
        >${isOpen ? html`<kbd>${this.lanes.indexOf(lane) + 1}</kbd>` : ''} ${kind[0].toUpperCase()}${kind.slice(1)}
        ${isRoped ? icon(SUPPLY_ICONS.rope) : ''}</span
      >
      ${isOpen ? this.advised((action) => action.type === 'travel' && action.lane === lane) : ''}
    </button>`;
  }

  override render(): TemplateResult {
    const { view } = this.stage;
    const links = view.map.flatMap((stops, row) =>
      stops.flatMap(({ next }, lane) =>
        next.map((onward) => {
          const from = this.spot(row, lane);
          const to = this.spot(row + 1, onward);
          const standing = this.standing(row, lane) === 'passed' ? 'passed' : this.standing(row + 1, onward);
          return svg`<line class=${standing} x1="${from.x}%" y1="${from.y}%" x2="${to.x}%" y2="${to.y}%" />`;
        }),
      ),
    );
    return frame(
      view,
      view.regionName,
      html`<div class="map" role="group" aria-label="Map">
          <svg aria-hidden="true">${links}</svg>
          ${view.map.map((stops, row) => stops.map((stop, lane) => this.renderStop(stop, row, lane)))}
        </div>
        <div class="prompt" tabindex="-1">Choose the road. ${view.map.at(-1)?.[0].title} waits at its end.</div>
        ${partyCards(view.heroes, this.figures)}`,
    );
  }
}
