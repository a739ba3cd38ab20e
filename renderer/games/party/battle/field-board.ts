import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import lostIcon from '~icons/game-icons/shattered-sword';
import wonIcon from '~icons/game-icons/laurels-trophy';
import drawIcon from '~icons/game-icons/scales';
import { winnerOf, type Outcome } from '../../../../engine/core/seats.ts';
import type { BattleAction, BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { ExpeditionTypes } from '../../../../engine/party/old-expedition/types.ts';
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import type { PartyTypes } from '../../../../engine/party/types.ts';
import { icon } from '../../../ui/icon.ts';
import { Board } from '../../../ui/match/board.ts';
import { calloutStyles } from '../../../ui/match/callout.ts';
import { defeatStyles } from '../../../ui/match/ending.ts';
import '../../../ui/match/round-controls.ts';
import type { Controls } from '../../../ui/match/table.ts';
import { lunge, shake } from '../../../ui/motion.ts';
import { portraitStyles } from '../portrait.ts';
import './gains.ts';
import './horde.ts';
import './orders.ts';
import { drawnFoes, foePiece, FRONT_RANK, heroPiece, MOST_FOES_DRAWN, type Moment } from './pieces.ts';
import { fieldStyles } from './styles.ts';
import { aimAmong } from './targets.ts';

function verdict(outcome: Outcome): TemplateResult {
  const winner = winnerOf(outcome);
  const [svg, word] =
    winner === null ? [drawIcon, 'A draw'] : winner === 0 ? [wonIcon, 'Victory'] : [lostIcon, 'The field is lost'];
  return html`<p class="verdict display centre ${winner === 0 ? 'won' : ''}" aria-hidden="true">
    ${icon(svg)} ${word}
  </p>`;
}

function roundLabel({ mode, turn, isMidRound }: BattleView): string {
  if (mode !== 'automatic' && turn === null) return 'Roll for the enemies';
  return isMidRound ? 'Finish the round' : 'Next round';
}

/** The party facing its enemies: all of a battle's board, and most of an expedition's. */
export abstract class FieldBoard<T extends PartyTypes | ExpeditionTypes> extends Board<T> {
  static override styles: CSSResultGroup = [portraitStyles, calloutStyles, defeatStyles, fieldStyles];

  /** The enemy that the player last aimed at. */
  @state() protected aim = 0;

  /** The event shown last, if it is one of a battle's. */
  protected abstract get battleEvent(): BattleEvent | null;

  protected perform(): void {
    const event = this.battleEvent;
    if (!event || !('damage' in event)) return;
    const hero = this.renderRoot.querySelector(`#hero-${event.hero}`);
    const foe = 'foe' in event ? this.renderRoot.querySelector(`#foe-${event.foe}`) : null;
    const byHero = event.type === 'hero-attack';
    lunge(byHero ? hero : foe, 0, byHero ? -22 : 22);
    if (event.damage > 0) shake(byHero ? foe : hero);
  }

  private get moment(): Moment {
    return { event: this.stage.outcome ? null : this.battleEvent, beat: this.stage.beat };
  }

  /** Whose order the player is being asked for. */
  private get awaited(): number | null {
    const { controls, view } = this.stage;
    return controls?.canAct && !controls.autoplay ? view.turn : null;
  }

  /** The standing enemies on the board, and the one that Attack would strike. */
  private get targets(): { places: number[]; aimed: number } {
    const { view } = this.stage;
    const places = drawnFoes(view, this.moment, this.aim).filter((place) => view.foeHp[place] > 0);
    return { places, aimed: aimAmong(places, this.aim) };
  }

  private attack(foe: number): void {
    const action: BattleAction = { type: 'attack', foe };
    this.aim = foe;
    (this.stage.controls as Controls | null)?.act(action);
  }

  protected renderHeading(): TemplateResult {
    const { round } = this.stage.view;
    return html`<h2>${round === 0 ? 'Ready for battle' : `Round ${round}`}</h2>`;
  }

  /** What stands opposite the party. */
  protected renderScene(): TemplateResult {
    const { view, outcome } = this.stage;
    if (outcome) return html`${verdict(outcome)}<dh-gains .heroes=${view.heroes}></dh-gains>`;
    const [{ aimed }, drawn] = [this.targets, drawnFoes(view, this.moment, this.aim)];
    const piece = (place: number): TemplateResult => {
      const order = { isAimed: place === aimed, attack: () => this.attack(place) };
      return foePiece(view, place, this.moment, this.awaited === null ? undefined : order);
    };
    return html`${view.foeHp.length > MOST_FOES_DRAWN ? html`<dh-horde .view=${view}></dh-horde>` : ''}
      <ol class="pieces ${view.foeHp.length > FRONT_RANK ? 'crowded' : ''}" aria-label="Enemies">
        ${repeat(drawn, (place) => place, piece)}
      </ol>
      <div class="round">${this.renderHeading()}</div>`;
  }

  protected renderParty(): unknown {
    const { moment } = this;
    const active = this.awaited ?? (moment.event?.type === 'hero-attack' ? moment.event.hero : null);
    return html`<ol class="pieces" aria-label="Party">
      ${this.stage.view.heroes.map((hero, index) => heroPiece(hero, index, moment, index === active))}
    </ol>`;
  }

  protected renderControls(): unknown {
    const { view, controls } = this.stage;
    if (!controls) return '';
    const ending = view.byHand?.ending;
    if (ending || view.mode === 'automatic' || (view.byHand && view.turn === null)) {
      return html`<dh-round-controls
        .controls=${controls}
        .label=${ending ? `Accept the ${ending}` : roundLabel(view)}
      ></dh-round-controls>`;
    }
    return html`<dh-orders
      .view=${view}
      .controls=${controls}
      .turn=${this.awaited}
      .targets=${this.targets}
      @aim=${({ detail }: CustomEvent<number>) => (this.aim = detail)}
    ></dh-orders>`;
  }

  override render(): TemplateResult {
    const { outcome } = this.stage;
    const ending = outcome ? `over ${winnerOf(outcome) === 1 ? 'lost' : ''}` : '';
    return html`<section class="felt stack ${ending}" aria-label="Battle" tabindex="0">
      <div class="field">${this.renderScene()} ${this.renderParty()}</div>
      ${this.renderControls()}
    </section>`;
  }
}
