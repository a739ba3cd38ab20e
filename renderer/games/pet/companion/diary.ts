import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import newsIcon from '~icons/lucide/sparkles';
import type { DiaryPage } from '../../../../engine/pet/diary-words.ts';
import type { PetView } from '../../../../preload/games/pets.ts';
import '../../../ui/bar.ts';
import { icon } from '../../../ui/icon.ts';
import { View } from '../../../ui/view.ts';
import '../art/portrait.ts';
import { choosePace, notifyField } from '../pace.ts';
import { STAGE_NAMES, TRICK_NAMES } from './names.ts';

function renderPage({ title, news, text }: DiaryPage): TemplateResult {
  return html`<li>
    <h3 class="eyebrow">${title}</h3>
    ${news ? html`<p class="news">${icon(newsIcon)} ${news}</p>` : ''}
    <p>${text}</p>
  </li>`;
}

/** How a pet is growing, what it will learn next, and its days in its own words. */
@customElement('dh-pet-diary')
export class Diary extends View {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: clamp(6px, 1.2vh, 16px);
    }
    .stages {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      --size: clamp(48px, 10vh, 120px);
    }
    .stages li {
      display: grid;
      justify-items: center;
      padding-top: 6px;
      border-radius: var(--radius-s);
    }
    .stages [aria-current='true'] {
      outline: 1px solid transparent;
      background: var(--accent-soft);
      font-weight: 700;
    }
    .ahead dh-pet-portrait {
      filter: contrast(0);
      opacity: 0.45;
    }
    .pages {
      flex: 1 1 0;
      min-height: 120px;
      overflow: auto;
      border: 1px solid var(--line);
      border-radius: var(--radius-s);
      background: var(--sunken);
      outline-offset: -2px;
    }
    .pages li {
      padding: var(--space-2) var(--space-3);
      font-size: clamp(0.86rem, 1vw, 1.05rem);
    }
    .pages li + li {
      border-top: 1px dashed var(--line);
    }
    .news {
      color: var(--accent);
      font-weight: 700;
    }
  `;

  @property({ attribute: false }) view!: PetView;

  private renderStages(): TemplateResult {
    const { stages, coat } = this.view;
    return html`<ol class="stages small" aria-label="Ages">
      ${stages.map(
        ({ stage, needs }) =>
          html`<li class=${needs ? 'ahead' : ''} aria-current=${stage === this.view.stage}>
            <dh-pet-portrait .coat=${coat} .stage=${stage}></dh-pet-portrait>${STAGE_NAMES[stage]}
          </li>`,
      )}
    </ol>`;
  }

  private renderNext(): TemplateResult {
    const { stages, tricks, share } = this.view;
    const stage = stages.find(({ needs }) => needs);
    const trick = tricks.find(({ needs }) => needs);
    return html`<div class="stack tight small">
      <dh-bar
        kind="progress"
        bare
        label="Growth"
        ?hidden=${!stage}
        .value=${Math.floor(share * 100)}
        .max=${100}
      ></dh-bar>
      <p>${stage ? html`<b>Grows</b> after another ${stage.needs} without hunger.` : html`<b>Fully grown.</b>`}</p>
      <p>
        ${trick ? html`<b>Learns “${TRICK_NAMES[trick.trick].name}”</b> after another ${trick.needs} of play.` : html`<b>Knows every trick.</b>`}
      </p>
    </div>`;
  }

  private renderInvitation(): TemplateResult {
    const { id, pet } = this.view;
    return html`<p class="wrap">
        At Companion pace ${pet.name} lives in real time, grows up, learns tricks and keeps this diary. One visit a day
        is enough.
      </p>
      <button class="primary" @click=${() => choosePace(id, 'companion')}>Switch to Companion pace</button>`;
  }

  override render(): TemplateResult {
    const { pace, diary } = this.view;
    const isCompanion = pace === 'companion';
    return html`${this.renderStages()} ${isCompanion ? this.renderNext() : this.renderInvitation()}
      <div class="pages" role="region" aria-label="Diary" tabindex="0" ?hidden=${!isCompanion && diary.length < 2}>
        <ol>
          ${diary.map(renderPage)}
        </ol>
      </div>
      ${isCompanion ? html`<div class="small">${notifyField(this.view)}</div>` : ''}`;
  }
}
