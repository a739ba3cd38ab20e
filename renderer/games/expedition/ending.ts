import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { enemyFigure } from '../../../cast/monsters/expedition.ts';
import type { Earned } from '../../../engine/expedition/view/earned.ts';
import { copyText } from '../../ui/bridge.ts';
import { featStyles, featTile } from './feats.ts';
import { frame, frameStyles } from './frame.ts';
import { rulebook } from './rulebook.ts';
import { Scene } from './scene.ts';

/** Victory, defeat or turning back, with the story of the run and what it earned. */
@customElement('dh-expedition-ending')
export class EndingScene extends Scene {
  static override styles = [
    frameStyles,
    featStyles,
    css`
      .scene {
        --below-scenery: 40%;
        padding: 0;
      }
      .scene:has(.won) {
        --ground: #5a3510;
      }
      .scene:has(.won) .scenery {
        filter: sepia(0.5) brightness(1.35) saturate(1.4);
      }
      .scene:has(.lost) {
        --ground: #161616;
      }
      .scene:has(.lost) .scenery {
        filter: grayscale(0.85);
      }
      .ending {
        display: flex;
        flex: 1;
        flex-direction: column;
        align-items: center;
        justify-content: safe center;
        gap: 0.4em;
        min-height: 0;
        padding: 0.6em;
        overflow-y: auto;
        text-align: center;
      }
      .tableau {
        --figure: min(7em, 17cqh, 14cqw);
        display: flex;
        align-items: end;
      }
      .tale {
        display: grid;
        gap: 0.35em;
        width: min(100%, 52em);
        padding: 0.6em 1.2em;
        border-radius: 1em;
        background: rgb(12 8 4 / 0.85);
        font-size: max(13px, 0.95em);
      }
      h3 {
        font-size: 2em;
      }
      .won h3,
      .tale b {
        color: var(--gold);
      }
    `,
  ];

  private renderEarned({ experience, feats, isHandedOver, nextTier }: Earned): TemplateResult {
    const { isForReal, options } = this.stage;
    if (!isForReal) return html`<p>This run is not in your record, so it earns nothing.</p>`;
    const next = nextTier && rulebook.value?.tiers.at(nextTier - 1);
    return html`${options.members.length > 0 && experience > 0 ? html`<p><b>Each of your characters earns ${experience} experience.</b></p>` : ''}
      ${isHandedOver ? html`<p>The expert fought at least half of the fights, so this run unlocks nothing.</p>` : ''}
      ${next ? html`<p><b>Tier ${nextTier}, ${next.name}, is open.</b> ${next.rule}</p>` : ''}
      <ul class="feats" aria-label="Feats earned" ?hidden=${feats.length === 0}>
        ${feats.map((feat) => featTile(feat))}
      </ul>`;
  }

  private renderRoad(): TemplateResult {
    const { seed, earned } = this.stage.view;
    const { daily } = earned;
    if (daily)
      return html`<p>
        <b>This run scores ${daily.score} points on the daily road.</b>
        <button class="small" @click=${() => copyText(daily.line, 'The result')}>Copy result</button>
      </p>`;
    return html`<p>
      This road’s seed is <span class="number">${seed}</span>.
      <button class="small" @click=${() => copyText(`${seed}`, 'The seed')}>Copy seed</button>
    </p>`;
  }

  override render(): TemplateResult {
    const { view } = this.stage;
    const { scene, story, tier, earned } = view;
    const end = scene.type === 'end' ? scene : null;
    const mood = !end ? 'hurt' : end.won ? 'glad' : 'fallen';
    return frame(
      view,
      earned.daily ? 'The daily road' : `Tier ${tier}`,
      html`<div class="ending ${end?.won ? 'won' : 'lost'}" tabindex="0" role="group" aria-label="The story of the run">
        <div class="tableau">
          ${this.figures.map((figure) => html`<dh-figure .figure=${figure} mood=${mood}></dh-figure>`)}
          ${end ? html`<dh-figure scaled facing="left" .figure=${enemyFigure(end.foe, end.won ? Infinity : 0)} mood=${end.won ? 'fallen' : 'glad'}></dh-figure>` : ''}
        </div>
        <div class="tale">
          <h3>${!end ? 'The long way home' : end.won ? 'Victory' : 'Defeat'}</h3>
          <p class="wrap">${story.join(' ')}</p>
          ${this.renderEarned(earned)} ${this.renderRoad()}
        </div>
      </div>`,
    );
  }
}
