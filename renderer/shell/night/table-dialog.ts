import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import addIcon from '~icons/lucide/plus';
import removeIcon from '~icons/lucide/x';
import { personFigure } from '../../../cast/heroes.ts';
import type { Look } from '../../../cast/look.ts';
import { sameName } from '../../../engine/core/seats.ts';
import { attempt, call } from '../../ui/bridge.ts';
import { portraitOf } from '../../ui/cast/figure.ts';
import '../../ui/cast/look-picker.ts';
import { showDialog } from '../../ui/dialog.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { atTheTable, people, playerLook } from '../../ui/players/people.ts';
import { View } from '../../ui/view.ts';

const SEATS = 6;
const GOALS = [2, 3, 5];

/** Says who is playing. Every change is saved at once. */
@customElement('dh-table-dialog')
export class TableDialog extends View {
  static override styles = css`
    dh-dialog {
      --width: 42rem;
    }
    .seated {
      justify-content: center;
    }
    .seated li {
      position: relative;
    }
    .seated li > .square {
      position: absolute;
      top: 0;
      right: 0;
    }
    button.player {
      --figure: 76px;
      flex-direction: column;
      gap: 0;
      width: 90px;
      padding: var(--space-1);
    }
    button.player span {
      max-width: 100%;
    }
  `;

  @state() private typed = '';
  @state() private problem = '';
  @state() private known: string[] = [];
  /** Whose look is being changed. */
  @state() private dressing?: string;
  @state() private hasNight = true;

  constructor() {
    super();
    people.watch(this);
    void attempt('players.names', null).then((known) => (this.known = known?.names ?? []));
    void attempt('night.score', null).then((night) => (this.hasNight = Boolean(night && !night.isWon)));
  }

  private async seat(names: string[]): Promise<boolean> {
    const answer = await call('players.setTable', { names });
    this.problem = answer.ok ? '' : answer.error.message;
    return answer.ok;
  }

  /** A name that is typed but not yet added is not left behind. */
  private async addTyped(): Promise<boolean> {
    const { typed } = this;
    if (typed.trim() === '') return true;
    this.typed = '';
    const isSeated = await this.seat([...atTheTable(), typed]);
    if (!isSeated) this.typed = typed;
    return isSeated;
  }

  private async finish(goal?: number): Promise<void> {
    if (!(await this.addTyped())) return;
    if (goal === undefined || (await attempt('night.start', { goal })) === null) this.emit('close');
  }

  private renderSeat(name: string): TemplateResult {
    return html`<li>
      <button
        class="player quiet"
        title="Change how ${name} looks"
        aria-pressed=${this.dressing === name}
        @click=${() => (this.dressing = this.dressing === name ? undefined : name)}
      >
        ${portraitOf(personFigure(playerLook(name)))} <span class="clip">${name}</span>
      </button>
      ${iconButton(removeIcon, `${name} is not playing`, () => this.seat(atTheTable().filter((other) => other !== name)))}
    </li>`;
  }

  private renderAdding(seated: string[]): TemplateResult {
    const absent = this.known.filter((name) => !seated.some((other) => sameName(name, other))).slice(0, 8);
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.addTyped();
    };
    return html`<form class="row tight" @submit=${submit}>
        <input
          class="grow"
          type="text"
          aria-label="Name"
          placeholder="Type a name"
          autofocus
          .value=${live(this.typed)}
          @input=${(event: Event) => (this.typed = (event.target as HTMLInputElement).value)}
        />
        <button>${icon(addIcon)} Add</button>
      </form>
      <div class="row" ?hidden=${absent.length === 0}>
        ${absent.map((name) => html`<button class="small" @click=${() => this.seat([...seated, name])}>${icon(addIcon)} ${name}</button>`)}
      </div>`;
  }

  override render(): TemplateResult {
    const seated = atTheTable();
    const dressing = seated.find((name) => name === this.dressing);
    const dress = ({ detail: look }: CustomEvent<Look>): unknown =>
      dressing && attempt('players.setLook', { name: dressing, look });
    return html`<dh-dialog heading="Who is playing?" @close=${() => this.emit('close')}>
      <div class="stack">
        <p class="soft">
          Every game starts with these names.${seated.length > 0 ? ' Press a figure to change how it looks.' : ''}
        </p>
        <ul class="seated row" aria-label="At the table" ?hidden=${seated.length === 0}>
          ${seated.map((name) => this.renderSeat(name))}
        </ul>
        ${seated.length < SEATS ? this.renderAdding(seated) : ''}
        <p class="bad" role="alert" ?hidden=${!this.problem}>${this.problem}</p>
        ${dressing ? html`<dh-look-picker .look=${playerLook(dressing)} @look=${dress}></dh-look-picker>` : ''}
        <div class="card row" ?hidden=${seated.length < 2 || this.hasNight}>
          <p class="grow">
            <b>Make it a games night?</b><br /><span class="small soft"
              >Every game that you play against each other counts.</span
            >
          </p>
          ${GOALS.map((goal) => html`<button @click=${() => this.finish(goal)}>First to ${goal} wins</button>`)}
        </div>
      </div>
      <button slot="actions" class="primary" @click=${() => this.finish()}>Done</button>
    </dh-dialog>`;
  }
}

export function askWhoIsPlaying(): Promise<void> {
  return showDialog((close) => html`<dh-table-dialog @close=${() => close()}></dh-table-dialog>`);
}
