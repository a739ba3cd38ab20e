import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { plural } from '../../../engine/core/words.ts';
import type { Suggestion } from '../../../engine/pig/head-start/model.ts';
import type { PigOptions } from '../../../engine/pig/model.ts';
import { call } from '../../ui/bridge.ts';
import '../../ui/dialog.ts';
import { numberField } from '../../ui/fields.ts';
import { Job } from '../../ui/job.ts';
import { jobStatus } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import './art/pig.ts';

/** A game this close to even needs no mending. */
const EVEN_ENOUGH = 0.47;

export interface HeadStart {
  seat: number;
  points: number;
}

/** A dialog that gives people points to start with. It fires `give` with a HeadStart, and `close`. */
@customElement('dh-pig-head-starts')
export class HeadStarts extends View {
  static override styles = css`
    :host {
      display: contents;
    }
    li {
      --figure: 52px;
      display: grid;
      grid-template-columns: auto 9em minmax(0, 1fr);
      align-items: center;
      gap: var(--space-3);
    }
    label {
      overflow-wrap: anywhere;
    }
    li .stack {
      align-items: start;
    }
  `;

  /** With every seat's name filled in. */
  @property({ attribute: false }) options!: PigOptions;
  @property({ attribute: false }) errors: Record<string, string> = {};

  private readonly suggestions = new Job<PigOptions, (Suggestion | null)[]>(
    this,
    () => ({ ...this.options, players: this.options.players.map(({ name, player }) => ({ name, player })) }),
    (options, ticket) => call('pig.headStarts', { options, ticket }),
  );

  private give(seat: number, points: number): void {
    this.emit<HeadStart>('give', { seat, points });
  }

  private renderSuggestion(seat: number, suggestion: Suggestion | null): TemplateResult {
    const { players } = this.options;
    const { name } = players[seat];
    if (!suggestion)
      return html`<p class="small soft wrap">After a match or two, Dicehall can suggest one for ${name}.</p>`;
    const { points, against, chanceWithout } = suggestion;
    if (chanceWithout >= EVEN_ENOUGH) return html`<p class="small soft wrap">${name} needs no head start.</p>`;
    const rival = players[against].name;
    return html`<p class="small wrap">
        ${name} would beat ${rival} in about ${plural(Math.round(chanceWithout * 10), 'game')} of 10. A head start of
        ${plural(points, 'point')} would make it even.
      </p>
      <button
        class="small"
        aria-label="Give ${name} ${plural(points, 'point')}"
        @click=${() => this.give(seat, points)}
      >
        Give ${plural(points, 'point')}
      </button>`;
  }

  private renderSeat(seat: number): TemplateResult {
    const { name, headStart = 0 } = this.options.players[seat];
    const { value } = this.suggestions;
    return html`<li>
      <dh-pig-figure .name=${name}></dh-pig-figure>
      ${numberField({
        label: `Points that ${name} starts with`,
        id: `seat-${seat}`,
        value: headStart,
        min: 0,
        max: this.options.goal - 1,
        error: this.errors[`players.${seat}.headStart`],
        change: (points) => this.give(seat, points),
      })}
      <div class="stack tight">${value ? this.renderSuggestion(seat, value[seat]) : ''}</div>
    </li>`;
  }

  override render(): TemplateResult {
    const { players } = this.options;
    return html`<dh-dialog heading="Head starts" @close=${() => this.emit('close')}>
      <div class="stack">
        <p>A younger player can start with some points. The match counts for a games night, but not for ratings.</p>
        <ul class="stack">
          ${players.map(({ player }, seat) => (player === 'person' ? this.renderSeat(seat) : ''))}
        </ul>
        ${this.suggestions.value ? '' : jobStatus(this.suggestions, 'Reading past matches')}
      </div>
      <button slot="actions" class="primary" @click=${() => this.emit('close')}>Done</button>
    </dh-dialog>`;
  }
}
