import { html, type PropertyValues } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { PartyTypes } from '../../../../engine/party/types.ts';
import { settings } from '../../../ui/settings.ts';
import { whileConnected } from '../../../ui/store.ts';
import { FieldBoard } from '../battle/field-board.ts';
import type { Fighter, Handle } from '../battle/pieces.ts';
import { fighterAt, nameAt, pieceOf, selection, type AtTable } from './pieces.ts';
import { openLink } from './players-link.ts';
import './turn-bar.ts';

/** The board of a battle that a game master runs. Its cards are selected, not struck. */
@customElement('dh-table-board')
export class TableBoard extends FieldBoard<PartyTypes> {
  private link?: ReturnType<typeof openLink>;

  constructor() {
    super();
    selection.set([]);
    selection.watch(this);
    whileConnected(this, () => {
      this.link = openLink((message) => message === 'wanted' && this.showPlayers());
      return () => {
        this.link?.send(null);
        this.link?.close();
        this.link = undefined;
      };
    });
  }

  private get view(): AtTable {
    return this.stage.view as AtTable;
  }

  protected override updated(changed: PropertyValues<this>): void {
    super.updated(changed);
    this.showPlayers();
  }

  private showPlayers(): void {
    const { view } = this;
    const { acting } = view.table;
    const turn = acting === null ? '' : `: ${nameAt(view, acting)}’s turn`;
    const heading = this.stage.outcome?.text ?? `Round ${view.round}${turn}`;
    this.link?.send({ scene: this.scene, heading, animation: settings.value.animation });
  }

  protected battleEvent(event: BattleEvent | null): BattleEvent | null {
    return event;
  }

  protected override get active(): Fighter | null {
    const { acting } = this.view.table;
    return acting === null || this.stage.outcome ? null : fighterAt(this.view, acting);
  }

  protected override handleOf(fighter: Fighter, name: string): Handle | undefined {
    if (!this.stage.controls) return undefined;
    const piece = pieceOf(this.view, fighter);
    const isMarked = selection.value.includes(piece);
    const others = selection.value.filter((other) => other !== piece);
    return {
      label: `Select ${name}`,
      isMarked,
      toggles: true,
      press: () => selection.set(isMarked ? others : [...others, piece]),
    };
  }

  protected override renderControls(): unknown {
    const { view, stage } = this;
    const { controls } = stage;
    const ending = view.byHand?.ending;
    if (!controls) return '';
    const isAnyoneLeft = view.heroes.some(({ now }) => now.hp > 0) && view.foeHp.some((hp) => hp > 0);
    if (view.table.acting !== null && isAnyoneLeft) {
      return html`<dh-turn-bar
        class="main-actions"
        .view=${view}
        .controls=${controls}
        .acting=${view.table.acting}
      ></dh-turn-bar>`;
    }
    return html`<div class="main-actions row centre">
      <button class="primary gold large" aria-disabled=${!ending} @click=${() => controls.act({ type: 'finish' })}>
        Accept the ${ending ?? 'ending'}
      </button>
    </div>`;
  }
}
