import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import trophyIcon from '~icons/game-icons/laurels-trophy';
import lossIcon from '~icons/game-icons/broken-heart';
import bankIcon from '~icons/game-icons/piggy-bank';
import type { PigMove } from '../../../engine/pig/model.ts';
import type { PigView } from '../../../engine/pig/types.ts';
import { tumbleDice } from '../../ui/die.ts';
import { vars } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';
import { animate, shake } from '../../ui/motion.ts';
import { View } from '../../ui/view.ts';
import { moveShown } from './apply.ts';

function wordsFor(last: PigMove | null, goal: number): [headline: string, detail: string] {
  switch (last?.type) {
    case undefined:
      return [`First to ${goal}`, 'Roll as often as you dare, but beware the 1'];
    case 'roll':
      return [String(last.turnTotal), 'Turn total'];
    case 'bust':
      return ['Bust!', `${last.name} ${last.lost > 0 ? `loses ${last.lost}` : 'scores nothing'}`];
    case 'wipe':
      return ['Wiped out!', `All ones: ${last.name} goes from ${last.wiped} to 0`];
    case 'hold':
      return [`+${last.banked}`, `${last.name} banks ${last.wins ? 'the goal' : `and has ${last.score}`}`];
  }
}

/** The middle of the table: the dice, and what came of the last move. */
@customElement('dh-pig-tray')
export class Tray extends View {
  static override styles = css`
    .tray {
      --die: min(clamp(40px, 22cqh, 210px), 66cqw / var(--dice));
      display: flex;
      flex-wrap: wrap;
      place-content: center;
      align-items: center;
      gap: 2.5cqh 24px;
      height: 100%;
    }
    .dice {
      gap: calc(var(--die) * 0.2);
      min-height: var(--die);
    }
    .dice > .icon {
      color: var(--gold);
      font-size: calc(var(--die) / 1.15);
    }
    .lost .dice > .icon {
      color: var(--on-felt-soft);
    }
    .words {
      min-width: 0;
      max-width: 100%;
      padding: 0.6cqh var(--space-5) 1cqh;
      border-radius: var(--radius);
      font-size: clamp(0.85rem, 2.6cqh, 1.3rem);
      text-align: center;
    }
    .headline {
      font-size: clamp(1.5rem, 9cqh, 5rem);
      line-height: 1.1;
    }
    .bust .words,
    .wipe .words {
      background: #fdf6e7;
      color: #a5221a;
      box-shadow: var(--shadow-l);
      rotate: -2deg;
    }
    .wipe .words {
      outline: 3px solid #fdf6e7;
      background: #1c1210;
      color: #ffb4a8;
    }
    @container (height >= 380px) {
      .tray {
        flex-flow: column;
      }
    }
    @container (height < 700px) {
      .tray.crowded {
        --die: min(20cqh, 46cqw / var(--dice));
        flex-flow: row;
      }
    }
    @container (height < 380px) {
      .tray {
        --die: min(22cqh, 40cqw / var(--dice));
        flex-wrap: nowrap;
      }
    }
  `;

  @property({ attribute: false }) view!: PigView;
  @property({ attribute: false }) ending: { winner: string; lost: boolean } | null = null;

  /** The lanes above leave it little height. */
  @property({ type: Boolean }) crowded = false;

  async perform({ type }: PigMove): Promise<void> {
    await this.updateComplete;
    tumbleDice(this.renderRoot);
    // The verdict waits for the dice to land.
    const frames = [{ opacity: 0 }, { opacity: 0, scale: 1.8, offset: 0.6 }, { opacity: 1, scale: 1 }];
    if (type === 'bust' || type === 'wipe') animate(this.renderRoot.querySelector('.words'), frames, 520, 'linear');
    else animate(this.renderRoot.querySelector('.headline'), [{ scale: 1.3 }, { scale: 1 }], 300);
    if (type === 'wipe') shake(this);
  }

  private renderDice(last: PigMove | null): unknown {
    if (this.ending) return icon(this.ending.lost ? lossIcon : trophyIcon);
    if (last?.type === 'hold') return icon(bankIcon);
    const faces = last?.faces ?? Array<null>(this.view.dice).fill(null);
    return faces.map((face) => html`<dh-die .face=${face} tone=${face === 1 ? 'bad' : 'plain'}></dh-die>`);
  }

  override render(): TemplateResult {
    const { view, ending } = this;
    const { dice, goal } = view;
    const last = moveShown(view);
    const [headline, detail] = ending
      ? [ending.lost ? 'You lose' : 'Victory!', `${ending.winner} wins`]
      : wordsFor(last, goal);
    return html`<div
      class="tray ${this.crowded ? 'crowded' : ''} ${ending ? (ending.lost ? 'lost' : 'won') : (last?.type ?? '')}"
      .style=${vars({ dice })}
    >
      <div class="dice row tight">${this.renderDice(last)}</div>
      <div class="words">
        <p class="headline display number">${headline}</p>
        <p class="wrap">${detail}</p>
      </div>
    </div>`;
  }
}
