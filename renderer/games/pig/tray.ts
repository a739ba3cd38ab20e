import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import bankIcon from '~icons/game-icons/piggy-bank';
import two from '~icons/lucide/dice-2';
import three from '~icons/lucide/dice-3';
import four from '~icons/lucide/dice-4';
import five from '~icons/lucide/dice-5';
import six from '~icons/lucide/dice-6';
import type { PigMove } from '../../../engine/pig/model.ts';
import type { PigView } from '../../../engine/pig/types.ts';
import { tumbleDice } from '../../ui/die.ts';
import { vars } from '../../ui/format.ts';
import { icon, picture } from '../../ui/icon.ts';
import { animate, shake } from '../../ui/motion.ts';
import { View } from '../../ui/view.ts';
import { moveShown } from './apply.ts';
import { pileAfter, placeInHeap, type Thrown } from './pile.ts';

const FLAT_DICE: Record<number, string> = { 2: two, 3: three, 4: four, 5: five, 6: six };
/** A heap five dice wide. A longer turn shows its latest dice. */
const MOST_PILED = 15;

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

/** Below the race: the turn's pile, the last throw, and what came of it. */
@customElement('dh-pig-tray')
export class Tray extends View {
  static override styles = css`
    :host {
      container-type: size;
    }
    .tray {
      --die: min(68cqh, 34cqw / var(--dice), 150px);
      --piled: min(27cqh, 5cqw);
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
      align-items: center;
      gap: 3cqw;
      height: 100%;
    }
    .pile {
      position: relative;
      justify-self: end;
      width: calc(var(--piled) * 5);
      height: var(--die);
    }
    .pile svg {
      display: block;
      width: 124%;
      height: 124%;
      margin: -12%;
      color: #33222a;
      forced-color-adjust: none;
    }
    .pile rect {
      fill: #fffaf0;
      stroke-width: 1;
    }
    .pile path {
      stroke-width: 3.6;
    }
    .piled {
      position: absolute;
      right: calc(var(--x) * var(--piled));
      bottom: calc(var(--y) * var(--piled) * 0.94);
      width: var(--piled);
      height: var(--piled);
      rotate: calc(var(--tilt) * 1deg);
      transition: all calc(var(--beat) * 2) cubic-bezier(0.5, 0, 0.8, 0.6);
      animation: arrive var(--beat);
    }
    /* The heap falls down. */
    :is(.bust, .wipe) .piled {
      right: calc((var(--x) + var(--y) * 0.4) * var(--piled));
      bottom: calc(var(--y) * var(--piled) * 0.15);
      rotate: calc(var(--tilt) * 11deg);
      opacity: 0.45;
    }
    .dice {
      gap: calc(var(--die) * 0.2);
      min-height: var(--die);
    }
    .dice > .icon {
      color: var(--gold);
      font-size: calc(var(--die) / 1.15);
    }
    .words {
      justify-self: start;
      max-width: 100%;
      padding: 1cqh 2cqw 3cqh;
      border-radius: var(--radius);
      font-size: clamp(0.7rem, min(13cqh, 2.4cqw), 1.3rem);
      line-height: 1.2;
      text-align: center;
      text-wrap: balance;
    }
    .headline {
      font-size: clamp(1rem, min(32cqh, 5cqw), 3.4rem);
      line-height: 1.1;
    }
    .roll .headline {
      font-size: clamp(1.3rem, 48cqh, 5rem);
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
  `;

  @property({ attribute: false }) view!: PigView;
  /** The dice that are in the air, whose result `view` does not have yet. */
  @property({ attribute: false }) flying: number[] | null = null;
  private pile: Thrown[] = [];

  override willUpdate(): void {
    this.pile = pileAfter(this.pile, moveShown(this.view));
  }

  async throwDice(): Promise<void> {
    await this.updateComplete;
    tumbleDice(this.renderRoot);
  }

  async perform({ type }: PigMove): Promise<void> {
    await this.updateComplete;
    const isLoss = type === 'bust' || type === 'wipe';
    animate(this.renderRoot.querySelector(isLoss ? '.words' : '.headline'), [{ scale: 1.5 }, { scale: 1 }], 260);
    if (type === 'wipe') shake(this);
  }

  private renderPile(last: PigMove | null): TemplateResult[] {
    // The last throw joins the pile when the next is made, and a new turn starts with none.
    const lying = last?.type === 'roll' && !this.flying ? this.pile.slice(0, -1) : this.pile;
    const faces = this.flying && this.view.turnTotal === 0 ? [] : lying.flatMap((thrown) => thrown.faces);
    return faces.slice(-MOST_PILED).map((face, index) => {
      const place = vars({ ...placeInHeap(index), tilt: ((index * 7) % 11) - 5 });
      return html`<span class="piled" .style=${place}>${picture(FLAT_DICE[face])}</span>`;
    });
  }

  private renderDice(last: PigMove | null): unknown {
    const { flying, view } = this;
    const lying = last?.type === 'hold' ? null : (last?.faces ?? Array<null>(view.dice).fill(null));
    const dice = (flying ?? lying)?.map(
      (face) => html`<dh-die .face=${face} tone=${face === 1 && !flying ? 'bad' : 'plain'}></dh-die>`,
    );
    return dice ?? icon(bankIcon);
  }

  override render(): TemplateResult {
    const { view, flying } = this;
    const last = moveShown(view);
    const [headline, detail] = flying ? [String(view.turnTotal), 'Turn total'] : wordsFor(last, view.goal);
    return html`<div class="tray ${flying ? 'roll' : (last?.type ?? '')}" .style=${vars({ dice: view.dice })}>
      <div class="pile" aria-hidden="true">${this.renderPile(last)}</div>
      <div class="dice row tight" aria-hidden=${flying !== null}>${this.renderDice(last)}</div>
      <div class="words">
        <p class="headline display number">${headline}</p>
        <p class="wrap">${detail}</p>
      </div>
    </div>`;
  }
}
