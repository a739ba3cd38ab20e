import { css, html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Side } from '../../../../../engine/core/sides.ts';
import type { Trainer, TeamAction, TeamEvent } from '../../../../../engine/pokemon/teams/model.ts';
import type { TeamTypes } from '../../../../../engine/pokemon/teams/types.ts';
import { takeFocus } from '../../../../ui/focus.ts';
import { Board } from '../../../../ui/match/board.ts';
import type { Controls } from '../../../../ui/match/table.ts';
import { useShortcuts } from '../../../../ui/shortcuts.ts';
import '../../scene/scene.ts';
import type { Fighter as Figure, Scene } from '../../scene/scene.ts';
import { condition, markStyles, statusChip, token } from './marks.ts';
import './orders.ts';
import { shoutFor } from './shout.ts';
import './teams-dialog.ts';

function figureOf({ team, active, name: trainer }: Trainer): Figure {
  const { number, name, types, hp, maxHp, level } = team[active];
  return { number, name, types, hp, maxHp, stages: {}, caption: `Level ${level} · ${trainer}` };
}

@customElement('dh-team-board')
export class TeamBoard extends Board<TeamTypes> {
  static override styles = [
    markStyles,
    css`
      :host {
        container-type: size;
      }
      .teams {
        position: absolute;
        top: 4px;
        right: 6px;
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
        --size: 1.9em;
        gap: 0.2em;
      }
      .bench li {
        display: flex;
        padding: 0.1em 0.2em 0.2em;
        border-radius: 0.5em;
        background: rgb(255 255 255 / 0.16);
      }
      .bench [aria-current='true'] {
        box-shadow: inset 0 0 0 2px var(--gold);
      }
      .effect {
        padding-block: 0;
        background: var(--paper);
        font-size: 0.8em;
      }
      .desk {
        width: min(100%, 56em);
        margin-inline: auto;
      }
      @media (max-width: 760px) {
        :host {
          min-height: 500px;
        }
      }
      .handover {
        height: 11.7em;
        align-items: center;
      }
    `,
  ];

  @query('dh-pokemon-scene') private scene!: Scene;
  @state() private showsTeams = false;
  /** Whether the second person has taken the keyboard since the first one chose. */
  @state() private handedOver = false;
  private moveType?: string;

  constructor() {
    super();
    useShortcuts(this, () => [{ keys: ['I'], label: 'See both teams', run: () => (this.showsTeams = true) }]);
  }

  override willUpdate(): void {
    if (!this.stage.view.firstHasChosen) this.handedOver = false;
  }

  protected perform(event: TeamEvent): void {
    const { scene } = this;
    if (event.type === 'switch') scene.enter(event.side);
    if (event.type === 'stage') scene.shift(event.side, event.change > 0);
    if (event.type === 'health' && event.change < 0) scene.hit(event.side, event.cause ? undefined : this.moveType);
    if (event.type !== 'move') return;
    this.moveType = event.moveType;
    scene.attack(event.side);
  }

  /** The side whose buttons are showing: the person who is to choose, or else the first person. */
  private get seated(): Side {
    const { camps, chooser } = this.stage.view;
    if (chooser !== null && camps[chooser].player === 'person') return chooser;
    return camps[0].player !== 'person' && camps[1].player === 'person' ? 1 : 0;
  }

  private get prompt(): string {
    const { view, settled, controls } = this.stage;
    if (!controls || !settled || view.chooser === null) return '';
    const { name, team, active } = view.camps[view.chooser];
    if (controls.thinking) return `${name} is thinking…`;
    return team[active].hp > 0 ? `${name}: what will ${team[active].name} do?` : `${name}: send in another Pokémon`;
  }

  private renderBench({ name, team, active }: Trainer): TemplateResult {
    return html`<ul class="bench row tight" aria-label="Team of ${name}">
      ${team.map(
        (fighter, place) =>
          html`<li aria-current=${place === active} title=${condition(fighter)}>
            ${token(fighter)}<span class="unseen">${condition(fighter)}</span>
          </li>`,
      )}
    </ul>`;
  }

  private renderMarks({ team, active, effects }: Trainer, side: number): TemplateResult {
    const { status } = team[active];
    return html`${status ? html`<span slot="status-${side}" class="row">${statusChip(status)}</span>` : ''}
    ${effects.map(
      ({ label, helps }) =>
        html`<span slot="status-${side}" class="chip effect"><b class=${helps ? 'good' : 'bad'}>${label}</b></span>`,
    )}`;
  }

  private renderOrders({ canAct, act }: Controls<TeamTypes>): unknown {
    const { camps, firstHasChosen } = this.stage.view;
    const { seated } = this;
    if (firstHasChosen && canAct && camps[0].player === 'person' && !this.handedOver) {
      return html`<div class="desk handover well stack centre">
        <p class="wrap">${camps[0].name} has chosen in secret. Pass the keyboard.</p>
        <button class="primary gold large" ${takeFocus()} @click=${() => (this.handedOver = true)}>
          Ready to choose
        </button>
      </div>`;
    }
    // Keyed, so that focus never shows one person what the other chose.
    return keyed(
      seated,
      html`<dh-team-orders
        class="desk"
        .trainer=${camps[seated]}
        .ready=${canAct}
        @choose=${({ detail }: CustomEvent<TeamAction>) => act(detail)}
      ></dh-team-orders>`,
    );
  }

  override render(): TemplateResult {
    const { view, event, beat, settled, controls } = this.stage;
    const { camps, turn } = view;
    return html`<section class="felt" aria-label="Team battle">
        <dh-pokemon-scene
          .fighters=${[figureOf(camps[0]), figureOf(camps[1])] as const}
          .shout=${settled ? undefined : shoutFor(event, beat)}
        >
          <div slot="bench-1">${this.renderBench(camps[1])}</div>
          ${camps.map((trainer, side) => this.renderMarks(trainer, side))}
        </dh-pokemon-scene>
        <div class="desk row tight">
          <span class="chip gold number">Turn ${turn}</span>
          <b class="grow clip" role="status">${this.prompt}</b>
          ${this.renderBench(camps[0])}
        </div>
        <button class="teams quiet small" aria-keyshortcuts="I" @click=${() => (this.showsTeams = true)}>
          Both teams <kbd aria-hidden="true">I</kbd>
        </button>
        ${controls ? this.renderOrders(controls) : ''}
      </section>
      ${this.showsTeams ? html`<dh-teams-dialog .camps=${camps} @close=${() => (this.showsTeams = false)}></dh-teams-dialog>` : ''}`;
  }
}
