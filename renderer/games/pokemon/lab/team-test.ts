import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import swordsIcon from '~icons/lucide/swords';
import type { TestAsked } from '../../../../engine/pokemon/teams/lab/model.ts';
import type { Team } from '../../../../engine/pokemon/teams/team.ts';
import type { ReplayPlayer } from '../../../../preload/games/replays.ts';
import { attempt, call } from '../../../ui/bridge.ts';
import { segments, selectField } from '../../../ui/fields.ts';
import { gameJob, Job } from '../../../ui/job.ts';
import { boardLayout } from '../../../ui/match/layout.ts';
import { busyState, emptyState, failedState } from '../../../ui/states.ts';
import '../../../ui/bar.ts';
import '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { teamChoices, type TeamChoices } from './team-choices.ts';
import { renderReport, reportStyles } from './team-report.ts';

const BATTLES = [50, 200, 1000].map((value) => ({ value, content: String(value) }));
/** So many of the names in the replays are offered, those with the most first. */
const MOST_NAMES = 5;

interface Rivals {
  name: string;
  load(): TestAsked['rivals'] | Promise<Team[] | undefined>;
}

/** Showdown keeps a team's folder in its name, as in `Old/Guard`. */
const folderOf = ({ name }: Team): string => name.slice(0, Math.max(0, name.lastIndexOf('/')));

function rivalsAmong({ saved, readyMade }: TeamChoices, names: ReplayPlayer[]): Rivals[] {
  const folders = [...new Set(saved.map(folderOf))].filter(Boolean);
  return [
    { name: 'The ready-made teams', load: () => readyMade },
    { name: 'Ladder teams', load: () => 'ladder' },
    ...(saved.length > 0 ? [{ name: 'All my teams', load: () => saved }] : []),
    ...folders.map((folder) => ({
      name: `My folder ${folder}`,
      load: () => saved.filter((team) => folderOf(team) === folder),
    })),
    ...names
      .slice(0, MOST_NAMES)
      .map(({ name }) => ({ name: `Opponents of ${name} in replays`, load: () => attempt('lab.opponents', { name }) })),
  ];
}

/** The computer plays a team against many others, and says how it fares. */
@customElement('dh-team-test')
export class TeamTest extends View {
  static override styles = [
    boardLayout,
    reportStyles,
    css`
      .layout {
        grid-template-columns: minmax(0, 1fr) clamp(300px, 26%, 400px);
        min-height: 420px;
      }
      .report {
        position: relative;
        flex: 1 1 0;
        overflow: auto;
      }
      .side {
        overflow-y: auto;
      }
      .side .card {
        gap: var(--space-2);
      }
      select {
        width: 100%;
        overflow: hidden;
        white-space: nowrap;
      }
      @media (max-width: 760px) {
        .layout {
          grid-template-columns: minmax(0, 1fr);
        }
        .side {
          order: -1;
          overflow: visible;
        }
        .report {
          flex: none;
        }
      }
    `,
  ];

  /** Indexes into the menus. No second version is -1. */
  @state() private form = { team: 0, other: -1, rivals: 0, battles: 200 };
  @state() private asked?: TestAsked;
  private readonly teams = teamChoices(this);
  private readonly names = new Job<null, ReplayPlayer[]>(
    this,
    () => null,
    (_, ticket) => call('replays.players', { ticket }),
  );
  private readonly test = gameJob(this, ['teams', 'testTeams'], () => this.asked, 'background');

  private async start(teams: Team[], rivals: Rivals[]): Promise<void> {
    const { team, other, battles } = this.form;
    const met = await rivals[this.form.rivals].load();
    if (!met) return;
    // The same seed every time, so that tests made one after another can be compared too.
    this.asked = { versions: [teams[team], ...(other < 0 ? [] : [teams[other]])], rivals: met, battles, seed: 1 };
    this.test.retry();
  }

  private renderForm(choices: TeamChoices): TemplateResult {
    const { form } = this;
    const teams = [...choices.saved, ...choices.readyMade];
    const rivals = rivalsAmong(choices, this.names.value ?? []);
    const isRunning = this.test.status === 'running';
    const menu = (label: string, key: keyof typeof form, listed: { name: string }[], none = ''): TemplateResult =>
      selectField({
        label,
        value: form[key],
        options: [
          ...(none ? [{ value: -1, content: none }] : []),
          ...listed.map(({ name }, value) => ({ value, content: name })),
        ],
        change: (value) => (this.form = { ...form, [key]: value }),
      });
    return html`${menu('Team', 'team', teams)} ${menu('Compare with', 'other', teams, 'No other version')}
      ${menu('Against', 'rivals', rivals)}
      ${segments({ label: 'Battles', value: form.battles, options: BATTLES, change: (battles) => (this.form = { ...form, battles }) })}
      <button class="primary main-actions" @click=${() => (isRunning ? this.test.cancel() : this.start(teams, rivals))}>
        ${isRunning ? 'Stop' : 'Run the test'}
      </button>`;
  }

  private renderReport(): TemplateResult {
    const { value, status, error, share } = this.test;
    const about =
      'A quick computer plays both sides, and each of your Pokémon takes its turn to lead. 200 battles take about a minute.';
    if (status === 'failed') return failedState('The test could not be run', error);
    if (!value)
      return status === 'running'
        ? busyState('Playing the first battle…')
        : emptyState(swordsIcon, 'How good is your team?', about);
    const bar = html`<dh-bar
      kind="progress"
      label="Battles played"
      .value=${Math.round(100 * share)}
      .max=${100}
    ></dh-bar>`;
    return html`<div class="stack">
      ${renderReport(value, status === 'running')} ${status === 'running' ? bar : ''}
    </div>`;
  }

  override render(): TemplateResult {
    const { value, error } = this.teams;
    return html`<div class="layout">
      <div class="main">
        <section class="report card" aria-label="Results" tabindex="0">${this.renderReport()}</section>
      </div>
      <div class="side">
        <slot></slot>
        <section class="card stack" aria-label="Team test">
          ${error ? failedState('Your teams could not be read', error) : value && this.renderForm(value)}
        </section>
        <dh-toasts beside></dh-toasts>
      </div>
    </div>`;
  }
}
