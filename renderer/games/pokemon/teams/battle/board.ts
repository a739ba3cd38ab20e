import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { bothSides, otherSide, SIDES, type Side } from '../../../../../engine/core/sides.ts';
import type { Fighter, Trainer, TeamAction, TeamEvent } from '../../../../../engine/pokemon/teams/model.ts';
import type { TeamTypes, TeamView } from '../../../../../engine/pokemon/teams/types.ts';
import { takeFocus } from '../../../../ui/focus.ts';
import { Board } from '../../../../ui/match/board.ts';
import { defeatStyles, isDefeat } from '../../../../ui/match/ending.ts';
import type { Controls } from '../../../../ui/match/table.ts';
import { useShortcuts } from '../../../../ui/shortcuts.ts';
import '../../scene/scene.ts';
import type { Fighter as Figure, Scene } from '../../scene/scene.ts';
import { condition, markStyles, statusChip, token } from './marks.ts';
import './orders.ts';
import { shoutFor } from './shout.ts';
import './teams-dialog.ts';

const isInPercent = ({ unseen, inPercent }: TeamView, side: Side): boolean =>
  inPercent?.[side] ?? unseen[side] !== null;

function figureOf(view: TeamView, side: Side, strangers: boolean): Figure {
  const { team, active, effects, name: trainer, player } = view.trainers[side];
  const { number, name, types, hp, maxHp, level, status, slept } = team[active];
  const looks = { effects: effects.map(({ id }) => id), slept: status === 'slp' ? slept : undefined };
  const inPercent = isInPercent(view, side);
  const who = {
    caption: `Level ${level} · ${trainer}`,
    person: player === 'person' && !strangers ? trainer : undefined,
  };
  return { number, name, types, hp, maxHp, inPercent, looks, stages: {}, ...who };
}

@customElement('dh-team-board')
export class TeamBoard extends Board<TeamTypes> {
  static override styles = [
    markStyles,
    defeatStyles,
    css`
      :host {
        container-type: size;
      }
      .felt {
        position: relative;
        display: flex;
        flex-direction: column;
        gap: 0.4em;
        height: 100%;
        padding: 0.5em 0.8em 0.8em;
        font-size: clamp(14px, min(1.8cqw, 2.3cqh), 21px);
      }
      dh-pokemon-scene {
        flex: 1;
      }
      .bench {
        --health: #7fd69c;
        --health-low: #ff9c90;
        /* Two benches of six must fit side by side. */
        --size: min(1.9em, 100cqw / 12 - 0.75em);
        gap: 0.2em;
      }
      .bench li {
        display: flex;
        padding: 0.1em 0.2em 0.2em;
        border-radius: 0.5em;
        background: rgb(255 255 255 / 0.16);
      }
      .bench .unknown {
        align-items: center;
        justify-content: center;
        align-self: stretch;
        width: calc(var(--size) + 0.4em);
      }
      .bench .guess {
        position: relative;
      }
      .bench .guess .token {
        opacity: 0.3;
      }
      .bench .guess::after {
        content: '?' / '';
        position: absolute;
        inset: 0;
        display: grid;
        place-items: center;
        font: 700 1.3em var(--font-display);
      }
      .bench [aria-current='true'] {
        outline: 2px solid var(--gold);
        outline-offset: -2px;
      }
      .effect {
        padding-block: 0;
        background: var(--sunken);
        font-size: 0.8em;
      }
      .desk {
        width: min(100%, 56em);
        margin-inline: auto;
      }
      .handover {
        height: 11.7em;
        align-items: center;
      }
      @media (max-height: 480px) {
        .felt {
          gap: 2px;
          padding: 4px 8px 7px;
          font-size: 13px;
        }
        .handover {
          height: 10em;
        }
      }
    `,
  ];

  /** The sides are not players of this hall, as in a replay or the Lab, so they wear no player's colour. */
  @property({ type: Boolean }) strangers = false;
  @query('dh-pokemon-scene') private scene!: Scene;
  @state() private showsTeams = false;
  /** The revision at which the person who is to choose took the keyboard. */
  @state() private takenAt = -1;
  private moveType?: string;

  constructor() {
    super();
    useShortcuts(this, () => [{ keys: ['I'], label: 'See both teams', run: () => (this.showsTeams = true) }]);
  }

  protected perform(event: TeamEvent): void {
    const { scene } = this;
    if (event.type === 'switch') scene.enter(event.side);
    if (event.type === 'stage') scene.shift(event.side, event.change > 0);
    if (event.type === 'health' && event.change < 0) scene.hit(event.side, event.cause ? undefined : this.moveType);
    if (event.type === 'move') this.moveType = event.moveType;
  }

  /** A miss names the one that struck, and every other blow the one that was struck. */
  protected override leadUp(_blow: string, event: TeamEvent): void {
    if (!('side' in event)) return;
    const isMiss = event.type === 'effect' && event.code === 'miss';
    this.scene.launch(isMiss ? event.side : otherSide(event.side), this.moveType);
  }

  /** The side whose buttons are showing: the person who is to choose, or else the first person. */
  private get seated(): Side {
    const { trainers, chooser } = this.stage.view;
    if (chooser !== null && trainers[chooser].player === 'person') return chooser;
    return trainers[0].player !== 'person' && trainers[1].player === 'person' ? 1 : 0;
  }

  private get prompt(): string {
    const { view, settled, controls } = this.stage;
    if (!controls || !settled || view.chooser === null) return '';
    const { name, team, active } = view.trainers[view.chooser];
    if (controls.thinking) return `${name} is thinking…`;
    return team[active].hp > 0 ? `${name}: what will ${team[active].name} do?` : `${name}: send in another Pokémon`;
  }

  /** Between two people, the buttons stay covered until the one who is to choose has the keyboard. */
  private get isCovered(): boolean {
    const { view, controls } = this.stage;
    if (!controls || view.trainers.some(({ player }) => player !== 'person')) return false;
    const isTaken = controls.canAct && this.takenAt === controls.at.revision;
    return !isTaken && (view.own !== null || (view.firstHasChosen && controls.canAct));
  }

  /** The view, with the whole team of a person who has the keyboard to themselves. */
  private get known(): TeamView {
    const { view, controls } = this.stage;
    const { own, trainers, unseen, chooser } = view;
    if (!own || !controls || this.isCovered) return view;
    return {
      ...view,
      trainers: bothSides((side) => (side === chooser ? own : trainers[side])),
      unseen: bothSides((side) => (side === chooser ? null : unseen[side])),
    };
  }

  private renderBench(view: TeamView, side: Side): TemplateResult {
    const { trainers, unseen, guesses } = view;
    const { name, team, active } = trainers[side];
    const renderToken = (fighter: Fighter, place: number): TemplateResult => {
      const isGuess = guesses?.[side][place].isGuess;
      const words = isGuess ? `Never seen. ${fighter.name} is a guess` : condition(fighter, isInPercent(view, side));
      return html`<li class=${isGuess ? 'guess' : ''} aria-current=${place === active} title=${words}>
        ${token(fighter)}<span class="unseen">${words}</span>
      </li>`;
    };
    const unknown = html`<li class="unknown display" title="Not yet seen">
      <span aria-hidden="true">?</span><span class="unseen">Not yet seen</span>
    </li>`;
    return html`<ul slot="bench-${side}" class="bench row tight" aria-label="Team of ${name}">
      ${team.map(renderToken)}${Array.from({ length: unseen[side] ?? 0 }, () => unknown)}
    </ul>`;
  }

  private renderMarks({ team, active, effects }: Trainer, side: Side): TemplateResult {
    const fighter = team[active];
    return html`${fighter.status ? html`<span slot="status-${side}" class="row">${statusChip(fighter)}</span>` : ''}
    ${effects.map(
      ({ label, helps }) =>
        html`<span slot="status-${side}" class="chip effect"><b class=${helps ? 'good' : 'bad'}>${label}</b></span>`,
    )}`;
  }

  private renderCover({ canAct, at }: Controls<TeamTypes>): TemplateResult {
    const { trainers, firstHasChosen } = this.stage.view;
    const chosen = firstHasChosen ? `${trainers[0].name} has chosen in secret. ` : '';
    const handover = html`<p class="wrap">${chosen}Pass the keyboard to ${trainers[this.seated].name}.</p>
      <button class="primary gold large" ${takeFocus()} @click=${() => (this.takenAt = at.revision)}>
        Ready to choose
      </button>`;
    return html`<div class="desk handover well stack centre">${canAct ? handover : html`<p>Both may watch.</p>`}</div>`;
  }

  private renderOrders(controls: Controls<TeamTypes>): unknown {
    if (this.isCovered) return this.renderCover(controls);
    const { seated } = this;
    // Keyed, so that focus never shows one person what the other chose.
    return keyed(
      seated,
      html`<dh-team-orders
        class="desk"
        .trainer=${this.known.trainers[seated]}
        .ready=${controls.canAct}
        @choose=${({ detail }: CustomEvent<TeamAction>) => controls.act(detail)}
      ></dh-team-orders>`,
    );
  }

  override render(): TemplateResult {
    const { seats, outcome, event, beat, settled, controls } = this.stage;
    const { known } = this;
    const dialog = html`<dh-teams-dialog .view=${known} @close=${() => (this.showsTeams = false)}></dh-teams-dialog>`;
    return html`<section class="felt ${isDefeat(seats, outcome) ? 'lost' : ''}" aria-label="Team battle">
        <dh-pokemon-scene
          columns
          .fighters=${bothSides((side) => figureOf(known, side, this.strangers))}
          .shout=${settled ? undefined : shoutFor(event, beat)}
        >
          ${SIDES.map((side) => [this.renderBench(known, side), this.renderMarks(known.trainers[side], side)])}
        </dh-pokemon-scene>
        <div class="desk row tight">
          <span class="chip gold number">Turn ${known.turn}</span>
          <b class="grow clip" role="status">${this.prompt}</b>
          <button class="quiet small" aria-keyshortcuts="I" @click=${() => (this.showsTeams = true)}>
            Both teams <kbd aria-hidden="true">I</kbd>
          </button>
        </div>
        ${controls ? this.renderOrders(controls) : ''}
      </section>
      ${this.showsTeams ? dialog : ''}`;
  }
}
