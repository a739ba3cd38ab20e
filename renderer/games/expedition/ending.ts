import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import retreatIcon from '~icons/game-icons/boot-prints';
import laurelIcon from '~icons/game-icons/laurel-crown';
import { copyText } from '../../ui/bridge.ts';
import { icon } from '../../ui/icon.ts';
import { portrait } from '../party/portrait.ts';
import { frame, frameStyles } from './frame.ts';
import { ENEMY_ICONS } from './icons/enemies.ts';
import { rulebook } from './rulebook.ts';
import { Scene } from './scene.ts';

/** Victory, defeat or turning back, with the story of the run. */
@customElement('dh-expedition-ending')
export class EndingScene extends Scene {
  static override styles = [
    frameStyles,
    css`
      .scene {
        --horizon: 30%;
        padding: 0;
      }
      .scene:has(.won) {
        --sky: #b3651a;
        --glow: #ffd57a;
        --far: #a05a22;
        --ground: #3a2210;
        --light: #fffbe6;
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
        gap: 0.6em;
        min-height: 0;
        padding: 0.6em;
        overflow-y: auto;
        text-align: center;
      }
      .emblem {
        display: flex;
        color: #ff8a75;
        font-size: min(7em, 15cqh);
        filter: drop-shadow(0 0.04em 0.08em #000);
        animation: arrive calc(var(--beat) * 5);
      }
      .won .emblem {
        color: #fffbe6;
      }
      .tale {
        display: grid;
        gap: 0.35em;
        max-width: 48em;
        font-size: max(13px, 1em);
        padding: 0.8em 1.4em;
        border-radius: 1em;
        background: rgb(12 8 4 / 0.8);
      }
      h3 {
        font-size: 2.2em;
      }
      .won h3,
      .tale b {
        color: var(--gold);
      }
      .party {
        --portrait: clamp(30px, 8cqh, 72px);
        display: flex;
        justify-content: center;
        gap: 0.6em;
      }
    `,
  ];

  override render(): TemplateResult {
    const { view } = this.stage;
    const { scene, story, heroes, experience, tier, seed } = view;
    const end = scene.type === 'end' ? scene : null;
    const next = end?.won ? rulebook.value?.tiers.at(tier) : undefined;
    return frame(
      view,
      `Tier ${tier}`,
      html`<div class="ending ${end?.won ? 'won' : 'lost'}" tabindex="0" role="group" aria-label="The story of the run">
        <span class="emblem">${icon(!end ? retreatIcon : end.won ? laurelIcon : ENEMY_ICONS[end.foe])}</span>
        <div class="tale">
          <h3>${!end ? 'The long way home' : end.won ? 'Victory' : 'Defeat'}</h3>
          <div class="party">${heroes.map((hero) => portrait(hero.class, hero.hp === 0))}</div>
          ${story.map((line) => html`<p class="wrap">${line}</p>`)}
          <p><b>The run is worth ${experience} experience to each character.</b></p>
          ${next ? html`<p>Next is tier ${tier + 1}, ${next.name}. ${next.rule}</p>` : ''}
          <p>
            This road’s seed is <span class="number">${seed}</span>.
            <button class="small" @click=${() => copyText(`${seed}`, 'The seed')}>Copy seed</button>
          </p>
        </div>
      </div>`,
    );
  }
}
