import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import restIcon from '~icons/game-icons/campfire';
import fightIcon from '~icons/game-icons/crossed-swords';
import saveIcon from '~icons/lucide/save';
import type { Encounter } from '../../../engine/party/battle/model.ts';
import type { Catalog } from '../../../engine/party/queries.ts';
import type { EnemyKind } from '../../../engine/party/tables.ts';
import type { RosterEntry } from '../../../preload/calls/roster.ts';
import { numberField, onSubmit, tiles } from '../../ui/fields.ts';
import { capitalized } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';
import { OptionsForm } from '../../ui/match/options-form.ts';
import { go } from '../../ui/route.ts';
import { View } from '../../ui/view.ts';
import './line-up.ts';
import { portrait, portraitStyles } from './portrait.ts';
import { changeRoster, partyEntries, roster } from './roster/store.ts';
import { SHEET_COMMANDS } from './sheets/commands.ts';

/** Where a battle is set up: the party, its enemies and the button that starts it. */
@customElement('dh-muster')
export class Muster extends View {
  static override styles = [
    portraitStyles,
    css`
      .encounter {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: var(--space-3);
        padding: var(--space-3);
      }
      .encounter > fieldset {
        flex: 1 1 430px;
      }
      .encounter > .field {
        width: 110px;
      }
      .tiles {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
        gap: 6px;
      }
      .tile {
        flex-direction: row;
        gap: var(--space-2);
        padding: 6px;
        text-align: start;
      }
      .tile .soft {
        display: block;
        font-size: 0.72rem;
        line-height: 1.25;
      }
    `,
  ];

  @property({ attribute: false }) catalog!: Catalog;
  private readonly roster = roster.watch(this);
  private readonly form = new OptionsForm<{ enemies: Encounter }>(
    this,
    'party',
    { enemies: [{ kind: 'goblin', count: 4 }] },
    (options) => ({ ...options, members: this.roster.value.party }),
  );

  private async fight(): Promise<void> {
    if (this.roster.value.entries.length === 0) await changeRoster('roster.createStarters', null);
    await this.form.start();
  }

  private renderAction(members: RosterEntry[]): TemplateResult {
    const battle = members.find((member) => member.battle)?.battle;
    if (battle)
      return html`<button type="button" class="primary large" @click=${() => go('match', battle)}>
        Continue the battle
      </button>`;
    if (this.roster.value.entries.length === 0)
      return html`<button class="primary large">${icon(fightIcon)} Fight with a ready-made party</button>`;
    if (members.length > 0 && members.every(({ character }) => character.hp === 0)) {
      return html`<button type="button" class="primary large" @click=${this.rest}>
        ${icon(restIcon)} Rest to wake the party
      </button>`;
    }
    return html`<button class="primary large" ?disabled=${members.length === 0}>${icon(fightIcon)} Fight!</button>`;
  }

  private rest(): void {
    void changeRoster('roster.rest', { ids: this.roster.value.party });
  }

  private renderEncounter(members: RosterEntry[]): TemplateResult {
    const [group] = this.form.value.enemies;
    const set = (changes: Partial<Encounter[number]>): void => this.form.set({ enemies: [{ ...group, ...changes }] });
    const options = Object.entries(this.catalog.enemies).map(([kind, { hp, die, miss }]) => ({
      value: kind as EnemyKind,
      content: html`${portrait(kind as EnemyKind)}
        <span><b>${capitalized(kind)}</b> <span class="soft">${hp} HP, d${die}, misses&nbsp;${miss}%</span></span>`,
    }));
    const count = {
      label: 'How many',
      value: group.count,
      min: 1,
      max: this.catalog.limits.enemies,
      error: this.form.errors['enemies.0.count'],
    };
    return html`<form class="encounter card" aria-label="Encounter" novalidate @submit=${onSubmit(() => this.fight())}>
      ${tiles({ label: 'Enemy', value: group.kind, options, change: (kind) => set({ kind }) })}
      ${numberField({ ...count, change: (count) => set({ count }) })} ${this.renderAction(members)}
    </form>`;
  }

  override render(): TemplateResult {
    const members = partyEntries();
    const canRest =
      members.every(({ battle }) => !battle) && members.some(({ character }) => character.hp < character.maxHp);
    return html`<section class="felt stack" aria-labelledby="heading">
      <div class="row">
        <h2 id="heading">Your party</h2>
        <p class="grow soft small">
          ${members.length > 0 ? 'They strike in this order.' : 'Tick up to six characters in the roster.'}
        </p>
        <button class="quiet small" ?disabled=${!canRest} @click=${this.rest}>${icon(restIcon)} Rest party</button>
        <button class="quiet small" ?disabled=${members.length === 0} @click=${SHEET_COMMANDS['save-party']}>
          ${icon(saveIcon)} Save party…
        </button>
      </div>
      <dh-line-up .members=${members} .size=${this.catalog.limits.party}></dh-line-up>
      ${this.renderEncounter(members)}
    </section>`;
  }
}
