import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import lockIcon from '~icons/lucide/lock';
import type { AbilityId } from '../../../../engine/expedition/content/abilities.ts';
import type { Muster, Rulebook } from '../../../../engine/expedition/queries.ts';
import type { HeroView } from '../../../../engine/expedition/view/party.ts';
import type { ExpeditionRecord } from '../../../../preload/games/expedition.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import { query, request } from '../../../ui/bridge.ts';
import { textField } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { OptionsForm } from '../../../ui/match/options-form.ts';
import { playerField } from '../../../ui/players/player-field.ts';
import { go } from '../../../ui/route.ts';
import { busyState, failedState } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import { partyEntries, roster } from '../../party/roster/store.ts';
import { heroHead, heroStyles, skillFace, skillTip } from '../hero-card.ts';
import { loadRulebook, rulebook } from '../rulebook.ts';
import { scenery, sceneryStyles } from '../scenery.ts';
import { tipStyles, useTips, withTerms } from '../tips.ts';
import './record.ts';

interface Setup {
  person: string;
  tier: number;
  /** The starting abilities last chosen, by character. */
  chosen: Record<string, AbilityId[]>;
}

/** The Expedition tab: the heroes as they will set out, the tier, and the record. */
@customElement('dh-expedition-lobby')
export class ExpeditionLobby extends View {
  static override styles = [
    sceneryStyles,
    heroStyles,
    tipStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: var(--space-2);
      }
      .scene {
        flex: 1;
        justify-content: end;
        gap: 0.5em;
        padding-block: 0.6em;
        font-size: clamp(12.5px, min(1.15vw, 2.1vh), 21px);
      }
      .pitch {
        margin: auto;
        padding: 0.4em 1.2em;
        border-radius: 1em;
        background: rgb(0 0 0 / 0.62);
        text-align: center;
      }
      .pitch h2 {
        font-size: 1.7em;
      }
      .note,
      .setup {
        margin-inline: 0.6em;
      }
      .setup {
        display: grid;
        grid-template-columns: 1fr 1fr;
        align-items: start;
        gap: var(--space-1) var(--space-3);
        padding: var(--space-2) var(--space-3);
      }
      .tiers,
      .rules {
        grid-column: 1 / -1;
      }
      .tiers button {
        flex: 1;
        gap: var(--space-1);
      }
      button.skill[aria-pressed='false'] {
        border: 1px dashed var(--edge);
        background: none;
      }
      button.skill[aria-pressed='true'] {
        border-color: var(--accent);
        background: var(--accent-soft);
      }
    `,
  ];

  @state() private seed = '';
  @state() private showsRecord = false;

  private readonly loading = new Task(this, {
    args: () => [],
    task: () => Promise.all([loadRulebook(), request('expedition.record', null)]),
  });
  private readonly mustering = new Task(this, {
    args: () => [roster.value, rulebook.value],
    task: () =>
      query(
        'journey',
        'muster',
        this.members.map(({ character }) => character),
      ),
  });
  private readonly form: OptionsForm<Setup> = new OptionsForm<Setup>(
    this,
    'journey',
    { person: '', tier: 1, chosen: {} },
    ({ person }) => ({
      person,
      tier: this.tier,
      members: this.members.map(({ id }) => id),
      abilities: this.members.map((_member, hero) => this.abilitiesOf(hero)),
      // What is not a number goes as it was typed, for the engine to refuse.
      seed: this.seed.trim() === '' ? null : /^\s*\d+\s*$/.test(this.seed) ? Number(this.seed) : this.seed,
    }),
  );

  constructor() {
    super();
    roster.watch(this);
    useTips(this);
  }

  private get members(): RosterEntry[] {
    return partyEntries().slice(0, rulebook.value?.partySize ?? 0);
  }

  private get tier(): number {
    return Math.min(this.form.value.tier, this.loading.value?.[1].highestOpenTier ?? 1);
  }

  /** What was chosen for a hero, if they may still start with it. */
  private abilitiesOf(hero: number): AbilityId[] | null {
    const chosen = this.form.value.chosen[this.members[hero]?.id];
    const skills = this.mustering.value?.heroes[hero].skills ?? [];
    return chosen?.every((id) => skills.some((skill) => skill.id === id)) ? chosen : null;
  }

  private async setOut(): Promise<void> {
    if (roster.value.entries.length === 0) await roster.change('roster.createStarters', null);
    await this.form.start();
  }

  private setSeed(seed: string): void {
    [this.seed, this.showsRecord] = [seed, false];
    void this.form.check();
  }

  private renderHero(hero: HeroView, index: number): TemplateResult {
    const [, first, second, ...more] = hero.skills.map(({ id }) => id as AbilityId);
    const chosen = this.abilitiesOf(index) ?? [first, second];
    const choose = (id: AbilityId): unknown =>
      chosen.includes(id) ||
      this.form.set({ chosen: { ...this.form.value.chosen, [this.members[index].id]: [chosen[1], id] } });
    return html`<li class="hero">
      ${heroHead(hero, hero.hp)}
      ${hero.skills.map((skill) => {
        const { id } = skill;
        return id === 'strike' || more.length === 0
          ? html`<div class="skill" tabindex="0" role="note" data-tip=${skillTip(skill)}>${skillFace(skill)}</div>`
          : html`<button
              class="skill"
              aria-pressed=${chosen.includes(id)}
              data-tip=${skillTip(skill)}
              @click=${() => choose(id)}
            >
              ${skillFace(skill)}
            </button>`;
      })}
    </li>`;
  }

  private renderParty({ heroes, pack }: Muster): TemplateResult {
    const canChoose = heroes.some(({ skills }) => skills.length > 3);
    return html`<ul class="heroes" aria-label="Heroes">
        ${heroes.map((hero, index) => this.renderHero(hero, index))}
      </ul>
      <p class="note centre">
        The first ${heroes.length} of your party go, and hired hands fill empty places. Everyone sets out about as
        strong as a new character. The party carries ${pack.potions} potions, and keeps only its experience afterwards.
        ${canChoose ? 'Pick two abilities for each hero who has a choice.' : 'Each level gained adds a choice of starting ability.'}
      </p>`;
  }

  private renderSetup({ tiers }: Rulebook, { highestOpenTier }: ExpeditionRecord): TemplateResult {
    const { form, tier } = this;
    const rules = tiers.slice(1, tier).map(({ rule }) => rule);
    return html`<div class="setup card">
      <div class="tiers row" role="group" aria-label="Tier">
        ${tiers.map(({ name, rule }, index) => {
          const isOpen = index < highestOpenTier;
          return html`<button
            class="small"
            aria-pressed=${tier === index + 1}
            aria-disabled=${!isOpen}
            data-tip=${rule ? `${isOpen ? '' : `Win tier ${index} to open it. `}Enemies are stronger. ${rule}` : nothing}
            @click=${() => isOpen && form.set({ tier: index + 1 })}
          >
            ${isOpen ? index + 1 : icon(lockIcon)} ${name}
          </button>`;
        })}
      </div>
      <p class="rules small" ?hidden=${rules.length === 0}>${withTerms(rules.join(' '))}</p>
      ${playerField({ label: 'Played by', value: form.value.person, placeholder: 'Player 1', error: form.errors.person, change: (person) => form.set({ person }) })}
      ${textField({ label: 'Seed of the road', value: this.seed, placeholder: 'A new road', error: form.errors.seed, change: (seed) => this.setSeed(seed) })}
    </div>`;
  }

  private renderBody(book: Rulebook, record: ExpeditionRecord): TemplateResult {
    if (this.showsRecord)
      return html`<dh-expedition-record
        .record=${record}
        .rulebook=${book}
        @road=${({ detail }: CustomEvent<number>) => this.setSeed(`${detail}`)}
      ></dh-expedition-record>`;
    const region = Math.floor((this.tier - 1) / 2);
    return html`<div class="scene" data-region=${region}>
      ${scenery(region)}
      <div class="pitch">
        <h2>The dragon’s road</h2>
        <p>See what the enemy will do, roll your dice, and put each where it counts.</p>
      </div>
      ${this.mustering.value && this.members.length > 0 ? this.renderParty(this.mustering.value) : ''}
      ${this.renderSetup(book, record)}
    </div>`;
  }

  override render(): TemplateResult {
    const unfinished = this.loading.value?.[1].unfinished.at(0);
    const isEmpty = roster.value.entries.length === 0;
    return html`<div class="row spread">
        <slot name="tabs"></slot>
        <div class="row">
          <button aria-pressed=${this.showsRecord} @click=${() => (this.showsRecord = !this.showsRecord)}>
            Record
          </button>
          ${unfinished ? html`<button class="primary large" @click=${() => go('match', unfinished)}>Continue</button>` : ''}
          <button
            class=${unfinished ? '' : 'primary large'}
            ?disabled=${!this.loading.value || (!isEmpty && this.members.length === 0)}
            @click=${this.setOut}
          >
            Set out${isEmpty ? ' with a ready-made party' : unfinished ? ' anew' : '!'}
          </button>
        </div>
      </div>
      ${this.loading.render({
        pending: () => busyState('Unrolling the map…'),
        error: (error) => failedState('The record could not be loaded', error),
        complete: ([book, record]) => this.renderBody(book, record),
      })}`;
  }
}
