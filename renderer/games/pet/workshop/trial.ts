import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import restartIcon from '~icons/lucide/rotate-ccw';
import { capitalize, formatNumber } from '../../../../engine/core/words.ts';
import type { TrialMove } from '../../../../engine/pet/workshop/trial.ts';
import type { WorkshopView } from '../../../../preload/games/pet-workshop.ts';
import '../../../ui/bar.ts';
import { iconButton } from '../../../ui/icon.ts';
import { whileConnected } from '../../../ui/store.ts';
import { View } from '../../../ui/view.ts';
import '../art/room.ts';
import '../care.ts';
import type { Carer } from '../care.ts';
import { poseOfAction } from './poses.ts';
import { trialPaused, workshop } from './store.ts';

const TICK_MS = 1000;

const move = (move: TrialMove): Promise<boolean> => workshop.change('petWorkshop.move', { move });

const CARER: Carer = {
  feed: () => move('feed'),
  moveToy: () => move('toy'),
  togglePause: () => trialPaused.set(!trialPaused.value),
  step: () => move('tick'),
};

/** The pet that runs on the workshop's machine. */
@customElement('dh-pet-trial')
export class Trial extends View {
  static override styles = css`
    :host {
      display: grid;
    }
    .felt {
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1.3fr) minmax(0, 1fr);
      gap: var(--space-2) var(--space-3);
      padding: clamp(8px, 1.3vh, 16px);
    }
    dh-pet-care {
      grid-column: span 2;
    }
    .stack {
      gap: clamp(2px, 0.6vh, 12px);
      min-height: 0;
    }
    .why {
      flex: 1;
      overflow: hidden;
      font-size: clamp(0.78rem, 1vw, 1.05rem);
      line-height: 1.25;
    }
    dh-bar {
      --beat: 0s;
      --colour: var(--gold);
      --height: 6px;
    }
  `;

  @property({ attribute: false }) view!: WorkshopView;

  constructor() {
    super();
    trialPaused.watch(this);
    whileConnected(this, () => {
      const timer = setInterval(() => trialPaused.value || move('tick'), TICK_MS);
      return () => clearInterval(timer);
    });
  }

  private describeTick(): string {
    const { last, age } = this.view.trial;
    if (!last) return 'A new pet waits for its first tick.';
    return `Tick ${formatNumber(age)} found that ${last.situation}. ${last.row < 0 ? 'No row applies.' : `Row ${last.row + 1} applies.`}`;
  }

  override render(): TemplateResult {
    const { trial, full } = this.view;
    const { pet, action, does, last } = trial;
    return html`<section class="felt" aria-label="The workshop’s pet">
      <dh-pet-room
        label="The pet is ${pet.state} and ${does}."
        stage="youngster"
        .tick=${trial.age}
        .coat=${3}
        .pose=${last ? poseOfAction(action, pet.toy) : 'waiting'}
        .food=${pet.food / full}
        .toy=${pet.toy}
        .still=${trialPaused.value}
      ></dh-pet-room>
      <div class="stack">
        <div class="row tight">
          <h2 class="grow clip">${capitalize(pet.state)}</h2>
          ${iconButton(restartIcon, 'Start a new pet', () => move('restart'))}
        </div>
        <p class="why soft">${this.describeTick()}</p>
        <dh-bar kind="plain" label="Nutrition" .value=${pet.nutrition} .max=${full}></dh-bar>
        <dh-bar kind="plain" label="Bowl" .value=${pet.food} .max=${full}></dh-bar>
      </div>
      <dh-pet-care .carer=${CARER} .toy=${pet.toy} .paused=${trialPaused.value}></dh-pet-care>
    </section>`;
  }
}
