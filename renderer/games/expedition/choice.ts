import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { WayIndex } from '../../../engine/expedition/road/model.ts';
import type { OfferView, SkillView, UpgradeView } from '../../../engine/expedition/view/party.ts';
import type { ChoiceView } from '../../../engine/expedition/view/view.ts';
import { icon } from '../../ui/icon.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { choiceStyles } from './choice-styles.ts';
import { frame, frameStyles } from './frame.ts';
import { partyCards, skillFace, skillTip } from './hero-card.ts';
import { PLACE_ICONS } from './icons/places.ts';
import { offerArt, upgradeIcon } from './offer-art.ts';
import { ARROWS, Scene } from './scene.ts';
import { withTerms } from './tips.ts';

const MOST_DIFFERENCES = 3;
const SIDE_BY_SIDE = 3;

/** The spoils of a fight, a camp, a trader or an event. */
@customElement('dh-expedition-choice')
export class ChoiceScene extends Scene {
  static override styles = [frameStyles, choiceStyles];

  constructor() {
    super();
    // The same keys pick dice, so one pressed just after the last blow must not take anything.
    const choose = (key: string): void => this.focusOn(`button[data-offer="${Number(key) - 1}"]`);
    useShortcuts(this, () =>
      this.stage.controls
        ? [
            { keys: ['1', '2', '3', '4', '5', '6'], label: 'Go to that offer; Enter takes it', run: choose },
            { keys: ARROWS, label: 'Look at each offer', run: (key) => this.stepFocus('button[data-offer]', key) },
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

  private take(offer: number, way?: WayIndex): void {
    if (!this.scene.offers[offer].affordable) return;
    this.act({ type: 'choose', offer, ...(way !== undefined && { way }) });
    // A trader's next offer moves into this one's place.
    this.focusOn('.intro');
  }

  private renderUpgrade(upgrade: UpgradeView, key: unknown): TemplateResult {
    const { name, text, price, skill } = upgrade;
    return html`<span class="title">${icon(upgradeIcon(upgrade))}<span class="wrap">${name}</span>${key}</span>
      ${skill ? html`<span class="skill" data-tip=${skillTip(skill)}>${skillFace(skill)}</span>` : ''}
      <span ?hidden=${!text}>${withTerms(text)}</span>
      ${price ? html`<span class="bad"><b>The price:</b> ${withTerms(price)}</span>` : ''}`;
  }

  private renderWay(skill: SkillView, offer: number, way: WayIndex): TemplateResult {
    return html`<button
      class="way"
      data-offer=${offer}
      data-terms="${skill.text} ${skill.takes}"
      aria-disabled=${!this.scene.offers[offer].affordable}
      @click=${() => this.take(offer, way)}
    >
      <span class="skill">${skillFace(skill)}</span><span>${withTerms(skill.text)}</span>
      ${this.advised((action) => action.type === 'choose' && action.offer === offer && action.way === way)}
    </button>`;
  }

  private renderContents(offer: OfferView, index: number): TemplateResult {
    const { label, upgrades, ways, gains, gamble, differences, affordable } = offer;
    const key = html`<kbd aria-hidden="true">${index + 1}</kbd>`;
    const rest = differences.slice(MOST_DIFFERENCES);
    return html`${label ? html`<span class="title label">${label}${key}</span>` : ''}
      ${gamble ? html`<span class="gain">Roll a die. On ${gamble.needs} or more:</span>` : ''}
      ${upgrades.toSorted((a, b) => Number(a.kind === 'train') - Number(b.kind === 'train')).map((upgrade) => this.renderUpgrade(upgrade, label ? '' : key))}
      ${ways.map((skill, way) => this.renderWay(skill, index, way as WayIndex))}
      ${gains.map(({ text, isCost }) => html`<span class="gain ${isCost ? 'bad' : 'good'}">${text}</span>`)}
      ${gamble ? html`<span class="gain bad">Otherwise: ${gamble.losses}</span>` : ''}
      ${affordable ? '' : html`<b>The pack has too little.</b>`} ${offerArt(offer, this.figures)}
      <span class="differences number" ?hidden=${differences.length === 0}>
        ${differences.slice(0, MOST_DIFFERENCES).map(
          ({ label, before, after }) =>
            html`<span
              ><span class="soft">${label}</span><span>${before} → <b>${after}</b></span></span
            >`,
        )}
        ${rest.length > 0 ? html`<span class="soft" data-tip=${rest.map(({ label, before, after }) => `${label} ${before} → ${after}`).join('\n')}>and ${rest.length} more</span>` : ''}
      </span>`;
  }

  /** Training is taken by pressing one of its two ways. */
  private renderOffer(offer: OfferView, index: number): TemplateResult {
    const { upgrades, ways, affordable } = offer;
    if (ways.length > 0)
      return html`<div class="offer training ${affordable ? '' : 'dear'}">${this.renderContents(offer, index)}</div>`;
    return html`<button
      class="offer ${affordable ? '' : 'dear'}"
      data-offer=${index}
      aria-disabled=${!affordable}
      data-terms=${upgrades.map(({ text, price, skill }) => `${text} ${price} ${skill?.takes ?? ''}`).join(' ')}
      @click=${() => this.take(index)}
    >
      ${this.renderContents(offer, index)}
      ${this.advised((action) => action.type === 'choose' && action.offer === index)}
    </button>`;
  }

  /** Beside three upgrades, the small offers stand in a column. */
  private renderOffers(): TemplateResult {
    const { offers } = this.scene;
    const cards = offers.map((offer, index) => this.renderOffer(offer, index));
    const firstSmall = offers.slice(SIDE_BY_SIDE).every(({ upgrades }) => upgrades.length === 0)
      ? SIDE_BY_SIDE
      : offers.length;
    return html`${cards.slice(0, firstSmall)}
    ${offers.length > firstSmall ? html`<div class="small-offers">${cards.slice(firstSmall)}</div>` : ''}`;
  }

  override render(): TemplateResult {
    const { view } = this.stage;
    const { place, title, text } = this.scene;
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
          <div class="offers" role="group" aria-label="Offers">${this.renderOffers()}</div>
        </div>
        ${partyCards(view.heroes, this.figures, true)}`,
    );
  }
}
