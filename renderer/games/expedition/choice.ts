import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import learnIcon from '~icons/game-icons/spell-book';
import trainIcon from '~icons/game-icons/weight-lifting-up';
import type { RelicId } from '../../../engine/expedition/content/relics.ts';
import type { OfferView, UpgradeView } from '../../../engine/expedition/view/party.ts';
import type { ChoiceView } from '../../../engine/expedition/view/view.ts';
import { icon } from '../../ui/icon.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { frame, frameStyles } from './frame.ts';
import { partyCards, skillFace } from './hero-card.ts';
import { PLACE_ICONS } from './icons/places.ts';
import { RELIC_ICONS } from './icons/relics.ts';
import { ARROWS, Scene } from './scene.ts';
import { withTerms } from './tips.ts';

const MOST_DIFFERENCES = 4;

/** The spoils of a fight, a camp, a trader or an event. */
@customElement('dh-expedition-choice')
export class ChoiceScene extends Scene {
  static override styles = [
    frameStyles,
    css`
      .table {
        display: flex;
        flex: 1;
        flex-direction: column;
        justify-content: safe center;
        gap: 0.6em;
        min-height: 0;
        padding: 0.5em 0.6em 0.7em;
        overflow-y: auto;
      }
      .intro {
        display: flex;
        align-items: center;
        align-self: center;
        gap: 0.7em;
        padding: 0.3em 1em;
        border-radius: 0.9em;
        background: rgb(0 0 0 / 0.6);
      }
      .intro > .icon {
        color: var(--gold);
        font-size: 2.4em;
      }
      .intro h3 {
        font-size: 1.35em;
      }
      .offers {
        display: flex;
        justify-content: center;
        gap: 0.5em;
      }
      button.offer {
        --soft: var(--ink-soft);
        position: relative;
        flex: 0 1 17em;
        flex-direction: column;
        align-items: stretch;
        justify-content: start;
        gap: 0.3em;
        min-width: 0;
        padding: 0.6em;
        border: 0.15em solid #c9a85c;
        border-radius: 0.9em;
        box-shadow: 0 0.3em 0.9em rgb(0 0 0 / 0.5);
        font-weight: 450;
        line-height: 1.25;
        text-align: start;
        white-space: normal;
        animation: arrive calc(var(--beat) * 1.5);
      }
      button.offer:hover {
        border-color: var(--gold);
        filter: none;
        translate: 0 -0.2em;
      }
      button.offer[aria-disabled='true'] {
        border-style: dashed;
        background: var(--sunken);
        opacity: 0.8;
        translate: none;
      }
      button.offer.plain {
        flex-basis: 11em;
      }
      .title {
        display: flex;
        align-items: center;
        gap: 0.4em;
        font: 620 1.12em / 1.1 var(--font-display);
      }
      .title .icon {
        color: light-dark(#96650a, var(--gold));
        font-size: 1.9em;
      }
      .title kbd {
        align-self: start;
        margin-left: auto;
      }
      .label + .title {
        font-size: 1em;
      }
      .gain {
        font-weight: 700;
      }
      .differences {
        display: grid;
        margin-top: auto;
        padding-top: 0.3em;
        border-top: 1px solid var(--line);
        font-size: 0.9em;
      }
      .differences > span {
        display: flex;
        flex-wrap: wrap;
        justify-content: space-between;
        gap: 0 0.4em;
      }
    `,
  ];

  constructor() {
    super();
    // The same keys pick dice, so one pressed just after the last blow must not take anything.
    const choose = (key: string): void => this.focusOn(`.offer:nth-child(${key})`);
    useShortcuts(this, () =>
      this.stage.controls
        ? [
            { keys: ['1', '2', '3', '4', '5'], label: 'Go to that offer; Enter takes it', run: choose },
            { keys: ARROWS, label: 'Look at each offer', run: (key) => this.stepFocus('.offer', key) },
          ]
        : [],
    );
  }

  private get scene(): ChoiceView {
    return this.stage.view.scene as ChoiceView;
  }

  /** Not an offer, so that one key press too many takes nothing. */
  override firstUpdated(): void {
    this.enter('.intro');
  }

  private take(offer: number): void {
    if (!this.scene.offers[offer].affordable) return;
    this.act({ type: 'choose', offer });
    // A trader's next offer moves into this one's place.
    this.focusOn('.intro');
  }

  private renderUpgrade({ kind, id, name, text, skill }: UpgradeView, key: unknown): TemplateResult {
    const picture = kind === 'relic' ? RELIC_ICONS[id as RelicId] : kind === 'learn' ? learnIcon : trainIcon;
    return html`<span class="title">${icon(picture)}<span class="wrap">${name}</span>${key}</span>
      ${skill ? html`<span class="skill">${skillFace(skill)}</span>` : ''}<span>${withTerms(text)}</span>`;
  }

  private renderOffer(offer: OfferView, index: number): TemplateResult {
    const { label, upgrades, gains, gamble, differences, affordable } = offer;
    const key = html`<kbd aria-hidden="true">${index + 1}</kbd>`;
    const rest = differences.slice(MOST_DIFFERENCES);
    return html`<button
      class="offer ${upgrades.length + differences.length === 0 ? 'plain' : ''}"
      aria-disabled=${!affordable}
      data-tip=${rest.map(({ label, before, after }) => `${label} ${before} → ${after}`).join('\n')}
      data-terms=${upgrades.map(({ text, skill }) => `${text} ${skill?.takes ?? ''}`).join(' ')}
      @click=${() => this.take(index)}
    >
      ${label ? html`<span class="title label">${label}${key}</span>` : ''}
      ${gamble ? html`<span class="gain">Roll a die. On ${gamble.needs} or more:</span>` : ''}
      ${upgrades.map((upgrade) => this.renderUpgrade(upgrade, label ? '' : key))}
      ${gains.map(({ text, isCost }) => html`<span class="gain ${isCost ? 'bad' : 'good'}">${text}</span>`)}
      ${gamble ? html`<span class="gain bad">Otherwise: ${gamble.losses}</span>` : ''}
      ${affordable ? '' : html`<b>The pack has too little.</b>`}
      <span class="differences number" ?hidden=${differences.length === 0}>
        ${differences.slice(0, MOST_DIFFERENCES).map(
          ({ label, before, after }) =>
            html`<span
              ><span class="soft clip">${label}</span><span>${before} → <b>${after}</b></span></span
            >`,
        )}
        ${rest.length > 0 ? html`<span class="soft">and ${rest.length} more</span>` : ''}
      </span>
      ${this.advised((action) => action.type === 'choose' && action.offer === index)}
    </button>`;
  }

  override render(): TemplateResult {
    const { view } = this.stage;
    const { place, title, text, offers } = this.scene;
    return frame(
      view,
      view.regionName,
      html`<div class="table">
          <div class="intro" tabindex="-1">
            ${icon(PLACE_ICONS[place])}
            <div>
              <h3>${title}</h3>
              <p>${text}</p>
            </div>
          </div>
          <div class="offers" role="group" aria-label="Offers">
            ${offers.map((offer, index) => this.renderOffer(offer, index))}
          </div>
        </div>
        ${partyCards(view.heroes)}`,
    );
  }
}
