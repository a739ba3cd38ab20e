import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import lockIcon from '~icons/lucide/lock';
import { defaultName } from '../../../../engine/core/seats.ts';
import type { AbilityId } from '../../../../engine/expedition/content/abilities.ts';
import type { Muster, Rulebook } from '../../../../engine/expedition/queries.ts';
import type { HeroView } from '../../../../engine/expedition/view/party.ts';
import type { ExpeditionRecord } from '../../../../preload/games/expedition.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import { query, request } from '../../../ui/bridge.ts';
import { selectField, textField } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { OptionsForm } from '../../../ui/match/options-form.ts';
import { playerField } from '../../../ui/players/player-field.ts';
import { atTheTable } from '../../../ui/players/people.ts';
import { go, route } from '../../../ui/route.ts';
import { busyState, failedState } from '../../../ui/states.ts';
import { localDate } from '../../../ui/local-day.ts';
import { View } from '../../../ui/view.ts';
import { partyEntries, roster } from '../../party/roster/store.ts';
import { figureOf } from '../figures.ts';
import { heroHead, partyCards, skillFace, skillRow, skillTip } from '../hero-card.ts';
import { heroStyles } from '../hero-styles.ts';
import { loadRulebook, rulebook } from '../rulebook.ts';
import { scenery, sceneryStyles } from '../scenery.ts';
import { tipStyles, useTips, withTerms } from '../tips.ts';
import { dailyBoard, dealtParties, partyStyles } from './parties.ts';
import { lobbyStyles } from './styles.ts';
import './record.ts';
import { EXPEDITION } from '../id.ts';

const SOURCES = [
  { value: 'own', content: 'Your party' },
  { value: 'dealt', content: 'Ready parties' },
  { value: 'daily', content: 'Daily road' },
] as const;
type Source = (typeof SOURCES)[number]['value'];

const DEALT_PARTIES = 3;
const newDeal = (): number[] => Array.from({ length: DEALT_PARTIES }, () => Math.floor(Math.random() * 1e9));

interface Setup {
  person: string;
  tier: number;
  /** The starting abilities last chosen, by character. */
  chosen: Record<string, AbilityId[]>;
}

/** The Expedition tab: the heroes as they will set out, the tier, and the record. */
@customElement('dh-expedition-lobby')
export class ExpeditionLobby extends View {
  static override styles = [sceneryStyles, heroStyles, tipStyles, partyStyles, lobbyStyles];

  @state() private seed = '';
  @state() private showsRecord = false;
  @state() private source: Source = route.value.at(-1) === 'daily' ? 'daily' : 'own';
  /** The seeds of the ready parties, and which of them is chosen. */
  @state() private deal = newDeal();
  @state() private chosenParty = 0;

  private readonly loading = new Task(this, {
    args: () => [],
    task: () => Promise.all([loadRulebook(), request('expedition.record', null)]),
  });
  private readonly mustering = new Task(this, {
    args: () => [roster.value, rulebook.value],
    task: () =>
      query(
        EXPEDITION,
        'muster',
        this.members.map(({ character }) => character),
      ),
  });
  private readonly dealing = new Task(this, {
    args: () => [this.deal],
    task: ([seeds]) => Promise.all(seeds.map((seed) => query(EXPEDITION, 'dealt', seed))),
  });
  private readonly daily = new Task(this, {
    args: () => [localDate()],
    task: ([date]) => query(EXPEDITION, 'daily', date),
  });
  private readonly form: OptionsForm<Setup> = new OptionsForm<Setup>(
    this,
    EXPEDITION,
    { person: '', tier: 1, chosen: {} },
    ({ person }) => ({
      person,
      tier: this.tier,
      members: this.members.map(({ id }) => id),
      abilities: this.members.map((_member, hero) => this.abilitiesOf(hero)),
      ...(this.source === 'dealt' && { dealt: this.deal[this.chosenParty] }),
      ...(this.source === 'daily' && { daily: localDate() }),
      // What is not a number goes as it was typed, for the engine to refuse.
      seed: this.seed.trim() === '' ? null : /^\s*\d+\s*$/.test(this.seed) ? Number(this.seed) : this.seed,
    }),
  );

  constructor() {
    super();
    roster.watch(this);
    useTips(this);
    const [person] = atTheTable();
    if (person) this.form.set({ person });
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
    if (this.source === 'own' && roster.value.entries.length === 0) await roster.change('roster.createStarters', null);
    await this.form.start();
  }

  private setSeed(seed: string): void {
    this.seed = seed;
    this.showsRecord = false;
    if (this.source === 'daily') this.source = 'own';
    void this.form.check();
  }

  private renderHero(hero: HeroView, index: number): TemplateResult {
    const [, first, second, ...more] = hero.skills.map(({ id }) => id as AbilityId);
    const chosen = this.abilitiesOf(index) ?? [first, second];
    const choose = (id: AbilityId): unknown =>
      chosen.includes(id) ||
      this.form.set({ chosen: { ...this.form.value.chosen, [this.members[index].id]: [chosen[1], id] } });
    return html`<li class="hero">
      ${heroHead(hero, figureOf(hero, this.members.at(index)?.id), hero.hp)}
      ${hero.skills.map((skill) => {
        const { id } = skill;
        return id === 'strike' || more.length === 0
          ? skillRow(skill)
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
        Everyone starts afresh, and keeps only their experience. The party carries ${pack.potions} potions.
        ${canChoose ? 'Pick two abilities for each hero who has a choice.' : 'Each level gained adds a choice of starting ability.'}
      </p>`;
  }

  private renderTiers({ tiers }: Rulebook, { highestOpenTier }: ExpeditionRecord): TemplateResult {
    const { form, tier } = this;
    const rules = tiers.slice(1, tier).map(({ rule }) => rule);
    return html`
      <div class="tiers row" role="group" aria-label="Tier">
        ${tiers.map(({ name, rule }, index) => {
          const isOpen = index < highestOpenTier;
          return html`<button
            class="small"
            aria-label="Tier ${index + 1}, ${name}"
            aria-pressed=${tier === index + 1}
            aria-disabled=${!isOpen}
            data-tip=${rule ? `${name}. ${isOpen ? '' : `Win tier ${index} to open it. `}Enemies are stronger. ${rule}` : nothing}
            @click=${() => isOpen && form.set({ tier: index + 1 })}
          >
            ${tier === index + 1 ? `Tier ${tier}: ${name}` : isOpen ? index + 1 : icon(lockIcon)}
          </button>`;
        })}
      </div>
      <p class="rules small" ?hidden=${rules.length === 0}>${withTerms(rules.join(' '))}</p>
    `;
  }

  private renderSetup(book: Rulebook, record: ExpeditionRecord): TemplateResult {
    const { form } = this;
    const twist = this.source === 'daily' && this.daily.value?.twist;
    const scores = record.dailyScores.filter(({ date }) => date === localDate());
    return html`<div class="setup card">
      ${twist ? dailyBoard(twist, scores) : this.renderTiers(book, record)}
      ${playerField({ label: 'Played by', value: form.value.person, placeholder: defaultName(0), error: form.errors.person, change: (person) => form.set({ person }) })}
      ${twist ? '' : textField({ label: 'Seed of the road', value: this.seed, placeholder: 'A new road', error: form.errors.seed, change: (seed) => this.setSeed(seed) })}
    </div>`;
  }

  private renderHeroes({ starters }: Rulebook): unknown {
    if (this.source === 'own' && roster.value.entries.length === 0)
      return html`<ul class="starters" aria-label="The ready-made party">
        ${starters.map((hero) => html`<li><dh-figure .figure=${figureOf(hero)}></dh-figure><b>${hero.name}</b></li>`)}
      </ul>`;
    if (this.source === 'own')
      return this.mustering.value && this.members.length > 0 ? this.renderParty(this.mustering.value) : '';
    const heroes = this.daily.value?.heroes ?? [];
    if (this.source === 'daily')
      return partyCards(
        heroes,
        heroes.map((hero) => figureOf(hero)),
      );
    return html`${dealtParties(this.dealing.value ?? [], this.chosenParty, (party) => (this.chosenParty = party))}
      <p class="note centre">
        A ready party earns feats and tiers, but no experience.
        <button class="small" @click=${() => (this.deal = newDeal())}>Deal again</button>
      </p>`;
  }

  private renderBody(book: Rulebook, record: ExpeditionRecord): TemplateResult {
    if (this.showsRecord)
      return html`<dh-expedition-record
        .record=${record}
        .rulebook=${book}
        @road=${({ detail }: CustomEvent<number>) => this.setSeed(`${detail}`)}
      ></dh-expedition-record>`;
    const region = Math.floor((this.tier - 1) / 4);
    return html`<div class="scene" data-region=${region}>
      ${scenery(region)}
      <div class="pitch">
        <h2>The dragon’s road</h2>
        <p>See what the enemy will do, roll your dice, and put each where it counts.</p>
        ${selectField<Source>({ label: 'Who sets out', inline: true, value: this.source, options: [...SOURCES], change: (source) => (this.source = source) })}
      </div>
      ${this.renderHeroes(book)} ${this.renderSetup(book, record)}
    </div>`;
  }

  override render(): TemplateResult {
    const unfinished = this.loading.value?.[1].unfinished.at(0);
    const isOwn = this.source === 'own';
    const isEmpty = isOwn && roster.value.entries.length === 0;
    return html`<div class="row spread">
        <slot name="tabs"></slot>
        <div class="row">
          <button aria-pressed=${this.showsRecord} @click=${() => (this.showsRecord = !this.showsRecord)}>
            Record
          </button>
          ${unfinished ? html`<button class="primary large" @click=${() => go('match', unfinished)}>Continue</button>` : ''}
          <button
            class=${unfinished ? '' : 'primary large'}
            ?disabled=${!this.loading.value || (isOwn && !isEmpty && this.members.length === 0)}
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
