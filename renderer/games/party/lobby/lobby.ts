import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import restIcon from '~icons/game-icons/campfire';
import fightIcon from '~icons/game-icons/crossed-swords';
import printIcon from '~icons/lucide/printer';
import saveIcon from '~icons/lucide/save';
import { capitalize } from '../../../../engine/core/words.ts';
import type { BattleOptions, Encounter } from '../../../../engine/party/battle/model.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import { segments } from '../../../ui/fields.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { OptionsForm } from '../../../ui/match/options-form.ts';
import { go } from '../../../ui/route.ts';
import { View } from '../../../ui/view.ts';
import { partyEntries, roster, savePdf, tab, type Tab } from '../roster/store.ts';
import { SHEET_COMMANDS } from '../sheets/commands.ts';
import '../expedition/lobby.ts';
import './encounter.ts';
import './forecast.ts';
import './line-up.ts';

type Setup = Pick<BattleOptions, 'enemies' | 'mode'>;

const TABS: Tab[] = ['battle', 'expedition', 'character'];
const MODES: Setup['mode'][] = ['automatic', 'command'];
const optionsOf = <T extends string>(values: T[]): { value: T; content: string }[] =>
  values.map((value) => ({ value, content: capitalize(value) }));

/** Where a battle or an expedition is set up, under the button that starts it. Its slot is the Character tab. */
@customElement('dh-party-lobby')
export class PartyLobby extends View {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: var(--space-2);
    }
    .tabs .segments {
      background: var(--paper);
    }
    .tabs .option {
      padding-block: 7px;
    }
    button.large {
      min-height: 44px;
      padding-inline: var(--space-4);
      min-width: 150px;
    }
    .felt {
      flex: 1;
      gap: clamp(6px, 1.3vh, 16px);
      padding: clamp(8px, 1.5vh, 16px) clamp(10px, 1.2vw, 16px) clamp(10px, 1.8vh, 16px);
    }
    .felt .segments {
      padding: 2px;
      font-size: var(--text-s);
    }
    .head {
      gap: var(--space-1);
    }
    .head h2 {
      margin-right: var(--space-2);
    }
    .panels {
      display: grid;
      flex: 1;
      grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
      gap: 6px;
    }
    dh-expedition-lobby,
    ::slotted(*) {
      flex: 1;
    }
    .felt.above-sheet {
      flex: none;
    }
    @media (max-height: 720px) {
      .above-sheet {
        display: none;
      }
    }
    @media (max-width: 840px) {
      .panels {
        grid-template-columns: minmax(0, 1fr);
      }
    }
  `;

  @property({ attribute: false }) catalog!: Catalog;
  private readonly roster = roster.watch(this);
  private readonly tab = tab.watch(this);
  private readonly form = new OptionsForm<Setup>(
    this,
    'party',
    { enemies: [{ kind: 'goblin', count: 4 }], mode: 'automatic' },
    (options) => ({ ...options, members: this.roster.value.party }),
  );
  private starting = false;

  private async start(): Promise<void> {
    if (this.starting) return;
    this.starting = true;
    if (this.roster.value.entries.length === 0) await roster.change('roster.createStarters', null);
    await this.form.start().then(() => this.tab.set('battle'));
    this.starting = false;
  }

  private rest(): void {
    void roster.change('roster.rest', { ids: this.roster.value.party });
  }

  private renderAction(members: RosterEntry[]): TemplateResult {
    const action = (svg: string, label: string, click: () => unknown, disabled = false): TemplateResult =>
      html`<button class="primary large" ?disabled=${disabled} @click=${click}>${icon(svg)} ${label}</button>`;
    const match = members.find(({ battle }) => battle)?.battle;
    if (match) {
      const label = `Continue the ${match.includes('expedition') ? 'expedition' : 'battle'}`;
      return action(fightIcon, label, () => go('match', match));
    }
    if (this.roster.value.entries.length === 0) return action(fightIcon, 'Fight with a ready-made party', this.start);
    if (members.length > 0 && members.every(({ character }) => character.hp === 0)) {
      return action(restIcon, 'Rest to wake the party', this.rest);
    }
    return action(fightIcon, 'Fight!', this.start, members.length === 0);
  }

  private renderBattle(members: RosterEntry[]): TemplateResult {
    const { value, errors } = this.form;
    const party = members.map(({ character: { inventory, notes, ...combatant } }) => combatant);
    const isAtFault = Object.keys(errors).some((path) => path.startsWith('enemies'));
    return html`<div class="panels">
      <dh-encounter
        .catalog=${this.catalog}
        .party=${party}
        .enemies=${value.enemies}
        .errors=${errors}
        @edit=${({ detail }: CustomEvent<Encounter>) => this.form.set({ enemies: detail })}
      ></dh-encounter>
      <dh-forecast
        .party=${party}
        .monsters=${this.catalog.enemies}
        .enemies=${isAtFault ? undefined : (this.form.valid ?? value).enemies}
      ></dh-forecast>
    </div>`;
  }

  private renderHead(members: RosterEntry[]): TemplateResult {
    const canRest =
      members.every(({ battle }) => !battle) && members.some(({ character }) => character.hp < character.maxHp);
    const mode = { label: 'How to fight', hideLabel: true, value: this.form.value.mode, options: optionsOf(MODES) };
    return html`<div class="head row">
      <h2 id="heading">Your party</h2>
      <div class="grow row">${segments({ ...mode, change: (mode) => this.form.set({ mode }) })}</div>
      <button class="quiet small" ?disabled=${!canRest} @click=${this.rest}>${icon(restIcon)} Rest party</button>
      <button class="quiet small" ?disabled=${members.length === 0} @click=${SHEET_COMMANDS['save-party']}>
        ${icon(saveIcon)} Save party…
      </button>
      ${iconButton(printIcon, 'Save party as PDF…', () => savePdf(this.roster.value.party), members.length === 0)}
    </div>`;
  }

  override render(): TemplateResult {
    const [members, shown] = [partyEntries(), this.tab.value];
    const tabs = html`<div class="tabs" slot="tabs">
      ${segments({ label: 'Show', hideLabel: true, value: shown, options: optionsOf(TABS), change: (next) => this.tab.set(next) })}
    </div>`;
    if (shown === 'expedition')
      return html`<dh-expedition-lobby .catalog=${this.catalog}>${tabs}</dh-expedition-lobby>`;
    return html`<div class="row spread">${tabs} ${this.renderAction(members)}</div>
      <section class="felt stack ${shown === 'character' ? 'above-sheet' : ''}" aria-labelledby="heading">
        ${this.renderHead(members)}
        <dh-line-up .members=${members} .size=${this.catalog.limits.party}></dh-line-up>
        ${shown === 'battle' ? this.renderBattle(members) : ''}
      </section>
      ${shown === 'character' ? html`<slot></slot>` : ''}`;
  }
}
