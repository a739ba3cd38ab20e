import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { plural } from '../../../../engine/core/words.ts';
import type { PigView, StrategyMap } from '../../../../engine/pig/types.ts';
import '../../../ui/dialog.ts';
import { segments } from '../../../ui/fields.ts';
import { vars } from '../../../ui/format.ts';
import { View } from '../../../ui/view.ts';
import './heat-map.ts';
import { cellOf, describeCell, goesForGoal, type Cell } from './reading.ts';
import { STOPS } from './scale.ts';

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

/** The strategy map at full size, to be read by pointer, by arrow keys or as a table. */
@customElement('dh-pig-map-dialog')
export class MapDialog extends View {
  static override styles = css`
    :host {
      display: contents;
    }
    dh-dialog {
      --map: clamp(240px, 100vh - 210px, 620px);
      --width: calc(var(--map) + 330px);
    }
    .spread-out {
      align-items: start;
      gap: var(--space-5);
    }
    .explorer {
      flex: 0 1 var(--map);
      min-width: 0;
    }
    .notes {
      flex: 1 1 200px;
    }
    .reading {
      min-height: 2.8em;
      font-weight: 700;
    }
    .ramp {
      height: 14px;
      margin-inline: 0.6em;
      outline: 1px solid var(--edge);
      background: linear-gradient(90deg, var(--stops));
    }
    th,
    td {
      padding: var(--space-1);
      text-align: end;
    }
    caption {
      margin-bottom: var(--space-2);
      text-align: start;
    }
  `;

  @property({ attribute: false }) view!: PigView;
  @property({ attribute: false }) map?: StrategyMap;
  /** Shown until there is a map. */
  @property({ attribute: false }) status?: TemplateResult;
  @state() private probe: Cell | null = null;
  @state() private asTable = false;

  private get cell(): Cell {
    return this.probe ?? cellOf(this.view.standing) ?? { score: 0, opponent: 0 };
  }

  private moveProbe(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const move = (from: number, by: number): number =>
      Math.max(0, Math.min(this.view.goal - 1, from + by * (event.shiftKey ? 10 : 1)));
    this.probe = { score: move(this.cell.score, arrow[0]), opponent: move(this.cell.opponent, arrow[1]) };
  }

  private renderPicture(map: StrategyMap): TemplateResult {
    const stops = STOPS.map(([, colour]) => `rgb(${colour.join(' ')})`).join();
    return html`<div class="spread-out row">
      <div
        class="explorer"
        role="application"
        aria-label="Read the map with the arrow keys"
        tabindex="0"
        autofocus
        @keydown=${this.moveProbe}
      >
        <dh-pig-heat-map
          .map=${map}
          .mark=${cellOf(this.view.standing)}
          .probe=${this.probe}
          @point=${({ detail }: CustomEvent<Cell | null>) => (this.probe = detail)}
        ></dh-pig-heat-map>
      </div>
      <div class="notes stack">
        <p class="reading" role="status">${describeCell(map, this.cell)}</p>
        <div class="stack tight small">
          <p>Lowest turn total at which best play holds</p>
          <div class="ramp" .style=${vars({ stops })}></div>
          <p class="row tight spread soft" aria-hidden="true">${STOPS.map(([total]) => html`<span>${total}</span>`)}</p>
        </div>
        <p class="small">
          ${this.view.standing ? 'The dot is the game as it stands. ' : ''}Beyond the white line, best play rolls on to
          the goal.
        </p>
        <p class="small">
          Best play is not a threshold: it sometimes rolls again at a higher total. The coach knows when.
        </p>
        <p class="soft small">Point at the map or use the arrow keys to read it. Shift moves by ten.</p>
      </div>
    </div>`;
  }

  private renderTable(map: StrategyMap): TemplateResult {
    const scores = [...map.keys()].filter((score) => score % Math.ceil(map.length / 10) === 0);
    const entry = (score: number, opponent: number): TemplateResult =>
      html`<td>${map[score][opponent]}${goesForGoal(map, { score, opponent }) ? '*' : ''}</td>`;
    return html`<table class="small">
      <caption>
        The lowest turn total at which best play holds, with the roller's score down the side and the opponent's across.
        A star marks a hold that wins.
      </caption>
      <thead>
        <tr>
          <th scope="col">Score</th>
          ${scores.map((opponent) => html`<th scope="col">${opponent}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${scores.map(
          (score) =>
            html`<tr>
              <th scope="row">${score}</th>
              ${scores.map((opponent) => entry(score, opponent))}
            </tr>`,
        )}
      </tbody>
    </table>`;
  }

  override render(): TemplateResult {
    const { map, view, asTable } = this;
    const options = [
      { value: false, content: 'Map' },
      { value: true, content: 'Table' },
    ];
    return html`<dh-dialog
      heading="Best play with ${plural(view.dice, 'die', 'dice')} to ${view.goal}"
      @close=${() => this.emit('close')}
    >
      ${map ? (asTable ? this.renderTable(map) : this.renderPicture(map)) : this.status}
      <div slot="actions">
        ${segments({ label: 'Show as', hideLabel: true, value: asTable, options, change: (value) => (this.asTable = value) })}
      </div>
    </dh-dialog>`;
  }
}
