import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Mood as RiderMood } from '../../../../cast/figure.ts';
import { personFigure } from '../../../../cast/heroes.ts';
import type { PigPlayer } from '../../../../engine/pig/model.ts';
import { portraitOf } from '../../../ui/cast/figure.ts';
import { onPulse } from '../../../ui/cast/idle.ts';
import { vars } from '../../../ui/format.ts';
import { picture } from '../../../ui/icon.ts';
import { animate } from '../../../ui/motion.ts';
import { people, playerLook } from '../../../ui/players/people.ts';
import { whileConnected } from '../../../ui/store.ts';
import { colourOf } from '../players.ts';
import drawing from './pig.svg?raw';

export type Mood = 'calm' | 'running' | 'uneasy' | 'scared' | 'fainted' | 'glad' | 'sad';

const TROT_MS = 480;
const RIDER_MOODS: Record<Mood, RiderMood> = {
  calm: 'calm',
  running: 'calm',
  uneasy: 'fierce',
  scared: 'fierce',
  fainted: 'hurt',
  glad: 'glad',
  sad: 'hurt',
};

/** A player's pig, as wide as --figure. A person rides one of their colour, and a computer's is its level's character. */
@customElement('dh-pig-figure')
export class PigFigure extends LitElement {
  static override styles = css`
    :host {
      --pig: var(--figure, 40px);
      display: block;
      width: var(--pig);
    }
    /* On a podium, a hat or a rider must not reach the name above. */
    :host([placed]) {
      padding-top: calc(var(--pig) * 0.13);
    }
    div,
    svg {
      position: relative;
    }
    /* Behind the pig, which hides its legs. */
    .rider {
      --figure: calc(var(--pig) * 0.64);
      position: absolute;
      bottom: 44%;
      left: -8%;
      transition: all calc(var(--beat) * 2) cubic-bezier(0.3, 1.3, 0.5, 1);
    }
    .glad .rider {
      translate: -7% 11%;
      rotate: -12deg;
    }
    .fainted .rider {
      translate: -36% 56%;
      rotate: -22deg;
    }
    svg {
      --skin: oklch(from var(--colour) calc(0.41 + l * 0.66) calc(c * 0.7) h);
      --dark: oklch(from var(--skin) calc(l - 0.09) calc(c + 0.025) h);
      --outline: oklch(from var(--skin) 0.35 0.07 h);
      display: block;
      overflow: visible;
      /* A picture keeps its colours in high contrast, as a photograph does. */
      forced-color-adjust: none;
    }
    .easy > svg {
      --skin: #fbc9cf;
    }
    .normal > svg {
      --skin: #d8ab86;
    }
    .perfect > svg {
      --skin: #c3c2d2;
    }
    .skin,
    .cloth,
    .snout,
    .hoof,
    .tail {
      stroke: var(--outline);
    }
    .skin,
    .cloth,
    .snout {
      stroke-width: 3.5;
    }
    .skin {
      fill: var(--skin);
    }
    .dark,
    .shade {
      fill: var(--dark);
    }
    .shade {
      opacity: 0.55;
    }
    .cloth {
      fill: var(--colour);
    }
    .hoof {
      fill: var(--outline);
    }
    .tail.inner {
      stroke: var(--skin);
    }
    .snout {
      fill: #f7a3ac;
    }
    .nostrils {
      stroke: #8c3a4c;
    }
    .blush {
      fill: #f5908f;
      opacity: 0.75;
    }
    .ink {
      fill: #33222a;
    }
    .line {
      fill: none;
      stroke: #33222a;
    }
    .line:not([stroke-width]) {
      stroke-width: 4.5;
    }
    .line.thin {
      stroke-width: 3;
    }
    .eye {
      fill: #fff;
    }

    .when,
    .as {
      display: none;
    }
    div.calm .calm,
    div.running .running,
    div.uneasy .uneasy,
    div.scared .scared,
    div.fainted .fainted,
    div.glad .glad,
    div.sad .sad,
    div.easy .easy,
    div.normal .normal,
    div.perfect .perfect {
      display: inline;
    }

    .whole,
    .head {
      transform-origin: 100px 110px;
      transition: transform calc(var(--beat) * 2) cubic-bezier(0.3, 1.3, 0.5, 1);
    }
    .leg,
    .ear {
      transform-box: fill-box;
      transform-origin: top;
    }
    .ear.left {
      transform-origin: bottom right;
    }
    .ear.right {
      transform-origin: bottom left;
    }
    div:is(.scared, .sad) .ear.left {
      rotate: -24deg;
    }
    div:is(.scared, .sad) .ear.right {
      rotate: 24deg;
    }
    div.glad .whole {
      transform: translateY(-8px) rotate(-12deg);
    }
    div.sad .head {
      transform: translateY(6px) rotate(8deg);
    }
    /* On its back with its legs in the air, and its face still to the front. */
    div.fainted .whole {
      transform: translateY(6px) scaleY(-1);
    }
    div.fainted .head {
      transform: translate(8px, 4px) scaleY(-1) translateY(22px) rotate(18deg);
    }
    :host([pulse]) :is(.head, .stars) {
      translate: 0 2px;
    }
    :host([pulse]) .sweat {
      translate: -1px 5px;
    }
    :host([pulse]) div.scared .whole {
      translate: 3px 0;
    }
    :host([pulse]) div.glad .whole {
      translate: 0 -7px;
    }
  `;

  @property() name = '';
  @property() player: PigPlayer = 'person';
  @property() mood: Mood = 'calm';
  /** Whether it fidgets. */
  @property({ type: Boolean }) lively = false;

  constructor() {
    super();
    people.watch(this);
    whileConnected(this, () => onPulse((pulse) => this.toggleAttribute('pulse', this.lively && pulse % 2 === 0)));
  }

  trot(): void {
    const strides = (there: Keyframe, back: Keyframe): Keyframe[] => [back, there, back, there, back, there, back];
    animate(
      this.renderRoot.querySelector('div'),
      strides({ translate: '0 -7%' }, { translate: '0 0' }),
      TROT_MS,
      'linear',
    );
    for (const leg of this.renderRoot.querySelectorAll('.leg')) {
      const swing = leg.matches('.back') ? 32 : -32;
      animate(leg, strides({ rotate: `${swing}deg` }, { rotate: '0deg' }), TROT_MS, 'linear');
    }
  }

  override render(): TemplateResult {
    return html`<div class="${this.mood} ${this.player}" .style=${vars({ colour: colourOf(this) })}>
      ${this.player === 'person' ? html`<span class="rider">${portraitOf(personFigure(playerLook(this.name)), RIDER_MOODS[this.mood])}</span>` : ''}
      ${picture(drawing)}
    </div>`;
  }
}
