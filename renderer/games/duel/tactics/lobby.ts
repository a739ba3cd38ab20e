import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import scalesIcon from '~icons/lucide/scale';
import { defaultName } from '../../../../engine/core/seats.ts';
import { bothSides, otherSide, type Pair, type Side } from '../../../../engine/core/sides.ts';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Fighter } from '../../../../engine/duel/model.ts';
import type { Opponent, Position, TacticsOptions } from '../../../../engine/duel/tactics/model.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import { query } from '../../../ui/bridge.ts';
import { backdrop } from '../../../ui/cast/backdrop.ts';
import { onSubmit, selectField } from '../../../ui/fields.ts';
import { takeFocus } from '../../../ui/focus.ts';
import { icon } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { OptionsForm } from '../../../ui/match/options-form.ts';
import { atTheTable, peopleLoaded, playerColour } from '../../../ui/players/people.ts';
import { playerField } from '../../../ui/players/player-field.ts';
import { jobStatus } from '../../../ui/states.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { heroOf, rosterFor, tacticsFigure } from '../figures.ts';
import { fighterCard, fighterNumbers, isLike, lobbyStyles } from '../lobby-parts.ts';
import './odds.ts';

type Options = Omit<TacticsOptions, 'memory'>;
type Seated = Options['fighters'][0];

const USUAL = { hp: 14, hit: 12, die: 6, character: null };
const OPPONENTS: Record<Opponent, { name: string; about: string }> = {
  easy: { name: 'Easy', about: 'Easy has a habit. Can you spot it, and punish it?' },
  perfect: { name: 'Perfect', about: 'Perfect mixes its stances so well that nobody can outguess it.' },
  reader: { name: 'Reader', about: 'Reader learns your habits, and tells you what it has noticed.' },
  person: { name: 'A friend', about: '' },
};

/** Where a match of Tactics is set up, with its odds following every edit. */
@customElement('dh-tactics')
export class TacticsLobby extends View {
  static override styles = [
    lobbyStyles,
    css`
      .side {
        --figure: clamp(56px, 64vh - 256px, 300px);
      }
      .side > .card {
        gap: var(--space-2);
        padding: var(--space-3);
      }
      .who {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
        gap: var(--space-2);
        min-height: 3.65rem;
      }
      .who > p {
        align-self: center;
      }
      .who select {
        overflow: hidden;
      }
      .terms {
        gap: var(--space-2) var(--space-4);
        padding: var(--space-3);
      }
      .choices {
        width: fit-content;
        margin-inline: auto;
        gap: var(--space-1) var(--space-4);
        padding: var(--space-1) var(--space-3);
      }
    `,
  ];

  private readonly roster = rosterFor(this);
  private readonly form = new OptionsForm<Options>(this, 'tactics', {
    fighters: bothSides(() => ({ name: '', ...USUAL })),
    opponent: 'easy',
    bestOf: 1,
  });
  /** The fighters that are being made even. An edit of either calls that off. */
  @state() private evening?: Pair<Fighter>;
  private readonly fair = gameJob(this, ['tactics', 'fairHealth'], () =>
    this.evening === this.form.value.fighters ? this.evening : undefined,
  );

  override async firstUpdated(): Promise<void> {
    await peopleLoaded;
    const names = atTheTable();
    if (names.length === 0) return;
    const { fighters, opponent } = this.form.value;
    const computer = opponent === 'person' ? 'easy' : opponent;
    this.form.set({
      fighters: bothSides((side) => ({ ...fighters[side], name: names.at(side) ?? '' })),
      opponent: names.length > 1 ? 'person' : computer,
    });
  }

  override updated(): void {
    const found = this.fair.value;
    const { fighters } = this.form.value;
    if (!found || this.evening !== fighters) return;
    this.form.set({ fighters: bothSides((side) => ({ ...fighters[side], hp: found.hp[side] })) });
    if (!found.isFair) toast('No hit points can make these two even. This is as near as they come.');
    else if (fighters.every(({ hp }, side) => hp === found.hp[side])) toast('These two are even already.');
  }

  private change(side: Side, changes: Partial<Seated>): void {
    const { fighters } = this.form.value;
    this.form.set({
      fighters: bothSides((each) => (each === side ? { ...fighters[side], ...changes } : fighters[each])),
    });
  }

  private async send(side: Side, entry: RosterEntry | undefined): Promise<void> {
    const fighter = entry && { ...(await query('tactics', 'fighter', entry.character)), character: heroOf(entry) };
    this.change(side, fighter ?? USUAL);
  }

  private personAt(side: Side): string {
    return this.form.value.fighters[side].name.trim() || defaultName(side);
  }

  private isPersonAt(side: Side): boolean {
    return side === 0 || this.form.value.opponent === 'person';
  }

  private nameAt(side: Side): string {
    const { fighters, opponent } = this.form.value;
    return fighters[side].character?.name ?? (this.isPersonAt(side) ? this.personAt(side) : capitalize(opponent));
  }

  private renderWho(side: Side): TemplateResult {
    const { value, errors } = this.form;
    const isTogether = value.opponent === 'person';
    if (side === 1 && !isTogether) return html`<p class="small soft centre">${OPPONENTS[value.opponent]?.about}</p>`;
    return playerField({
      label: isTogether ? ['Left player', 'Right player'][side] : 'Your name',
      value: value.fighters[side].name,
      placeholder: defaultName(side),
      others: isTogether ? [this.personAt(otherSide(side))] : [],
      error: errors[`fighters.${side}.name`],
      change: (name) => this.change(side, { name }),
    });
  }

  private renderCharacters(side: Side): unknown {
    const entries = this.roster.value ?? [];
    const { character } = this.form.value.fighters[side];
    if (entries.length === 0 && !character) return '';
    const chosen = entries.find((entry) => JSON.stringify(heroOf(entry)) === JSON.stringify(character));
    // The lobby remembers its last fighter, who may have changed or left the roster since.
    const former = character && !chosen ? [{ value: 'former', content: `${character.name}, as last time` }] : [];
    return selectField({
      label: 'Fights as',
      id: `character-${side}`,
      value: chosen?.id ?? (character ? 'former' : ''),
      options: [
        { value: '', content: 'The usual fighter' },
        ...former,
        ...entries.map(({ id, character }) => ({ value: id, content: character.name })),
      ],
      change: (id) =>
        id !== 'former' &&
        void this.send(
          side,
          entries.find((entry) => entry.id === id),
        ),
    });
  }

  private renderFighter(side: Side): TemplateResult {
    const { value, errors } = this.form;
    const named = bothSides((each) => ({ ...value.fighters[each], name: this.personAt(each) }));
    const change = (changes: Partial<Fighter>): void => this.change(side, changes);
    return fighterCard(
      side,
      tacticsFigure({ fighters: named, opponent: value.opponent }, side),
      html`<div class="who">${this.renderWho(side)}${this.renderCharacters(side)}</div>
        ${fighterNumbers({ side, fighter: value.fighters[side], mostHp: 60, errors, change })}`,
    );
  }

  private renderChoices(): TemplateResult {
    const { form } = this;
    return html`<div class="choices card row centre">
      ${selectField({
        label: 'Play against',
        inline: true,
        value: form.value.opponent,
        options: Object.entries(OPPONENTS).map(([value, { name }]) => ({ value: value as Opponent, content: name })),
        change: (opponent) => form.set({ opponent }),
      })}
      ${selectField<Options['bestOf']>({
        label: 'Match',
        inline: true,
        value: form.value.bestOf,
        options: [
          { value: 1, content: 'One duel' },
          { value: 3, content: 'Best of three' },
        ],
        change: (bestOf) => form.set({ bestOf }),
      })}
    </div>`;
  }

  private renderOdds(): unknown {
    const { valid, errors } = this.form;
    if (Object.keys(errors).length > 0) return html`<p class="soft">Mend the marked fields to see the odds.</p>`;
    if (this.fair.status !== 'idle' && this.fair.status !== 'done') return jobStatus(this.fair, 'Making it fair');
    if (!valid) return '';
    const { fighters, bestOf } = valid;
    const position: Position = {
      fighters,
      bestOf,
      wins: [0, 0],
      hp: bothSides((side) => fighters[side].hp),
      last: null,
    };
    return html`<dh-tactics-odds
      .position=${position}
      .names=${bothSides((side) => this.nameAt(side))}
      .colours=${bothSides((side) => (this.isPersonAt(side) ? playerColour(this.personAt(side)) : undefined))}
    ></dh-tactics-odds>`;
  }

  private renderButtons(): TemplateResult {
    const { form } = this;
    const { fighters } = form.value;
    const areUsual = fighters.every((fighter) => isLike(fighter, USUAL) && !fighter.character);
    const canEven = !isLike(...fighters) && Object.keys(form.errors).length === 0;
    const reset = (): void => form.set({ fighters: bothSides((side) => ({ ...fighters[side], ...USUAL })) });
    return html`<div class="row centre">
      <button type="button" aria-disabled=${!canEven} @click=${() => canEven && (this.evening = fighters)}>
        ${icon(scalesIcon)} Make it fair
      </button>
      <button type="button" aria-disabled=${areUsual} @click=${reset}>Usual fighters</button>
      <button class="primary large" ${takeFocus()}>Fight!</button>
    </div>`;
  }

  override render(): TemplateResult {
    return html`<div class="lobby">
      <form
        class="felt staged stack"
        aria-label="New match of Tactics"
        novalidate
        @submit=${onSubmit(() => this.form.start())}
      >
        ${this.renderChoices()} ${backdrop('arena')}
        <div class="sides">${this.renderFighter(0)}<span class="versus display">vs</span>${this.renderFighter(1)}</div>
        <div class="terms card row centre">
          <div class="odds">${this.renderOdds()}</div>
          ${this.renderButtons()}
        </div>
      </form>
    </div>`;
  }
}
