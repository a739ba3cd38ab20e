import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import unknownIcon from '~icons/lucide/circle-question-mark';
import restartIcon from '~icons/lucide/rotate-ccw';
import { defaultName, unnamedPerson } from '../../../../engine/core/seats.ts';
import { otherSide, SIDES, type Side } from '../../../../engine/core/sides.ts';
import type { Opening, Player } from '../../../../engine/pokemon/model.ts';
import type { Species } from '../../../../engine/pokemon/species.ts';
import { query } from '../../../ui/bridge.ts';
import { segments, selectField, type Option } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { boardLayout } from '../../../ui/match/layout.ts';
import { atTheTable, peopleLoaded } from '../../../ui/players/people.ts';
import { playerField } from '../../../ui/players/player-field.ts';
import { busyState, failedState } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import { PLAYER_NAMES } from '../battle/words.ts';
import '../chances.ts';
import '../scene/sprite.ts';
import { typeChips } from '../scene/types.ts';
import { facts, factStyles } from './facts.ts';
import { healthJob, type HeadStart } from './head-start.ts';
import { LineUp, personOf, playerOf, seated, startBattle } from './line-up.ts';
import './name-field.ts';
import './opponents.ts';
import './pokedex.ts';
import './random-battle.ts';
import { lobbyStyles } from './styles.ts';

const PLAYERS = Object.entries(PLAYER_NAMES).map(([value, content]) => ({ value: value as Player, content }));

/** Where a classic battle is set up. */
@customElement('dh-pokemon-lobby')
export class Lobby extends View {
  static override styles = [boardLayout, factStyles, lobbyStyles];

  @state() private isBrowsing = false;
  private readonly lineUp = new LineUp(this);
  private readonly dex = new Task(this, { args: () => [], task: () => query('pokemon', 'pokedex', null) });
  private readonly health = healthJob(this, () => ({
    species: this.lineUp.matchup,
    headStart: this.lineUp.headStart,
    people: seated(),
  }));

  override async firstUpdated(): Promise<void> {
    await peopleLoaded;
    this.lineUp.seat(atTheTable());
  }

  /** Undefined until both are named, and their head start is worked out. */
  private get opening(): Opening | undefined {
    const { matchup, headStart } = this.lineUp;
    return matchup && (headStart === 'none' || this.health.value) && { species: matchup, hp: this.health.value };
  }

  /** Moves focus on to Begin Battle, or back to the first name at fault. */
  private async lockIn(): Promise<void> {
    await this.lineUp.lockIn();
    await this.updateComplete;
    const faulty = this.lineUp.entries.findIndex(({ error }) => error !== '');
    this.shadowRoot?.querySelector<HTMLElement>(faulty < 0 ? '#begin' : `#name-${faulty}`)?.focus();
  }

  private renderPerson(side: Side): TemplateResult {
    const players = SIDES.map(playerOf);
    const other = otherSide(side);
    return html`<div class="person">
      ${playerField({
        label: `${defaultName(side)}'s name`,
        value: personOf(side),
        placeholder: unnamedPerson(players, side),
        others: players[other] === 'person' ? [personOf(other).trim() || unnamedPerson(players, other)] : [],
        change: (name) => this.lineUp.setPerson(side, name),
      })}
    </div>`;
  }

  private renderCorner(dex: Species[], side: Side): TemplateResult {
    const { lineUp } = this;
    const { typed, found, error } = lineUp.entries[side];
    const species = found && dex[found.number - 1];
    const label = defaultName(side);
    const sprite = ({ number, types }: Species): unknown =>
      keyed(number, html`<dh-sprite grounded ?flipped=${side === 0} .number=${number} .types=${types}></dh-sprite>`);
    const hint = error
      ? ''
      : html`<p class="soft small centre">Any of the 151 from Kanto, by name or from the list.</p>`;
    return html`<div class="corner">
      <div class="stand">${species ? sprite(species) : html`<span class="unknown">${icon(unknownIcon)}</span>`}</div>
      <div class="card stack">
        <div class="row tight spread">
          <h2 class="eyebrow">${label}${lineUp.isLocked ? ' · locked' : ''}</h2>
          ${species && typeChips(species.types)}
        </div>
        <dh-species-field
          id="name-${side}"
          label="${label}'s Pokémon"
          .dex=${dex}
          .value=${typed}
          .error=${error}
          .locked=${lineUp.isLocked}
          @type=${({ detail }: CustomEvent<string>) => lineUp.type(side, detail)}
          @enter=${this.lockIn}
        ></dh-species-field>
        <div class="about stack tight" ?hidden=${error !== ''}>${species ? facts(species) : hint}</div>
        ${segments({
          label: `${label} is played by`,
          hideLabel: true,
          options: PLAYERS,
          value: playerOf(side),
          change: (player) => lineUp.setPlayer(side, player),
        })}
        ${playerOf(side) === 'person' ? this.renderPerson(side) : html`<div class="person"></div>`}
      </div>
    </div>`;
  }

  private renderHeadStart(dex: Species[]): TemplateResult {
    const { lineUp, health } = this;
    const [first, second] = seated().map((person, side) => person ?? `the computer${side === 0 ? ' on the left' : ''}`);
    const options: Option<HeadStart>[] = [
      { value: 'none', content: 'None' },
      { value: 'even', content: 'Make it even' },
      { value: 'first', content: `For ${first}` },
      { value: 'second', content: `For ${second}` },
    ];
    const weakened = lineUp.entries.flatMap(({ found }, side) => {
      const hp = health.value?.[side];
      const full = found && dex[found.number - 1].stats.hp;
      return hp && full && hp < full
        ? `${found.name} starts with ${hp} of its ${full} HP. The battle is not rated.`
        : [];
    });
    const note = health.value
      ? (weakened.at(0) ?? 'No change of health gets closer to that.')
      : `One side will start with less health${lineUp.headStart === 'even' ? ', allowing for how each player has done before' : ''}.`;
    return html`<div class="head-start card stack tight">
      ${selectField({ label: 'Head start', options, value: lineUp.headStart, error: health.error, change: (to) => lineUp.setHeadStart(to) })}
      <p class="soft small" role="status" ?hidden=${lineUp.headStart === 'none'}>${note}</p>
    </div>`;
  }

  private renderActions(): TemplateResult {
    const { opening } = this;
    const { isLocked, entries, headStart } = this.lineUp;
    const isBlank = entries.every(({ typed }) => typed === '');
    const gold = (isNext: boolean): string => (isNext ? 'primary gold' : '');
    return html`<div class="actions row">
      <dh-random-battle .prominent=${isBlank} .headStart=${headStart}></dh-random-battle>
      <div class="row">
        <button @click=${() => (this.isBrowsing = true)}>See All Pokémon</button>
        <button class=${gold(!isBlank && !isLocked)} ?disabled=${isLocked} @click=${this.lockIn}>Lock In</button>
        <button
          id="begin"
          class=${gold(isLocked)}
          ?disabled=${!isLocked}
          aria-busy=${isLocked && !opening}
          @click=${() => opening && startBattle(opening.species, opening.hp)}
        >
          Begin Battle
        </button>
      </div>
    </div>`;
  }

  private renderLobby(dex: Species[]): TemplateResult {
    const { lineUp } = this;
    const { matchup, isLocked } = lineUp;
    const chosen = lineUp.entries.map(({ found }) => found?.name);
    const pick = ({ detail }: CustomEvent<{ side: Side; name: string }>): unknown =>
      lineUp.type(detail.side, detail.name);
    return html`<div class="layout">
        <div class="board">
          <section class="felt stack" aria-label="The two Pokémon">
            <div class="corners">
              ${this.renderCorner(dex, 0)}<span class="versus display" aria-hidden="true">vs</span
              >${this.renderCorner(dex, 1)}
            </div>
            ${this.renderActions()}
          </section>
        </div>
        <div class="side">
          ${keyed(String(matchup), html`<dh-pokemon-chances .names=${matchup ?? []} .people=${seated()} .asked=${this.opening}></dh-pokemon-chances>`)}
          ${this.renderHeadStart(dex)}
          <dh-fair-opponents .dex=${dex} .chosen=${chosen} .locked=${isLocked} @pick=${pick}></dh-fair-opponents>
          <button @click=${() => lineUp.restart()}>${icon(restartIcon)} Restart</button>
        </div>
      </div>
      ${
        this.isBrowsing
          ? html`<dh-pokedex
              .dex=${dex}
              .chosen=${chosen}
              .locked=${isLocked}
              @pick=${pick}
              @close=${() => (this.isBrowsing = false)}
            ></dh-pokedex>`
          : ''
      }`;
  }

  override render(): unknown {
    const dex = this.dex.value;
    if (dex) return this.renderLobby(dex);
    return this.dex.error
      ? failedState('The Pokédex could not be loaded', this.dex.error)
      : busyState('Opening the Pokédex…');
  }
}
