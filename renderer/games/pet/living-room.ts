import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import leaveIcon from '~icons/lucide/door-open';
import pauseIcon from '~icons/lucide/pause';
import renameIcon from '~icons/lucide/pencil';
import closeIcon from '~icons/lucide/x';
import type { Trick } from '../../../engine/pet/growth.ts';
import type { PetView } from '../../../preload/games/pets.ts';
import '../../ui/bar.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { playSound } from '../../ui/sound.ts';
import { whileConnected } from '../../ui/store.ts';
import { toast } from '../../ui/toasts.ts';
import { View } from '../../ui/view.ts';
import { poseOf } from './art/faces.ts';
import './art/room.ts';
import type { Thing } from './art/room.ts';
import './care.ts';
import type { Carer } from './care.ts';
import { takeNews } from './companion/news.ts';
import { askNewName } from './naming.ts';
import { FETCH, milestoneActs, Performance, REFUSE, STROKE, trickAct } from './performance.ts';
import './play-bar.ts';
import { selectPet } from './selection.ts';
import { household } from './store.ts';

function carerOf({ id, pet, paused }: PetView): Carer {
  return {
    feed: () => household.change('pets.feed', { id }),
    moveToy: () => household.change('pets.setToy', { id, toy: !pet.toy }),
    togglePause: () => household.change('pets.setPaused', { id, paused: !paused }),
    step: () => household.change('pets.step', { id }),
  };
}

async function release({ id, pet }: PetView): Promise<void> {
  const undo = async (): Promise<unknown> => (await household.change('pets.unrelease', { id })) && selectPet(id);
  if (await household.change('pets.release', { id }))
    toast(`You let ${pet.name} go. Recently deleted keeps it for 30 days.`, { undo });
}

/** The board: one pet in its room, and what can be done for it. */
@customElement('dh-pet-living-room')
export class LivingRoom extends View {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
    .felt {
      gap: clamp(8px, 1.3vh, 16px);
      padding: clamp(10px, 1.5vh, 18px);
    }
    h2 {
      font-size: clamp(1.2rem, 2.8vh, 2rem);
    }
    .gauges {
      gap: var(--space-3);
      margin-left: var(--space-2);
    }
    dh-bar {
      width: clamp(116px, 10vw, 200px);
      --colour: var(--gold);
    }
    .stage {
      position: relative;
      display: grid;
      flex: 1;
      min-height: 140px;
    }
    /* Sliding at every tick would cost more frames than the pet itself. */
    .classic dh-bar {
      --beat: 0s;
    }
    .corner {
      position: absolute;
      top: var(--space-2);
      right: var(--space-2);
    }
    .banner {
      position: absolute;
      top: var(--space-2);
      display: flex;
      gap: 0.25em;
      justify-self: center;
      max-width: 90%;
      white-space: nowrap;
      padding: 0.2em 0.9em;
      border: 3px solid var(--on-gold);
      border-radius: var(--radius);
      background: var(--gold);
      color: var(--on-gold);
      font-size: clamp(1rem, 3.6vh, 2.2rem);
      pointer-events: none;
      animation: arrive var(--beat);
    }
    .meanwhile {
      padding: 6px 6px 6px var(--space-3);
      animation: arrive var(--beat);
    }
    dh-pet-care {
      position: sticky;
      bottom: 0;
      margin-block: -4px;
      padding-block: 4px;
    }
    @media (max-width: 560px) {
      .gauges {
        flex-direction: column;
        gap: 0;
        --height: 4px;
      }
    }
    @media (max-height: 460px) {
      .felt {
        gap: 6px;
        padding: 6px;
      }
      .stage {
        min-height: 124px;
      }
      dh-pet-care {
        background: var(--felt-deep);
      }
      .meanwhile {
        order: 1;
      }
    }
  `;

  @property({ attribute: false }) view!: PetView;
  /** The most nutrition or food there can be. */
  @property({ type: Number }) full = 1;
  private readonly performance = new Performance(this);

  constructor() {
    super();
    useShortcuts(this, () => [{ keys: ['R'], label: 'Rename the pet', run: () => askNewName(this.view) }]);
    // News that comes while the screen is left open waits until somebody is there to see it.
    whileConnected(this, () => {
      const leaving = new AbortController();
      for (const type of ['pointermove', 'keydown']) addEventListener(type, this.showNews, { signal: leaving.signal });
      return () => leaving.abort();
    });
  }

  override updated(changed: PropertyValues<this>): void {
    if (!changed.has('view') || changed.get('view')?.id === this.view.id) return;
    this.performance.play([]);
    this.showNews();
  }

  private readonly showNews = (): void => {
    const acts = takeNews(this.view).flatMap(milestoneActs);
    if (acts.length > 0) this.performance.play(acts);
  };

  private get doing(): string {
    return this.performance.act?.doing ?? this.view.doing;
  }

  private readonly askTrick = async ({ detail: trick }: CustomEvent<Trick>): Promise<void> => {
    if (await household.change('pets.askTrick', { id: this.view.id, trick })) this.performance.play([trickAct(trick)]);
  };

  private readonly stroke = (): void => this.performance.play(STROKE);

  private readonly throwBall = async (): Promise<void> => {
    const { id, pet } = this.view;
    if (this.performance.act === FETCH[0]) return;
    if (pet.toy || (await household.change('pets.setToy', { id, toy: true })))
      this.performance.play(pet.state === 'hungry' ? REFUSE : FETCH);
  };

  private readonly touch = async ({ detail: thing }: CustomEvent<Thing>): Promise<void> => {
    if (thing === 'pet') this.stroke();
    else if (thing === 'ball') await this.throwBall();
    else if (await carerOf(this.view).feed()) playSound('gain');
  };

  private renderHeading(): TemplateResult {
    const { view, full } = this;
    const { pet, feeder } = view;
    return html`<div class="row tight">
      <div class="grow">
        <h2 id="name" class="clip" title=${pet.name}>${pet.name}</h2>
        <p class="small soft clip" role="status"><span class="unseen">${pet.name} </span>${this.doing}</p>
      </div>
      ${iconButton(renameIcon, 'Rename', () => askNewName(view))}
      ${iconButton(leaveIcon, `Let ${pet.name} go`, () => release(view))}
      <div class="gauges row tight">
        <dh-bar kind="plain" label="Nutrition" .value=${pet.nutrition} .max=${full}></dh-bar>
        ${
          feeder
            ? html`<dh-bar kind="plain" label="Meals left" .value=${feeder.meals} .max=${feeder.room}></dh-bar>`
            : html`<dh-bar kind="plain" label="Bowl" .value=${pet.food} .max=${full}></dh-bar>`
        }
      </div>
    </div>`;
  }

  private renderMeanwhile({ id, meanwhile }: PetView): TemplateResult {
    return html`<div class="meanwhile card row tight" role="status" ?hidden=${!meanwhile}>
      <p class="grow small wrap"><b>While you were away,</b> ${meanwhile}</p>
      ${iconButton(closeIcon, 'Dismiss the news', () => household.change('pets.dismissMeanwhile', { id }))}
    </div>`;
  }

  private renderRoom(): TemplateResult {
    const { id, pet, coat, stage, paused, feeder } = this.view;
    const { act } = this.performance;
    const things = `${pet.food > 0 ? 'There is food in the bowl' : 'The bowl is empty'}${pet.toy ? ', and the ball is out' : ''}`;
    return html`<div class="stage">
      ${keyed(
        id,
        html`<dh-pet-room
          label="${pet.name} is ${pet.state} and ${this.doing}. It is a ${stage}. ${things}."
          touchable
          @touch=${this.touch}
          .pose=${act?.pose ?? poseOf(pet)}
          .acting=${act !== undefined}
          .radiant=${act?.banner !== undefined}
          .tick=${this.view.age}
          .coat=${coat}
          .stage=${act?.stage ?? stage}
          .food=${pet.food / this.full}
          .meals=${feeder?.meals ?? null}
          .toy=${pet.toy}
          .still=${paused && !act}
        ></dh-pet-room>`,
      )}
      ${act?.banner ? html`<p class="banner display" role="status"><span class="clip">${pet.name}</span> ${act.banner}</p>` : ''}
      <span class="corner chip gold" ?hidden=${!paused}>${icon(pauseIcon)} Paused</span>
      <span class="corner chip" ?hidden=${paused || !feeder || Boolean(act?.banner)}>${feeder?.lasts}</span>
    </div>`;
  }

  override render(): TemplateResult {
    const { view } = this;
    const known = view.tricks.filter(({ needs }) => !needs).map(({ trick }) => trick);
    return html`<section class="felt stack ${view.pace}" aria-labelledby="name">
      ${this.renderHeading()} ${this.renderMeanwhile(view)} ${this.renderRoom()}
      <dh-pet-play .known=${known} @stroke=${this.stroke} @throw=${this.throwBall} @ask=${this.askTrick}></dh-pet-play>
      <dh-pet-care main .carer=${carerOf(view)} .toy=${view.pet.toy} .paused=${view.paused}></dh-pet-care>
    </section>`;
  }
}
