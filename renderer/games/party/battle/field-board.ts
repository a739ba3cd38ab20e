import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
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
import { defeatStyles } from '../../../ui/match/ending.ts';
import '../../../ui/match/round-controls.ts';
import type { Controls } from '../../../ui/match/table.ts';
import { entriesOf, loadRoster, roster } from '../roster/store.ts';
import { drawnFoes, MOST_FOES_DRAWN } from './foes.ts';
import './gains.ts';
import './horde.ts';
import './orders.ts';
import type { Fighter, Handle } from './pieces.ts';
import './stage.ts';
import type { Scene } from './stage.ts';
import { fieldStyles } from './styles.ts';
import { aimAmong } from './targets.ts';

/** The result leaves the stage little room. */
const MOST_VICTORS = 4;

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

function actorOf(event: BattleEvent | null): Fighter | null {
  if (event?.type === 'foe-attack') return { side: 'foe', place: event.foe };
  if (event?.type === 'potion') return { side: 'hero', place: event.user };
  return event?.type === 'hero-attack' || event?.type === 'flight' ? { side: 'hero', place: event.hero } : null;
}

/** The party facing its enemies: all of a battle's board, and most of an expedition's. */
export abstract class FieldBoard<T extends PartyTypes | ExpeditionTypes> extends Board<T> {
  static override styles: CSSResultGroup = [defeatStyles, fieldStyles];

  /** The enemy that the player last aimed at. */
  @state() protected aim = 0;

  constructor() {
    super();
    // The heroes' looks are kept there.
    roster.watch(this);
    void loadRoster();
  }

  /** The event itself, if it is one of a battle's. */
  protected abstract battleEvent(event: T['event'] | null): BattleEvent | null;

  /** The stage moves its own figures. */
  protected perform(): void {}

  /** Whoever is acting while events play, and otherwise whose turn it is. */
  protected get active(): Fighter | null {
    const { settled, event, cause, view, outcome } = this.stage;
    if (!settled) return actorOf(this.battleEvent(cause?.event ?? event));
    return view.turn === null || outcome ? null : { side: 'hero', place: view.turn };
  }

  protected get scene(): Scene {
    const { view, options, outcome, cause, beat } = this.stage;
    const event = outcome ? null : this.battleEvent(this.stage.event);
    const coming = this.battleEvent(cause?.event ?? null);
    const winner = outcome && winnerOf(outcome);
    const foes = drawnFoes(view, coming ?? event, this.aim);
    return {
      view,
      foes:
        winner === null
          ? foes
          : winner === 0
            ? []
            : foes.filter((place) => view.foeHp[place] > 0).slice(0, MOST_VICTORS),
      looks: options.members.map((id) => entriesOf([id]).at(0)?.look),
      event,
      coming,
      beat,
      active: this.active,
      winner: winner === null ? null : winner === 0 ? 'hero' : 'foe',
    };
  }

  /** Whose order the player is being asked for. */
  private get awaited(): number | null {
    const { controls, view } = this.stage;
    return controls?.canAct && !controls.autoplay ? view.turn : null;
  }

  /** The standing enemies on the board, and the one that Attack would strike. */
  private get targets(): { places: number[]; aimed: number } {
    const { view, event } = this.stage;
    const places = drawnFoes(view, this.battleEvent(event), this.aim).filter((place) => view.foeHp[place] > 0);
    return { places, aimed: aimAmong(places, this.aim) };
  }

  private attack(foe: number): void {
    const action: BattleAction = { type: 'attack', foe };
    this.aim = foe;
    (this.stage.controls as Controls | null)?.act(action);
  }

  protected handleOf({ side, place }: Fighter, name: string): Handle | undefined {
    if (side === 'hero' || this.awaited === null || this.stage.view.foeHp[place] === 0) return undefined;
    return { label: `Strike ${name}`, isMarked: place === this.targets.aimed, press: () => this.attack(place) };
  }

  protected renderHeading(): TemplateResult {
    const { round } = this.stage.view;
    return html`<h2>${round === 0 ? 'Ready for battle' : `Round ${round}`}</h2>`;
  }

  protected renderScene(): TemplateResult {
    const { view, outcome } = this.stage;
    const isHorde = view.foeHp.length > MOST_FOES_DRAWN && !view.table && !outcome;
    return html`${isHorde ? html`<dh-horde .view=${view}></dh-horde>` : ''}
      <div class="scene">
        <dh-battle-stage
          .scene=${this.scene}
          .handleOf=${(fighter: Fighter, name: string) => this.handleOf(fighter, name)}
        ></dh-battle-stage>
        <div class="round">${outcome ? verdict(outcome) : this.renderHeading()}</div>
      </div>
      ${outcome ? html`<dh-gains .heroes=${view.heroes} ?atTable=${Boolean(view.table)}></dh-gains>` : ''}`;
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
      class="main-actions"
      .view=${view}
      .controls=${controls}
      .turn=${this.awaited}
      .targets=${this.targets}
      @aim=${({ detail }: CustomEvent<number>) => (this.aim = detail)}
    ></dh-orders>`;
  }

  override render(): TemplateResult {
    const { outcome } = this.stage;
    return html`<section class="felt stack ${outcome && winnerOf(outcome) === 1 ? 'lost' : ''}" aria-label="Battle">
      <div class="field">${this.renderScene()}</div>
      ${this.renderControls()}
    </section>`;
  }
}
