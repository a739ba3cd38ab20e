import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RunAction } from '../../../engine/league/model.ts';
import type { Look, OwnCard, RunView } from '../../../engine/league/types.ts';
import { takeFocus } from '../../ui/focus.ts';
import { vars } from '../../ui/format.ts';
import { playSound } from '../../ui/sound.ts';
import { View } from '../../ui/view.ts';
import { backdropImage, homeOf } from '../pokemon/scene/backdrops.ts';
import { arrival, evolution, momentStyles } from './moments.ts';
import { moveList, stepStyles } from './pieces.ts';

export interface News {
  heading: string;
  pokemon: OwnCard;
  /** What it has evolved from. */
  was?: Look;
}

/** What an action has done that deserves a moment. A machine does not: its taker was shown as it would be. */
export function newsOf(action: RunAction, before: RunView, { box }: RunView): News | undefined {
  if (action.type === 'recruit') {
    const pokemon = box[box.length - 1];
    return { heading: `${pokemon.name} joins you!`, pokemon };
  }
  if (action.type !== 'gift' || before.gifts[action.offer].move) return undefined;
  const was = before.box[action.to];
  return { heading: `${was.name} evolves into ${box[action.to].name}!`, pokemon: box[action.to], was };
}

/** A Pokémon joins, or evolves by a gift. It fires `close`. */
@customElement('dh-league-news')
export class NewsStep extends View {
  static override styles = [
    stepStyles,
    momentStyles,
    css`
      .scenery {
        --size: clamp(90px, 34vh, 320px);
        display: grid;
        flex: 1;
        place-items: center;
        overflow: hidden;
      }
      .card {
        align-self: center;
        width: min(100%, 20rem);
        padding: var(--space-2) var(--space-3);
      }
    `,
  ];

  @property({ attribute: false }) news!: News;

  override firstUpdated(): void {
    playSound(this.news.was ? 'level' : 'gain');
  }

  override render(): TemplateResult {
    const { heading, pokemon, was } = this.news;
    return html`<h2 class="centre" id="news">${heading}</h2>
      <div class="scenery" .style=${vars({ backdrop: backdropImage(homeOf(pokemon.types)) })}>
        ${was ? evolution(was, pokemon) : arrival(pokemon)}
      </div>
      <div class="card">${moveList(pokemon.moves)}</div>
      <div class="main-actions row centre">
        <button class="primary gold large" aria-describedby="news" ${takeFocus()} @click=${() => this.emit('close')}>
          Go on
        </button>
      </div>`;
  }
}
