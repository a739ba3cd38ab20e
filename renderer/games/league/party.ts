import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import leadIcon from '~icons/lucide/chevrons-left';
import movesIcon from '~icons/lucide/list-checks';
import { capitalize } from '../../../engine/core/words.ts';
import type { BoxCard, Estimate, PokemonCard } from '../../../engine/league/types.ts';
import type { RunAt } from '../../../preload/games/league.ts';
import { attempt, call } from '../../ui/bridge.ts';
import { askPlayer } from '../../ui/dialog.ts';
import { takeFocus } from '../../ui/focus.ts';
import { vars } from '../../ui/format.ts';
import { iconButton } from '../../ui/icon.ts';
import { Job } from '../../ui/job.ts';
import { enterMatch } from '../../ui/match/options-form.ts';
import { jobStatus } from '../../ui/states.ts';
import { typeChips } from '../pokemon/scene/types.ts';
import { portrait } from './drawings.ts';
import './moves-dialog.ts';
import { partyStyles } from './party-styles.ts';
import { backdropOf, duelMarks, sprite, stepStyles } from './pieces.ts';
import { RunPage } from './run-page.ts';

/** Below this chance a better party is urged, and Ironman asks before the battle. */
const RISKY = 0.5;

const moveNames = ({ moves }: PokemonCard): string => moves.map(({ name }) => name).join(', ');

/** A few hundred trials cannot show that a battle is certain. */
function chanceWords({ chance }: Estimate): string {
  if (chance > 0.99) return 'Over 99%';
  return chance < 0.01 ? 'Under 1%' : `${Math.round(100 * chance)}%`;
}

/** Before a battle: the opponent's team, the party to meet it, and that party's chance. */
@customElement('dh-league-party')
export class PartyPage extends RunPage {
  static override styles = [stepStyles, partyStyles];

  @state() private picked?: number[];
  @state() private suggested?: number[];
  /** The place of the Pokémon whose moves are open. */
  @state() private editing: number | null = null;

  private readonly estimate = new Job<RunAt & { party: number[] }, Estimate>(
    this,
    () => (this.party.length > 0 ? { ...this.at, party: this.party } : undefined),
    (asked, ticket) => call('league.estimate', { ...asked, ticket }),
  );

  private get at(): RunAt {
    return { id: this.run.id, revision: this.run.revision };
  }

  private get party(): number[] {
    return this.picked ?? this.run.view.party;
  }

  private toggle(place: number): void {
    const { party } = this;
    if (party.includes(place)) this.picked = party.filter((other) => other !== place);
    // In a full party it takes the last place.
    else this.picked = [...party.slice(0, this.run.view.next.largestParty - 1), place];
  }

  private async suggest(): Promise<void> {
    const party = await attempt('league.suggest', this.at);
    if (party) this.picked = this.suggested = party;
  }

  private async fight(): Promise<void> {
    const { value } = this.estimate;
    if (this.run.mode === 'ironman' && value && value.chance < RISKY) {
      const text = `Its chance is ${chanceWords(value).toLowerCase()}, and a loss ends this run.`;
      if ((await askPlayer('Battle with this party?', text, ['Battle anyway'])) === null) return;
    }
    await enterMatch(() => attempt('league.fight', { ...this.at, party: this.party }));
  }

  private renderOpponent(): TemplateResult {
    const { next, tries, stop } = this.run.view;
    const threat = this.estimate.value?.threat?.place;
    const foe = (pokemon: PokemonCard, place: number): TemplateResult =>
      html`<li class="foe" title="${pokemon.name} knows ${moveNames(pokemon)}.">
        ${sprite(pokemon)}
        <span class="label card ${place === threat ? 'threat' : ''}">
          <b class="clip">${pokemon.name}</b>
          <span class="soft">Level ${pokemon.level}</span> ${typeChips(pokemon.types)}
          <span class="unseen">It knows ${moveNames(pokemon)}.</span>
        </span>
      </li>`;
    const losses = tries.at(stop);
    return html`<div class="scenery opponent" .style=${backdropOf(next.id)}>
      <div class="row tight">
        ${portrait(next.portrait)}
        <div class="card speech">
          <h2 tabindex="-1" ${takeFocus()}>${next.opponent} <span class="soft">· ${next.place}</span></h2>
          <p class="small">“${next.greeting}”</p>
        </div>
        <span class="chips stack tight">
          <span class="chip">Difficulty: ${capitalize(next.computer)}</span>
          ${losses ? html`<span class="chip gold">Try ${losses + 1}</span>` : ''}
        </span>
      </div>
      <ul class="foes" aria-label="${next.opponent}'s team" .style=${vars({ foes: next.team.length })}>
        ${next.team.map(foe)}
      </ul>
    </div>`;
  }

  private renderOwn(pokemon: BoxCard, place: number): TemplateResult {
    const { party } = this;
    const order = party.indexOf(place);
    const lead = (): unknown => (this.picked = [place, ...party.filter((other) => other !== place)]);
    return html`<li class="own">
      <button
        class="pick"
        aria-pressed=${order >= 0}
        title="${pokemon.name} (${pokemon.types.join(', ')}) knows ${moveNames(pokemon)}."
        @click=${() => this.toggle(place)}
      >
        ${sprite(pokemon)} <span class="clip">${pokemon.name}</span> ${duelMarks(pokemon, this.run.view.next.team)}
        ${order >= 0 ? html`<span class="order chip gold">${order === 0 ? 'Lead' : order + 1}</span>` : ''}
      </button>
      <span class="tools">
        ${iconButton(movesIcon, `${pokemon.name}'s moves`, () => (this.editing = place))}
        ${order > 0 ? iconButton(leadIcon, `Lead with ${pokemon.name}`, lead) : ''}
      </span>
    </li>`;
  }

  private renderEstimate(): TemplateResult {
    const { estimate, party } = this;
    if (party.length === 0) return html`<p>Press a Pokémon to put it in the party.</p>`;
    const found = estimate.status === 'failed' ? undefined : (estimate.value ?? estimate.latest);
    if (!found) return html`<div class="grow">${jobStatus(estimate, 'Trying out the party')}</div>`;
    const { threat, interval, battles } = found;
    const [least, most] = interval.map((share) => Math.round(100 * share));
    const danger = threat && `${this.run.view.next.team[threat.place].name}${threat.move ? `'s ${threat.move}` : ''}`;
    const toll =
      threat &&
      (threat.knockouts < 0.25
        ? 'It seldom knocks one of yours out.'
        : threat.knockouts < 0.75
          ? 'It often knocks one of yours out.'
          : `It knocks out about ${Math.round(threat.knockouts)} of yours.`);
    return html`<b class="chance display number" title="Between ${least}% and ${most}%, from ${battles} quick battles."
        >${chanceWords(found)}</b
      >
      <p class="small">
        <b>Estimated chance of winning, with good play.</b>
        ${threat ? `The greatest threat is ${danger}. ${toll}` : 'Nothing there threatens this party.'}
      </p>`;
  }

  private renderMoves(of: number): TemplateResult {
    const choose = ({ detail }: CustomEvent<string[] | null>): void => {
      this.editing = null;
      this.act({ type: 'moves', of, moves: detail });
    };
    return html`<dh-league-moves
      .pokemon=${this.run.view.box[of]}
      @choose=${choose}
      @close=${() => (this.editing = null)}
    ></dh-league-moves>`;
  }

  override render(): TemplateResult {
    const { box, next, party: usual } = this.run.view;
    const { party } = this;
    const isRisky = (this.estimate.value?.chance ?? 1) < RISKY;
    // A long box scrolls, so the party comes first, and then the newest. A press moves nobody.
    const shown = [...new Set([...(this.suggested ?? usual), ...[...box.keys()].reverse()])];
    return html`${this.renderOpponent()}
      <div class="row spread">
        <h3>Your party: ${party.length} of ${next.largestParty}, level ${next.level}</h3>
        <span class="soft small">▲ good, ▽ poor against theirs</span>
        <button
          class="small ${isRisky && !this.picked ? 'primary' : ''}"
          ?hidden=${box.length === 1}
          @click=${this.suggest}
        >
          Suggest a party
        </button>
      </div>
      <ul
        class="box ${box.length > 8 ? 'crowded' : ''}"
        aria-label="Your Pokémon"
        .style=${vars({ count: box.length })}
      >
        ${shown.map((place) => this.renderOwn(box[place], place))}
      </ul>
      <div class="main-actions card row tight">
        <div class="estimate grow row tight" role="status" aria-busy=${this.estimate.status === 'running'}>
          ${this.renderEstimate()}
        </div>
        <button class="primary gold large" ?disabled=${party.length === 0} @click=${this.fight}>Battle!</button>
      </div>
      ${this.editing === null ? '' : this.renderMoves(this.editing)}`;
  }
}
