import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { SIDES, type Side } from '../../../../engine/core/sides.ts';
import type { Squad, Flag, Situation, Staged, Standing } from '../../../../engine/pokemon/teams/situation/model.ts';
import type { Member, Status } from '../../../../engine/pokemon/teams/team.ts';
import { query } from '../../../ui/bridge.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { checkbox, selectField } from '../../../ui/fields.ts';
import { gameJob } from '../../../ui/job.ts';
import { View } from '../../../ui/view.ts';
import { STATUS_LOOKS } from '../teams/battle/marks.ts';
import { LAB_NAMES } from './names.ts';
import { advanceTo } from './store.ts';
import { teamChoices } from './team-choices.ts';

const STAGES: Record<Staged, string> = {
  atk: 'Attack',
  def: 'Defense',
  spa: 'Special',
  spe: 'Speed',
  accuracy: 'Accuracy',
  evasion: 'Evasion',
};
const FLAGS: Partial<Record<Flag, string>> = {
  reflect: 'Reflect',
  lightscreen: 'Light Screen',
  mustrecharge: 'Must recharge',
  confusion: 'Confused',
};
const CONDITIONS: (Pick<Standing, 'status' | 'isResting'> & { name: string })[] = [
  { name: 'Healthy', status: null, isResting: false },
  ...Object.entries(STATUS_LOOKS).map(([status, { name }]) => ({ name, status: status as Status, isResting: false })),
  { name: 'Resting', status: 'slp', isResting: true },
];

/** A whole number that is kept within its limits once it has been typed. It is not `live`, or a redraw would undo the typing. */
function numberInput(
  label: string,
  value: number,
  [min, max]: number[],
  change: (value: number) => void,
): TemplateResult {
  const read = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    input.valueAsNumber = Math.max(min, Math.min(max, Math.round(input.valueAsNumber) || 0));
    change(input.valueAsNumber);
  };
  return html`<input
    type="number"
    aria-label=${label}
    min=${min}
    max=${max}
    .value=${String(value)}
    @change=${read}
  />`;
}

/** Edits a position. It fires `close`, with the position if it is to be used. */
@customElement('dh-lab-set-up')
export class SetUp extends View {
  static override styles = css`
    :host {
      --width: 1000px;
    }
    .squads {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
      gap: var(--space-4);
    }
    th,
    td {
      padding: 2px;
      font-size: var(--text-s);
    }
    :is(td, .stages) :is(select, input[type='number']) {
      min-height: 28px;
      padding-block: 0;
    }
    .effects {
      column-gap: var(--space-4);
    }
    td select {
      width: 100%;
    }
    input[type='number'] {
      width: 4.4em;
      padding-inline: 6px 2px;
    }
  `;

  @property({ attribute: false }) situation!: Situation;
  private readonly teams = teamChoices(this);
  private readonly inspected = gameJob(this, ['teams', 'inspectSituation'], () => ({ situation: this.situation }));

  private edit(side: Side, change: (squad: Squad) => unknown): void {
    const situation = structuredClone(this.situation);
    change(situation.squads[side]);
    this.situation = situation;
  }

  private async setTeam(side: Side, members: Member[]): Promise<void> {
    const [fresh] = (await query('teams', 'opening', [members, members])).squads;
    this.edit(side, (squad) => Object.assign(squad, fresh, { lastMove: undefined }));
  }

  private renderStanding(side: Side, standing: Standing, place: number): TemplateResult {
    const { member, health, status, slept, isResting } = standing;
    const whose = `${LAB_NAMES[side]}'s ${member.species}`;
    const set = (changes: Partial<Standing>): void =>
      this.edit(side, (squad) => {
        Object.assign(squad.team[place], changes);
        if (place === squad.active && 'status' in changes) squad.passing.penalties = undefined;
      });
    const setCondition = ({ target }: Event): void => {
      const { status, isResting } = CONDITIONS[(target as HTMLSelectElement).selectedIndex];
      set({ status, isResting, slept: 0 });
    };
    const sendOut = (): void =>
      this.edit(side, (squad) => Object.assign(squad, { active: place, passing: { stages: {}, flags: [] } }));
    return html`<tr>
      <th scope="row">
        <label class="row tight" title=${member.moves.join(', ')}>
          <input
            type="radio"
            name="out-${side}"
            .checked=${live(place === this.situation.squads[side].active)}
            @change=${sendOut}
          />
          ${member.species}
        </label>
      </th>
      <td>
        ${numberInput(`Health of ${whose}`, Math.ceil(100 * health - 1e-9), [0, 100], (hp) => set({ health: hp / 100 }))}
      </td>
      <td>
        <select aria-label="Status of ${whose}" @change=${setCondition}>
          ${CONDITIONS.map((one) => html`<option .selected=${live(one.status === status && one.isResting === isResting)}>${one.name}</option>`)}
        </select>
      </td>
      <td>
        ${status === 'slp' ? numberInput(`Turns slept by ${whose}`, slept, [0, 9], (turns) => set({ slept: turns })) : ''}
      </td>
    </tr>`;
  }

  private renderPassing(side: Side): TemplateResult {
    const { stages, flags, substitute } = this.situation.squads[side].passing;
    const stage = ([stat, name]: [Staged, string]): TemplateResult =>
      html`<label class="field small"
        >${name}
        ${numberInput(`${name} stage of ${LAB_NAMES[side]}`, stages[stat] ?? 0, [-6, 6], (value) =>
          this.edit(side, ({ passing }) => (passing.stages[stat] = value)),
        )}</label
      >`;
    const flag = ([id, label]: [Flag, string]): TemplateResult => {
      const others = flags.filter((other) => other !== id);
      const change = (isOn: boolean): void =>
        this.edit(side, ({ passing }) => (passing.flags = isOn ? [...others, id] : others));
      return checkbox({ label, value: flags.includes(id), change });
    };
    const setSubstitute = (isOn: boolean): void =>
      this.edit(side, ({ passing }) => (passing.substitute = isOn ? 1 : undefined));
    return html`<div class="stages row tight">${(Object.entries(STAGES) as [Staged, string][]).map(stage)}</div>
      <div class="effects row small">
        ${(Object.entries(FLAGS) as [Flag, string][]).map(flag)}
        ${checkbox({ label: 'Substitute', value: Boolean(substitute), change: setSubstitute })}
      </div>`;
  }

  private renderSquad(side: Side): TemplateResult {
    const { saved = [], readyMade = [] } = this.teams.value ?? {};
    const teams = [...saved, ...readyMade].map(({ name, members }) => ({ value: members, content: name }));
    return html`<section class="stack tight" aria-label=${LAB_NAMES[side]}>
      ${selectField<Member[] | null>({
        label: `${LAB_NAMES[side]}'s team`,
        value: null,
        options: [{ value: null, content: 'As below, or choose another…' }, ...teams],
        change: (members) => members && this.setTeam(side, members),
      })}
      <table>
        <thead>
          <tr>
            ${['Which is out', 'Health, %', 'Status', 'Turns slept'].map((name) => html`<th>${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${this.situation.squads[side].team.map((standing, place) => this.renderStanding(side, standing, place))}
        </tbody>
      </table>
      <h3 class="eyebrow">Stat stages and effects of the one that is out</h3>
      ${this.renderPassing(side)}
    </section>`;
  }

  override render(): TemplateResult {
    const { latest, error } = this.inspected;
    const isOver = latest?.view && latest.winner !== undefined;
    const problem = error || latest?.problems[0] || (isOver ? 'Each side needs a Pokémon that has not fainted.' : '');
    return html`<dh-dialog heading="Set up a position" @close=${() => this.emit('close')}>
      <div class="squads">${SIDES.map((side) => this.renderSquad(side))}</div>
      <p slot="actions" class="error grow" role="alert" .textContent=${problem}></p>
      <button
        slot="actions"
        class="primary"
        aria-disabled=${problem !== ''}
        @click=${() => problem || this.emit('close', this.situation)}
      >
        Study it
      </button>
    </dh-dialog>`;
  }
}

export async function setUp(situation: Situation): Promise<void> {
  const edited = await showDialog<Situation | null>(
    (close) =>
      html`<dh-lab-set-up
        .situation=${situation}
        @close=${({ detail }: CustomEvent<Situation | null>) => close(detail)}
      ></dh-lab-set-up>`,
  );
  if (edited) advanceTo(edited);
}
