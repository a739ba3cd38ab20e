import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { HeroView } from '../../../../engine/party/battle/view.ts';
import type { PartyTypes } from '../../../../engine/party/game.ts';
import '../../../ui/bar.ts';
import { capitalized } from '../../../ui/format.ts';
import { Board } from '../../../ui/match/board.ts';
import { blowCallout, callout, calloutStyles } from '../../../ui/match/callout.ts';
import '../../../ui/match/round-controls.ts';
import { lunge, shake } from '../../../ui/motion.ts';
import { portrait, portraitStyles } from '../portrait.ts';
import './gains.ts';
import './horde.ts';

/** A longer line shows only its front, with a count of the rest. */
const MOST_FOES_DRAWN = 12;
const FRONT_RANK = 6;

@customElement('dh-party-board')
export class PartyBoard extends Board<PartyTypes> {
  static override styles = [
    portraitStyles,
    calloutStyles,
    css`
      .felt {
        height: 100%;
        justify-content: space-between;
        gap: var(--space-2);
        overflow: auto;
      }
      .field {
        flex: 1;
        justify-content: space-evenly;
        gap: var(--space-2);
      }
      .pieces {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: clamp(4px, 0.7vw, 14px);
      }
      .piece {
        position: relative;
        display: flex;
        flex-direction: column;
        align-items: center;
        gap: 2px;
        min-width: 0;
        text-align: center;
      }
      .piece > :is(dh-bar, .clip) {
        width: 100%;
      }
      .foe {
        width: clamp(84px, 9.5vw, 170px);
        padding: var(--space-2);
        --portrait: clamp(36px, 9vh, 120px);
      }
      .crowded .foe {
        width: clamp(82px, 9vw, 150px);
        padding-block: var(--space-1);
        --portrait: clamp(22px, 5.5vh, 76px);
      }
      .hero {
        flex: 1 1 84px;
        max-width: clamp(130px, 13vw, 220px);
        padding: var(--space-2);
        --portrait: clamp(34px, 9vh, 120px);
      }
      .over .hero {
        --portrait: clamp(28px, 6vh, 90px);
      }
      .hero.down {
        background: var(--sunken);
      }
      .active {
        outline: 3px solid var(--gold);
      }
      .round {
        display: flex;
        align-items: center;
        gap: var(--space-3);
      }
      .round::before,
      .round::after {
        content: '';
        flex: 1;
        border-top: 1px solid rgb(255 255 255 / 0.25);
      }
      dh-gains {
        flex: 1 1 0;
        min-height: 110px;
      }
    `,
  ];

  protected perform(event: BattleEvent): void {
    if (!('damage' in event)) return;
    const hero = this.renderRoot.querySelector(`#hero-${event.hero}`);
    const foe = 'foe' in event ? this.renderRoot.querySelector(`#foe-${event.foe}`) : null;
    const byHero = event.type === 'hero-attack';
    lunge(byHero ? hero : foe, 0, byHero ? -22 : 22);
    if (event.damage > 0) shake(byHero ? foe : hero);
  }

  /** The event to draw attention to. */
  private get happening(): BattleEvent | null {
    return this.stage.outcome ? null : this.stage.event;
  }

  private drawnFoes(): number[] {
    const { foeHp } = this.stage.view;
    const places = foeHp.map((_hp, place) => place);
    const event = this.happening;
    if (places.length <= MOST_FOES_DRAWN) return places;
    return places
      .filter((place) => foeHp[place] > 0 || (event?.type === 'hero-attack' && event.foe === place))
      .slice(0, FRONT_RANK);
  }

  private renderFoe(place: number): unknown {
    const { view, beat } = this.stage;
    const group = view.groups.findLast(({ first }) => first <= place) ?? view.groups[0];
    const [event, hp] = [this.happening, view.foeHp[place]];
    return html`<li
      id="foe-${place}"
      class="piece foe well ${event?.type === 'foe-attack' && event.foe === place ? 'active' : ''}"
    >
      ${portrait(group.kind, hp === 0)}
      <b class="clip small">${capitalized(group.kind)}${view.foeHp.length > 1 ? ` ${place + 1}` : ''}</b>
      <dh-bar label=${hp === 0 ? 'Out' : 'HP'} .value=${hp} .max=${group.maxHp}></dh-bar>
      ${event?.type === 'hero-attack' && event.foe === place ? blowCallout(beat, event.damage) : ''}
    </li>`;
  }

  private renderHero({ now, nextLevelAt, attackDie }: HeroView, index: number): TemplateResult {
    const { beat } = this.stage;
    const event = this.happening && 'hero' in this.happening && this.happening.hero === index ? this.happening : null;
    return html`<li
      id="hero-${index}"
      class="piece hero card ${now.hp === 0 ? 'down' : ''} ${event?.type === 'hero-attack' ? 'active' : ''}"
    >
      ${portrait(now.class, now.hp === 0)}
      <b class="clip" title=${now.name}>${now.name}</b>
      <span class="clip small ${now.hp === 0 ? 'bad' : 'soft'}"
        >${now.hp === 0 ? 'Passed out' : `Lv ${now.level} · d${attackDie}`}</span
      >
      <dh-bar .value=${now.hp} .max=${now.maxHp}></dh-bar>
      ${nextLevelAt === null ? '' : html`<dh-bar kind="experience" label="XP" .value=${now.experience} .max=${nextLevelAt}></dh-bar>`}
      ${event?.type === 'foe-attack' || event?.type === 'volley' ? blowCallout(beat, event.damage) : ''}
      ${event?.type === 'level-up' ? callout(beat, `Level ${event.now.level}!`, 'boon') : ''}
    </li>`;
  }

  private renderFoes(): TemplateResult {
    const { view } = this.stage;
    const drawn = this.drawnFoes();
    return html` ${view.foeHp.length > MOST_FOES_DRAWN ? html`<dh-horde .view=${view}></dh-horde>` : ''}
      <ol class="pieces ${view.foeHp.length > FRONT_RANK ? 'crowded' : ''}" aria-label="Enemies">
        ${repeat(
          drawn,
          (place) => place,
          (place) => this.renderFoe(place),
        )}
      </ol>
      <h2 class="round">${view.round === 0 ? 'Ready for battle' : `Round ${view.round}`}</h2>`;
  }

  override render(): TemplateResult {
    const { view, outcome, controls } = this.stage;
    return html`<section class="felt stack ${outcome ? 'over' : ''}" aria-label="Battle">
      <div class="field">
        ${outcome ? html`<dh-gains .heroes=${view.heroes}></dh-gains>` : this.renderFoes()}
        <ol class="pieces" aria-label="Party">
          ${view.heroes.map((hero, index) => this.renderHero(hero, index))}
        </ol>
      </div>
      ${controls ? html`<dh-round-controls .controls=${controls}></dh-round-controls>` : ''}
    </section>`;
  }
}
