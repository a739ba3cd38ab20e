import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import restIcon from '~icons/game-icons/campfire';
import fightIcon from '~icons/game-icons/crossed-swords';
import tableIcon from '~icons/game-icons/rolling-dices';
import keepIcon from '~icons/lucide/bookmark-plus';
import rehearseIcon from '~icons/lucide/drama';
import printIcon from '~icons/lucide/printer';
import saveIcon from '~icons/lucide/save';
import playerIcon from '~icons/lucide/user';
import { defaultName } from '../../../../engine/core/seats.ts';
import type { BattleOptions } from '../../../../engine/party/battle/model.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import { attempt } from '../../../ui/bridge.ts';
import { segments, namedOptions } from '../../../ui/fields.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { OptionsForm, startMatch } from '../../../ui/match/options-form.ts';
import { atTheTable, peopleLoaded } from '../../../ui/players/people.ts';
import { go } from '../../../ui/route.ts';
import { remember } from '../../../ui/settings.ts';
import { whileConnected } from '../../../ui/store.ts';
import { reportSaved } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { awardButton } from '../campaign/award-dialog.ts';
import { saveEncounter } from '../library/encounter-dialog.ts';
import { library, shownList } from '../library/store.ts';
import { OLD_EXPEDITION } from '../old-expedition/id.ts';
import { combatantsOf, partyEntries, roster, savePdf, tab, type Tab } from '../roster/store.ts';
import { SHEET_COMMANDS } from '../sheets/commands.ts';
import '../../expedition/lobby/lobby.ts';
import './encounter.ts';
import './forecast.ts';
import './line-up.ts';
import { line, resumeLine, savedLine } from './line.ts';
import './player-dialog.ts';

type Setup = Pick<BattleOptions, 'enemies' | 'mode' | 'player'>;

const TABS: Tab[] = ['battle', 'expedition', 'character'];
const MODES: Setup['mode'][] = ['automatic', 'command'];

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
      padding-inline: var(--space-3);
      min-width: 120px;
    }
    .felt {
      flex: 1;
      gap: clamp(6px, 1.3vh, 16px);
      padding: clamp(8px, 1.5vh, 16px) clamp(10px, 1.2vw, 16px) clamp(10px, 1.8vh, 16px);
    }
    .felt .segments {
      flex-wrap: nowrap;
      padding: 2px;
      font-size: var(--text-s);
    }
    .head {
      gap: var(--space-1);
    }
    .mode {
      flex: 1 0 auto;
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
      --member: clamp(30px, 18vh - 104px, 100px);
      flex: none;
    }
    @media (max-height: 720px) {
      .above-sheet {
        display: none;
      }
    }
    @media (max-width: 1060px) {
      .spare {
        position: absolute;
        clip-path: inset(50%);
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
    { enemies: [{ kind: 'goblin', count: 4 }], mode: 'automatic', player: '' },
    (options) => ({ ...options, members: this.roster.value.party }),
  );
  private starting = false;
  @state() private isNamingPlayer = false;

  constructor() {
    super();
    resumeLine(this.form.value.enemies);
    void peopleLoaded.then(() => (atTheTable().length > 0 ? this.set({ player: atTheTable()[0] }) : undefined));
    shownList.watch(this);
    whileConnected(this, () => line.subscribe(({ enemies }) => this.set({ enemies })));
    // A deleted monster makes a line wrong, and one that is brought back mends it.
    whileConnected(this, () => library.subscribe(() => this.set({})));
  }

  /** An encounter takes work to set up, so it is remembered whether or not it is fought. */
  private async set(changes: Partial<Setup>): Promise<void> {
    this.form.set(changes);
    const { value } = this.form;
    await this.form.check();
    if (value === this.form.value && !this.isLineAtFault && !this.form.errors.player) remember('party.options', value);
  }

  private get isLineAtFault(): boolean {
    return Object.keys(this.form.errors).some((path) => path.startsWith('enemies'));
  }

  private async start({ isRehearsal = false, mode = this.form.value.mode } = {}): Promise<void> {
    if (this.starting) return;
    this.starting = true;
    if (this.roster.value.entries.length === 0) await roster.change('roster.createStarters', null);
    if (await this.form.check()) {
      const members = this.roster.value.party;
      const { name: title, notes, treasure } = savedLine() ?? {};
      const partyName = library.value.parties.find((saved) => saved.members.join() === members.join())?.name;
      await startMatch('party', { ...this.form.value, mode, members, partyName, title, notes, treasure }, isRehearsal);
      this.tab.set('battle');
    }
    this.isNamingPlayer = Boolean(this.form.errors.player);
    this.starting = false;
  }

  private async print(): Promise<void> {
    const { name, enemies } = line.value;
    const { notes, treasure } = savedLine() ?? {};
    reportSaved(await attempt('library.printEncounter', { name: name || 'Encounter', enemies, notes, treasure }));
  }

  private rest(): void {
    void roster.change('roster.rest', { ids: this.roster.value.party });
  }

  private renderAction(members: RosterEntry[]): TemplateResult {
    const action = (svg: string, label: string, click: () => unknown, disabled = false): TemplateResult =>
      html`<button class="primary large" ?disabled=${disabled} @click=${click}>${icon(svg)} ${label}</button>`;
    const match = members.find(({ battle }) => battle)?.battle;
    if (match) {
      const label = `Continue the ${match.includes(OLD_EXPEDITION) ? 'expedition' : 'battle'}`;
      return action(fightIcon, label, () => go('match', match));
    }
    if (this.roster.value.entries.length === 0)
      return action(fightIcon, shownList.value ? 'Fight!' : 'Fight with a ready-made party', () => this.start());
    if (members.length > 0 && members.every(({ character }) => character.hp === 0)) {
      return action(restIcon, 'Rest to wake the party', this.rest);
    }
    return html`<div class="row tight">
      <button
        class="large"
        title="With real dice, and you as the game master"
        ?disabled=${members.length === 0}
        @click=${() => this.start({ mode: 'table' })}
      >
        ${icon(tableIcon)} Run at the table
      </button>
      ${action(fightIcon, 'Fight!', () => this.start(), members.length === 0)}
    </div>`;
  }

  private renderBattle(): TemplateResult {
    const { value, errors } = this.form;
    const party = combatantsOf();
    return html`<div class="panels">
      <dh-encounter .catalog=${this.catalog} .party=${party} .errors=${errors}></dh-encounter>
      <dh-forecast
        .party=${party}
        .monsters=${library.value.monsters}
        .enemies=${this.isLineAtFault ? undefined : (this.form.valid ?? value).enemies}
      ></dh-forecast>
    </div>`;
  }

  private renderHead(members: RosterEntry[]): TemplateResult {
    const canRest =
      members.every(({ battle }) => !battle) && members.some(({ character }) => character.hp < character.maxHp);
    const mode = { label: 'How to fight', hideLabel: true, value: this.form.value.mode, options: namedOptions(MODES) };
    return html`<div class="head row">
      <h2 id="heading">Your party</h2>
      <div class="mode row">${segments({ ...mode, change: (mode) => this.set({ mode }) })}</div>
      <button class="quiet small" ?disabled=${!canRest} @click=${this.rest}>${icon(restIcon)} Rest party</button>
      ${awardButton({ members: this.roster.value.party }, 'quiet small')}
      ${shownList.value ? '' : iconButton(saveIcon, 'Save party…', SHEET_COMMANDS['save-party'], members.length === 0)}
      ${iconButton(playerIcon, `Played by ${this.form.value.player?.trim() || defaultName()}…`, () => (this.isNamingPlayer = true))}
      ${shownList.value ? '' : iconButton(printIcon, 'Save party as PDF…', () => savePdf(this.roster.value.party), members.length === 0)}
    </div>`;
  }

  private renderTools(members: RosterEntry[]): TemplateResult {
    const canFight = this.roster.value.entries.length === 0 || members.some(({ character }) => character.hp > 0);
    return html`<div class="row">
      <button ?disabled=${this.isLineAtFault} @click=${saveEncounter}>${icon(keepIcon)} Save…</button>
      <button title="Print" ?disabled=${this.isLineAtFault} @click=${this.print}>
        ${icon(printIcon)} <span class="spare">Print…</span>
      </button>
      <button
        ?disabled=${!canFight}
        title="Rehearse: fight with copies of the characters, and change nothing"
        @click=${() => this.start({ isRehearsal: true })}
      >
        ${icon(rehearseIcon)} <span class="spare">Rehearse</span>
      </button>
    </div>`;
  }

  private renderPlayerDialog(): TemplateResult {
    const { value, errors } = this.form;
    const field = { value: value.player ?? '', error: errors.player, change: (player: string) => this.set({ player }) };
    return html`<dh-party-player .field=${field} @close=${() => (this.isNamingPlayer = false)}></dh-party-player>`;
  }

  override render(): TemplateResult {
    const members = partyEntries();
    const shown = this.tab.value;
    const tabs = html`<div class="tabs" slot="tabs">
      ${segments({ label: 'Show', hideLabel: true, value: shown, options: namedOptions(TABS), change: (next) => this.tab.set(next) })}
    </div>`;
    if (shown === 'expedition') return html`<dh-expedition-lobby>${tabs}</dh-expedition-lobby>`;
    return html`<div class="row spread">
        ${shownList.value ? this.renderTools(members) : tabs} ${this.renderAction(members)}
      </div>
      <section class="felt stack ${shown === 'character' ? 'above-sheet' : ''}" aria-labelledby="heading">
        ${this.renderHead(members)}
        <dh-line-up .members=${members}></dh-line-up>
        ${shown === 'battle' ? this.renderBattle() : ''}
      </section>
      ${shown === 'character' ? html`<slot></slot>` : ''} ${this.isNamingPlayer ? this.renderPlayerDialog() : ''}`;
  }
}
