import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { listOf } from '../../../engine/core/words.ts';
import type { Gift, OwnCard } from '../../../engine/league/types.ts';
import { takeFocus } from '../../ui/focus.ts';
import { vars } from '../../ui/format.ts';
import { backdropImage, homeOf } from '../pokemon/scene/backdrops.ts';
import { typeChips, typeColour } from '../pokemon/scene/types.ts';
import { giftDrawing } from './drawings.ts';
import { duelMarks, evolutionWords, moveFacts, moveList, sprite, stepStyles } from './pieces.ts';
import { RunPage } from './run-page.ts';

const MOST_NAMED = 4;

/** One of three wild Pokémon, or one of three gifts and who gets it. */
@customElement('dh-league-offers')
export class Offers extends RunPage {
  static override styles = [
    stepStyles,
    css`
      .offer {
        --badge: clamp(56px, 16vh, 140px);
      }
      /* The drawing has a hole for its move's colour. */
      .machine {
        background: radial-gradient(closest-side, var(--type) 60%, transparent 0);
        forced-color-adjust: none;
      }
      .takers {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), max(20rem, 22vw)));
        justify-content: center;
        gap: var(--space-2);
      }
      .takers button {
        --size: clamp(56px, 24vh - 96px, 150px);
        --soft: var(--ink-soft);
        padding: clamp(8px, 3vh - 10px, 24px) var(--space-2);
        text-align: start;
      }
      .takers .chip {
        align-self: center;
        padding: 0 var(--space-1);
        font-size: 0.72rem;
      }
      .next {
        --size: 34px;
      }
    `,
  ];

  /** The gift that is looking for a taker. */
  @state() private held: number | null = null;

  private renderWild(wild: OwnCard, offer: number): TemplateResult {
    const { next, isChampion } = this.run.view;
    return html`<button class="offer" @click=${() => this.act({ type: 'recruit', offer })}>
      <span class="scenery" .style=${vars({ backdrop: backdropImage(homeOf(wild.types)) })}>${sprite(wild)}</span>
      <span class="display">${wild.name}</span> ${typeChips(wild.types)} ${moveList(wild.moves)}
      <span class="soft small">${evolutionWords(wild)}</span>
      ${isChampion ? '' : html`<span class="row centre small">Against ${next.opponent} ${duelMarks(wild, next.team)}</span>`}
    </button>`;
  }

  private renderGift({ name, move, takers }: Gift, offer: number): TemplateResult {
    const names = takers.map(({ place }) => this.run.view.box[place].name);
    const named =
      names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names;
    return html`<button class="offer" @click=${() => (this.held = offer)}>
      ${move ? html`<span class="machine" .style=${vars({ type: typeColour(move.type) })}>${giftDrawing()}</span>` : giftDrawing(name)}
      <span class="display">${name}</span>
      <span class="small">${move ? `Teaches a move. ${moveFacts(move)}` : 'Evolves a Pokémon at once.'}</span>
      <span class="soft small">Suits ${listOf(named)}.</span>
    </button>`;
  }

  private renderTakers(offer: number): TemplateResult {
    const { gifts, box, next, party } = this.run.view;
    const { name, move, takers } = gifts[offer];
    const partyFirst = takers.toSorted((a, b) => Number(party.includes(b.place)) - Number(party.includes(a.place)));
    const taker = ({ place, after }: Gift['takers'][number]): TemplateResult =>
      html`<button @click=${() => this.act({ type: 'gift', offer, to: place })}>
        <span class="stack tight">
          ${sprite(after, 'inline')} ${party.includes(place) ? html`<span class="chip gold">In party</span>` : ''}
        </span>
        <span class="grow stack tight">
          <span class="row spread"
            >${box[place].name}${move ? '' : ` becomes ${after.name}`} ${duelMarks(after, next.team)}</span
          >
          ${moveList(after.moves)}
        </span>
      </button>`;
    return html`<div class="centre stack tight">
        <h2 tabindex="-1" ${takeFocus()}>Who ${move ? 'learns' : 'gets the'} ${name}?</h2>
        <p class="soft">
          Only one can have it. Each is shown as it would be afterwards: ▲ good, ▽ poor against the next opponent's
          Pokémon.
        </p>
      </div>
      <div class="takers" role="group" aria-label="Takers">${partyFirst.map(taker)}</div>
      <div class="row centre"><button @click=${() => (this.held = null)}>Choose another gift</button></div>`;
  }

  override render(): TemplateResult {
    const { phase, country, wild, gifts, next, isChampion } = this.run.view;
    if (this.held !== null) return this.renderTakers(this.held);
    const isWild = phase === 'recruit';
    const invitation = isChampion
      ? 'Only a champion may enter. One of them will join your Pokédex.'
      : 'One will come with you. Against each foe, ▲ is good, – even and ▽ poor.';
    return html`<div class="centre stack tight">
        <h2 tabindex="-1" ${takeFocus()}>${isWild ? `Wild Pokémon of ${country}` : 'A gift for the road'}</h2>
        <p class="soft">${isWild ? invitation : 'Take one, and then choose who gets it.'}</p>
      </div>
      <div class="offers" role="group" aria-label="Offers">
        ${wild.map((one, offer) => this.renderWild(one, offer))}${gifts.map((gift, offer) => this.renderGift(gift, offer))}
      </div>
      <p class="next row centre small" ?hidden=${isChampion}>
        Next, ${next.opponent} has
        ${next.team.map((foe) => html`<span class="row tight">${sprite(foe, 'inline')} ${foe.name}</span> `)}
      </p>`;
  }
}
