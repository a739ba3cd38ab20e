import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { peopleIn, winnerOf } from '../../../../engine/core/seats.ts';
import { otherSide, type Side } from '../../../../engine/core/sides.ts';
import type { BattleEvent } from '../../../../engine/pokemon/model.ts';
import type { PokemonTypes } from '../../../../engine/pokemon/types.ts';
import { Board } from '../../../ui/match/board.ts';
import { defeatStyles, isDefeat } from '../../../ui/match/ending.ts';
import '../scene/scene.ts';
import type { Fighter, Scene } from '../scene/scene.ts';
import './move-picker.ts';
import { PLAYER_NAMES, shoutOf, STAT_NAMES } from './words.ts';

@customElement('dh-pokemon-board')
export class PokemonBoard extends Board<PokemonTypes> {
  static override styles = [
    defeatStyles,
    css`
      :host {
        container-type: size;
      }
      @media (max-width: 760px) {
        :host {
          min-height: 378px;
        }
      }
      .felt {
        height: 100%;
        gap: var(--space-2);
        padding: clamp(8px, 2.2cqh, 24px);
      }
      dh-pokemon-scene {
        flex: 1;
      }
      dh-move-picker {
        width: min(100%, 56em);
        margin-inline: auto;
        font-size: clamp(14px, min(1.9cqw, 2.5cqh), 20px);
      }
    `,
  ];

  @query('dh-pokemon-scene') private scene!: Scene;

  protected override leadUp(_cause: string, event: BattleEvent): void {
    if (event.type === 'hit') this.scene.launch(otherSide(event.side), event.moveType);
  }

  protected override perform(event: BattleEvent): void {
    if (event.type === 'hit' && event.damage > 0) this.scene.hit(event.side, event.moveType);
    if (event.type === 'stage' && event.changed) this.scene.shift(event.side, event.isUp);
  }

  private fighter(side: Side): Fighter {
    const { view, seats, outcome } = this.stage;
    const { hp, stages, players, mover } = view.state;
    const { atk, def, spe } = stages[side];
    const turn = outcome ? winnerOf(outcome) === side && 'Winner' : mover === side && 'To move';
    return {
      ...view.fighters[side],
      hp: hp[side],
      stages: { [STAT_NAMES.atk]: atk, [STAT_NAMES.def]: def, [STAT_NAMES.spe]: spe },
      caption: peopleIn(seats)[side] ?? `${PLAYER_NAMES[players[side]]} computer`,
      person: peopleIn(seats)[side] ?? undefined,
      turn: turn || undefined,
    };
  }

  override render(): TemplateResult {
    const { view, seats, outcome, event, beat, controls } = this.stage;
    return html`<section class="felt stack ${isDefeat(seats, outcome) ? 'lost' : ''}" aria-label="Battle">
      <dh-pokemon-scene
        .fighters=${[this.fighter(0), this.fighter(1)]}
        .shout=${shoutOf(event, beat)}
      ></dh-pokemon-scene>
      ${controls ? html`<dh-move-picker .view=${view} .controls=${controls}></dh-move-picker>` : ''}
    </section>`;
  }
}
